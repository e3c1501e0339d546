"""Moving a pupil to another class. Their work goes too, so it outlives the class that they left."""

import json
from collections import defaultdict
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from games.tables.changes import announce_all
from heritage.classroom.models import MOST_PUPILS, Answer, Assignment, Pupil, SchoolClass
from heritage.classroom.ordering import put_in_order
from heritage.classroom.timing import end_extra_time
from heritage.classroom.work import Work, work_of, works_of

NOT_ASKED = ("origin", "loc", "explanation")  # Parts of a step that change no answer's meaning.


@dataclass(frozen=True)
class MovedWork:
    work: Work
    twin: Assignment | None  # The new class's assignment of the same questions, if it has one.

    @property
    def compared(self) -> list[Work]:
        """Before the move, and after it."""
        before = self.work
        if self.twin is None:
            return [before, before]
        after = Work(self.twin, before.pupil, before.answers)
        after.extra_time = before.extra_time
        return [before, after]


def moved_works(pupil: Pupil, target: SchoolClass) -> list[MovedWork]:
    """What the pupil has begun, oldest first, and where each will go."""
    drafted = set(pupil.drafts.values_list("assignment", flat=True))
    works = works_of(list(pupil.group.assignments.reverse()), [pupil], pupil.answers.all())
    free, moved = list(target.assignments.filter(brought_by=None).reverse()), []
    for work in works:
        if work.answers or work.assignment.pk in drafted:
            if twin := _twin_among(free, work.assignment):
                free.remove(twin)
            moved.append(MovedWork(work, twin))
    return moved


def _twin_among(others: list[Assignment], assignment: Assignment) -> Assignment | None:
    """An answer belongs to its step, so only the very same steps line up."""
    asked = _what_it_asks(assignment)
    same = [each for each in others if _what_it_asks(each) == asked]
    return min(same, key=lambda each: each.title != assignment.title, default=None)


def _what_it_asks(assignment: Assignment) -> str:
    """Of a reading, only its title: two copies of its body differ in their blocks' ids."""
    steps = [
        {name: value for name, value in item.data.items() if name not in NOT_ASKED}
        if item.is_marked or item.is_practice
        else [item.kind, item.title]
        for item in assignment.items
    ]
    return json.dumps(steps, sort_keys=True)


@transaction.atomic
def move(pupil: Pupil, target: SchoolClass, nickname: str = "") -> None:
    """Their throws stay in the old class's chart, which shows no names."""
    source = pupil.group
    for group in sorted([source, target], key=lambda each: each.pk):
        group.lock()
    pupil = get_object_or_404(source.pupils, pk=pupil.pk)
    nickname, classmates = nickname or pupil.nickname, list(target.pupils.all())
    if len(classmates) >= MOST_PUPILS:
        raise ValidationError(_("A class can have up to 500 pupils."))
    if nickname.casefold() in (each.nickname.casefold() for each in classmates):
        raise ValidationError(
            _("Someone in this class already has that nickname. Add a letter or a number.")
        )
    for each in moved_works(pupil, target):
        _hand_over(each.work, each.twin or _copy_for(each.work, target))
    source.assignments.filter(brought_by=pupil).delete()
    end_extra_time(pupil)
    announce_all(pupil.topics())
    pupil.group, pupil.nickname, pupil.joined_at = target, nickname, timezone.now()
    pupil.save(update_fields=["group", "nickname", "joined_at"])
    put_in_order([*classmates, pupil])


def line_up(assignment: Assignment) -> None:
    """With the class locked, a new assignment takes in the same work that a pupil brought."""
    brought = assignment.group.assignments.exclude(brought_by=None).select_related("brought_by")
    by_pupil = defaultdict(list)
    for each in brought:
        by_pupil[each.brought_by].append(each)
    for pupil, copies in by_pupil.items():
        if pupil and (twin := _twin_among(copies, assignment)):
            _hand_over(work_of(twin, pupil), assignment)
            twin.delete()


def _copy_for(work: Work, target: SchoolClass) -> Assignment:
    original = work.assignment
    return Assignment.objects.create(
        group=target,
        brought_by=work.pupil,
        title=original.title,
        note=original.note,
        attempts=original.attempts,
        opens_at=original.opens_at,
        due_at=original.due_at,
        closed_at=original.closed_at,
        secret=original.secret,
        contents=[item.data for item in original.items],
    )


def _hand_over(work: Work, to: Assignment) -> None:
    """Each answer keeps the seed of its question, which the other assignment would draw anew."""
    for answer in work.answers:
        answer.seed, answer.assignment = work.seed(answer.item, answer.number), to
        answer.tries_allowed = answer.tries_allowed or work.assignment.attempts
    Answer.objects.bulk_update(work.answers, ["seed", "assignment", "tries_allowed"])
    work.assignment.drafts.filter(pupil=work.pupil).update(assignment=to)
    if until := work.assignment.extra_time.pop(str(work.pupil.pk), None):
        to.extra_time[str(work.pupil.pk)] = until
        Assignment.objects.bulk_update([work.assignment, to], ["extra_time"])
