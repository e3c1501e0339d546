"""What the starter text says, against the rules' code and against itself."""

import re
from collections import Counter, defaultdict
from itertools import product

import pytest

from games.xamhuong.combinations import Combination, classify
from heritage.starter import specs

PAGES, TERMS, SOURCES = specs.page_specs(), specs.term_specs(), specs.source_specs()
LANGUAGES = ("vi", "en")


def fields(key, language):
    return specs.page_fields(PAGES[key], language)


def blocks(key, language, kind):
    return [block[kind] for block in fields(key, language)["body"] if kind in block]


@pytest.fixture(scope="module")
def ways():
    faces = Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=6))
    counts = Counter()
    for dice, count in faces.items():
        counts[classify(dice)] += count
    return counts


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_chart_of_luck_has_the_true_odds(ways, language):
    [chart] = blocks("tet-luck", language, "bars")
    common = ("nhat-huong", "khong", "nhi-huong", "tam-huong")
    bars = chart["bars"][:4]
    assert [bar["amount"] for bar in bars] == [ways[Combination(each)] for each in common]
    stated = [int(bar["words"].split()[0]) for bar in bars]
    assert stated == [round(100 * ways[Combination(each)] / 6**6) for each in common]


def test_the_home_page_says_how_many_throws_win(ways):
    assert round(10 * (1 - ways[Combination.KHONG] / 6**6)) == 7
    assert "seven throws in ten" in str(fields("home", "en"))
    assert "mười lượt đổ thì chừng bảy" in str(fields("home", "vi"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_pages_share_a_title(language):
    titles = Counter(fields(key, language)["title"] for key in PAGES)
    assert [title for title, count in titles.items() if count > 1] == []


def test_both_languages_of_a_page_have_the_same_blocks_and_sources():
    def outline(key, language):
        page = fields(key, language)
        cited = [each["citation"]["source"] for each in page.get("sources", [])]
        return [kind for block in page.get("body", []) for kind in block], cited

    for key in PAGES:
        assert outline(key, "vi") == outline(key, "en"), key


def test_every_source_is_cited():
    assert {f"@source:{key}" for key in SOURCES} <= specs.references_in(PAGES)


def test_a_source_that_was_not_checked_says_so_wherever_it_is_cited():
    unchecked = defaultdict(set)
    for key, language in product(PAGES, LANGUAGES):
        for each in fields(key, language).get("sources", []):
            warning = re.search("not checked|chưa đối chiếu", each["citation"].get("note", ""))
            unchecked[each["citation"]["source"]].add(bool(warning))
    assert [source for source, marks in unchecked.items() if len(marks) > 1] == []
    assert unchecked["@source:nguyen-van-uong-2020"] == {True}


@pytest.mark.parametrize(
    ("key", "vi", "en"),
    [
        ("examinations", "Phó bảng", "Phó bảng"),
        ("examinations", "không theo thứ hạng", "not on his place"),
        ("examinations-and-taboos", "Phó bảng", "Phó bảng"),
        ("examinations-and-taboos", "không theo thứ hạng", "not on his place"),
        ("tu-sac", "bài vụ", "Bài vụ"),
        ("what-is-loc", "báo Sâm", "báo Sâm"),
    ],
)
def test_a_page_gives_the_fact(key, vi, en):
    assert vi in str(fields(key, "vi"))
    assert en in str(fields(key, "en"))


def test_equal_suits_are_marked_as_a_house_ruling():
    assert "ngang nhau" in str(blocks("what-is-loc", "vi", "ruling"))
    assert "all four as equal" in str(blocks("what-is-loc", "en", "ruling"))
    assert TERMS["rac"]["ruling"]


def test_a_card_of_bai_toi_has_a_meaning_in_both_languages_or_in_neither():
    def explained(language, phrase):
        [deck] = blocks("bai-toi", language, "deck")
        cards = (card for suit in deck["suits"] for card in suit["cards"])
        return [card["name"] for card in cards if phrase in card["note"]]

    assert explained("vi", "thường ngày") == explained("en", "everyday") != []


def test_wording_that_misled_readers_is_not_used():
    misleading = "hột lẻ|lượt đổ nào cũng có tên|never added|cộng dồn|metropolitan|Tổ tôm (và|and)"
    assert not re.search(misleading, str([PAGES, TERMS]))
