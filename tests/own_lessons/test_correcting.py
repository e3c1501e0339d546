import pytest

from heritage.classroom.models import Answer, Assignment, SchoolClass
from heritage.classroom.views import answering
from heritage.lessons.items import key_in_words
from tests.helpers import soup_of, text_of
from tests.own_lessons.author import Author, address_of, choice, fields_of, pick, ticks, work_now


class Case:
    """The key says "Năm", and should say "Sáu"."""

    def __init__(self, author, kind="choice", form=None, attempts=2):
        self.author, self.children = author, {}
        options = ("Năm", "Sáu", "Bảy", "Tám")
        self.lesson = author.lesson_with(kind, form or choice(options=options, right=(0,)))
        self.assignment = author.set(self.lesson, attempts=attempts)
        self.address = f"{author.url}work/{self.assignment.pk}/keys/0/"

    def answers(self, **tries):
        for name, labels in tries.items():
            child = self.children.get(name) or self.author.join(name)
            self.children[name] = child
            for label in labels.split():
                pick(child, self.assignment, *label.split("/"))

    def preview(self, form):
        return self.author.send(self.address, form)

    def confirm(self, preview, **changes):
        digest = soup_of(preview).select_one("[name=confirm]")["value"]
        form = fields_of(preview) | {"confirm": digest} | changes
        return self.author.teacher.post(self.address, form)

    def correct(self, form):
        assert self.confirm(self.preview(form)).status_code == 302

    def marks(self):
        return {name: work_now(each, self.assignment).mark for name, each in self.children.items()}

    def page_of(self, name):
        page = self.children[name].get(f"/en/join/work/{self.assignment.pk}/1/")
        return text_of(page, ".feedback")


def rows_of(preview):
    return [
        " ".join(row.get_text().split()) for row in soup_of(preview).select("#effects tbody tr")
    ]


@pytest.mark.postgresql
def test_the_teacher_sees_each_change_confirms_and_can_change_it_back(author):
    case = Case(author)
    case.answers(An="Năm", Bé="Sáu Năm", Cu="Sáu Bảy", Dế="Bảy Tám", Én="Bảy", Gà="Sáu")
    stored = Answer.objects.order_by("pupil", "number").values_list("values", "mark", "given_at")
    first_marks, first_answers = case.marks(), list(stored)
    preview = case.preview(ticks("right", [1]))
    assert rows_of(preview) == [
        "An Loses the mark “Năm” 10.0 → 0.0",
        "Cu Gains the mark “Sáu” 0.0 → 10.0",
        "Gà Gains the mark “Sáu” 0.0 so far → 10.0",
    ]
    assert "are still wrong: 1." in text_of(preview)
    assert case.marks() == first_marks
    case.confirm(preview)
    assert case.marks() == {"An": 0, "Bé": 10, "Cu": 10, "Dế": 0, "Én": None, "Gà": 10}
    corrected = "Your teacher has corrected the key to this question."
    assert case.page_of("Cu") == f"Right. {corrected}"
    assert case.page_of("An") == case.page_of("Dế") == f"Not yet. {corrected} The answer: Sáu."
    assert case.page_of("Én") == "Not yet."
    assert key_in_words(case.lesson.steps.get().item) == "Sáu"

    case.correct(ticks("right", [0]) | {"told_right": "retry"})
    assert case.marks() == first_marks
    assert list(stored.all()) == first_answers


@pytest.mark.parametrize(
    ("form", "mark", "tries_left"),
    [
        (ticks("right", [0, 1]), 10, 0),
        (ticks("right", [1]) | {"told_right": "keep"}, 10, 0),
        (ticks("right", [1]) | {"told_right": "retry"}, None, 1),
    ],
)
def test_the_teacher_decides_about_those_who_were_told_right(author, form, mark, tries_left):
    case = Case(author)
    case.answers(An="Năm", Cu="Bảy Sáu")
    case.correct(form)
    assert case.marks() == {"An": mark, "Cu": 10}
    assert work_now(case.children["An"], case.assignment).tries_left(0) == tries_left


def test_only_a_change_that_the_teacher_has_not_seen_stops_the_confirmation(author):
    case = Case(author)
    preview = case.preview(ticks("right", [1]))
    assert case.confirm(preview, **ticks("right", [2])).status_code == 409
    case.answers(An="Năm")
    again = case.confirm(preview)
    assert (again.status_code, len(rows_of(again)), case.marks()) == (409, 1, {"An": 10})
    case.answers(Bé="Bảy")
    assert case.confirm(again).status_code == 302
    assert case.marks() == {"An": 0, "Bé": None}


def test_an_answer_that_was_on_its_way_is_marked_by_the_new_key(author, monkeypatch):
    case, locked = Case(author), answering.locked

    def corrected_first(work):
        case.correct(ticks("right", [1]))
        return locked(work)

    monkeypatch.setattr(answering, "locked", corrected_first)
    case.answers(An="Sáu")
    assert case.marks() == {"An": 10}


@pytest.mark.parametrize("everywhere", ["on", ""])
def test_it_reaches_the_teachers_other_classes_and_nobody_elses(author, everywhere):
    case, other = Case(author), Author("nam@example.org")
    author.teacher.post("/en/teach/", {"name": "6/2"})
    parallel = author.set(case.lesson, SchoolClass.objects.get(name="6/2"))
    theirs = author.set(case.lesson, other.group)
    another = author.set(author.lesson_with("choice", choice(right=(0,))))
    case.correct(ticks("right", [1]) | {"everywhere": everywhere})
    items = [Assignment.objects.get(pk=each.pk).items[0] for each in (parallel, theirs, another)]
    reached = "Sáu" if everywhere else "Năm"
    assert [key_in_words(each) for each in items] == [reached, "Năm", "Năm"]
    assert key_in_words(case.lesson.steps.get().item) == reached


def test_editing_an_assigned_question_leads_to_its_correction(author):
    case = Case(author)
    case.answers(An="Sáu Bảy")
    step = case.lesson.steps.get()
    for rewording in ({"question": "Có mấy hột?"}, {"text-0": "5"}, {"text-0": "Năm"}):
        assert "/keys/" not in author.send(address_of(step), rewording).url
    onward = author.send(address_of(step), ticks("correct", [1])).url
    assert onward.startswith(case.address)
    assert case.marks() == {"An": 0}
    assert soup_of(author.teacher.get(address_of(step))).select_one(".feedback a")["href"] == onward
    case.confirm(author.send(onward, {}))
    assert case.marks() == {"An": 10}
    assert not soup_of(author.teacher.get(address_of(step))).select(".feedback a")


def test_a_corrected_order_keeps_what_each_stored_answer_meant(author):
    case = Case(author, "ordering", {"question": "Xếp", "things": "b\na\nc"}, attempts=1)
    case.answers(An="b/a/c", Bé="a/b/c", Cu="c/b/a")
    assert "must be used" in text_of(case.preview({"row-0": 0}), ".error")
    case.correct({"row-0": 0, "row-1": 1, "row-2": 2})
    case.answers(Dế="a/b/c")
    assert case.marks() == {"An": 0, "Bé": 10, "Cu": 0, "Dế": 10}
    case.correct({"row-0": 2, "row-1": 1, "row-2": 0})
    assert case.marks() == {"An": 0, "Bé": 0, "Cu": 10, "Dế": 0}


def test_a_number_can_have_two_answers(author):
    case = Case(author, "number", {"question": "x² = 4", "answer": "2"}, attempts=1)
    for name, typed in {"An": "2", "Bé": "-2", "Cu": "0"}.items():
        case.answers(**{name: ""})
        case.children[name].answer(case.assignment, 1, [typed])
    case.correct({"also": "-2"})
    assert case.marks() == {"An": 10, "Bé": 10, "Cu": 0}
    assert "too small" not in case.page_of("Cu")
    assert "The answer: 2 or -2." in case.page_of("Cu")
