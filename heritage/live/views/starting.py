"""Choosing a lesson, and how to run it."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.web.languages import active_language, offered_variant
from games.web.throttle import Limit
from heritage.classroom.access import needs_approval, signed_in_teacher, teacher_of
from heritage.classroom.models import SchoolClass, Teacher
from heritage.classroom.offers import may_see_key, offer_or_404, offers_for
from heritage.live import leading, throwing
from heritage.live.forms import SetUpForm
from heritage.live.lookups import Refused
from heritage.live.models import LiveLesson
from heritage.live.views.access import whole_number

STARTS = Limit("live lessons", 100, timedelta(days=1))


@require_safe
@never_cache
def choose(request: HttpRequest) -> HttpResponse:
    teacher = teacher_of(request)
    if teacher is None:
        return render(request, "live/welcome.html")
    if not teacher.may_teach:
        return needs_approval(request)
    group = _class_asked_for(request, teacher)
    offers = offers_for(teacher, group.language if group else active_language())
    offers = [each for each in offers if not (group and group.hide_loc and each.about_loc)]
    context = {
        "group": group,
        "running": LiveLesson.objects.led_by(teacher).running().select_related("group"),
        "own": [each for each in offers if each.is_own],
        "museums": [each for each in offers if not each.is_own],
    }
    return render(request, "live/choose.html", context)


@signed_in_teacher
def set_up(request: HttpRequest, teacher: Teacher, key: UUID) -> HttpResponse:
    if not teacher.may_teach:
        return needs_approval(request)
    offer, group = offer_or_404(teacher, key), _class_asked_for(request, teacher)
    sent = request.POST if request.method == "POST" else None
    form = SetUpForm(sent, classes=teacher.current_classes(), initial={"group": group})
    left_out = request.POST.getlist("leave_out")
    if form.is_valid():
        try:
            if not STARTS.spend(request, str(teacher.pk)):
                raise Refused(_("You have started 100 live lessons today. Try again tomorrow."))
            lesson = _start(teacher, key, form.cleaned_data, left_out)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            with translation.override(lesson.language):
                return redirect("live:projector", lesson.code)
    context = {
        "offer": offer,
        "form": form,
        "group": group,
        "steps": [each for each in offer.steps if not (group and group.hide_loc and each.is_loc)],
        "left_out": left_out,
        "withheld": sum(not may_see_key(teacher, item) for item in offer.items),
        "has_loc": any(item.is_loc for item in offer.items),
    }
    return render(request, "live/set_up.html", context, status=400 if form.is_bound else 200)


def _class_asked_for(request: HttpRequest, teacher: Teacher) -> SchoolClass | None:
    wanted = whole_number(request.GET.get("class"))
    return teacher.current_classes().filter(pk=wanted).first() if wanted else None


def _start(teacher: Teacher, key: UUID, chosen: dict[str, Any], left_out: list[str]) -> LiveLesson:
    group = chosen["group"]
    with translation.override(group.language if group else active_language()):
        offer = offer_or_404(teacher, key)
    language = offered_variant(group.language if group else offer.language) or active_language()
    items = [item for step in offer.steps if step.id not in left_out for item in step.items]
    if not items:
        raise Refused(_("Keep at least one step."))
    if group and group.hide_loc and offer.about_loc:
        raise Refused(_("This lesson has no step that this class may see."))
    with translation.override(language):
        first = [throwing.throw_item()] if chosen["throw"] else []
        last = [throwing.chart_item(chosen["combination"])] if chosen["chart"] else []
    return leading.start(
        teacher,
        offer.title,
        [*first, *items, *last],
        language=language,
        group=group,
        source=key,
        mode=chosen["mode"],
        ranking=chosen["ranking"],
        seconds=chosen["seconds"],
    )
