"""A lesson on paper. A sheet and its key draw the same questions."""

from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from wagtail.blocks import StreamValue
from wagtail.models import Page

from heritage.lessons.items import Item, answer_to, items_of

Row = dict[str, Any]


def render_worksheet(request: HttpRequest, lesson: Page, with_key: bool) -> HttpResponse:
    rows: list[Row] = []
    for place, step in enumerate(lesson.steps):
        row: Row = {"title": step.value["title"] or ""}
        if getattr(request, "is_preview", False) and not _is_finished(step):
            row["unfinished"] = True
        else:
            seed = f"{lesson.translation_key} {place} paper"
            row |= row_for(request, items_of(step), seed, with_key)
        rows.append(row)
    return render_rows(request, lesson, rows, with_key)


def row_for(request: HttpRequest, items: list[Item], seed: str, with_key: bool) -> Row:
    """Of one step, given as its items."""
    if not items or items[0].is_practice:
        return {"address": request.build_absolute_uri(reverse("learn:index"))}
    attempt = items[0].attempt(seed)
    key = answer_to(attempt) if attempt and with_key else None
    return {"item": items[0], "attempt": attempt, "key": key}


def render_rows(request: HttpRequest, lesson: Any, rows: list[Row], with_key: bool) -> HttpResponse:
    """The lesson needs only a `title` and a `url`."""
    return render(
        request, "lessons/worksheet.html", {"lesson": lesson, "rows": rows, "with_key": with_key}
    )


def _is_finished(step: StreamValue.StreamChild) -> bool:
    """Wagtail previews a draft whose required fields are still empty."""
    try:
        step.block.clean(step.value)
    except ValidationError:
        return False
    return True
