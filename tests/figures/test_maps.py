import re
from itertools import combinations, pairwise
from random import Random

import pytest

from heritage.blocks.figures.maps import coasts
from heritage.blocks.figures.maps.coordinates import read_latitude, read_longitude
from heritage.blocks.figures.maps.sheet import Sheet
from tests.figures.helpers import drawn, place, refusal, texts

HUE, HANOI = place("Huế", 16.47, 107.58), place("Hà Nội", 21.03, 105.85)
BOTH = ["Hoàng Sa", "Trường Sa"]


@pytest.mark.parametrize(
    ("typed", "degrees"),
    [("16.5", 16.5), (" 16,5 ", 16.5), ("16°30′N", 16.5), ("16° 30' 36\" s", -16.51), ("−3", -3)],
)
def test_a_latitude_is_read_as_people_write_it(typed, degrees):
    assert read_latitude(typed) == pytest.approx(degrees)


@pytest.mark.parametrize("typed", ["107.58", "16.47, 107.58", "16°61′", "16E", "nan", "", None])
def test_anything_else_is_no_latitude(typed):
    assert read_latitude(typed) is None


def test_west_is_negative():
    assert read_longitude("77°W") == -77


@pytest.mark.parametrize(
    ("places", "stops", "message"),
    [
        ([place("Huế", 107.58, 16.47), HANOI], "Huế\nHà Nội", "the smaller one"),
        ([HUE, HANOI], "Huế\nVinh", "No place on this map is called “Vinh”"),
        ([HUE, HANOI], "Huế\nHuế", "at least two places"),
        ([HUE, HUE, HANOI], "Huế\nHà Nội", "Two places are called"),
    ],
)
def test_a_mistake_is_named(places, stops, message):
    assert message in refusal("map", places=places, routes=[{"name": "Đi", "stops": stops}])


def test_a_route_forgives_accents_and_gives_its_length():
    value = {"places": [HUE, HANOI], "routes": [{"name": "North", "stops": "hue\n\nHA NOI"}]}
    assert refusal("map", **value) == ""
    soup = drawn("map", **value)
    assert texts(soup, ".route-key") == ["North Huế – Hà Nội. About 540 km in straight lines."]
    assert len(soup.select(".arrow")) == 1
    assert "Natural Earth" in soup.figcaption.text


def test_a_half_typed_draft_shows_what_it_has():
    routes = [{"name": "", "stops": None}]
    assert texts(drawn("map", places=[place("?", "", ""), HUE], routes=routes), "li") == ["Huế"]
    assert not drawn("map", places=[place("?", "", "")]).figure


def test_the_scale_bar_is_true_and_north_is_up():
    sheet = Sheet([("South", (106, 16)), ("North", (106, 17))], [], "close")
    (_, south), (_, north) = (pin.spot for pin in sheet.pins)
    kilometres, length = sheet.view.scale_bar()
    assert (south - north) * kilometres / length == pytest.approx(111.2, rel=0.02)


@pytest.mark.parametrize(
    ("point", "is_land"),
    [((107.58, 16.47), True), ((108.5, 17), False), ((2.35, 48.86), True), ((-30, 40), False)],
)
def test_the_coast_parts_land_from_sea(point, is_land):
    x, y = point
    rings = coasts.land_in(Sheet([("", point)], [], "close").view.box)
    crossings = sum(
        (a[1] > y) != (b[1] > y) and x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
        for ring in rings
        for a, b in zip(ring, ring[1:] + ring[:1], strict=True)
    )
    assert crossings % 2 == is_land


def test_any_view_of_their_sea_shows_both_archipelagos_and_nothing_overlaps():
    random, reached = Random(1), 0
    for _ in range(400):
        spread = random.choice([0, 0.01, 1, 5, 60])
        x, y = random.uniform(100, 120), random.uniform(4, 24)
        places = [
            (
                f"Place {n}",
                (x + random.uniform(-spread, spread), y + random.uniform(-spread, spread)),
            )
            for n in range(random.randint(1, 8))
        ]
        sheet = Sheet(places, [], random.choice(["close", "wide", "vietnam"]))
        if any(map(sheet.view.box.meets, coasts.ARCHIPELAGOS.values())):
            reached += 1
            assert all(map(sheet.view.box.holds, coasts.ARCHIPELAGOS.values()))
            assert [sea.text for sea in sheet.seas] == BOTH
            assert sheet.view.islets
            islets = [sheet.view.at(each) for name in BOTH for each in coasts.islets_of(name)]
            assert not any(name.box.has(each) for name in sheet.names for each in islets)
        if sheet.locator:
            assert [sea.text for sea in sheet.locator.seas] == BOTH
        boxes = [each.box for each in (*sheet.pins, *sheet.names, *sheet.seas)]
        assert not any(a.meets(b) for a, b in combinations(boxes, 2)), places
        assert all(sheet.view.sheet.has(pin.spot) for pin in sheet.pins)
    assert reached > 200


@pytest.mark.parametrize("extent", ["close", "wide", "vietnam"])
def test_a_vietnamese_map_has_no_decimal_comma_in_its_drawing(extent):
    sheet = drawn("map", "vi", places=[HUE], extent=extent).select_one(".sheet-of-map")
    assert texts(sheet, ".islands") == BOTH
    assert not re.search(r'="[^"]*\d,\d', str(sheet))


def test_a_route_joins_crowded_places_and_not_their_numbers():
    points = [(107.19, 16.75), (107.58, 16.47), (108.2, 16.05), (108.33, 15.88)]
    sheet = Sheet([("", point) for point in points], [[0, 1, 2, 3]], "vietnam")
    ends = [[*map(int, re.findall(r"\d+", leg.path))] for leg in sheet.routes[0]]
    spots = [sheet.view.at(point) for point in points]
    assert [(*end[:2], *end[-2:]) for end in ends] == [(*a, *b) for a, b in pairwise(spots)]
    assert not any(pin.box.has(spot) for pin in sheet.pins for spot in spots)
