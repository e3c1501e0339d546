"""Correcting a key that a live lesson used, during the lesson or after it."""

import pytest

from heritage.classroom.models import Assignment
from heritage.classroom.report import Report
from heritage.live import answering, leading
from heritage.live.afterwards.counting import count_for_marks
from heritage.live.models import LiveAnswer, LiveLesson, Player
from tests.helpers import ok, soup_of, text_of
from tests.live.room import CHOICE, Room
from tests.own_lessons.author import Author, address_of, choice, fields_of, ticks

ONE_IS_RIGHT = {"right-0": "", "right-1": "on"}


def link_to_the_key(page):
    return soup_of(page).find("a", string="Is the key wrong? Correct it")["href"]


def preview(teacher, address, changes):
    form = fields_of(ok(teacher.get(address))) | changes
    page = ok(teacher.post(address.partition("?")[0], form))
    confirmed = form | {"confirm": soup_of(page).select_one("[name=confirm]")["value"]}
    return text_of(page, "#effects"), lambda: teacher.post(address, confirmed, follow=True)


def answered_room(school, **options):
    """An chose the key, and Ba and Chi what the key should have been."""
    room = Room(school, [CHOICE], for_class=True, **options)
    phones = {name: room.pupil(school.join(name)) for name in ("An", "Ba", "Chi")}
    room.do("next")
    for name, label in {"An": "Four", "Ba": "One", "Chi": "One"}.items():
        phones[name].choose(label)
    room.do("next")
    return room, phones


def marks_of(lesson):
    return {work.pupil.nickname: work.mark for work in Report(count_for_marks(lesson)).works}


def report_of(room):
    return ok(room.teacher.get(f"/en/teach/live/reports/{leading.end(room.lesson).pk}/"))


@pytest.mark.postgresql
def test_in_mid_lesson_the_phones_and_the_leaderboard_follow(school):
    room, phones = answered_room(school, ranking="right")
    effects, confirm = preview(room.teacher, link_to_the_key(room.look("remote")), ONE_IS_RIGHT)
    assert "Answers that become right: 2. Answers that become wrong: 1." in effects
    assert soup_of(phones["An"].look()).select(".live-verdict.right")
    version, page = room.lesson.version, confirm()
    assert page.request["PATH_INFO"] == room.page("remote")
    assert "The key is corrected." in text_of(page)
    assert room.lesson.version > version
    assert soup_of(phones["An"].look()).select(".live-verdict.wrong")
    assert soup_of(phones["Ba"].look()).select(".live-verdict.right")
    assert text_of(room.look(), ".live-board ol") == "1 Ba 100 1 Chi 100"


def test_an_answer_on_its_way_is_marked_by_the_new_key(school):
    room = Room(school, [CHOICE])
    room.visitor("An")
    room.do("next")
    as_it_was, one = room.step, room.option("One")
    preview(room.teacher, link_to_the_key(room.look("remote")), ONE_IS_RIGHT)[1]()
    answering.answer(as_it_was, Player.objects.get(), [one])
    assert LiveAnswer.objects.get().is_right


def test_from_the_report_before_it_counts(school):
    room, _phones = answered_room(school)
    page = preview(room.teacher, link_to_the_key(report_of(room)), ONE_IS_RIGHT)[1]()
    assert "66% of answers were right" in text_of(page, ".topics")
    assert marks_of(room.lesson) == {"An": 0, "Ba": 10, "Chi": 10}


def test_once_it_counts_the_teacher_sees_whose_marks_change(school):
    room, _phones = answered_room(school)
    address = link_to_the_key(report_of(room))
    count_for_marks(room.lesson)
    effects, confirm = preview(room.teacher, address, ONE_IS_RIGHT)
    assert "An Loses the mark" in effects
    assert "Answers that become" not in effects
    assert "Marks changed: 3." in text_of(confirm())
    assert marks_of(room.lesson) == {"An": 0, "Ba": 10, "Chi": 10}


@pytest.mark.parametrize("everywhere", ["on", ""])
def test_other_lessons_and_homework_change_only_if_the_teacher_wishes(school, everywhere):
    other, room = Room(school, [CHOICE]), answered_room(school)[0]
    Assignment.objects.create(group=school.another_class().group, contents=[CHOICE.data])
    changes = ONE_IS_RIGHT | {"everywhere": everywhere}
    preview(room.teacher, link_to_the_key(report_of(room)), changes)[1]()
    for data in other.lesson.steps.get().data, Assignment.objects.get().contents[0]:
        assert data["options"][1]["correct"] == bool(everywhere)
    assert room.lesson.steps.get().data["options"][1]["correct"]


def test_a_key_changed_in_the_library_is_offered_to_the_lesson_that_used_it(db):
    author = Author()
    own = author.lesson_with("choice", choice(right=(0,)))
    form = {"mode": "alone", "ranking": "none", "seconds": 0, "group": author.group.pk}
    author.teacher.post(f"/en/teach/live/new/{own.key}/", form)
    room = Room.at(author, LiveLesson.objects.get())
    phone = room.pupil(author.join("An"))
    room.do("next")
    phone.choose("Sáu")
    room.do("next")
    room.do("end")
    onward = author.send(address_of(own.steps.get()), ticks("correct", [1])).url
    effects, confirm = preview(author.teacher, onward, {})
    assert "Answers that become right: 1. Answers that become wrong: 0." in effects
    confirm()
    assert marks_of(room.lesson) == {"An": 10}


def test_an_unapproved_teacher_cannot_read_the_museums_key_this_way(school):
    room = Room(school, [CHOICE], approved=False)
    room.do("next")
    assert "Correct it" not in text_of(room.look("remote"))
    address = f"/en/teach/live/reports/{room.lesson.pk}/keys/{room.step.pk}/"
    assert room.teacher.get(address).status_code == 403
