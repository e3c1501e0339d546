"""Every sentence about a throw, a turn or an exercise is true of its position.

The English is checked by tests/xam_huong_sentences/. The Vietnamese of the same position must
then give the same figures and name the same tallies.
"""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest
from bs4 import BeautifulSoup
from django.template.loader import render_to_string
from django.utils import translation

from games.learn import drills
from games.learn.exercise import Position
from games.learn.kinds import exercise_for
from games.learn.stages import shipped_stages
from games.play.xamhuong.board import Board
from games.play.xamhuong.exercises.topics import TOPICS
from games.play.xamhuong.wording.throws import Throw
from games.xamhuong.dice import parse_dice
from games.xamhuong.game import Game
from games.xamhuong.rules import Rules
from tests import rulebook
from tests.english import english_words
from tests.helpers import ok, soup_of, text_of
from tests.xam_huong_referee import BANG, LADDER, THAM, TRANG, WORTH, Mat, Referee, shape, worth
from tests.xam_huong_sentences import KINDS, PATTERNS, Scene, check

GAME = "xam-huong"
NAMES = ("An", "Bình", "Chi", "Dũng", "Hoa", "Khoa", "Lan", "Mai", "Nga", "Oanh", "Phúc", "Quý")
TABLES = [
    (Rules(**cap, **trang), Referee(bool(cap), bool(trang)))
    for cap, trang in product([{}, {"cap": "formula"}], [{}, {"trang": "colours"}])
]
COMBINATIONS = sorted({rulebook.combination_of(dice) for dice in rulebook.ALL_THROWS})
STEPS = {
    step.key: step for stage in shipped_stages("en") if stage.game == GAME for step in stage.steps
}


def any_throw(random, among=COMBINATIONS):
    """Rare combinations come as often as common ones."""
    dice = random.choice(Referee().throws_called(random.choice(among)))
    return "".join(random.sample(dice, 6))


def texts(notes):
    return [note.text for note in notes]


def texts_in(soup, selector):
    for hidden in soup.select(".sr-only, [popover], [hidden]"):
        hidden.decompose()
    return [part.get_text() for part in soup.select(selector)]


@cache
def assert_says_the_same(english, vietnamese):
    """Vietnamese may spell out a die's face, but gives no figure that the English lacks."""
    assert not english_words(vietnamese), vietnamese
    first, second = (
        Counter(re.findall(r"\d+", re.sub(r"(?<=\d)[.,](?=\d)", "", text)))
        for text in (english, vietnamese)
    )
    assert not second - first, (english, vietnamese)
    assert all(int(figure) <= 6 for figure in first - second), (english, vietnamese)
    for tally in WORTH.keys() - {TRANG}:  # That one is also "trạng".
        assert english.count(tally) == vietnamese.count(tally), (english, vietnamese)


class Reader:
    def __init__(self):
        self.kinds, self.positions = set(), 0

    def read(self, say, scene):
        """`say` gives the texts, in the active language."""
        with translation.override("vi"):
            vietnamese = say()
        with translation.override("en"):
            english = say()
        for text, translated in zip(english, vietnamese, strict=True):
            self.kinds |= check(text, scene)
            assert_says_the_same(text, translated)
        self.positions += 1
        return " ".join(english)

    def read_page(self, soup, selector, scene):
        for text in texts_in(soup, selector):
            self.kinds |= check(text, scene)


def read_throws(reader):
    four_alike = [dice for dice in rulebook.ALL_THROWS if shape(dice)[0] >= 4]
    for (rules, referee), dice in [
        *product(TABLES[:1], rulebook.ALL_THROWS),
        *product(TABLES[-1:], four_alike),  # The switches are about these.
    ]:
        throw = Throw(parse_dice(dice), rules)

        def say(throw=throw):
            notes = texts([throw.why, *throw.ladder_notes])
            return [throw.sentence, throw.short_sentence, throw.miss_sentence, *notes]

        reader.read(say, Scene(referee, dice))


def read_the_roller(reader, client):
    parts = (
        ".caption p > [data-announce]:not(:has(span)), .why h2, "
        ".why section > p:not(.lore, .saying)"
    )
    for name in COMBINATIONS:
        dice = any_throw(Random(name), [name])
        page = soup_of(ok(client.get(f"/en/play/xam-huong/?dice={dice}")))
        reader.read_page(page, parts, Scene(dice=dice))


def read_games(reader):
    random = Random(1)
    # Six alike would end most games at once.
    going_on = [name for name in COMBINATIONS if not name.startswith("luc-phu")]
    for number in range(60):
        rules, referee = TABLES[number % 4]
        names = NAMES[: 2 + number % 11]
        game = Game.start(len(names), rules, rounds=2 if number % 7 == 0 else None)
        mat, empty_throws, entered = Mat(referee, {name: [] for name in names}), 0, []
        while not game.finished:
            among = random.choices([going_on, LADDER[:2], ["khong"], COMBINATIONS], [20, 4, 10, 1])[
                0
            ]
            dice, held, who = any_throw(random, among), mat.held, names[game.seat_to_throw]
            entered.append(who if number % 2 and random.random() < 0.5 else None)
            game, paid = game.throw(parse_dice(dice), bool(entered[-1])), mat.pay(who, dice)
            scene = Scene(referee, dice, held, paid=paid, mat=mat, entered=entered)
            scene.empty_throws = empty_throws
            said = reader.read(lambda game=game, names=names: last_turn(game, names), scene)
            assert all(tally in said for tally in paid.won) or "63" in said
            assert "63" in said or ("counts as" in said) == (mat.count(paid.won) > worth(paid.won))
            if game.finished or (paid.won and empty_throws > 3) or random.random() < 0.02:
                read_board(reader, Board(game, names), scene)
            empty_throws = 0 if paid.won else empty_throws + 1


def last_turn(game, names):
    return texts(Board(game, names).last.notes)


def read_board(reader, board, scene):
    parts = ".caption .small, .result :is(h2, p), .box h2, .claim h2"
    parts += ", .claim p:not(:has([lang])), .caption .by-hand, .board > p"
    with translation.override("en"):
        templates = (f"games/xamhuong/game/{part}.html" for part in ("throw", "board"))
        html = "".join(render_to_string(each, {"board": board}) for each in templates)
    reader.read_page(BeautifulSoup(html, "html.parser"), parts, scene)
    assert html.count("no published account") == (len(board.names) > 6)
    if board.ban_trang:
        reader.read(lambda: [board.ban_trang], scene)


def scene_of(position):
    referee = Referee(position.switch == "cap_formula", position.switch == "trang_colours")
    if position.kind == "count-surplus":
        return Scene(numbers=[*map(int, position.shown.split())])
    dice = "" if position.kind in ("turn-dice", "make-steal") else position.shown
    if position.kind != "pay-out":
        return Scene(referee, dice, position.against, str(position.goal))
    points, _, held = position.against.partition("/")
    spare_trang_em = [THAM, BANG]
    by_points = {str(points): name for name, points in WORTH.items()}
    bank = [spare_trang_em.pop(0) if each == "16" else by_points[each] for each in points.split()]
    rival = [tally for tally in (TRANG, BANG, THAM) if tally not in bank]
    mat = Mat(referee, {"you": [], "another player": rival}, bank, held.strip())
    paid = mat.pay("you", dice)
    return Scene(referee, dice, held.strip(), paid=paid, mat=mat)


def answers_to(exercise, scene, random):
    """Right and wrong answers, each with the scene that it makes and whether it is right."""
    kind, referee, options = exercise.position.kind, scene.referee, exercise.options()
    if kind == "name-throw":
        for option in options:
            yield [option.value], replace(scene, other=option.value), option.value == scene.name
    elif kind == "decide-steal":
        for said, truth in (("yes", True), ("no", False)):
            yield [said], scene, referee.steals(scene.dice, scene.held) is truth
    elif kind == "turn-dice":
        for dice in (any_throw(random, [scene.other]), any_throw(random), any_throw(random)):
            yield [dice], replace(scene, dice=dice), referee.name(dice) == scene.other
    elif kind == "make-steal":
        for dice in (any_throw(random), any_throw(random, LADDER)):
            yield [dice], replace(scene, dice=dice), referee.steals(dice, scene.held)
    elif kind == "count-surplus":
        right = int(abs(scene.numbers[0] - scene.share))
        for typed in (right, right + 1, right // 2):
            yield [str(typed)], replace(scene, typed=typed), typed == right
    else:
        yield from picks_of_tallies(options[:-1], scene, random)


def picks_of_tallies(options, scene, random):
    right = [Counter(scene.paid.won if scene.paid else set(scene.prize))]
    if not scene.paid and BANG in scene.prize and THAM not in scene.prize:
        right.append(Counter(THAM if tally == BANG else tally for tally in scene.prize))
    wrong = [Counter(each.label for each in random.sample(options, size)) for size in (0, 1)]
    for pile in right + wrong:
        values = [
            value
            for tally, count in pile.items()
            for value in [option.value for option in options if option.label == tally][:count]
        ]
        yield values or ["nothing"], replace(scene, picked=[*pile.elements()]), pile in right


def read_exercise(reader, position, random):
    exercise, scene = exercise_for(position), scene_of(position)

    def ask():
        shown = [f"{each.label}: {each.text}" for each in exercise.exhibits() if each.text]
        return [exercise.question(), *shown, *exercise.hints()]

    reader.read(ask, scene)
    for answer, answered, right in answers_to(exercise, scene, random):
        assert exercise.judge(answer).right == right, (position, answer)
        reader.read(lambda answer=answer: texts(exercise.judge(answer).notes), answered)


def curators_position(random):
    """Curators can compose what no drill or tutorial asks."""
    switch = random.choice(["", "cap_formula", "trang_colours"])
    kind = random.choice(["pay-out", "pay-out", "decide-steal", "make-steal", "name-throw"])
    against = "" if kind == "name-throw" else any_throw(random, LADDER)
    if kind == "pay-out":
        bank = random.sample([32, 16, 16, 8, 8, 4, 4, 2, 2, 1, 1], random.randint(1, 9))
        against = " ".join(map(str, bank)) + ("" if 32 in bank else f" / {against}")
    return Position(kind, any_throw(random), against, switch=switch)


def read_exercises(reader):
    random = Random(2)
    positions = [step.position for step in STEPS.values()]
    for topic in drills.drills_by_game()[GAME]:
        seeds = range(100 if topic in ("steal", "change") else 12)
        positions += [drills.question(GAME, topic, seed) for seed in seeds]
    for position in [*positions, *(curators_position(random) for _ in range(300))]:
        read_exercise(reader, position, random)


def read_lesson_questions(reader):
    for topic, seed in product(["add-tallies", "frequency", "count-fours"], range(30)):

        def say(topic=topic, seed=seed):
            exercise = TOPICS[topic].make(Random(seed))
            return [exercise.question(), exercise.data["explanation"]]

        scene = Scene()
        with translation.override("en"):
            for text in say():
                reader.kinds |= check(text, scene)


def test_every_sentence_is_true_and_every_kind_of_sentence_is_met(client, db):
    reader = Reader()
    read_throws(reader)
    read_the_roller(reader, client)
    read_games(reader)
    read_exercises(reader)
    read_lesson_questions(reader)
    assert KINDS.keys() - reader.kinds == set()
    assert reader.positions > 4000


@pytest.mark.parametrize(
    "text",
    [
        "That takes one more 4 than there is here.",
        "For nhị hường, you need one more 4.",
        "Two 4s: you win a Tú tài tally (“junior graduate”), worth 2 points.",
        "It is worth 2 point.",
    ],
)
def test_an_unknown_or_untrue_sentence_fails(text):
    with pytest.raises(AssertionError):
        check(text, Scene(dice="432435"))


@pytest.mark.parametrize("goal", COMBINATIONS)
def test_dice_that_fit_the_words_of_a_goal_but_are_refused_are_told_why(goal):
    with translation.override("en"):
        exercise = exercise_for(Position("turn-dice", "112356", goal=goal))
        pattern = PATTERNS[exercise.hints()[0].lower().split(": ")[1].split(" (")[0].rstrip(".")]
        for dice in filter(pattern, rulebook.ALL_THROWS):
            judged = exercise.judge([dice])
            assert judged.right or len(judged.notes) > 1, dice


def test_a_right_answer_says_what_one_more_4_would_make(client, db):
    response = client.post("/en/learn/drill/xam-huong/nhi-huong/0/", {"answer": "nhi-huong"})
    assert text_of(response, ".feedback") == (
        "Right. Two 4s: you win a Cử nhân tally (“regional graduate”), worth 2 points. "
        "For tam hường, you need one more 4."
    )


@pytest.mark.parametrize(
    ("key", "words", "is_so"),
    [
        (
            "which-trang-em",
            "another player already holds Bảng nhãn",
            lambda s: s.paid.piles_before["another player"] == [BANG] and s.paid.won == [THAM],
        ),
        ("change", "take its points in smaller ones", lambda s: s.paid.change and not s.paid.lost),
        ("short-change", "cannot pay are lost", lambda s: s.paid.lost),
        ("lower-trang", "still pays their 32", lambda s: not (s.paid.outranks or s.paid.lost)),
        ("seize-three", "whoever holds it", lambda s: len(s.paid.stolen) == 3),
        ("cap-lists", "It leaves out 6-6-6-6-5-1", lambda s: s.name == "tu-tu"),
        ("cap-switch", "Use that rule", lambda s: s.name == "tu-tu-cap-xien"),
        ("steal-switch", "Use that rule", lambda s: s.referee.kept_apart(s.dice, s.held)),
        ("red-cap-xien", "the two dice that are not 4s", lambda s: s.fours == 4),
    ],
)
def test_what_a_lesson_says_of_its_own_position_is_so(key, words, is_so):
    assert words in STEPS[key].lesson
    assert is_so(scene_of(STEPS[key].position))
