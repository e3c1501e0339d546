"""A lesson without a class: on the projector, or on paper. Nothing is stored."""

from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.web.fragments import wants_fragment
from heritage.lessons.items import Item
from heritage.lessons.models import LessonPage, find_lesson
from heritage.lessons.worksheets import render_worksheet


def lesson_or_404(key: UUID) -> LessonPage:
    if (lesson := find_lesson(key)) is None:
        raise Http404
    return lesson


@never_cache
def present(request: HttpRequest, key: UUID, number: int) -> HttpResponse:
    """Anyone may look. Checking a set question gives its answer away, so it is like the key."""
    lesson = lesson_or_404(key)
    return show_step(request, "lessons:present", key, lesson, lesson.items(), number)


def show_step(
    request: HttpRequest, route: str, key: UUID, lesson: Any, items: list[Item], number: int
) -> HttpResponse:
    """The route takes the key and a number. The lesson needs only a `title` and a `url`."""
    if not 1 <= number <= len(items):
        raise Http404
    item, teacher = items[number - 1], getattr(request.user, "teacher", None)
    attempt = item.attempt(f"{key} {number} projector")
    may_check = teacher and (teacher.approved or item.is_own)
    unmarked = item.is_written or (item.is_authored and not may_check)
    if attempt and request.method == "POST" and not unmarked:
        attempt.read(request.POST)
    addresses = [reverse(route, args=[key, each + 1]) for each in range(len(items))]
    context = {
        "heading": lesson.title,
        "home": lesson.url,
        "item": item,
        "attempt": attempt,
        "beads": tuple(
            (address, each.title, "") for address, each in zip(addresses, items, strict=True)
        ),
        "number": number,
        "onward": [*addresses, lesson.url][number],
        "unmarked": unmarked,
        "teacher": teacher,
        "locked": unmarked,
        "presenting": True,
        "as_pupil": "pupil" in request.GET,
    }
    if context["as_pupil"] and number < len(items):
        context["onward"] += "?pupil"
    template = "lessons/item.html" if wants_fragment(request) else "lessons/screen.html"
    return render(request, template, context, status=400 if attempt and attempt.error else 200)


@require_safe
def worksheet(request: HttpRequest, key: UUID) -> HttpResponse:
    return render_worksheet(request, lesson_or_404(key), with_key=False)
