import json
import sqlite3

import pytest
from playwright.sync_api import expect

from games.loc.puzzles.kinds import Theme
from games.loc.records import dump_deal
from games.play.loc.exercises.puzzles import puzzle_step
from tests.browser.checks import assert_accessible, uncovered
from tests.browser.exercises import solve
from tests.helpers import BLUNDER_HANDS, deal_of

TRAINER = "/en/play/loc/"
MINE = "3s 4h 5d 6c 7s 8h 9c Js Jd 2s"
THEIRS = "3h 4s 6s 6d 8c 9h 10s Qd Kc Ah"


@pytest.fixture
def sit_down(visit, server):
    def with_deal(deal, feedback="end", **options):
        page = visit(TRAINER, **options)
        page.locator("[name=level][value=lowest]").check()
        page.locator(f"[name=feedback][value={feedback}]").check()
        page.get_by_role("button", name="Deal the cards").click()
        page.wait_for_url("**/deal/*/")
        with sqlite3.connect(server.data / "troxua.sqlite3") as database:
            database.execute(
                "update troxua_games_storedgame set record = ? where id = ?",
                [json.dumps(dump_deal(deal)), page.url.split("/")[-2].replace("-", "")],
            )
        page.reload()
        return page

    return with_deal


def pick(page, cards):
    for card in cards.split():
        page.locator(f"#card-{card}").check()


def press(page, name):
    counter = page.locator("#table").get_attribute("data-counter")
    page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator("#table")).not_to_have_attribute("data-counter", counter)


def await_phase(page, phase):
    expect(page.locator("#table")).to_have_attribute("data-phase", phase)


def test_a_learner_plays_a_deal_from_xin_lang_to_the_bill(sit_down):
    page = sit_down(deal_of(MINE, THEIRS, opener=1, declare=None))
    assert_accessible(page)
    press(page, "Play as usual")
    await_phase(page, "yours")
    expect(page.locator(".centre")).to_contain_text("Rác: a single 3")
    pick(page, "3s")
    expect(page.locator("#verdict")).to_contain_text("All suits are equal")
    assert_accessible(page)
    expect(page.get_by_role("button", name="Pass")).to_be_in_viewport(ratio=1)
    press(page, "Pass")
    page.reload()
    await_phase(page, "trick-over")
    assert_accessible(page)
    press(page, "Next trick")
    pick(page, "2s")
    expect(page.locator("#verdict")).to_contain_text("2 ranks above 4")
    press(page, "Play")
    expect(page.locator("#card-3s")).to_be_disabled()
    await_phase(page, "yours")
    pick(page, "9c 3s 7s 5d 4h 8h 6c")
    expect(page.locator("#verdict")).to_contain_text("a run of 7, from 3 to 9")
    press(page, "Play")
    await_phase(page, "yours")
    pick(page, "Js Jd")
    press(page, "Play")
    expect(page.get_by_role("heading", name="You won the deal")).to_be_visible()
    expect(page.locator(".lines")).to_contain_text("8 cards left in hand")
    assert_accessible(page)


def test_a_deal_can_be_finished_without_javascript(sit_down):
    page = sit_down(deal_of(MINE, THEIRS, declare=None), java_script_enabled=False)
    press(page, "Xin làng")
    pick(page, "3s")
    page.get_by_role("button", name="Check").click()
    expect(page.locator("#verdict")).to_contain_text("Rác: a single 3")
    press(page, "Play")
    press(page, "Continue")
    expect(page.locator(".bill")).to_contain_text("Đền làng")


def test_the_keyboard_keeps_its_place_and_each_move_is_announced(sit_down):
    page = sit_down(deal_of(MINE, THEIRS), desktop=True)
    page.locator("#card-3s").press("Space")
    expect(page.locator("#announcer")).to_contain_text("You can play this")
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("It beats a single 3")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_focused()


def test_a_second_tab_and_a_changed_token_lose_nothing(sit_down, server, expect_status):
    page = sit_down(deal_of(MINE, THEIRS))
    expect_status(409, page.url)
    other = page.context.new_page()
    other.goto(page.url)
    page.context.add_cookies([{"name": "csrftoken", "value": "a" * 32, "url": server.url}])
    pick(page, "3s")
    press(page, "Play")
    pick(other, "2s")
    press(other, "Play")
    expect(other.locator("#card-2s")).to_be_attached()
    expect(other.locator("#card-3s")).not_to_be_attached()


def test_cards_are_typed_or_picked_and_the_field_being_typed_in_is_never_replaced(
    visit, expect_status
):
    expect_status(400, TRAINER)
    page = visit(TRAINER)
    field = page.get_by_label("Type the cards")
    original = field.element_handle()
    field.press_sequentially("10 cơ, 10 r")
    expect(page.locator("#explanation")).to_contain_text("is not a card")
    field.press_sequentially("ô")
    expect(page.locator("#explanation")).to_contain_text("a pair of 10s")
    assert original.evaluate("field => field === document.activeElement")
    page.get_by_label("10 of spades", exact=True).check()
    expect(page.locator("#explanation")).to_contain_text("three 10s")
    expect(field).to_have_value("10s 10d 10h")
    page.reload()
    expect(page.locator("#explanation")).to_contain_text("three 10s")


def test_a_learner_takes_a_hint_blunders_finds_it_in_the_review_and_solves_a_puzzle(sit_down):
    page = sit_down(deal_of(*BLUNDER_HANDS))
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#announcer")).to_contain_text("nobody can stop you")
    page.get_by_role("button", name="Which cards?").click()
    expect(page.locator(".my-hand :checked")).to_have_count(9)
    assert_accessible(page)
    page.reload()
    pick(page, "4c")
    press(page, "Play")
    while (phase := page.locator("#table").get_attribute("data-phase")) != "ended":
        if phase == "theirs":
            expect(page.locator("#table")).not_to_have_attribute("data-phase", phase)
        else:
            press(page, "Pass" if phase == "yours" else "Next trick")
    page.get_by_role("link", name="Move 1: a single 4").click()
    expect(page.locator("#review")).to_contain_text("Find a better move")
    assert_accessible(page)
    page.get_by_role("button", name="Show the answer").click()
    expect(page.locator(".comment.bad")).to_contain_text("You had a sure way to go out first")
    expect(page.locator(".reply")).to_contain_text("Computer 1")
    assert_accessible(page)

    page.goto(TRAINER + "puzzles/")
    page.get_by_role("link", name="Forced finish").click()
    solve(page, puzzle_step(Theme.FORCED_FINISH, 1), "As Ac Ah")
    expect(page.locator(".feedback.right")).to_be_visible()
    assert_accessible(page)


def middle_of(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_opponents_sit_around_the_table_and_a_play_comes_from_its_seat(sit_down):
    deal = deal_of(MINE, "3h", "4d", "5c", opener=1, moves=["3h", "4d", "5c"])
    page = sit_down(deal, viewport={"width": 360, "height": 640}, reduced_motion="no-preference")
    right, far, left = (middle_of(page, f"li:has(.backs):has-text('Computer {n}')") for n in "123")
    assert left[0] < far[0] < right[0], "play goes counter-clockwise"
    assert far[1] < min(left[1], right[1])
    expect(page.locator(".backs i")).to_have_count(27)
    for part in ".opponents li", ".centre p", ".my-hand .card", ".seat-actions .button":
        for each in page.locator(part).all():
            expect(each).to_be_in_viewport(ratio=1)

    page.set_viewport_size({"width": 640, "height": 360})  # The phone is turned on its side.
    assert all(uncovered(page, ".centre p, .seat-actions .button"))
    assert middle_of(page, ".centre .card")[0] < 320 < page.locator(".my-hand").bounding_box()["x"]
    page.set_viewport_size({"width": 360, "height": 640})

    # Its animation is over by now, so this plays it again, and holds it at the start.
    page.locator(".centre .card").evaluate("""(card) => {
        card.style.animationName = "none";
        card.getAnimations();
        card.style.animationName = "";
        card.getAnimations()[0].pause();
    }""")
    start = middle_of(page, ".centre .card")
    assert start == pytest.approx(left, abs=40)
    page.locator(".centre .card").evaluate("(card) => card.getAnimations()[0].finish()")
    assert middle_of(page, ".centre .card")[0] == pytest.approx(180, abs=2)


def test_the_front_page_lays_the_table_for_those_chosen_and_deals_from_its_first_screen(visit):
    page = visit("/vi/play/loc/", viewport={"width": 360, "height": 640})
    expect(page.locator(".start form > .primary")).to_be_in_viewport(ratio=1)
    seats = "all => all.filter(each => getComputedStyle(each).opacity == 1).length"
    for opponents in 1, 2, 3:
        page.locator(f"[name=opponents][value='{opponents}']").check()
        assert page.eval_on_selector_all(".laid-seat", seats) == opponents
