"""The lessons that a teacher can assign or run live: their own, and the museum's."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest
from django.urls import reverse
from django.utils import translation
from wagtail import hooks

from heritage.classroom.models import Teacher
from heritage.lessons.items import Item, items_of
from heritage.lessons.models import LessonPage, find_lesson, readable_lessons

# For the apps above this one. Given a teacher and a key, or None for all, each yields `Offer`s.
OFFERS_HOOK = "register_lessons_of_teacher"
# Given a request, each returns the rows that it may be shown, whose `contents` is an `Item.data`
# or a list of them.
# Given None, it returns every row. They decide who sees a teacher's picture, and its lifetime.
COPIES_HOOK = "register_copies_of_steps"


@dataclass(frozen=True)
class OfferedStep:
    id: str  # It survives an edit, and a change of order.
    title: str
    label: str  # Its kind, in words.
    items: list[Item]  # One, but for a tutorial.

    @property
    def is_loc(self) -> bool:
        return any(item.is_loc for item in self.items)


@dataclass(frozen=True, kw_only=True)
class Offer:
    key: UUID
    title: str
    language: str
    is_own: bool
    url: str  # Where the teacher reads or edits it.
    preview_url: str  # Its first step, as a pupil sees it.
    read_steps: Callable[[], list[OfferedStep]]
    about_loc: bool = False
    page: LessonPage | None = None  # The museum's, which has a summary, ages and a cover.

    @cached_property
    def steps(self) -> list[OfferedStep]:
        return self.read_steps()

    @property
    def items(self) -> list[Item]:
        return [item for step in self.steps for item in step.items]


def offers_for(teacher: Teacher | None, language: str) -> list[Offer]:
    """The teacher's own, latest first and in any language, then the museum's in this one."""
    pages = readable_lessons().filter(locale__language_code=language).select_related("locale")
    return [*_own(teacher, None), *map(offer_of, pages)]


def find_offer(teacher: Teacher | None, key: UUID) -> Offer | None:
    """One of the museum's comes in the active language, if it has been translated."""
    if page := find_lesson(key):
        return offer_of(page)
    return next(_own(teacher, key), None)


def offer_or_404(teacher: Teacher | None, key: UUID) -> Offer:
    if (offer := find_offer(teacher, key)) is None:
        raise Http404
    return offer


def may_see_key(teacher: Teacher | None, item: Item) -> bool:
    """The museum's answers need its approval, even in a teacher's copy of the lesson."""
    return not item.is_authored or bool(teacher and (item.is_own or teacher.approved))


def copies_of_steps(request: HttpRequest | None, holding: str) -> Iterator[dict[str, Any]]:
    """The data of the steps in each row that has this text somewhere in its contents."""
    for rows_for in hooks.get_hooks(COPIES_HOOK):
        rows = rows_for(request).filter(contents__icontains=holding)
        for contents in rows.values_list("contents", flat=True):
            yield from contents if isinstance(contents, list) else [contents]


def offer_of(page: LessonPage) -> Offer:
    language = page.locale.language_code

    def read_steps() -> list[OfferedStep]:
        stamp = {"loc": True} if page.about_loc else {}
        with translation.override(language):  # A tutorial's steps come in the active language.
            found = [(step, items_of(step)) for step in page.steps]
        return [
            OfferedStep(
                str(step.id),
                step.value["title"],
                str(step.block.label),
                [Item(item.data | stamp) for item in items],
            )
            for step, items in found
        ]

    return Offer(
        key=page.translation_key,
        title=page.title,
        language=language,
        is_own=False,
        url=page.url,
        preview_url=reverse("lessons:present", args=[page.translation_key, 1]) + "?pupil",
        read_steps=read_steps,
        about_loc=page.about_loc,
        page=page,
    )


def _own(teacher: Teacher | None, key: UUID | None) -> Iterator[Offer]:
    if teacher:
        for lessons_of in hooks.get_hooks(OFFERS_HOOK):
            yield from lessons_of(teacher, key)
