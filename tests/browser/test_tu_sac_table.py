"""A newcomer plays tứ sắc on a small phone, and two friends play it in a room."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, press_on
from tests.tu_sac_table.hands import BELLY, BELLY_STOCK, STRAGGLERS

SMALL_PHONE = {"width": 360, "height": 640}
LAY_OUT = """
from games.play.tusac.room import RoomTable
from games.tusac.staging import staged

table = RoomTable.find({room!r}, "")
table.sitting.deals.all().delete()  # If the dealer had no rác.
table.save(staged({hands!r}, {stock!r}))
"""


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def pick(page, name):
    page.locator(".ts-pick", has_text=name).last.click()


def assert_it_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= SMALL_PHONE["width"]
    hand, buttons = (page.locator(part).bounding_box() for part in (".ts-hand", ".ts-actions"))
    assert hand["y"] + hand["height"] <= buttons["y"] + 1 < SMALL_PHONE["height"] - 44
    sizes = page.eval_on_selector_all(".ts-pick", "all => all.map(each => each.offsetWidth)")
    assert min(sizes) >= 34


def test_a_newcomer_wins_a_first_deal(visit):
    page = visit(
        "/en/play/tu-sac/deal/first/", viewport=SMALL_PHONE, reduced_motion="no-preference"
    )
    page.clock.install()
    tap(page, "Deal the cards")
    expect(page.locator(".ts-hint")).to_be_visible()
    assert_it_fits(page)
    assert_accessible(page)

    page.get_by_label("Names on the cards").uncheck()
    page.reload()
    expect(page.locator(".ts-hand .ts-card small").first).to_be_hidden()

    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    press_on(page, page.locator("#main-action"))
    scene = page.locator(".ts-scene:visible")
    expect(scene).to_contain_text("You discarded")
    expect(page.locator("#skip")).to_be_focused()
    expect(page.locator("#main-action")).to_be_hidden()
    page.clock.run_for(30_000)
    expect(scene).not_to_contain_text("You discarded")
    expect(page.locator("#main-action")).to_be_focused()
    page.locator(".ts-strip label").nth(1).click()
    expect(scene).to_contain_text("You discarded")

    while page.locator("#ts-table").get_attribute("data-phase") != "count":
        assert_it_fits(page)
        board = page.locator(".ts-board").get_attribute("id")
        page.locator(".ts-actions .primary").click()
        expect(page.locator(".ts-board")).not_to_have_id(board)
        page.clock.run_for(60_000)
    expect(page.get_by_role("heading", name="Tới! You won")).to_be_visible()
    page.clock.resume()
    assert_accessible(page)
    page.get_by_role("link", name="Review the deal").click()
    page.get_by_role("link", name="Back to your table").click()
    tap(page, "Next deal")
    expect(page.locator("#ts-table")).to_have_attribute("data-deal", "2")


def test_two_friends_play_in_a_room(visit, server):
    lan = visit("/en/play/tu-sac/room/", viewport=SMALL_PHONE)
    lan.get_by_label("Your name").fill("Lan")
    tap(lan, "Open a room")
    invitation = lan.locator(".invitation a").first.get_attribute("href")
    minh = visit(invitation, viewport=SMALL_PHONE, locale="en")
    minh.get_by_label("Your name").fill("Minh")
    tap(minh, "Take a seat")
    expect(lan.locator(".guests")).to_contain_text("Minh")
    tap(lan, "Start the game")
    for page in lan, minh:
        expect(page.locator(".ts-board")).to_be_visible()
    room = lan.url.split("/")[-2]
    server.shell(LAY_OUT.format(room=room, hands=[BELLY, STRAGGLERS], stock=BELLY_STOCK))
    for page in lan, minh:
        page.reload()

    pick(lan, "white horse")
    tap(lan, "Discard")
    expect(lan.locator(".ts-status")).to_contain_text("Waiting for the table to answer.")
    expect(minh.locator(".ts-scene:visible")).to_contain_text("Lan discarded: white horse")
    assert_it_fits(minh)
    assert_accessible(minh)

    pick(lan, "red general")
    lan.keyboard.press("Enter")  # It must not press “End it now”.
    minh.locator(".ts-take").click()
    expect(lan.locator(".ts-status")).to_contain_text("Waiting for Minh to discard.")
    expect(lan.locator(".ts-about:visible")).to_contain_text("A general is a set by itself.")
    expect(lan.locator(".ts-rivals .ts-row")).to_have_count(1)

    minh.get_by_text("The room and its seats").click()
    minh.locator("[value=step-away]").click()
    expect(lan.locator(".ts-strip")).to_contain_text("Minh discarded")

    lan.get_by_text("End the game").click()
    tap(lan, "End it now")
    expect(minh.get_by_role("heading", name="The game has ended")).to_be_visible()
