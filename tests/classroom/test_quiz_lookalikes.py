"""Words in a quiz that look like a letter, a star or a key are not silently taken for one."""

from itertools import product

import pytest

from heritage.own_lessons.quiz_text import read_quiz

BETWEEN = [" ", "\t", "\n"]
NUMBERS = "Câu 1. Số nào lẻ?\nA. 2\nB. 3\nC. 4\nD. 6\n"


def asked(options, between="\n"):
    return f"Câu 1. Gì?\n{between.join(map('{}. {}'.format, 'ABCD', options))}\n"


def only_question(text):
    quiz = read_quiz(text)
    (question,) = quiz.questions
    return question, [each.reason for each in quiz.problems]


@pytest.mark.parametrize(
    "options",
    [
        ["Xpác", "Rô-ma", "A-ten", "Ba-bi-lon"],
        ["C. Mác", "V. Lênin", "G. Oa-sinh-tơn", "A. Lin-côn"],
        ["B(1; 2)", "C(2; 2)", "D(0; 1)", "A(3; 1)"],
        ["a + b", "a : b", "a.b", "a - b"],
        ["He", "Hg", "H", "Hi"],
        ["Co", "CO", "Ca", "Cu"],
    ],
    ids=str,
)
def test_a_key_in_an_options_words_names_that_option(options):
    for place, words in enumerate(options):
        unspaced = words.replace(". ", ".").replace("; ", ";")
        for key in words, unspaced, f"{'ABCD'[place]}. {words}", "ABCD"[place]:
            question, problems = only_question(f"{asked(options)}Đáp án: {key}")
            assert (question.answer, question.explanation, problems) == (place, "", []), key


@pytest.mark.parametrize(
    ("options", "key", "letters"),
    [
        (["the", "an", "a", "some"], "a", "A, C"),
        (["Huế", "Hà Nội", "Đà Nẵng"], "C. Hà Nội", "B, C"),
        (["C. Mác", "Ăng-ghen", "Mác"], "C. Mác", "A, C"),
        (["C. Mác", "Ăng-ghen", "Hê-ghen"], "C. Mác (1867)", "A, C"),
        (["1", "2", "4"], "C\nLời giải: Vậy chọn B.", "B, C"),
        (["1", "2", "4"], "B, C đều đúng", "B, C"),
        (["1", "2", "4"], "B (hoặc C)", "B, C"),
    ],
)
def test_a_key_with_two_readings_is_left_to_the_teacher(options, key, letters):
    question, problems = only_question(f"{asked(options)}Đáp án: {key}")
    assert question.answer is None
    assert problems == [f"This question has more than one key: {letters}."]


def test_a_star_after_an_option_is_never_given_to_the_next():
    for between, place, star in product(BETWEEN, range(4), ["*", " *"]):
        options = [f"1{at}{star * (at == place)}" for at in range(4)]
        question, problems = only_question(asked(options, between))
        is_between_two = (between, star) == (" ", " *") and place < 3
        assert question.options == ["10", "11", "12", "13"]
        assert (question.answer, len(problems)) == ((None, 1) if is_between_two else (place, 0))


@pytest.mark.parametrize("between", BETWEEN)
@pytest.mark.parametrize(
    "options",
    [
        ["N", "N*", "Z", "Q"],
        ["x ∈ Z", "x ∈ ℕ*"],
        ["+", "*", "-", "/"],
        ["ab", "ab*"],
        ["int&", "int*", "const char*", "bool"],
        ["20 độ C", "30 độ C.", "40 độ C", "50 độ C"],
        ["B. Đi-a-xơ.", "C. Cô-lôm-bô.", "Ph. Ma-gien-lăng.", "Va-xcô đơ Ga-ma."],
    ],
    ids=str,
)
def test_a_star_or_an_initial_may_be_an_options_own(options, between):
    question, problems = only_question(f"{asked(options, between)}Đáp án: A")
    assert (question.options, question.answer, problems) == (options, 0, [])


@pytest.mark.parametrize(
    ("ending", "answer", "explanation"),
    [
        ("Cách giải:\n3 là số lẻ.\nChọn B.", 1, "3 là số lẻ."),
        ("Phương pháp: Chia cho 2.\nGiải:\nCòn dư 1.\nĐáp án: B", 1, "Chia cho 2.\nCòn dư 1."),
        ("Hiển thị đáp án\nĐáp án cần chọn là: B", 1, ""),
        ("Vì 3 không chia hết cho 2\nĐáp án: B", 1, ""),
        ("n = 2k + 1\nn = 3\nĐáp án B", 1, ""),
        ("Giải: Vội nên chọn A.\nSố lẻ là 3.", None, "Vội nên chọn A.\nSố lẻ là 3."),
        ("Giải: Nhiều em nhầm nên chọn A.", None, "Nhiều em nhầm nên chọn A."),
        ("Lời giải: 3 là số lẻ. Chọn B.", 1, "3 là số lẻ. Chọn B."),
        ("Giải\nĐáp án A, C, D sai.\nVậy chọn B.", 1, "Đáp án A, C, D sai.\nVậy chọn B."),
        ("Lời giải\n2 chẵn nên loại Đáp án A.", None, "2 chẵn nên loại Đáp án A."),
        ("Lời giải\n2 chẵn nên không chọn A.", None, "2 chẵn nên không chọn A."),
    ],
)
def test_a_worked_solution_stays_out_of_the_last_option(ending, answer, explanation):
    question, _problems = only_question(NUMBERS + ending)
    assert question.options == ["2", "3", "4", "6"]
    assert (question.answer, question.explanation) == (answer, explanation)


@pytest.mark.parametrize("key", ["Đáp án: B", "ĐÁP ÁN\n1.B"])
@pytest.mark.parametrize("rest", ["Nga năm 1917.", "ngoài."])
def test_a_long_last_option_may_be_wrapped(rest, key):
    start = "Do ảnh hưởng của cuộc cách mạng ở nước"
    question, _problems = only_question(f"Câu 1. Vì sao?\nA. Do đói.\nB. {start}\n{rest}\n{key}")
    assert (question.options, question.answer) == (["Do đói.", f"{start} {rest}"], 1)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("It is (A) Paris (B) Rome.\nAnswer: A", ["Paris", "Rome."]),
        ("Which?\na) an\nb) a\nAnswer: a", ["an", "a"]),
        ("Which?\nA. an\nB. a\nKEY\n1. a", ["an", "a"]),
        ("Which?\nA. BA\nB. MA\nC. Ph.D. in art\nAnswer: A", ["BA", "MA", "Ph.D. in art"]),
        ("Lực là\nA. 10 N*\nB. 20 N", ["10 N", "20 N"]),
        ("Chọn đáp án đúng: A. Có B. Không\nĐáp án: A", ["Có", "Không"]),
    ],
)
def test_an_ordinary_question_raises_no_doubt(text, options):
    question, problems = only_question(f"Câu 1. {text}")
    assert (question.options, question.answer, problems) == (options, 0, [])


@pytest.mark.parametrize(
    "data", ["Cho đoạn thông tin: Ruồi giấm có 2n = 8.", "Quan sát bảng số liệu sau: 2n = 8."]
)
def test_data_for_the_next_questions_is_no_part_of_an_explanation(data):
    quiz = read_quiz(f"{NUMBERS}Chọn B\nGiải thích: Vì thế.\n{data}\nCâu 2. n là\nA. 4 B. 8")
    assert quiz.questions[0].explanation == "Vì thế."
    assert [[line.text for line in passage] for passage in quiz.passages] == [[data]]


@pytest.mark.parametrize(
    "stem",
    [
        "A: Would you like some tea?\nB: ______",
        "Của ai?\nTrăm năm trong cõi người ta,\nchữ tài chữ mệnh khéo là ghét nhau",
        "In ra gì?\nx = 5\nprint(x)",
        "Tìm x.\nGiải: x + 1 = 2",
    ],
)
def test_a_question_keeps_its_lines(stem):
    question, problems = only_question(f"Câu 1.\n{stem}\nA. x B. y\nĐáp án: B")
    assert (question.question, question.options, problems) == (stem, ["x", "y"], [])


@pytest.mark.parametrize("between", [" ", "\n"])
def test_an_instruction_may_begin_like_a_key(between):
    stem = f"Tính 1 + 2.{between}Chọn đáp án đúng:"
    question, problems = only_question(f"Câu 1. {stem} A. 1 B. 2 C. 3\nĐáp án: C")
    assert (question.question, question.answer, problems) == (stem, 2, [])


@pytest.mark.parametrize(
    ("text", "kept", "cause"),
    [
        ("Gì?\nA. Chó. B. Gà. C. Mèo.D. Vịt.", 0, "Option D seems to be run into"),
        ("Gì?\nA.12 B.15 C.9D.3", 0, "Option D seems to be run into"),
        ("Gì?\nA. Chó  B. Gà  C. Mèo  D, Vịt", 0, "Option D seems to be run into"),
        ("Gì?\nA. Chó\nB. Gà\nC. Mèo\nD Vịt", 1, "not part of any question"),
        ("Find the mistake: She (A) go to (B) school by (C) bike.", 0, "inside a sentence"),
        ("Gì?\nA. 102\nB. 102", 1, "are the same"),
    ],
)
def test_options_that_may_be_misread_are_named(text, kept, cause):
    quiz = read_quiz(f"Câu 1. {text}\nĐáp án: A")
    assert len(quiz.questions) == kept
    assert [cause in each.reason for each in quiz.problems] == [True]
