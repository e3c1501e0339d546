"""Sorting a quiz's lines into questions. A line is used or reported, never dropped."""

import re
from itertools import pairwise, takewhile

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.web.phrases import number
from heritage.core.text import compose
from heritage.own_lessons.quiz_text import labels
from heritage.own_lessons.quiz_text.drafts import Draft, Key, is_wrapped
from heritage.own_lessons.quiz_text.key_list import KeyList, begins_a_list
from heritage.own_lessons.quiz_text.options import opening_letter, split_options
from heritage.own_lessons.quiz_text.quiz import Line, Problem, Quiz
from heritage.spreadsheets.reading import UNSEEN, tidy_text

MOST_QUESTIONS, MOST_LINES, MOST_CHARACTERS = 500, 20_000, 300_000
MOST_LINES_IN_A_QUESTION, LONGEST_KEY = 100, 4000


def read_quiz(text: str) -> Quiz:
    """Raises `ValidationError` if it is too long."""
    if len(text) > MOST_CHARACTERS or len(text.splitlines()) > MOST_LINES:
        raise _too_long()
    lines = _lines_of(text)
    reader = _Reader(any(labels.NAMED_QUESTION.fullmatch(line.text) for line in lines))
    # A page may end anywhere, even between two options.
    reader.report([line for line in lines if labels.PAGE_FURNITURE.fullmatch(line.text)])
    lines = [line for line in lines if not labels.PAGE_FURNITURE.fullmatch(line.text)]
    for line, following in pairwise([*lines, Line(0, "")]):
        reader.read(line, following.text)
        if len(reader.drafts) > MOST_QUESTIONS:
            raise _too_long()
    return reader.finish()


def _too_long() -> ValidationError:
    text = _(
        "A quiz can have up to %(questions)s questions, %(lines)s lines and %(characters)s "
        "characters. Divide it into parts."
    )
    most = {"questions": MOST_QUESTIONS, "lines": MOST_LINES, "characters": MOST_CHARACTERS}
    facts = {name: number(value) for name, value in most.items()}
    return ValidationError(text % facts, code="too_large")


def _lines_of(text: str) -> list[Line]:
    """Each key gets a line of its own, whether it ended another or was split over two."""
    lines: list[Line] = []
    for at, typed in enumerate(compose(text).splitlines(), 1):
        spaced = re.sub(
            r"\s", lambda space: "\t" * (space[0] == "\t") or " ", UNSEEN.sub("", typed)
        )
        line = re.sub(r"\s{2,}", "\t", spaced).strip()
        if found := _key_that_ends(line):
            lines += [Line(at, line[: found.start()].strip()), Line(at, found["key"])]
        elif (
            len(line) == 1
            and line.isalpha()
            and lines
            and labels.BARE_KEY.fullmatch(lines[-1].text)
        ):
            lines[-1] = Line(lines[-1].number, f"{lines[-1].text.rstrip(': ')}: {line}")
        elif lines and (joined := _with_its_verdict(lines[-1].text, line)):
            lines[-1] = Line(lines[-1].number, joined)
        elif line:
            lines.append(Line(at, line))
    return lines


def _key_that_ends(line: str) -> re.Match[str] | None:
    found = labels.KEY_WITHIN_A_LINE.search(line)
    if not found or labels.KEY.fullmatch(line) or begins_a_list(line):
        return None
    if found["without_a_colon"]:  # In a worked solution, it may be one that is ruled out.
        return found if opening_letter(line) or split_options(line) else None
    return None if _lists_options(found["key"]) else found


def _lists_options(text: str) -> bool:
    """As "Chọn đáp án đúng: A. 1 B. 2 C. 3" does, which begins like a key."""
    options = split_options(text)
    return bool(options and options.have_capitals)


def _with_its_verdict(above: str, line: str) -> str:
    """A true-or-false key may have a line for each statement. Empty if this is no such line."""
    if not labels.LETTERED_VERDICT.match(line) or len(above) > LONGEST_KEY:
        return ""
    if line[0] in "aA":
        return f"{above.rstrip(': ')}: {line}" if labels.BARE_KEY.fullmatch(above) else ""
    key = labels.KEY.fullmatch(above) or labels.NAMED_QUESTION.fullmatch(above)
    if not (key and labels.LETTERED_VERDICT.match(key["rest"])):
        return ""
    letters = [found["letters"] for found in labels.LETTERED_VERDICT.finditer(key["rest"])]
    is_a_tables_row = len(set(letters)) < len(letters)
    return "" if is_a_tables_row else f"{above} {line}"


class _Reader:
    def __init__(self, names_its_questions: bool) -> None:
        self.names_its_questions = names_its_questions
        self.title = ""
        self.drafts: list[Draft] = []
        self.problems: list[Problem] = []
        self.open: Draft | None = None
        self.loose: list[Line] = []  # What these belong to depends on what comes next.
        self.key_list: KeyList | None = None
        self.listed = 0  # How many questions came before the last list of keys.
        self.part = ""
        self.passages: list[list[Line]] = []

    def read(self, line: Line, following: str) -> None:
        text = line.text
        if self._read_listed_keys(line):
            return
        if found := labels.PART_HEADING.fullmatch(text):
            self._begin_part(line, found["part"])
        elif found := self._question_label(text):
            self._begin(line, int(found["number"]), [found["rest"]])
        elif self.open and (found := self._key_label(self.open, text)):
            self._offer_loose_lines(self.open)
            self.open.keys.append(Key(line, found["rest"]))
        elif self.open and (found := self._explanation_label(self.open, text)):
            self._offer_loose_lines(self.open)
            self.open.explanation = [*(self.open.explanation or ()), found["rest"]]
        elif letter := opening_letter(text):
            self._read_options(line, letter)
        elif self.open and not self.open.is_past_options and not self.open.options:
            self._add(self.open, line)
        elif split_options(text) and labels.KEY.fullmatch(following):
            self._begin(line, self._next_number(), [text])
        else:
            self.loose.append(line)

    @staticmethod
    def _key_label(draft: Draft, text: str) -> re.Match[str] | None:
        found = labels.KEY.fullmatch(text)
        is_awaiting_options = found and not draft.is_past_options and not draft.options
        return None if is_awaiting_options and _lists_options(text) else found

    @staticmethod
    def _explanation_label(draft: Draft, text: str) -> re.Match[str] | None:
        working = labels.WORKING.fullmatch(text)
        if working and (draft.is_past_options or draft.options):
            return working
        return labels.EXPLANATION.fullmatch(text)

    def _offer_loose_lines(self, draft: Draft) -> None:
        """A line that the question does not take may give its answer away, so it is reported."""
        self.report(self.loose[draft.continue_with(self.loose) :])
        self.loose = []

    def _begin_part(self, line: Line, part: str) -> None:
        self._settle_loose_lines()
        self.open, self.part = None, part
        if self.key_list:
            self.key_list.begin_part(part)
        self.report([line])

    def _read_listed_keys(self, line: Line) -> bool:
        in_a_table = self.key_list and (self.key_list.numbers or self.key_list.verdicts.columns)
        if not self.drafts or (self.loose and opening_letter(line.text) and not in_a_table):
            return False
        heading = labels.KEY_LIST_HEADING.fullmatch(line.text)
        if heading and self._is_a_number_as_a_key(heading["rest"]):
            return False
        if not self.key_list and (heading or begins_a_list(line.text)):
            self._settle_loose_lines()
            self.key_list = KeyList(self.drafts[self.listed :] or self.drafts)
        if not self.key_list:
            return False
        return self.key_list.take(line, (heading["rest"] or "") if heading else line.text)

    def _is_a_number_as_a_key(self, rest: str | None) -> bool:
        """As in "Đáp án: 32", which gives an option's words."""
        return bool(rest and not self.key_list and not begins_a_list(rest))

    def _question_label(self, text: str) -> re.Match[str] | None:
        if found := labels.NAMED_QUESTION.fullmatch(text):
            return found
        found = labels.NUMBERED_QUESTION.fullmatch(text)
        if not found or not self.open:
            return found
        is_next = int(found["number"]) == self._next_number()
        if self.open.is_past_options or self.open.options:
            return found if is_next or not self.names_its_questions else None
        # Before its options, a question may hold statements 1, 2, 3 of its own.
        has_statements = any(map(labels.NUMBERED_QUESTION.fullmatch, self.open.body[1:]))
        return found if is_next and not (self.names_its_questions or has_statements) else None

    def _next_number(self) -> int:
        return self.drafts[-1].number + 1 if self.drafts else 1

    def _read_options(self, line: Line, letter: str) -> None:
        draft = self.open
        is_full = draft is None or draft.is_past_options or letter in draft.letters
        if letter in "Aa" and self.loose and is_full:
            stem = [self.loose.pop()]  # In Aiken format, a question is the one line above.
            while self.loose and is_wrapped(stem[0].text):
                stem.insert(0, self.loose.pop())
            draft = self._begin(stem[0], self._next_number(), [each.text for each in stem])
        if draft is None or draft.is_past_options:
            self.loose.append(line)
        else:
            draft.body += [each.text for each in self.loose]
            self.loose = []
            self._add(draft, line)

    def _add(self, draft: Draft, line: Line) -> None:
        draft.add(line.text)
        if len(draft.body) >= MOST_LINES_IN_A_QUESTION:
            self.open = None

    def _begin(self, line: Line, number: int, body: list[str]) -> Draft:
        self._end_key_list()
        self._settle_loose_lines()
        self.open = Draft(line, number, body, self.part)
        self.drafts.append(self.open)
        return self.open

    def _settle_loose_lines(self) -> None:
        """Before a new question, they may as well be a heading as the end of the last one."""
        starts = (at for at, line in enumerate(self.loose) if labels.PASSAGE.fullmatch(line.text))
        start = next(starts, len(self.loose))
        loose, passage, draft = self.loose[:start], self.loose[start:], self.open
        if len(passage) > 1 or (passage and ": " in passage[0].text):
            self.passages.append(passage)
        ending = 0
        if draft and not self.key_list:
            before_a_heading = list(takewhile(lambda line: not line.text.isupper(), loose))
            ending = draft.continue_with(loose if draft.explanation is None else before_a_heading)
        elif loose and not self.drafts and not opening_letter(loose[0].text):
            self.title, ending = tidy_text(loose[0].text), 1
        self.report(loose[ending:] + passage)
        self.loose = []

    def report(self, lines: list[Line]) -> None:
        reason = _("This line is not part of any question, so it was left out.")
        self.problems += [Problem.at(line, reason) for line in lines]

    def _end_key_list(self) -> None:
        if self.key_list:
            self.problems += self.key_list.hand_out()
            self.key_list, self.listed = None, len(self.drafts)

    def finish(self) -> Quiz:
        if not self.drafts:
            self.report(self.loose)
            return Quiz("", [], sorted(self.problems))
        self._settle_loose_lines()
        self._end_key_list()
        if any(key.text == "Đ" for draft in self.drafts for key in draft.keys):
            for draft in self.drafts:
                draft.read_s_as_false()
        questions = []
        for draft in self.drafts:
            found, problems = draft.finish()
            questions += found
            self.problems += problems
        written = [each for draft in self.drafts if (each := draft.as_written())]
        return Quiz(self.title, questions, sorted(set(self.problems)), written, self.passages)
