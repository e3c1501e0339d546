from playwright.sync_api import expect

from tests.browser.checks import assert_accessible

EMPEROR = "/en/articles/the-emperors-set/"


def test_a_reader_explores_an_inscription_by_touch_and_by_keyboard(visit):
    page = visit(EMPEROR)
    figure = page.locator(".inscription")
    explained = figure.locator(".glosses ul li:visible")
    height = figure.bounding_box()["height"]
    figure.get_by_role("button", name="奪").first.click()
    expect(explained).to_contain_text("to seize")
    expect(figure.locator(".same")).to_have_text(["奪"] * 4)
    for key in ("ArrowLeft", "ArrowUp"):
        page.keyboard.press(key)
    expect(figure.get_by_role("button", name="巧")).to_be_focused()
    expect(figure.get_by_role("status")).to_contain_text("Four 4s with a neat fit")
    assert figure.bounding_box()["height"] == height
    page.keyboard.press("Tab")
    expect(figure.locator("a:focus")).to_be_visible()
    assert_accessible(page)
    page.emulate_media(media="print")
    expect(explained).to_have_count(28)


def test_the_figures_need_no_script(visit):
    page = visit(EMPEROR, java_script_enabled=False)
    expect(page.locator(".glosses ul li:visible")).to_have_count(28)
    page.goto("/en/articles/the-examination-ladder/")
    page.locator(".degree summary").first.click()
    expect(page.get_by_role("link", name="Ngũ hường đái ấn")).to_be_visible()


def test_a_map_and_the_ladder_fit_a_phone_and_are_accessible(visit):
    page = visit("/vi/bai-viet/tu-dai-noi-ra-cho-dong-ba/")
    assert_accessible(page)
    page.goto("/vi/bai-viet/nac-thang-khoa-bang/")
    page.locator(".degree summary").first.click()
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
