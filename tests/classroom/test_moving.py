"""Moving a pupil to another class, and a class into the next year."""

from decimal import Decimal

import pytest
from django.test import Client

from heritage.classroom.carrying import next_name
from heritage.classroom.mark_book import MarkBook
from heritage.classroom.mark_sheets import mark_rows
from heritage.classroom.models import Assignment, Draft, Pupil, SchoolClass
from heritage.classroom.moving import moved_works
from heritage.classroom.work import work_of
from heritage.lessons.models import readable_lessons
from tests.classroom.school import ASKS_TWO, School, typed_time
from tests.helpers import ok, soup_of, text_of


@pytest.fixture
def other(school):
    return school.another_class()


def move(school, child, target, **more):
    url = f"{school.url}pupils/{child.pupil.pk}/move/"
    return school.teacher.post(url, {"target": target.group.pk, **more})


def marks(school):
    return {
        row.pupil.nickname: [cell.work.mark for cell in row.every_cell]
        for row in MarkBook(school.group).rows
    }


@pytest.mark.parametrize("assigned", ["before the move", "after the move"])
@pytest.mark.postgresql
def test_the_same_lesson_lines_up_and_keeps_its_questions(school, other, assigned):
    child, old = school.join("Bống"), school.assign("first-throws")
    other.join("Tèo")
    child.finish(old)
    before = work_of(old, child.pupil)
    if assigned == "before the move":
        other.assign("first-throws")
    move(school, child, other)
    if assigned == "after the move":
        other.assign("first-throws")
    assert list(marks(other).items()) == [("Tèo", [None]), ("Bống", [before.mark])]
    after = work_of(other.group.assignments.get(), child.pupil)
    steps = range(len(old.items))
    assert [after.seed(step, 1) for step in steps] == [before.seed(step, 1) for step in steps]
    assert len(after.answers) == len(before.answers)
    assert marks(school) == {}


def test_every_lesson_lines_up_with_another_copy_of_itself(school, other):
    child = school.join("Bống")
    slugs = readable_lessons().filter(locale__language_code="en").values_list("slug", flat=True)
    for slug in slugs:
        Draft.objects.create(assignment=school.assign(slug), pupil=child.pupil, item=0)
    twins = [other.assign(slug) for slug in slugs]
    assert len(twins) > 3
    assert [each.twin for each in moved_works(child.pupil, other.group)] == twins


def test_other_work_is_the_pupils_alone_and_outlives_the_old_class(school, other):
    child, classmate = school.join("Bống"), other.join("Tèo")
    done, _never_begun = school.quiz("Bài cũ"), school.quiz("Chưa làm", questions=3)
    child.finish(done)
    other.quiz("Bài mới", questions=1)
    preview = school.teacher.get(
        f"{school.url}pupils/{child.pupil.pk}/move/?target={other.group.pk}"
    )
    assert "From another class" in text_of(preview, "tbody")
    assert Pupil.objects.get(pk=child.pupil.pk).group == school.group
    move(school, child, other)
    school.teacher.post(f"{school.url}delete/")

    assert marks(other) == {"Tèo": [None], "Bống": [None, Decimal(10)]}
    assert MarkBook(other.group).rows[1].average == 10
    assert mark_rows(other.group)[0][-1] == "Bài cũ (from another class)"
    assert "Bài cũ" in text_of(child.get("/en/join/work/"))
    assert Client().post("/en/join/", {"code": child.pupil.code}).url == "/en/join/work/"
    brought = Assignment.objects.get(title="Bài cũ")
    assert "Bài cũ" not in text_of(classmate.get("/en/join/work/"))
    assert classmate.answer(brought, 1, ["2"]).status_code == 404
    assert "Tèo" not in text_of(other.live(brought))
    other.teacher.post(f"{other.url}pupils/{child.pupil.pk}/delete/")
    assert other.group.assignments.get().title == "Bài mới"


def test_moving_back_restores_the_column_with_drafts_and_more_time(school, other):
    child, assignment = school.join("Bống"), school.assign(steps=[8], own=[ASKS_TWO])
    child.answer(assignment, 1, ["Đang viết"], draft="")
    child.answer(assignment, 2, ["2"])
    time = {"pupil": child.pupil.pk, "until": typed_time(days=1)}
    school.teacher.post(f"{school.url}work/{assignment.pk}/time/", time)
    move(school, child, other)
    assert Assignment.objects.get(pk=assignment.pk).extra_time == {}
    move(other, child, school)
    work = work_of(Assignment.objects.get(), child.pupil)
    assert (work.mark_so_far, Draft.objects.get().assignment) == (5, assignment)
    assert work.extra_time


def test_merging_keeps_what_the_double_brought(school, other):
    child, double = school.join("Bống"), other.join("Bống ơi")
    child.finish(school.quiz())
    move(school, child, other)
    other.teacher.post(f"{other.url}pupils/{double.pupil.pk}/merge/", {"other": child.pupil.pk})
    assert marks(other) == {"Bống ơi": [Decimal(10)]}


def test_a_move_needs_a_class_of_ones_own_and_a_free_nickname(school, other):
    child = school.join("Bống")
    other.join("bống")
    assert move(school, child, School("thay.nam@example.org")).status_code == 400
    clash = move(school, child, other)
    assert "already has that nickname" in text_of(clash, ".error")
    assert soup_of(clash).select_one("[name=nickname]")["value"] == "Bống"
    move(school, child, other, nickname="Bống B")
    assert list(marks(other)) == ["bống", "Bống B"]


@pytest.mark.parametrize("codes", ["same", "new"])
@pytest.mark.postgresql
def test_a_class_goes_on_with_a_clean_book_and_last_years_stays(school, codes):
    going, staying, nam = school.join("Bống"), school.join("Tèo"), School("thay.nam@example.org")
    school.share_with(nam)
    going.finish(school.quiz())
    form = {"name": "7/1", "codes": codes, "pupils": [going.pupil.pk], "co_teachers": "on"}
    for _tab in range(2):
        school.teacher.post(f"{school.url}next-year/", form)
    new = SchoolClass.objects.get(name="7/1")
    successor = new.pupils.get()
    assert (successor.nickname, successor.code == going.pupil.code) == ("Bống", codes == "same")
    assert not new.assignments.exists()
    assert ("7/1" if codes == "same" else "6/1") in text_of(going.get("/en/join/work/"), "main")
    assert "6/1" in text_of(staying.get("/en/join/work/"), "main")
    assert "10.0" in text_of(school.teacher.get(f"{school.url}marks/"), "tbody")
    old = SchoolClass.objects.get(pk=school.group.pk)
    assert (old.joining_open, old.expires_at) == (False, school.group.expires_at)
    assert "6/1" in text_of(school.teacher.get("/en/teach/"), "main details")
    old.delete()
    ok(nam.teacher.get(f"/en/teach/class/{new.pk}/"))


def test_a_page_left_open_from_last_year_says_so(school):
    child, quiz = school.join("Bống"), school.quiz()
    form = {"name": "7/1", "codes": "same", "pupils": [child.pupil.pk]}
    school.teacher.post(f"{school.url}next-year/", form)
    assert "a new school year" in text_of(child.answer(quiz, 1, "1"))


@pytest.mark.parametrize(
    ("name", "following"),
    [
        ("6/1", "7/1"),
        ("10/11", "11/11"),
        ("Lớp 9A3", "Lớp 10A3"),
        ("12A1", "12A1"),
        ("2025–2026 6B", "2026–2027 7B"),
        ("2025-26 6B", "2026-27 7B"),
        ("6B (25-26)", "7B (26-27)"),
    ],
)
def test_next_years_name_is_suggested(name, following):
    assert next_name(name) == following


def test_the_only_other_class_is_chosen_already(school):
    other, pupil = school.another_class(), school.join("An").pupil
    page = school.teacher.get(f"/en/teach/class/{school.group.pk}/pupils/{pupil.pk}/move/")
    assert soup_of(page).select_one("[name=target][checked]")["value"] == str(other.group.pk)


def test_finished_work_stays_in_sight_though_the_new_class_has_not_been_given_it_yet(school, other):
    child, classmate = school.join("Bống"), other.join("Tèo")
    child.finish(school.quiz())
    twin = other.quiz(opens_at=typed_time(days=3))
    move(school, child, other)
    address = f"/en/join/work/{twin.pk}/marked/"
    assert [each.get(address).status_code for each in (child, classmate)] == [200, 404]


def test_a_numbered_pupil_is_offered_the_new_classs_next_number(school, other):
    child = school.join("Pupil 1")
    other.join("Pupil 1")
    page = soup_of(
        school.teacher.get(f"{school.url}pupils/{child.pupil.pk}/move/", {"target": other.group.pk})
    )
    assert page.select_one("[name=nickname]")["value"] == "Pupil 2"
    assert not page.select(".error, .errorlist")
