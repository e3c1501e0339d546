"""Questions that a curator or a teacher wrote. Options are shuffled, so HTML gives no clue."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from random import Random
from string import ascii_uppercase
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.learn.exercise import Answer, Exercise, Judgement, Option, Position
from games.web.numbers import (
    MOST_DECIMALS,
    AmbiguousNumber,
    TypedNumber,
    as_decimal,
    read_number,
    write_number,
)
from games.web.phrases import Note

LONGEST_WRITTEN_ANSWER = 2000
LONG_OPTION = 18

ENOUGH_DIGITS = 3  # 0.167 is right for 1/6; for 0.17 the pupil is asked for more.


class Question(Exercise):
    """A wrong answer gets only a remark, because `explanation` would give the right one away."""

    def __init__(self, data: dict[str, Any], random: Random) -> None:
        super().__init__(Position(data["kind"]))
        self.data, self.random = data, random

    def question(self) -> str:
        return str(self.data["question"])

    def hints(self) -> tuple[str, str]:
        return "", ""

    @property
    def explanation(self) -> str:
        return str(self.data.get("explanation") or "")

    def verdict(self, right: bool, remark: str) -> Judgement:
        texts = [remark, self.explanation if right else ""]
        return Judgement(right, [Note(text) for text in texts if text])


class Choice(Question):
    """With `in_order`, the options keep their order and have letters, so one can name another."""

    widget = "choice"

    def __init__(self, data: dict[str, Any], random: Random) -> None:
        super().__init__(data, random)
        self.offered = random.sample(data["options"], len(data["options"]))
        if data.get("in_order"):
            self.offered = [
                each | {"text": f"{letter}. {each['text']}"}
                for letter, each in zip(ascii_uppercase, data["options"], strict=False)
            ]
        self.has_long_options = any(len(each["text"]) > LONG_OPTION for each in self.offered)

    def options(self) -> list[Option]:
        return [Option(str(place), each["text"]) for place, each in enumerate(self.offered)]

    def judge(self, answer: Answer) -> Judgement:
        chosen = self.offered[int(self.chosen(answer)[0].value)]
        return self.verdict(bool(chosen["correct"]), chosen["why"])


class Arrangement(Question):
    """Each prompt takes one of the same shuffled options."""

    widget = "arrange"

    def __init__(self, data: dict[str, Any], random: Random) -> None:
        super().__init__(data, random)
        pairs = data.get("pairs") or [
            {"left": str(place), "right": text} for place, text in enumerate(data["things"], 1)
        ]
        self.prompts = [pair["left"] for pair in pairs]
        self.wanted = [pair["right"] for pair in pairs]
        # A corrected key is shuffled as the first was, so that stored answers keep their meaning.
        self.unshuffled = list(dict.fromkeys(data.get("first_key") or self.wanted))
        self.offered = list(self.unshuffled)
        while len(self.offered) > 1 and self.offered == self.unshuffled:
            random.shuffle(self.offered)

    def options(self) -> list[Option]:
        return [
            Option(f"{row}-{place}", text)
            for row in range(len(self.prompts))
            for place, text in enumerate(self.offered)
        ]

    def rows(self) -> list[tuple[str, list[Option]]]:
        options, size = self.options(), len(self.offered)
        return [(prompt, options[row * size :][:size]) for row, prompt in enumerate(self.prompts)]

    def candidates(self) -> Iterable[Answer]:
        return [[f"{row}-{self.offered.index(text)}" for row, text in enumerate(self.wanted)]]

    def describe(self, answer: Answer) -> str:
        pairs = zip(self.prompts, self._given(answer), strict=True)
        return "; ".join(f"{prompt}: {given}" for prompt, given in pairs)

    def judge(self, answer: Answer) -> Judgement:
        fitting = sum(map(str.__eq__, self._given(answer), self.wanted))
        if fitting == len(self.wanted):
            return self.verdict(True, "")
        text = _("In the right place: %(count)d of %(total)d.")
        return self.verdict(False, text % {"count": fitting, "total": len(self.wanted)})

    def _given(self, answer: Answer) -> list[str]:
        given = [
            [each.label for each in options if each.value in answer]
            for _prompt, options in self.rows()
        ]
        if any(len(labels) != 1 for labels in given):
            raise ValidationError(_("Choose an answer in every row."))
        return [labels[0] for labels in given]


def readings(typed: str) -> list[Fraction]:
    """The first release's looser reader, for the keys that it stored and `read_number` refuses."""
    found = re.fullmatch(
        r"(-?[\d.,]{1,20})(?:/([\d.,]{1,20}))?(%?)[^\W\d]*",
        "".join(typed.replace("−", "-").split()),
    )
    if not found:
        return []
    bottoms = list(_decimals(found[2] or "1"))
    scale = 100 if found[3] else 1
    return [top / bottom / scale for top in _decimals(found[1]) for bottom in bottoms if bottom]


def _decimals(text: str) -> Iterator[Fraction]:
    if re.fullmatch(r"-?[1-9]\d{0,2}([.,]\d{3})+", text):
        yield Fraction(re.sub("[.,]", "", text))
    with suppress(ValueError):
        yield Fraction(text.replace(",", "."))


class Quantity(Question):
    """The key is read in `data["language"]`, and an answer in the language of the pupil's page."""

    widget = "quantity"

    @cached_property
    def wanted(self) -> Fraction:
        return self._stored(self.data["answer"])

    @property
    def key_as_read(self) -> str:
        """For the key's author, in a form that no language reads as another number."""
        forms = dict.fromkeys([write_number(self.wanted), str(self.wanted)])
        return " = ".join(forms)

    def candidates(self) -> Iterable[Answer]:
        """The key as its author wrote it, if it means the same to this reader."""
        with suppress(ValidationError):
            typed = read_number(self.data["answer"])
            if typed.value == self.wanted and typed.elsewhere is None:
                return [[self.data["answer"]]]
        return [[write_number(self.wanted)]]

    @cached_property
    def alternative(self) -> "Quantity | None":
        """The same question, with a second answer that is also accepted."""
        also = self.data.get("also")
        return Quantity(self.data | {"answer": also, "also": ""}, self.random) if also else None

    def judge(self, answer: Answer) -> Judgement:
        if self.alternative is None:
            return self._judge_by_own_key(answer)
        refusals = []
        for each in (self, self.alternative):
            try:
                if (judgement := each._judge_by_own_key(answer)).right:
                    return judgement
            except ValidationError as refusal:
                refusals.append(refusal)
        if refusals:
            raise refusals[0]
        return self.verdict(False, "")  # It may be too large for one key, and small for the other.

    def _judge_by_own_key(self, answer: Answer) -> Judgement:
        text = "".join(answer)
        given = read_number(text)
        # Thousands, where decimals are wanted, may be copied from another language's calculator.
        if (
            self.wanted.denominator != 1
            and given.elsewhere
            and abs(given.elsewhere) < abs(given.value)
        ):
            raise AmbiguousNumber(text, given.value, given.elsewhere)
        if self._is_right(given.value):
            return self.verdict(True, "")
        if digits := self._digits_rounded_to(given):
            if digits < ENOUGH_DIGITS:
                raise ValidationError(_("That is close. Give a fraction, or more decimal places."))
            return self.verdict(True, "")
        self._ask_about_the_percent_sign(given)
        too_large = given.value > self.wanted
        return self.verdict(
            False, _("That is too large.") if too_large else _("That is too small.")
        )

    def _is_right(self, value: Fraction) -> bool:
        return abs(value - self.wanted) <= self._tolerance

    @property
    def _tolerance(self) -> Fraction:
        return abs(self._stored(self.data.get("tolerance") or "0"))

    def _digits_rounded_to(self, given: TypedNumber) -> int:
        """For a key such as 1/6, which no decimal equals. 0 unless this is the key, rounded."""
        if self._tolerance or given.is_fraction or as_decimal(self.wanted) is not None:
            return 0
        for places in range(1, MOST_DECIMALS + 1):
            if given.value and round(self.wanted, places) == given.value:
                return len(str(abs(given.value * 10**places)))
        return 0

    def _ask_about_the_percent_sign(self, given: TypedNumber) -> None:
        if "%" in self.data["answer"]:
            if not given.is_share and self._is_right(given.value / 100):
                raise ValidationError(_("If this is a percentage, type the percent sign after it."))
        elif given.is_percentage and self.wanted > 1 and self._is_right(given.value * 100):
            raise ValidationError(_("Type the number without a percent sign."))

    def _stored(self, text: str) -> Fraction:
        try:
            return read_number(text, self.data.get("language")).value
        except ValidationError:
            return readings(text)[0]


class Written(Question):
    """Any answer is taken, and the teacher marks it."""

    widget = "written"

    def candidates(self) -> Iterable[Answer]:
        return []

    def judge(self, answer: Answer) -> Judgement:
        text = "".join(answer).strip().replace("\r\n", "\n")
        if not text:
            raise ValidationError(_("Write your answer first."))
        if len(text) > LONGEST_WRITTEN_ANSWER:
            raise ValidationError(_("An answer can have up to 2,000 characters."))
        return Judgement(True, [])


QUESTIONS: dict[str, type[Question]] = {
    "choice": Choice,
    "ordering": Arrangement,
    "matching": Arrangement,
    "number": Quantity,
    "written": Written,
}
