"""A class's teachers: inviting one, accepting, leaving, removing, and handing the class over."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.web.codes import qr_picture, read_code
from heritage.classroom import colleagues
from heritage.classroom.access import is_owner, needs_approval, own_class, owners_class, teacher_of
from heritage.classroom.models import SchoolClass


@require_safe
@own_class
def listing(request: HttpRequest, group: SchoolClass) -> HttpResponse:
    others = list(group.co_teachers.select_related("teacher__user"))
    context = {
        "group": group,
        "others": others,
        "is_full": _is_full(group),
        "is_owner": is_owner(request, group),
    }
    if is_owner(request, group) and group.is_inviting:
        link = request.build_absolute_uri(reverse("teach:invitation", args=[group.invitation]))
        context |= {"link": link, "qr": qr_picture(link, _("QR code of the invitation"))}
    return render(request, "classroom/teacher/colleagues.html", context)


@require_POST
@owners_class
def invite(request: HttpRequest, group: SchoolClass) -> HttpResponse:
    if "withdraw" in request.POST:
        colleagues.withdraw_invitation(group)
    elif not (group.is_inviting or _is_full(group)):  # Another tab's link may have been sent.
        colleagues.invite(group)
    return redirect("teach:colleagues", group.pk)


@never_cache
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    """It names the class only to a teacher who has signed in."""
    teacher, group = teacher_of(request), colleagues.class_inviting(read_code(code))
    if teacher and not teacher.may_teach:
        return needs_approval(request)
    if teacher and group and teacher.current_classes().filter(pk=group.pk).exists():
        messages.info(request, _("You already teach this class. The link is for a colleague."))
        return redirect("teach:colleagues", group.pk)
    if teacher and group and request.method == "POST":
        if colleagues.accept(group, teacher):
            messages.success(request, _("You are now a co-teacher of this class."))
            return redirect("teach:class", group.pk)
        group = None
    context = {"teacher": teacher, "inviting": group}
    return render(request, "classroom/teacher/invited.html", context, status=200 if group else 410)


@owners_class
def remove(request: HttpRequest, group: SchoolClass, colleague_id: int) -> HttpResponse:
    colleague = get_object_or_404(group.co_teachers, pk=colleague_id)
    if request.method == "POST":
        colleague.delete()
        return redirect("teach:colleagues", group.pk)
    warning = _(
        "They will no longer see this class. The work that they assigned and marked stays. They "
        "have seen the pupils’ personal codes, which you can change in the class list."
    )
    title = _("Remove %s from this class?") % colleague
    return _confirm(request, group, title, warning, _("Remove the co-teacher"))


@owners_class
def hand_over(request: HttpRequest, group: SchoolClass, colleague_id: int) -> HttpResponse:
    colleague = get_object_or_404(group.co_teachers, pk=colleague_id)
    if request.method == "POST":
        colleagues.hand_over(group, colleague)
        return redirect("teach:colleagues", group.pk)
    warning = _("You will stay as a co-teacher. Only the new owner can give the class back.")
    title = _("Make %s the owner of this class?") % colleague
    return _confirm(request, group, title, warning, _("Hand the class over"))


@own_class
def leave(request: HttpRequest, group: SchoolClass) -> HttpResponse:
    own = group.co_teachers.filter(teacher=teacher_of(request))
    if not own.exists():
        messages.info(request, _("You own this class. Hand it over before you leave it."))
        return redirect("teach:colleagues", group.pk)
    if request.method == "POST":
        own.delete()
        return redirect("teach:desk")
    warning = _("You will need a new invitation to come back. The class’s work and marks stay.")
    title = _("Stop teaching %s?") % group.name
    return _confirm(request, group, title, warning, _("Stop teaching this class"))


def _is_full(group: SchoolClass) -> bool:
    return group.co_teachers.count() >= colleagues.MOST_CO_TEACHERS


def _confirm(
    request: HttpRequest, group: SchoolClass, title: str, warning: str, action: str
) -> HttpResponse:
    back = reverse("teach:colleagues", args=[group.pk])
    context = {"group": group, "title": title, "warning": warning, "action": action, "back": back}
    return render(request, "classroom/teacher/confirm.html", context)
