import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.server import serving

ROLLER, ARTICLE = "/en/play/xam-huong/", "/en/articles/what-is-xam-huong/"
KEPT = """async () => (await Promise.all((await caches.keys()).map(async (name) =>
    (await (await caches.open(name)).keys())
    .map((each) => name + new URL(each.url).pathname)))).flat()"""


def wait_until_kept(page, path):
    for _ in range(300):
        kept = page.evaluate(KEPT)
        if any(each.endswith(path) for each in kept):
            return kept
        page.wait_for_timeout(200)
    raise AssertionError(kept)


def test_with_the_server_gone_the_roller_throws_and_read_articles_open(
    browser, starter_site, tmp_path, watch
):
    site = starter_site.copy(tmp_path / "site")
    with serving(site.data, killable=True, **site.variables) as server:
        context = browser.new_context(base_url=server.url, reduced_motion="reduce")
        watch.follow(context, server.url)
        page = context.new_page()
        page.goto("/en/teach/")
        page.evaluate(
            "caches.open('troxua-old').then((old) => old.put('/en/about/', new Response('')))"
        )
        for path in (ARTICLE, "/en/teach/", "/join/", "/admin/", ROLLER):
            page.goto(path)
            if path == ARTICLE:
                wait_until_kept(page, ARTICLE)
        kept = wait_until_kept(page, "/throws.json")
        assert not [
            each
            for each in kept
            if any(word in each for word in ("-old", "teach", "join", "admin"))
        ]
        assert any(each.endswith("/en/about/") for each in kept)  # The old release's page, afresh.
        server.kill()

    page.goto(ROLLER)
    page.get_by_role("button", name="Throw the dice").click()
    expect(page.locator("#why")).to_contain_text("The odds")
    page.get_by_text("Score a real throw").click()
    watch.expect_status(400, ROLLER + "throw/")
    for dice, expected in (("4447", "#dice-error .error"), ("2 4 4 2 4 4", ".stamp")):
        page.locator("#typed-dice").fill(dice)
        page.keyboard.press("Enter")
        expect(page.locator(expected)).to_be_visible()
    expect(page.locator(".throw-name")).to_contain_text("Tứ hường cáp chính")
    page.goto(ARTICLE)
    assert page.evaluate("document.fonts.ready.then(() => document.fonts.check('1em Literata'))")
    expect(page.locator(".prose")).to_contain_text("dice")
    page.goto("/en/cards/")
    expect(page.locator("h1")).to_have_text("There is no connection")
    context.close()


def test_a_kiosk_has_no_way_out_and_forgets_an_idle_visitor(visit):
    page = visit("/en/kiosk/", desktop=True, has_touch=True)
    page.clock.install()
    page.get_by_role("link", name="60 seconds").click()
    expect(page.locator(".masthead .kiosk-languages")).to_be_visible()
    assert_accessible(page)
    page.goto(ARTICLE)
    expect(page.get_by_role("button", name="Start again")).to_be_visible()
    expect(page.locator("a[href^='http']:not([href*='127.0.0.1'])")).to_have_count(0)
    page.goto(ROLLER)
    page.get_by_role("button", name="Throw the dice").tap()
    expect(page.locator("#why")).to_contain_text("The odds")
    page.clock.fast_forward(62_000)
    page.get_by_role("button", name="I am still here").tap()
    assert "troxua_throws" in str(page.context.cookies())
    page.clock.fast_forward(80_000)
    expect(page.locator(".kiosk-welcome")).to_be_visible()
    assert [cookie["name"] for cookie in page.context.cookies()] == ["troxua_kiosk"]


def test_shaking_throws_only_once_it_is_allowed(visit):
    page = visit(ROLLER, has_touch=True, is_mobile=True, permissions=["accelerometer", "gyroscope"])
    shake = """() => [20, -20, 20, -20, 20].forEach((x) => dispatchEvent(
        new DeviceMotionEvent("devicemotion", {accelerationIncludingGravity: {x, y: 0, z: 9}})))"""
    throws = []
    page.on("request", lambda sent: sent.method == "POST" and throws.append(sent))
    page.evaluate(shake)
    page.get_by_label("Shake the phone to throw").check()
    page.wait_for_timeout(200)
    assert not throws
    page.evaluate(shake)
    expect(page.locator("#why")).to_contain_text("The odds")
    assert len(throws) == 1


@pytest.fixture
def other_site(server):
    frames = "".join(
        f'<iframe src="{server.url}{path}" height="560"></iframe>'
        for path in (ROLLER + "embed/", ROLLER)
    )

    class Page(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(frames.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Page) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield f"http://localhost:{site.server_port}/"
        site.shutdown()


def test_another_site_can_frame_the_roller_and_nothing_else(browser, server, other_site, watch):
    page = browser.new_page()
    watch.follow(page.context, server.url, other_site)
    page.goto(other_site)
    allowed, refused = (page.frame_locator("iframe").nth(each) for each in (0, 1))
    allowed.get_by_role("button", name="Throw the dice").click()
    expect(allowed.get_by_role("link", name="Why?")).to_be_visible()
    expect(refused.locator(".roller")).to_have_count(0)
    page.close()
