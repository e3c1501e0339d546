import pytest

from heritage.own_lessons.lettering import refer_to_each_other
from heritage.own_lessons.models import OwnLesson
from tests.helpers import soup_of, text_of
from tests.own_lessons.author import LIBRARY, choice, fields_of, work_now

PASTE = f"{LIBRARY}paste/"
QUIZ = """Kiểm tra 15 phút
Câu 1. Xăm hường có mấy hột?
A. Năm  B. Sáu  C. Bảy
Đáp án: B
Câu 2. Bộ xăm hường có gì?
A. Thẻ
B. Hột
C. Cả A và B
Câu 3. Hãy tả <b>cái tô</b>.
"""


def test_the_preview_names_each_line_and_a_missing_key_must_be_chosen(author):
    preview = author.teacher.post(PASTE, {"text": QUIZ})
    assert [each.get_text() for each in soup_of(preview).select(".problems a")] == [
        "Line 5",
        "Line 9",
    ]
    assert "<b>cái tô</b>" in text_of(preview, ".problems")
    form = fields_of(preview) | {"save": ""}
    assert "no key" in text_of(author.teacher.post(PASTE, form), ".error")
    form[soup_of(preview).select_one(".keyless input")["name"]] = "2"

    form["text"] = QUIZ.replace("Năm", "Tám")
    mended = author.teacher.post(PASTE, form)
    assert "You changed the text" in text_of(mended, ".error")
    assert not OwnLesson.objects.exists()

    lesson = author.lesson_at(author.teacher.post(PASTE, fields_of(mended) | {"save": ""}))
    first, second = (step.item for step in lesson.steps.all())
    assert lesson.title == "Kiểm tra 15 phút"

    def orders(item):
        attempts = (item.attempt(str(seed)) for seed in range(20))
        return {tuple(option.label for option in each.exercise.options()) for each in attempts}

    assert len(orders(first)) > 1
    assert orders(second) == {("A. Thẻ", "B. Hột", "C. Cả A và B")}
    assert second.attempt("").exercise.solution() == ["2"]


def test_statements_are_saved_under_their_own_titles_with_true_always_first(author):
    text = "Câu 1. Về xăm hường:\na) Có năm hột.\nb) Mặt bốn màu đỏ.\nĐáp án: a) Sai, b) Đúng"
    preview = author.teacher.post(PASTE, {"text": text})
    lesson = author.lesson_at(author.teacher.post(PASTE, fields_of(preview) | {"save": ""}))
    assert [str(step) for step in lesson.steps.all()] == ["Có năm hột.", "Mặt bốn màu đỏ."]
    for step, key in zip(lesson.steps.all(), "10", strict=True):
        exercise = step.item.attempt("any").exercise
        assert [each.label for each in exercise.options()] == ["A. Đúng", "B. Sai"]
        assert exercise.solution() == [key]


PASSAGE = "Đọc đoạn sau:\n" + "Sáu hột trong một cái tô. " * 9
STATEMENTS = ["Trò chơi bắt đầu từ dân gian rồi vào cung.", "Có sáu hột."]


def lesson_of_statements(author):
    text = "Câu 1. {}\na) {}\nb) {}\nĐáp án: S Đ".format(PASSAGE, *STATEMENTS)
    preview = author.teacher.post(PASTE, {"text": text})
    return author.lesson_at(author.teacher.post(PASTE, fields_of(preview) | {"save": ""}))


def test_statements_on_one_passage_are_told_apart_and_no_word_is_cut(author):
    lesson = lesson_of_statements(author)
    assert str(lesson.steps.first()) == "Trò chơi bắt đầu từ dân gian rồi vào…"
    for address in lesson.get_absolute_url(), f"{author.url}work/{author.set(lesson).pk}/keys/":
        links = soup_of(author.teacher.get(address)).select(".own-steps .words > a")
        assert [each.text.rpartition("… ")[2] for each in links] == STATEMENTS


def test_true_or_false_gives_one_try_however_many_the_homework_has(author):
    assignment, child = author.set(lesson_of_statements(author), attempts=3), author.join("An")
    for value in "01":
        for step in 1, 2:
            child.answer(assignment, step, value)
    work = work_now(child, assignment)
    assert (work.mark, len(work.answers)) == (5, 2)
    page = child.get(f"/en/join/work/{assignment.pk}/")
    assert text_of(page, "#step-1 .past-heading") == "Question 1 Answered wrongly"
    assert len(soup_of(page).select("#step-1 .question br")) == 2


def test_questions_can_join_a_lesson_and_one_can_be_left_out(author):
    lesson = author.lesson_with("choice", choice("Đầu"))
    preview = author.send(f"{PASTE}?lesson={lesson.key}", {"text": QUIZ})
    keyless = soup_of(preview).select_one(".keyless input")["name"]
    author.teacher.post(PASTE, fields_of(preview) | {keyless: "none", "save": ""})
    assert [str(step) for step in lesson.steps.all()] == ["Đầu", "Xăm hường có mấy hột?"]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("Chỉ là một đoạn văn.", "No question was found"),
        ("x" * 300_001, "Divide it into parts"),
        ("Câu 1. ?\nA. 1 B. 2\nĐáp án: A\n" * 101, "up to 100 steps"),
        (f"Câu 1. ?\nA. {'x' * 501}\nB. 2\nĐáp án: A", "an answer 500"),
    ],
    ids=["prose", "long text", "many questions", "long option"],
)
def test_what_cannot_be_saved_is_explained_and_kept(author, text, error):
    preview = author.teacher.post(PASTE, {"text": text})
    reply = author.teacher.post(PASTE, fields_of(preview) | {"save": ""})
    assert error in text_of(reply, ".error, .problems")
    assert fields_of(reply)["text"] == text
    assert not OwnLesson.objects.exists()


def test_options_that_name_others_are_recognised():
    naming = (
        "Cả A và B|cả a, b đều đúng|A, B, C đều sai|Tất cả các ý trên|Không có đáp án nào đúng|"
        "Cả ba ý|Cả 2 đáp án trên|Đáp án khác|Một kết quả khác|ca a va b|Chỉ A|A đúng, B sai|"
        "All of the above|None of these|Both of them|A and C only|a or b|Neither"
    )
    assert [each for each in naming.split("|") if not refer_to_each_other(["x", each], [])] == []
    assert refer_to_each_other(["x", "y"], ["Chọn A vì thẻ có chữ."])
    assert not refer_to_each_other(["Sáu hột", "A bowl", "Cà phê và bánh", "Đỏ", "Bảng nhãn"], [])


def test_a_question_with_no_options_can_be_kept_as_a_written_one_in_its_place(author):
    text = "Câu 1. Hãy tả cái tô.\nĐáp án: Tô sứ.\nCâu 2. Mấy hột?\nA. 5 B. 6\nĐáp án: B\n"
    preview = author.teacher.post(PASTE, {"text": text + "Câu 3. Vì sao?\n--- HẾT ---"})
    assert "keep it as a written one" in text_of(preview, ".problems")
    kept = {each["name"]: "written" for each in soup_of(preview).select("[value=written]")}
    lesson = author.lesson_at(author.teacher.post(PASTE, fields_of(preview) | kept | {"save": ""}))
    items = [step.item for step in lesson.steps.all()]
    assert [(item.kind, item.data["question"]) for item in items] == [
        ("written", "Hãy tả cái tô."),
        ("choice", "Mấy hột?"),
        ("written", "Vì sao?"),
    ]
    assert items[0].data["explanation"] == "Tô sứ."
    shown = text_of(author.join("An").get(f"/en/join/work/{author.set(lesson).pk}/1/"))
    assert "Hãy tả cái tô." in shown
    assert "Tô sứ" not in shown


def test_a_passage_becomes_a_reading_before_its_questions(author):
    passage = "Đọc đoạn thơ sau và trả lời câu hỏi 2:\nThân em vừa trắng lại vừa tròn"
    first = "Câu 1. Mấy hột?\nA. Năm B. Sáu\nĐáp án: B\nGiải thích: Sáu hột."
    text = f"{first}\n{passage}\nCâu 2. Của ai?\nA. Hồ Xuân Hương B. Nguyễn Du\nĐáp án: A"
    preview = author.teacher.post(PASTE, {"text": text})
    assert not soup_of(preview).select(".problems")
    lesson = author.lesson_at(author.teacher.post(PASTE, fields_of(preview) | {"save": ""}))
    steps = [step.data for step in lesson.steps.all()]
    assert [each["kind"] for each in steps] == ["choice", "note", "choice"]
    assert (steps[0]["explanation"], steps[1]["text"]) == ("Sáu hột.", passage)
