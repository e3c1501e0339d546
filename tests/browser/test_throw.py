import gzip
from pathlib import Path
from random import Random
from statistics import median

import pytest
from playwright.sync_api import expect

from games.play.xamhuong.drawing import resting_places
from tests.browser.checks import assert_accessible
from tests.browser.test_bad_networks import wait_until_kept
from tools import resting_dice

ROLLER = "/en/play/xam-huong/"
SEEDS = 150
# Frames come only when the test asks, so that nothing depends on the machine's speed.
FRAMES_BY_HAND = """() => {
  let waiting = [];
  window.requestAnimationFrame = (paint) => waiting.push(paint);
  window.frameAfter = (milliseconds) => {
    for (const paint of waiting.splice(0)) paint(performance.now() + milliseconds);
  };
  const later = setTimeout;
  window.setTimeout = (act, wait, ...rest) => later(act, wait > 1000 ? 60000 : wait, ...rest);
  document.addEventListener("htmx:afterSettle", () => {
    for (const each of document.getAnimations()) each.animationName === "given-up" && each.pause();
  });
}"""


@pytest.fixture(scope="module")
def modules(browser):
    page = resting_dice.page_with_the_modules(browser)
    yield page
    page.close()


def test_dice_never_overlap_or_leave_the_bowl_and_rest_as_the_server_drew_them(modules):
    random = Random(1)
    throws = [[random.randint(1, 6) for _ in range(6)] for _ in range(SEEDS)]
    cases = [
        {"seed": seed, "dice": dice, "places": list(map(list, resting_places(tuple(dice))))}
        for seed, dice in enumerate(throws)
    ]
    found = modules.evaluate(Path(__file__).with_name("throw_check.js").read_text(), cases)
    for case, throw in zip(cases, found, strict=True):
        assert throw["gap"] > 0, case
        assert throw["inside"] > 0, case
        assert throw["above"] > -0.25, case  # A die is 54 across.
        assert throw["stride"] < 27, case
        assert 0.9 < throw["seconds"] < 1.35, case
        assert throw["uppers"] == case["dice"]
        assert throw["places"] == [place[:2] for place in case["places"]]
        assert all(len({min(face, 7 - face) for face in seen}) == 3 for seen in throw["inSight"])
        assert throw["strikes"].count("bowl") >= 12
    assert median(throw["strikes"].count("dice") for throw in found) >= 3


def test_the_still_dice_are_drawn_as_the_moving_ones_are(modules):
    assert resting_dice.SPRITE.read_text() == resting_dice.draw(modules)
    assert resting_dice.IDLE.read_text() == resting_dice.draw_idle(resting_dice.SPRITE.read_text())
    paints = modules.evaluate(
        "import('./ivory.js').then(({ pips }) => [1, 2, 3, 4, 5, 6].map((n) => pips(n).at(-1)))"
    )
    assert [each["path"].count("M") for each in paints] == [1, 2, 3, 4, 5, 6]
    assert [face for face, each in enumerate(paints, 1) if each["fill"] > "#a"] == [1, 4]


def test_the_throw_adds_at_most_30_kilobytes():
    static = resting_dice.STATIC
    files = [
        *static.glob("js/throw/*"),
        *static.glob("img/*-dice.svg"),
        static / "img/tally-box.svg",
    ]
    files += [static / "js/roller.js", static / "js/sound.js", static / "css/roller.css"]
    weight = sum(len(gzip.compress(each.read_bytes())) for each in files)
    assert weight <= 30_000


def roll(page, button):
    page.wait_for_function("() => !document.querySelector('.just-sent')", polling=50)
    page.get_by_role("button", name=button).dispatch_event("click")
    expect(page.locator(".rolling canvas")).to_have_count(1)


def test_nothing_is_told_until_the_dice_rest_however_the_throw_ends(visit):
    page = visit(ROLLER, reduced_motion="no-preference")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert not [name for name in fetched if "/js/throw/" in name]
    page.evaluate(FRAMES_BY_HAND)
    page.evaluate("window.strikes = 0; AudioBufferSourceNode.prototype.start = () => strikes++; 0")
    hide = """Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));"""
    endings = [
        "frameAfter(1400)",
        "document.documentElement.classList.remove('just-sent');"
        "document.querySelector('.roller-actions .primary').click()",
        hide,
    ]
    for before, ending in enumerate(endings):
        title = page.title()
        roll(page, "See a rare throw")
        page.evaluate("frameAfter(0)")
        for part in ".caption", ".why", ".rack", ".one-in", ".fall >> nth=0":
            expect(page.locator(part)).to_have_css("opacity", "0")
        assert (page.title(), page.locator(".recent li").count()) == (title, before)
        page.evaluate(ending)
        expect(page.locator(".rolling, .htmx-request")).to_have_count(0)
        expect(page.locator(".caption")).to_have_css("opacity", "1")
        expect(page.locator(".recent li")).to_have_count(before + 1)
        assert page.title().startswith(page.locator(".throw-name [lang=vi]").inner_text())
    assert page.evaluate("strikes") >= 36

    thrown = page.locator(".bowl").inner_html()
    page.reload()
    assert page.locator(".bowl").inner_html() == thrown
    assert_accessible(page)


def test_the_result_appears_even_if_the_motion_cannot_be_fetched(visit):
    page = visit(ROLLER, reduced_motion="no-preference")
    page.route("**/js/throw/*", lambda route: route.abort())
    page.get_by_role("button", name="Throw the dice").click()
    expect(page.locator(".throw.fresh:not(.rolling) .caption")).to_have_css("opacity", "1")
    expect(page.locator(".recent li")).to_have_count(1)


def test_the_dice_tumble_with_no_connection_though_none_was_thrown_before(visit):
    page = visit(ROLLER, reduced_motion="no-preference", service_workers="allow")
    for kept in "/throw/ivory", "/throw/space", "tally-box", "resting-dice", "throws.json":
        wait_until_kept(page, kept)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.context.route("**/*", lambda route: route.abort())
    page.context.set_offline(True)
    page.evaluate(FRAMES_BY_HAND)
    roll(page, "See a rare throw")
    page.evaluate("frameAfter(0); frameAfter(1400)")
    assert page.locator(".tally-box").evaluate("box => box.decode().then(() => box.naturalWidth)")


def test_the_labs_figures_follow_its_slider_and_end_on_the_servers(visit):
    page = visit(ROLLER + "lab/?combination=nhi-huong&throws=1000&seed=1")
    figures, slider = page.locator(".readout dd"), page.get_by_role("slider")
    rows = [row.split("\t") for row in page.locator(".observed tbody tr").all_inner_texts()]
    slider.fill("9")  # The tenth throw.
    expect(figures).to_have_text([rows[0][0], *rows[0][2:]])
    assert len(page.locator(".running").get_attribute("points").split()) == 10
    page.get_by_role("button", name="Watch again").click()
    slider.press("End")
    expect(figures).to_have_text([rows[-1][0], *rows[-1][2:]])
