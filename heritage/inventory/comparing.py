"""Three sides of each field: what the file says, what the site has, and what both had last time."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from django.utils import translation
from django.utils.text import Truncator

from heritage.collection import records
from heritage.collection.numbers import number_key
from heritage.collection.records import Values
from heritage.core import dates
from heritage.core.dates.reading import language_of
from heritage.inventory import roles, stamps
from heritage.inventory.entries import Entry
from heritage.inventory.fields import Lists, is_empty, text_of, value_of
from heritage.inventory.models import Verdict
from heritage.inventory.reasons import Reason, because
from heritage.inventory.stamps import Stamp
from heritage.spreadsheets.reading import tidy_text

Marks = dict[str, list[str]]  # By field: the file's mark, and the site's.
NEVER_EMPTIED = ("number", "title")
UNTITLED = {"vi": "Hiện vật %s", "en": "Object %s"}


@dataclass
class Comparison:
    """`held` is empty for a new object."""

    entry: Entry
    held: Values
    baseline: Marks
    language: str
    lists: Lists
    changes: dict[str, Any] = field(default_factory=dict)
    clashes: dict[str, Any] = field(default_factory=dict)
    reasons: list[Reason] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.stamp = Stamp.read(self.entry.stamp)
        self.reasons += self.entry.reasons
        self.said = Entry(dict(self.entry.values))
        self.agreed: list[str] = []
        self._settle_languages()
        for name, value in self.said.values.items():
            self._compare(name, value)
        self._carry_the_date_over()

    @property
    def verdict(self) -> str:
        if not self.held.words:
            return Verdict.NEW
        if self.clashes:
            return Verdict.CONFLICT
        return Verdict.CHANGED if self.changes else Verdict.UNCHANGED

    @property
    def is_locked(self) -> bool:
        pages = self.held.pages.values()
        return any(page.locked or page.in_review or page.scheduled for page in pages)

    @property
    def titles(self) -> dict[str, str]:
        fields = {code: f"title:{code}" for code in self.languages}
        return {
            code: self.changes.get(name) or value_of(self.held, name)
            for code, name in fields.items()
        }

    @property
    def title(self) -> str:
        return self.titles.get(self.language) or next(iter(self.titles.values()))

    def listed(self, values: dict[str, Any]) -> list[list[str]]:
        """Each field, with the site's text and the file's."""
        return [
            [name, self._text(name, value_of(self.held, name)), self._text(name, value)]
            for name, value in values.items()
        ]

    def overwrite(self, shown: list[list[str]]) -> None:
        """Only the clashes that were shown: the site may have been edited again since."""
        chosen = [each[0] for each in self.listed(self.clashes) if each in shown]
        for name in chosen:
            self.changes[name] = self.clashes.pop(name)
        if chosen:
            self.reasons = [because("overwritten")] + [
                reason for reason in self.reasons if self.clashes or reason[0] != "emptied"
            ]
            self._carry_the_date_over()

    def marks(self, now: Values) -> Marks:
        """The next baseline, given the object as it is once the changes are made."""
        settled = [name for name in (*self.agreed, *self.changes) if name in self.said.values]
        fresh = {
            name: [mark(self.said.values[name]), mark(value_of(now, name))] for name in settled
        }
        # An export's code already says what its empty cells were.
        return {
            name: pair for name, pair in (self.baseline | fresh).items() if any(pair) or self.stamp
        }

    def _compare(self, name: str, value: Any) -> None:
        ours = value_of(self.held, name)
        if self._is_same(name, value, ours):
            self.agreed.append(name)
        elif name not in self.baseline and self._was_exported(name, value):
            return
        elif is_empty(value):
            if self._was_in_the_file(name) and roles.split(name)[0] not in NEVER_EMPTIED:
                self.clashes[name] = value
                self._note("emptied")
        elif name in self.baseline and self.baseline[name][0] == mark(value):
            if self.baseline[name][1] != mark(ours):
                self._note("edited_since")
        elif self._is_unedited(name, ours):
            self.changes[name] = value
        else:
            self.clashes[name] = value

    def _is_same(self, name: str, value: Any, ours: Any) -> bool:
        theirs, ours = (tidy_text(self._text(name, each)) for each in (value, ours))
        if self.stamp:
            # Excel opens a CSV file's 007 as 7, and its 1916.10 as 1916.1.
            is_figure = re.fullmatch(r"[0-9]+(?:\.[0-9]+)?", ours)
            return theirs == ours or bool(is_figure and theirs == f"{float(ours):.15g}")
        return number_key(theirs) == number_key(ours) if name == "number" else theirs == ours

    def _was_in_the_file(self, name: str) -> bool:
        if name in self.baseline:
            return bool(self.baseline[name][0])
        return bool(self.stamp and not self.stamp.said(name, ""))

    def _is_unedited(self, name: str, ours: Any) -> bool:
        if name in self.baseline:
            return self.baseline[name][1] == mark(ours)
        if self.stamp:
            return self._was_exported(name, ours)
        return is_empty(ours)

    def _was_exported(self, name: str, value: Any) -> bool:
        stamp = self.stamp
        return bool(stamp and stamp.said(name, text_of(name, value, stamp.language, self.lists)))

    def _settle_languages(self) -> None:
        """A page needs a title. A new object borrows one; other words go to the staff notes."""
        values = self.said.values
        self.languages = [*self.held.words]
        for code in roles.languages():
            title = f"title:{code}"
            if code in self.held.words or not values.get(title):
                continue
            if self._is_unedited(title, ""):
                self.languages.append(code)
            else:  # That page has been deleted since.
                self._note("edited_since")
                for name in self._words_in(code):
                    del values[name]
        has_words = any(map(values.get, self._words_in(self.language)))
        is_wanted = not self.languages or (has_words and not self.held.words)
        if is_wanted and self.language not in self.languages:
            self.languages.append(self.language)
            self.changes[f"title:{self.language}"] = title = self._stand_in_title()
            self.reasons.append(because("no_title", title=title))
        for code in set(roles.languages()) - set(self.languages):
            for name in self._words_in(code):
                if text := values.pop(name):
                    with translation.override(self.language):
                        self.said.keep_for_staff(roles.label(name), text)
                    self._note("no_page", language=code)

    def _words_in(self, language: str) -> list[str]:
        return [name for word in roles.WORDS if (name := f"{word}:{language}") in self.said.values]

    def _stand_in_title(self) -> str:
        values = self.said.values
        kind = values.get(f"object_type:{self.language}") or self._text("type", values.get("type"))
        by_number = UNTITLED.get(self.language, "%s") % values.get("number", "")
        return Truncator(self.said.title() or kind or by_number).chars(records.LONGEST["title"])

    def _carry_the_date_over(self) -> None:
        """To another language's page, unless somebody has worded its date."""
        for code in self.languages:
            name = f"date:{code}"
            for other in self.languages:
                source = f"date:{other}"
                is_due = source in self.changes or code not in self.held.words
                if (
                    other == code
                    or not is_due
                    or name in self.changes
                    or self.said.values.get(name)
                ):
                    continue
                old, ours = value_of(self.held, source), value_of(self.held, name)
                new = _date_in(self.changes.get(source, old), code)
                if ours in ("", _date_in(old, code)) and new != ours and name not in self.clashes:
                    self.changes[name] = new

    def _text(self, name: str, value: Any) -> str:
        return text_of(name, value, self.language, self.lists)

    def _note(self, key: str, **facts: Any) -> None:
        if (reason := because(key, **facts)) not in self.reasons:
            self.reasons.append(reason)


def mark(value: Any) -> str:
    if is_empty(value):
        return ""
    return stamps.mark(value if isinstance(value, str) else json.dumps(value, sort_keys=True))


def _date_in(words: str, language: str) -> str:
    """Nothing, if it cannot be put into that language."""
    said = dates.in_language(words, language) if words else ""
    is_translated = said != words or language_of(words) in ("", language)
    return said if is_translated and len(said) <= records.LONGEST["date"] else ""
