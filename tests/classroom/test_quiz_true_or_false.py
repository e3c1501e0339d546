"""Statements that are each true or false, with their keys as school papers give them."""

import pytest

from heritage.own_lessons.quiz_text import read_quiz

STATEMENTS = "Câu {}. Về xăm hường:\na) Có năm hột.\nb) Mặt bốn màu đỏ.\nc) Chơi bằng lá bài.\n"
FIRST, SECOND = STATEMENTS.format(1), STATEMENTS.format(2)
CHOICE = "Câu {}. Mấy hột?\nA. 5 B. 6 C. 7\n"


def keys(text):
    quiz = read_quiz(text)
    assert not quiz.problems
    return " ".join(each.options[each.answer] for each in quiz.questions)


def test_each_statement_becomes_a_question():
    quiz = read_quiz(FIRST + "Đáp án: a) Sai, b) Đúng, c) Sai")
    assert [(each.question, each.options, each.answer) for each in quiz.questions] == [
        ("Về xăm hường:\nCó năm hột.", ["Đúng", "Sai"], 1),
        ("Về xăm hường:\nMặt bốn màu đỏ.", ["Đúng", "Sai"], 0),
        ("Về xăm hường:\nChơi bằng lá bài.", ["Đúng", "Sai"], 1),
    ]


@pytest.mark.parametrize(
    "key",
    [
        "Đáp án: a-S; b-Đ; c-S.",
        "Đáp án: SĐS",
        "Đáp án: a) S / b) \N{LATIN CAPITAL LETTER ETH} | c) S",
        "Đáp án: a. Sai, b. Đúng và c. Sai (0,25 điểm mỗi ý)",
        "Đáp án: a) Sai (sáu hột); b) Đúng; c) Sai vì dùng hột",
        "Đáp án: a, c sai; b đúng",
        "Đáp án:\na) Sai\nb) Đúng\nc) Sai",
        "Lời giải\na) Sai. Vì có sáu.\nb) Đúng.\nc) Sai.",
    ],
)
def test_a_key_after_its_question(key):
    assert keys(FIRST + key) == "Sai Đúng Sai"


@pytest.mark.parametrize("key", ["Answer: F T F", "Answers\n1. a. false, b. true, c. false"])
def test_an_english_key_gives_english_options(key):
    assert keys(FIRST + key) == "False True False"


@pytest.mark.parametrize(
    "table",
    [
        "Câu 1: S Đ S\nCâu 2: Đ-Đ-S",
        "Câu 1: a) Sai vì có sáu\nb) Đúng\nc) Sai\nCâu 2: a) Đ b) Đ c) S",
        "Câu\ta\tb\tc\n1\tS\tĐ\tS\n2\tĐ\tĐ\tS",
        "1\ta\tS\n\tb\tĐ\n\tc\tS\n2\ta\tĐ\n\tb\tĐ\n\tc\tS",
        "1\ta\tS\t2\ta\tĐ\n\tb\tĐ\t\tb\tĐ\n\tc\tS\t\tc\tS",
        "Câu\t1\t2\nĐ.án\ta) S\ta) Đ\n\tb) Đ\tb) Đ\n\tc) S\tc) S",
        "Câu\t1\t2\na)\tS\tĐ\nb)\tĐ\tĐ\nc)\tS\tS",
        "1a\t1b\t1c\t2a\t2b\t2c\nS\tĐ\tS\tĐ\tĐ\tS",
    ],
)
def test_keys_at_the_end(table):
    assert keys(f"{FIRST}{SECOND}ĐÁP ÁN\n{table}") == "Sai Đúng Sai Đúng Đúng Sai"


@pytest.mark.parametrize("listed", ["1.B 2.SĐS 3.C", "Câu 1: B\nCâu 2: S Đ S\nCâu 3: C"])
def test_verdicts_may_stand_among_other_keys(listed):
    paper = CHOICE.format(1) + SECOND + CHOICE.format(3)
    assert keys(f"{paper}ĐÁP ÁN\n{listed}") == "6 Sai Đúng Sai 7"


@pytest.mark.parametrize(
    "key",
    [
        "Đáp án: a) Sai",
        "Đáp án: a) Sai, b) Đúng",
        "Đáp án: a) Sai, b) Đúng, b) Sai",
        "Đáp án: S-Đ-S-S",
        "Đáp án: SĐS\nĐáp án: ĐĐS",
        "Đáp án: A, C đúng",
        "Đáp án: a-2, b-3, c-1",
        "Đáp án: c - a - b",
        "Đáp án: a) S = 5; b) S = 6; c) S = 7",
        f"{SECOND}ĐÁP ÁN\na S\n1 b Đ\nc S\na Đ\n2 b Đ\nc S",
        f"{SECOND}ĐÁP ÁN\nCâu 1 2\na) S\nb) Đ b) Đ\nc) S c) S",
    ],
)
def test_a_key_in_doubt_is_reported_and_gives_no_answer(key):
    quiz = read_quiz(FIRST + key)
    assert {each.answer for each in quiz.questions} == {None}
    assert quiz.problems


@pytest.mark.parametrize(
    ("ending", "reasons"),
    [
        ("SĐS\nLời giải\na) Sáu.\nb) Như mặt một.\nc) Hột.", ["Sáu.", "Như mặt một.", "Hột."]),
        ("SĐS\nGiải thích: a) Sáu. c) Hột.", ["Sáu.", "", "Hột."]),
        ("SĐS\nGiải thích: Có sáu hột.", ["", "", "Có sáu hột."]),
        ("a) Sai (sáu hột), b) Đúng, c) Sai (1 điểm)", ["sáu hột", "", ""]),
    ],
)
def test_an_explanation_goes_to_its_statement_and_gives_no_later_answer_away(ending, reasons):
    quiz = read_quiz(f"{FIRST}Đáp án: {ending}")
    assert [each.explanation for each in quiz.questions] == reasons


@pytest.mark.parametrize(
    ("paper", "answers"),
    [
        ("1. Có năm hột.\nĐáp án: Sai. Vì có sáu.", "Sai"),
        ("1. Có sáu hột.\nĐáp án: Đ\n2. Có năm hột.\nĐáp án: S", "Đúng Sai"),
        ("1. Có năm hột.\nA. Đúng B. Sai\nĐáp án: S", "Sai"),
        ("1. Có năm hột.\nA. Đúng B. Sai\nĐáp án: B. Sai", "Sai"),
        ("1. Mấy hột?\nA. 5 B. 6\nĐáp án: B. Đúng, vì có sáu.", "6"),
    ],
)
def test_a_lone_statement_or_a_choice_keeps_its_one_key(paper, answers):
    assert keys(paper) == answers


def test_sulphur_is_not_false():
    quiz = read_quiz("Câu 1. Kí hiệu của lưu huỳnh?\nĐáp án: S")
    assert (quiz.questions, [each.explanation for each in quiz.written]) == ([], ["S"])
