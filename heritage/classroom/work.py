"""Where one pupil stands in one assignment, and its mark.

Whether a step is finished depends on its answers alone, so no change of terms moves a mark.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from enum import StrEnum

from django.utils import timezone
from django.utils.functional import cached_property

from heritage.classroom import lookups
from heritage.classroom.models import Answer, Assignment, Pupil
from heritage.lessons.items import Item

MOST_PRACTICE_TRIES = 50
STUCK_AFTER = 2
MOST_REDRAWS = 200


class State(StrEnum):
    STUCK = "stuck"
    NOT_STARTED = "not-started"
    WORKING = "working"
    UNFINISHED = "unfinished"  # When the teacher closed the work.
    DONE = "done"


@dataclass
class Work:
    assignment: Assignment
    pupil: Pupil
    answers: list[Answer]

    @cached_property
    def tries(self) -> list[list[Answer]]:
        """The pupil's answers to each item, in order."""
        tries: list[list[Answer]] = [[] for _ in self.assignment.items]
        for answer in self.answers:
            tries[answer.item].append(answer)
        return tries

    def after(self, answer: Answer) -> "Work":
        return Work(self.assignment, self.pupil, [*self.answers, answer])

    def rows(self) -> list[tuple[Item, list[Answer]]]:
        return list(zip(self.assignment.items, self.tries, strict=True))

    def tries_left(self, index: int) -> int:
        item, tries = self.assignment.items[index], self.tries[index]
        if tries and (item.is_written or tries[-1].mark != Answer.Mark.WRONG):
            return 0
        if item.is_practice:
            return max(MOST_PRACTICE_TRIES - len(tries), 0)
        allowed = self.assignment.attempts
        if tries and len(tries) >= (tries[-1].tries_allowed or allowed):
            return 0
        left = max(allowed - len(tries), 1)  # A pupil who was promised another try keeps one.
        return max(min(left, item.most_tries - len(tries)), 0) if item.most_tries else left

    def seed(self, index: int, number: int) -> str:
        """It holds the assignment's secret, so that a pupil cannot work out the shuffle."""
        tries, usual = self.tries[index], self._usual_seed(index, number)
        if not tries:
            return usual
        if not self.assignment.items[index].is_redrawn:
            return tries[0].seed or usual
        if number <= len(tries):
            return tries[number - 1].seed or usual
        return self.fresh_seed(index) or usual

    def fresh_seed(self, index: int) -> str | None:
        """For a question unlike the earlier tries', whose answers were shown, if one is left."""
        item, tries = self.assignment.items[index], self.tries[index]
        shown = [item.question_drawn_by(self.seed(index, each.number)) for each in tries]
        usual = self._usual_seed(index, len(tries) + 1)
        seeds = [usual, *(f"{usual} {redraw}" for redraw in range(MOST_REDRAWS))]
        return next((seed for seed in seeds if item.question_drawn_by(seed) not in shown), None)

    def _usual_seed(self, index: int, number: int) -> str:
        number *= self.assignment.items[index].is_redrawn
        return f"{self.assignment.secret} {self.pupil.pk} {index} {number}"

    @cached_property
    def extra_time(self) -> datetime | None:
        """Until then the work is neither late nor closed for this pupil."""
        return self.assignment.extra_time_of(self.pupil)

    @property
    def due_at(self) -> datetime | None:
        """This pupil's own date. Extra time never brings it forward."""
        usual, extra = self.assignment.due_at, self.extra_time
        if extra is None:
            return usual
        return extra if usual is None or self.assignment.closed_at else max(usual, extra)

    @property
    def is_closed(self) -> bool:
        has_time = self.extra_time is not None and timezone.now() < self.extra_time
        return self.assignment.closed_at is not None and not has_time

    @property
    def is_over(self) -> bool:
        """The pupil can hand in nothing more."""
        return self.is_closed or not self.open_items

    @cached_property
    def open_items(self) -> list[int]:
        return [index for index in range(len(self.tries)) if self.tries_left(index)]

    @property
    def finished_count(self) -> int:
        return len(self.tries) - len(self.open_items)

    @cached_property
    def stuck_at(self) -> int | None:
        """Counting from 1. Running out of tries counts too, until the pupil answers again."""
        latest = [answer.item for answer in self.answers[-1:]]
        for index in [*latest, *self.open_items]:
            marks = [answer.mark for answer in self.tries[index]]
            if len(marks) >= STUCK_AFTER and marks[-1] == Answer.Mark.WRONG:
                return index + 1
        return None

    @cached_property
    def state(self) -> State:
        if not self.open_items:
            return State.DONE
        if not self.answers:
            return State.NOT_STARTED
        if self.is_closed:
            return State.UNFINISHED
        return State.STUCK if self.stuck_at else State.WORKING

    @property
    def is_late(self) -> bool:
        if (due_at := self.assignment.due_at) is None:
            return False
        due_at = max(due_at, self.extra_time or due_at)
        if self.is_over:
            return any(answer.given_at > due_at for answer in self.answers)
        return timezone.now() > due_at

    @property
    def has_questions_left(self) -> bool:
        return any(self.assignment.items[index].is_marked for index in self.open_items)

    @property
    def awaits_marking(self) -> bool:
        return any(answer.mark is None for answer in self.answers)

    @cached_property
    def mark(self) -> Decimal | None:
        """Out of 10, once the work is over and marked. A pupil who never began has none."""
        if self.is_over and self.answers and not self.awaits_marking:
            return self._earned
        return None

    @property
    def mark_so_far(self) -> Decimal | None:
        """Until there is a `mark`: what the answers that are marked have earned of the 10."""
        marked = (answer for answer in self.answers if answer.mark is not None)
        if self.mark is None and any(self.assignment.items[each.item].is_marked for each in marked):
            return self._earned
        return None

    @cached_property
    def _earned(self) -> Decimal | None:
        """Each question weighs the same, answered or not."""
        questions = [tries for item, tries in self.rows() if item.is_marked]
        if not questions:
            return None
        earned = sum(tries[-1].mark or 0 for tries in questions if tries)
        return to_tenths(Decimal(10 * earned) / (Answer.Mark.RIGHT * len(questions)))


def to_tenths(mark: Decimal) -> Decimal:
    return mark.quantize(Decimal("0.1"), ROUND_HALF_UP)


def average_of(marks: Iterable[Decimal | None]) -> Decimal | None:
    """A missing mark is left out. It is not a zero."""
    given = [mark for mark in marks if mark is not None]
    return to_tenths(sum(given, Decimal()) / len(given)) if given else None


def work_of(assignment: Assignment, pupil: Pupil) -> Work:
    return Work(assignment, pupil, lookups.answers_in_work(assignment.pk, pupil.pk))


def works_of(
    assignments: list[Assignment], pupils: Iterable[Pupil], answers: Iterable[Answer]
) -> list[Work]:
    """Pupil by pupil, and for each, assignment by assignment."""
    given = defaultdict(list)
    for answer in answers:
        given[answer.assignment_id, answer.pupil_id].append(answer)
    return [Work(each, pupil, given[each.pk, pupil.pk]) for pupil in pupils for each in assignments]
