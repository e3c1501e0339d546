"""Keys listed after the questions: "1.B 2.C", or a table with its numbers above its letters."""

import re
from collections import defaultdict, deque

from django.utils.translation import gettext as _

from heritage.own_lessons.quiz_text import labels, verdict_table
from heritage.own_lessons.quiz_text.drafts import Draft, Key
from heritage.own_lessons.quiz_text.quiz import Line, Problem

_CELL = re.compile(r"(?<!\d)\d{1,4}(?!\d)|(?<![^\W\d])[a-h](?![^\W\d])", re.IGNORECASE)
_TOP_ROW = re.compile(r"\W*(?:c[âa]u|question)[\s|]+1[\s|]+2\b", re.IGNORECASE)
_STATEMENTS_ROW = re.compile(r"\W*(?:c[âa]u|question)\W+a\W+b(?:\W+[c-h])*\W*", re.IGNORECASE)
_EXPLAINED = re.compile(r"[a-h](?:\s*[-–.):,(]|\s+(?:vì|because)\s).*", re.IGNORECASE)


def cells_of(text: str) -> list[str] | None:
    """Its numbers and letters, unless it holds anything else."""
    found = labels.cells_in(text, _CELL)
    return None if found is None else [each[0] for each in found]


def begins_a_list(text: str) -> bool:
    """With no heading, only "1.B 2.C" and a table's row "Câu 1 2 3" are sure to."""
    if verdict_table.is_surely_keys(text):
        return True
    shape = "".join("1" if cell.isdigit() else "A" for cell in cells_of(text) or ())
    return bool(re.fullmatch("(1A)+", shape) or (set(shape) == {"1"} and _TOP_ROW.match(text)))


class KeyList:
    def __init__(self, drafts: list[Draft]) -> None:
        self.drafts = drafts  # Those since the last list, since each part may have its own.
        self.numbers: deque[tuple[int, Line]] = deque()
        self.keys: dict[int, list[Key]] = defaultdict(list)
        self.verdicts = verdict_table.VerdictTable()
        self.part = ""
        self.problems: list[Problem] = []

    def begin_part(self, part: str) -> None:
        """A heading that no questions had is passed over."""
        if any(draft.part == part for draft in self.drafts):
            self.hand_out()
            self.part = part

    def take(self, line: Line, text: str) -> bool:
        """False if the line is no part of the list."""
        if _STATEMENTS_ROW.fullmatch(text) or self.verdicts.take_heading(line, text):
            return True
        cells = cells_of(text)
        if cells is None:
            return self._take_verdicts(line, text) or self._take_explained(line, text)
        for cell in cells:
            if cell.isdigit():
                self.numbers.append((int(cell), line))
            elif self.numbers:
                self.keys[self.numbers.popleft()[0]].append(Key(line, cell.upper()))
            else:
                return self._give_up(line)
        # An empty cell would shift every later letter to the wrong question.
        has_letters = not all(map(str.isdigit, cells))
        return self._give_up(line) if has_letters and self.numbers and len(cells) > 1 else True

    def _take_verdicts(self, line: Line, text: str) -> bool:
        shape, cells = verdict_table.cells_of(text)
        if not shape:
            return False
        if self.numbers:
            self.verdicts.begin_columns(list(self.numbers))
            self.numbers.clear()
        if not self.verdicts.take(line, shape, cells):
            reason = _(
                "These keys do not pair off with question numbers. Give each question a line, "
                "as in: Question 1: a) True, b) False."
            )
            self.problems.append(Problem.at(line, reason))
        return True

    def _take_explained(self, line: Line, text: str) -> bool:
        found = labels.NAMED_QUESTION.fullmatch(text) or labels.NUMBERED_QUESTION.fullmatch(text)
        if not found:
            return False
        labelled = labels.KEY.fullmatch(found["rest"])
        patterns = _EXPLAINED.fullmatch, labels.VERDICTS.fullmatch, labels.LETTERED_VERDICT.match
        if not (labelled or any(fits(found["rest"]) for fits in patterns)):
            return False
        self.keys[int(found["number"])].append(Key(line, (labelled or found)["rest"]))
        return True

    def _give_up(self, line: Line) -> bool:
        self.numbers.clear()
        for keys in self.keys.values():
            keys[:] = [key for key in keys if key.line != line]
        reason = _("These keys do not pair off with question numbers. Write them as 1.B 2.C.")
        self.problems.append(Problem.at(line, reason))
        return True

    def hand_out(self) -> list[Problem]:
        if self.numbers:  # With one cell to a line, any letter may have shifted.
            self.keys.clear()
            self._give_up(self.numbers[0][1])
        for entry in self.verdicts.entries:
            if words := " ".join(filter(None, entry.words)):
                self.keys[entry.number].append(Key(entry.line, words))
        self.verdicts = verdict_table.VerdictTable()
        for number, keys in self.keys.items():
            keys.sort(key=lambda key: key.line.number)
            drafts = self._numbered(number, len(keys))
            if len(drafts) == 1:
                drafts[0].keys += keys
            elif len(drafts) == len(keys):
                for draft, key in zip(drafts, keys, strict=True):
                    draft.keys.append(key)
            elif keys:
                reason = (
                    _("More than one question has the number %(number)s, so its key was not used.")
                    if drafts
                    else _("There is a key for question %(number)s, but no such question.")
                )
                self.problems.append(Problem.at(keys[0].line, reason % {"number": number}))
        self.keys.clear()
        return self.problems

    def _numbered(self, number: int, keys: int) -> list[Draft]:
        """An essay question may share a number, but a letter is not its key."""
        drafts = [
            each for each in self.drafts if each.number == number and self.part in ("", each.part)
        ]
        return drafts if len(drafts) <= keys else [each for each in drafts if each.options]
