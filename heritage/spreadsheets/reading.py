"""A workbook, a CSV file or pasted text, as sheets of text. Nothing is dropped but empty rows."""

import csv
import json
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from charset_normalizer import from_bytes
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.web.phrases import number
from heritage.core.text import compose
from heritage.spreadsheets import workbook

WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xls", ".ods")
WORKBOOK_BEGINNINGS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
SEPARATORS = "\t;,|"
MOST_SECONDS = 15
DEFUSED = tuple(f"'{mark}" for mark in "@+=|%-")
LINES_SAMPLED = 2000  # For the separator.
UNSEEN = re.compile("[\0-\b\x0e-\x1f\u200b\ufeff]")
LINES_FOR_A_ROW = 50  # Room for empty lines, and for cells of several lines.


@dataclass(frozen=True)
class Limits:
    megabytes: int = 1
    rows: int = 2000  # In a sheet, not counting the empty ones.
    columns: int = 256
    characters: int = 2_000_000  # In all the sheets. A preview sends them back with its form.
    seconds: int = MOST_SECONDS  # For a workbook.

    @property
    def size(self) -> int:
        return self.megabytes * 1024**2

    def refusal(self) -> ValidationError:
        text = _(
            "A list can have up to %(rows)s rows, %(columns)s columns and %(megabytes)s MB. "
            "Copy the part that you need into a new file, or paste it."
        )
        facts = {name: number(getattr(self, name)) for name in ("rows", "columns", "megabytes")}
        return ValidationError(text % facts, code="too_large")


USUAL_LIMITS = Limits()


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # As the spreadsheet shows it.
    cells: list[str]
    cells_typed: int = field(default=0, compare=False)  # Empty ones too, before it was padded.

    def __str__(self) -> str:
        return tidy_text(" ".join(self.cells))


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[Row]  # All of one width.
    is_cut_short: bool = False  # The text ends in the middle of its last row.

    @property
    def width(self) -> int:
        return len(self.rows[0].cells) if self.rows else 0


def read_file(content: bytes, name: str, limits: Limits = USUAL_LIMITS) -> list[Sheet]:
    """The sheet that was open comes first, and hidden ones last. Raises `ValidationError`."""
    if len(content) > limits.size:
        raise limits.refusal()
    if content.startswith(WORKBOOK_BEGINNINGS) or name.lower().endswith(WORKBOOK_ENDINGS):
        return _read_workbook(content, limits)
    text = text_of(content)
    if text is None:
        raise _unreadable()
    return [read_text(text, limits)]


def text_of(content: bytes) -> str | None:
    """None if it is not text."""
    readings = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1258"], threshold=1)
    # Valid UTF-8 is UTF-8, though a few odd accents may score better as another encoding.
    text = min(readings, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
    return None if text is None or "\0" in str(text) else str(text)


def read_text(text: str, limits: Limits = USUAL_LIMITS) -> Sheet:
    if len(text) > limits.size:
        raise limits.refusal()
    # Not `splitlines()`: databases put its other breaks, such as a vertical tab, inside cells.
    lines = re.split(r"\r\n|[\r\n]", text.removeprefix("\ufeff").rstrip(" \r\n\x1a"))
    if len(lines) > LINES_FOR_A_ROW * limits.rows:
        raise limits.refusal()
    if declared := re.fullmatch(f'"?sep=([{SEPARATORS}])"?', lines[0]):
        separator, lines = declared[1], lines[1:]
    else:
        separator = _separator(lines[:LINES_SAMPLED])
    if separator not in text:
        lines = "\n".join(lines).splitlines()
    rows: list[tuple[int, list[str]]] = []
    is_open = False
    try:
        for at, (cells, is_left_open) in enumerate(_split(lines, separator), 1):
            if any(map(str.strip, cells)):
                rows.append((at, cells))
                is_open = is_left_open
            if len(rows) > limits.rows:
                raise limits.refusal()
    except csv.Error as error:
        raise _unreadable() from error
    widths = [len(cells) for _at, cells in rows]
    is_short = len(set(widths[-20:-1])) == 1 and len(rows) > 2 and widths[-1] < widths[-2]
    is_cut_short = is_open or (is_short and not text.endswith(("\n", "\r")))
    sheet = _sheet("", ((at, list(map(_undefused, cells))) for at, cells in rows), limits)
    return Sheet("", sheet.rows, is_cut_short)


def tidy_text(value: object) -> str:
    """On one line, composed, and without what cannot be seen."""
    text = compose("" if value is None else str(value))
    return " ".join(UNSEEN.sub("", text).split())


def _separator(lines: list[str]) -> str:
    filled = [re.sub('"[^"]*"', "x", line) for line in lines if line.strip()]
    separator = max(SEPARATORS, key=lambda mark: sum(mark in line for line in filled))
    # Otherwise it is one column, with a comma somewhere in it.
    return separator if 2 * sum(separator in line for line in filled) >= len(filled) else "\t"


def _split(lines: list[str], separator: str) -> Iterator[tuple[list[str], bool]]:
    """Each row, and whether the text ends inside one of its quotations.

    A line with a stray quotation mark is read by itself, so that it swallows no others.
    """
    reader = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    at, spare = 0, 5 * len(lines)  # Reading lines again must not take for ever.
    width = 0
    while at < len(lines):
        rows = reader((lines[n].rstrip(" ") + "\n" for n in range(at, len(lines))), strict=True)
        try:
            cells = next(rows)
        except csv.Error as error:
            if (spare := spare - rows.line_num) < 0:
                raise
            rest = lines[at:] if "end of data" in str(error) else []
            if rest and width > 3 and all(line.count(separator) < width - 1 for line in rest[1:]):
                yield next(reader(line + "\n" for line in rest)), True
                return
            yield next(reader([lines[at]])), False
            at += 1
        else:
            yield cells, False
            at, width = at + rows.line_num, len(cells) or width


def _undefused(cell: str) -> str:
    """Undoes what our own CSV files do to keep a formula as text."""
    return cell[1:].replace("\\|", "|") if cell.startswith(DEFUSED) else cell


def _read_workbook(content: bytes, limits: Limits) -> list[Sheet]:
    command = [sys.executable, "-P", workbook.__file__, str(limits.characters), str(limits.rows)]
    try:
        done = subprocess.run(command, input=content, capture_output=True, timeout=limits.seconds)
    except subprocess.TimeoutExpired as error:
        raise limits.refusal() from error
    if done.returncode == workbook.LOCKED:
        raise ValidationError(_("This file has a password. Save a copy without one."))
    out_of_room = done.returncode < 0 or re.search(b"Cell limit|MemoryError", done.stderr)
    if done.returncode == workbook.TOO_LARGE or out_of_room:
        raise limits.refusal()
    if done.returncode:
        raise _unreadable()
    sheets = (_sheet(name, rows, limits) for name, rows in json.loads(done.stdout).items())
    return [sheet for sheet in sheets if sheet.rows] or [Sheet("", [])]


def _sheet(name: str, rows: Iterable[tuple[int, Sequence[str]]], limits: Limits) -> Sheet:
    kept = []
    for row_number, values in rows:
        cells = [
            value and "\n".join(map(tidy_text, value.splitlines())).strip() for value in values
        ]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            kept.append((row_number, cells, len(values)))
        if len(kept) > limits.rows or len(cells) > limits.columns:
            raise limits.refusal()
    width = max((len(cells) for _number, cells, _typed in kept), default=0)
    padded = [Row(at, cells + [""] * (width - len(cells)), typed) for at, cells, typed in kept]
    return Sheet(tidy_text(name), padded)


def _unreadable() -> ValidationError:
    return ValidationError(
        _("This file cannot be read as a list. Save it as .xlsx or CSV, or paste its rows."),
        code="unreadable",
    )
