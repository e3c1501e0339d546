"""The teacher's pages after a live lesson."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from heritage.classroom.access import needs_approval, signed_in_teacher
from heritage.classroom.models import Teacher
from heritage.classroom.report import Report
from heritage.classroom.views.classes import confirm_deleting
from heritage.classroom.views.keys import correct_key
from heritage.lessons.keys import CORRECTABLE
from heritage.live.afterwards.counting import Register, count_for_marks, stop_counting
from heritage.live.afterwards.findings import UNDERSTOOD_FROM, Findings
from heritage.live.afterwards.forms import DueForm
from heritage.live.afterwards.homework import set_homework
from heritage.live.afterwards.keys import AskedLive
from heritage.live.leading import catch_up, end
from heritage.live.lookups import Refused
from heritage.live.models import LiveLesson

LESSONS_A_PAGE = 30

View = Callable[..., HttpResponse]
asks_first = require_http_methods(["GET", "HEAD", "POST"])


def own_lesson(view: View) -> View:
    @signed_in_teacher
    @wraps(view)
    def checked(
        request: HttpRequest, teacher: Teacher, lesson_id: int, **route: int
    ) -> HttpResponse:
        lesson = catch_up(get_object_or_404(LiveLesson.objects.led_by(teacher), pk=lesson_id))
        if not teacher.may_teach:
            return needs_approval(request)
        with timezone.override(lesson.group.zone if lesson.group else None):
            return view(request, teacher, lesson, **route)

    return checked


@require_safe
@signed_in_teacher
def past(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    if not teacher.may_teach:
        return needs_approval(request)
    groups = {str(each.pk): each for each in teacher.current_classes()}
    group = groups.get(request.GET.get("class", ""))
    lessons = LiveLesson.objects.led_by(teacher).exclude(ended_at=None).select_related("group")
    lessons = (lessons.filter(group=group) if group else lessons).annotate(phones=Count("players"))
    page = Paginator(lessons.order_by("-pk"), LESSONS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "live/afterwards/past.html", {"lessons": page, "group": group})


@require_safe
@own_lesson
def report(request: HttpRequest, teacher: Teacher, lesson: LiveLesson) -> HttpResponse:
    return _show(request, Findings(lesson, teacher))


@require_POST
@own_lesson
def count(request: HttpRequest, teacher: Teacher, lesson: LiveLesson) -> HttpResponse:
    ticked = _ticked(request, "question", lesson)
    try:
        count_for_marks(lesson, ticked)
    except Refused as refusal:
        findings = Findings(lesson, teacher)
        return _show(request, findings, 400, counting_error=refusal, ticked_questions=ticked)
    return _back_to(lesson, "marks")


@asks_first
@own_lesson
def uncount(request: HttpRequest, teacher: Teacher, lesson: LiveLesson) -> HttpResponse:
    if request.method == "POST":
        stop_counting(lesson)
    elif lesson.assignment:
        return render(request, "live/afterwards/stop_counting.html", _trail(lesson))
    return _back_to(lesson, "marks")


@require_POST
@own_lesson
def homework(request: HttpRequest, teacher: Teacher, lesson: LiveLesson) -> HttpResponse:
    findings, due = Findings(lesson, teacher), DueForm(request.POST)
    ticked, error = _ticked(request, "topic", lesson), None
    topics = [topic for topic in findings.topics if topic.id in ticked]
    if due.is_valid():
        try:
            missed = [finding.step for topic in topics for finding in topic.findings]
            set_homework(lesson, missed, due.cleaned_data["due_at"])
            return _back_to(lesson, "homework")
        except Refused as refusal:
            error = refusal
    return _show(request, findings, 400, homework_error=error, due=due, ticked_topics=ticked)


@asks_first
@own_lesson
def correct(
    request: HttpRequest, teacher: Teacher, lesson: LiveLesson, step_id: int
) -> HttpResponse:
    asked = AskedLive(get_object_or_404(lesson.steps, pk=step_id, data__kind__in=CORRECTABLE))
    if lesson.has_ended:
        back = reverse("live-report:report", args=[lesson.pk])
    else:
        back = reverse("live:remote", args=[lesson.code])
    return correct_key(request, teacher, asked.counted_as or asked, back, lesson.group)


@asks_first
@own_lesson
def delete(request: HttpRequest, teacher: Teacher, lesson: LiveLesson) -> HttpResponse:
    if request.method == "POST":
        end(lesson).delete()
        return HttpResponseRedirect(reverse("live-report:list"), status=303)
    warning = _("This live lesson and its report will be deleted for good.")
    if lesson.assignment_id or lesson.homework_id:
        warning += " " + _("The marks and the homework that came from it will stay.")
    return confirm_deleting(
        request, lesson.title, warning, reverse("live-report:report", args=[lesson.pk])
    )


def _ticked(request: HttpRequest, name: str, lesson: LiveLesson) -> set[int]:
    values = request.POST.getlist(name)
    return {pk for pk in lesson.steps.values_list("pk", flat=True) if str(pk) in values}


def _trail(lesson: LiveLesson) -> dict[str, Any]:
    return {"lesson": lesson, "group": lesson.group}


def _back_to(lesson: LiveLesson, part: str) -> HttpResponse:
    return HttpResponseRedirect(
        reverse("live-report:report", args=[lesson.pk], fragment=part), status=303
    )


def _show(request: HttpRequest, findings: Findings, status: int = 200, **more: Any) -> HttpResponse:
    lesson = findings.lesson
    register = Register(lesson) if lesson.group else None
    context = _trail(lesson) | {
        "findings": findings,
        "understood_from": UNDERSTOOD_FROM,
        "phones": lesson.players.count(),
        "register": register,
        "marks": Report(lesson.assignment) if lesson.assignment else None,
        "due": DueForm(),
        "ticked_topics": {topic.id for topic in findings.missed_topics},
        "ticked_questions": register.marked_in_the_room if register else set(),
    }
    return render(request, "live/afterwards/report.html", context | more, status=status)
