"""The lines of one question, and what they come to."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from string import ascii_lowercase

from django.utils.translation import gettext as _

from heritage.lessons.blocks import MOST_OPTIONS
from heritage.own_lessons.quiz_text import labels
from heritage.own_lessons.quiz_text.keys import bare, gives_verdicts, places_named, remark
from heritage.own_lessons.quiz_text.options import Options, opening_letter, split_options
from heritage.own_lessons.quiz_text.quiz import Line, Problem, Question
from heritage.own_lessons.quiz_text.verdicts import read_verdicts
from heritage.spreadsheets.reading import tidy_text

# A shorter line was ended on purpose, as in verse.
SHORTEST_WRAPPED_LINE, SHORTEST_WRAPPED_OPTION = 45, 25


@dataclass(frozen=True)
class Key:
    line: Line
    text: str  # A letter, perhaps with words after it, or an option's own words.


@dataclass
class Draft:
    first_line: Line
    number: int
    body: list[str]
    part: str = ""  # Such as II, if it stands under a part's heading.
    keys: list[Key] = field(default_factory=list)
    explanation: list[str] | None = None
    letters: set[str] = field(default_factory=set)  # Those that begin its lines.

    def add(self, text: str) -> None:
        self.body.append(text)
        self.letters.add(opening_letter(text))

    @property
    def options(self) -> Options | None:
        return split_options("\n".join(self.body))

    @property
    def is_past_options(self) -> bool:
        return bool(self.keys) or self.explanation is not None

    def continue_with(self, lines: list[Line]) -> int:
        """Takes those that go on with its explanation or its last option. Returns how many."""
        if self.explanation is not None:
            self.explanation += [line.text for line in lines]
            return len(lines)
        return 0 if self.keys else self._finish_last_option(lines)

    def _finish_last_option(self, lines: list[Line]) -> int:
        options = self.options if lines else None
        if options is None:
            return 0
        *others, above = options.texts
        needs_a_stop = all(each.endswith(".") for each in others)
        for count, line in enumerate(lines):
            is_full = len(above) >= SHORTEST_WRAPPED_OPTION and not above.endswith(".")
            if not (is_full and (needs_a_stop or is_wrapped(line.text))):
                return count
            self.body.append(above := line.text)
        return len(lines)

    def finish(self) -> tuple[list[Question], list[Problem]]:
        options = self.options
        if options and (reason := _flaw_in(options)):
            return [], [Problem.at(self.first_line, reason)]
        if statements := self._as_statements():
            return statements, []
        if options is None:
            reason = _("This question has no options A, B… to choose from, so it was left out.")
            return [], [Problem.at(self.first_line, reason)]
        texts = list(map(tidy_text, options.texts))
        answer, problems = self._answer(texts, options)
        if len(set(texts)) < len(texts):
            reason = _("Two options of this question are the same.")
            problems.append(Problem.at(self.first_line, reason))
        explanation = self.explanation or [remark(key.text, texts) for key in self.keys]
        question = Question(
            _paragraphs(options.stem.split("\n")),
            texts,
            answer,
            _paragraphs(explanation),
            self.first_line.number,
        )
        return [question], problems

    def as_written(self) -> Question | None:
        """None if it has options, is true or false, or has no words."""
        words = _paragraphs(self.body)
        if self.options or not words or self._as_statements():
            return None
        model = [*(key.text for key in self.keys), *(self.explanation or ())]
        return Question(words, [], None, _paragraphs(model), self.first_line.number)

    def _as_statements(self) -> list[Question]:
        """A question for each, if its key calls them true or false."""
        options = self.options
        stem = _paragraphs(options.stem.split("\n")) if options else ""
        texts = list(map(tidy_text, options.texts)) if options else [_paragraphs(self.body)]
        # A worked solution may be the only key: "a) Sai. Vì…".
        keys = [key.text for key in self.keys] or [_paragraphs(self.explanation or [])]
        readings = {read_verdicts(key, len(texts)) for key in keys}
        names_an_option = any(bare(each) in map(bare, texts) for each in (*keys, "đúng", "true"))
        verdicts = readings.pop() if len(readings) == 1 else None
        if not (verdicts and all(texts)) or names_an_option or (options and options.starred):
            return []
        explained = _reason_for_each(self.explanation or [] if self.keys else [], len(texts))
        reasons = (_paragraphs([*pair]) for pair in zip(verdicts.reasons, explained, strict=True))
        line, words = self.first_line.number, list(verdicts.options)
        return [
            Question(f"{stem}\n{text}".strip(), words, answer, reason, line, statement=text)
            for text, answer, reason in zip(texts, verdicts.answers, reasons, strict=True)
        ]

    def read_s_as_false(self) -> None:
        """In a quiz where another key is Đ."""
        if not self.options:
            self.keys = [Key(key.line, "Sai") if key.text == "S" else key for key in self.keys]

    def _conclusions(self) -> list[Key]:
        ending = self.explanation[-1] if self.explanation else ""
        found = None if labels.MISTAKE.search(ending) else labels.CONCLUSION.search(ending)
        return [Key(self.first_line, found["letter"])] if found else []

    def _answer(self, texts: list[str], options: Options) -> tuple[int | None, list[Problem]]:
        named = set(options.starred)
        for key in *self.keys, *self._conclusions():
            if gives_verdicts(key.text, texts):
                reason = _(
                    "This true-or-false key does not fit the statements. Give each of them one "
                    "verdict, in order, as in: a) True, b) False."
                )
                return None, [Problem.at(key.line, reason)]
            is_their_letter = len(key.text) == 1 and not options.have_capitals
            meant = places_named(key.text.upper() if is_their_letter else key.text, texts)
            if not meant:
                reason = _("This key is none of the options of question %(number)s.")
                return None, [Problem.at(key.line, reason % {"number": self.number})]
            named |= meant
        if len(named) == 1:
            return named.pop(), []
        if named:
            letters = ", ".join(chr(ord("A") + place) for place in sorted(named))
            reason = _("This question has more than one key: %(letters)s.") % {"letters": letters}
        else:
            reason = _("No key was found for this question. Bold, colour and underlining are lost.")
        return None, [Problem.at(self.first_line, reason)]


def _flaw_in(options: Options) -> str:
    if options.stray_letter:
        reason = _("Option %(letter)s is repeated or out of order, so the question was left out.")
        return reason % {"letter": options.stray_letter}
    if options.mistyped_letter:
        reason = _(
            "Option %(letter)s seems to be run into the one before, so the question was left out. "
            "Put a space before its letter, and a full stop after."
        )
        return reason % {"letter": options.mistyped_letter}
    if options.are_in_a_sentence:
        return _(
            "The letters are inside a sentence, and underlining is lost, so the question was left "
            "out. List its options on a line below it."
        )
    if len(options.texts) > MOST_OPTIONS:
        reason = _("This question has more than %(most)s options, so it was left out.")
        return reason % {"most": MOST_OPTIONS}
    if not all(map(tidy_text, [options.stem, *options.texts])):
        return _(
            "The question or an option has no words, so it was left out. "
            "Pictures and equations cannot be pasted."
        )
    return ""


def _reason_for_each(explanation: list[str], statements: int) -> list[str]:
    """What has no statement's letter comes last, where it gives no later answer away."""
    letters = ascii_lowercase[:statements]
    parts: dict[str, list[str]] = {letter: [] for letter in letters}
    current = letters[-1]
    for line in re.split(r"\n|(?<=[.;])\s+(?=[a-h]\))", "\n".join(explanation)):
        if (letter := opening_letter(line).lower()) in parts and statements > 1:
            current, line = letter, re.sub(r"^\W*\w\s*\W", "", line)
        parts[current].append(line)
    return list(map(_paragraphs, parts.values()))


def _paragraphs(lines: list[str]) -> str:
    """After a long line, one that begins with a small letter was only wrapped, as in a PDF."""
    text = ""
    for above, line in pairwise(["", *filter(None, map(tidy_text, lines))]):
        text += (" " if is_wrapped(line) and len(above) >= SHORTEST_WRAPPED_LINE else "\n") + line
    return text.strip()


def is_wrapped(line: str) -> bool:
    return line[:1].islower() and not opening_letter(line)
