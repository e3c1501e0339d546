"""The steps in which the whole class throws, and what its throws add up to."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from random import SystemRandom
from statistics import median

from django.db import transaction
from django.utils.translation import gettext as _

from games.play.xamhuong.lab import Experiment, Frequency, frequencies
from games.play.xamhuong.models import site_rules
from games.play.xamhuong.wording.throws import Throw
from games.tables.changes import announce
from games.xamhuong.combinations import Combination, classify
from games.xamhuong.dice import Dice, format_dice, parse_dice, throw_dice
from games.xamhuong.rules import Rules
from heritage.lessons.items import Item
from heritage.live import lookups
from heritage.live.answering import check_open, keep
from heritage.live.models import (
    CHART,
    MOST_IN_A_TEAM,
    THROW,
    LiveAnswer,
    LiveLesson,
    LiveThrow,
    Player,
    Step,
)

THROWS_FOR_THE_CHART, THROWS_BY_THE_TEACHER = 50, 2000
HANDFULS = {"one": 1, "ten": 10, "hundred": 100}
ROWS_SHOWN = 6
PREDICTIONS_AWAITED = 0.75  # Of the phones, since a few will be asleep.

random = SystemRandom()


def throw_item() -> Item:
    return Item({"kind": THROW, "title": _("Everyone throws")})


def chart_item(watched: Combination) -> Item:
    title = _("The class throws together")
    return Item({"kind": CHART, "title": title, "combination": watched.value})


def most_throws(step: Step, *, by_teacher: bool = False) -> int:
    if by_teacher:
        return THROWS_BY_THE_TEACHER
    if step.item.kind == CHART:
        return THROWS_FOR_THE_CHART
    return MOST_IN_A_TEAM if step.lesson.mode == LiveLesson.Mode.TEAMS else 1


def dice_for(how: str, typed: str) -> list[Dice]:
    """Real dice, if any are typed. Raises `InvalidInput` if they cannot be read."""
    if how == "real" or typed:
        return [parse_dice(typed)]
    return [throw_dice(random) for _each in range(HANDFULS.get(how, 0))]


def throw(step: Step, player: Player | None, throws: Sequence[Dice], made: int | None) -> None:
    """`made` is how many the page showed, so that a second tap adds none."""
    with transaction.atomic():
        lesson = lookups.locked(step.lesson)
        check_open(lesson, step, player)
        if made is not None and made == step.throws.filter(player=player).count():
            numbers = range(made, most_throws(step, by_teacher=player is None))
            LiveThrow.objects.bulk_create(
                LiveThrow(step=step, player=player, number=number, dice=format_dice(dice))
                for number, dice in zip(numbers, throws, strict=False)
            )
            announce(lesson.leader_topic)


def predict(step: Step, player: Player, percent: int) -> None:
    """The first prediction stands, since the throws that follow would improve it."""
    if not lookups.answers_of_player(step.pk, player.pk):
        keep(LiveAnswer(step=step, player=player, values=[str(percent)], words=f"{percent}%"))


def watched_in(step: Step) -> Throw:
    return Throw.example(Combination(step.data["combination"]), site_rules())


def combinations_of(throws: Sequence[str]) -> list[Combination]:
    rules = site_rules()
    return [_combination("".join(sorted(dice)), rules) for dice in throws]


@lru_cache(1000)  # Six dice can fall in 462 ways, if their order is ignored.
def _combination(dice: str, rules: Rules) -> Combination:
    return classify(parse_dice(dice), rules)


class Pooled:
    """A step's throws. The chart also takes in those of the steps before it."""

    def __init__(self, step: Step) -> None:
        self.step, self.rules = step, site_rules()
        earlier = LiveThrow.objects.filter(step__lesson=step.lesson, step__number__lte=step.number)
        counted = earlier if step.item.kind == CHART else step.throws.all()
        rows = list(counted.values_list("dice", "player", "step"))
        self.throws = [dice for dice, _player, _step in rows]
        self._throwers = {player for _dice, player, thrown_at in rows if thrown_at == step.pk}
        self.teacher_threw_last = bool(rows) and rows[-1][1] is None
        self.results = combinations_of(self.throws)

    @property
    def has_begun(self) -> bool:
        """The chart shows the exact odds, so it waits for the predictions, or for the teacher."""
        if None in self._throwers:
            return True
        predictions = self.guesses["count"] if self.guesses else 0
        awaited = PREDICTIONS_AWAITED * self.step.lesson.players.count()
        return bool(self._throwers) and predictions >= awaited

    @cached_property
    def place_shown(self) -> int:
        """The throw that the teacher has just made, or else the first of those worth most."""
        places = range(len(self.throws))
        if self.teacher_threw_last:
            return places[-1]
        return max(places, key=lambda place: self.results[place].points, default=0)

    @cached_property
    def shown(self) -> Throw | None:
        return Throw(parse_dice(self.throws[self.place_shown]), self.rules) if self.throws else None

    @cached_property
    def rows(self) -> list[Frequency]:
        """What came, commonest first. Every throw is counted."""
        came = [row for row in frequencies(Counter(self.results), self.rules) if row.hits]
        shown = sorted(came, key=lambda row: -row.hits)[:ROWS_SHOWN]
        hits, exact = sum(row.hits for row in shown), sum(row.exact for row in shown)
        others = Frequency(None, len(self.throws) - hits, len(self.throws), 1 - exact)
        return [*shown, others] if others.hits else shown

    @cached_property
    def experiment(self) -> Experiment | None:
        watched = watched_in(self.step).combination
        return Experiment(self.results, watched, self.rules) if self.results else None

    @cached_property
    def guesses(self) -> dict[str, int] | None:
        given = [int(each[0]) for each in self.step.answers.values_list("values", flat=True)]
        if not given:
            return None
        middle = round(median(given))
        return {"count": len(given), "low": min(given), "high": max(given), "middle": middle}
