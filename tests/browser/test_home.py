"""A tourist's first screen, and the menu."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible


def test_a_tourist_throws_from_the_first_screen_and_then_finds_another_game(visit):
    page = visit("/en/")
    page.set_viewport_size({"width": 360, "height": 640})
    throw = page.get_by_role("button", name="Throw the dice")
    expect(throw).to_be_in_viewport(ratio=1)
    throw.click()
    expect(page.get_by_role("link", name="Why?")).to_be_in_viewport()

    menu, panel = page.locator(".site-menu summary"), page.locator(".menu-panel")
    menu.press("Enter")
    expect(panel.get_by_role("link", name="Join your class")).to_be_in_viewport()
    assert_accessible(page)
    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    expect(panel).to_be_hidden()
    expect(menu).to_be_focused()
    menu.click()
    panel.get_by_role("link", name="Tứ sắc").click()
    expect(page).to_have_url("/en/play/tu-sac/deal/")
