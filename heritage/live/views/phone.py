"""A pupil's phone: following the lesson, answering and throwing."""

from functools import lru_cache
from typing import Any

from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.faults import InvalidInput
from games.learn.exercise import TurningExercise
from games.play.xamhuong.models import site_rules
from games.play.xamhuong.wording.throws import Throw
from games.web.faults import explain_fault
from games.web.fields import CountField
from games.web.fragments import wants_fragment
from games.web.once import repeats_safely
from games.web.public import shared_view
from games.xamhuong.dice import FACES, parse_dice
from heritage.live import answering, joining, lookups, throwing
from heritage.live.lookups import Refused
from heritage.live.models import CHART, Player, Step
from heritage.live.moment import Moment
from heritage.live.views.access import VERSION_HEADER, Visit, whole_number, with_lesson


@shared_view
@require_safe
@never_cache
def shared_screen(request: HttpRequest, key: str, version: int) -> HttpResponse:
    """The same for every phone, so it is rendered with no request. Each picks out its own part."""
    for lesson in lookups.lessons_with_screen_key(key):
        if lesson.version != version:
            return HttpResponse(status=204)  # The stream is about to name a later one.
        with translation.override(lesson.language):
            context = {"lesson": lesson, "moment": Moment(lesson), "faces": FACES}
            html = render_to_string("live/phone/moment.html", context)
        return HttpResponse(html, headers={VERSION_HEADER: str(version)})
    raise Http404


@repeats_safely
@with_lesson
def phone(visit: Visit) -> HttpResponse:
    request, player = visit.request, visit.player
    # On a shared phone, a page left open by one pupil must not answer for the next.
    shown_to = request.POST.get("phone", "") if request.method == "POST" else None
    if player is None or shown_to not in (None, player.handle):
        return visit.go_to("door")
    if request.method == "POST":
        return _act(visit, player)
    if "sent" in request.GET:
        return _teams_answer(visit, player)
    if visit.has_seen(visit.lesson.version):
        return HttpResponse(status=204)
    return _show(visit, player)


def _teams_answer(visit: Visit, player: Player) -> HttpResponse:
    moment = Moment(visit.lesson)
    if moment.step and moment.is_asking:
        for given in lookups.answers_of_player(moment.step.pk, player.pk):
            return visit.render("phone/teams_answer", moment=moment, given=given)
    return HttpResponse(status=204)


def _act(visit: Visit, player: Player) -> HttpResponse:
    form, moment = visit.request.POST, Moment(visit.lesson)
    step, is_fragment = moment.step, wants_fragment(visit.request)
    try:
        if step is None or form.get("step") != str(step.pk):
            raise answering.too_late()
        if step.takes_throws:
            _throw(step, player, form)
            return (
                _show(visit, player, fresh="how" in form) if is_fragment else visit.go_to("phone")
            )
        if not moment.attempt:
            raise answering.too_late()
        if "turn" in form and isinstance(exercise := moment.attempt.exercise, TurningExercise):
            return _show(visit, player, exercise.turned(form.getlist("answer"), str(form["turn"])))
        given = answering.answer(step, player, form.getlist("answer"))
    except Refused as refusal:
        error, status = str(refusal), 400 if isinstance(refusal, answering.Unreadable) else 409
        if is_fragment and "made" not in form:
            return HttpResponse(
                render_to_string("live/phone/sent.html", {"error": error}), status=status
            )
        typed = form.getlist("answer") if status == 400 else None
        return _show(visit, player, typed, status, error=error, typed=form.get("dice", "")[:40])
    if not is_fragment:
        return visit.go_to("phone")
    words = "" if step.item.is_written else given.words
    return HttpResponse(_sent(words, visit.lesson.language))


@lru_cache(200)
def _sent(words: str, language: str) -> str:
    return render_to_string("live/phone/sent.html", {"is_sent": True, "words": words})


def _throw(step: Step, player: Player, form: QueryDict) -> None:
    try:
        if "percent" in form and step.item.kind == CHART:
            refusal = _("Type a whole number from 0 to 100.")
            field = CountField(refusal, out_of=100, min_value=0, max_value=100)
            throwing.predict(step, player, field.clean(form["percent"]))
        else:
            dice = throwing.dice_for(str(form.get("how")), str(form.get("dice", "")))
            throwing.throw(step, player, dice, whole_number(form.get("made")))
    except InvalidInput as fault:
        raise answering.Unreadable(explain_fault(fault).text) from None
    except ValidationError as error:
        raise answering.Unreadable(error.messages[0]) from None


def _show(
    visit: Visit, player: Player, values: list[str] | None = None, status: int = 200, **more: Any
) -> HttpResponse:
    request, is_fragment = visit.request, wants_fragment(visit.request)
    if not is_fragment:
        nicknames = list(player.members.values_list("pupil__nickname", flat=True))
        more |= {"seen": visit.listen(), "pupil": visit.pupil, "teammates": nicknames}
        more["name"] = joining.name_of(player, nicknames)
    moment = Moment(visit.lesson)
    if step := moment.step:
        given = next(iter(lookups.answers_of_player(step.pk, player.pk)), None)
        more["given"] = given
        if moment.attempt:
            moment.attempt.answer = values or (given.values if given else [])
        if step.takes_throws:
            more |= _own_throws(moment, step, player)
    more["is_real"] = request.POST.get("how") == "real" or bool(request.POST.get("dice"))
    template = "phone/moment" if is_fragment else "phone/page"
    return visit.render(template, status, moment=moment, player=player, faces=FACES, **more)


def _own_throws(moment: Moment, step: Step, player: Player) -> dict[str, Any]:
    throws = [dice for (dice,) in lookups.throws_of_player(step.pk, player.pk)]
    watched = moment.watched.combination if moment.is_chart else None
    return {
        "made": len(throws),
        "hits": sum(each is watched for each in throwing.combinations_of(throws)),
        "throw": Throw(parse_dice(throws[-1]), site_rules()) if throws else None,
    }
