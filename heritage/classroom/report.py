"""How a whole class is doing, from two queries whatever its size."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from heritage.classroom import lookups
from heritage.classroom.models import Answer, Assignment, Pupil
from heritage.classroom.work import State, Work, average_of, works_of

HARDEST_SHOWN, WRONG_ANSWERS_SHOWN = 5, 3
_BY_NEED = {state: place for place, state in enumerate(State)}


@dataclass(frozen=True)
class HardQuestion:
    number: int
    title: str
    missed: int  # At the first try.
    answered: int
    wrong_answers: list[tuple[str, int]]


class Standing(NamedTuple):
    """What the live view says of a pupil. Many stand alike, so each is rendered only once."""

    state: State
    stuck_at: int | None
    is_late: bool
    finished_count: int
    steps: int
    mark: Decimal | None
    mark_so_far: Decimal | None
    awaits_marking: bool
    extra_time: datetime | None = None

    @classmethod
    def of(cls, work: Work) -> "Standing":
        progress = work.state, work.stuck_at, work.is_late, work.finished_count, len(work.tries)
        return cls(*progress, work.mark, work.mark_so_far, work.awaits_marking, work.extra_time)


class Report:
    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        pupils = filter(assignment.is_for, lookups.names_in_class(assignment.group_id))
        self.works = works_of([assignment], pupils, lookups.answers_to_assignment(assignment.pk))

    @property
    def counts(self) -> dict[str, int]:
        states = Counter(work.state for work in self.works)
        return {state.name.lower(): states[state] for state in State}

    @property
    def by_need(self) -> list[Work]:
        """Those who need the teacher come first."""
        return sorted(self.works, key=lambda work: _BY_NEED[work.state])

    @property
    def standings(self) -> list[tuple[Pupil, Standing]]:
        return [(work.pupil, Standing.of(work)) for work in self.by_need]

    @property
    def average(self) -> Decimal | None:
        """Work that has only a mark so far is left out."""
        return average_of(work.mark for work in self.works)

    @property
    def unmarked(self) -> int:
        return sum(answer.mark is None for work in self.works for answer in work.answers)

    @property
    def has_written(self) -> bool:
        return any(item.is_written for item in self.assignment.items)

    @property
    def hardest(self) -> list[HardQuestion]:
        questions = []
        for index, item in enumerate(self.assignment.items):
            tries = [work.tries[index] for work in self.works if work.tries[index]]
            missed = sum(each[0].mark == Answer.Mark.WRONG for each in tries)
            wrong = Counter(
                answer.words
                for each in tries
                for answer in each
                if answer.mark == Answer.Mark.WRONG and answer.values  # Silence is no answer.
            )
            if missed and not item.is_written:
                common = wrong.most_common(WRONG_ANSWERS_SHOWN)
                questions.append(HardQuestion(index + 1, item.title, missed, len(tries), common))
        return sorted(questions, key=lambda each: (-each.missed, each.answered))[:HARDEST_SHOWN]
