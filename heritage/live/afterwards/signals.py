"""Keeping a past lesson true when its class changes."""

from typing import Any

from django.db.models import F, Max
from django.dispatch import receiver

from heritage.classroom.merging import pupils_merging
from heritage.classroom.models import Pupil
from heritage.live.lookups import locked
from heritage.live.models import LiveAnswer, Member, Player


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
