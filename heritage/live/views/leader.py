"""The projector and the remote. Either one can do everything that sets the pace."""

from django.http import HttpResponse, QueryDict
from django.utils.translation import gettext as _

from games.faults import InvalidInput
from games.web.faults import explain_fault
from games.web.fragments import wants_fragment
from games.web.once import repeats_safely
from games.xamhuong.dice import FACES
from heritage.classroom.access import refusal
from heritage.live import joining, leading, throwing
from heritage.live.forms import ChartForm
from heritage.live.lookups import Refused
from heritage.live.models import MOST_PLAYERS, LiveLesson, Step
from heritage.live.moment import Moment
from heritage.live.views.access import Visit, for_the_host, whole_number


@repeats_safely
@for_the_host
def projector(visit: Visit) -> HttpResponse:
    return _lead(visit, "projector")


@repeats_safely
@for_the_host
def remote(visit: Visit) -> HttpResponse:
    return _lead(visit, "remote")


def _lead(visit: Visit, screen: str) -> HttpResponse:
    request, is_fragment, error = visit.request, wants_fragment(visit.request), ""
    shown = whole_number(request.POST.get("version", request.GET.get("seen")))
    if request.method == "POST":
        try:
            visit.lesson = _act(visit.lesson, request.POST, shown)
        except InvalidInput as fault:
            error = explain_fault(fault).text
        except Refused as refused:
            error = str(refused)
        if is_fragment and error:
            return refusal(error, 422)
        if not (is_fragment or error):
            return visit.go_to(screen)
    context = {"visit": visit, "screen": screen, "faces": FACES, "chart_form": ChartForm()}
    if not is_fragment:
        seen = visit.listen()
        return visit.render("leader/page", 400 if error else 200, seen=seen, error=error, **context)
    if shown != visit.lesson.version:
        return visit.render(f"leader/{screen}", 200, **context)
    # Only the counts, so that nothing the teacher is typing or has opened is disturbed.
    response = visit.render("leader/counts", 200, is_update=True, **context)
    response["HX-Reswap"] = "none"
    return response


def _act(lesson: LiveLesson, form: QueryDict, version: int | None) -> LiveLesson:
    action, _colon, which = str(form.get("do")).partition(":")
    number = whole_number(which)
    match action:
        case "next":
            return leading.advance(lesson, version)
        case "back":
            return leading.go_to(lesson, lesson.number - 1, version)
        case "go" if number is not None:
            return leading.go_to(lesson, number, version)
        case "more-time" | "no-timer":
            return leading.set_timer(lesson, more=action == "more-time", version=version)
        case "add-throw":
            return leading.add_step(lesson, throwing.throw_item(), version)
        case "add-chart" if (chart := ChartForm(form)).is_valid():
            item = throwing.chart_item(chart.cleaned_data["combination"])
            return leading.add_step(lesson, item, version)
        case "remove" if number:
            joining.remove(lesson, number)
        case "end":
            return leading.end(lesson)
        case _:
            return _act_on_step(Moment(lesson), action, which, form, version)
    return lesson


def _act_on_step(
    moment: Moment, action: str, which: str, form: QueryDict, version: int | None
) -> LiveLesson:
    lesson, step = moment.lesson, moment.step
    if action == "hands":
        _count_hands(moment, form)
    elif step and version in (None, lesson.version):
        if action == "another" and step.item.is_redrawn:
            return leading.add_step(lesson, step.item, version)
        if action in ("show", "hide") and step.item.is_written:
            leading.show_written(step, whole_number(which), is_shown=action == "show")
        elif action == "throw" and step.takes_throws:
            dice = throwing.dice_for(which, str(form.get("dice", "")))
            throwing.throw(step, None, dice, whole_number(form.get("made")))
    return lesson


def _count_hands(moment: Moment, form: QueryDict) -> None:
    """They are saved even if the timer has run out meanwhile, since counting takes a while."""
    step: Step | None = moment.step
    if step is None or form.get("step") != str(step.pk):
        raise Refused(_("The class had moved on, so that was not saved."))
    hands = {}
    for field in moment.hands_fields:
        if (typed := form.get(f"hands-{field.value}")) is None:
            continue
        count = whole_number(typed or 0)
        if count is None or count > MOST_PLAYERS:
            raise Refused(_("Type a whole number from 0 to %(most)d.") % {"most": MOST_PLAYERS})
        hands[field.value] = count
    leading.set_hands(step, hands)
