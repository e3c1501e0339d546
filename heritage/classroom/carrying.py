"""Carrying a class into the next school year: a new class, with none of the old one's work."""

import re
from collections.abc import Iterable
from typing import Any

from django import forms
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from games.tables.changes import announce_all
from heritage.classroom.forms import PupilsField
from heritage.classroom.models import CoTeacher, Pupil, SchoolClass, class_code, personal_code

LAST_GRADE = 12
_YEARS = re.compile(r"\b(?:20)?[2-9]\d ?[-–/] ?(?:20)?[2-9]\d\b|\b20\d\d\b")


class CarryingForm(forms.Form):
    name = forms.CharField(label=_("Next year’s name for the class"), max_length=60)
    codes = forms.ChoiceField(
        label=_("Personal codes"),
        widget=forms.RadioSelect,
        initial="same",
        choices=[
            ("same", _("Keep them. Each pupil’s code and phone will open the new class.")),
            ("new", _("Make new ones, to print. The old codes will still open last year’s work.")),
        ],
    )
    co_teachers = forms.BooleanField(label=_("Keep the co-teachers"), initial=True, required=False)
    pupils = PupilsField(None, label=_("Who goes on"), required=False)

    def __init__(self, data: Any, group: SchoolClass) -> None:
        pupils = group.pupils.all()
        super().__init__(data, initial={"name": next_name(group.name), "pupils": pupils})
        self.fields["pupils"].queryset = pupils  # type: ignore[attr-defined]
        if not group.co_teachers.exists():
            del self.fields["co_teachers"]


def next_name(name: str) -> str:
    """6/1 becomes 7/1, and a school year such as 2025–2026 moves on too."""
    name = _YEARS.sub(lambda years: re.sub(r"\d+", _plus_one, years[0]), name)
    without_years = _YEARS.sub(lambda years: " " * len(years[0]), name)
    grade = re.search(r"(?<!\d)\d\d?(?!\d)", without_years)
    if grade is None or int(grade[0]) >= LAST_GRADE:
        return name
    return f"{name[: grade.start()]}{_plus_one(grade)}{name[grade.end() :]}"


def _plus_one(number: re.Match[str]) -> str:
    return str(int(number[0]) + 1)


@transaction.atomic
def carry(
    old: SchoolClass, name: str, going: Iterable[Pupil], *, same_codes: bool, co_teachers: bool
) -> SchoolClass:
    """A class is carried once. Asking again gives the class that was made then."""
    old.lock()
    if made := SchoolClass.objects.filter(last_year=old).first():
        return made
    new = SchoolClass.objects.create(
        last_year=old,
        teacher=old.teacher,
        name=name,
        code=class_code(),
        language=old.language,
        time_zone=old.time_zone,
        joining_open=old.joining_open,
        hide_loc=old.hide_loc,
    )
    pupils = list(old.pupils.filter(pk__in=[each.pk for each in going]))
    successors = [
        Pupil(group=new, nickname=one.nickname, real_name=one.real_name) for one in pupils
    ]
    if same_codes:
        for pupil, successor in zip(pupils, successors, strict=True):
            successor.code, pupil.code = pupil.code, personal_code()
        Pupil.objects.bulk_update(pupils, ["code"])
    Pupil.objects.bulk_create(successors)
    if co_teachers:
        CoTeacher.objects.bulk_create(
            CoTeacher(group=new, teacher_id=each.teacher_id) for each in old.co_teachers.all()
        )
    SchoolClass.objects.filter(pk=old.pk).update(joining_open=False)
    announce_all(old.topics())
    return new
