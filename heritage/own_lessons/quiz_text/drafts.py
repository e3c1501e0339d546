"""The lines of one question, and what they come to."""

import re
from dataclasses import dataclass, field
from string import ascii_lowercase

from django.utils.translation import gettext as _

from heritage.lessons.blocks import MOST_OPTIONS
from heritage.own_lessons.quiz_text import labels
from heritage.own_lessons.quiz_text.options import Options, opening_letter, split_options
from heritage.own_lessons.quiz_text.quiz import Line, Problem, Question
from heritage.own_lessons.quiz_text.verdicts import read_verdicts
from heritage.spreadsheets.reading import tidy_text

_LETTER = re.compile(
    r"[(\[]?(?P<letter>[a-z])(?:\s*[-–.):\],;(]\s*|\s*$|\s+(?=vì |because ))", re.I
)
_SEVERAL_LETTERS = re.compile(r"[a-h](?:(?:[\s,;&+/>→\-–]|và|and|hoặc|or)+[a-h])+\.?", re.I)
# A key that answers part a, and then part b: "a-2, b-3".
_PART_BY_PART = re.compile(r"a\s*(?P<sign>[-–):=]).*\Wb\s*(?P=sign).*", re.I)
_INITIALS = {"đ": "đúng", "s": "sai", "t": "true"}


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
        answer, problems = self._answer(texts, options.starred)
        explanation = self.explanation or [_remark(key.text, texts) for key in self.keys]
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
        names_an_option = any(_bare(each) in map(_bare, texts) for each in (*keys, "đúng", "true"))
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

    def _answer(self, texts: list[str], starred: list[int]) -> tuple[int | None, list[Problem]]:
        named = set(starred)
        for key in self.keys:
            if _gives_verdicts(key.text, texts):
                reason = _(
                    "This true-or-false key does not fit the statements. Give each of them one "
                    "verdict, in order, as in: a) True, b) False."
                )
                return None, [Problem.at(key.line, reason)]
            places = _places(key.text, texts)
            if not places:
                reason = _("This key is none of the options of question %(number)s.")
                return None, [Problem.at(key.line, reason % {"number": self.number})]
            named |= places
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


def _gives_verdicts(key: str, texts: list[str]) -> bool:
    """The key "B. Sai" gives none if Sai is option B, and nor does "B. Đúng, vì…"."""
    marks = list(labels.LETTERED_VERDICT.finditer(key))
    if not marks or marks[0].start():
        return bool(labels.VERDICTS.fullmatch(key)) and _bare(key) not in map(_bare, texts)
    letters, verdict = marks[0]["letters"], marks[0]["verdict"].lower()
    place = ord(letters[0].lower()) - ord("a")
    is_its_words = any(_bare(text).startswith(verdict) for text in texts[place : place + 1])
    is_praise = letters.isupper() and verdict in ("đúng", "true")
    return len(marks) > 1 or len(letters) > 1 or not (is_its_words or is_praise)


def _places(key: str, texts: list[str]) -> set[int]:
    """Of the options that a key names. Empty if it names one that is not there."""
    if _bare(key) not in map(_bare, texts):
        key = _INITIALS.get(_bare(key), key)
    if _SEVERAL_LETTERS.fullmatch(key) or _PART_BY_PART.fullmatch(key):
        letters = re.findall(r"\b[a-h]\b", key.lower())
    elif found := _LETTER.match(key):
        letters = [found["letter"].lower()]
    else:
        return {
            place
            for place, text in enumerate(texts)
            if _bare(key) in (_bare(text), f"{chr(ord('a') + place)} {_bare(text)}")
        }
    places = {ord(letter) - ord("a") for letter in letters}
    return places if max(places) < len(texts) else set()


def _remark(key: str, texts: list[str]) -> str:
    """What follows a key's letter, unless that only repeats the option."""
    has_none = _SEVERAL_LETTERS.fullmatch(key) or _gives_verdicts(key, texts)
    found = None if has_none else _LETTER.match(key)
    rest = key[found.end() :] if found else ""
    if found and found[0].rstrip().endswith("("):
        rest = rest.removesuffix(")")
    if labelled := labels.EXPLANATION.search(rest):
        return labelled["rest"]
    return "" if _bare(rest) in map(_bare, texts) else rest


def _bare(text: str) -> str:
    return tidy_text(text).casefold().strip(" .")


def _paragraphs(lines: list[str]) -> str:
    """A line that begins with a small letter was only wrapped, as in text from a PDF."""
    text = ""
    for line in filter(None, map(tidy_text, lines)):
        text += (" " if is_wrapped(line) else "\n") + line
    return text.strip()


def is_wrapped(line: str) -> bool:
    return line[:1].islower() and not opening_letter(line)
