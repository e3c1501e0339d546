"""From a live lesson's report to a pupil practising what they missed."""

from uuid import uuid4

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible

A_PAST_LESSON = """
from django.test import Client
from games.web.codes import new_code
from heritage.lessons.items import Item
from heritage.live import answering, joining, leading
teacher, browser = Teacher.objects.create(user=User.objects.create_user(NAME), name="Lan"), Client()
browser.force_login(teacher.user, "django.contrib.auth.backends.ModelBackend")
group = SchoolClass.objects.create(teacher=teacher, name="6/1", code=new_code(6), language="en")
pupil = Pupil.objects.create(group=group, nickname="Bống")
items = [Item({"kind": "generated", "title": "Fours", "topic": "count-fours"})]
lesson = leading.start(teacher, "Dice", items, language="en", group=group)
player = joining.join(lesson, pupils=[pupil])
leading.advance(lesson)
answering.answer(lesson.steps.get(), player, ["7"])
leading.end(leading.reveal(lesson))
print(browser.cookies["sessionid"].value, pupil.code)
"""


def test_a_missed_topic_becomes_a_mark_homework_and_practice(visit, server):
    session, code = server.shell(f"NAME = {uuid4().hex!r}{A_PAST_LESSON}").split()
    teacher = visit("/en/teach/")
    teacher.context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
    teacher.goto("/en/teach/live/reports/")
    teacher.get_by_role("link", name="Dice").click()
    expect(teacher.locator(".finding")).to_contain_text("The commonest wrong answer (1 of 1): 7.")
    assert_accessible(teacher)
    pupil = visit("/en/join/")
    pupil.get_by_label("Class code").fill(code)
    pupil.keyboard.press("Enter")
    expect(pupil.locator("#due")).to_contain_text("You have no work yet")

    teacher.get_by_role("button", name="Set as homework").click()
    expect(pupil.locator("#due")).to_contain_text("Homework: Dice")
    teacher.get_by_role("button", name="Count it for marks").click()
    pupil.get_by_role("link", name="Answered in a live lesson").click()
    expect(pupil.locator("#step-1")).to_contain_text("You answered: 7.")
    assert_accessible(pupil)

    pupil.get_by_role("link", name="Practise what I missed").click()
    question = pupil.locator(".question").inner_text()
    pupil.locator("input[name=answer]").fill("7")
    pupil.get_by_role("button", name="Check my answer").click()
    pupil.get_by_role("button", name="Show the answer").click()
    expect(pupil.locator(".key")).to_contain_text("The answer:")
    assert_accessible(pupil)
    pupil.get_by_role("link", name="Try another like it").click()
    expect(pupil.locator(".question")).not_to_have_text(question)
