"""The questions of exercises and lessons."""

from collections import Counter
from itertools import product
from math import comb

from tests.rulebook import id_of
from tests.xam_huong_referee import (
    LADDER,
    WORTH,
    shape,
)
from tests.xam_huong_sentences.scene import defines, describes, pile


def is_a_way(s, text):
    dice = text.replace("-", "")
    return s.referee.steals(dice, s.held) if s.held else s.referee.name(dice) == s.other


def gives(s, *numbers):
    """A question's own figures, which its working is then held to."""
    s.numbers = [*map(int, numbers)]
    return True


def ways_with_fours(dice, fours):
    return sum(throw.count(4) == fours for throw in product(range(1, 7), repeat=dice))


def claims_nothing(s):
    return True


KINDS = {
    # Questions, hints, and what a wrong answer is told.
    "Turn the dice until they make <name>.": lambda s, name: id_of(name) == s.other != "khong",
    "Turn the dice until they win nothing.": lambda s: s.other == "khong",
    "Turn the dice until they steal Trạng nguyên.": lambda s: bool(s.held),
    "Does your throw steal Trạng nguyên?": lambda s: bool(s.held),
    "One way is <text>.": is_a_way,
    "That is <name>: <pattern>.": lambda s, name, text: (
        id_of(name) == s.name != "khong" and describes(s, text)
    ),
    "Those dice win nothing.": lambda s: s.points == 0,
    "You need <pattern>.": lambda s, text: defines(s, text, s.other),
    "<name> needs <pattern>.": lambda s, name, text: (
        id_of(name) == s.other != "khong" and defines(s, text, s.other)
    ),
    "This throw has <pattern>.": describes,
    "This throw does win a prize.": lambda s: s.points > 0 and s.other == "khong",
    "It has <pattern>.": describes,
    "Your points: <n>": lambda s, mine: int(mine) == s.numbers[0],
    "The others’ points: <text>": lambda s, text: [*map(int, text.split(" · "))] == s.numbers[1:],
    "An equal share is <n> / <n> = <n>, and you have <n>.": lambda s, *figures: (
        [*map(int, figures)] == [sum(s.numbers), len(s.numbers), s.share, s.numbers[0]]
    ),
    "<n> is too many.": lambda s, typed: int(typed) == s.typed > abs(s.numbers[0] - s.share),
    "<n> is too few.": lambda s, typed: int(typed) == s.typed < abs(s.numbers[0] - s.share),
    # Questions for lessons.
    "Hội nguyên is worth <n> points, Tiến sĩ <n>, Cử nhân <n> and Tú tài <n>.": (
        lambda s, *points: [*map(int, points)] == [*WORTH.values()][3:]
    ),
    "You hold <text>.": lambda s, text: gives(s, *map(WORTH.get, pile(text))),
    "<n> + <n> + <n> + <n> = <n>.": lambda s, *figures: (
        Counter(map(int, figures[:4])) == Counter(s.numbers) and int(figures[4]) == sum(s.numbers)
    ),
    "In <n> throws, <name> came <n> <text>.": lambda s, throws, name, hits, unit: (
        gives(s, hits, throws) and unit == ("time" if hits == "1" else "times")
    ),
    "Divide the times it came by the number of throws: <n>/<n> = <text>.": (
        lambda s, hits, throws, result: (
            [int(hits), int(throws)] == s.numbers and float(result) == int(hits) / int(throws)
        )
    ),
    "You throw <n> dice of different colours.": gives,
    "In how many ways can exactly <n> of them show a 4?": lambda s, fours: gives(
        s, *s.numbers, fours
    ),
    "There are <n> ways to choose which dice show a 4.": lambda s, ways: (
        int(ways) == comb(*s.numbers)
    ),
    "Every other die can show 5 faces, which gives <n> ways.": lambda s, ways: (
        int(ways) == 5 ** (s.numbers[0] - s.numbers[1])
    ),
    "So <n> × <n> = <text>.": lambda s, first, second, total: (
        int(first) * int(second) == int(total.replace(",", "")) == ways_with_fours(*s.numbers)
    ),
    "Every tally on the table": lambda s: shape(s.dice) == [6],
    "Which throw keeps Trạng nguyên?": lambda s: s.name in LADDER,
    **dict.fromkeys(
        [
            "What is this throw called?",
            "Count the 4s, then look for dice that are alike.",
            "Which tallies does this throw win?",
            "Choose all of them.",
            "Which tallies do you take for this throw?",
            "By how many points are you above or below an equal share?",
            "Add up everyone’s points, and divide by the number of players.",
            "How many points is that?",
            "What is its experimental probability?",
            "The lowest throw that steals it",
            "How to say it",
            "Read it as English, and follow the lines with the pitch of your voice.",
            "The odds",
            "What you nearly won",
        ],
        claims_nothing,
    ),
}
