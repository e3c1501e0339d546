import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from heritage.classroom.models import Pupil, SchoolClass
from tests.classroom.school import typed_time
from tests.helpers import ok, soup_of, text_of


@pytest.fixture
def quiz(school):
    """An has no mark, Bình has 7.5, Chi is halfway, Dũng has 10, and Em never began."""
    _an, binh, chi, dung, _em = map(school.join, ["An", "Bình", "Chi", "Dũng", "Em"])
    assignment = school.quiz(questions=4, attempts=1)
    for number, answer in enumerate("2223", 1):
        binh.answer(assignment, number, [answer])
    chi.answer(assignment, 1, ["2"])
    dung.finish(assignment)
    return assignment


def book(school):
    page = soup_of(ok(school.teacher.get(f"{school.url}marks/")))
    for hidden in page.select(".sr-only"):
        hidden.decompose()
    rows = page.select("tbody tr, tfoot tr")
    return [[cell.get_text(strip=True) for cell in row.select("td")] for row in rows]


def column(school, which):
    """As a browser reads the text area."""
    page = ok(school.teacher.get(f"{school.url}marks/{which}/")).content.decode()
    return re.search(r"<textarea[^>]*>&#10;(.*?)</textarea>", page, re.DOTALL)[1].split("\n")


def names(school):
    return [str(pupil) for pupil in school.group.pupils.all()]


def test_averages_count_final_marks_alone(school, quiz):
    late = school.quiz(due_at=typed_time(days=-1))
    school.join("Giang").finish(late)
    school.join("Hà")
    Pupil.objects.exclude(nickname="Hà").update(joined_at="2020-01-01T00:00Z")
    assert book(school) == [
        ["–", "–", "–"],
        ["7.5", "–", "7.5"],
        ["–", "–", "(2.5)"],
        ["10.0", "–", "10.0"],
        ["–", "–", "–"],
        ["10.0", "10.0*", "–"],
        ["–", "/", "–"],
        ["9.2", "10.0", "8.8"],
    ]


def test_a_bigger_book_takes_no_more_queries(school, quiz):
    def queries():
        with CaptureQueriesContext(connection) as made:
            book(school)
        return len(made)

    book(school)
    before = queries()
    school.join("Giang").finish(school.quiz())
    assert queries() == before


def test_a_column_has_a_line_for_every_pupil(school, quiz):
    assert column(school, quiz.pk) == column(school, "average") == ["", "7.5", "", "10.0", ""]
    assert "3 pupils have no final mark" in text_of(
        school.teacher.get(f"{school.url}marks/{quiz.pk}/")
    )


def test_the_decimal_sign_is_the_classs_until_the_teacher_chooses(school, quiz):
    SchoolClass.objects.update(language="vi")
    assert column(school, quiz.pk)[1] == "7,5"
    for sign in (".", "=", ""):
        school.teacher.post(f"{school.url}marks/{quiz.pk}/", {"sign": sign})
        assert column(school, "average")[1] == "7.5"


@pytest.mark.postgresql
def test_a_latecomer_is_put_in_their_row_and_the_column_follows(school, quiz):
    school.join("Ánh")
    url = f"{school.url}pupils/order/"
    form = {
        box["name"]: box["value"] for box in soup_of(school.teacher.get(url)).select("main input")
    }
    anh, an = (f"place-{Pupil.objects.get(nickname=name).pk}" for name in ("Ánh", "An"))
    assert "whole number" in text_of(school.teacher.post(url, form | {anh: "hai"}))
    school.join("Ba")  # While the page is open.
    school.teacher.post(url, form | {anh: 1, an: 3})
    school.join("Bảy")
    assert names(school) == ["Ánh", "Bình", "An", "Chi", "Dũng", "Em", "Ba", "Bảy"]
    assert column(school, quiz.pk) == ["", "7.5", "", "", "10.0", "", "", ""]


def test_sorting_by_given_name_is_shown_before_it_is_saved(school):
    wanted = ["Lê Văn An", "Trần An", "Bùi Ân", "Võ Dũng", "An Văn Đạt", "Pupil 2", "Pupil 10"]
    Pupil.objects.bulk_create(Pupil(group=school.group, nickname=name) for name in wanted[::-1])
    url = f"{school.url}pupils/order/"
    boxes = soup_of(school.teacher.get(f"{url}?by-name")).select("main input")
    assert names(school) == wanted[::-1]
    school.teacher.post(url, {box["name"]: box["value"] for box in boxes})
    assert names(school) == wanted
