"""The geometry of our drawings. All whole numbers: a decimal comma would break the SVG."""

from cmath import rect
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import cycle
from math import log10, tau
from random import Random

from games.xamhuong.dice import ALL_WAYS, Dice, format_dice
from games.xamhuong.tallies import TAM_KHOI, Tally

LONGEST_TALLY = 260
ANGLES = (-31, -17, -6, 12, 25)  # In degrees: the ways that resting-dice.svg can turn a die.
# From the left, in the order that Trần Đức Anh Sơn lists them. The three highest share the last.
COMPARTMENTS = {Tally.TU_TAI: 0, Tally.CU_NHAN: 1, Tally.TIEN_SI: 2, Tally.HOI_NGUYEN: 3}
COMPARTMENTS |= dict.fromkeys(TAM_KHOI, 4)
DIE_RISE = 13.75  # How far above its place on the floor a die's centre is drawn.

# The middle of the bowl's floor, and how the view shortens it. throw/space.js has the same.
_MIDDLE_X, _MIDDLE_Y, _SQUASH = 200, 177, 0.86
# On the floor, seen from above. However these are turned, the dice lie flat and apart.
_LAYOUTS = (
    (61 - 64j, -87 + 47j, 2 + 4j, -73 - 52j, -1 + 96j, 88 + 29j),
    (4 + 7j, 88 + 39j, -10 - 98j, -93 + 7j, 71 - 66j, -5 + 95j),
    (-71 + 64j, 48 + 76j, -2 - 2j, 94 - 5j, 39 - 80j, -81 - 40j),
    (14 - 59j, 56 + 75j, -94 + 26j, -30 + 88j, 88 - 14j, -71 - 65j),
    (69 - 20j, -86 + 2j, 37 + 63j, 25 - 93j, -47 + 77j, -60 - 78j),
)
_INKS = {"r": "red", "b": "blue"}
_RESTING_PLACES = ((114, 134), (192, 102), (278, 122), (136, 212), (208, 182), (284, 200))


@dataclass(frozen=True)
class Carving:
    """A tally's front: sizes in millimetres, and an ink (r or b, repeating) for each character."""

    length: int
    width: int
    title: str
    value: str
    inks: str

    @property
    def top(self) -> int:
        """Tallies stand on one line, so that they compare in length."""
        return LONGEST_TALLY - self.length

    @property
    def height(self) -> int:
        """The length in drawing units, of which the width has 100."""
        return round(100 * self.length / self.width)

    @property
    def middle(self) -> int:
        """Halfway along the bare ivory between the title and the value."""
        return (268 + 92 * len(self.title) + self.height - 66 * len(self.value) - 120) // 2

    @property
    def characters(self) -> list[tuple[str, str, int, int]]:
        """Each character with its ink, size and baseline, running down the tally."""
        places = [(76, 250 + 92 * index) for index in range(len(self.title))]
        places += [(56, self.height - 50 - 66 * index) for index in range(len(self.value))][::-1]
        inked = zip(self.title + self.value, cycle(self.inks), places, strict=False)
        return [(character, _INKS[ink], *place) for character, ink, place in inked]


# Tự Đức's set, as Trần Đức Anh Sơn measured it. It writes Thám ba 探葩 for Thám hoa.
CARVINGS = {
    Tally.TRANG_NGUYEN: Carving(260, 32, "狀元", "三十二注", "rrbrbr"),
    Tally.BANG_NHAN: Carving(240, 28, "榜眼", "十六注", "rb"),
    Tally.THAM_HOA: Carving(240, 28, "探葩", "十六注", "br"),
    Tally.HOI_NGUYEN: Carving(222, 25, "會元", "八注", "rrbb"),
    Tally.TIEN_SI: Carving(219, 25, "進士", "四注", "bbrr"),
    Tally.CU_NHAN: Carving(197, 22, "舉人", "二注", "r"),
    Tally.TU_TAI: Carving(187, 19, "秀才", "一注", "b"),
}


@cache
def _arranged(faces: Dice) -> Dice:
    return tuple(Random(format_dice(faces)).sample(faces, len(faces)))


def as_they_land(dice: Dice) -> Dice:
    """Dice in a bowl have no order, so each of the 462 throws has one picture, drawn once."""
    return _arranged(tuple(sorted(dice)))


def scatter(dice: Dice) -> list[tuple[int, int, int]]:
    """Where each die lies (x, y, degrees) in a shared picture, which is seen from above."""
    random = Random(format_dice(dice))
    return [
        (x + random.randint(-4, 4), y + random.randint(-3, 3), random.randint(-24, 24))
        for x, y in _RESTING_PLACES
    ]


@lru_cache(2048)
def resting_places(dice: Dice) -> tuple[tuple[int, int, int], ...]:
    """Where each die rests (x, y, degrees), farthest first: the same for everyone with the link."""
    random = Random(format_dice(dice))
    turn = rect(1, random.uniform(0, tau))
    places = sorted((turn * each for each in random.choice(_LAYOUTS)), key=lambda at: at.imag)
    angles = random.sample([*ANGLES, random.choice(ANGLES)], len(places))
    return tuple(
        (round(_MIDDLE_X + at.real), round(_MIDDLE_Y + _SQUASH * at.imag), angle)
        for at, angle in zip(places, angles, strict=True)
    )


def rarity(ways: int) -> int:
    """How much of an occasion a throw is: 0 up to 1 in 10, and 100 more for each tenfold."""
    return max(0, round(100 * log10(ALL_WAYS / ways / 10)))
