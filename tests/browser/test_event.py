"""A host, a projector and two phones, from the QR code to the certificate."""

import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, press_on, rested

PROJECTOR = {"width": 1280, "height": 720}
FITS = "document.documentElement.scrollHeight <= innerHeight"


def tap(page, name):
    rested(page).get_by_role("button", name=name).click()


def test_an_event_is_played_on_phones_and_followed_on_the_big_screen(visit):
    host = visit("/en/play/xam-huong/event/")
    host.get_by_label("Its name").fill("Tết fair")
    host.locator("[name=rounds][value='1']").check()
    host.get_by_label("Allow real dice").check()
    tap(host, "Open the event")
    host.wait_for_url("**/host/")
    door = host.url.removesuffix("host/")
    screen = visit(door + "screen/", viewport=PROJECTOR)

    an, rude = phones = visit(door), visit(door, java_script_enabled=False)
    for phone, name in zip(phones, ["An", "Rudeword"], strict=True):
        phone.get_by_label("Your name").fill(name)
        phone.get_by_label("Your name").press("Enter")
        expect(screen.locator(".arrivals")).to_contain_text(name)
    tap(host, "Start round 1")

    keys = an.locator(".six-taps .keys")
    for face in "444":
        keys.get_by_role("button", name=face).click()
    host.get_by_role("link", name="Rudeword").click()
    host.get_by_label("Name on every screen").fill("Bình")
    press_on(host, host.get_by_role("button", name="Rename"))
    for page in an, screen:
        expect(page.locator("main")).to_contain_text("Bình")
        expect(page.locator("main")).not_to_contain_text("Rudeword")
    assert_accessible(an)
    for face in "444":  # The first three taps have outlived the renaming.
        keys.get_by_role("button", name=face).click()

    expect(screen.locator("#hall-spotlight")).to_contain_text("1 throw in 46,656")
    expect(screen.locator("#hall-door .qr")).to_be_in_viewport(ratio=1)
    assert screen.evaluate(FITS)
    assert_accessible(screen)
    assert_accessible(host)
    tap(host, "Announce the winner")
    expect(screen.locator(".champion")).to_have_text("An")
    rude.goto(door)
    expect(rude.locator(".place")).to_have_text("An")

    an.get_by_role("link", name="Open the certificate").click()
    expect(an.locator(".certificate .winner")).to_have_text("An")
    assert len(re.findall(rb"/Type /Page\b", an.pdf(prefer_css_page_size=True))) == 1
