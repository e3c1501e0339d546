"""A class's teams: a second phone in one, and the teacher putting one right."""

import pytest
from django.test import Client

from heritage.classroom.models import Pupil
from heritage.classroom.report import Report
from heritage.live import leading
from heritage.live.afterwards.counting import count_for_marks
from heritage.live.models import Player
from tests.helpers import HTMX, ok, soup_of, text_of
from tests.live.room import CHOICE, Room


@pytest.fixture
def children(school):
    return [school.join(name) for name in ("An", "Ba", "Chi")]


@pytest.fixture
def room(school, children):
    return Room(school, [CHOICE], for_class=True, mode="teams")


def test_a_teammates_phone_says_whose_team_it_is_and_each_shows_the_one_answer(room, children):
    an = room.pupil(children[0], teammate=children[1].pupil.pk)
    ba = room.pupil(children[1], name="Rồng")
    assert "You are in An’s team" in text_of(ba.client.get(room.url))
    assert "You are in An’s team" not in text_of(an.client.get(room.url))
    room.do("next")
    an.choose("Four")
    ba.choose("Six")
    assert "has sent this answer: Six" in text_of(an.client.get(room.url + "?sent", headers=HTMX))


@pytest.mark.postgresql
def test_the_teacher_swaps_a_pupil_who_was_ticked_by_mistake(room, children):
    an, ba, chi = (child.pupil.pk for child in children)
    phone = room.pupil(children[0], teammate=ba)
    room.do("next")
    phone.choose("Four")
    room.do("next")
    team = Player.objects.get().pk
    for action in f"drop:{ba}", f"add:{chi}:{team}", f"add:{chi}:{team}", f"add:{an}:{team}":
        ok(room.do(action, "people"))
    works = Report(count_for_marks(leading.end(room.lesson))).works
    assert {work.pupil.nickname: work.mark for work in works} == {"An": 10, "Ba": None, "Chi": 10}


def test_the_teacher_sees_real_names_and_a_paired_remote_does_not(room, children):
    Pupil.objects.filter(nickname__in=["An", "Chi"]).update(real_name="Nguyễn Thật")
    room.pupil(children[0])
    remote = Client()
    link = soup_of(room.teacher.get(room.page("pair"))).select_one("#private-link")["href"]
    remote.get(link, follow=True)
    remote.post(link, follow=True)
    assert "Nguyễn Thật (An)" in text_of(room.teacher.get(room.page("people")), ".live-people")
    page = text_of(ok(remote.get(room.page("people"))))
    assert ("Chi" in page, "Thật" in page) == (True, False)
