"""Every change to a lesson's steps. Each names its step, so a page that is out of date is safe."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from heritage.classroom.models import Teacher
from heritage.lessons.blocks import MOST_STEPS
from heritage.own_lessons.models import MOST_LESSONS, OwnLesson, Step


class ChangedMeanwhile(Exception):
    def __init__(self, saved: Step) -> None:
        self.saved = saved


@contextmanager
def teachers_turn(teacher: Teacher) -> Iterator[None]:
    """For whatever counts towards a limit of the whole library."""
    with transaction.atomic():
        get_object_or_404(Teacher.objects.select_for_update(), pk=teacher.pk)
        yield


@contextmanager
def changing(lesson: OwnLesson) -> Iterator[None]:
    """Writing to the lesson's row locks it, so its changes are made in turn."""
    with transaction.atomic():
        if not OwnLesson.objects.filter(pk=lesson.pk).update(changed_at=timezone.now()):
            raise Http404
        yield


def require_room_for_a_lesson(teacher: Teacher) -> None:
    if teacher.own_lessons.count() >= MOST_LESSONS:
        message = _("A library can have up to %(most)d lessons. Delete one first.")
        raise ValidationError(message % {"most": MOST_LESSONS})


def create(lesson: OwnLesson, steps: list[Step]) -> OwnLesson:
    with teachers_turn(lesson.teacher):
        require_room_for_a_lesson(lesson.teacher)
        lesson.save()
        add(lesson, steps)
    return lesson


def add(lesson: OwnLesson, steps: list[Step], number: int | None = None) -> None:
    """At the end, unless the first is to have this number."""
    with changing(lesson):
        _require_room(lesson, len(steps))
        last = lesson.steps.last()
        for place, step in enumerate(steps, last.place + 1 if last else 1):
            step.lesson, step.place = lesson, place
        Step.objects.bulk_create(steps)
        if number:
            move_to(steps[0], number)


def save(step: Step, revision: int, number: int | None) -> None:
    """A step that another tab has cut comes back."""
    with changing(step.lesson):
        saved = get_object_or_404(Step, pk=step.pk)
        if saved.revision != revision and saved.data != step.data:
            raise ChangedMeanwhile(saved)
        step.revision = saved.revision + (saved.data != step.data)
        step.save(update_fields=["data", "picture", "revision"])
        put_back(saved)
        if number:
            move_to(step, number)


def cut(step: Step) -> None:
    with changing(step.lesson):
        step.lesson.steps.kept().filter(pk=step.pk).update(cut_at=timezone.now())
        oldest = list(step.lesson.steps.cut().values_list("pk", flat=True)[MOST_STEPS:])
        Step.objects.filter(pk__in=oldest).delete()


def put_back(step: Step) -> None:
    with changing(step.lesson):
        if not step.lesson.steps.kept().filter(pk=step.pk).exists():
            _require_room(step.lesson, 1)
            Step.objects.filter(pk=step.pk).update(cut_at=None)


def move_by(step: Step, places: int) -> None:
    with changing(step.lesson):
        if number := number_of(step):
            move_to(step, number + places)


def move_to(step: Step, number: int) -> None:
    """Counting from 1, among the steps that are not cut."""
    steps = list(step.lesson.steps.kept().only("place", "lesson"))
    places = [each.place for each in steps]
    moved = steps.pop(steps.index(step))
    steps.insert(max(number - 1, 0), moved)
    shifted = []
    for each, place in zip(steps, places, strict=True):
        if each.place != place:
            each.place = place
            shifted.append(each)
    Step.objects.bulk_update(shifted, ["place"])


def number_of(step: Step) -> int | None:
    keys = list(step.lesson.steps.kept().values_list("pk", flat=True))
    return keys.index(step.pk) + 1 if step.pk in keys else None


def _require_room(lesson: OwnLesson, more: int) -> None:
    if (total := lesson.steps.kept().count() + more) > MOST_STEPS:
        message = _("A lesson can have up to %(most)d steps, and this would make %(total)d.")
        raise ValidationError(message % {"most": MOST_STEPS, "total": total})
