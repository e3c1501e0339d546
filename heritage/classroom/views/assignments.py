"""Assigning a lesson, following it live, and marking what pupils wrote."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.web.fragments import wants_fragment
from heritage.classroom.access import (
    asking_teacher,
    assignment_or_404,
    needs_approval,
    own_class,
    refusal,
    teacher_of,
)
from heritage.classroom.assigning import (
    MOST_OWN_QUESTIONS,
    OwnQuestions,
    StepsForm,
    TermsForm,
    chosen_items,
)
from heritage.classroom.forms import MarkingForm, NewClassForm
from heritage.classroom.giving import OtherClassesForm, give
from heritage.classroom.models import Answer, Assignment, SchoolClass
from heritage.classroom.offers import may_see_key, offer_or_404, offers_for
from heritage.classroom.report import Report
from heritage.classroom.timing import announce_when_it_opens
from heritage.classroom.views.classes import confirm_deleting
from heritage.classroom.work import work_of
from heritage.lessons.items import Item


@require_safe
@never_cache
def choose_class(request: HttpRequest, key: UUID) -> HttpResponse:
    """From a lesson's page. Signing up, signing in and making a class all lead back here."""
    teacher = teacher_of(request)
    lesson = offer_or_404(teacher, key)
    if teacher and not teacher.may_teach:
        return needs_approval(request)
    groups = list(teacher.current_classes().this_year()) if teacher else []
    offered = [group for group in groups if not (group.hide_loc and lesson.about_loc)]
    if len(groups) == len(offered) == 1:
        return redirect("teach:assign", offered[0].pk, key)
    context = {
        "lesson": lesson,
        "teacher": teacher,
        "groups": offered,
        "some_hide_loc": offered != groups,
        "form": NewClassForm(),
    }
    return render(request, "classroom/teacher/choose_class.html", context)


@require_safe
@own_class
def choose_lesson(request: HttpRequest, group: SchoolClass) -> HttpResponse:
    offers = offers_for(teacher_of(request), group.language)
    offers = [each for each in offers if not (group.hide_loc and each.about_loc)]
    context = {
        "group": group,
        "own_lessons": [each for each in offers if each.is_own],
        "lessons": [each.page for each in offers if each.page],
    }
    return render(request, "classroom/teacher/lessons.html", context)


@own_class
def assign(request: HttpRequest, group: SchoolClass, key: UUID) -> HttpResponse:
    teacher, data = (
        asking_teacher(request),
        request.POST.copy() if request.method == "POST" else None,
    )
    if data is not None and "another" in data:
        data["form-TOTAL_FORMS"] = str(
            min(OwnQuestions(data).total_form_count() + 1, MOST_OWN_QUESTIONS)
        )
    with translation.override(group.language):
        lesson = offer_or_404(teacher, key)
    if group.hide_loc and lesson.about_loc:
        raise Http404
    steps, own = StepsForm(data, lesson, group), OwnQuestions(data)
    terms = TermsForm(data, instance=Assignment(group=group, title=lesson.title))
    others = OtherClassesForm(data, teacher, group, lesson)
    submitted = data is not None and "another" not in data
    if submitted and all([terms.is_valid(), steps.is_valid(), own.is_valid(), others.is_valid()]):
        stamp = {"loc": True} if lesson.about_loc else {}
        items = [Item(item.data | stamp) for item in chosen_items(steps, own.forms)]
        groups = [group, *others.cleaned_data["also"]]
        try:
            made = give(groups, items, terms.cleaned_data)
        except ValidationError as refused:
            terms.add_error(None, refused)
        else:
            if len(groups) > 1:
                names = ", ".join(each.name for each in groups)
                messages.success(request, _("Assigned to %s.") % names)
            return redirect("teach:assignment", group.pk, made[0].pk)
    context = {
        "group": group,
        "lesson": lesson,
        "form": terms,
        "steps": steps,
        "own": own,
        "others": others,
    }
    return render(
        request, "classroom/teacher/assign.html", context, status=400 if submitted else 200
    )


@require_safe
@own_class
def live(request: HttpRequest, group: SchoolClass, assignment_id: int) -> HttpResponse:
    assignment = assignment_or_404(group, assignment_id)
    context = {"group": group, "assignment": assignment, "report": Report(assignment)}
    return render(
        request,
        f"classroom/teacher/{'live' if wants_fragment(request) else 'assignment'}.html",
        context,
    )


@own_class
def change(request: HttpRequest, group: SchoolClass, assignment_id: int) -> HttpResponse:
    assignment = get_object_or_404(group.assignments, pk=assignment_id)
    form = TermsForm(request.POST if request.method == "POST" else None, instance=assignment)
    if form.is_valid():
        assignment.save(update_fields=form.fields)
        announce_when_it_opens(assignment)
        return redirect("teach:assignment", group.pk, assignment.pk)
    context = {"group": group, "assignment": assignment, "form": form}
    return render(
        request, "classroom/teacher/terms.html", context, status=400 if form.errors else 200
    )


@require_POST
@own_class
def close(request: HttpRequest, group: SchoolClass, assignment_id: int) -> HttpResponse:
    """Or opens it again. The form says which, so that sending it twice does not undo it."""
    assignment = get_object_or_404(group.assignments, pk=assignment_id)
    with transaction.atomic():
        group.lock()  # No answer is saved once the marks are final.
        assignment.closed_at = None if "reopen" in request.POST else timezone.now()
        assignment.save(update_fields=["closed_at"])
    return redirect("teach:assignment", group.pk, assignment.pk)


@own_class
def delete(request: HttpRequest, group: SchoolClass, assignment_id: int) -> HttpResponse:
    assignment, back = (
        get_object_or_404(group.assignments, pk=assignment_id),
        reverse("teach:class", args=[group.pk]),
    )
    if request.method == "POST":
        assignment.delete()
        return redirect(back)
    return confirm_deleting(
        request,
        assignment.title,
        _("This assignment and its answers will be deleted for good."),
        back,
    )


@require_safe
@own_class
def one_pupil(
    request: HttpRequest, group: SchoolClass, assignment_id: int, pupil_id: int
) -> HttpResponse:
    assignment, member = (
        get_object_or_404(group.assignments, pk=assignment_id),
        get_object_or_404(group.pupils, pk=pupil_id),
    )
    if not assignment.is_for(member):
        raise Http404
    work = work_of(assignment, member)
    return render(
        request,
        "classroom/teacher/work.html",
        {"group": group, "assignment": assignment, "work": work, "rows": work.rows()},
    )


@require_http_methods(["GET", "HEAD", "POST"])
@own_class
def written(request: HttpRequest, group: SchoolClass, assignment_id: int) -> HttpResponse:
    """With scripts each card saves itself, through `mark`. Without, Save sends them all here."""
    assignment = get_object_or_404(group.assignments, pk=assignment_id)
    steps = [index for index, item in enumerate(assignment.items) if item.is_written]
    answers = assignment.answers.filter(item__in=steps).select_related("pupil").order_by("pupil")
    cards = [
        MarkingForm(
            request.POST if f"{answer.pk}-comment" in request.POST else None,
            instance=answer,
            prefix=str(answer.pk),
        )
        for answer in answers
    ]
    for place, card in enumerate(cards):
        if card.is_valid():
            card.save_changes()
            cards[place] = MarkingForm(instance=card.instance, prefix=card.prefix)
    has_errors = any(card.errors for card in cards)
    if request.method == "POST" and not has_errors:
        return redirect(f"{request.path}?saved")
    context = {
        "group": group,
        "assignment": assignment,
        "questions": [
            (
                item,
                item.data.get("explanation") if may_see_key(teacher_of(request), item) else "",
                [card for card in cards if card.instance.item == index],
            )
            for index, item in enumerate(assignment.items)
            if item.is_written
        ],
        "marks": Answer.Mark.choices,
        "has_errors": has_errors,
    }
    return render(
        request, "classroom/teacher/written.html", context, status=400 if has_errors else 200
    )


@require_POST
@own_class
def mark(request: HttpRequest, group: SchoolClass, answer_id: int) -> HttpResponse:
    answer = get_object_or_404(
        Answer.objects.select_related("assignment"), pk=answer_id, assignment__group=group
    )
    if not answer.assignment.items[answer.item].is_written:
        raise Http404
    form = MarkingForm(request.POST, instance=answer)
    if not form.is_valid():
        reasons = (str(reason) for errors in form.errors.values() for reason in errors)
        return refusal(" ".join([_("Nothing was saved."), *reasons]), 400)
    form.save_changes()
    if wants_fragment(request):
        return HttpResponse(_("Saved."))
    arguments = [group.pk, answer.assignment_id]
    return redirect(reverse("teach:written", args=arguments, fragment=f"answer-{answer.pk}"))
