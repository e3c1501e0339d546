"""One child is one pupil: they are led to their own code, and a teacher can merge two."""

import pytest

from heritage.classroom.models import Pool, PooledThrow, Pupil
from heritage.classroom.report import Report
from tests.helpers import HTMX, ok, soup_of, text_of

NUMBER, MATCHING, CHOICE, WRITTEN = 3, 5, 6, 8  # Steps of “Reading an object”.


@pytest.fixture
def door(school):
    return f"/en/join/class/{school.group.code}/"


@pytest.fixture
def listed(school):
    return Pupil.objects.create(group=school.group, nickname="Văn An", real_name="Nguyễn Văn An")


@pytest.mark.postgresql
def test_a_pupil_who_types_a_listed_name_is_asked_for_their_code(client, door, listed):
    assert "If you are on your teacher’s list" in text_of(client.get(door))
    for name in ("Nguyễn Văn An", "nguyen van an", "An", "VĂN AN", "An Nguyễn"):
        page = client.post(door, {"nickname": name})
        assert "enter your personal code" in text_of(page, "[role=alert]")
        assert soup_of(page).select_one("form:has([name=code])")["action"] == "/en/join/"
        assert listed.code not in page.text
    assert Pupil.objects.count() == 1
    assert client.post(door, {"nickname": listed.spaced_code}).url == "/en/join/work/"
    assert Pupil.objects.count() == 1


@pytest.mark.postgresql
def test_a_returning_nickname_is_asked_too_and_a_real_namesake_can_still_join(school, door):
    child = school.join("Bống")
    child.post("/en/join/leave/")
    for name in ("Bống", "bong"):
        assert "already has a pupil with a name like" in text_of(
            child.post(door, {"nickname": name})
        )
    assert child.post(door, {"nickname": "Bống", "new": "Bống"}).status_code == 400
    assert Pupil.objects.count() == 1
    assert child.post(door, {"nickname": "Bông", "new": "Bông"}).status_code == 303


@pytest.mark.postgresql
def test_the_same_form_with_another_name_never_opens_the_first_pupils_work(client, door):
    for name in ("An", "Bo"):
        page = client.post(door, {"nickname": name, "ticket": "one-form"}, follow=True)
        assert text_of(page, "h1") == f"Hello, {name}"


def test_an_old_page_does_not_poll_for_the_next_pupil(school):
    phone, second = school.join("An"), school.join("Bo")
    poll = soup_of(phone.get("/en/join/work/")).select_one("#due")["hx-get"]
    phone.post("/en/join/", {"code": second.pupil.code})
    assert phone.get(poll, headers=HTMX)["HX-Redirect"] == "/en/join/"
    for path in ("/join/", "/en/join/work/"):
        assert "no-store" in phone.get(path)["Cache-Control"]


def test_namesakes_are_told_apart(school, listed):
    Pupil.objects.create(group=school.group, nickname="Văn An 2", real_name=listed.real_name)
    rows = soup_of(school.live(school.assign())).select("tbody th")
    assert len({" ".join(row.text.split()) for row in rows}) == 2


@pytest.mark.postgresql
def test_merging_moves_the_work_with_the_questions_that_it_answered(school, listed):
    double = school.join("Tèo")
    assignments = [school.assign(steps=[MATCHING, CHOICE]), school.assign("first-throws")]
    for each in assignments:
        double.finish(each)
    steps = [
        f"/en/join/work/{each.pk}/{number}/"
        for each in assignments
        for number, item in enumerate(each.items, 1)
        if item.is_marked
    ]
    before = [text_of(double.get(step), "#item") for step in steps]
    address = f"{school.url}pupils/{listed.pk}/merge/"
    preview = school.teacher.get(address, {"other": double.pupil.pk})
    assert text_of(preview, "tbody td:last-child b") == "10.0/10 10.0/10"
    assert Pupil.objects.count() == 2
    school.teacher.post(address, {"other": double.pupil.pk})
    assert Pupil.objects.get() == listed
    assert double.get("/en/join/work/").url == "/en/join/"
    double.post("/en/join/", {"code": listed.code})
    assert [text_of(ok(double.get(step)), "#item") for step in steps] == before


@pytest.mark.postgresql
def test_merging_gives_no_mark_for_a_shown_answer_and_loses_no_writing_or_throw(school):
    assignment = school.assign(steps=[NUMBER, WRITTEN], attempts=1)
    pool = Pool.objects.create(group=school.group, combination="nhi-huong", throws_each=10)
    first, second = school.join("An"), school.join("Bo")
    for child, number, words in ((first, "1", "Một"), (second, "178", "Hai")):
        child.answer(assignment, 1, [number])
        child.answer(assignment, 2, [words])
        PooledThrow.objects.create(pool=pool, pupil=child.pupil, number=1, dice="441235")
    school.teacher.post(f"{school.url}pupils/{second.pupil.pk}/merge/", {"other": first.pupil.pk})
    assert [answer.words for answer in Report(assignment).works[0].answers] == ["1", "Một"]
    page = second.get(f"/en/join/work/{assignment.pk}/2/")
    assert text_of(page, ".set-aside").endswith("Hai")
    assert pool.throws.count() == 2


@pytest.mark.postgresql
def test_of_two_written_answers_the_better_marked_one_counts(school):
    assignment, first, second = school.assign(steps=[WRITTEN]), school.join("An"), school.join("Bo")
    for child, mark in ((first, 0), (second, 2)):
        child.finish(assignment)
        child.pupil.answers.update(mark=mark)
    school.teacher.post(f"{school.url}pupils/{first.pupil.pk}/merge/", {"other": second.pupil.pk})
    assert Report(assignment).average == 10


def test_a_pupil_is_merged_only_with_a_classmate(school, listed):
    address = f"{school.url}pupils/{listed.pk}/merge/"
    elsewhere = school.teacher.post("/en/teach/", {"name": "7/1"}).url.split("/")[-2]
    stranger = Pupil.objects.create(group_id=elsewhere, nickname="Xa")
    for other in (listed.pk, stranger.pk, "x"):
        assert school.teacher.post(address, {"other": other}).status_code == 400
    assert Pupil.objects.count() == 2
