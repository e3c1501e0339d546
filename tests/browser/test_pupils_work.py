"""Drafts, marking cards and shared phones, which all depend on scripts."""

import re
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, rested

A_CLASS = """
from games.web.codes import new_code
user = User.objects.create_user(EMAIL, EMAIL, "sáu-hột-một-tô")
teacher = Teacher.objects.create(user=user, name="Lan")
group = SchoolClass.objects.create(teacher=teacher, name="6/1", code=new_code(6), language="en")
steps = [{"kind": "written", "title": title, "question": "Vì sao?"} for title in ("Một", "Hai")]
work = Assignment.objects.create(group=group, title="Thẻ", contents=steps)
pupils = [Pupil.objects.create(group=group, nickname=name) for name in ("Bống", "Tèo")]
for pupil in pupils:
    Answer.objects.create(assignment=work, pupil=pupil, item=1, number=1, values=["A"], words="A")
print(group.pk, work.pk, *(pupil.code for pupil in pupils))
"""


class Lesson:
    def __init__(self, server):
        self.email = f"{uuid4().hex}@example.org"
        group, work, *self.codes = server.shell(f"EMAIL = {self.email!r}{A_CLASS}").split()
        self.step = f"/en/join/work/{work}/1/"
        self.cards = f"/en/teach/class/{group}/work/{work}/written/"


@pytest.fixture(scope="module")
def lesson(server):
    return Lesson(server)


def enter(page, code):
    page.goto("/en/join/")
    page.get_by_label("Class code").fill(code)
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text("Hello")


def test_a_draft_survives_a_reload_and_a_cut_network_and_stays_its_writers(visit, lesson):
    page = visit("/en/join/")
    enter(page, lesson.codes[0])
    blank = page.goto(lesson.step).text()

    def overtaken_by_the_save(route):
        if route.request.method == "POST":
            return route.continue_()
        page.wait_for_timeout(500)
        return route.fulfill(body=blank, content_type="text/html; charset=utf-8")

    box, state = page.locator("textarea"), page.locator(".save-state")
    page.route(f"**{lesson.step}", overtaken_by_the_save)
    box.fill("Thẻ mòn")
    page.reload()
    page.unroute(f"**{lesson.step}")
    expect(box).to_have_value("Thẻ mòn")
    page.context.set_offline(True)
    box.fill("Thẻ mòn vì chơi nhiều")
    expect(state).to_contain_text("Not saved. Check your connection")
    page.context.set_offline(False)
    expect(state).to_contain_text("Your draft is saved.")
    assert_accessible(page)
    page.locator(".beads a").last.click()
    page.go_back()
    expect(box).to_have_value("Thẻ mòn vì chơi nhiều")

    box.fill("Bí mật")
    page.get_by_role("link", name="Thẻ", exact=True).click()
    rested(page).get_by_role("button", name="Leave").click()
    enter(page, lesson.codes[1])
    while not page.url.endswith(lesson.step):
        page.go_back()
        assert "Bống" not in page.content()
    expect(box).to_have_value("")
    assert "Bí mật" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_an_old_tab_closes_when_another_pupil_comes_in(visit, lesson):
    old = visit("/en/join/")
    enter(old, lesson.codes[0])
    expect(old.locator("h1")).to_contain_text("Bống")
    enter(old.context.new_page(), lesson.codes[1])
    expect(old.locator("h1")).to_have_text("Join your class")
    assert "Bống" not in old.content()


def test_every_change_to_a_marking_card_is_saved_or_shown_as_unsaved(visit, lesson):
    page = visit(lesson.cards, desktop=True)
    page.get_by_label("E-mail address").fill(lesson.email)
    page.get_by_label("Password").fill("sáu-hột-một-tô")
    page.keyboard.press("Enter")
    first, second = (page.locator(".marking-card").nth(place) for place in (0, 1))
    first.get_by_label("Full marks").check()
    expect(first.locator(".save-state")).to_have_text("Saved.")
    page.context.set_offline(True)
    first.get_by_label("Half marks").check()
    expect(first.locator(".save-state")).to_contain_text("Not saved. Check")
    page.context.set_offline(False)
    expect(first.locator(".save-state")).to_have_text("Saved.")
    second.get_by_label("No marks").check()
    second.get_by_label("Your comment").fill("Xem lại")
    expect(second.locator(".save-state")).to_have_text("Saved.")
    elsewhere = page.context.new_page()
    elsewhere.goto(lesson.cards)
    expect(elsewhere.locator(":checked + span")).to_have_text(["Half marks", "No marks"])
    expect(elsewhere.locator("textarea").last).to_have_value("Xem lại")


def test_a_change_reaches_the_teacher_and_the_pupil_by_stream(visit, server):
    own = Lesson(server)
    phone, teacher = visit("/en/join/"), visit("/en/teach/sign-in/", desktop=True)
    for page in (phone, teacher):
        page.route(re.compile("/teach/class/|/join/work/"), without_polling)
    enter(phone, own.codes[0])
    teacher.get_by_label("E-mail address").fill(own.email)
    teacher.get_by_label("Password").fill("sáu-hột-một-tô")
    teacher.keyboard.press("Enter")
    teacher.wait_for_url("**/teach/")
    teacher.goto(own.cards.removesuffix("written/"))
    expect(teacher.locator(".state.done")).to_have_count(0)

    other_tab = phone.context.new_page()
    other_tab.goto(own.step)
    other_tab.locator("textarea").fill("Vì thẻ mòn.")
    other_tab.get_by_role("button", name="Hand it in").click()
    expect(teacher.locator(".state.done")).to_have_count(1)
    expect(phone.locator("#due")).to_contain_text("2 of 2 steps done")
    teacher.locator("form[action$='close/'] button").click()
    expect(phone.locator("#due")).to_contain_text("Closed")
    for page in (phone, teacher):
        page.unroute_all(behavior="ignoreErrors")  # Or a fetch under way fails the next test.


def without_polling(route):
    reply = route.fetch(max_redirects=0)
    route.fulfill(response=reply, body=re.sub(r"every \ds, news", "news", reply.text()))
