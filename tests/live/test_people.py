"""Starting, joining, the door, the remote's private link, and what is kept."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from heritage.classroom.models import Policy, SchoolClass, Teacher
from heritage.classroom.offers import offers_for
from heritage.live import leading
from heritage.live.models import LiveAnswer, LiveLesson, Player
from tests.helpers import HTMX, ok, soup_of, starter_page, text_of
from tests.live.room import CHOICE, Room

PLAIN = {"mode": "alone", "ranking": "none", "seconds": 0}


def set_up(key):
    return f"/en/teach/live/new/{key}/"


def test_a_new_teacher_starts_a_lesson_and_is_told_what_is_withheld(school):
    assert "Make an account" in text_of(Client().get("/en/teach/live/"))
    page = starter_page("first-throws")
    address = set_up(page.translation_key)
    assert soup_of(school.teacher.get("/en/teach/live/")).select(f"[href='{address}']")
    assert "answer key stays closed" in text_of(school.teacher.get(address))
    every_step = [step.id for step in page.steps]
    assert school.teacher.post(address, PLAIN | {"leave_out": every_step}).status_code == 400
    form = PLAIN | {"leave_out": every_step[1:], "throw": "on", "chart": "on"}
    screen = ok(school.teacher.post(address, form, follow=True))
    lesson = LiveLesson.objects.get()
    assert [each.item.kind for each in lesson.steps.all()] == [
        "class-throw",
        "reading",
        "class-chart",
    ]
    assert lesson.spaced_code in text_of(screen, ".live-lobby")
    assert Client().get(f"/join/{lesson.code.lower()}/").url == f"/en/join/live/{lesson.code}/door/"
    Policy.objects.update(require_approval=True)
    assert school.teacher.post(address, PLAIN).status_code == 403


def test_a_class_has_its_own_language_one_lesson_at_a_time_and_no_hidden_loc(school):
    SchoolClass.objects.update(hide_loc=True, language="vi")
    form = PLAIN | {"group": school.group.pk}
    loc = next(each for each in offers_for(None, "en") if each.about_loc)
    assert school.teacher.post(set_up(loc.key), form).status_code == 400
    listed = school.teacher.get(f"/en/teach/live/?class={school.group.pk}")
    assert str(loc.key) not in listed.text
    for _ in range(2):
        started = school.teacher.post(set_up(starter_page("first-throws").translation_key), form)
    lesson = LiveLesson.objects.running().get()
    assert started.url == f"/vi/teach/live/{lesson.code}/projector/"
    assert Client().get(f"/en/join/live/{lesson.code}/door/").url.startswith("/vi/")


@pytest.mark.postgresql
def test_a_pupil_comes_from_their_work_list_and_is_one_player_on_any_phone(school):
    child, other = school.join("Bống"), school.join("Tèo")
    room = Room(school, [CHOICE], for_class=True)
    assert soup_of(child.get("/en/join/work/")).select(f"form[action='{room.url}door/'] #live")
    phone = room.pupil(child)
    assert room.pupil(child).handle == phone.handle
    room.do("next")
    child.post("/en/join/", {"code": other.pupil.code})  # The phone is passed on.
    assert phone.choose("Four")["HX-Redirect"] == room.url + "door/"
    assert room.pupil(child).entry.status_code == 400
    assert not LiveAnswer.objects.exists()
    room.do("end")
    assert not soup_of(other.get("/en/join/work/")).select("#live")


def test_a_team_shares_one_answer_and_nobody_is_in_two(school):
    an, binh, chi = (school.join(name) for name in ("An", "Bình", "Chi"))
    room = Room(school, [CHOICE], for_class=True, mode="teams")
    assert "Bình" not in Client().get(room.url + "door/").text
    team = room.pupil(an, name="Rồng", teammate=[binh.pupil.pk])
    assert "Bình" not in chi.get(room.url + "door/").text
    assert "just joined another" in text_of(room.pupil(chi, teammate=[binh.pupil.pk]).entry)
    assert room.pupil(binh).handle == team.handle
    binh.post(room.url + "leave/", {"phone": team.handle})
    second = room.pupil(chi, teammate=[binh.pupil.pk])
    assert "Chi, Bình" in text_of(room.look())
    room.do("next")
    second.choose("One")
    room.do("next")
    assert chi.post(room.url + "leave/", {"phone": second.handle}).status_code == 409
    chi.pupil.delete()
    assert LiveAnswer.objects.exists()
    binh.pupil.delete()
    assert not LiveAnswer.objects.exists()


def test_a_rude_name_can_be_hidden_or_put_out_and_the_door_closed(school):
    room = Room(school, [CHOICE])
    rude, ruder = room.visitor("Rude"), room.visitor("Ruder")
    assert "already has that name" in text_of(room.visitor(" RUDE ").entry)
    assert room.visitor("").entry.status_code == room.visitor("x" * 31).entry.status_code == 400
    first, second = Player.objects.all()
    for action in (f"hide-name:{first.pk}", f"remove:{second.pk}", "close-door"):
        ok(room.do(action, "people"))
    assert "Rude" not in room.look().text
    assert "Player 1" in text_of(room.look())
    assert ruder.client.get(room.url).url == room.url + "door/"
    assert "door is closed" in text_of(ruder.client.post(room.url + "door/", {"name": "Back"}))
    room.do("next")
    ok(rude.choose("Four"))
    room.do("open-door", "people")
    assert room.visitor("Late").entry.status_code == 303


def test_the_private_link_makes_one_remote_and_can_be_taken_back(school):
    room, phone, onlooker = Room(school, [CHOICE]), Client(), Client()
    link = soup_of(room.teacher.get(room.page("pair"))).select_one("#private-link")["href"]
    ok(phone.get(link))
    assert phone.get(room.page("remote")).status_code == 302  # Looking is not taking.
    assert phone.post(link).url == room.page("remote")
    assert onlooker.post(link).status_code == 403
    ok(phone.post(room.page("remote"), {"do": "next"}, headers=HTMX))
    assert room.lesson.number == 1
    assert phone.get(room.page("pair")).status_code == 302
    room.teacher.post(room.page("pair"))
    assert phone.post(room.page("remote"), {"do": "end"}, headers=HTMX).status_code == 403


def test_a_guides_group_leaves_no_names_even_if_nobody_ends_the_lesson(school):
    room = Room(school, [CHOICE])
    phone = room.visitor("Mrs Smith")
    room.do("next")
    phone.choose("Four")
    LiveLesson.objects.update(opened_at=timezone.now() - leading.ENDS_WHEN_IDLE)
    leading.ring(str(room.lesson.pk))
    assert "Smith" not in str(list(Player.objects.values()))
    assert "has ended" in text_of(room.visitor("Late").entry)
    Room(school, [CHOICE], for_class=True)
    LiveLesson.objects.update(started_at=timezone.now() - timedelta(days=31))
    call_command("clear_expired", verbosity=0)
    assert LiveLesson.objects.get().group == school.group
    Room(school, [CHOICE])
    Teacher.objects.all().delete()
    assert not LiveLesson.objects.exists()


VISIT_AND_LEAVE = """
from django.conf import settings
from django.core.management import call_command
from heritage.live import joining, leading
from tests.live.room import CHOICE
def is_on_disk():
    return any(b"Marguerite" in each.read_bytes() for each in settings.DATA_DIR.glob("*.sqlite3*"))
guide = Teacher.objects.create(user=User.objects.create_user("guide"), name="Lan")
lesson = leading.start(guide, "Tour", [CHOICE], language="en")
joining.join(lesson, name="Marguerite", browser="phone")
leading.end(lesson)
before = is_on_disk()
call_command("clear_expired", verbosity=0)
print(before, is_on_disk())
"""


def test_the_hourly_clearing_leaves_no_trace_of_a_visitors_name_in_sqlites_files(site):
    assert site.shell(VISIT_AND_LEAVE) == "True False"
