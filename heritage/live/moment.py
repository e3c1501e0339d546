"""A lesson as it stands, for its templates. Each part is worked out only if a screen shows it."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from string import ascii_uppercase

from django.utils.translation import gettext as _

from games.learn.attempt import Attempt
from games.play.xamhuong.wording.throws import Throw
from heritage.classroom.handing_in import NUMBER_WIDGETS
from heritage.live import joining, lookups, standings
from heritage.live.answering import attempt_at
from heritage.live.bars import Bar, bars_of
from heritage.live.models import CHART, LiveAnswer, LiveLesson, Player
from heritage.live.spread import ONE_OF_A_LIST, RIGHT, WRONG, Share, Spread, percent_right
from heritage.live.throwing import Pooled, most_throws, watched_in

Phase = LiveLesson.Phase

NAMES_IN_THE_LOBBY, NAMES_AWAITED, WRITTEN_SHOWN = 48, 10, 60
HANDS_OF_CARDS = ("cards", "tusac_cards")


@dataclass(frozen=True)
class HandsField:
    value: str
    label: str
    count: int | None


class Moment:
    def __init__(self, lesson: LiveLesson) -> None:
        self.lesson, self.step = lesson, lookups.present_step(lesson)
        self.is_question = bool(self.step and self.step.is_question)
        self.is_asking = self.is_question and lesson.phase == Phase.OPEN
        self.is_revealed = lesson.phase == Phase.REVEALED
        self.is_chart = bool(self.step and self.step.item.kind == CHART)
        self.has_phones = lesson.mode != LiveLesson.Mode.HANDS

    @cached_property
    def attempt(self) -> Attempt | None:
        return attempt_at(self.step) if self.step and self.is_question else None

    @cached_property
    def has_options(self) -> bool:
        return bool(self.attempt and self.attempt.exercise.widget in ONE_OF_A_LIST)

    @property
    def is_lettered(self) -> bool:
        """A pasted quiz's options come with their own letters."""
        return bool(self.step and self.has_options and not self.step.data.get("in_order"))

    @property
    def is_typed(self) -> bool:
        widget = self.attempt.exercise.widget if self.attempt else ""
        return widget in (*NUMBER_WIDGETS, "written")

    @property
    def titles(self) -> list[tuple[int, str]]:
        return [(step.number, step.item.title) for step in self.lesson.steps.all()]

    @property
    def hands(self) -> int:
        return sum(self.step.hands.values()) if self.step else 0

    @property
    def time_allowed(self) -> timedelta | None:
        return self.lesson.closes_at - self.lesson.opened_at if self.lesson.closes_at else None

    @property
    def next_label(self) -> str:
        if self.lesson.phase == Phase.LOBBY:
            return _("Begin the lesson")
        if self.step and self.is_asking:
            return _("Reveal the answer") if self.step.is_judged else _("Close the question")
        return _("Next step") if self.lesson.number < self.lesson.length else _("See how it went")

    @cached_property
    def spread(self) -> Spread:
        assert self.step
        return Spread(self.step)

    @cached_property
    def bars(self) -> list[tuple[str, Bar]]:
        return [(self._letter(place), bar) for place, bar in enumerate(bars_of(self.spread))]

    @cached_property
    def solved_hand(self) -> Attempt | None:
        """The cards to choose from, with the right ones picked, since explanations name them."""
        if not (self.step and self.is_revealed and self.spread.solution):
            return None
        is_a_hand = self.spread.exercise.widget in HANDS_OF_CARDS
        return attempt_at(self.step, self.spread.solution.values) if is_a_hand else None

    @cached_property
    def hands_fields(self) -> list[HandsField]:
        """With no list to choose from, hands can be counted only once the answer is known."""
        if not (self.step and self.attempt):
            return []
        if self.has_options:
            labels = {
                option.value: f"{self._letter(at)}. {option.label}".removeprefix(". ")
                for at, option in enumerate(self.attempt.exercise.options())
            }
        elif self.is_revealed and self.step.is_judged:
            labels = {RIGHT: _("Right answers"), WRONG: _("Wrong answers")}
        else:
            labels = {}
        hands = self.step.hands
        return [HandsField(value, label, hands.get(value)) for value, label in labels.items()]

    @cached_property
    def written(self) -> list[LiveAnswer]:
        return lookups.answers_to_step(self.step.pk) if self.step else []

    @property
    def handles_of_writers(self) -> list[str]:
        return [each.player.handle for each in self.written]

    @property
    def written_shown(self) -> list[LiveAnswer]:
        return [each for each in self.written if each.is_shown][:WRITTEN_SHOWN]

    @cached_property
    def players(self) -> list[Player]:
        return lookups.players_of_lesson(self.lesson.pk)

    @cached_property
    def names(self) -> dict[int, str]:
        nicknames = joining.nicknames_by_player(self.lesson)
        return {each.pk: joining.name_of(each, nicknames.get(each.pk, ())) for each in self.players}

    @property
    def latest_names(self) -> list[tuple[int, str]]:
        return list(reversed(self.names.items()))[:NAMES_IN_THE_LOBBY]

    @cached_property
    def answered(self) -> set[int]:
        assert self.step
        return {player for (player,) in lookups.players_who_answered(self.step.pk)}

    @cached_property
    def awaited(self) -> list[str]:
        """Only once they are few."""
        late = [each.pk for each in self.players if each.pk not in self.answered]
        return [self.names[each] for each in late] if len(late) <= NAMES_AWAITED else []

    @cached_property
    def leaderboard(self) -> standings.Leaderboard | None:
        return standings.leaderboard(self.lesson, self.names)

    @cached_property
    def questions_judged(self) -> int:
        return standings.questions_judged(self.lesson)

    @cached_property
    def share_right(self) -> int | None:
        """Of all the room's answers, as a percentage."""
        steps = self.lesson.steps.exclude(revealed_at=None)
        spreads = [Spread(step) for step in steps if step.is_judged]
        total = sum(each.total for each in spreads)
        return percent_right(sum(each.right for each in spreads), total) if total else None

    def handles_by_score(self) -> dict[int, list[str]]:
        right, found = standings.right_by_player(self.lesson), defaultdict(list)
        for player in self.players:
            found[right[player.pk]].append(player.handle)
        return dict(found)

    def shares_given(self) -> list[Share]:
        """One pupil's writing is never sent to another's phone."""
        if not self.step or self.step.item.is_written:
            return []
        return [share for share in self.spread.shares if share.handles]

    @cached_property
    def pooled(self) -> Pooled:
        assert self.step
        return Pooled(self.step)

    @cached_property
    def watched(self) -> Throw:
        assert self.step
        return watched_in(self.step)

    @property
    def throws_each(self) -> int:
        return most_throws(self.step) if self.step else 0

    @cached_property
    def throws_by_teacher(self) -> int:
        return self.step.throws.filter(player=None).count() if self.step else 0

    def _letter(self, place: int) -> str:
        return ascii_uppercase[place % len(ascii_uppercase)] if self.is_lettered else ""
