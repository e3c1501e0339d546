"""Adding a list of pupils to a class: who is new, and what each is called."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, override

from games.tables.changes import announce_all
from heritage.classroom import roster_layout
from heritage.classroom.models import (
    LONGEST_NICKNAME,
    LONGEST_REAL_NAME,
    MOST_PUPILS,
    Pupil,
    SchoolClass,
)
from heritage.spreadsheets.importer import Importer, Layout, Record
from heritage.spreadsheets.preview import Preview
from heritage.spreadsheets.reading import Row, Sheet

HEADINGS = roster_layout.HEADINGS


@dataclass(frozen=True)
class ListedPupil:
    real_name: str
    nickname: str = ""

    @classmethod
    def of(cls, record: Record) -> "ListedPupil":
        return cls(record.values["name"], record.values["nickname"])


@dataclass(frozen=True)
class Roster:
    entries: list[ListedPupil]
    skipped: list[str]  # Titles, totals and the like, for the teacher to check.


class RosterImporter(Importer):
    roles = {
        "full": gettext_lazy("Full name"),
        "family": gettext_lazy("Family name"),
        "middle": gettext_lazy("Middle name"),
        "given": gettext_lazy("Given name"),
        "nickname": gettext_lazy("Nickname"),
        "number": gettext_lazy("List number"),
    }
    fields = {"name": gettext_lazy("Full name"), "nickname": gettext_lazy("Nickname")}

    def __init__(self, group: SchoolClass | None) -> None:
        self.group = group

    @property
    def scope(self) -> str:
        return f"roster {self.group and self.group.pk}"

    @cached_property
    def pupils(self) -> list[Pupil]:
        return list(self.group.pupils.all()) if self.group else []

    @property
    def nameless(self) -> list[Pupil]:
        """Those from an earlier roster whose real names were not kept."""
        return [pupil for pupil in self.pupils if not pupil.ticket and not pupil.real_name]

    def find_heading(self, sheet: Sheet) -> int:
        return roster_layout.find_heading(sheet)

    def guess_layout(self, sheet: Sheet, heading: int) -> Layout:
        return roster_layout.guess_layout(sheet, heading)

    def records(self, sheet: Sheet, layout: Layout) -> list[Record]:
        return list(roster_layout.records_of(sheet, layout))

    def review(self, records: list[Record]) -> None:
        for record in records:
            record.error = _fault(ListedPupil.of(record))
        listed = [record for record in records if not record.left_out]
        entries = [ListedPupil.of(record) for record in listed]
        names = Counter(entry.real_name.casefold() for entry in entries)
        taken = {pupil.nickname.casefold() for pupil in self.pupils}
        for record, entry, new in zip(listed, entries, _new(self.pupils, entries), strict=True):
            if not new:
                record.ticked, record.note = False, _("already in the class")
            elif entry.nickname and entry.nickname.casefold() in taken:
                record.note = _("this nickname is taken, so the pupil will get a number")
            elif entry.real_name and names[entry.real_name.casefold()] > 1:
                record.note = _("same name as another; each is kept")
            taken.add(entry.nickname.casefold())

    def warning(self, ticked: list[Record]) -> str:
        if not (self.nameless and any(record.values["name"] for record in ticked)):
            return ""
        return ngettext(
            "This class already has %(count)d pupil whose real name was not kept, so we cannot "
            "tell who on this list is new. Tick only the new pupils, or some will be added twice.",
            "This class already has %(count)d pupils whose real names were not kept, so we cannot "
            "tell who on this list is new. Tick only the new pupils, or some will be added twice.",
            len(self.nameless),
        ) % {"count": len(self.nameless)}

    def refusal(self, ticked: list[Record]) -> str:
        return _overfull(len(self.pupils), len(ticked))

    def stamp(self, records: list[Record]) -> str:
        names = {record.values["name"].casefold() for record in records} - {""}
        known = sum(pupil.real_name.casefold() in names for pupil in self.pupils)
        return f"{known} {len(self.nameless)}"


def read_roster(sheets: list[list[list[str]]]) -> Roster:
    """What a preview would offer. Raises `ValidationError` where it would ask the teacher."""
    numbered = [
        Sheet("", [Row(at, cells) for at, cells in enumerate(rows, 1) if any(cells)])
        for rows in sheets
    ]
    nothing = _("No names were found. Put one pupil on each line.")
    if not any(sheet.rows for sheet in numbered):
        raise ValidationError(nothing)
    preview = Preview.of(RosterImporter(None), numbered)
    faults = [preview.layout.doubt, *(record.error for record in preview.ticked)]
    if fault := next(filter(None, faults), "" if preview.ticked else nothing):
        raise ValidationError(fault)
    skipped = [str(record.row) for record in preview.records.values() if record.left_out]
    return Roster([ListedPupil.of(record) for record in preview.ticked], skipped)


def newcomers(group: SchoolClass, entries: list[ListedPupil]) -> list[bool]:
    """Which entries are not in the class yet. Two pupils may share one name."""
    return _new(list(group.pupils.all()), entries)


@transaction.atomic
def enrol(
    group: SchoolClass, entries: list[ListedPupil], keep_names: bool, pupils_before: int
) -> None:
    """Adds the newcomers, unless the class no longer has `pupils_before` pupils from rosters."""
    group.lock()
    if group.pupils.filter(ticket="").count() == pupils_before:
        new = zip(entries, newcomers(group, entries), strict=True)
        add_pupils(group, [entry for entry, is_new in new if is_new], keep_names)


def spare_nicknames(pupils: int, reserved: Collection[str]) -> Iterator[str]:
    """For newcomers to a class of so many. `reserved` are case-folded."""
    numbered = (_("Pupil %d") % number for number in range(pupils + 1, 4 * MOST_PUPILS))
    return (nickname for nickname in numbered if nickname.casefold() not in reserved)


def add_pupils(group: SchoolClass, entries: list[ListedPupil], keep_names: bool) -> None:
    """Call this with the class locked."""
    taken = {nickname.casefold() for nickname in group.pupils.values_list("nickname", flat=True)}
    if refusal := _overfull(len(taken), len(entries)):
        raise ValidationError(refusal)
    reserved = taken | {entry.nickname.casefold() for entry in entries}
    pupils = []
    with override(group.language):
        spare = spare_nicknames(len(taken), reserved)
        for entry in entries:
            is_free = entry.nickname and entry.nickname.casefold() not in taken
            nickname = entry.nickname if is_free else next(spare)
            taken.add(nickname.casefold())
            pupils.append(
                Pupil(group=group, nickname=nickname, real_name=entry.real_name * keep_names)
            )
    Pupil.objects.bulk_create(pupils)
    announce_all([group.progress_topic, group.arrivals_topic])


def _new(pupils: list[Pupil], entries: list[ListedPupil]) -> list[bool]:
    names = Counter(pupil.real_name.casefold() for pupil in pupils)
    by_nickname = {pupil.nickname.casefold(): pupil for pupil in pupils}
    new = []
    for entry in entries:
        name, holder = entry.real_name.casefold(), by_nickname.get(entry.nickname.casefold())
        names[name] -= 1
        by_name = bool(name) and names[name] >= 0
        new.append(not (by_name or (holder and not (name and holder.real_name))))
    return new


def _fault(entry: ListedPupil) -> str:
    name = entry.real_name
    if not (name or entry.nickname):
        return _("Type a name, or untick this row.")
    if re.search(r"[^\W\d]\?|\?[^\W\d]|\ufffd", name):
        return _("“%s” has lost its accents. Save the list as .xlsx or as CSV UTF-8.") % name[:40]
    if len(name) > LONGEST_REAL_NAME or len(entry.nickname) > LONGEST_NICKNAME:
        text = _("“%s…” is too long: a name can have 100 characters, and a nickname 30.")
        return text % (name if len(name) > LONGEST_REAL_NAME else entry.nickname)[:40]
    return ""


def _overfull(present: int, added: int) -> str:
    if present + added <= MOST_PUPILS:
        return ""
    text = _(
        "A class can have up to %(most)d pupils, and this list would make %(total)d. "
        "Untick some, or split the list between classes."
    )
    return text % {"most": MOST_PUPILS, "total": present + added}
