"""A quiz gives the same questions however a teacher has laid it out."""

import json
import unicodedata
from itertools import product
from random import Random

import pytest
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.utils import translation

from heritage.own_lessons.quiz_text import MOST_CHARACTERS, MOST_QUESTIONS, read_quiz

QUIZ = [
    ("Xăm hường dùng mấy hột súc sắc?", ["4", "5", "6", "1/6"], 2),
    ("Tam giác ABC vuông tại A. Cạnh huyền là", ["BC", "AB", "Cả A và B", "Đáp án khác"], 0),
    ("Đáp án nào đúng về thẻ Trạng anh?", ["32 điểm", "0,5 điểm", "Năm 1.848", "Không có"], 1),
]
LABELS = [
    "Câu {}. ",
    "Câu {}: ",
    "CÂU 0{}) ",
    "Câu {} (0,5 điểm): ",
    "Câu {}:\n",
    "{}. ",
    "{}) ",
    "",
]
LAYOUTS = [
    "\nA. {}\nB. {}\nC. {}\nD. {}",
    "\nA. {} B. {} C. {} D. {}",
    "\nA.{}\tB.{}\tC.{}\tD.{}",
    "\na) {}\nb) {}\nc) {}\nd) {}",
    "\nA. {}      B. {}\n\nC. {}      D. {}",
    "\nA. {0}\tC. {2}\nB. {1}\tD. {3}",
    "\n  (A) {}\n  (B) {}\n  (C) {}\n  (D) {}",
    " A. {} B. {} C. {} D. {}",
]
KEYS = [
    "\nĐáp án: {}",
    "\nANSWER: {}",
    "\nđáp án đúng là {}.",
    "\n=> Chọn {}",
    " Đáp án: {}",
    "\nĐA:\n{}",
]
KEY_LISTS = [
    "ĐÁP ÁN\n1.C 2.A 3.B",
    "Đáp án: 1-C, 2-A, 3-B",
    "1C 2A 3B",
    "BẢNG ĐÁP ÁN\nCâu\t1\t2\t3\nĐáp án\tC\tA\tB",
    "Câu\t1\t2\t3\nĐáp án\tC\tA\tB",
    "Đáp án\n1\n2\n3\nC\nA\nB",
    "Answer key:\nCâu 1: C\nCâu 2: Đáp án A\nCâu 3: b",
    "Đáp án\nCâu 1: C. Vì có sáu hột.\nCâu 2: A\nCâu 3: B (0,5 điểm)",
]


@pytest.fixture(autouse=True)
def english():
    with translation.override("en"):
        yield


def typed(label=LABELS[0], layout=LAYOUTS[0], key=KEYS[0], between="\n"):
    return between.join(
        label.format(at) + question + layout.format(*options) + key.format("ABCD"[answer])
        for at, (question, options, answer) in enumerate(QUIZ, 1)
    )


def understood(text):
    quiz = read_quiz(text)
    return [(each.question, each.options, each.answer) for each in quiz.questions], quiz.problems


def test_every_label_layout_and_key_gives_the_same_quiz():
    for label, layout, key in product(LABELS, LAYOUTS, KEYS):
        text = typed(label, layout, key)
        assert understood(text) == (QUIZ, []), text


def test_keys_may_be_listed_at_the_end():
    for label, layout, keys in product(LABELS[:-1], LAYOUTS, KEY_LISTS):
        text = typed(label, layout, "") + "\n\n" + keys
        assert understood(text) == (QUIZ, []), text


def test_what_word_and_windows_add_changes_nothing():
    text = "\ufeff" + unicodedata.normalize("NFD", typed(between="\n\n\n"))
    assert understood(text.replace("\n", " \r\n").replace(". ", ".\u00a0")) == (QUIZ, [])


@pytest.mark.parametrize("label", ["Câu {}. ", ""])
def test_a_title_is_kept_and_every_other_stray_line_is_named(label):
    quiz = read_quiz(f"KIỂM TRA 15 PHÚT\nHọ và tên: ……\n{typed(label)}\n--- HẾT ---")
    assert quiz.title == "KIỂM TRA 15 PHÚT"
    assert [each.question for each in quiz.questions] == [each[0] for each in QUIZ]
    assert [(each.line, each.text) for each in quiz.problems] == [
        (2, "Họ và tên: ……"),
        (21, "--- HẾT ---"),
    ]


def test_a_question_keeps_its_own_statements_and_wrapped_lines():
    (question,) = read_quiz(
        "Câu 1. Về cách chơi xăm hường ở Huế trong những ngày Tết, cho các ý\nsau:\n"
        "1. Sáu hột.\n2. Một tô.\na) Ý nhỏ\nb) Ý khác\nMấy ý đúng?\n"
        "A. Chỉ một\ný thôi\nB. Nhà thơ Nguyễn C. Trứ\nC. Cả A và B.\n"
        "Lời giải\nĐếm từng ý.\nCó hai ý.\nChọn C"
    ).questions
    assert question.question == (
        "Về cách chơi xăm hường ở Huế trong những ngày Tết, cho các ý sau:\n"
        "1. Sáu hột.\n2. Một tô.\na) Ý nhỏ\nb) Ý khác\nMấy ý đúng?"
    )
    assert question.options == ["Chỉ một ý thôi", "Nhà thơ Nguyễn C. Trứ", "Cả A và B."]
    assert (question.answer, question.explanation) == (2, "Đếm từng ý.\nCó hai ý.")


@pytest.mark.parametrize(
    ("ending", "explanation"),
    [
        ("A. 16\n*B. 32", ""),
        ("A. 16\nB. 32 *", ""),
        ("A. 16\nB. 32\nĐáp án: 32", ""),
        ("A. 16\nB. 32\nĐáp án: B. 32", ""),
        ("A. 16 B. 32 (Đáp án: B)", ""),
        ("A. 16; B. 32 Đáp án B", ""),
        ("A. 16\nB. 32\nĐáp án: B (thẻ lớn nhất)", "thẻ lớn nhất"),
        ("A. 16\nB. 32\nĐáp án: B. Giải thích: Thẻ lớn nhất.", "Thẻ lớn nhất."),
    ],
)
def test_other_ways_to_give_a_key(ending, explanation):
    quiz = read_quiz(f"Câu 1. Trạng anh mấy điểm?\n{ending}")
    assert [(q.options, q.answer, q.explanation) for q in quiz.questions] == [
        (["16", "32"], 1, explanation)
    ]
    assert not quiz.problems


@pytest.mark.parametrize(
    ("ending", "answers", "line", "cause"),
    [
        ("A. x\nB. y", [None], 1, "No key"),
        ("A. x\nB. y\nĐáp án: D", [None], 4, "none of the options"),
        ("A. x\nB. y\nĐáp án: A, B", [None], 1, "more than one key: A, B"),
        ("A. x\nB. y\nĐáp án: A\nĐÁP ÁN\n1.B", [None], 1, "more than one key"),
        ("A. x\nB. y\nĐÁP ÁN\n1.B 2.A", [1], 5, "no such question"),
        ("A. x B. y\nCâu 2. Z A. x B. y\nĐáp án\n1\t2\n\tB", [None, None], 5, "do not pair off"),
        ("A. x B. y\nCâu 2. Z A. x B. y\nĐáp án\n1\n2\nB", [None, None], 6, "do not pair off"),
        ("A. x B. y\nCâu 1. Z A. x B. y\n1.B", [None, None], 4, "More than one question"),
        ("A. x\nB. y\nD. z\nĐáp án: A", [], 1, "Option D"),
        ("A. x B. y D. z\nĐáp án: A", [], 1, "Option D"),
        ("A. x\nB. y\nB. z\nĐáp án: A", [], 1, "Option B"),
        ("A.\nB. y\nĐáp án: A", [], 1, "no words"),
        ("Viết một đoạn văn.", [], 1, "no options"),
        (" ".join(f"{letter}. x" for letter in "ABCDEFGHI"), [], 1, "more than 8"),
    ],
)
def test_a_doubt_is_named_and_never_guessed(ending, answers, line, cause):
    quiz = read_quiz(f"Câu 1. Hỏi?\n{ending}")
    assert [each.answer for each in quiz.questions] == answers
    assert any(each.line == line and cause in each.reason for each in quiz.problems), quiz


def test_each_part_may_number_its_questions_afresh():
    part = typed(key="") + "\nĐáp án: 1C 2A 3B\n"
    questions, problems = understood(f"{part}PHẦN II\n{part}")
    assert questions == QUIZ * 2
    assert [each.text for each in problems] == ["PHẦN II"]


@pytest.mark.parametrize(
    "stray", ["Trang 1/2", "trang 1", "Trang 2/4 - Mã đề thi 101", "Page 1 of 2", "--- HẾT ---"]
)
def test_a_page_may_end_after_any_line(stray):
    lines = (typed() + "\nGiải thích: Vì thế.").split("\n")
    for at in range(1, len(lines) + 1):
        text = "\n".join([*lines[:at], stray, *lines[at:]])
        questions, problems = understood(text)
        assert (questions, [each.line for each in problems]) == (QUIZ, [at + 1])
        assert read_quiz(text).questions[-1].explanation == "Vì thế."


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("PHẦN I. TRẮC NGHIỆM", "PHẦN II. TỰ LUẬN"),
        ("Phần 1: Trắc nghiệm (3 điểm)", "Phần 2: Tự luận"),
        ("I. Trắc nghiệm", "II. Tự luận (7 điểm)"),
        ("A. TRẮC NGHIỆM", "B. TỰ LUẬN"),
        ("A. ĐỌC HIỂU", "E. TỰ LUẬN (3 điểm)"),
    ],
)
def test_the_keys_of_a_paper_in_two_parts_go_to_the_first(first, second):
    paper = f"{first}\n{typed(key='')}\n{second}\nCâu 1. Tính 2 + 3.\nCâu 2. Vì sao?\nĐÁP ÁN\n"
    for keys in "1C 2A 3B", f"{first}\n1C 2A 3B", f"{first}\n1C 2A 3B\n{second}\nCâu 1: 5":
        quiz = read_quiz(paper + keys)
        assert understood(paper + keys)[0] == QUIZ, keys
        assert [each.question for each in quiz.written] == ["Tính 2 + 3.", "Vì sao?"]
        assert {first, second} <= {each.text for each in quiz.problems}


@pytest.mark.parametrize("between", [" ", "\t", "\n"])
@pytest.mark.parametrize(
    "options",
    [
        ["Nhóm B.", "Nhóm A.", "Nhóm O.", "Nhóm AB."],
        ["Vitamin A.", "Vitamin C.", "Vitamin D.", "Vitamin E."],
        ["2 A.", "3 A.", "4 A.", "5 A."],
        ["Trắc nghiệm", "Tự luận", "Đúng", "Sai"],
        ["Ăng-ghen", "B. Obama", "C. Mác", "Lê-nin"],
    ],
)
def test_an_option_may_look_like_a_letter_or_a_heading(options, between):
    lettered = between.join(map("{}. {}".format, "ABCD", options))
    assert understood(f"Câu 1. Gì?\n{lettered}\nĐáp án: B") == ([("Gì?", options, 1)], [])


def test_no_words_are_lost_from_a_damaged_quiz():
    random = Random(16)
    for _ in range(300):
        lines = typed(random.choice(LABELS), random.choice(LAYOUTS), random.choice(KEYS))
        lines = [line for line in lines.split("\n") if random.random() < 0.85]
        lines.insert(random.randrange(len(lines) + 1), "Lạc đề")
        quiz = read_quiz("\n".join(lines))
        assert "Lạc đề" in repr(quiz) or any("left out" in each.reason for each in quiz.problems)


@pytest.mark.parametrize(
    "text", ["x" * (MOST_CHARACTERS + 1), "Câu 1. x\n" * (MOST_QUESTIONS + 1)], ids=len
)
def test_too_long_a_quiz_is_refused(text):
    with pytest.raises(ValidationError, match="up to 500 questions"):
        read_quiz(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_command_prints_questions_and_names_the_rest(tmp_path, capsys, encoding):
    file = tmp_path / "quiz.txt"
    file.write_text(typed() + "\nCâu 4. Thiếu đáp án?\nA. Có B. Không", encoding=encoding)
    call_command("read_quiz", file)
    printed = capsys.readouterr()
    assert list(map(json.loads, printed.out.splitlines())) == [
        {"question": question, "options": options, "answer": answer}
        for question, options, answer in QUIZ
    ]
    assert printed.err.startswith("Line 19: No key was found")


@pytest.mark.parametrize(
    ("content", "cause"), [(b"PK\3\4\0\0\x08\0\xff", "not plain text"), (b"", "no question")]
)
def test_the_command_says_why_it_read_nothing(tmp_path, content, cause):
    (tmp_path / "quiz").write_bytes(content)
    with pytest.raises(CommandError, match=cause):
        call_command("read_quiz", tmp_path / "quiz")
