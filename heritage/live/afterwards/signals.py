"""Keeping a past lesson true when its class changes."""

from typing import Any

from django.db.models import F, Max
from django.dispatch import receiver
from django.utils import translation

from heritage.classroom.correcting import Correction, key_corrected
from heritage.classroom.merging import pupils_merging
from heritage.classroom.models import Pupil
from heritage.lessons.keys import is_same_question, with_key_of
from heritage.live.afterwards.counting import FROM_STEP, mark_for
from heritage.live.lookups import locked
from heritage.live.models import LiveAnswer, LiveLesson, Member, Player, Step


@receiver(pupils_merging)
def merge_places(kept: Pupil, other: Pupil, **kwargs: Any) -> None:
    """`kept` takes the other's place in each lesson. Nobody can have two."""
    for place in other.live_places.select_related("lesson", "player"):
        locked(place.lesson)
        own = kept.live_places.filter(lesson=place.lesson).first()
        if own is None or _gives_way(own, place):
            place.pupil = kept
            place.save(update_fields=["pupil"])


def _gives_way(own: Member, other: Member) -> bool:
    """Two who each played alone become one. A team's answers are not theirs to change."""
    players = own.player, other.player
    if all(player.members.count() == 1 for player in players):
        _join_players(*players)
        own.joined_at = min(own.joined_at, other.joined_at)
        own.save(update_fields=["joined_at"])
        return False
    if own.player.answers.count() >= other.player.answers.count():
        return False
    own.delete()
    return True


def _join_players(kept: Player, other: Player) -> None:
    """Where both answered, the first counts, so that two phones never mean two chances."""
    own = {answer.step_id: answer for answer in kept.answers.all()}
    for answer in other.answers.all():
        if rival := own.get(answer.step_id):
            if rival.given_at <= answer.given_at:
                continue
            rival.delete()
        LiveAnswer.objects.filter(pk=answer.pk).update(player=kept)
    for step_id in set(other.throws.values_list("step", flat=True)):
        last = kept.throws.filter(step=step_id).aggregate(last=Max("number", default=-1))["last"]
        other.throws.filter(step=step_id).update(player=kept, number=F("number") + last + 1)


@receiver(key_corrected)
def follow_a_corrected_key(correction: Correction, **kwargs: Any) -> None:
    """Otherwise a report would blame the class, and its marks or homework use the wrong key."""
    groups = {copy.assignment.group_id for copy in correction.copies}
    lessons = LiveLesson.objects.filter(group__in=groups).exclude(ended_at=None)
    for lesson in lessons.select_related("assignment"):
        counted = lesson.assignment.contents if lesson.assignment else []
        copies = {data.get(FROM_STEP): data for data in counted}
        for step in lesson.steps.all():
            if is_same_question(step.data, correction.corrected):
                # A report agrees with the marks that came from it, corrected or not.
                _mark_again(step, copies.get(step.pk, correction.corrected))


def _mark_again(step: Step, corrected: dict[str, Any]) -> None:
    step.data = with_key_of(step.data, corrected)
    step.save(update_fields=["data"])
    answers = list(step.answers.exclude(mark=None))
    with translation.override(step.lesson.language):
        for answer in answers:
            answer.mark = mark_for(step, answer)
    LiveAnswer.objects.bulk_update(answers, ["mark"])
