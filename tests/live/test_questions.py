"""Asking, answering and revealing."""

import re
from dataclasses import asdict
from datetime import timedelta
from itertools import islice
from uuid import UUID

import pytest
from django.utils import timezone

from games.learn import course
from games.learn.attempt import Attempt
from games.learn.curriculum import all_topics
from games.tables.alarms import Alarm
from games.tables.changes import versions
from heritage.classroom.offers import offers_for
from heritage.lessons.items import Item
from heritage.live import answering, joining, leading
from heritage.live.models import LiveAnswer, LiveLesson, Step
from tests.helpers import HTMX, ok, soup_of, text_of
from tests.live.room import CHOICE, NUMBER, WRITTEN, Room

FORM_TOKENS = re.compile(r'value="(\w{64}|[0-9a-f]{32})"')  # Random in every reply.
OPPOSITE_KEY = [
    each | {"correct": not each["correct"], "why": "Otherwise."} for each in CHOICE.data["options"]
]


def rows(response):
    bars = soup_of(response).select(".live-bars li")
    return {
        each.select_one("span > span").text: int(each.select_one(":scope > b").text)
        for each in bars
    }


def test_of_two_wrong_answers_that_tie_neither_is_called_the_commonest(school):
    room = Room(school, [CHOICE])
    phones = [room.visitor(name) for name in ("Ánh", "Bống")]
    room.do("next")
    for phone, label in zip(phones, ("One", "Six"), strict=True):
        phone.choose(label)
    room.do("next")
    assert text_of(room.look(), ".live-why.wrong .label") == "One of the wrong answers · 1"


def test_the_room_sees_how_answers_fell_and_each_phone_its_own_explanation(school):
    room = Room(school, [CHOICE])
    phones = [room.visitor(name) for name in ("Ánh", "Bống", "Chích", "Dậu", "Én")]
    room.do("next")
    for phone, label in zip(phones, ("Four", "One", "Six", "Six"), strict=False):
        assert "Your answer is in" in text_of(phone.choose(label))
    assert "4 / 5" in text_of(room.look(), "#count")
    assert "Én" in text_of(room.look("remote"))
    room.do("next")

    screen = room.look()
    assert rows(screen) == {"Four": 1, "One": 1, "Six": 2}
    assert "Only the four is counted." in text_of(screen, ".live-why.right")
    assert "More spots are no better." in text_of(screen, ".live-why.wrong")
    assert text_of(screen, ".live-why.wrong .label") == "The commonest wrong answer · 2"
    assert "Bống" not in screen.text
    assert "wins nothing" in text_of(phones[1].look(), ".live-verdict.wrong")
    assert "More spots" not in phones[1].look().text
    assert "No answer came" in text_of(phones[4].look())
    parts = soup_of(room.shared()).select("[data-phones]")
    own = [each.text for each in parts if phones[1].handle in each["data-phones"].split()]
    assert ["wins nothing" in each for each in own] == [True]


@pytest.mark.parametrize(
    ("item", "other_key", "values"),
    [
        (CHOICE, {"options": OPPOSITE_KEY}, ["0"]),
        (CHOICE, {"options": OPPOSITE_KEY}, ["1"]),
        (NUMBER, {"answer": "9"}, ["1/6"]),
        (NUMBER, {"answer": "9"}, ["0.17"]),
        (NUMBER, {"answer": "50%"}, ["50"]),
        (WRITTEN, {}, ["Words"]),
    ],
)
def test_before_the_reveal_a_phones_bytes_are_the_same_whatever_the_key(
    school, item, other_key, values
):
    room = Room(school, [item], ranking="speed")
    phone = room.visitor("An")
    room.do("next")

    def everything_sent():
        LiveAnswer.objects.all().delete()
        replies = [room.shared(), phone.look(), phone.send(answer=values), phone.look()]
        page = soup_of(phone.client.get(room.url)).select_one("#screen")
        sent = [f"{each.status_code} {each.text}" for each in [*replies, room.shared()]]
        return [FORM_TOKENS.sub("", each) for each in [*sent, str(page)]]

    before = everything_sent()
    Step.objects.update(data=item.data | other_key | {"explanation": "Another reason."})
    assert everything_sent() == before
    assert room.step.seed.hex not in str(before)
    assert item.data["explanation"] not in room.look().text


def one_of_every_kind(teacher):
    found = {}
    items = [item for offer in offers_for(teacher, "en") for item in offer.items]
    for item in items:
        attempt = item.attempt("seed")
        found.setdefault((item.kind, attempt and attempt.exercise.widget), item)
    steps = (step for stage in course.stages() for step in stage.steps)
    dice = next(each for each in steps if Attempt.at(each).exercise.widget == "dice")
    return [*found.values(), Item({"kind": "practice", "title": "Dice", "step": asdict(dice)})]


def test_every_kind_of_step_can_be_shown_answered_and_explained(school):
    items = one_of_every_kind(school.group.teacher)
    assert {"reading", "task", "ordering", "matching", "puzzle"} <= {each.kind for each in items}
    room = Room(school, items)
    for step in room.lesson.steps.all():
        Step.objects.filter(pk=step.pk).update(seed=UUID(int=step.number))
    phone, rival = room.visitor("An"), joining.join(room.lesson, name="Bình", browser="b")
    for item in items:
        room.do("next")
        assert item.title in text_of(room.shared(), "h1")
        if not room.step.is_question:
            continue
        step, exercise = room.step, room.exercise
        assert soup_of(room.shared()).select("#answer [name=answer]")
        ok(phone.send(answer=exercise.solution() or ["Em nghĩ…"]))
        tries = (answering.judged(step, each) for each in islice(exercise.candidates(), 20))
        if wrong := next((each for each in tries if each.judgement and not each.solved), None):
            answering.answer(step, rival, wrong.answer)
        screen = ok(room.do("next", "remote" if item.is_written else "projector"))
        if item.is_written:
            continue
        assert soup_of(phone.look()).select(".live-verdict.right"), item.kind
        explained = text_of(screen)
        for note in exercise.judge(exercise.solution()).notes + (
            wrong.judgement.notes if wrong else []
        ):
            assert " ".join(note.text.split()) in " ".join(explained.split()), item.kind
    room.do("next")
    judged = sum(each.is_judged for each in room.lesson.steps.all())
    assert f"Your right answers: {judged} of {judged}." in text_of(phone.look())


@pytest.mark.postgresql
def test_an_answer_can_be_changed_until_the_reveal_and_never_after(school):
    room = Room(school, [CHOICE, NUMBER])
    phone = room.visitor("An")
    room.do("next")
    first, four = room.step, room.option("Four")
    assert phone.send().status_code == 400
    for label in ("Four", "Six", "Six"):
        ok(phone.choose(label))
    room.do("next")
    assert phone.send(answer=four).status_code == 409
    room.do("next")
    assert phone.send(answer=four, step=first.pk).status_code == 409
    room.do("back")
    assert phone.send(answer=four).status_code == 409
    assert [each.words for each in LiveAnswer.objects.all()] == ["Six"]


def test_a_second_tap_moves_one_step_and_an_answer_wakes_only_the_teacher(school):
    room = Room(school, [CHOICE, NUMBER])
    phone, lesson = room.visitor("An"), room.lesson
    for _ in range(2):
        room.do("next", version=lesson.version)
    assert (room.lesson.number, room.lesson.phase) == (1, "open")
    before = versions([lesson.phones_topic, lesson.leader_topic])
    phone.choose("One")
    after = versions(before)
    assert [topic for topic in before if before[topic] != after[topic]] == [lesson.leader_topic]
    seen = {"seen": room.lesson.version}
    assert phone.client.get(room.url, seen, headers=HTMX).status_code == 204
    counts = room.teacher.get(room.page("remote"), seen, headers=HTMX)
    assert not soup_of(counts).select(".moment, #hands")
    assert "1 / 1" in text_of(counts, "#count")


def test_a_latecomer_and_a_reloaded_phone_are_at_the_present_step(school):
    room = Room(school, [NUMBER, CHOICE])
    room.do("go:2")
    late = room.visitor("An")
    late.choose("Six")
    page = soup_of(late.client.get(room.url))
    assert page.select_one("#answer [checked]")["value"] == room.option("Six")
    room.do("back")
    room.do("go:2")  # Its phones may have answered, so each asks for its own screen.
    assert versions([room.lesson.phones_topic])[room.lesson.phones_topic].endswith("-own")


def test_the_timer_reveals_and_can_be_lengthened_or_stopped(school):
    room = Room(school, [CHOICE, NUMBER], seconds=20)
    phone = room.visitor("An")
    room.do("next")
    closes_at = room.lesson.closes_at
    room.do("more-time")
    assert room.lesson.closes_at - closes_at == timedelta(seconds=30)
    assert Alarm.objects.get().due_at == room.lesson.closes_at + leading.GRACE
    LiveLesson.objects.update(closes_at=timezone.now() - timedelta(seconds=2))
    leading.ring(Alarm.objects.get().key)
    assert room.lesson.phase == "revealed"
    assert phone.choose("Four").status_code == 409
    room.do("next")
    room.do("no-timer")
    assert not soup_of(phone.look()).select(".countdown")


def test_equal_numbers_count_together_and_no_typed_word_reaches_the_room(school):
    room = Room(school, [NUMBER])
    phones = [room.visitor(name) for name in "ABCD"]
    room.do("next")
    assert phones[0].send(answer="many").status_code == 400
    for phone, typed in zip(phones, ("0.5 bananas", "1/2", "50%", "0.167"), strict=True):
        ok(phone.send(answer=typed))
    screen = room.do("next")
    assert rows(screen) == {"0.5": 3, "0.167": 1}
    assert "1/6" in text_of(screen, ".live-why.right")
    assert "banana" not in screen.text + room.shared().text


def test_an_ordering_is_counted_row_by_row(school):
    room = Room(
        school, [Item({"kind": "ordering", "title": "?", "question": "?", "things": [*"abc"]})]
    )
    phones = [room.visitor(name) for name in "ABC"]
    room.do("next")
    for phone, order in zip(phones, ("abc", "acb", "acb"), strict=True):
        phone.send(
            answer=[f"{row}-{room.exercise.offered.index(it)}" for row, it in enumerate(order)]
        )
    assert rows(room.do("next")) == {"1: a": 3, "2: b": 1, "3: c": 1}
    own = soup_of(phones[1].look()).select(".live-verdict .live-rows .sr-only")
    assert [each.text.strip() for each in own] == ["Right.", "Not this time.", "Not this time."]


def test_writing_reaches_the_projector_only_when_chosen_and_never_a_phone(school):
    room = Room(school, [WRITTEN], seconds=10)
    phones = [room.visitor(name) for name in "AB"]
    room.do("next")
    assert room.lesson.closes_at is None
    for phone, words in zip(phones, ("<b>Ivory</b>", "Rude"), strict=True):
        phone.send(answer=words)
    assert "Ivory" not in room.do("next").text
    room.do(f"show:{LiveAnswer.objects.first().pk}", "remote")
    assert text_of(room.look(), ".live-written").strip() == "<b>Ivory</b>"
    assert "Ivory" not in room.shared().text + phones[1].look().text


def test_a_show_of_hands_is_explained_like_any_answers(school):
    room = Room(school, [CHOICE, NUMBER], mode="hands")
    assert "needs no phone" in text_of(room.visitor("An").entry)
    room.do("next")
    hands = {f"hands-{room.option(label)}": count for label, count in (("Four", 9), ("One", 21))}
    assert room.do("hands", step=room.step.pk, **dict.fromkeys(hands, "x")).status_code == 422
    room.do("hands", step=room.step.pk, **hands)
    screen = room.do("next")
    assert rows(screen) == {"Four": 9, "One": 21, "Six": 0}
    assert "wins nothing" in text_of(screen, ".live-why.wrong")
    room.do("next")
    room.do("next")
    room.do("hands", step=room.step.pk, **{"hands-right": 11, "hands-wrong": 9})
    assert rows(room.look()) == {"Right answers": 11, "Wrong answers": 9}
    assert "40%" in text_of(room.do("next"))


def test_an_unapproved_teacher_sees_the_spread_but_not_the_museums_key(school):
    generated = Item({"kind": "generated", "title": "?", "topic": next(iter(all_topics()))})
    room = Room(school, [CHOICE, WRITTEN, generated], approved=False, ranking="right")
    phone = room.visitor("An")
    room.do("next")
    phone.choose("Four")
    room.do("next")
    for screen in (room.look(), room.look("remote"), room.shared(), phone.look()):
        assert "approved the teacher’s account" in text_of(screen)
        assert not soup_of(screen).select(".right, .wrong, .live-board")
        assert "is counted" not in screen.text
    assert LiveAnswer.objects.get().mark is None
    assert "A model." not in room.do("next", "remote").text
    room.do("go:3")
    assert soup_of(room.do("next")).select(".live-why.right")
    asked = room.step
    room.do("another")
    assert (room.lesson.length, room.step.data) == (4, asked.data)
    assert room.step.seed != asked.seed


@pytest.mark.parametrize("ranking", ["none", "right", "speed"])
def test_the_leaderboard_has_only_the_top_few_and_only_revealed_answers(school, ranking):
    room = Room(school, [CHOICE, CHOICE], ranking=ranking, seconds=60)
    players = [joining.join(room.lesson, name=f"P{n}", browser=str(n)) for n in range(8)]
    room.do("next")
    for player in players[:7]:
        answering.answer(room.step, player, [room.option("Four")])
        LiveLesson.objects.update(opened_at=room.lesson.opened_at - timedelta(seconds=20))
    room.do("next")
    room.do("next")
    answering.answer(room.step, players[6], [room.option("Four")])
    screen = soup_of(room.do("go:3"))
    assert [each.text for each in screen.select(".live-board b")] == (
        [] if ranking == "none" else ["P0", "P1", "P2", "P3", "P4"]
    )
    ranks = "".join(each.text for each in screen.select(".live-board .live-letter"))
    assert ranks == {"none": "", "right": "11111", "speed": "12345"}[ranking]
    assert ("as many points: 2" in screen.text) == (ranking == "right")


def test_every_form_works_with_no_script(school):
    room = Room(school, [CHOICE])
    phone = room.visitor("An")
    assert room.teacher.post(room.page("remote"), {"do": "next"}).url == room.page("remote")
    form = {"phone": phone.handle, "step": room.step.pk}
    assert "Choose an answer first" in text_of(phone.client.post(room.url, form))
    page = phone.client.post(room.url, form | {"answer": room.option("One")}, follow=True)
    assert "One" in text_of(page, "#sent")


def test_a_question_that_no_phone_answered_is_not_counted_against_a_phone(school):
    room = Room(school, [CHOICE, NUMBER])
    phone = room.visitor("An")
    room.do("next")
    phone.choose("Four")
    for _step in range(4):
        room.do("next")
    assert "Your right answers: 1 of 1." in text_of(phone.look())


def test_a_phone_is_told_whether_its_writing_was_in_when_the_question_closed(school):
    room = Room(school, [WRITTEN])
    an, binh = room.visitor("An"), room.visitor("Bình")
    room.do("next")
    an.send(answer="Because.")
    room.do("next")
    parts = soup_of(room.shared()).select("[data-phones]")
    said = {part["data-phones"]: part.get_text(strip=True) for part in parts}
    assert said == {an.handle: "Your answer is in.", "": "No answer came from this phone."}
    assert text_of(an.look(), ".feedback").startswith(said[an.handle])
    assert text_of(binh.look(), ".feedback").startswith(said[""])


def test_an_explanation_keeps_its_lines_and_stays_text(school):
    room = Room(school, [Item(CHOICE.data | {"explanation": "1 < 4\n<b>So four.</b>"})])
    room.do("next")
    room.do("next")
    assert "1 &lt; 4<br>&lt;b&gt;So four." in room.look().text
