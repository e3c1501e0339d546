"""Correcting a wrong key: the teacher sees whose marks would change, and then confirms."""

from contextlib import suppress
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from heritage.classroom.access import assignment_or_404, needs_approval, own_class, teacher_of
from heritage.classroom.correcting import Asked, Copy, Correction, OutOfDate, copies_related_to
from heritage.classroom.key_forms import KEY_FORMS
from heritage.classroom.models import Assignment, SchoolClass, Teacher
from heritage.classroom.offers import find_offer, may_see_key
from heritage.lessons.items import Item, key_in_words
from heritage.lessons.keys import CORRECTABLE, Data, is_same_question


@require_safe
@own_class
def listing(request: HttpRequest, group: SchoolClass, assignment_id: int) -> HttpResponse:
    assignment, teacher = assignment_or_404(group, assignment_id), teacher_of(request)
    questions = [
        (index, item, key_in_words(item) if may_see_key(teacher, item) else None)
        for index, item in enumerate(assignment.items)
        if item.kind in CORRECTABLE
    ]
    context = {"group": group, "assignment": assignment, "questions": questions}
    return render(request, "classroom/keys/list.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@own_class
def correct(
    request: HttpRequest, group: SchoolClass, assignment_id: int, index: int
) -> HttpResponse:
    assignment, teacher = assignment_or_404(group, assignment_id), teacher_of(request)
    assert teacher is not None
    if index >= len(assignment.items) or assignment.items[index].kind not in CORRECTABLE:
        raise Http404
    back = reverse("teach:keys", args=[group.pk, assignment.pk])
    return correct_key(request, teacher, Copy(assignment, index), back, group, assignment)


def correct_key(
    request: HttpRequest,
    teacher: Teacher,
    here: Copy | Asked,
    back: str,
    group: SchoolClass | None,
    assignment: Assignment | None = None,
) -> HttpResponse:
    item = here.item
    if not may_see_key(teacher, item):
        return needs_approval(request)
    suggested = _in_the_library(request, teacher, item)
    form = KEY_FORMS[item.kind](
        request.POST if request.method == "POST" else None, item.data, suggested
    )
    related = copies_related_to(teacher, item.data)
    assigned = [each for each in related if is_same_question(each.item.data, item.data)]
    context: dict[str, object] = {
        "group": group,
        "assignment": assignment,
        "item": item,
        "form": form,
        "old_key": key_in_words(item),
        "from_the_library": suggested and not form.is_bound,
        "is_assigned": bool(assigned),
        "back": back,
    }
    status = 400 if form.errors else 200
    if form.is_valid():
        given = form.cleaned_data
        copies, found_in = ([here], None) if isinstance(here, Copy) else ([], here)
        correction = Correction(
            teacher,
            assigned if given["everywhere"] else copies,
            form.corrected,
            given["told_right"],
            given["everywhere"],
            found_in,
        )
        if "confirm" in request.POST:
            try:
                changed = correction.apply(request.POST["confirm"])
            except OutOfDate:
                context["out_of_date"], status = True, 409
            else:
                messages.success(request, _what_was_done(correction, changed))
                return redirect(back)
        context |= {"correction": correction, "new_key": key_in_words(Item(form.corrected))}
    return render(request, "classroom/keys/correct.html", context, status=status)


def _what_was_done(correction: Correction, changed: int) -> str:
    if not correction.copies:
        return _("The key is corrected.")
    return _("The key is corrected. Marks changed: %(count)d.") % {"count": changed}


def _in_the_library(request: HttpRequest, teacher: Teacher, asked: Item) -> Data | None:
    """The question as the teacher has just edited it, if the address names its lesson and step."""
    with suppress(ValueError):
        if offer := find_offer(teacher, UUID(request.GET.get("lesson", ""))):
            for item in offer.items:
                is_named = item.data.get("origin") == request.GET.get("step", "")
                if is_named and item.kind == asked.kind and may_see_key(teacher, item):
                    return item.data
    return None
