"""The teacher's desk, and a class as a whole."""

from uuid import UUID

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.web.codes import qr_picture
from games.web.fragments import wants_fragment
from heritage.classroom.access import (
    asking_teacher,
    is_owner,
    needs_approval,
    next_address,
    own_class,
    owners_class,
    signed_in_teacher,
    teacher_of,
)
from heritage.classroom.forms import ClassForm, NewClassForm, PoolForm
from heritage.classroom.mark_sheets import as_csv, as_xlsx, mark_rows
from heritage.classroom.models import (
    MOST_CLASSES,
    SchoolClass,
    Teacher,
    class_code,
    class_expiry,
)
from heritage.core.text import fold
from heritage.lessons.views import lesson_or_404
from heritage.lessons.worksheets import render_worksheet

SHEETS = {
    "csv": (as_csv, "text/csv; charset=utf-8"),
    "xlsx": (as_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


@never_cache
def desk(request: HttpRequest) -> HttpResponse:
    if (teacher := teacher_of(request)) is None:
        return render(request, "classroom/teacher/welcome.html")
    form = NewClassForm(request.POST if request.method == "POST" else None)
    if form.is_bound and not teacher.may_teach:
        return needs_approval(request)
    if form.is_valid() and teacher.classes.count() >= MOST_CLASSES:
        form.add_error(None, _("You can keep up to 100 classes. Delete an old one first."))
    if form.is_valid():
        group = form.instance
        group.teacher, group.language = teacher, get_language()
        group.code = class_code()
        group.save()
        return redirect(next_address(request) or reverse("teach:class", args=[group.pk]))
    groups = teacher.current_classes().select_related("teacher").annotate(size=Count("pupils"))
    groups = groups.order_by("name", "pk")
    context = {
        "teacher": teacher,
        "form": form,
        "groups": groups.this_year(),
        "past": groups.exclude(next_year=None),
        "expiring": [group for group in groups if group.expires_soon],
    }
    return render(
        request, "classroom/teacher/desk.html", context, status=400 if form.errors else 200
    )


@require_safe
@signed_in_teacher
def answer_key(request: HttpRequest, teacher: Teacher, key: UUID) -> HttpResponse:
    return (
        render_worksheet(request, lesson_or_404(key), with_key=True)
        if teacher.approved
        else needs_approval(request)
    )


@require_safe
@own_class
def overview(request: HttpRequest, group: SchoolClass) -> HttpResponse:
    taught = asking_teacher(request).current_classes()
    context = {
        "group": group,
        "assignments": list(group.assignments.filter(brought_by=None)),
        "last_year": taught.filter(next_year=group).first(),
        "next_year": taught.filter(last_year=group).first(),
        "pool_form": PoolForm(),
        "pool": group.pools.first(),
        **_invitation(request, group),
    }
    return render(request, "classroom/teacher/class.html", context)


@require_safe
@own_class
def door(request: HttpRequest, group: SchoolClass) -> HttpResponse:
    """For the projector."""
    if wants_fragment(request):
        return render(request, "classroom/teacher/arrivals.html", {"group": group})
    return render(
        request, "classroom/teacher/door.html", {"group": group, **_invitation(request, group)}
    )


@own_class
def options(request: HttpRequest, group: SchoolClass) -> HttpResponse:
    form = ClassForm(request.POST if request.method == "POST" else None, instance=group)
    if form.is_valid():
        group.save(update_fields=form.fields)  # A colleague may be changing something else.
        return redirect("teach:class", group.pk)
    return render(
        request,
        "classroom/teacher/options.html",
        {"group": group, "form": form, "is_owner": is_owner(request, group)},
        status=400 if form.errors else 200,
    )


@require_POST
@own_class
def keep(request: HttpRequest, group: SchoolClass) -> HttpResponse:
    group.expires_at, group.warned = class_expiry(), False
    group.save(update_fields=["expires_at", "warned"])
    return redirect("teach:class", group.pk)


@owners_class
def delete(request: HttpRequest, group: SchoolClass) -> HttpResponse:
    if request.method == "POST":
        group.delete()
        return redirect("teach:desk")
    return confirm_deleting(
        request,
        group.name,
        _("The class, its pupils and their answers will be deleted for good."),
        reverse("teach:class", args=[group.pk]),
    )


@require_safe
@own_class
def marks(request: HttpRequest, group: SchoolClass, extension: str) -> HttpResponse:
    write, content_type = SHEETS[extension]
    name = f"{slugify(' '.join(fold(_('Marks') + ' ' + group.name)))}.{extension}"
    disposition = str(content_disposition_header(True, name))
    return HttpResponse(
        write(mark_rows(group)),
        content_type=content_type,
        headers={"Content-Disposition": disposition},
    )


def confirm_deleting(request: HttpRequest, name: str, warning: str, back: str) -> HttpResponse:
    context = {"title": _("Delete “%s”?") % name, "warning": warning, "back": back}
    return render(request, "classroom/teacher/confirm.html", context)


def _invitation(request: HttpRequest, group: SchoolClass) -> dict[str, str]:
    address = request.build_absolute_uri(reverse("join", args=[group.code]))
    return {"address": address, "qr": qr_picture(address, _("QR code of this class"))}
