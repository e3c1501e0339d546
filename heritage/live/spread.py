"""How the answers to one question fell, with no names, and what the rules say of each."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from django.core.exceptions import ValidationError

from games.learn.exercise import Option
from games.learn.questions import Arrangement, Question
from games.web.numbers import read_number
from games.web.phrases import Note
from heritage.classroom.handing_in import NUMBER_WIDGETS
from heritage.live import lookups
from heritage.live.answering import PASS, attempt_at, in_words, judged
from heritage.live.models import LiveAnswer, Step

RIGHT, WRONG = "right", "wrong"  # Hands, where there is no short list to choose from.
ONE_OF_A_LIST = ("choice", "bai-choi-card")


def percent_right(right: int, total: int) -> int:
    """Rounded down, so that one wrong answer among 200 is never called 100."""
    return 100 * right // total if total else 0


@dataclass
class Share:
    """One answer, and all who gave it."""

    spread: "Spread"
    values: Sequence[str]
    words: str
    is_right: bool | None  # None unless the step `is_judged`.
    option: Option | None = None
    handles: list[str] = field(default_factory=list)
    hands: int = 0

    @property
    def count(self) -> int:
        return len(self.handles) + self.hands

    @cached_property
    def notes(self) -> list[Note]:
        """The stored mark stands, so nothing is said if the rules have since been changed."""
        step = self.spread.step
        judgement = judged(step, self.values).judgement if step.is_judged else None
        return judgement.notes if judgement and judgement.right == self.is_right else []

    @cached_property
    def rows(self) -> list[tuple[str, str, bool]]:
        """Of an ordering or of pairs: each prompt, what was put there, and whether it fits."""
        exercise = self.spread.exercise
        if not (self.spread.has_rows and isinstance(exercise, Arrangement)):
            return []
        return [
            (prompt, option.label, option.label == wanted)
            for (prompt, options), wanted in zip(exercise.rows(), exercise.wanted, strict=True)
            for option in options
            if option.value in self.values
        ]

    @property
    def own_notes(self) -> list[Note]:
        """Without the working that the right answer, shown beside it, has already."""
        notes = self.notes
        if self.is_right or not self.spread.solution:
            return notes
        return [note for note in notes if note not in self.spread.solution.notes]


class Spread:
    """Its words are in the active language, which should be the lesson's."""

    def __init__(self, step: Step) -> None:
        self.step, self.exercise = step, attempt_at(step).exercise
        self.has_options = self.exercise.widget in ONE_OF_A_LIST
        self.has_rows = step.is_judged and isinstance(self.exercise, Arrangement)
        shares: dict[object, Share] = {}
        for option in self.exercise.options() if self.has_options else ():
            is_right = judged(step, [option.value]).solved if step.is_judged else None
            hands = step.hands.get(option.value, 0)
            share = Share(self, [option.value], str(option.label), is_right, option, hands=hands)
            shares[option.value] = share
        met: dict[object, Share] = {}  # Reading a number is slow, and a room types only a few.
        for given in lookups.answers_to_step(step.pk):
            if (typed := (*given.values, given.mark)) not in met:
                is_right = given.is_right if step.is_judged else None
                new = Share(self, given.values, given.words, is_right)
                met[typed] = shares.setdefault(self._likeness(given), new)
            met[typed].handles.append(given.player.handle)
        # Options stay in their order. Other answers come commonest first.
        self.shares = list(shares.values())
        if not self.has_options:
            self.shares.sort(key=lambda share: -share.count)

    @property
    def total(self) -> int:
        return sum(share.count for share in self.shares) + self.hands(RIGHT) + self.hands(WRONG)

    @property
    def right(self) -> int:
        return sum(share.count for share in self.shares if share.is_right) + self.hands(RIGHT)

    @cached_property
    def solution(self) -> Share | None:
        """The commonest right answer, for there may be several; or else the key."""
        if not self.step.is_judged:
            return None
        right = [share for share in self.shares if share.is_right]
        # A right number may be only near enough, so the key is shown in its place.
        if right and self.exercise.widget not in NUMBER_WIDGETS:
            return max(right, key=lambda share: share.count)
        values = self.exercise.solution()
        if values is None:
            return None
        return Share(self, values, in_words(attempt_at(self.step, values)), is_right=True)

    @property
    def _wrong(self) -> list[Share]:
        return [share for share in self.shares if share.is_right is False and share.count]

    @cached_property
    def commonest_wrong(self) -> Share | None:
        return max(self._wrong, key=lambda share: share.count, default=None)

    @property
    def commonest_wrong_is_tied(self) -> bool:
        counts = [share.count for share in self._wrong]
        return counts.count(max(counts, default=0)) > 1

    @property
    def model_answer(self) -> str:
        """For a written answer, which the teacher judges."""
        is_open = isinstance(self.exercise, Question) and not self.step.is_withheld
        return self.step.item.data.get("explanation") or "" if is_open else ""

    def hands(self, which: str) -> int:
        return 0 if self.has_options else int(self.step.hands.get(which, 0))

    def _likeness(self, given: LiveAnswer) -> object:
        """Equal for 0.5 and 1/2, and for the same cards picked in another order."""
        if self.has_options:
            return given.values[0]
        if self.exercise.widget in NUMBER_WIDGETS:
            with suppress(ValidationError):
                return read_number("".join(given.values)).value, given.mark
        if self.exercise.widget == "dice":
            return "".join(sorted(given.words)), given.mark
        return frozenset([PASS] if PASS in given.values else given.values)
