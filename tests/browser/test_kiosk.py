"""The gallery's touch screen, between one visitor and the next."""

import re
from itertools import combinations

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, uncovered

LONG_NAME = "Bảo tàng Cổ vật Cung đình Huế, Trung tâm Bảo tồn Di tích Huế"
BOXES = """() => [...document.querySelectorAll(".masthead :is(a, summary, button)")]
    .filter((each) => each.checkVisibility()).map((each) => each.getBoundingClientRect())"""


def test_back_after_a_reset_shows_only_the_welcome_screen_in_its_own_language(visit):
    page = visit("/vi/kiosk/?idle=60", desktop=True, has_touch=True)
    expect(page).to_have_url("/vi/kiosk/")
    page.get_by_role("link", name="English").tap()
    page.get_by_role("link", name="Play a whole game").tap()
    page.locator("[name=name0]").fill("Margaret")
    page.locator("[name=name1]").fill("Bình")
    page.keyboard.press("Enter")
    expect(page.locator("#party")).to_contain_text("Margaret")
    page.goto("/en/play/xam-huong/")
    page.get_by_role("button", name="Throw the dice").tap()
    page.get_by_role("link", name="Why?").tap()
    expect(page).to_have_url(re.compile("#why$"))
    page.goto("/en/search/?q=Margaret")
    page.go_back()  # Within a visit, Back is as usual.
    expect(page.get_by_role("heading", name="The odds")).to_be_visible()
    page.go_forward()  # It may return early: a kiosk's page rewrites its own history entry.
    expect(page.get_by_role("searchbox").last).to_have_value("Margaret")
    page.goto("/en/about/")
    page.get_by_role("button", name="Start again").tap()
    expect(page).to_have_url("/vi/kiosk/")

    for _ in range(page.evaluate("history.length") - 2):  # The first entry is the blank tab.
        page.evaluate("window.left = true; setTimeout(() => history.back())")
        page.wait_for_function("() => !window.left && location.pathname === '/vi/kiosk/'")
        expect(page.locator(".kiosk-welcome")).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", "vi")


def test_a_kiosk_whose_bar_never_loads_shows_no_dead_button_and_still_starts_again(visit):
    page = visit("/en/kiosk/setup/", desktop=True)
    page.route("**/kiosk-bar*.js", lambda route: route.abort())
    page.goto("/en/kiosk/?idle=300")
    page.goto("/en/about/")
    start_again = page.get_by_role("button", name="Start again")
    expect(start_again).to_be_visible()
    expect(page.locator("#kiosk-back, .kiosk-languages")).to_have_count(0)
    assert_accessible(page)
    start_again.click()
    expect(page.locator(".kiosk-welcome")).to_be_visible()


def assert_nothing_overlaps(page):
    boxes = page.evaluate(BOXES)
    for one, other in combinations(boxes, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        assert min(across, down) < 1, (one, other)
    assert max(box["right"] for box in boxes) <= page.viewport_size["width"]


def assert_the_header_holds(page):
    for width in (360, 600, 768, 800, 834, 1024):
        page.set_viewport_size({"width": width, "height": 1100})
        assert_nothing_overlaps(page)
        links = page.locator(".masthead nav :is(a, summary):visible").all()
        middles = [(box := link.bounding_box())["y"] + box["height"] / 2 for link in links]
        assert max(middles) - min(middles) < 1, width


def test_start_again_covers_nothing_on_an_upright_tablet(visit):
    page = visit("/vi/kiosk/?idle=300")
    page.goto("/vi/")
    expect(page.locator(".masthead #start-again")).to_be_visible()
    assert_the_header_holds(page)


def test_a_long_name_leaves_the_menu_on_one_line(visit):
    page = visit("/en/")
    # tests/site/test_header.py holds that the server gives such a name this class.
    page.locator(".masthead").evaluate("header => header.classList.add('long-name')")
    page.locator(".brand span").evaluate("(brand, name) => brand.textContent = name", LONG_NAME)
    assert_the_header_holds(page)


def test_the_welcome_throws_by_itself_unless_it_is_paused_or_calm_is_wanted(visit):
    page = visit("/en/kiosk/setup/", desktop=True, has_touch=True)
    page.clock.install()
    page.emulate_media(reduced_motion="no-preference")
    page.goto("/en/kiosk/?idle=300")
    name = page.locator(".kiosk-show .caption [lang=vi]")
    pause = page.get_by_role("button", name="Pause the animation")
    moving = "document.getAnimations().some((a) => a.playState === 'running' && a.animationName)"
    expect(pause).to_be_visible()
    first = name.text_content()
    page.clock.fast_forward(5000)
    expect(name).not_to_have_text(first)

    pause.tap()
    expect(pause).to_have_attribute("aria-pressed", "true")
    held = name.text_content()
    page.clock.fast_forward(5000)
    page.clock.fast_forward(5000)
    page.wait_for_function(f"() => !{moving}")
    assert name.text_content() == held

    page.emulate_media(reduced_motion="reduce")
    page.reload()
    expect(page.locator(".kiosk-languages")).to_be_visible()
    page.clock.fast_forward(5000)
    assert name.text_content() == first
    assert not page.evaluate(moving)


def test_a_seated_visitor_reaches_everything_on_a_large_screen_and_finds_the_way_home(visit):
    page = visit("/en/kiosk/?idle=300", desktop=True, has_touch=True)
    for width, height in (1920, 1080), (1080, 1920):
        page.set_viewport_size({"width": width, "height": height})
        page.get_by_role("link", name="Throw xăm hường").tap()
        expect(page.locator(".masthead #start-again")).to_be_visible()
        assert_nothing_overlaps(page)
        boxes = page.evaluate(BOXES)
        assert min(box["top"] for box in boxes) > height * 0.8
        assert min(min(box["width"], box["height"]) for box in boxes) >= 70
        throw = page.get_by_role("button", name="Throw the dice").bounding_box()
        assert height / 2 < throw["y"] < min(box["top"] for box in boxes) - throw["height"]
        page.get_by_role("link", name="Home", exact=True).tap()
        expect(page.locator(".masthead .kiosk-languages")).to_be_visible()
        expect(page.locator(".kiosk-welcome")).to_be_visible()
        page.wait_for_function("() => document.documentElement.scrollHeight <= innerHeight")

    page.get_by_role("link", name="The collection").tap()
    page.get_by_role("button", name="Lower the screen").tap()
    page.get_by_role("link", name="Tiếng Việt").tap()
    lower = page.get_by_role("button", name="Hạ thấp màn hình")
    expect(lower).to_have_attribute("aria-pressed", "true")
    page.wait_for_function("() => document.querySelector('main').offsetTop > innerHeight * 0.4")
    assert_accessible(page)

    page.route("**/vi/kiosk/", lambda route: route.abort())  # The welcome is not kept offline.
    page.get_by_role("link", name="Trang đầu").tap()
    expect(page).to_have_url("/vi/")
    page.locator("#start-again button").tap()
    expect(page).to_have_url("/en/kiosk/")
    assert page.evaluate("localStorage.getItem('troxua-lowered')") is None


def test_a_tutorial_and_a_deal_have_room_on_a_large_screen_either_way_up(visit):
    page = visit("/fr/kiosk/?idle=300", viewport={"width": 1080, "height": 1920})
    page.wait_for_function("() => document.documentElement.scrollHeight <= innerHeight")
    assert uncovered(page, ".language-credit") == [True]
    page.goto("/fr/learn/stage/three-minutes/red-four/")
    assert page.locator("h1").bounding_box()["width"] > 500
    page.goto("/fr/play/loc/")
    page.get_by_role("button", name="Deal the cards").click()
    expect(page.locator("#table")).to_be_visible()
    expect(page.locator(".language-notice")).to_be_visible()
    for width, height in (1080, 1920), (1920, 1080):
        page.set_viewport_size({"width": width, "height": height})
        page.locator("#table").evaluate("table => table.scrollIntoView()")
        if page.locator(".seated").count():  # A hand may win as it is dealt.
            assert page.locator(".seated").bounding_box()["width"] > 900
            assert all(uncovered(page, ".opponents li, .centre p, .seat-actions .button"))


def test_an_upright_screen_keeps_what_is_to_be_tapped_clear_of_its_bar(visit):
    page = visit("/vi/kiosk/?idle=300", viewport={"width": 1080, "height": 1920})

    def open_page(path):
        page.goto(path)
        expect(page.locator(".masthead #start-again")).to_be_visible()

    open_page("/vi/xam-huong-trong-nam-phut/7/")
    page.wait_for_function("() => document.documentElement.style.getPropertyValue('--bar')")
    assert uncovered(page, ".tour-steps a, .roller-actions .button") == [True] * 4
    open_page("/vi/play/bai-choi/")
    page.evaluate("document.fonts.ready")
    assert len({round(box["top"] / 20) for box in page.evaluate(BOXES)}) == 2
    expect(page.get_by_text("Bài chòi trên giấy")).to_be_hidden()
    assert page.locator(".bc-front > div").bounding_box()["width"] > 800
