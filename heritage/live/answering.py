"""Taking an answer. Nothing that is said to the phone meanwhile depends on its being right."""

import json
from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from games.learn.attempt import Attempt
from games.learn.exercise import NOTHING, Judgement
from games.tables.changes import announce
from games.web.caching import cache_until_content_changes
from games.web.numbers import read_number, write_number
from games.web.phrases import Note
from heritage.classroom.handing_in import LONGEST_WORDS, NUMBER_WIDGETS, as_stored
from heritage.classroom.models import Answer
from heritage.lessons.items import Item
from heritage.live import lookups
from heritage.live.leading import GRACE
from heritage.live.lookups import Refused
from heritage.live.models import LiveAnswer, LiveLesson, Player, Step

FULL_POINTS, POINTS_FOR_SPEED = 100, 50
QUICK_WITHOUT_A_TIMER = timedelta(seconds=60)
QUESTIONS_KEPT = 100
PASS = "pass"  # In Lốc, in place of any cards.


class Unreadable(Refused):
    """The answer is missing, or is no answer to this question."""


def attempt_at(step: Step, values: Sequence[str] = ()) -> Attempt:
    """The room's question, in the active language, with these values entered but not judged."""
    drawn = _drawn(step.seed, json.dumps(step.item.data))
    return Attempt(drawn.step, drawn.exercise, list(values))


@cache_until_content_changes(QUESTIONS_KEPT)
def _drawn(seed: UUID, data: str) -> Attempt:
    attempt = Item(json.loads(data)).attempt(seed.hex)
    assert attempt is not None
    return attempt


def judged(step: Step, values: Sequence[str]) -> Attempt:
    """Homework says "that is close, try again". Here that would give the answer away."""
    attempt = attempt_at(step, values)
    attempt.check()
    if attempt.error and attempt.exercise.widget == "quantity" and _is_a_number("".join(values)):
        attempt.judgement, attempt.error = Judgement(False, [Note(attempt.error)]), ""
    return attempt


def mark_for(step: Step, values: Sequence[str]) -> Answer.Mark:
    return Answer.Mark.RIGHT if judged(step, values).solved else Answer.Mark.WRONG


def _is_a_number(typed: str) -> bool:
    try:
        read_number(typed)
    except ValidationError:
        return False
    return True


def answer(step: Step, player: Player, values: Sequence[str]) -> LiveAnswer:
    """It replaces the player's earlier answer. The same one again changes nothing."""
    values = as_stored(list(values), step.item.is_written)
    with translation.override(step.lesson.language):
        if offered := {option.value for option in attempt_at(step).exercise.options()}:
            values = [each for each in dict.fromkeys(values) if each in offered | {PASS, NOTHING}]
        attempt = judged(step, values)
        if attempt.error:
            raise Unreadable(attempt.error)
        words = in_words(attempt)[:LONGEST_WORDS]
    given = LiveAnswer(step=step, player=player, values=values, words=words)
    if step.is_judged:
        given.mark = Answer.Mark.RIGHT if attempt.solved else Answer.Mark.WRONG
    return keep(given)


def in_words(attempt: Attempt) -> str:
    """A number may be followed by any word, as its unit. That word must not reach the projector."""
    typed = "".join(attempt.answer)
    if attempt.exercise.widget in NUMBER_WIDGETS and any(map(str.isalpha, typed)):
        return write_number(read_number(typed).value)
    if attempt.exercise.widget == "dice":
        return " ".join(map(str, attempt.dice))
    return attempt.exercise.describe(attempt.answer)


def keep(given: LiveAnswer) -> LiveAnswer:
    with transaction.atomic():
        lesson = lookups.locked(given.step.lesson)
        for earlier in lookups.answers_of_player(given.step.pk, given.player.pk):
            if earlier.values == given.values:
                return earlier
            given.pk = earlier.pk
        check_open(lesson, given.step, given.player)
        if given.mark is not None and lesson.version != given.step.lesson.version:
            with translation.override(lesson.language):  # Its key may have just been corrected.
                given.mark = mark_for(Step.objects.get(pk=given.step.pk), given.values)
        given.points = _points(lesson, given.given_at) if given.is_right else 0
        given.save()
        announce(lesson.leader_topic)
        if lesson.has_teams_of_pupils:
            announce(given.player.topic)
    return given


def check_open(lesson: LiveLesson, step: Step, player: Player | None) -> None:
    """Give it the lesson as `locked` returns it."""
    is_late = lesson.closes_at and timezone.now() > lesson.closes_at + GRACE
    is_unchanged = (lesson.version, lesson.number) == (step.lesson.version, step.number)
    if is_late or lesson.phase != LiveLesson.Phase.OPEN:
        raise too_late()
    if not is_unchanged and lookups.present_step(lesson) != step:
        raise too_late()
    if player and not lookups.players_with_id(player.pk):
        raise Refused(_("Your teacher has taken you out of this lesson."))


def too_late() -> Refused:
    return Refused(_("The class had moved on, so that was not saved."))


def _points(lesson: LiveLesson, now: datetime) -> int:
    """Two slow right answers always beat one quick one."""
    if lesson.ranking != LiveLesson.Ranking.SPEED:
        return FULL_POINTS
    allowed = lesson.closes_at - lesson.opened_at if lesson.closes_at else QUICK_WITHOUT_A_TIMER
    left = 1 - (now - lesson.opened_at) / allowed
    return FULL_POINTS + round(POINTS_FOR_SPEED * min(max(left, 0), 1))
