"""What is due for a pupil, and each step of it. Every answer is marked and saved as it comes."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from django.views.defaults import page_not_found

from games.learn.attempt import Attempt, hints_asked
from games.tables.changes import versions
from games.web.fragments import go_to, wants_fragment
from games.web.once import repeats_safely
from heritage.classroom import lookups
from heritage.classroom.access import (
    assignments_for,
    browser_of,
    joined_pupil,
    pupils_assignment_or_404,
    refusal,
)
from heritage.classroom.drafts import LONGEST_DRAFT, Drafts
from heritage.classroom.handing_in import (
    answer_from,
    as_stored,
    attempt_as_saved,
    judged_again,
    locked,
    repeats_a_mistake,
    same_values,
    takes_try,
)
from heritage.classroom.models import Pupil
from heritage.classroom.views.looking_back import show_marked_work
from heritage.classroom.withholding import OpenQuestions
from heritage.classroom.work import Work, work_of, works_of
from heritage.lessons.items import answer_to


@require_safe
@joined_pupil
def home(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    group = pupil.group
    seen = versions([pupil.topic])[pupil.topic]  # First, so that no change falls in between.
    answers = lookups.answers_of_pupil(pupil.pk)
    works = works_of(assignments_for(pupil), [pupil], answers)
    works.sort(key=lambda work: (work.is_over, work.due_at or group.expires_at))
    context = {
        "pupil": pupil,
        "works": works,
        "has_begun": bool(answers),
        "pool": next(iter(lookups.open_pools(group.pk)), None),
        "next_opening": next(iter(lookups.openings_to_come(group.pk, timezone.now())), [None])[0],
        "seen": seen,
    }
    template = "work_list" if wants_fragment(request) else "home"
    return render(request, f"classroom/pupil/{template}.html", context)


@require_safe
@joined_pupil
def resume(request: HttpRequest, pupil: Pupil, assignment_id: int) -> HttpResponse:
    work = _work(pupil, assignment_id)
    if not work.is_over:
        return HttpResponseRedirect(_address(work, work.open_items[0]))
    return show_marked_work(request, work)


@repeats_safely
@joined_pupil
def step(request: HttpRequest, pupil: Pupil, assignment_id: int, number: int) -> HttpResponse:
    work, index = _work(pupil, assignment_id), number - 1
    if not 0 <= index < len(work.tries):
        return page_not_found(request, Http404())  # If raised, it would say "deleted".
    item = work.assignment.items[index]
    if request.method != "POST":
        draws_again = item.is_redrawn and work.tries_left(index) and not work.is_closed
        return (_show_next_try if draws_again else _show_latest)(request, work, index)
    if item.is_written:
        if len(request.POST.get("answer", "")) > LONGEST_DRAFT:
            return refusal(
                _("This is far too long to save. An answer can have 2,000 characters."), 413
            )
        if "draft" in request.POST:
            _keep_writing(request, work, index)
            return _draft_is_kept(request, work, index)
    return _hand_in(request, work, index)


def _work(pupil: Pupil, assignment_id: int) -> Work:
    return work_of(pupils_assignment_or_404(pupil, assignment_id), pupil)


def _drafts(request: HttpRequest, work: Work, index: int) -> Drafts:
    return Drafts(work, index, browser_of(request))


def _keep_writing(request: HttpRequest, work: Work, index: int) -> None:
    """Whenever a written answer is not handed in, so that no refusal can lose it."""
    if work.assignment.items[index].is_written:
        with locked(work) as work:
            _drafts(request, work, index).keep(request.POST.get("answer", ""))


def _draft_is_kept(request: HttpRequest, work: Work, index: int) -> HttpResponse:
    if wants_fragment(request):
        return HttpResponse(status=204)
    return HttpResponseRedirect(f"{_address(work, index)}?kept")


def _hand_in(request: HttpRequest, work: Work, index: int) -> HttpResponse:
    item, number = work.assignment.items[index], len(work.tries[index]) + 1
    # A form says which try it is, so that sending it again only shows what was saved.
    if request.POST.get("try") != str(number) or not takes_try(work, index, number):
        return _show_not_taken(request, work, index)
    seed = work.seed(index, number)
    if attempt := item.attempt(seed):
        if item.is_practice or "hint" not in request.POST:
            attempt.read(request.POST)
            attempt.hints_shown *= item.is_practice
        if not attempt.judgement:
            _keep_writing(request, work, index)
            return _show(request, work, index, attempt)
    answer = answer_from(work, index, seed, attempt)  # Here, because other writers wait below.
    with locked(work) as current:
        if current is not work:
            if attempt and current.assignment.corrections != work.assignment.corrections:
                attempt = judged_again(current.assignment.items[index], seed, attempt.answer)
            work, answer = current, answer_from(current, index, seed, attempt)
        is_taken = takes_try(work, index, number)
        is_repeat = repeats_a_mistake(work, answer, attempt)
        if is_taken and not is_repeat:
            answer.save()
            if item.is_written:
                _drafts(request, work, index).discard()
    if not is_taken:
        return _show_not_taken(request, work, index)
    if is_repeat:
        notice = _("You have already tried this answer, so it did not use up a try.")
        return _show(request, work, index, attempt, notice=notice if item.is_marked else "")
    if attempt is None:
        return _go_onward(request, work, index)
    return _show_latest(request, work.after(answer), index, hints_shown=attempt.hints_shown)


def _show_not_taken(request: HttpRequest, work: Work, index: int) -> HttpResponse:
    """A second tap gets the first one's reply. Anything else is told why it was not saved."""
    item, tries = work.assignment.items[index], work.tries[index]
    sent = as_stored(request.POST.getlist("answer"), item.is_written)
    if not (tries and sent == tries[-1].values):
        _keep_writing(request, work, index)
    if tries and same_values(sent, tries[-1].values):
        if not tries[-1].values:
            return _go_onward(request, work, index)
        hints_shown = hints_asked(request.POST) * item.is_practice
        return _show_latest(request, work, index, hints_shown=hints_shown)
    if work.is_closed:
        notice = _("Your teacher has closed this work, so this was not handed in.")
    elif tries:
        notice = _(
            "You had already answered this step, on another page or phone. That answer is shown "
            "here. The new one was not handed in."
        )
    else:
        notice = _("This page was out of date, so nothing was handed in. Please answer again.")
    return _show_latest(request, work, index, notice=notice, status=409)


def _go_onward(request: HttpRequest, work: Work, index: int) -> HttpResponse:
    return go_to(request, _onward(work, index))


def _show_next_try(request: HttpRequest, work: Work, index: int, **more: Any) -> HttpResponse:
    item = work.assignment.items[index]
    attempt = item.attempt(work.seed(index, len(work.tries[index]) + 1))
    if attempt and item.is_written:
        attempt.answer = [_drafts(request, work, index).latest()]
    return _show(request, work, index, attempt, **more)


def _show_latest(
    request: HttpRequest, work: Work, index: int, hints_shown: int = 0, **more: Any
) -> HttpResponse:
    """The pupil's last try with its feedback, or the question if they have made none."""
    if not work.tries[index]:
        return _show_next_try(request, work, index, **more)
    item, given = work.assignment.items[index], work.tries[index][-1]
    # Closing shows no answer, since the teacher may open the work again.
    is_spent = item.is_redrawn or not work.tries_left(index)
    if attempt := attempt_as_saved(work, given):
        attempt.hints_shown = hints_shown
        needs_key = is_spent and not attempt.solved
        is_just_sent = same_values(request.POST.getlist("answer"), given.values)
        tells = is_spent and item.is_authored and (needs_key or not is_just_sent)
        if tells and OpenQuestions(work.pupil).include(item, given.seed):
            more["is_withheld"] = True
            if not is_just_sent:
                attempt.answer, attempt.judgement = [] if attempt.solved else given.values, None
        elif needs_key:
            more["key"] = answer_to(attempt)
    return _show(request, work, index, attempt, given=given, is_spent=is_spent, **more)


def _show(
    request: HttpRequest,
    work: Work,
    index: int,
    attempt: Attempt | None,
    *,
    is_spent: bool = False,
    status: int = 200,
    **more: Any,
) -> HttpResponse:
    items = work.assignment.items
    context = {
        "pupil": work.pupil,
        "heading": work.assignment.title,
        "home": reverse("pupil:home"),
        "item": items[index],
        "attempt": attempt,
        "number": index + 1,
        "next_try": len(work.tries[index]) + 1,
        "tries_left": 0 if work.is_closed else work.tries_left(index),
        "closed": work.is_closed,
        "locked": is_spent or work.is_closed,
        "onward": _onward(work, index),
    } | more
    if attempt and items[index].is_written:
        context["keeps_draft"] = not (context["locked"] or attempt.solved)
        context["set_aside"] = _drafts(request, work, index).missing_from("".join(attempt.answer))
    status = 400 if attempt and attempt.error else status
    if request.method == "POST" and wants_fragment(request):
        return render(request, "lessons/item.html", context, status=status)
    start = reverse("pupil:resume", args=[work.assignment.pk])  # Each step lies just under it.
    context["beads"] = tuple(
        (f"{start}{at + 1}/", item.title, "" if at in work.open_items else "done")
        for at, item in enumerate(items)
    )
    return render(request, "lessons/screen.html", context, status=status)


def _address(work: Work, index: int) -> str:
    return reverse("pupil:step", args=[work.assignment.pk, index + 1])


def _onward(work: Work, index: int) -> str:
    if index + 1 < len(work.tries):
        return _address(work, index + 1)
    return reverse("pupil:resume", args=[work.assignment.pk])
