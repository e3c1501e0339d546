import random
import unicodedata

import pytest

from heritage.core.dates import in_language, says_unknown, years_of
from heritage.core.dates.eras import REIGNS

YEARS = {
    "TK XIX": (1801, 1900),
    "Thế kỷ 19": (1801, 1900),
    "the ki thu XIX": (1801, 1900),
    "TK.XIX": (1801, 1900),
    "XIX": (1801, 1900),
    "nineteenth century": (1801, 1900),
    "19th c.": (1801, 1900),
    "Đầu TK 20": (1901, 1933),
    "mid-19th century": (1834, 1866),
    "late 19th century": (1867, 1900),
    "mid to late 19th century": (1834, 1900),
    "nửa sau thế kỷ XVIII": (1751, 1800),
    "first half of the 20th century": (1901, 1950),
    "TK XVIII-XIX": (1701, 1900),
    "Thế kỷ 18 – 19": (1701, 1900),
    "18th–19th centuries": (1701, 1900),
    "Cuối TK XIX - đầu TK XX": (1867, 1933),
    "late 18th or early 19th century": (1767, 1833),
    "1925": (1925, 1925),
    "1925.0": (1925, 1925),
    "năm 938": (938, 938),
    "khoảng 1850": (1850, 1850),
    "c. 1850": (1850, 1850),
    "?c.1785": (1785, 1785),
    "[1850?]": (1850, 1850),
    "1975-80": (1975, 1980),
    "từ năm 1850 đến năm 1860": (1850, 1860),
    "between 1850 and 1860": (1850, 1860),
    "1826-7, reprinted 1892": (1826, 1827),
    "1789, reprinted 1831 or later": (1789, 1789),
    "published 1818": (1818, 1818),
    "1794/c.1830-5": (1794, 1835),
    "c.1785, c.?1807": (1785, 1807),
    "1920s": (1920, 1929),
    "1920s-30s": (1920, 1939),
    "1800s": (1800, 1899),
    "thập niên 1930": (1930, 1939),
    "những năm 60 của thế kỷ XX": (1960, 1969),
    "200 BC": (-200, -200),
    "500-300 TCN": (-500, -300),
    "3000-2500 BCE": (-3000, -2500),
    "TK 3-1 TCN": (-300, -1),
    "Thế kỷ II TCN - thế kỷ II SCN": (-200, 200),
    "early 2nd century B.C.": (-200, -168),
    "206 BC – AD 220": (-206, 220),
    "thiên niên kỷ I TCN": (-1000, -1),
    "2/9/1945": (1945, 1945),
    "1945-09-02": (1945, 1945),
    "ngày 2 tháng 9 năm 1945": (1945, 1945),
    "September 2, 1945": (1945, 1945),
    "Tự Đức năm thứ 5": (1852, 1852),
    "Năm Minh Mạng thứ 17 (1836)": (1836, 1836),
    "Khải Định nguyên niên": (1916, 1916),
    "Triều Đồng Khánh (1885–1889)": (1885, 1889),
    "The reign of Tự Đức (1847–1883)": (1847, 1883),
    "Thời Nguyễn": (1802, 1945),
    "Thời Lý - Trần": (1009, 1400),
    "Thời Nguyễn, đầu thế kỷ XX": (1901, 1933),
    "Thời Nguyễn - TK XIX": (1802, 1900),
}
NO_YEARS = [
    *("", "?", "không rõ", "date not known", "n.d.", "19", "12345", "2500", "1860-1850", "1898-02"),
    *("TK 25", "TK 0", "31/2/1945", "trước 1945", "after 1850", "Thời Lê", "Tự Đức năm thứ 50"),
    *("Tự Đức năm thứ 5 (1900)", "2500 năm cách ngày nay", "bản sao năm 1990 của bản 1850"),
    *("năm Canh Thìn", "BTM.1850", "thập niên 30", "Nguyễn Văn An", "1850, a copy", "1" * 5000),
]


def test_dates_give_their_years():
    assert {words: years_of(words) for words in YEARS} == YEARS


def test_letter_case_and_decomposed_accents_change_nothing():
    typed = {words: unicodedata.normalize("NFD", f" {words.upper()} ") for words in YEARS}
    assert {words: years_of(typed[words]) for words in YEARS} == YEARS


def test_what_is_not_wholly_understood_gives_no_years():
    assert [words for words in NO_YEARS if years_of(words)] == []


def test_each_reign_begins_in_the_year_that_its_cycle_name_says():
    stems = ["Giáp", "Ất", "Bính", "Đinh", "Mậu", "Kỷ", "Canh", "Tân", "Nhâm", "Quý"]
    branches = ["Tý", "Sửu", "Dần", "Mão", "Thìn", "Tỵ", "Ngọ", "Mùi", "Thân", "Dậu", "Tuất", "Hợi"]
    named = [f"{stems[(r.year_one - 4) % 10]} {branches[(r.year_one - 4) % 12]}" for r in REIGNS]
    assert ", ".join(named) == (
        "Nhâm Tuất, Canh Thìn, Canh Thìn, Tân Sửu, Mậu Thân, Giáp Thân, Ất Dậu, Bính Tuất, "
        "Kỷ Sửu, Đinh Mùi, Bính Thìn, Bính Dần"
    )


@pytest.mark.parametrize(
    ("words", "language", "said"),
    [
        ("Đầu TK 20", "en", "Early 20th century"),
        ("Đầu TK 20", "vi", "Đầu TK 20"),
        ("Đầu TK 20", "fr", "Early 20th century"),
        ("TK XVIII-XIX", "en", "18th–19th century"),
        ("khoảng 1850", "en", "c. 1850"),
        ("Tự Đức năm thứ 5 (1852)", "en", "5th year of the reign of Tự Đức (1852)"),
        ("trước 1945", "en", "Before 1945"),
        ("late 19th century", "vi", "Cuối thế kỷ XIX"),
        ("?c.1785", "vi", "Khoảng năm 1785 (?)"),
        ("1826-7, reprinted 1892", "vi", "1826–1827, in lại năm 1892"),
        ("không rõ", "en", "Date not known"),
        ("1925", "vi", "1925"),
        ("ngày 2/9/1945", "en", "ngày 2/9/1945"),
        ("Đầu TK 20, theo lời kể", "en", "Đầu TK 20, theo lời kể"),
    ],
)
def test_a_date_is_said_in_another_language(words, language, said):
    assert in_language(words, language) == said


@pytest.mark.parametrize("language", ["vi", "en"])
def test_a_translated_date_means_the_same_years(language):
    assert {words: years_of(in_language(words, language)) for words in YEARS} == YEARS


def test_words_that_only_say_unknown_are_told_from_others():
    assert all(map(says_unknown, ["?", "Không rõ", "chưa xác định", "Date not known", "n.d."]))
    assert not any(map(says_unknown, ["1850?", "Thời Lê"]))


def test_jumbled_dates_never_fail_or_run_backwards():
    chance = random.Random(1)
    pieces = [*" ".join(YEARS).split(), "-", "(", ")", ",", "/", "0", "5"]
    for _ in range(3000):
        words = chance.choice(["", " "]).join(chance.choices(pieces, k=chance.randint(1, 5)))
        years = years_of(words)
        assert years is None or years.earliest <= years.latest, words
        assert in_language(words, "vi")
        assert in_language(words, "en")
