"""The report on a live lesson, counting it for marks, and homework on what the room missed."""

from decimal import Decimal

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from heritage.classroom.correcting import Copy, Correction
from heritage.classroom.merging import merge
from heritage.classroom.models import Answer, Assignment, Teacher
from heritage.classroom.moving import move
from heritage.classroom.report import Report
from heritage.lessons.items import Item
from heritage.live import answering, joining, leading, lookups
from heritage.live.afterwards.counting import count_for_marks
from heritage.live.models import LiveAnswer, Step
from heritage.live.moment import Moment
from tests.classroom.school import School
from tests.helpers import ok, soup_of, text_of

READING = {"kind": "note", "title": "The box", "text": "It has five parts."}
NUMBER = {"kind": "number", "title": "Tallies", "question": "How many?", "answer": "63"}
NUMBER |= {"own": True, "explanation": "One and two and so on."}
CHOICE = {"kind": "choice", "title": "Red", "question": "Which is red?", "own": True}
CHOICE["in_order"] = True
CHOICE["options"] = [
    {"text": "The 4", "correct": True, "why": ""},
    {"text": "The 6", "correct": False, "why": "Its pips are black."},
    {"text": "The 5", "correct": False, "why": ""},
]
FOURS = {"kind": "generated", "title": "Fours", "topic": "count-fours"}  # It has nine questions.
WRITTEN = {"kind": "written", "title": "Why", "question": "Why?", "own": True}
RIGHT = object()


class Room:
    def __init__(self, school, *contents, has_class=True, **choices):
        self.school, self.players, self.children = school, {}, {}
        group = school.group if has_class else None
        teacher, items = Teacher.objects.get(pk=school.group.teacher_id), map(Item, contents)
        self.lesson = leading.start(
            teacher, "Dice", [*items], language="en", group=group, **choices
        )
        self.url = f"/en/teach/live/reports/{self.lesson.pk}/"

    def join(self, *teams):
        """A team is its pupils' names, with spaces between."""
        for team in teams:
            self.children |= {name: self.school.join(name) for name in team.split()}
            pupils = [self.children[name].pupil for name in team.split()]
            self.players[team.split()[0]] = joining.join(self.lesson, pupils=pupils)
        return self

    def ask(self, number, reveal=True, **answers):
        step = lookups.present_step(leading.go_to(self.lesson, number))
        for name, value in answers.items():
            values = answering.attempt_at(step).exercise.solution() if value is RIGHT else [value]
            answering.answer(step, self.players[name], values)
        if reveal:
            leading.reveal(self.lesson)

    def report(self):
        leading.end(self.lesson)
        return ok(self.school.teacher.get(self.url))

    def tap(self, part, **changes):
        """Its button, with the form as the page has it."""
        form = soup_of(self.report()).select_one(f"#{part} form")
        ticked = form.select("[checked]")
        fields = {ticked[0]["name"]: [each["value"] for each in ticked]} if ticked else {}
        reply = self.school.teacher.post(form["action"], fields | changes)
        self.lesson.refresh_from_db()
        return reply

    def marks(self):
        report = Report(Assignment.objects.get(pk=self.lesson.assignment_id))
        return {work.pupil.nickname: work.mark for work in report.works}


def test_the_report_calls_no_mistake_the_commonest_when_two_tie(school):
    room = Room(school, CHOICE).join("An", "Ba")
    room.ask(1, An="1", Ba="2")
    finding = text_of(room.report(), "#question-1")
    assert "One of the wrong answers (1 of 2): B. The 6." in finding
    assert "commonest" not in finding


def test_the_report_puts_the_hardest_first_and_says_why_its_commonest_mistake_is_wrong(school):
    room = Room(school, NUMBER, CHOICE, FOURS, FOURS, NUMBER).join("An", "Ba", "Chi", "Du")
    room.ask(1, An="63", Ba="63", Chi="63", Du="60")
    room.ask(2, An="0", Ba="1", Chi="1", Du="2")
    room.ask(3, An=RIGHT, Ba=RIGHT)
    room.ask(4, An="7", Ba="7")
    room.ask(5, reveal=False, An="1")
    page = room.report()
    assert "50% of answers were right" in text_of(page, ".topics")
    topics = [" ".join(each.text.split()) for each in soup_of(page).select(".topics li")]
    assert topics[0] == "Red Missed 1 of 4 right"
    assert topics[1].endswith("Missed 2 of 4 right")
    assert topics[2:] == ["Tallies 3 of 4 right"]
    red = text_of(page, "#question-2")
    assert "The commonest wrong answer (2 of 4): B. The 6. Its pips are black." in red
    assert "The answer: A. The 4. Other wrong answers: “C. The 5” (1)" in red
    assert "Who answered wrongly Ba, Chi, Du Is the key wrong?" in red
    assert text_of(page, ".left-out").endswith("5. Tallies")
    assert "Dice" in text_of(school.teacher.get("/en/teach/live/reports/"), ".past-lessons")


def test_a_number_is_read_in_the_lessons_language_whatever_the_reports(school):
    room = Room(school, NUMBER | {"answer": "1,500"}).join("An", "Ba")
    room.ask(1, An="1,400", Ba="1400")
    room.report()
    page = school.teacher.get(room.url.replace("/en/", "/vi/"))
    assert "1,400. That is too small." in text_of(page, ".feedback.wrong")
    assert "Other" not in text_of(room.report(), "#question-1")


@pytest.mark.postgresql
def test_marks_do_right_by_teams_the_silent_latecomers_and_absentees(school):
    room = Room(school, READING, NUMBER, FOURS, CHOICE, NUMBER, mode="teams")
    room.join("An Ba", "Quiet", "Flat")
    school.join("Away")
    room.players["Guest"] = joining.join(room.lesson, name="Guest", browser="guest")
    room.ask(2, An="63", Guest="63")
    leading.advance(room.lesson)
    room.join("Late")
    room.ask(3, An="7", Quiet=RIGHT, Late=RIGHT)
    room.ask(4, Guest="0")
    page = room.report()
    assert "4 pupils will get a mark" in text_of(page, "#marks")
    assert text_of(page, "#absent [translate]") == "Flat, Away"
    assert text_of(page, "#latecomers [translate]") == "Late"
    assert not Assignment.objects.exists()
    room.tap("marks")
    assert room.marks() == {"An": 5, "Ba": 5, "Quiet": 5, "Late": 5, "Flat": None, "Away": None}
    counted = room.lesson.assignment
    assert count_for_marks(room.lesson) == counted == Assignment.objects.get()

    looked_back = room.children["Ba"].get(f"/en/join/work/{counted.pk}/")
    asked = answering.attempt_at(room.lesson.steps.get(number=3)).exercise.question()
    assert f"{asked} No marks. You answered: 7." in text_of(looked_back, "#step-2")
    quiet = text_of(room.children["Quiet"].get(f"/en/join/work/{counted.pk}/"), "#step-1")
    assert "You gave no answer. The answer: 63." in quiet

    Assignment.objects.update(closed_at=None, attempts=3)
    for name in "Quiet", "Late":  # Only the first was shown the answer.
        room.children[name].answer(counted, 1, ["63"])
    assert (room.marks()["Quiet"], room.marks()["Late"]) == (5, 10)


def test_a_teacher_marks_the_writing_and_can_change_their_mind(school):
    room = Room(school, NUMBER, WRITTEN).join("An", "Ba")
    room.ask(1, An="63", Ba="63")
    room.ask(2, An="<i>Vì vậy</i>")
    assert "<i>Vì vậy</i>" in text_of(room.report(), "#question-2")
    refused = room.tap("marks", question=["x"])
    assert (refused.status_code, room.lesson.assignment) == (400, None)
    room.tap("marks")
    assert room.marks() == {"An": None, "Ba": 5}
    written = Answer.objects.get(mark=None)
    school.teacher.post(reverse("teach:mark", args=[school.group.pk, written.pk]), {"mark": 1})
    assert room.marks()["An"] == Decimal("7.5")
    assert "deleted for good" in text_of(school.teacher.get(room.url + "stop-counting/"))
    school.teacher.post(room.url + "stop-counting/")
    assert not Assignment.objects.exists()
    room.tap("marks", question=room.lesson.steps.first().pk)
    assert room.marks() == {"An": 10, "Ba": 10}
    school.teacher.post(room.url + "delete/")
    assert not LiveAnswer.objects.exists()
    assert room.marks() == {"An": 10, "Ba": 10}


def test_homework_draws_new_questions_and_keeps_the_reading_of_a_written_one(school):
    room = Room(school, CHOICE, READING, NUMBER, FOURS, FOURS).join("An")
    for number, value in (1, "0"), (3, "60"), (4, "7"), (5, "7"):
        room.ask(number, An=value)
    assert "already passed" in text_of(room.tap("homework", due_at="2001-01-01T08:00"), "#homework")
    assert "Tick at least one topic" in text_of(room.tap("homework", topic=[]), "#homework")
    room.tap("homework")
    school.teacher.post(room.url + "homework/", {"topic": room.lesson.steps.first().pk})
    work = Assignment.objects.get()
    assert [item.title for item in work.items] == ["The box", "Tallies", "Fours (1)", "Fours (2)"]
    seen = {s.item.question_drawn_by(s.seed.hex) for s in room.lesson.steps.filter(number__gt=3)}
    drawn = {work.items[2].question_drawn_by(str(seed)) for seed in range(80)}
    assert len(drawn) > 5
    assert not drawn & seen
    room.children["An"].finish(work)
    assert Report(work).average == 10


@pytest.mark.parametrize("part", ["marks", "homework"])
def test_a_corrected_key_reaches_the_report_and_the_marks(school, part):
    room = Room(school, NUMBER, CHOICE).join("An", "Ba", "Quiet")
    room.ask(1, An="63", Ba="64")
    room.ask(2, An="0", Ba="0", Quiet="0")
    room.tap(part)
    copies = [Copy(Assignment.objects.get(), 0)]
    correction = Correction(school.group.teacher, copies, NUMBER | {"answer": "64"})
    correction.apply(correction.digest)
    finding = text_of(room.report(), "#question-1")
    assert "(1 of 2): 63. That is too small. The answer: 64." in finding
    if part == "homework":
        room.tap("marks")
    assert room.marks() == {"An": 5, "Ba": 10, "Quiet": 5}


def test_a_show_of_hands_gives_a_report_and_homework_but_no_marks(school):
    room = Room(school, CHOICE, NUMBER, mode="hands")
    for number, hands in (1, {"0": 10, "1": 25}), (2, {"right": 30, "wrong": 5}):
        Step.objects.filter(number=number).update(hands=hands)
        room.ask(number)
    page = room.report()
    assert "The commonest wrong answer (25 of 35)" in text_of(page, "#question-1")
    assert "30 of 35 right" in text_of(page, "#question-2")
    assert not soup_of(page).select("#marks form")
    assert school.teacher.post(room.url + "count/").status_code == 400
    room.tap("homework")
    assert [item.title for item in room.lesson.homework.items] == ["Red"]


def test_a_guides_group_has_the_report_with_no_names(school):
    room = Room(school, CHOICE, has_class=False)
    room.players["Marie"] = joining.join(room.lesson, name="Marie", browser="hers")
    room.ask(1, Marie="1")
    page, step = room.report(), Step.objects.get().pk
    assert "Its pips are black." in text_of(page)
    assert "Marie" not in page.text
    assert not soup_of(page).select("#marks, #homework")
    for action in "count/", "homework/":
        reply = school.teacher.post(room.url + action, {"topic": step, "question": step})
        assert reply.status_code == 400


def test_a_running_lesson_counts_for_nothing_and_old_work_keeps_its_answers_back(school):
    old = Assignment.objects.create(group=school.group, title="Old", contents=[NUMBER], attempts=1)
    child = school.join("An")
    child.answer(old, 1, ["1"])
    room = Room(school, NUMBER).join("Ba")
    assert "63" not in text_of(child.get(f"/en/join/work/{old.pk}/"))
    room.ask(1, Ba="63")
    assert "The answer: 63" in text_of(child.get(f"/en/join/work/{old.pk}/"))
    reply = school.teacher.post(room.url + "count/", {"question": Step.objects.get().pk})
    assert "still running" in text_of(reply)
    assert Assignment.objects.get() == old


def test_a_museums_key_is_kept_from_an_unapproved_teacher_and_counts_only_if_ticked(school):
    room = Room(school, NUMBER | {"own": False}).join("An", "Ba")
    room.ask(1, An="63", Ba="60")
    finding = text_of(room.report(), "#question-1")
    assert "need an approved account" in finding
    assert "The answer:" not in finding
    assert "with no answer shown" in text_of(room.report(), "#marks details[open]")
    assert room.tap("marks").status_code == 400
    room.tap("marks", question=[room.lesson.steps.get().pk])
    assert room.marks() == {"An": 10, "Ba": 0}


@pytest.mark.parametrize("counts_first", [True, False])
def test_a_pupil_who_joined_twice_keeps_the_first_answer_to_each_question(school, counts_first):
    room = Room(school, NUMBER, CHOICE, FOURS).join("An", "Again")
    room.ask(1, Again="60", An="63")
    room.ask(2, An="0")
    room.ask(3, Again=RIGHT)
    if counts_first:
        room.tap("marks")
    merge(room.children["An"].pupil, room.children["Again"].pupil)
    if not counts_first:
        room.tap("marks")
    assert room.marks() == {"An": Decimal("6.7")}
    assert "66% of answers" in text_of(room.report())
    assert Moment(room.lesson).share_right == 66


def test_merging_moving_or_deleting_a_pupil_leaves_their_teammates_answers(school):
    room = Room(school, NUMBER, mode="teams").join("An Ba", "Chi Du", "Em", "Twin", "Gone")
    room.ask(1, An="63", Chi="60", Em="61", Gone="62")
    pupil = {name: child.pupil for name, child in room.children.items()}
    leading.end(room.lesson)
    merge(pupil["Twin"], pupil["Ba"])
    move(pupil["Em"], School("thay.nam@example.org").group)
    pupil["Chi"].delete()
    pupil["Gone"].delete()
    finding = text_of(room.report(), "#question-1")
    assert "1 of 3 right" in finding
    assert "Who answered wrongly Du Is the key wrong?" in finding
    room.tap("marks")
    assert room.marks() == {"An": 10, "Twin": 10, "Du": 0}
    assert not pupil["Em"].answers.exists()


def test_the_report_costs_no_query_for_each_pupil(school):
    def queries_for(*names):
        room = Room(school, NUMBER, CHOICE).join(*names)
        room.ask(1, **dict.fromkeys(names, "60"))
        room.report()
        with CaptureQueriesContext(connection) as queries:
            school.teacher.get(room.url)
        return len(queries)

    assert queries_for("An") == queries_for("Ba", "Chi", "Du")


def test_the_list_of_past_lessons_can_be_narrowed_to_a_class(school):
    for has_class in True, False:
        Room(school, NUMBER, has_class=has_class).report()

    def listed(query):
        page = school.teacher.get("/en/teach/live/reports/", query)
        return len(soup_of(page).select(".past-lessons a"))

    assert (listed({}), listed({"class": school.group.pk}), listed({"page": "x"})) == (2, 1, 2)


def test_counted_marks_are_named_apart_and_claim_no_average_or_wrong_answer_too_soon(school):
    room = Room(school, NUMBER, CHOICE, WRITTEN).join("An", "Ba")
    room.ask(1, An="63", Ba="60")
    room.ask(2, An="0")
    room.ask(3, An="Because.")
    room.tap("marks")
    assert room.lesson.assignment.title == "In class: Dice"
    assert room.marks() == {"An": None, "Ba": 0}
    assert "average" not in text_of(room.report(), "#marks")
    hardest = Report(room.lesson.assignment).hardest
    assert [(each.missed, each.wrong_answers) for each in hardest] == [(1, [("60", 1)]), (1, [])]


def test_a_question_with_no_title_of_its_own_is_printed_once(school):
    room = Room(school, NUMBER | {"title": NUMBER["question"]}).join("An")
    room.ask(1, An="63")
    room.tap("marks")
    looking_back = room.children["An"].get(f"/en/join/work/{room.lesson.assignment_id}/marked/")
    for shown in text_of(room.report(), "#question-1"), text_of(looking_back, "#step-1"):
        assert shown.startswith("Question 1")
        assert shown.count("How many?") == 1


def test_a_latecomer_whose_phone_showed_the_answer_cannot_hand_it_in_later(school):
    room = Room(school, NUMBER, CHOICE).join("An")
    room.ask(1, An="63")
    room.join("Hoa")
    room.ask(2, An="0", Hoa="0")
    room.tap("marks")
    shown = Answer.objects.get(pupil__nickname="Hoa", item=0)
    assert (shown.mark, shown.tries_allowed) == (Answer.Mark.WRONG, 1)
