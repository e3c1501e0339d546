"""On a phone of 360 by 640, a move leaves the page where it was, and hides nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import rested, uncovered

SMALL = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
NAMES = ("An", "Bình", "Chi", "Dũng", "Nguyễn Thị Hường", "Khoa")


def six_players(visit, mode):
    page = visit(f"/en/play/xam-huong/game/?mode={mode}", **SMALL)
    for seat, name in enumerate(NAMES):
        page.locator(f"[name=name{seat}]").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator(".piles li")).to_have_count(6)
    return page


def tap(page, selector):
    """Unlike a locator's own tap, this never scrolls first."""
    box = rested(page).locator(selector).bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.mark.parametrize("scrolled", [0, 260])
def test_a_throw_leaves_the_page_in_place_and_every_player_in_sight(visit, scrolled):
    page = six_players(visit, "screen")
    page.evaluate(f"scrollTo(0, {scrolled})")
    tap(page, "#main-action")
    expect(page.locator(".thrower")).to_have_text("An:")
    assert page.evaluate("scrollY") == scrolled
    # Six alike, once in 7,776 throws, put the final standings first.
    assert uncovered(page, ".piles li") == [True] * 6 or page.locator(".result").count()


def test_typed_throws_leave_the_players_and_an_error_in_sight(visit, expect_status):
    page = six_players(visit, "scorekeeper")
    expect_status(400, page.url)
    for dice, shown in [("444456", "An:"), ("444412", "Bình:"), ("12", "not 2")]:
        tap(page, "#main-action")
        page.keyboard.type(dice)
        page.keyboard.press("Enter")
        expect(page.locator(".thrower, .error").last).to_contain_text(shown)
        assert page.evaluate("scrollY") == 0
        assert uncovered(page, ".piles li") == [True] * 6
    assert uncovered(page, ".error") == [True]


def test_twelve_long_names_are_whole_and_in_sight(visit):
    page = visit("/vi/play/xam-huong/game/", **SMALL)
    expect(page.locator(".player-rows .field-row:visible")).to_have_count(3)
    for seat, letter in enumerate("ABCDĐEGHKLMN"):
        page.locator(f"[name=name{seat}]").fill(f"Tôn Nữ Phương {letter}ương")
    page.keyboard.press("Enter")
    expect(page.locator(".piles li")).to_have_count(12)
    assert uncovered(page, ".piles li") == [True] * 12
    overflows = "names => names.some((name) => name.scrollWidth > name.clientWidth)"
    assert not page.locator(".piles b").evaluate_all(overflows)


def test_the_rollers_typed_throw_shows_its_error(visit, expect_status):
    page = visit("/en/play/xam-huong/", **SMALL)
    page.get_by_text("Score a real throw").click()
    field = page.locator("#typed-dice")
    expect_status(400, field.evaluate("field => field.form.action"))
    field.fill("12")
    field.evaluate("field => scrollBy(0, field.getBoundingClientRect().bottom - 560)")
    page.keyboard.press("Enter")
    expect(page.locator("#dice-error .error")).to_contain_text("not 2")
    assert uncovered(page, "#dice-error .error, #typed-dice") == [True, True]
