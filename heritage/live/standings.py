"""Scores. They count only what has been revealed, or a score would give an answer away."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import QuerySet, Sum

from heritage.classroom.models import Answer
from heritage.live.models import LiveAnswer, LiveLesson

PLACES = 5


@dataclass(frozen=True)
class Place:
    rank: int  # Equal points share one.
    name: str
    points: int


@dataclass(frozen=True)
class Leaderboard:
    places: list[Place]
    tied: int  # How many more have as many points as the last one shown.


def leaderboard(lesson: LiveLesson, names: dict[int, str]) -> Leaderboard | None:
    if lesson.ranking == LiveLesson.Ranking.NONE:
        return None
    totals = _right_answers(lesson).values_list("player").annotate(total=Sum("points"))
    ranked = [each for each in totals.order_by("-total", "player") if each[0] in names]
    scores = [points for _player, points in ranked]
    places = [
        Place(scores.index(points) + 1, names[player], points) for player, points in ranked[:PLACES]
    ]
    return Leaderboard(places, scores[PLACES:].count(places[-1].points)) if places else None


def right_by_player(lesson: LiveLesson) -> Counter[int]:
    return Counter(_right_answers(lesson).values_list("player", flat=True))


def questions_judged(lesson: LiveLesson) -> int:
    """One that no phone answered was skipped, or done by a show of hands, and costs nobody."""
    answered = LiveAnswer.objects.filter(step__lesson=lesson).values("step")
    revealed = lesson.steps.filter(pk__in=answered).exclude(revealed_at=None)
    return sum(step.is_judged for step in revealed)


def _right_answers(lesson: LiveLesson) -> QuerySet[LiveAnswer]:
    return LiveAnswer.objects.filter(
        step__lesson=lesson, step__revealed_at__isnull=False, mark=Answer.Mark.RIGHT
    )
