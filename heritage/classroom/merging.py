"""Making one pupil of two, when a child has joined twice."""

from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import F
from django.dispatch import Signal
from django.shortcuts import get_object_or_404

from heritage.classroom.models import Answer, Draft, Pupil
from heritage.classroom.timing import end_extra_time
from heritage.classroom.work import Work, works_of

pupils_merging = Signal()  # With `kept` and `other`, under the class's lock, before `other` goes.


@dataclass(frozen=True)
class MergedWork:
    """One assignment: what each of the two did, and what the pupil who stays will have."""

    own: Work
    other: Work

    @property
    def result(self) -> Work:
        steps = range(len(self.own.tries))
        answers = [answer for index in steps for answer in self._that_counts(index).tries[index]]
        return Work(self.own.assignment, self.own.pupil, sorted(answers, key=lambda each: each.pk))

    @property
    def compared(self) -> list[Work]:
        return [self.own, self.other, self.result]

    def _that_counts(self, index: int) -> Work:
        """Whoever finished the step first: they saw its answer, so a later try proves nothing."""

        def order(work: Work) -> tuple[int, int, datetime | None]:
            tries = work.tries[index]
            if work.tries_left(index):
                return 1, -len(tries), None
            last = tries[-1]
            if work.assignment.items[index].is_written:  # It shows no answer, so the best counts.
                return 0, 1 if last.mark is None else -last.mark, last.given_at
            return 0, 0, last.given_at

        return self.other if order(self.other) < order(self.own) else self.own


def merged_works(kept: Pupil, other: Pupil) -> list[MergedWork]:
    """The assignments that either has begun."""
    assignments = list(kept.group.assignments.all())
    own, others = (works_of(assignments, [each], each.answers.all()) for each in (kept, other))
    return [
        MergedWork(one, two)
        for one, two in zip(own, others, strict=True)
        if one.answers or two.answers
    ]


@transaction.atomic
def merge(kept: Pupil, other: Pupil) -> None:
    """`kept` takes the other's work, and keeps their own code and place in the list."""
    kept.group.lock()
    kept, other = (get_object_or_404(Pupil, pk=each.pk) for each in (kept, other))
    for work in merged_works(kept, other):
        _move_answers(work)
    other.drafts.update(pupil=kept)
    other.brought_assignments.update(brought_by=kept)
    end_extra_time(other, heir=kept)
    _move_throws(kept, other)
    pupils_merging.send(Pupil, kept=kept, other=other)
    kept.real_name = kept.real_name or other.real_name
    kept.save(update_fields=["real_name"])
    other.delete()


def _move_answers(work: MergedWork) -> None:
    counted, kept = work.result.answers, work.own.pupil
    for answer in [*work.own.answers, *work.other.answers]:
        if answer not in counted:
            if work.own.assignment.items[answer.item].is_written:
                Draft.objects.create(
                    assignment=work.own.assignment, pupil=kept, item=answer.item, words=answer.words
                )
            Answer.objects.filter(pk=answer.pk).delete()
    moved = [answer for answer in work.other.answers if answer in counted]
    for answer in moved:
        answer.seed, answer.pupil = work.other.seed(answer.item, answer.number), kept
    Answer.objects.bulk_update(moved, ["seed", "pupil"])


def _move_throws(kept: Pupil, other: Pupil) -> None:
    """Every throw stays, so that the class's chart does not change."""
    for pool in kept.group.pools.all():
        if not pool.predictions.filter(pupil=kept).exists():
            pool.predictions.filter(pupil=other).update(pupil=kept)
        made = pool.throws.filter(pupil=kept).count()
        pool.throws.filter(pupil=other).update(pupil=kept, number=F("number") + made)
