"""True-or-false keys in a list or table at a quiz's end, gathered into one key a question."""

import re
from dataclasses import dataclass

from heritage.own_lessons.quiz_text import labels
from heritage.own_lessons.quiz_text.quiz import Line

_CELL = re.compile(
    r"(?P<N>(?<!\d)\d{1,4}(?!\d))"
    r"|(?<![^\W\d])(?:(?P<V>đúng|sai|true|false|[đs]{1,8})|(?P<L>[a-h]))(?![^\W\d])",
    re.IGNORECASE,
)
# In a row's shape, N is a question's number, L a letter and V a verdict.
_A_QUESTIONS_KEY = re.compile("N(?:(?:LV)+|V+|L)")
_PARTS_ROW = re.compile(r"(?:\d{1,4}[a-h]\b\W*){2,}")


@dataclass
class Entry:
    number: int
    line: Line
    words: list[str]


def cells_of(text: str) -> tuple[str, list[str]]:
    """A row's shape and its cells. Both are empty if it holds anything else, or no verdict."""
    found = labels.cells_in(text, _CELL) or []
    shape = "".join(each.lastgroup or "" for each in found)
    return (shape, [each[0] for each in found]) if "V" in shape else ("", [])


def is_surely_keys(text: str) -> bool:
    """The line "1. Đúng 2. Sai" is not: it may be a question's options."""
    shape, cells = cells_of(text)
    is_long = shape not in ("NV", "NVNV") or bool(re.fullmatch("[ĐS]{2,}", cells[1]))
    return _is_numbered(shape) and is_long


def _is_numbered(shape: str) -> bool:
    return bool(shape) and not _A_QUESTIONS_KEY.sub("", shape)


class VerdictTable:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.columns: list[tuple[Entry, str]] = []  # What the next row adds to, and its letter.

    def take_heading(self, line: Line, text: str) -> bool:
        """The row "1a 1b 2a 2b", with a column for each statement."""
        parts = re.findall(r"(\d+)([a-h])", text) if _PARTS_ROW.fullmatch(text) else []
        entries = {number: Entry(int(number), line, []) for number, _letter in parts}
        if len(entries) == len(parts):
            return False
        self.entries += entries.values()
        self.columns = [(entries[number], letter) for number, letter in parts]
        return True

    def begin_columns(self, numbers: list[tuple[int, Line]]) -> None:
        self.columns = [(Entry(number, line, []), "") for number, line in numbers]
        self.entries += [entry for entry, _letter in self.columns]

    def take(self, line: Line, shape: str, cells: list[str]) -> bool:
        """False if it is in doubt which question a cell belongs to."""
        if _is_numbered(shape):
            return self._take_numbered(line, shape, cells)
        shares = _one_for_each(len(self.columns), shape, cells)
        for (entry, letter), share in zip(self.columns, shares, strict=False):
            entry.words += [letter, *share]
        if not shares:
            self.columns = []
        return bool(shares)

    def _take_numbered(self, line: Line, shape: str, cells: list[str]) -> bool:
        found, self.columns = [], []
        for key in _A_QUESTIONS_KEY.finditer(shape):
            number, *words = cells[key.start() : key.end()]
            found.append(entry := Entry(int(number), line, words))
            if key[0].startswith("NLV"):
                if words[0].lower() != "a":  # A merged cell has put the number on another row.
                    self.columns = []
                    return False
                self.columns.append((entry, ""))
        self.entries += found
        return True


def _one_for_each(columns: int, shape: str, cells: list[str]) -> list[list[str]]:
    if "N" in shape or not columns:
        return []
    if columns == 1:
        return [cells]
    if shape == "LV" * columns:
        return [cells[at : at + 2] for at in range(0, len(cells), 2)]
    if shape == "L" + "V" * columns:
        return [[cells[0], cell] for cell in cells[1:]]
    # A small letter names a statement, and so shows that a cell is missing.
    has_statements = any(re.fullmatch("[a-h]", cell) for cell in cells)
    return [[cell] for cell in cells] if len(cells) == columns and not has_statements else []
