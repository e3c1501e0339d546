"""The teacher's list of pupils: changing one, printing their codes, and adding a roster."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_safe

from games.tables.changes import announce
from heritage.classroom.access import is_owner, own_class, owners_class
from heritage.classroom.forms import PupilForm
from heritage.classroom.mark_book import MarkBook
from heritage.classroom.models import SchoolClass, personal_code
from heritage.classroom.ordering import OrderForm, by_given_name, put_in_order
from heritage.classroom.roster import ListedPupil, RosterImporter, add_pupils
from heritage.classroom.timing import end_extra_time
from heritage.classroom.views.classes import confirm_deleting
from heritage.spreadsheets.preview import Preview


@require_safe
@own_class
def listing(request: HttpRequest, group: SchoolClass) -> HttpResponse:
    return render(request, "classroom/teacher/pupils.html", {"group": group})


@require_safe
@own_class
def slips(request: HttpRequest, group: SchoolClass) -> HttpResponse:
    return render(request, "classroom/teacher/slips.html", {"group": group})


@own_class
def order(request: HttpRequest, group: SchoolClass) -> HttpResponse:
    """Sorting by name only fills in the form, so that the teacher can look before saving."""
    pupils, is_sorted = list(group.pupils.all()), "by-name" in request.GET
    data = request.POST if request.method == "POST" else None
    form = OrderForm(data, by_given_name(pupils) if is_sorted else pupils)
    if form.is_valid():
        with transaction.atomic():
            group.lock()
            present = list(group.pupils.all())
            placed = [each for each in form.ordered() if each in present]
            put_in_order(placed + [each for each in present if each not in placed])
            announce(group.progress_topic)
        messages.success(request, _("The new order is saved."))
        return redirect("teach:pupils", group.pk)
    context = {"group": group, "form": form, "is_sorted": is_sorted}
    return render(
        request, "classroom/teacher/order.html", context, status=400 if form.errors else 200
    )


@own_class
def change(request: HttpRequest, group: SchoolClass, pupil_id: int) -> HttpResponse:
    member = get_object_or_404(group.pupils, pk=pupil_id)
    if "reset" in request.POST:
        with transaction.atomic():
            group.pupils.filter(pk=member.pk).update(code=personal_code())
            announce(member.topic)
        return redirect("teach:pupil", group.pk, member.pk)
    form = PupilForm(request.POST if request.method == "POST" else None, instance=member)
    if form.is_valid():
        member.save(update_fields=form.fields)
        return redirect("teach:pupils", group.pk)
    context = {
        "group": group,
        "member": member,
        "form": form,
        "row": MarkBook(group, member).rows[0],
        "is_owner": is_owner(request, group),
    }
    return render(
        request, "classroom/teacher/pupil.html", context, status=400 if form.errors else 200
    )


@owners_class
def delete(request: HttpRequest, group: SchoolClass, pupil_id: int) -> HttpResponse:
    member, back = (
        get_object_or_404(group.pupils, pk=pupil_id),
        reverse("teach:pupils", args=[group.pk]),
    )
    if request.method == "POST":
        end_extra_time(member)
        member.delete()
        return redirect(back)
    return confirm_deleting(
        request, str(member), _("This pupil and all their answers will be deleted for good."), back
    )


@own_class
def roster(request: HttpRequest, group: SchoolClass) -> HttpResponse:
    """Nothing is stored until the preview is confirmed."""
    form, preview, error = request.POST, None, ""
    keep_names = "keep_names" in form or "previewed" not in form
    try:
        if "previewed" in form:
            with transaction.atomic():
                group.lock()
                preview = Preview.resume(RosterImporter(group), form)
                if preview.confirmed:
                    add_pupils(group, list(map(ListedPupil.of, preview.ticked)), keep_names)
                    return _added(request, group, len(preview.ticked))
        elif request.method == "POST":
            preview = Preview.begin(RosterImporter(group), request)
    except ValidationError as refusal:
        error = refusal.messages[0]
    context = {
        "group": group,
        "pasted": form.get("pasted", ""),
        "preview": preview,
        "keep_names": keep_names,
        "error": error or (preview and preview.error),
    }
    return render(
        request, "classroom/teacher/roster.html", context, status=400 if context["error"] else 200
    )


def _added(request: HttpRequest, group: SchoolClass, count: int) -> HttpResponse:
    text = ngettext("%(count)d pupil was added.", "%(count)d pupils were added.", count)
    messages.success(request, text % {"count": count})
    return redirect("teach:pupils", group.pk)
