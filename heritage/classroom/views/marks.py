"""The mark book, and one of its columns to paste into the school's own."""

from decimal import Decimal
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from heritage.classroom.access import asking_teacher, assignment_or_404, own_class
from heritage.classroom.mark_book import DECIMAL_SIGNS, Cell, MarkBook, as_column, decimal_sign
from heritage.classroom.models import Pupil, SchoolClass
from heritage.classroom.report import Report


class Line(NamedTuple):
    pupil: Pupil
    mark: Decimal | None
    why_empty: str = ""


@require_safe
@own_class
def book(request: HttpRequest, group: SchoolClass) -> HttpResponse:
    context = {"group": group, "book": MarkBook(group)}
    return render(request, "classroom/teacher/mark_book.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@own_class
def column(
    request: HttpRequest, group: SchoolClass, assignment_id: int | None = None
) -> HttpResponse:
    """One assignment's marks, or else each pupil's average."""
    teacher = asking_teacher(request)
    assignment = None if assignment_id is None else assignment_or_404(group, assignment_id)
    if assignment and assignment.brought_by_id:
        raise Http404
    if request.method == "POST":
        if (sign := request.POST.get("sign", "")) in DECIMAL_SIGNS:
            teacher.decimal_sign = sign
            teacher.save(update_fields=["decimal_sign"])
        return redirect(request.path)
    if assignment:
        lines = [Line(each.pupil, each.mark, Cell(each).words) for each in Report(assignment).works]
    else:
        lines = [Line(row.pupil, row.average) for row in MarkBook(group).rows]
    sign = decimal_sign(teacher, group)
    context = {
        "group": group,
        "assignment": assignment,
        "lines": lines,
        "empty": sum(line.mark is None for line in lines),
        "column": as_column((line.mark for line in lines), sign),
        "sign": sign,
        "signs": DECIMAL_SIGNS,
    }
    return render(request, "classroom/teacher/column.html", context)
