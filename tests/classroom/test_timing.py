"""Assigning to several classes, an opening date, and more time for one pupil."""

from datetime import timedelta
from decimal import Decimal

import pytest
from django.utils import timezone

from games.tables.alarms import Alarm, ring_alarm
from games.tables.changes import versions
from heritage.classroom.models import Assignment, SchoolClass
from heritage.classroom.work import work_of
from tests.classroom.school import School, typed_time
from tests.helpers import ok, soup_of, text_of

LESSON = "reading-an-object"


def send(school, **choices):
    return school.teacher.post(school.assign_url(LESSON), school.assignment_form(LESSON, **choices))


def now_of(assignment, child):
    return work_of(Assignment.objects.get(pk=assignment.pk), child.pupil)


def test_each_ticked_class_gets_its_own_assignment(school):
    second, third = school.another_class("6/2"), school.another_class("6/3")
    first = school.assign(also=[second.group.pk], note="Làm ở nhà", due_at=typed_time(days=2))
    other = second.group.assignments.get()
    assert (other.contents, other.note, other.due_at) == (first.contents, first.note, first.due_at)
    assert other.secret != first.secret
    assert not third.group.assignments.exists()
    assert "Assigned to 6/1, 6/2." in text_of(school.live(first))


def test_a_class_that_cannot_take_the_work_stops_it_for_all(school, monkeypatch):
    stranger, vietnamese = School("thay.nam@example.org"), school.another_class("6/2")
    SchoolClass.objects.filter(pk=vietnamese.group.pk).update(language="vi")
    assert "6/2 is taught in another language" in text_of(
        school.teacher.get(school.assign_url(LESSON))
    )
    for refused in (stranger, vietnamese):
        assert "Check the ticks" in text_of(send(school, also=[refused.group.pk]), ".error")
    full = school.another_class("6/3")
    full.assign()
    monkeypatch.setattr("heritage.classroom.giving.MOST_ASSIGNMENTS", 1)
    assert "6/3: A class can have" in text_of(send(school, also=[full.group.pk]), ".error")
    assert Assignment.objects.count() == 1


def test_nothing_reaches_a_pupil_before_the_opening_and_their_list_hears_of_it(school):
    child = school.join("Bống")
    assignment = school.assign(title="Đề kiểm tra", opens_at=typed_time(hours=2))
    for page in ("", f"{assignment.pk}/", f"{assignment.pk}/1/"):
        assert "Đề kiểm tra" not in child.get(f"/en/join/work/{page}").content.decode()
    assert child.answer(assignment, 1).status_code == 404
    assert "pupils see nothing of it" in text_of(school.live(assignment))
    alarm, seen = Alarm.objects.get(), versions([child.pupil.topic])
    assert alarm.due_at == assignment.opens_at
    Assignment.objects.update(opens_at=timezone.now())
    Alarm.objects.update(due_at=timezone.now())
    assert ring_alarm(alarm.pk)
    assert versions([child.pupil.topic]) != seen
    assert "Đề kiểm tra" in text_of(child.get("/en/join/work/"))


def test_dates_that_make_no_sense_are_explained(school):
    backwards = send(school, opens_at=typed_time(days=2), due_at=typed_time(days=1))
    assert "must open before it is due" in text_of(backwards, ".error")
    assert "Check the year" in text_of(send(school, due_at="0001-01-01T00:00"), ".error")


@pytest.mark.postgresql
def test_more_time_opens_closed_work_for_one_pupil_until_it_runs_out(school):
    ill, other = school.join("Bống"), school.join("Tèo")
    assignment = school.quiz(due_at=typed_time(days=-1))
    url = f"{school.url}work/{assignment.pk}/"
    school.teacher.post(f"{url}close/")
    school.teacher.post(f"{url}time/", {"pupil": ill.pupil.pk, "until": typed_time(days=1)})
    assert ill.answer(assignment, 1, ["2"]).status_code == 200
    assert other.answer(assignment, 1, ["2"]).status_code == 409
    work = now_of(assignment, ill)
    assert (work.is_late, work.mark) == (False, None)
    due = f"{work.extra_time.astimezone(school.group.zone):%H:%M, %d/%m/%Y}"
    assert due in text_of(ill.get("/en/join/work/"))
    assert due not in text_of(other.get("/en/join/work/"))
    assert "More time" in text_of(school.live(assignment), "tbody")

    ended = timezone.now()
    Assignment.objects.update(extra_time={str(ill.pupil.pk): ended.isoformat()})
    assert ill.answer(assignment, 2, ["2"]).status_code == 409
    work = now_of(assignment, ill)
    assert (work.is_late, work.mark) == (False, Decimal(5))


def test_more_time_must_be_more_and_can_be_taken_back(school):
    child, assignment = school.join("Bống"), school.assign(due_at=typed_time(days=2))
    url = f"{school.url}work/{assignment.pk}/time/"
    for days, reason in ((-1, "has passed"), (1, "whole class has until then")):
        reply = school.teacher.post(url, {"pupil": child.pupil.pk, "until": typed_time(days=days)})
        assert reason in text_of(reply, ".error")
    page = soup_of(ok(school.teacher.get(f"{url}?for={child.pupil.pk}")))
    offered = {
        "pupil": page.select_one("option[selected]")["value"],
        "until": page.select_one("[name=until]")["value"],
    }
    school.teacher.post(url, offered)
    assert now_of(assignment, child).due_at > assignment.due_at + timedelta(days=2)
    school.teacher.post(url, {"take_back": child.pupil.pk})
    assert now_of(assignment, child).due_at == assignment.due_at
    school.teacher.post(url, offered)
    school.teacher.post(f"{school.url}pupils/{child.pupil.pk}/delete/")
    assert Assignment.objects.get().extra_time == {}
