"""Naming a throw, for beginners who have met only the names for one to four 4s."""

from random import Random

from games.learn.exercise import Option, Position
from games.play.xamhuong.exercises.throws import NameThrow
from games.play.xamhuong.wording.combinations import NAMINGS
from games.xamhuong.combinations import Combination
from games.xamhuong.dice import format_dice
from games.xamhuong.odds import stage_throw

EVERYDAY = (
    Combination.NHAT_HUONG,
    Combination.NHI_HUONG,
    Combination.TAM_HUONG,
    Combination.TU_HUONG,
)


class NameByFours(NameThrow):
    def options(self) -> list[Option]:
        return [Option(each, NAMINGS[each].opening_a_sentence) for each in EVERYDAY]


def name_by_fours(random: Random) -> NameByFours:
    dice = stage_throw(random.choice(EVERYDAY), random)
    return NameByFours(Position("name-throw", format_dice(dice)))
