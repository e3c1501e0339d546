"""A visitor types the code that they were given into whichever box they find."""

import pytest
from django.test import Client

from games.play.baichoi.hall.models import HutHall
from games.play.loc.scorepad.models import Scorepad
from games.play.loc.scorepad.sheet import Setup, Sheet
from games.play.xamhuong.event.models import Event
from games.tables.models import TableSetup
from heritage.lessons.items import Item
from heritage.live import leading
from tests.classroom.school import School

BOXES = [
    "/vi/play/room/",
    "/vi/play/xam-huong/event/",
    "/vi/play/loc/scorepad/join/",
    "/vi/play/bai-choi/hall/",
    "/vi/join/",
]


def type_into(box, code):
    send = Client().post if box == "/vi/join/" else Client().get
    return send(box, {"code": code}, follow=True)


@pytest.mark.parametrize("box", BOXES)
def test_every_code_box_leads_to_the_place_that_has_the_code(db, box):
    host = Client()
    host.post("/en/play/loc/room/", {"name": "An"})
    host.post("/en/play/xam-huong/event/", {"table_size": 6, "rounds": 1, "throws": 3})
    host.post("/en/play/bai-choi/hall/", {"game": "hoi-an", "rounds": 1})
    hall = HutHall.objects.get().code
    pad = Scorepad.objects.begin(Sheet().with_setup(0, Setup(names=("An", "Bình"))), "keeper")
    room, event = TableSetup.objects.get().code, Event.objects.get().code
    school = School()
    step = Item({"kind": "written", "title": "Why", "question": "Why?"})
    lesson = leading.start(school.group.teacher, "Dice", [step], language="en")
    places = {
        lesson.code: f"/en/join/live/{lesson.code}/door/",
        school.group.code: f"/en/join/class/{school.group.code}/",
        room: f"/vi/play/room/{room}/",
        event: f"/vi/play/xam-huong/event/{event}/",
        hall: f"/vi/play/bai-choi/hall/{hall}/",
        pad.code: f"/vi/play/loc/scorepad/{pad.pk}/",
    }
    for code, place in places.items():
        reply = type_into(box, f"{code[:3]} {code[3:]}".lower())
        assert (reply.status_code, reply.request["PATH_INFO"]) == (200, place)
    assert type_into(box, "AAAAAA").status_code == (400 if box == "/vi/join/" else 404)


@pytest.mark.parametrize("box", BOXES[:-1])
def test_a_personal_code_opens_nothing_from_a_games_box(db, box):
    reply = type_into(box, School().join("An").pupil.code)
    assert reply.status_code == 404
    assert "troxua_pupil" not in reply.client.cookies
