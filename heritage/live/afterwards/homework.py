"""Homework on what the room missed."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils import translation
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from heritage.classroom.models import Assignment
from heritage.lessons.items import NOTE, UNLIKE
from heritage.live.afterwards.counting import (
    LONGEST_TITLE,
    check_room_for_work,
    copy_of,
    locked_with_its_class,
)
from heritage.live.afterwards.findings import topic_of
from heritage.live.lookups import Refused
from heritage.live.models import LiveLesson, Step

FRESH_QUESTIONS_A_TOPIC = 2
READINGS = ("reading", "examine", NOTE)


@transaction.atomic
def set_homework(
    lesson: LiveLesson, missed: Sequence[Step], due_at: datetime | None = None
) -> Assignment:
    """Once: a second tap, or a co-teacher's, finds the first one's."""
    lesson = locked_with_its_class(lesson)
    if lesson.homework:
        return lesson.homework
    group = check_room_for_work(lesson)
    if not missed:
        raise Refused(_("Tick at least one topic."))
    if group.hide_loc and any(step.item.is_loc for step in missed):
        raise Refused(_("This class now keeps Lốc out of its pages. Untick the topics about Lốc."))
    with translation.override(lesson.language):
        title = _("Homework: %(lesson)s") % {"lesson": lesson.title}
    lesson.homework = Assignment.objects.create(
        group=group,
        title=Truncator(title).chars(LONGEST_TITLE),
        due_at=due_at,
        contents=list(_contents(lesson, {step.pk for step in missed})),
    )
    lesson.save(update_fields=["homework"])
    return lesson.homework


def _contents(lesson: LiveLesson, missed: set[int]) -> Iterator[dict[str, Any]]:
    """In the lesson's order. A question that a person wrote may need the reading before it."""
    steps, reading, drawn = list(lesson.steps.all()), None, set()
    for step in steps:
        if step.item.kind in READINGS:
            reading = step
        if step.pk not in missed:
            continue
        if not step.item.is_redrawn:
            if reading and step.item.is_authored:
                yield reading.item.data
                reading = None
            yield copy_of(step, lesson)
        elif (topic := topic_of(step)[0]) not in drawn:
            drawn.add(topic)
            shown = [each for each in steps if each.asked_at and topic_of(each)[0] == topic]
            fresh = step.item.data | {UNLIKE: [each.seed.hex for each in shown]}
            for number in range(1, FRESH_QUESTIONS_A_TOPIC + 1):
                yield fresh | {"title": f"{step.item.title} ({number})"}
