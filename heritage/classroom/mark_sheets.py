"""A class's marks as a spreadsheet, which can be read back as a roster."""

from decimal import Decimal
from io import BytesIO, StringIO

from defusedcsv import csv
from django.utils.formats import localize
from django.utils.translation import gettext as _
from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from heritage.classroom.models import Answer, Assignment, SchoolClass
from heritage.classroom.work import Work, works_of

Row = list[str | int | Decimal]


def mark_rows(group: SchoolClass) -> list[Row]:
    assignments, pupils = list(group.assignments.reverse()), list(group.pupils.all())
    assignments.sort(key=lambda each: each.brought_by_id is not None)
    answers = Answer.objects.filter(assignment__group=group)
    works = iter(works_of(assignments, pupils, answers.defer("values", "words", "comment", "seed")))
    # Lateness has columns of its own, after the marks, so that a late mark is still a number.
    titles = list(map(_title, assignments))
    titles += [_("Late: %s") % _title(each) for each in assignments if each.due_at]
    rows: list[Row] = [[_("No."), _("Full name"), _("Nickname"), *titles]]
    for number, pupil in enumerate(pupils, 1):
        own = [next(works) for _each in assignments]
        lateness = [_lateness(work) for work in own if work.assignment.due_at]
        rows.append([number, pupil.real_name, pupil.nickname, *map(_cell, own), *lateness])
    return rows


def _title(assignment: Assignment) -> str:
    if assignment.brought_by_id:
        return _("%s (from another class)") % assignment.title
    return assignment.title


def _lateness(work: Work) -> str:
    return _("Late") if work.assignment.is_for(work.pupil) and work.is_late else ""


def _cell(work: Work) -> str | Decimal:
    """Words where there is no mark yet, so that a spreadsheet's average leaves them out."""
    if work.mark is not None:
        return work.mark
    if not work.answers:
        return ""
    if work.is_over and work.awaits_marking:
        return _("to be marked")
    if work.is_over:
        return _("not finished") if work.open_items else _("finished")
    if work.has_questions_left or work.mark_so_far is None:
        return _("in progress")
    return _("%(mark)s so far") % {"mark": localize(work.mark_so_far)}


def as_csv(rows: list[Row]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows(rows)
    # Without the byte-order mark, Excel garbles the accents.
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(rows: list[Row]) -> bytes:
    book, file = Workbook(), BytesIO()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = _("Marks"), "D2"
    for down, row in enumerate(rows, 1):
        for across, value in enumerate(row, 1):
            cell = sheet.cell(
                down,
                across,
                ILLEGAL_CHARACTERS_RE.sub("", value) if isinstance(value, str) else value,
            )
            if isinstance(value, str):
                cell.data_type = "s"  # openpyxl would take =1+1 for a formula.
            elif isinstance(value, Decimal):
                cell.number_format = "0.0"
    for across, heading in enumerate(sheet[1], 1):
        heading.font, heading.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
        sheet.column_dimensions[get_column_letter(across)].width = 6 if across == 1 else 26
    book.save(file)
    return file.getvalue()
