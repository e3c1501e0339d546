import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, rested

BOXES = "(parts) => parts.map((part) => part.getBoundingClientRect())"


def hand_in(page, answer):
    page.locator("[name=answer]").fill(answer)
    page.get_by_role("button", name="Hand it in").click()
    expect(page.locator(".feedback").first).to_be_visible()


def test_from_a_teachers_sign_up_to_a_mark_sheet_with_two_pupils(visit, tmp_path):
    teacher = visit("/en/teach/", desktop=True)
    teacher.get_by_role("link", name="Make a free account").click()
    teacher.get_by_label("your name").fill("Cô Lan")
    teacher.get_by_label("E-mail address").fill("lan@example.org")
    teacher.get_by_label("Password").fill("sáu-hột-một-tô")
    assert_accessible(teacher)
    teacher.keyboard.press("Enter")
    teacher.get_by_label("name of the class").fill("6/1")
    teacher.keyboard.press("Enter")
    code = teacher.locator(".invitation .code").inner_text()
    assert_accessible(teacher)
    teacher.get_by_role("link", name="Assign a lesson").click()
    teacher.get_by_role("link", name="Reading an object").click()
    for step in (0, 3, 4, 5, 6):
        teacher.locator(".step-rows [type=checkbox]").nth(step).uncheck()
    assert_accessible(teacher)
    teacher.get_by_role("button", name="Assign it").first.click()

    phone = visit("/join/", locale="en-GB")  # The two pupils share it.
    for nickname, tries in (("Bống", ["178"]), ("=1+1", ["185", "170"])):
        phone.get_by_label("Class code").fill(code)
        phone.keyboard.press("Enter")
        phone.get_by_label("nickname").fill(nickname)
        phone.keyboard.press("Enter")
        phone.get_by_role("link", name="Reading an object").click()
        phone.get_by_role("button", name="I have read it").click()
        for left, answer in zip((2, 1), tries, strict=False):
            expect(phone.locator("#item")).to_contain_text(f"Tries left: {left}")
            hand_in(phone, answer)
        phone.get_by_role("link", name="Next", exact=True).click()
        phone.locator("textarea").fill("Thẻ bị mòn, vì được chơi nhiều.")
        phone.context.set_offline(True)
        phone.get_by_role("button", name="Hand it in").click()
        expect(phone.locator("#trouble")).not_to_be_empty()
        phone.context.set_offline(False)
        phone.get_by_role("button", name="Hand it in").click()
        expect(phone.locator(".feedback")).to_contain_text("Handed in.")
        assert_accessible(phone)
        rested(phone).get_by_role("button", name="Leave").click()

    expect(teacher.locator(".state.done")).to_have_count(2)
    expect(teacher.locator(".hardest")).to_contain_text("“185”: 1×")
    assert_accessible(teacher)
    teacher.get_by_role("link", name="Mark written answers (2 waiting)").click()
    for place, mark in enumerate(["Full marks", "Half marks"]):
        form = teacher.locator(".marking-card").nth(place)
        form.get_by_label(mark).check()
        form.get_by_role("button", name="Save").click()
        expect(form).to_contain_text("Saved.")
    assert_accessible(teacher)
    teacher.get_by_role("link", name="6/1").click()
    teacher.get_by_role("link", name="Mark book").click()
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Excel").click()
    download.value.save_as(tmp_path / "marks.xlsx")
    rows = list(load_workbook(tmp_path / "marks.xlsx").active.values)
    assert [row[2:] for row in rows[1:]] == [("Bống", 10), ("=1+1", 2.5)]


def test_every_step_of_every_lesson_fits_a_phone_with_its_dice_square(visit, server):
    lessons = server.shell("""
for lesson in LessonPage.objects.filter(locale__language_code="vi"):
    for number in range(len(lesson.items())):
        print(f"/vi/learn/lessons/{lesson.translation_key}/{number + 1}/")
""")
    assert len(lessons.split()) > 40
    page, dice_seen = visit("/join/"), 0
    for path in lessons.split():
        assert page.goto(path).ok
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
        for box in page.locator(".dice > :visible").evaluate_all(BOXES):
            assert box["width"] == pytest.approx(box["height"], rel=0.25), path
            dice_seen += 1
    assert dice_seen
