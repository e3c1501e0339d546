from playwright.sync_api import expect

from tests.browser.checks import assert_accessible


def test_a_tourist_throws_and_strays_into_english_and_finds_the_way_back(visit):
    page = visit("/", locale="zh-TW", viewport={"width": 360, "height": 640})
    expect(page.locator("html")).to_have_attribute("lang", "zh-hant")
    page.locator("#language-switch summary").click()
    for link in page.locator("#language-switch a").all():
        expect(link).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("link", name="Français").click()
    page.locator("main .button.primary").first.click()
    expect(page.locator(".throw.fresh")).to_be_visible()
    assert_accessible(page)

    page.locator(".colophon a[href^='/en/about/']").click()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert_accessible(page)
    page.locator(".language-notice a").click()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
