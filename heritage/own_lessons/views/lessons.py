"""One lesson: its steps in order, and what can be done with the whole of it."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.web.fragments import wants_fragment
from heritage.classroom.offers import may_see_key
from heritage.classroom.views.classes import confirm_deleting
from heritage.lessons.items import key_in_words
from heritage.lessons.keys import CORRECTABLE
from heritage.lessons.views import show_step
from heritage.lessons.worksheets import render_rows, row_for
from heritage.own_lessons import arranging
from heritage.own_lessons.forms import DetailsForm
from heritage.own_lessons.models import OwnLesson, Step, label_of
from heritage.own_lessons.offering import offer_of
from heritage.own_lessons.views.access import own_lesson
from heritage.own_lessons.views.steps import NEW_KINDS


@require_safe
@own_lesson
def overview(request: HttpRequest, lesson: OwnLesson) -> HttpResponse:
    return _show(request, lesson)


def _show(request: HttpRequest, lesson: OwnLesson, **more: object) -> HttpResponse:
    cut = list(lesson.steps.cut())
    just_cut = str(more.pop("just_cut", request.GET.get("cut")))
    rows: list[dict[str, object]] = []
    for step in lesson.steps.all():
        if step.cut_at is None:
            rows.append({"step": step, "key": _key_of(step)})
        elif str(step.key) == just_cut:
            rows.append({"step": step})  # "Undo" stands where the step was.
    kept = [row for row in rows if "key" in row]
    for number, row in enumerate(kept, 1):
        row["number"] = number
    context = {
        "lesson": lesson,
        "rows": rows,
        "length": len(kept),
        "cut": cut,
        "kinds": [(kind, label_of(kind)) for kind in NEW_KINDS],
        "submission": lesson.submissions.defer("contents").first(),
    }
    template = "steps" if wants_fragment(request) else "lesson"
    return render(request, f"own_lessons/{template}.html", context | more)


def _key_of(step: Step) -> str | None:
    """None if it is withheld, and empty for a step that has none."""
    if not may_see_key(step.lesson.teacher, step.item):
        return None
    return key_in_words(step.item) if step.item.kind in CORRECTABLE else ""


@require_POST
@own_lesson
def arrange(request: HttpRequest, lesson: OwnLesson) -> HttpResponse:
    """A button's value is its action and its step, such as "up 3f2a…"."""
    action, _space, key = request.POST.get("do", "").partition(" ")
    step = next((each for each in lesson.steps.defer("data") if str(each.key) == key), None)
    try:
        if step is None:
            raise ValidationError(_("That step has been deleted."))
        said = _act(action, step)
    except ValidationError as error:
        if wants_fragment(request):
            return _show(request, lesson, error=error.messages[0])
        messages.error(request, error.messages[0])
        return redirect(lesson)
    just_cut = key if action == "cut" else ""
    if wants_fragment(request):
        return _show(request, lesson, said=said, just_cut=just_cut, touched=key)
    query = {"cut": key} if just_cut else None
    return redirect(
        reverse("own-lessons:lesson", args=[lesson.key], query=query, fragment=f"step-{key}")
    )


def _act(action: str, step: Step) -> str:
    """Returns what a screen reader should say."""
    title = str(step)
    if action == "cut":
        arranging.cut(step)
        return ""
    if action == "erase":
        Step.objects.cut().filter(pk=step.pk).delete()
        return _("Deleted for good: %(title)s") % {"title": title}
    if action == "restore":
        arranging.put_back(step)
    elif action in ("up", "down"):
        arranging.move_by(step, -1 if action == "up" else 1)
    if (number := arranging.number_of(step)) is None:
        raise ValidationError(_("That step has been cut. You can put it back, below."))
    return _("“%(title)s” is now step %(number)d.") % {"title": title, "number": number}


@own_lesson
def details(request: HttpRequest, lesson: OwnLesson) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    form = DetailsForm(data, instance=get_object_or_404(OwnLesson, pk=lesson.pk))
    if form.is_valid():
        with arranging.changing(lesson):
            form.instance.save(update_fields=form.fields)
        return redirect(lesson)
    context = {"lesson": lesson, "form": form}
    return render(request, "own_lessons/details.html", context, status=400 if form.errors else 200)


@own_lesson
def delete(request: HttpRequest, lesson: OwnLesson) -> HttpResponse:
    if request.method == "POST":
        lesson.delete()
        return redirect("own-lessons:library")
    warning = _(
        "This lesson will be deleted for good. Work that you have assigned from it stays, and so "
        "do your colleagues’ copies."
    )
    return confirm_deleting(request, lesson.title, warning, lesson.get_absolute_url())


@own_lesson
def preview(request: HttpRequest, lesson: OwnLesson, number: int) -> HttpResponse:
    """Nothing is stored."""
    offer = offer_of(lesson)
    if not 1 <= number <= len(offer.items):
        return redirect(lesson)
    return show_step(request, "own-lessons:preview", lesson.key, offer, offer.items, number)


@require_safe
@own_lesson
def worksheet(request: HttpRequest, lesson: OwnLesson, with_key: bool) -> HttpResponse:
    offer, rows = offer_of(lesson), []
    for step in offer.steps:
        withheld = with_key and not all(may_see_key(lesson.teacher, each) for each in step.items)
        row = row_for(request, step.items, f"{step.id} paper", with_key and not withheld)
        rows.append(row | {"title": step.title, "withheld": withheld})
    return render_rows(request, offer, rows, with_key)
