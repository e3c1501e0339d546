"""Writing and editing one step. No refusal loses what was typed."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from games.web.slow_views import long_view
from heritage.classroom.correcting import Asked, Copy, asked_elsewhere, copies_related_to
from heritage.classroom.models import Teacher
from heritage.classroom.offers import may_see_key
from heritage.lessons.items import NOTE
from heritage.lessons.keys import CORRECTABLE, disagrees_with, key_of
from heritage.own_lessons import arranging, question_forms, step_forms
from heritage.own_lessons.describing import describe
from heritage.own_lessons.models import Step
from heritage.own_lessons.views.access import may_teach

NEW_KINDS: dict[str, type[step_forms.StepForm]] = {
    "choice": question_forms.ChoiceForm,
    "number": question_forms.NumberForm,
    "written": question_forms.WrittenForm,
    "generated": step_forms.GeneratedForm,
    NOTE: step_forms.NoteForm,
    "ordering": question_forms.OrderingForm,
    "matching": question_forms.MatchingForm,
    "task": step_forms.TaskForm,
    "tutorial": step_forms.TutorialForm,
    "puzzle": step_forms.PuzzleForm,
}
FORMS = NEW_KINDS | dict.fromkeys(("reading", "examine"), step_forms.ReadingForm)
_TYPED = ("title", "question", "text", "part", "why", "left", "right", "things", "answer", "expl")


@long_view  # A large picture takes seconds.
@may_teach
def write(
    request: HttpRequest, teacher: Teacher, key: UUID, kind: str = "", step_key: UUID | None = None
) -> HttpResponse:
    try:
        lesson = get_object_or_404(teacher.own_lessons, key=key)
        if step_key:
            return _edit(request, teacher, get_object_or_404(lesson.steps, key=step_key))
        if kind not in NEW_KINDS:
            raise Http404
        return _edit(request, teacher, Step(lesson=lesson, data={"kind": kind, "own": True}))
    except Http404:
        typed = [text for name, text in request.POST.items() if name.startswith(_TYPED) and text]
        if not typed:
            raise
        return render(request, "own_lessons/gone.html", {"typed": typed}, status=404)


def _edit(request: HttpRequest, teacher: Teacher, step: Step) -> HttpResponse:
    withheld = not may_see_key(teacher, step.item)
    data = request.POST if request.method == "POST" else None
    number = arranging.number_of(step) if step.pk else step.lesson.steps.kept().count() + 1
    form_class = step_forms.StepForm if withheld else FORMS[step.item.kind]
    form = form_class(data, request.FILES if data else None, step, teacher, number)
    context: dict[str, Any] = {"lesson": step.lesson, "step": step, "withheld": withheld}
    if form.is_valid():
        try:
            return _save(request, teacher, step, form)
        except ValidationError as error:
            form.add_error(None, error)
        except arranging.ChangedMeanwhile as conflict:
            form.resend("revision", conflict.saved.revision)
            context["theirs"] = describe(conflict.saved.item, with_key=not withheld)
    context |= {"form": form, "outdated": _outdated_copies(teacher, step) if step.pk else []}
    status = 409 if "theirs" in context else 400 if form.errors else 200
    return render(request, "own_lessons/step.html", context, status=status)


def _save(
    request: HttpRequest, teacher: Teacher, before: Step, form: step_forms.StepForm
) -> HttpResponse:
    step, lesson = form.edited, before.lesson
    if before.pk is None:
        arranging.add(lesson, [step], form.new_number)
    elif "both" in request.POST:
        step = Step(data=step.data, picture=step.picture)
        number = arranging.number_of(before)
        arranging.add(lesson, [step], number and number + 1)
    else:
        arranging.save(step, form.cleaned_data["revision"], form.new_number)
        has_new_key = step.item.kind in CORRECTABLE and key_of(step.data) != key_of(before.data)
        if has_new_key and (outdated := _outdated_copies(teacher, step, before)):
            return redirect(outdated[0][1])
    if "another" in request.POST and step.item.kind in NEW_KINDS:
        messages.success(request, _("Saved: %(title)s") % {"title": step})
        return redirect("own-lessons:add", lesson.key, step.item.kind)
    return redirect(reverse("own-lessons:lesson", args=[lesson.key], fragment=f"step-{step.key}"))


def _outdated_copies(
    teacher: Teacher, step: Step, before: Step | None = None
) -> list[tuple[Copy | Asked, str]]:
    """Where pupils were given it with another key, each with the address that corrects that."""
    if step.item.kind not in CORRECTABLE or not may_see_key(teacher, step.item):
        return []
    query = {"lesson": step.lesson.key, "step": step.key}
    data = (before or step).item.data
    places: list[Copy | Asked] = [
        *copies_related_to(teacher, data),
        *(each for each in asked_elsewhere(teacher, data) if not each.counted_as),
    ]
    return [
        (place, place.address(query))
        for place in places
        if disagrees_with(place.item.data, step.data)
    ]
