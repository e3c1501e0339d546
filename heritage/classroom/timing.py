"""When work opens for a class, and how long one pupil has for it."""

from datetime import datetime
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.tables.alarms import set_alarm
from games.tables.changes import announce_all
from heritage.classroom.forms import PupilField, TimeField
from heritage.classroom.models import Assignment, Pupil


def announce_when_it_opens(assignment: Assignment) -> None:
    """The time alone decides what a pupil sees. This only tells the pages that are open then."""
    if assignment.opens_at and not assignment.has_opened:
        set_alarm(announce_opening, str(assignment.pk), assignment.opens_at)


def announce_opening(key: str) -> None:
    for assignment in Assignment.objects.filter(pk=int(key)):
        announce_all(assignment.topics())


@transaction.atomic
def set_extra_time(assignment: Assignment, pupil: Pupil, until: datetime | None) -> None:
    """None takes it back."""
    assignment.group.lock()
    current = get_object_or_404(Assignment, pk=assignment.pk)
    current.extra_time.pop(str(pupil.pk), None)
    if until:
        current.extra_time[str(pupil.pk)] = until.isoformat()
    current.save(update_fields=["extra_time"])


def end_extra_time(pupil: Pupil, heir: Pupil | None = None) -> None:
    """For a pupil who is leaving the list. In a merge, the one who stays gets the longer time."""
    for assignment in pupil.group.assignments.defer("contents"):
        if until := assignment.extra_time_of(pupil):
            set_extra_time(assignment, pupil, None)
            if heir:
                longer = max(until, assignment.extra_time_of(heir) or until)
                set_extra_time(assignment, heir, longer)


class ExtraTimeForm(forms.Form):
    pupil = PupilField(None, label=_("Pupil"), empty_label=_("Choose a pupil"))
    until = TimeField(label=_("Can hand it in until"))

    def __init__(self, data: Any, assignment: Assignment, **options: Any) -> None:
        super().__init__(data, **options)
        self.assignment = assignment
        pupils = assignment.group.pupils.all()
        if assignment.brought_by_id:
            pupils = pupils.filter(pk=assignment.brought_by_id)
        self.fields["pupil"].queryset = pupils  # type: ignore[attr-defined]

    def clean_until(self) -> datetime:
        until: datetime = self.cleaned_data["until"]
        due_at = None if self.assignment.closed_at else self.assignment.due_at
        if until <= timezone.now():
            raise ValidationError(_("That time has passed. Choose a later one."))
        if due_at and until <= due_at:
            raise ValidationError(_("The whole class has until then. Choose a later time."))
        return until
