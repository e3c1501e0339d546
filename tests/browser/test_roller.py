import re

from playwright.sync_api import expect

from tests import rulebook

ROLLER = "/en/play/xam-huong/"


def assert_name_matches_the_pips(page):
    dice = tuple(int(die.get_attribute("data-face")) for die in page.locator(".throw .fall").all())
    name = page.locator(".throw-name [lang=vi]").inner_text()
    assert rulebook.id_of(name) == rulebook.combination_of(dice)


def test_a_tourist_throws_with_one_tap_from_the_home_page(visit):
    page = visit("/", locale="ja-JP", reduced_motion="no-preference")
    button = page.get_by_role("button", name="Throw the dice")
    expect(button).to_be_in_viewport(ratio=1)
    before = button.bounding_box()
    page.evaluate("addEventListener('throw:landed', () => (window.landed = true))")
    button.click()
    expect(page.locator(".throw.fresh")).to_be_visible()
    page.wait_for_function("() => window.landed")
    assert_name_matches_the_pips(page)
    assert button.bounding_box()["x"] == before["x"]
    expect(button).to_be_in_viewport(ratio=1)
    expect(page.locator("#announcer")).to_contain_text(page.locator(".throw-name").inner_text())
    page.get_by_role("link", name="Why?").click()
    expect(page.get_by_role("heading", name="The odds")).to_be_visible()


def test_a_visitor_sets_a_real_throw_and_keeps_it_across_languages(visit):
    page = visit(ROLLER)
    page.get_by_text("Score a real throw").click()
    for number, face in enumerate("244424", start=1):
        page.get_by_role("radiogroup", name=f"Die {number}").get_by_label(face).check()
    page.get_by_role("button", name="Score these dice").click()
    expect(page.locator(".throw-name")).to_contain_text("Tứ hường cáp chính")
    expect(page.locator(".bowl")).to_be_in_viewport()
    assert page.evaluate("document.getAnimations().length") == 0
    expect(page.get_by_text("You have seen 1 of 23")).to_be_visible()
    page.locator("#language-switch summary").click()
    page.get_by_role("link", name="Tiếng Việt").click()
    expect(page.get_by_role("heading", name="Vì sao gọi là tứ hường cáp chính?")).to_be_visible()


def test_mistyped_dice_are_explained_and_kept(visit, expect_status):
    expect_status(400, ROLLER + "throw/")
    page = visit(ROLLER)
    page.get_by_text("Score a real throw").click()
    field = page.get_by_label("Or type the six numbers")
    field.fill("4 4 4 4 2 7")
    field.press("Enter")
    expect(page.locator("#dice-error")).to_contain_text("no face “7”")
    expect(field).to_have_value("4 4 4 4 2 7")
    field.fill("4 4 4 4 2 2")
    field.press("Enter")
    expect(page.locator("#dice-error")).to_be_empty()


def test_taps_during_a_slow_reply_make_one_throw(visit):
    page, held = visit(ROLLER), []
    page.route("**/throw/", lambda route: held.append(route))
    page.get_by_role("button", name="Throw the dice").click(click_count=3, delay=50)
    assert len(held) == 1
    held[0].continue_()
    expect(page.locator(".recent li")).to_have_count(1)
    assert_name_matches_the_pips(page)


def test_a_lost_connection_is_reported(visit):
    page = visit(ROLLER)
    page.context.set_offline(True)
    page.get_by_role("button", name="Throw the dice").click()
    expect(page.locator("#trouble")).to_contain_text("did not get through")


def test_the_bowl_rings_until_it_is_muted(visit):
    page = visit(ROLLER)
    page.add_init_script(
        "window.tones = 0; OscillatorNode.prototype.start = () => tones++;"
        "OscillatorNode.prototype.stop = () => {};"
    )
    for throws, rings in ((1, True), (2, False)):
        page.reload()
        page.get_by_role("button", name="Throw the dice").click()
        expect(page.locator(".recent li")).to_have_count(throws)
        assert (page.evaluate("tones") > 0) is rings
        page.get_by_role("button", name="Mute the sound").click()


def test_the_roller_works_without_javascript(visit):
    page = visit("/vi/bai-viet/xam-huong-la-gi/", java_script_enabled=False)
    page.get_by_role("button", name="Xem một thế hiếm").click()
    expect(page).to_have_url(re.compile(r"/vi/play/xam-huong/\?dice=\d{6}"))
    expect(page.locator(".stamp")).to_contain_text("Ví dụ xếp sẵn")
    assert_name_matches_the_pips(page)
