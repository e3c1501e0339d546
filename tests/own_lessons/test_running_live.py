from django.test import Client

from heritage.live.models import LiveLesson
from heritage.own_lessons.models import Picture
from tests.helpers import soup_of
from tests.live.room import Room
from tests.own_lessons.author import choice, photograph


def test_a_new_teachers_own_question_is_marked_and_its_picture_waits_for_its_step(author):
    own = author.lesson_with("choice", choice(upload=photograph(), alt="Tô"))
    form = {"mode": "alone", "ranking": "none", "seconds": 0}
    author.teacher.post(f"/en/teach/live/new/{own.key}/", form)
    room = Room.at(author, LiveLesson.objects.get())
    phone, address = room.visitor("An"), Picture.objects.get().get_absolute_url()
    assert phone.client.get(address).status_code == 404
    room.do("next")
    assert phone.client.get(soup_of(room.shared()).select_one("img")["src"]).status_code == 200
    assert Client().get(address).status_code == 404
    phone.choose("Sáu")
    room.do("next")
    assert soup_of(phone.look()).select(".live-verdict.right")
