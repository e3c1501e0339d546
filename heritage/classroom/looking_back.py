"""A pupil's marked work, question by question, and fresh questions like those that they missed."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property

from games.learn.attempt import Attempt
from games.web.phrases import Note
from heritage.classroom.handing_in import attempt_as_saved
from heritage.classroom.models import Answer
from heritage.classroom.withholding import OpenQuestions, identity
from heritage.classroom.work import Work
from heritage.lessons.items import Item

MOST_DRAWS = 60  # In search of a question that is new. Some topics have only nine.


@dataclass(frozen=True)
class Key:
    answer: str
    notes: list[Note]


def key_of(attempt: Attempt) -> Key | None:
    """None for a written answer, which has no one right answer."""
    exercise = attempt.exercise
    if (solution := exercise.solution()) is None:
        return None
    return Key(exercise.describe(solution), exercise.judge(solution).notes)


@dataclass(frozen=True)
class PastTry:
    answer: Answer
    attempt: Attempt
    is_withheld: bool
    shows_question: bool
    key: Key | None

    @property
    def is_right(self) -> bool:
        return self.answer.mark == Answer.Mark.RIGHT

    @property
    def notes(self) -> list[Note]:
        """What is said of this answer, and is not said again beside the right one."""
        judgement, repeated = self.attempt.judgement, self.key.notes if self.key else []
        notes = judgement.notes if judgement and self.answer.values else []
        return [note for note in notes if note not in repeated]


class PastStep:
    def __init__(self, work: Work, index: int, open_questions: OpenQuestions) -> None:
        self.work, self.index, self.number = work, index, index + 1
        self.item: Item = work.assignment.items[index]
        self.answers, self._open = work.tries[index], open_questions
        # Closing finishes nothing, since the teacher may open the work again.
        self.is_finished = not work.tries_left(index)
        self.can_be_tried = not (self.is_finished or work.is_closed)

    @property
    def outcome(self) -> str:
        if self.can_be_tried:
            return "open"
        if not self.answers:
            return "unanswered"
        if self.is_withheld:
            return "withheld"
        mark = self.answers[-1].mark
        return "unmarked" if mark is None else Answer.Mark(mark).name.lower()

    @cached_property
    def is_withheld(self) -> bool:
        """The same question awaits the pupil somewhere else."""
        return self.is_finished and self.item.is_authored and self._open.include(self.item, "")

    @property
    def tries(self) -> list[PastTry]:
        return [self._try(answer) for answer in self.answers]

    @property
    def question(self) -> Attempt | None:
        """For a step with no try. A drawn question is not shown, since it may yet be asked."""
        return self.item.attempt("") if self.item.is_authored else None

    def _try(self, answer: Answer) -> PastTry:
        attempt, is_drawn = attempt_as_saved(self.work, answer), self.item.is_redrawn
        assert attempt is not None
        is_withheld = self.is_withheld or (
            is_drawn and self._open.include(self.item, self.work.seed(self.index, answer.number))
        )
        if is_withheld:
            attempt.answer = []  # Or its cards would be shown picked.
        is_spent = is_drawn or (self.is_finished and answer is self.answers[-1])
        needs_key = is_spent and answer.mark == Answer.Mark.WRONG and not is_withheld
        key = key_of(attempt) if needs_key else None
        return PastTry(answer, attempt, is_withheld, is_drawn or answer.number == 1, key)

    @property
    def can_be_practised(self) -> bool:
        """It was missed at least once, and practice can give nothing away."""
        if self.can_be_tried or self.item.is_written or not self.item.is_marked:
            return False
        if self.answers and self.answers[0].mark == Answer.Mark.RIGHT:
            return False
        return self.item.is_redrawn or (self.is_finished and not self.is_withheld)

    def practice(self, draw: int) -> Attempt | None:
        """None if that very question awaits the pupil's answer, here or anywhere."""
        return None if self._is_awaited(draw) else self.item.attempt(self._seed(draw))

    def draw_after(self, last: int) -> int | None:
        """Unlike the last and those that were marked, while the topic has any such question."""
        if not self.item.is_redrawn:
            return last + 1
        marked = (self.work.seed(self.index, each.number) for each in self.answers)
        seen = {identity(self.item, seed) for seed in (self._seed(last), *marked)}
        repeat = None
        for draw in range(last + 1, last + 1 + MOST_DRAWS):
            if not self._is_awaited(draw):
                if identity(self.item, self._seed(draw)) not in seen:
                    return draw
                repeat = repeat or draw
        return repeat

    def _seed(self, draw: int) -> str:
        return f"practice {self.work.assignment.secret} {self.index} {draw}"

    def _is_awaited(self, draw: int) -> bool:
        seed = self._seed(draw)
        return identity(self.item, seed) == self._if_reopened or self._open.include(self.item, seed)

    @cached_property
    def _if_reopened(self) -> Hashable:
        if self.is_finished:
            return None
        return identity(self.item, self.work.seed(self.index, len(self.answers) + 1))


def past_steps(work: Work) -> list[PastStep]:
    open_questions = OpenQuestions(work.pupil)
    return [PastStep(work, index, open_questions) for index in range(len(work.tries))]
