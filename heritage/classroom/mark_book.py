"""A class's marks across its assignments, from three queries whatever its size."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from functools import cached_property

from django.utils.formats import get_format, localize
from django.utils.translation import gettext as _

from heritage.classroom import lookups
from heritage.classroom.models import Assignment, Pupil, SchoolClass, Teacher
from heritage.classroom.work import Work, average_of, works_of

DECIMAL_SIGNS = (",", ".")


class Entry(StrEnum):
    """What a cell holds."""

    FINAL = "final"
    SO_FAR = "so-far"
    TO_MARK = "to-mark"
    BEGUN = "begun"
    FINISHED = "finished"  # With no question that carries a mark.
    JOINED_LATER = "joined-later"
    NOTHING = "nothing"


@dataclass(frozen=True)
class Cell:
    work: Work

    @cached_property
    def entry(self) -> Entry:
        work = self.work
        if work.mark is not None:
            return Entry.FINAL
        if not work.answers:
            end = work.extra_time or work.assignment.closed_at or work.assignment.due_at
            return Entry.JOINED_LATER if end and end < work.pupil.joined_at else Entry.NOTHING
        if work.awaits_marking:
            return Entry.TO_MARK
        if work.mark_so_far is not None:
            return Entry.SO_FAR
        return Entry.BEGUN if work.open_items else Entry.FINISHED

    @property
    def is_late(self) -> bool:
        return bool(self.work.answers) and self.work.is_late

    @property
    def sign(self) -> str:
        """Short enough for a column."""
        if self.entry == Entry.FINAL:
            return str(localize(self.work.mark))
        if self.entry == Entry.SO_FAR:
            return f"({localize(self.work.mark_so_far)})"
        signs = {Entry.TO_MARK: "?", Entry.BEGUN: "…", Entry.FINISHED: "✓", Entry.NOTHING: "–"}
        return signs.get(self.entry, "/")

    @property
    def words(self) -> str:
        match self.entry:
            case Entry.FINAL:
                return self.sign
            case Entry.SO_FAR:
                return _("%(mark)s so far") % {"mark": localize(self.work.mark_so_far)}
            case Entry.TO_MARK:
                return _("to be marked")
            case Entry.BEGUN:
                return _("not finished")
            case Entry.FINISHED:
                return _("finished")
            case Entry.JOINED_LATER:
                return _("joined later")
        return _("not started")


@dataclass(frozen=True)
class Row:
    pupil: Pupil
    cells: list[Cell]  # One for each of the class's assignments.
    brought: list[Cell]
    has_namesake: bool

    @property
    def label(self) -> str:
        return self.pupil.both_names if self.has_namesake else str(self.pupil)

    @property
    def every_cell(self) -> list[Cell]:
        return [*self.cells, *self.brought]

    @cached_property
    def average(self) -> Decimal | None:
        return average_of(cell.work.mark for cell in self.every_cell)


class MarkBook:
    """The newest assignment comes first. Given a pupil, it holds their row alone."""

    def __init__(self, group: SchoolClass, only: Pupil | None = None) -> None:
        every = lookups.assignments_of_class(group.pk)
        for assignment in every:
            assignment.group = group
        pupils = [only] if only else list(group.pupils.all())
        answers = lookups.answers_of_pupil(only.pk) if only else lookups.marks_in_class(group.pk)
        self.assignments = [each for each in every if each.brought_by_id is None]
        names = Counter(map(str, pupils))
        rows = {pupil.pk: Row(pupil, [], [], names[str(pupil)] > 1) for pupil in pupils}
        for work in works_of(every, pupils, answers):
            if work.assignment.is_for(work.pupil):
                row = rows[work.pupil.pk]
                (row.brought if work.assignment.brought_by_id else row.cells).append(Cell(work))
        self.rows = list(rows.values())

    @property
    def columns(self) -> list[tuple[Assignment, Decimal | None]]:
        """Each assignment, with its average."""
        return [
            (assignment, average_of(row.cells[place].work.mark for row in self.rows))
            for place, assignment in enumerate(self.assignments)
        ]

    @property
    def average(self) -> Decimal | None:
        return average_of(row.average for row in self.rows)

    @property
    def has_brought(self) -> bool:
        return any(row.brought for row in self.rows)


def decimal_sign(teacher: Teacher, group: SchoolClass) -> str:
    return teacher.decimal_sign or get_format("DECIMAL_SEPARATOR", group.language, use_l10n=True)


def as_column(marks: Iterable[Decimal | None], sign: str) -> str:
    """A line for each pupil, even one with no mark, so that no mark lands in another's row."""
    return "\n".join("" if mark is None else str(mark).replace(".", sign) for mark in marks)
