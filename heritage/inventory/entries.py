"""What a row says of an object. Nothing is lost: what has no place goes in the staff notes."""

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.utils.text import Truncator, capfirst

from heritage.collection import numbers, records
from heritage.collection.size_words import UNITS
from heritage.core import dates
from heritage.inventory import cell_text, entry_sizes, roles
from heritage.inventory.columns import Column
from heritage.inventory.headings import own_headings, unit_in
from heritage.inventory.reasons import Reason, because
from heritage.spreadsheets.reading import Row, tidy_text

LONGEST_LIST_NAME, MOST_WORDS_IN_A_NAME = 60, 7
MOST_NAMES = {"material": 12}
LONGEST_HEADING = 80
# Where a cell's words go if they do not fit its own field.
SPILLS_INTO = {
    "type": "object_type",
    "material": "materials",
    "period": "date",
    "summary": "description",
    "sizes": "measurements",
}
NO_NUMBER = re.compile(r"(?:chưa|không) (?:có|rõ)(?: số)?|none|unknown|unnumbered|no number", re.I)
MAY_BE_SEVERAL = {"maker", "object_type", "materials", *roles.LISTS}
MAY_NAME_A_DONOR = {"provenance", "credit_line"}
ADDRESS = re.compile(r"\b(?:https?|ftp|file)://", re.IGNORECASE)


@dataclass
class Entry:
    """`values` is by field. An empty cell gives an empty value, and a missing column none."""

    values: dict[str, Any] = field(default_factory=dict)
    reasons: list[Reason] = field(default_factory=list)
    photo_names: list[str] = field(default_factory=list)
    photo_credit: str = ""
    photo_licence: str = ""
    photographs: list[int] = field(default_factory=list)  # Those that it will gain.
    stamp: str = ""
    row_key: str = ""

    def keep_for_staff(self, heading: str, text: str) -> None:
        key = f"{roles.NOTES}:{heading[:LONGEST_HEADING].replace(':', ' ').strip()}"
        lines = [self.values.get(key, ""), *text.splitlines()]
        self.values[key] = " / ".join(filter(None, lines))

    def title(self, language: str = "") -> str:
        titles = (self.values.get(f"title:{code}") for code in (language, *roles.languages()))
        return next(filter(None, titles), "")


class Cell(NamedTuple):
    heading: str
    unit: str
    text: str


class Reader:
    def __init__(self, columns: list[Column], language: str) -> None:
        self.language = language
        self.columns: dict[str, list[tuple[int, str, str]]] = defaultdict(list)
        for column in columns:
            heading, role = column["heading"] or column["letter"], column["role"]
            if role == roles.NOTES and own_headings().get(heading.casefold()) != roles.NOTES:
                role = f"{roles.NOTES}:"  # One line of the notes, and not the whole of them.
            if role != roles.IGNORED:
                self.columns[role].append((column["at"], heading, unit_in(heading)))

    def text(self, row: Row, role: str) -> str:
        return "\n".join(filter(None, (row.cells[at] for at, *_ in self.columns.get(role, ()))))

    def number(self, row: Row) -> str:
        number = next(
            filter(None, (row.cells[at] for at, *_ in self.columns.get("number", ()))), ""
        )
        is_none = cell_text.NOTHING.fullmatch(number) or NO_NUMBER.fullmatch(number)
        return "" if is_none else tidy_text(number)

    def titles(self, row: Row) -> list[str]:
        languages = dict.fromkeys([self.language, *roles.languages()])
        titles = (cell_text.words_in(self.text(row, f"title:{code}")) for code in languages)
        return [tidy_text(title) for title in titles if title]

    def former_numbers(self, row: Row) -> list[str]:
        return cell_text.names_in(cell_text.words_in(self.text(row, "former_numbers")) or "")

    def entry(self, row: Row, leaving_out: Collection[str] = ()) -> Entry:
        """`leaving_out` names roles."""
        cells = {
            role: [Cell(heading, unit, row.cells[at]) for at, heading, unit in places]
            for role, places in self.columns.items()
            if role not in leaving_out
        }
        entry = _Reading(cells, self.language).entry
        if "number" in cells:
            entry.values["number"] = self.number(row)
        return entry


class _Reading:
    def __init__(self, cells: dict[str, list[Cell]], language: str) -> None:
        self.cells, self.language = cells, language
        self.entry = Entry()
        self.values = self.entry.values
        for role in cells:
            name = roles.split(role)[0]
            if name in roles.WORDS or name == "han_inscriptions":
                self.values[role] = self._words(role)
            elif name in roles.STAFF:
                self._read_for_staff(role)
        for name in roles.LISTS:
            self._read_list(name)
        self._read_counts()
        self._read_years()
        self._read_sizes()
        self._read_photographs()
        for role in [role for role in self.values if roles.split(role)[0] in roles.WORDS]:
            self._fit(role)

    def _filled(self, role: str) -> list[Cell]:
        return [
            cell for cell in self.cells.get(role, ()) if not cell_text.NOTHING.fullmatch(cell.text)
        ]

    def _set_aside(self, role: str, key: str, cells: list[Cell] | None = None) -> None:
        cells = self._filled(role) if cells is None else cells
        for cell in cells:
            self.entry.keep_for_staff(cell.heading, cell.text)
        text = Truncator(" ".join(cell.text for cell in cells)).chars(60)
        if key and (reason := because(key, role=role, text=text)) not in self.entry.reasons:
            self.entry.reasons.append(reason)

    def _words(self, role: str) -> str:
        texts = []
        for cell in self._filled(role):
            text = cell_text.words_in(cell.text)
            if text is None:
                self._set_aside(role, "not_understood", [cell])
            elif roles.split(role)[0] in MAY_NAME_A_DONOR and cell_text.has_contact(text):
                self._set_aside(role, "has_contact", [cell])
            else:
                texts.append(text)
        text = "\n".join(texts)
        return cell_text.on_lines(text) if roles.split(role)[0] in MAY_BE_SEVERAL else text

    def _add_words(self, name: str, language: str, text: str) -> None:
        role = f"{name}:{language}"
        self.values[role] = "\n".join(dict.fromkeys(filter(None, [text, self.values.get(role)])))

    def _fit(self, role: str) -> None:
        name, language = roles.split(role)
        text, longest = self.values[role], records.LONGEST.get(name)
        if longest is None:
            return
        if name == "summary":
            if len(text) > longest:
                self._add_words("description", language, text)
                self.values[role] = ""
            return
        text = re.sub(r"(?<=\S)\|(?=\S)", "; ", text)
        line = (" " if name == "title" else "; ").join(filter(None, text.splitlines()))
        if len(line) > longest:
            self._set_aside(role, "too_long")
            line = Truncator(line).chars(longest, truncate="…")
        self.values[role] = line

    def _read_for_staff(self, role: str) -> None:
        cells = self.cells[role]
        if role == f"{roles.NOTES}:":
            for cell in cells:
                self.entry.keep_for_staff(cell.heading, "" if cell.text == "[]" else cell.text)
        elif len(cells) == 1:
            self.values[role] = cells[0].text
        else:
            self.values[role] = "\n".join(f"{c.heading}: {c.text}" for c in cells if c.text)

    def _read_list(self, name: str) -> None:
        """Each entry is its names by language. A phrase is no name, and is kept as words."""
        entries: list[dict[str, str]] = []
        languages = [code for code in roles.languages() if f"{name}:{code}" in self.cells]
        for language in languages:
            text = self._words(f"{name}:{language}")
            names = cell_text.materials_in(text) if name == "material" else text.splitlines()
            names = [each for each in names if not dates.says_unknown(each)]
            if not all(map(_is_a_name, names)) or len(names) > MOST_NAMES.get(name, 1):
                self._add_words(SPILLS_INTO[name], language, text)
            elif not entries:
                entries = [{language: capfirst(each)} for each in names]
            elif len(names) == len(entries):
                for entry, each in zip(entries, names, strict=True):
                    entry[language] = capfirst(each)
            elif names:
                self._add_words(SPILLS_INTO[name], language, text)
        if languages:
            self.values[name] = entries

    def _read_counts(self) -> None:
        if "former_numbers" in self.cells:
            former = cell_text.names_in(self._words("former_numbers"))
            is_long = any(len(each) > numbers.LONGEST_NUMBER for each in former)
            if is_long or len(former) > numbers.MOST_FORMER_NUMBERS:
                self._set_aside("former_numbers", "not_understood")
            else:
                self.values["former_numbers"] = former
        self._read_figure("quantity", cell_text.whole_number_in)

    def _read_figure(self, role: str, read: Any) -> None:
        if role not in self.cells:
            return
        text = " ".join(cell.text for cell in self._filled(role))
        if text and read(text) is None and not dates.says_unknown(text):
            self._set_aside(role, "not_understood")
        else:
            self.values[role] = read(text)

    def _read_years(self) -> None:
        ends = ("earliest_year", "latest_year")
        for role in ends:
            self._read_figure(role, cell_text.year_in)
            if self.values.get(role) == 0:  # Databases write it for "not known".
                self.values[role] = None
        first, last = map(self.values.get, ends)
        if first is not None and last is not None and first > last:
            for role in ends:
                self._set_aside(role, "not_understood")
                del self.values[role]
        if not (year := self._words("year")):
            return
        figure = cell_text.year_in(year)
        words = [self.values.get(f"date:{code}", "") for code in roles.languages()]
        if not any(words):
            if figure != 0:
                self._add_words("date", self.language, str(figure or year))
        elif not any(map(dates.years_of, words)):
            if figure and first is None and last is None:
                self.values |= dict.fromkeys(ends, figure)
            else:
                self._set_aside("year", "")

    def _read_sizes(self) -> None:
        names = [role for role in self.cells if role in roles.SIZES and role != "unit"]
        if not names or self._words("unit").lower().rstrip(".") not in UNITS:
            self._set_aside("unit", "")
        if not names:
            return
        cells = [entry_sizes.SizeCell(name, *cell) for name in names for cell in self._filled(name)]
        found = entry_sizes.read(cells, self._words("unit"), self.language)
        self.values["sizes"] = found.sizes
        if found.words:
            self._add_words("measurements", self.language, found.words)
        else:
            self.values.setdefault(f"measurements:{self.language}", "")
        for cell, key in found.left_over:
            self._set_aside(cell.name, key, [Cell(cell.heading, cell.unit, cell.text)])

    def _read_photographs(self) -> None:
        cells = self._filled("photographs")
        self.entry.photo_names = [cell.text for cell in cells]
        self._set_aside("photographs", "", [cell for cell in cells if ADDRESS.search(cell.text)])
        self.entry.photo_credit = tidy_text(self._words("photo_credit"))
        self.entry.photo_licence = tidy_text(self._words("photo_licence"))


def _is_a_name(text: str) -> bool:
    is_short = len(text) <= LONGEST_LIST_NAME and text.count(" ") < MOST_WORDS_IN_A_NAME
    return is_short and not re.search("[;|]", text)
