import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible


def test_a_visitor_studies_a_tally_and_follows_its_inscription_to_the_roller(visit):
    page = visit("/en/collection/tu-duc-set/")
    page.get_by_text("Open the hidden drawer").click()
    expect(page.locator(".drawer")).to_be_visible()
    expect(page.locator(".casket-drawer summary")).to_have_text(
        "Close the drawer", use_inner_text=True
    )
    page.locator(".whole-set").get_by_role("link", name="Thám ba").click()
    tally = page.locator("#tham-hoa")
    tally.locator(".phrase", has_text="分雙得").click()
    expect(tally.get_by_text("Phân song đắc")).to_be_visible()
    expect(tally.locator(".phrase.chosen")).to_have_text("分雙得")
    assert_accessible(page)
    tally.get_by_role("link", name="See this throw").click()
    expect(page.locator(".throw-name")).to_contain_text("Phân song")


def test_a_term_opens_in_place_and_gives_the_focus_back(visit):
    page = visit("/en/articles/how-to-play-xam-huong/")
    address, term = page.url, page.locator("a.term", has_text="cướp trạng")
    term.press("Enter")
    expect(page.get_by_role("dialog", name="Cướp trạng")).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(term).to_be_focused()
    assert page.url == address


def test_a_term_and_the_menu_work_without_javascript(visit):
    page = visit("/vi/bai-viet/cach-choi-xam-huong/", java_script_enabled=False)
    page.locator("a.term").first.click()
    expect(page).to_have_url(re.compile("/vi/term/"))
    page.locator(".site-menu summary").click()
    page.locator(".site-menu").get_by_role("link", name="Các trò chơi").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Các trò chơi")


def test_a_reader_answers_a_question_and_copies_the_citation(visit):
    page = visit(
        "/vi/bai-viet/hong-thanh-huong-hoa-thanh-ba/",
        permissions=["clipboard-read", "clipboard-write"],
    )
    page.locator(".quiz").get_by_text("Hoa thành ba").click()
    expect(page.get_by_text("Đúng rồi.")).to_be_visible()
    page.get_by_role("button", name="Sao chép trích dẫn").click()
    expect(page.get_by_role("button", name="Đã sao chép")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").endswith(page.url)


def test_each_card_tradition_has_something_to_try(visit):
    page = visit("/en/cards/bai-toi/")
    page.locator(".slip", has_text="Voi").click()
    expect(page.locator(".told:visible")).to_contain_text("elephant")
    page.goto("/en/cards/bai-choi/")
    page.locator("label", has_text="The band").click()
    expect(page.locator(".told:visible")).to_contain_text("clappers")
    page.goto("/en/cards/tu-sac/")
    for piece in ("chariot", "cannon", "horse"):
        page.get_by_role("button", name=f"green {piece}").click()
    expect(page.locator(".verdict")).to_contain_text("A set: chariot")
    page.get_by_role("button", name="Put the cards back").click()
    expect(page.locator(".verdict")).to_contain_text("Choose a few cards")
