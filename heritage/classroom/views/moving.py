"""Moving one pupil to another class, and a whole class into the next year."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import translation
from django.utils.translation import gettext as _

from heritage.classroom.access import owners_class
from heritage.classroom.carrying import CarryingForm, carry
from heritage.classroom.forms import NicknameForm, TargetForm
from heritage.classroom.models import MOST_CLASSES, Pupil, SchoolClass
from heritage.classroom.moving import move, moved_works
from heritage.classroom.roster import spare_nicknames


@owners_class
def move_pupil(request: HttpRequest, group: SchoolClass, pupil_id: int) -> HttpResponse:
    """Choosing the class shows what will become of each mark. Confirming moves the pupil."""
    member, is_confirmed = get_object_or_404(group.pupils, pk=pupil_id), request.method == "POST"
    given = request.POST if is_confirmed else request.GET
    form = TargetForm(given if "target" in given else None, group)
    context = {"group": group, "member": member, "form": form}
    if form.is_valid():
        target = form.cleaned_data["target"]
        offered = member.nickname if is_confirmed else _nickname_in(target, member)
        naming = NicknameForm(
            {"nickname": given.get("nickname", offered)}, instance=Pupil(group=target)
        )
        if naming.is_valid() and is_confirmed:
            try:
                move(member, target, naming.cleaned_data["nickname"])
            except ValidationError as refusal:
                naming.add_error(None, refusal)
            else:
                text = _("%s is now last in this class’s list, with the same personal code.")
                messages.success(request, text % member)
                return redirect("teach:pupils", target.pk)
        context |= {"target": target, "naming": naming, "works": moved_works(member, target)}
    status = 400 if is_confirmed or form.errors else 200
    return render(request, "classroom/teacher/move.html", context, status=status)


def _nickname_in(target: SchoolClass, pupil: Pupil) -> str:
    """Every imported class has a Pupil 1."""
    taken = {name.casefold() for name in target.pupils.values_list("nickname", flat=True)}
    if pupil.nickname.casefold() not in taken or not pupil.nickname[-1].isdigit():
        return pupil.nickname
    with translation.override(target.language):
        return next(spare_nicknames(len(taken), taken))


@owners_class
def next_year(request: HttpRequest, group: SchoolClass) -> HttpResponse:
    if made := SchoolClass.objects.filter(last_year=group).first():
        messages.info(request, _("This class has already been carried into the next year."))
        return redirect("teach:class", group.pk if made.teacher != group.teacher else made.pk)
    form = CarryingForm(request.POST if request.method == "POST" else None, group)
    if form.is_valid() and group.teacher.classes.count() >= MOST_CLASSES:
        form.add_error(None, _("You can keep up to 100 classes. Delete an old one first."))
    if form.is_valid():
        given = form.cleaned_data
        same_codes = given["codes"] == "same"
        made = carry(
            group,
            given["name"],
            given["pupils"],
            same_codes=same_codes,
            co_teachers=given.get("co_teachers", False),
        )
        if same_codes:
            messages.success(request, _("The new year has begun. Pupils keep their codes."))
            return redirect("teach:class", made.pk)
        messages.success(request, _("The new year has begun. Print the new personal codes."))
        return redirect("teach:pupils", made.pk)
    context = {"group": group, "form": form}
    status = 400 if form.errors else 200
    return render(request, "classroom/teacher/next_year.html", context, status=status)
