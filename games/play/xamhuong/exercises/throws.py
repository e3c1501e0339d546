"""Exercises on one throw, and on the trạng ladder."""

from collections.abc import Iterable
from functools import cache
from random import Random

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.faults import InvalidInput
from games.learn.exercise import (
    YES,
    Answer,
    Exercise,
    Exhibit,
    Judgement,
    Option,
    Position,
    TurningExercise,
    refuse_position,
    yes_or_no,
)
from games.play.xamhuong.switches import SWITCHES
from games.play.xamhuong.wording.combinations import NAMINGS, title_of
from games.play.xamhuong.wording.han import beside_han
from games.play.xamhuong.wording.throws import Throw
from games.play.xamhuong.wording.turns import compare_claims
from games.web.phrases import Note, full_stop, listing, marks
from games.xamhuong.combinations import Combination
from games.xamhuong.counting import count_ways
from games.xamhuong.dice import DISTINCT_THROWS, FACES, Dice, format_dice, parse_dice
from games.xamhuong.ladder import RUNGS, steals, weakest_steal
from games.xamhuong.rules import Rules

# Each of these throws also fits the words of a lower name, if its 4s are taken as any number.
_WITHOUT_ITS_FOURS = {
    Combination.NGU_HUONG_DAI_AN: Combination.NGU_TU_DAI_AN,
    Combination.TU_HUONG_CAP_CHINH: Combination.TU_TU_CAP_CHINH,
    Combination.TU_HUONG_CAP_XIEN: Combination.TU_TU_CAP_XIEN,
    Combination.TU_TU_NHI_HUONG: Combination.TU_TU,
    Combination.TU_TU_NHAT_HUONG: Combination.TU_TU,
    Combination.PHAN_SONG_TAM_HUONG: Combination.PHAN_SONG,
}


def name_and_pattern(throw: Throw) -> Note:
    name = beside_han(throw.title, throw.naming.han)
    return Note(full_stop(name + marks().colon + lower_first(throw.pattern)))


def _why_not(throw: Throw, other: Combination) -> list[Note]:
    """What more there is to say, once both patterns are given."""
    if throw.neighbour.combination is other:
        return [throw.why]
    also_fits = throw.combination in _others_of_its_shape(other, throw.rules)
    if (other.award and also_fits) or _WITHOUT_ITS_FOURS.get(throw.combination) is other:
        return [Note(_("When two names fit a throw, only the higher one counts."))]
    return []


@cache  # Finding a solution judges hundreds of throws.
def _others_of_its_shape(combination: Combination, rules: Rules) -> frozenset[Combination]:
    return frozenset(count_ways(combination, rules).taken_away)


def lower_first(words: object) -> str:
    return str(words)[:1].lower() + str(words)[1:]


class DiceExercise(Exercise):
    exhibit_template = "games/xamhuong/parts/exhibit.html"

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self.rules = SWITCHES.rules([position.switch])
        self.throw = self.read(position.shown)

    def read(self, text: str) -> Throw:
        return Throw(parse_dice(text), self.rules)

    def exhibits(self) -> list[Exhibit]:
        return [] if self.widget == "dice" else [Exhibit(_("Your throw"), self.throw)]


class TurningDice(DiceExercise, TurningExercise):
    def dice_in(self, answer: Answer) -> Dice:
        try:
            return parse_dice("".join(answer))
        except InvalidInput:
            return self.throw.dice

    def turned(self, answer: Answer, place: str) -> list[str]:
        faces = enumerate(self.dice_in(answer))
        dice = tuple(face % len(FACES) + 1 if str(at) == place else face for at, face in faces)
        return [format_dice(dice)]

    def candidates(self) -> Iterable[Answer]:
        return ([format_dice(dice)] for dice in DISTINCT_THROWS)


class TurnDice(TurningDice):
    title = gettext_lazy("Turn the dice into a combination")
    usage = gettext_lazy("Shown: the dice to start from, such as 123356. Goal: a combination.")

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        if position.goal not in list(Combination):
            raise refuse_position(self)
        self.goal = Throw.example(Combination(position.goal), self.rules)

    def question(self) -> str:
        if not self.goal.combination.award:
            return _("Turn the dice until they win nothing.")
        return _("Turn the dice until they make %s.") % self.goal.naming.in_a_sentence

    def hints(self) -> tuple[str, str]:
        example = _("One way is %s.") % "-".join(self.goal.code)
        return name_and_pattern(self.goal).text, example

    def judge(self, answer: Answer) -> Judgement:
        throw = self.read("".join(answer))
        if throw.combination is self.goal.combination:
            return Judgement(True, [Note(throw.sentence)])
        facts = {
            "name": throw.naming.in_a_sentence,
            "pattern": lower_first(throw.pattern),
            "goal": lower_first(self.goal.naming.pattern),
        }
        text = _("That is %(name)s: %(pattern)s. You need %(goal)s.")
        if not throw.combination.award:
            text = _("Those dice win nothing. You need %(goal)s.")
        return Judgement(False, [Note(text % facts), *_why_not(throw, self.goal.combination)])


class NameThrow(DiceExercise):
    title = gettext_lazy("Name a throw")
    usage = gettext_lazy("Shown: six dice, such as 444422.")
    widget = "choice"

    def question(self) -> str:
        return _("What is this throw called?")

    def options(self) -> list[Option]:
        order, right = list(Combination), self.throw.combination
        nearby = sorted(order, key=lambda each: abs(order.index(each) - order.index(right)))
        offered = list(dict.fromkeys([right, self.throw.neighbour.combination, *nearby]))[:4]
        Random(self.throw.code).shuffle(offered)
        return [Option(each, beside_han(title_of(each), NAMINGS[each].han)) for each in offered]

    def hints(self) -> tuple[str, str]:
        idea = _("Count the 4s, then look for dice that are alike.")
        return idea, full_stop(self.throw.pattern)

    def judge(self, answer: Answer) -> Judgement:
        chosen = Throw.example(Combination(self.chosen(answer)[0].value), self.rules)
        if chosen.combination is self.throw.combination:
            return Judgement(True, [Note(self.throw.sentence), self.throw.why])
        text = _("%(name)s needs %(pattern)s. This throw has %(actual)s.")
        if not chosen.combination.award:
            text = _("This throw does win a prize. It has %(actual)s.")
        facts = {
            "name": chosen.naming.opening_a_sentence,
            "pattern": lower_first(chosen.naming.pattern),
            "actual": lower_first(self.throw.pattern),
        }
        return Judgement(False, [Note(text % facts), *_why_not(self.throw, chosen.combination)])


class LadderExercise(DiceExercise):
    usage = gettext_lazy(
        "Shown: six dice. Against: the throw that holds the trạng, such as 444423."
    )

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self.held = self.read(position.against)
        if self.held.claim is None:
            raise refuse_position(self)
        self.claim = self.held.claim

    def exhibits(self) -> list[Exhibit]:
        return [Exhibit(_("The holder of Trạng nguyên threw"), self.held), *super().exhibits()]

    def ladder_hint(self) -> str:
        rungs = listing(NAMINGS[rung].in_a_sentence for rung in RUNGS)
        return (
            _("These throws compete for Trạng nguyên, from the lowest to the highest: %s.") % rungs
        )


class DecideSteal(LadderExercise):
    title = gettext_lazy("Decide whether a throw steals the trạng")
    widget = "choice"

    def question(self) -> str:
        return _("Does your throw steal Trạng nguyên?")

    def options(self) -> list[Option]:
        return yes_or_no()

    def hints(self) -> tuple[str, str]:
        return self.ladder_hint(), compare_claims(self.throw, self.held).text

    def judge(self, answer: Answer) -> Judgement:
        said_yes = self.chosen(answer)[0].value == YES
        notes = [name_and_pattern(self.throw), compare_claims(self.throw, self.held)]
        return Judgement(said_yes == steals(self.throw.dice, self.claim, self.rules), notes)


class MakeSteal(LadderExercise, TurningDice):
    title = gettext_lazy("Turn the dice to steal the trạng")

    def question(self) -> str:
        return _("Turn the dice until they steal Trạng nguyên.")

    def hints(self) -> tuple[str, str]:
        least = format_dice(weakest_steal(self.claim, self.rules))
        return self.ladder_hint(), _("One way is %s.") % "-".join(least)

    def judge(self, answer: Answer) -> Judgement:
        throw = self.read("".join(answer))
        notes = [name_and_pattern(throw), compare_claims(throw, self.held)]
        return Judgement(steals(throw.dice, self.claim, self.rules), notes)
