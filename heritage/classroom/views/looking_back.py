"""A pupil looks back over their work, and practises. Neither stores anything."""

import secrets

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from games.web.fragments import go_to, wants_fragment
from games.web.once import repeats_safely
from heritage.classroom.access import joined_pupil, pupils_assignment_or_404
from heritage.classroom.looking_back import PastStep, key_of, past_steps
from heritage.classroom.models import Pupil
from heritage.classroom.work import Work, work_of

FIRST_DRAWS, LONGEST_DRAW = 10**6, 9


@require_safe
@joined_pupil
def look_back(request: HttpRequest, pupil: Pupil, assignment_id: int) -> HttpResponse:
    work = work_of(pupils_assignment_or_404(pupil, assignment_id), pupil)
    return show_marked_work(request, work)


def show_marked_work(request: HttpRequest, work: Work) -> HttpResponse:
    steps = past_steps(work)
    context = {
        "pupil": work.pupil,
        "work": work,
        "steps": steps,
        "missed": [step for step in steps if step.can_be_practised],
    }
    return render(request, "classroom/pupil/finished.html", context)


@repeats_safely
@require_http_methods(["GET", "HEAD", "POST"])
@joined_pupil
def practise(request: HttpRequest, pupil: Pupil, assignment_id: int, number: int) -> HttpResponse:
    """The address names the question, so a reload asks the same one."""
    work = work_of(pupils_assignment_or_404(pupil, assignment_id), pupil)
    back = reverse("pupil:look-back", args=[assignment_id])
    missed = [step for step in past_steps(work) if step.can_be_practised]
    if not (step := next((each for each in missed if each.number == number), None)):
        return go_to(request, back)
    typed = request.GET.get("draw", "")
    draw = int(typed) if typed.isdecimal() and len(typed) <= LONGEST_DRAW else None
    if draw is None or not (attempt := step.practice(draw)):
        fresh = step.draw_after(secrets.randbelow(FIRST_DRAWS))
        return go_to(request, _address(step, fresh) if fresh else back)
    if request.method == "POST":
        attempt.read(request.POST)
        attempt.hints_shown *= step.item.is_redrawn
    later = [each for each in missed if each.number > number]
    gives_up = "show" in request.POST and not attempt.solved
    if gives_up:
        attempt.error, attempt.judgement = "", None
    another = step.draw_after(draw) if step.item.is_redrawn else None
    context = {
        "pupil": pupil,
        "work": work,
        "item": step.item,
        "attempt": attempt,
        "place": len(missed) - len(later),
        "total": len(missed),
        "has_hints": step.item.is_redrawn,
        "locked": gives_up,
        "key": key_of(attempt) if gives_up else None,
        "another": another and _address(step, another),
        "onward": _address(later[0]) if later else "",
        "back": back,
    }
    is_reply = request.method == "POST" and wants_fragment(request)
    template = f"classroom/pupil/{'practice_form' if is_reply else 'practice'}.html"
    return render(request, template, context, status=400 if attempt.error else 200)


def _address(step: PastStep, draw: int | None = None) -> str:
    address = reverse("pupil:practise", args=[step.work.assignment.pk, step.number])
    return f"{address}?draw={draw}" if draw else address
