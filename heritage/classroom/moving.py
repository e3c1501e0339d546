"""Moving a pupil to another class. Their work goes too, so it outlives the class that they left."""

from dataclasses import dataclass

from django.db import transaction
from django.shortcuts import get_object_or_404

from games.tables.changes import announce_all
from heritage.classroom.models import Answer, Assignment, Prediction, Pupil, SchoolClass
from heritage.classroom.ordering import put_in_order
from heritage.classroom.work import Work, works_of


@dataclass(frozen=True)
class MovedWork:
    work: Work
    twin: Assignment | None  # The new class's assignment of the same questions, if it has one.

    @property
    def result(self) -> Work:
        return Work(self.twin, self.work.pupil, self.work.answers) if self.twin else self.work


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
    steps = [item.data for item in assignment.items]
    same = [each for each in others if [item.data for item in each.items] == steps]
    return min(same, key=lambda each: each.title != assignment.title, default=None)


@transaction.atomic
def move(pupil: Pupil, target: SchoolClass, nickname: str = "") -> None:
    source = pupil.group
    for group in sorted([source, target], key=lambda each: each.pk):
        group.lock()
    pupil = get_object_or_404(source.pupils, pk=pupil.pk)
    for each in moved_works(pupil, target):
        _hand_over(each.work, each.twin or _copy_for(each.work, target))
    source.assignments.filter(brought_by=pupil).delete()
    # Their throws stay in the old class's chart, which shows no names.
    Prediction.objects.filter(pupil=pupil).delete()
    classmates = list(target.pupils.all())
    announce_all(pupil.topics())
    pupil.group, pupil.nickname = target, nickname or pupil.nickname
    pupil.save(update_fields=["group", "nickname"])
    put_in_order([*classmates, pupil])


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
