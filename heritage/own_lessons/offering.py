"""A teacher's own lessons, in the form that assignments and live lessons take them."""

from collections.abc import Iterator
from uuid import UUID

from django.db.models import Exists, OuterRef
from django.urls import reverse
from django.utils import translation

from heritage.classroom.models import Teacher
from heritage.classroom.offers import Offer, OfferedStep
from heritage.lessons.items import Item
from heritage.own_lessons.models import OwnLesson, Step


def offers_of(teacher: Teacher, key: UUID | None) -> Iterator[Offer]:
    lessons = teacher.own_lessons.filter(Exists(Step.objects.kept().filter(lesson=OuterRef("pk"))))
    return map(offer_of, lessons.filter(key=key) if key else lessons)


def offer_of(lesson: OwnLesson) -> Offer:
    def read_steps() -> list[OfferedStep]:
        stamp = {"loc": True} if lesson.about_loc else {}
        with translation.override(lesson.language):  # A tutorial comes in the active language.
            found = [(step, step.items()) for step in lesson.steps.kept()]
        return [
            OfferedStep(
                str(step.key), str(step), step.label, [Item(item.data | stamp) for item in items]
            )
            for step, items in found
        ]

    return Offer(
        key=lesson.key,
        title=lesson.title,
        language=lesson.language,
        is_own=True,
        url=lesson.get_absolute_url(),
        preview_url=reverse("own-lessons:preview", args=[lesson.key, 1]) + "?pupil",
        read_steps=read_steps,
        about_loc=lesson.about_loc,
    )
