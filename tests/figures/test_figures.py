import json
from collections import Counter
from itertools import product

import pytest

from games.xamhuong.combinations import classify
from games.xamhuong.dice import parse_dice
from games.xamhuong.tallies import Tally
from heritage.articles.models import Source
from heritage.blocks.figures.years import span_in
from heritage.lessons.items import Item
from tests.figures.helpers import BLOCKS, drawn, place, refusal, texts
from tests.helpers import add_article, ok, publish, soup_of, text_of

pytestmark = pytest.mark.django_db
NOTE = "Zzyzx.[^culin-1893]"
WITH_A_NOTE = {
    "timeline": {"events": [{"when": "1893", "what": NOTE}]},
    "map": {"places": [place("Huế", 16.47, 107.58, note=NOTE)]},
    "ladder": {"caption": NOTE},
    "inscription": {"phrases": [{"han": "紅", "meaning": NOTE}]},
    "throws": {"throws": [{"dice": "444422", "note": NOTE}]},
    "bars": {"bars": [{"name": NOTE, "amount": 0}, {"name": "B", "amount": 0}]},
}


@pytest.mark.parametrize(
    ("words", "span"),
    [
        ("1847", (1847, 1847)),
        ("1847–1883", (1847, 1883)),
        ("1864-67", (1864, 1867)),
        ("7/12/2017[^unesco-2016]", (2017, 2017)),
        ("2017-12-25", (2017, 2017)),
        ("1898–02", (1898, 1902)),
        ("1945-08", (1945, 1945)),
        ("1920s", (1920, 1929)),
        ("Thế kỷ 19", (1801, 1900)),
        ("18th century", (1701, 1800)),
        ("18th–19th century", (1701, 1900)),
        ("thế kỷ 17-18", (1601, 1800)),
        ("Thế kỷ XIX", (1801, 1900)),
        ("111 TCN", None),
        ("Ngày xưa", None),
    ],
)
def test_a_date_is_read_from_its_words(words, span):
    assert span_in(words) == span


def test_a_timeline_stored_before_it_had_a_scale_is_drawn_to_one():
    events = [{"when": when, "what": "…"} for when in ("1800", "1850–1875", "Later", "1900")]
    assert refusal("timeline", events=events) == ""
    soup = drawn("timeline", "vi", events=events)
    assert texts(soup, "li > b") == [event["when"] for event in events]
    marks = [(mark["x1"], mark["x2"]) for mark in soup.select(".year, .period")]
    assert marks == [("0%", "0%"), ("50%", "75%"), ("100%", "100%")]
    assert not drawn("timeline", events=events[2:]).svg


def test_a_curator_can_give_the_years():
    events = [{"when": "Hán", "what": "…", "first_year": -100, "last_year": 0}, {"when": "100"}]
    assert drawn("timeline", events=events).select_one(".period")["x2"] == "50%"
    assert "not after the last" in refusal("timeline", events=[events[0] | {"last_year": -200}])


@pytest.mark.parametrize(
    "when",
    ["40–43", "XIXe siècle", "十九世紀", "1885 – present", "1885 đến nay", "1900-11", "năm 40"],
)
def test_a_date_that_would_be_misplaced_asks_for_its_years(when):
    dated = [{"when": each, "what": "…"} for each in ("1800", "1945-08", "2017-12-25")]
    event = {"when": when, "what": "…"}
    assert "Give its years" in refusal("timeline", events=[*dated, event])
    assert refusal("timeline", events=[*dated, event | {"first_year": 40}]) == ""


def test_a_timeline_of_days_needs_no_years():
    assert refusal("timeline", events=[{"when": f"Mùng {n}", "what": "…"} for n in (1, 2)]) == ""


def test_a_browser_has_room_for_one_nom_character():
    field = BLOCKS["inscription"].child_blocks["characters"].child_block.child_blocks["han"].field
    assert int(field.widget.attrs["maxlength"]) == len("𡨸".encode("utf-16-le")) // 2
    assert field.max_length == 1


def test_each_rung_has_the_rules_points_throws_and_odds():
    ways = Counter()
    for dice, count in Counter(tuple(sorted(d)) for d in product(range(1, 7), repeat=6)).items():
        ways[classify(dice)] += count
    order = ["trang-nguyen", "bang-nhan", "tham-hoa", "tien-si", "hoi-nguyen", "cu-nhan", "tu-tai"]
    for key, rung in zip(order, drawn("ladder").select(".degree"), strict=True):
        tally = next(each for each in Tally if each.id == key)
        awarded = Tally.BANG_NHAN if tally is Tally.THAM_HOA else tally  # Either will do.
        winners = {each for each in ways if awarded in each.award and len(each.award) < 63}
        assert {classify(parse_dice(a["href"][-6:])) for a in rung.select("li a")} == winners
        assert texts(rung, ".worth")[0].startswith(f"{tally.count} × {tally.points} point")
        assert len(rung.select(".shares rect")) == tally.count
        one_in = float(rung.summary.text.split()[-1])
        assert one_in == pytest.approx(6**6 / sum(ways[each] for each in winners), rel=0.03)


def test_an_inscription_explains_each_character():
    phrases = [{"han": "一紅 得", "reading": "nhất hường đắc"}, {"han": "紅龍", "reading": "red"}]
    own = [{"han": "龍", "reading": "long", "meaning": "dragon"}]
    soup = drawn("inscription", phrases=phrases, characters=own)
    assert texts(soup, ".glosses ul li") == [
        "一 nhất one",
        "紅 hường red, the colour of the 4 Written 2 times here",
        "得 đắc to get",
        "紅 hồng, hường red, the colour of the 4 Written 2 times here",
        "龍 long dragon",
    ]
    assert refusal("inscription", phrases=phrases) == ""
    assert "None of the phrases" in refusal("inscription", phrases=phrases[:1], characters=own)


def test_throws_are_scored_by_the_rules_and_bars_share_a_scale():
    throws = [{"dice": "5 5 5 5 3 2"}, {"dice": "55"}]
    assert texts(drawn("throws", throws=throws), "li p") == ["Tứ tự cáp xiên 16 points"]
    assert refusal("throws", throws=throws)
    soup = drawn("bars", "vi", bars=[{"name": "A", "amount": 8000}, {"name": "B", "amount": 1000}])
    assert [bar["width"] for bar in soup("rect")] == ["100%", "12.5%"]
    assert texts(soup, "b") == ["8.000", "1.000"]


@pytest.mark.parametrize("kind", BLOCKS)
def test_a_figure_has_footnotes_is_found_and_brings_its_own_style(client, kind):
    body = [{"type": kind, "value": WITH_A_NOTE[kind] | {"title": "<i>x</i>"}}]
    sources = [{"type": "citation", "value": {"source": Source.objects.get(key="culin-1893").pk}}]
    article = publish(add_article("Thử hình", body=body, sources=sources))
    soup = soup_of(ok(client.get(article.url)))
    assert [link["href"] for link in soup.select(".prose figure .footnote a")] == ["#source-1"]
    assert texts(soup, ".prose .label") == ["<i>x</i>"]
    assert len(soup.select("link[href*='css/figures/']")) == 1
    assert "Thử hình" in text_of(client.get("/vi/search/", {"q": "zzyzx"}), ".results")
    reading = Item(json.loads(json.dumps({"kind": "reading", "body": body}))).body
    assert "Zzyzx." in reading
    assert "[^" not in reading
    assert BLOCKS[kind].meta.help_text
    assert BLOCKS[kind].meta.icon != "placeholder"


def test_a_page_with_no_figure_loads_nothing_for_one(client):
    page = ok(client.get(add_article("Thử").url)).text
    assert "css/figures/" not in page
    assert "characters." not in page
