"""A room carries on when a phone dies, and its player comes back on another."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, rested


def tap(page, name):
    rested(page).get_by_role("button", name=name).first.click()


def test_a_player_comes_back_on_another_phone_and_the_host_leaves(visit):
    an = visit("/en/play/xam-huong/game/?mode=room")
    an.locator("[name=name0]").fill("An")
    tap(an, "Open a room")
    door = f"/en/play/room/{an.locator('.invitation .code').inner_text()}/"
    binh = visit(door)
    binh.get_by_label("Your name").fill("Bình")
    tap(binh, "Take a seat")
    expect(an.locator(".guests")).to_contain_text("Bình")
    tap(an, "Start the game")
    expect(binh.locator(".who-seats")).to_be_visible()

    an.locator("#party").evaluate("form => form.isTheSame = true")
    an.get_by_text("The room and its seats").click()
    tap(binh, "What luck!")
    expect(an.get_by_role("log")).to_have_text("Bình: What luck!")
    assert an.locator("#party").evaluate("form => form.isTheSame")
    expect(an.get_by_text("The room and its seats")).to_be_focused()

    spare = visit(door)
    tap(spare, "I am Bình")
    number = spare.locator(".room-alert .number").inner_text()
    expect(an.locator("[data-alert]")).to_contain_text(number)
    assert_accessible(an)
    tap(an, "Agree")
    expect(binh.locator("[data-alert]")).to_contain_text("Your seat has moved to another device")
    expect(spare.locator(".who-seats li").last).to_contain_text("approved by An")

    an.get_by_text("Leave the room").click()
    tap(an, "Yes, leave")
    expect(spare.get_by_role("log")).to_contain_text("You are now the host.")
    expect(spare.locator(".turns, .caption").get_by_text("An").first).to_be_visible()
    expect(spare.get_by_role("button", name="Bình, throw!")).to_be_visible()
