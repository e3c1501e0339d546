"""The queries that every phone's request makes."""

from django.db import connection
from django.db.models import QuerySet

from games.web.prepared import prepared
from heritage.live.models import LiveAnswer, LiveLesson, LiveThrow, Player, Step


class Refused(Exception):
    """Nothing was changed. Its text says why, to whoever asked."""


@prepared
def lessons_with_code(code: str) -> QuerySet[LiveLesson]:
    return LiveLesson.objects.filter(code=code)


@prepared
def lessons_with_screen_key(key: str) -> QuerySet[LiveLesson]:
    return LiveLesson.objects.filter(screen_key=key)


@prepared
def lessons_with_id(lesson_id: int) -> QuerySet[LiveLesson]:
    return LiveLesson.objects.filter(pk=lesson_id)


@prepared
def _lessons_locked(lesson_id: int) -> QuerySet[LiveLesson]:
    return LiveLesson.objects.select_for_update().filter(pk=lesson_id)


def locked(lesson: LiveLesson) -> LiveLesson:
    """As it now stands. Call this inside a transaction, so that changes are made in turn."""
    takes_locks = connection.features.has_select_for_update  # SQLite's writers take turns anyway.
    for current in (_lessons_locked if takes_locks else lessons_with_id)(lesson.pk):
        return current
    raise LiveLesson.DoesNotExist


@prepared
def _steps_numbered(lesson_id: int, number: int) -> QuerySet[Step]:
    return Step.objects.filter(lesson=lesson_id, number=number)


def present_step(lesson: LiveLesson) -> Step | None:
    """None before the first step, and after the last."""
    if lesson.phase not in (LiveLesson.Phase.OPEN, LiveLesson.Phase.REVEALED):
        return None
    for step in _steps_numbered(lesson.pk, lesson.number):
        step.lesson = lesson
        return step
    raise LiveLesson.DoesNotExist


@prepared
def players_at_browser(lesson_id: int, browser: str) -> QuerySet[Player]:
    return Player.objects.filter(lesson=lesson_id, browser=browser)


@prepared
def players_with_pupil(lesson_id: int, pupil_id: int) -> QuerySet[Player]:
    return Player.objects.filter(members__lesson=lesson_id, members__pupil=pupil_id)


@prepared
def players_of_lesson(lesson_id: int) -> QuerySet[Player]:
    return Player.objects.filter(lesson=lesson_id)


@prepared
def running_in_class(class_id: int) -> QuerySet[LiveLesson]:
    running = LiveLesson.objects.running().filter(group=class_id)
    return running.exclude(mode=LiveLesson.Mode.HANDS)


@prepared
def players_with_id(player_id: int) -> QuerySet[Player, tuple[int]]:
    return Player.objects.filter(pk=player_id).values_list("pk")


@prepared
def answers_of_player(step_id: int, player_id: int) -> QuerySet[LiveAnswer]:
    return LiveAnswer.objects.filter(step=step_id, player=player_id)


@prepared
def answers_to_step(step_id: int) -> QuerySet[LiveAnswer]:
    return LiveAnswer.objects.filter(step=step_id).select_related("player").defer("given_at")


@prepared
def players_who_answered(step_id: int) -> QuerySet[LiveAnswer, tuple[int]]:
    return LiveAnswer.objects.filter(step=step_id).values_list("player")


@prepared
def throws_of_player(step_id: int, player_id: int) -> QuerySet[LiveThrow, tuple[str]]:
    return LiveThrow.objects.filter(step=step_id, player=player_id).values_list("dice")
