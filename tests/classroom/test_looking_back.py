"""A pupil's marked work and their practice, which must give away no answer that can still count."""

from datetime import timedelta
from urllib.parse import parse_qs, urlsplit

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from heritage.classroom.looking_back import past_steps
from heritage.classroom.models import Assignment
from heritage.classroom.work import work_of
from heritage.lessons.items import answer_to
from tests.helpers import HTMX, ok, soup_of, text_of

NUMBER = {"kind": "number", "title": "Hộp", "question": "How many?", "answer": "63"}
NUMBER["explanation"] = "One and two and so on."
WRITTEN = {"kind": "written", "title": "Why", "question": "Why?", "explanation": "Marking guide"}
FOURS = {"kind": "generated", "title": "Fours", "topic": "count-fours"}  # It has nine questions.


def assign(school, *contents, **terms):
    return Assignment.objects.create(group=school.group, title="Bài", contents=contents, **terms)


def marked(child, assignment):
    return ok(child.get(f"/en/join/work/{assignment.pk}/marked/"))


def practice(child, assignment, number):
    return child.get(f"/en/join/work/{assignment.pk}/practice/{number}/", follow=True)


def step_of(child, assignment):
    return past_steps(work_of(Assignment.objects.get(pk=assignment.pk), child.pupil))[0]


@pytest.fixture
def child(school):
    return school.join("Bống")


def test_marked_work_shows_each_answer_the_right_one_why_and_the_teachers_words(school, child):
    work = assign(school, NUMBER, FOURS, WRITTEN)
    child.answer(work, 1, ["60"])
    child.answer(work, 1, ["70"])
    child.answer(work, 2, ["7"])
    child.solve(work, 2)
    child.answer(work, 3, ["<b>Em nghĩ</b>"])
    work.answers.filter(item=2).update(mark=1, comment="Viết thêm nhé")
    page = child.get(f"/en/join/work/{work.pk}/")
    first, second, third = (text_of(page, f"#step-{number}") for number in (1, 2, 3))
    assert "You answered: 60. That is too small." in first
    assert "You answered: 70. That is too large." in first
    assert first.count("The answer: 63. One and two and so on.") == 1
    missed, solved = (work.items[1].attempt(each.seed) for each in work.answers.filter(item=1))
    key = answer_to(missed)
    assert f"The answer: {key['answer']}. {key['why']}" in second
    assert missed.exercise.question() in second
    assert solved.exercise.question() in second
    assert "Half marks" in third
    assert "You wrote: <b>Em nghĩ</b> Your teacher says: Viết thêm nhé" in third
    assert "Marking guide" not in page.text
    assert "5.0/10" in text_of(page)


@pytest.mark.parametrize("closed_at", [None, timezone.now()])
def test_a_question_with_a_try_left_keeps_its_answer_even_when_closed(school, child, closed_at):
    work = assign(school, NUMBER)
    child.answer(work, 1, ["60"])
    Assignment.objects.update(closed_at=closed_at)
    for page in marked(child, work), practice(child, work, 1):
        assert "You answered: 60." in text_of(page)
        assert "63" not in text_of(page)
        assert not soup_of(page).select("#practise, #check")


def test_an_answer_is_hidden_while_other_work_asks_the_same_question(school, child):
    missed, solved = assign(school, NUMBER, attempts=1), assign(school, NUMBER)
    assert "63" not in text_of(child.answer(missed, 1, ["60"]), "form")
    assert "Right." in text_of(child.solve(solved, 1), "form")
    again = assign(school, NUMBER | {"title": "Again"})
    for work in missed, solved:
        step = child.get(f"/en/join/work/{work.pk}/1/")
        for page in marked(child, work), practice(child, work, 1), step:
            assert "also in work that you have not finished" in text_of(page)
            assert "63" not in text_of(page)
            assert 'value="63"' not in page.text
    child.solve(again, 1)
    assert "The answer: 63." in text_of(marked(child, missed))
    assert "You answered: 63." in text_of(marked(child, solved))


def test_practice_is_explained_and_writes_nothing(school, child):
    work = assign(school, FOURS, NUMBER, attempts=1)
    child.answer(work, 1, ["7"])
    child.answer(work, 2, ["60"])
    with CaptureQueriesContext(connection) as queries:
        page = practice(child, work, 1)
        address, form = page.redirect_chain[-1][0], {"pupil": child.pupil.pk, "once": "a" * 32}
        draw = int(parse_qs(urlsplit(address).query)["draw"][0])
        exercise = step_of(child, work).practice(draw).exercise
        assert exercise.question() in text_of(page)

        def send(**fields):
            return child.post(address, form | fields, headers=HTMX)

        assert send(answer="x").status_code == 400
        assert "Not yet." in text_of(send(answer="7"), "form")
        assert f"The answer: {exercise.solution()[0]}." in text_of(send(show=""), "form")
        right = send(answer=exercise.solution())
        assert "Right." in text_of(right, "form")
        onward = child.get(soup_of(right).select_one("[data-main]")["href"], follow=True)
        assert "Practice 2 of 2" in text_of(onward)
    assert not [each for each in queries if each["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]
    assert "0.0/10" in text_of(marked(child, work))


def test_practice_draws_no_question_that_was_marked_or_that_awaits_an_answer(school, child):
    work, other = assign(school, FOURS, attempts=1), assign(school, FOURS)
    child.answer(work, 1, ["7"])
    step, item = step_of(child, work), work.items[0]
    awaited = item.question_drawn_by(work_of(other, child.pupil).seed(0, 1))[1]
    answered = item.question_drawn_by(work.answers.get().seed)[1]
    drawn = {step.practice(step.draw_after(last)).exercise.question() for last in range(40)}
    assert len(drawn) > 3
    assert not drawn & {awaited, answered}
    any_address = filter(None, map(step.practice, range(60)))
    assert awaited not in {attempt.exercise.question() for attempt in any_address}


@pytest.mark.parametrize("draw", ["", "-1", "²", "9" * 5000])
def test_a_mangled_practice_address_draws_a_question(school, child, draw):
    work = assign(school, FOURS, attempts=1)
    child.answer(work, 1, ["7"])
    page = child.get(f"/en/join/work/{work.pk}/practice/1/", {"draw": draw}, follow=True)
    assert soup_of(page).select_one("#check")


def test_the_pupils_pages_follow_an_opening_date_and_their_own_extra_time(school, child):
    now = timezone.now()
    later = assign(school, NUMBER, opens_at=now + timedelta(days=1))
    for page in "marked/", "practice/1/":
        assert child.get(f"/en/join/work/{later.pk}/{page}").status_code == 404
    until = now + timedelta(days=2)
    work = assign(school, NUMBER, closed_at=now, extra_time={child.pupil.pk: until.isoformat()})
    listed = text_of(child.get("/en/join/work/"), "#due")
    assert f"Due at {until.astimezone(school.group.zone):%H:%M, %d/%m/%Y}. Extra time" in listed
    assert f"open at {later.opens_at.astimezone(school.group.zone):%H:%M, %d/%m/%Y}" in listed
    assert "Go to this question" in text_of(marked(child, work))
    others = text_of(school.join("Tèo").get("/en/join/work/"), "#due")
    assert "Closed" in others
    assert "Extra time" not in others
