"""Giving the same work to several classes. Each gets an assignment of its own."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from heritage.classroom.models import MOST_ASSIGNMENTS, Assignment, SchoolClass, Teacher
from heritage.classroom.moving import line_up
from heritage.classroom.offers import Offer
from heritage.classroom.timing import announce_when_it_opens
from heritage.lessons.items import Item


class OtherClassesForm(forms.Form):
    def __init__(self, data: Any, teacher: Teacher, group: SchoolClass, lesson: Offer) -> None:
        super().__init__(data)
        others = teacher.current_classes().this_year().exclude(pk=group.pk).order_by("name")
        reasons = {other: _why_not(other, group, lesson) for other in others}
        self.left_out = [(other, reason) for other, reason in reasons.items() if reason]
        gone = _("One of those classes can no longer be given this. Check the ticks.")
        self.fields["also"] = forms.ModelMultipleChoiceField(
            others.exclude(pk__in=[other.pk for other, _reason in self.left_out]),
            required=False,
            widget=forms.CheckboxSelectMultiple,
            error_messages={"invalid_choice": gone, "invalid_pk_value": gone},
        )
        self.has_classes = bool(reasons)


def _why_not(other: SchoolClass, group: SchoolClass, lesson: Offer) -> str:
    if other.hide_loc and lesson.about_loc:
        return _("hides Lốc")
    if other.language != group.language and not lesson.is_own:
        return _("is taught in another language, so assign it there separately")
    return ""


@transaction.atomic
def give(groups: list[SchoolClass], items: list[Item], terms: dict[str, Any]) -> list[Assignment]:
    """To all of them, or to none."""
    if not items:
        raise ValidationError(_("Tick at least one step, or add a question."))
    for group in sorted(groups, key=lambda each: each.pk):
        group.lock()
        if group.hide_loc and any(item.is_loc for item in items):
            text = _("%s hides Lốc. Untick that class, or the steps about Lốc.")
            raise ValidationError(text % group.name)
        if group.assignments.filter(brought_by=None).count() >= MOST_ASSIGNMENTS:
            text = _("A class can have up to 100 assignments.")
            raise ValidationError(f"{group.name}: {text}")
    contents = [item.data for item in items]
    made = [Assignment.objects.create(group=each, contents=contents, **terms) for each in groups]
    for assignment in made:
        line_up(assignment)
        announce_when_it_opens(assignment)
    return made
