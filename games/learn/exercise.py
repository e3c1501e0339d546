"""What every kind of exercise has: a position, a question, hints and a judge."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from django.core.exceptions import ValidationError
from django.utils.functional import Promise
from django.utils.translation import gettext as _

from games.web.numbers import AmbiguousNumber, read_number
from games.web.phrases import Note, sentences

Answer = Sequence[str]  # The values of a form's `answer` fields.
YES, NO, NOTHING = "yes", "no", "nothing"


@dataclass(frozen=True)
class Position:
    """What an exercise shows, as a curator types it. Each kind's `usage` explains the fields."""

    kind: str
    shown: str = ""
    against: str = ""
    goal: str = ""
    switch: str = ""


@dataclass(frozen=True)
class Exhibit:
    """One labelled part of a position. All but text is drawn by the `exhibit_template`."""

    label: str
    throw: Any = None
    cards: Sequence[Any] = ()
    text: str = ""
    counted: Sequence[Any] = ()  # Cards, shown as how many there are of each rank.


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    tally: Any = None  # A piece that the answer's template draws beside the label.
    remark: str = ""


@dataclass(frozen=True)
class Judgement:
    right: bool
    notes: list[Note]


class Exercise(ABC):
    """Building one from a bad position raises `InvalidInput` or `ValidationError`."""

    title: ClassVar[str | Promise]
    usage: ClassVar[str | Promise]
    widget: ClassVar[str]  # A template in games/learn/answers/, which any app can add to.
    exhibit_template: ClassVar[str] = ""

    def __init__(self, position: Position) -> None:
        self.position = position

    @abstractmethod
    def question(self) -> str: ...

    @abstractmethod
    def hints(self) -> tuple[str, str]:
        """Two hints: the first gives the idea, and the second nearly gives the answer."""

    @abstractmethod
    def judge(self, answer: Answer) -> Judgement:
        """Raises `InvalidInput` or `ValidationError` if the answer is missing or unreadable."""

    def exhibits(self) -> list[Exhibit]:
        return []

    def options(self) -> list[Option]:
        return []

    def candidates(self) -> Iterable[Answer]:
        """Enough answers to include a right one, if there is any."""
        return ([option.value] for option in self.options())

    def solution(self) -> Answer | None:
        return next((answer for answer in self.candidates() if self.judge(answer).right), None)

    def describe(self, answer: Answer) -> str:
        """The answer in words, for the teacher's report."""
        labels = {option.value: str(option.label) for option in self.options()}
        return ", ".join(labels.get(value, value) for value in answer)

    def chosen(self, answer: Answer) -> list[Option]:
        chosen = [option for option in self.options() if option.value in answer]
        if not chosen or (self.widget == "choice" and len(chosen) > 1):
            raise ValidationError(_("Choose an answer first."))
        return chosen


class TurningExercise(Exercise):
    """Its answer is some dice, and each tap turns one."""

    widget = "dice"

    @abstractmethod
    def dice_in(self, answer: Answer) -> Sequence[int]:
        """The position's own, if the answer holds none."""

    @abstractmethod
    def turned(self, answer: Answer, place: str) -> list[str]: ...


class NumberExercise(Exercise):
    widget = "number"
    unit: ClassVar[str | Promise] = ""  # Shown after the field. Points, unless it is given.

    @abstractmethod
    def total(self) -> int: ...

    @abstractmethod
    def working(self) -> list[Note]: ...

    def hints(self) -> tuple[str, str]:
        return self.idea(), sentences(*(note.text for note in self.working()))

    @abstractmethod
    def idea(self) -> str: ...

    def candidates(self) -> Iterable[Answer]:
        return [[str(self.total())]]

    def judge(self, answer: Answer) -> Judgement:
        refusal = ValidationError(_("Type a whole number, such as 12."))
        try:
            typed = read_number("".join(answer)).value
        except AmbiguousNumber:
            raise
        except ValidationError:
            raise refusal from None
        if typed.denominator != 1:
            raise refusal
        given, total = abs(int(typed)), self.total()  # A payment may have its minus sign.
        if given == total:
            return Judgement(True, self.working())
        text = _("%d is too many.") if given > total else _("%d is too few.")
        return Judgement(False, [Note(text % given), *self.working()])


def yes_or_no() -> list[Option]:
    return [Option(YES, _("Yes")), Option(NO, _("No"))]


def refuse_position(exercise: Exercise) -> ValidationError:
    return ValidationError(
        _("This position does not fit the kind of exercise.") + f" {exercise.usage}"
    )


def whole_numbers(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,6}", text)]
