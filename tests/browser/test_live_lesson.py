from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, rested
from tests.browser.test_throw import FRAMES_BY_HAND

SCROLLS = """() => [document.documentElement, document.querySelector(".live-stage")]
  .some((part) => part.scrollHeight > part.clientHeight + 1)"""


def test_a_first_live_lesson_with_a_projector_a_remote_and_two_phones(visit):
    projector = visit("/en/teach/live/", viewport={"width": 1280, "height": 720})
    projector.get_by_role("link", name="Make an account").click()
    projector.get_by_label("your name").fill("Cô Mai")
    projector.get_by_label("E-mail address").fill("mai.live@example.org")
    projector.get_by_label("Password").fill("sáu-hột-một-tô")
    projector.keyboard.press("Enter")
    projector.get_by_role("link", name="First throws").click()
    projector.get_by_label("Leaderboard").select_option("right")
    projector.get_by_text("Add dice, or leave out steps").click()
    projector.get_by_label("Finish with a chart").check()
    for step in projector.locator("label:has([name=leave_out])").all():
        step.set_checked("Name the throw" not in step.inner_text())
    assert_accessible(projector)
    projector.get_by_role("button", name="Put it on the projector").click()
    code = projector.locator(".live-lobby .code").inner_text()

    projector.locator(".live-lobby").get_by_role("link", name="Use a phone as the remote").click()
    remote = visit(projector.locator("#private-link").get_attribute("href"))
    remote.get_by_role("button", name="Lead it from this phone").click()
    projector.go_back()

    def join(name):
        phone = visit("/join/", locale="en-GB")
        phone.locator("[name=code]").fill(code)
        phone.keyboard.press("Enter")
        phone.get_by_label("Your nickname").fill(name)
        phone.keyboard.press("Enter")
        expect(phone.locator("#screen")).to_be_visible()
        return phone

    an = join("An")
    expect(projector.locator(".live-names")).to_contain_text("An")
    assert not projector.evaluate(SCROLLS)
    remote.get_by_role("button", name="Begin the lesson").click()
    expect(an.locator(".question")).to_have_text("What is this throw called?")
    binh = join("Bình")  # Late.

    right = remote.locator(".live-why.right .live-words").inner_text()
    options = [each.strip() for each in an.locator(".pick").all_inner_texts()]
    other_tab = an.context.new_page()
    other_tab.goto(an.url)
    other_tab.locator(".pick").nth(options.index(right) - 1).click()
    expect(an.locator("#sent")).to_contain_text(options[options.index(right) - 1])
    an.locator(".pick").nth(options.index(right)).click()
    expect(other_tab.locator("[type=radio]").nth(options.index(right))).to_be_checked()
    other_tab.close()
    binh.context.set_offline(True)
    rested(binh).locator(".pick").nth(options.index(right) - 1).click()
    expect(binh.locator("#trouble")).not_to_be_empty()
    binh.context.set_offline(False)  # The phone sends it again by itself.
    expect(projector.locator("#count")).to_contain_text("2 / 2")
    expect(binh.locator("#sent")).to_contain_text("Your answer is in")
    remote.get_by_role("button", name="30 seconds to go").click()
    expect(binh.locator(".countdown")).to_be_visible()
    expect(binh.locator("#sent")).to_contain_text("Your answer is in")
    assert_accessible(binh)

    remote.get_by_text("Show of hands").click()
    remote.locator("#hands [inputmode]").first.fill("3")
    expect(projector.locator("#screen")).to_contain_text("Hands counted: 3")
    projector.get_by_text("Show of hands").click()
    expect(projector.locator("#hands [inputmode]").first).to_have_value("3")
    remote.locator("#hands [inputmode]").nth(1).fill("4")
    projector.locator("#hands [inputmode]").nth(2).fill("5")
    expect(projector.locator("#screen")).to_contain_text("Hands counted: 12")
    expect(remote.locator("#hands [inputmode]").nth(2)).to_have_value("5")

    projector.reload()
    binh.context.set_offline(True)
    rested(projector).keyboard.press("PageDown")
    expect(an.locator(".live-verdict")).to_have_class("live-verdict right")
    binh.context.set_offline(False)
    expect(binh.locator(".live-verdict")).to_have_class("live-verdict wrong")
    expect(binh.locator(".live-why.right")).to_contain_text(right)
    expect(projector.locator(".live-board li")).to_have_text(["1 An 100"], use_inner_text=True)
    projector.wait_for_function(f"() => !({SCROLLS})()")
    for page in (projector, remote, binh):
        page.evaluate("scrollTo(0, 9999)")  # Clear of the buttons that stay under the thumb.
        assert_accessible(page)

    remote.get_by_role("button", name="Next step").click()
    an.locator("[name=percent]").fill("20")
    an.keyboard.press("Enter")
    an.get_by_role("button", name="Throw ten times").click()
    expect(projector.locator("#count")).to_contain_text("10")
    expect(projector.locator(".chart")).to_have_count(0)  # Bình has yet to predict.
    binh.locator("[name=percent]").fill("20")
    binh.keyboard.press("Enter")
    expect(projector.locator(".chart")).to_be_visible()
    rested(projector).keyboard.press("ArrowRight")
    expect(binh.locator("#screen")).to_contain_text("Your right answers: 0 of 1.")
    expect(binh.locator("#screen")).not_to_contain_text("1 of 1")
    remote.get_by_role("button", name="End the lesson").click()
    expect(projector.locator("#screen")).to_contain_text("has been erased")


def with_another_table(route):
    reply = route.fetch()
    route.fulfill(response=reply, body=reply.text().replace("<table", "<table data-later"))


def test_the_projector_throws_the_teachers_dice_to_the_end_while_its_counts_change(visit):
    page = visit("/en/teach/sign-up/", desktop=True, reduced_motion="no-preference")
    page.get_by_label("your name").fill("Thầy Tư")
    page.get_by_label("E-mail address").fill("tu.live@example.org")
    page.get_by_label("Password").fill("sáu-hột-một-tô")
    page.keyboard.press("Enter")
    page.wait_for_url("**/teach/")
    page.goto("/en/teach/live/")
    page.get_by_role("link", name="First throws").click()
    page.get_by_text("Add dice, or leave out steps").click()
    page.locator("[name=throw]").check()
    page.get_by_role("button", name="Put it on the projector").click()
    rested(page).get_by_role("button", name="Begin the lesson").click()
    expect(rested(page).locator("#throw")).to_be_visible()
    page.evaluate(FRAMES_BY_HAND)
    page.locator("#throw").dispatch_event("click")
    expect(page.locator(".live-best.rolling canvas")).to_have_count(1)
    # The first counts were sent with the throw. These differ, as if a phone had thrown.
    page.route("**/projector/**", with_another_table)
    page.evaluate("htmx.ajax('GET', location.pathname, '#screen')")
    expect(page.locator("#findings [data-later]")).to_have_count(1)
    expect(page.locator(".live-best.rolling canvas")).to_have_count(1)
    expect(page.locator(".live-best .after-throw")).to_have_css("opacity", "0")
    page.evaluate("frameAfter(0); frameAfter(1400)")
    expect(page.locator(".live-best:not(.rolling)")).to_contain_text("The last throw")
    page.unroute_all(behavior="ignoreErrors")  # Or a fetch under way fails the next test.
