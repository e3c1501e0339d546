from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, rested

QUIZ = """Kiểm tra 15 phút
Câu 1. Xăm hường chơi bằng mấy hột?
A. Ba  B. Năm  C. Sáu
Đáp án: B
Câu 2. Một bộ xăm hường có gì?
A. Các thẻ
B. Sáu hột
C. Cả A và B
Cau ba. Mặt nào là hường?
Câu 4. Ai đỗ đầu?
A. Trạng nguyên B. Tú tài
Đáp án: A
"""


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()


def assert_accessible_in_full(page):
    """The Save bar floats over what is at the foot of the screen, which axe counts as hidden."""
    page.set_viewport_size(PHONE | {"height": 3000})
    assert_accessible(page)
    page.set_viewport_size(PHONE)


def oversized_photograph():
    Image.new("RGB", (400, 300), "red").save(file := BytesIO(), "JPEG")
    content = file.getvalue() + bytes(9 * 1024**2)
    return {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": content}


def test_from_a_pasted_quiz_to_a_copied_column_of_marks(visit):
    teacher = visit("/en/teach/sign-up/", permissions=["clipboard-read", "clipboard-write"])
    teacher.get_by_label("your name").fill("Cô Mai")
    teacher.get_by_label("E-mail address").fill("mai.library@example.org")
    teacher.get_by_label("Password").fill("sáu-hột-một-tô")
    teacher.keyboard.press("Enter")
    teacher.get_by_label("name of the class").fill("7/2")
    teacher.keyboard.press("Enter")
    code = teacher.locator(".invitation .code").inner_text().replace(" ", "")

    teacher.goto("/en/teach/library/")
    press(teacher, "Paste a quiz", "link")
    teacher.get_by_label("The quiz").fill(QUIZ)
    press(teacher, "Read the quiz")
    press(teacher, "Line 9", "link")
    selected = "(box) => box.value.slice(box.selectionStart, box.selectionEnd)"
    assert teacher.get_by_label("The quiz").evaluate(selected) == "Cau ba. Mặt nào là hường?"
    teacher.get_by_role("radio", name="C. Cả A và B").check()
    assert_accessible_in_full(teacher)
    press(teacher, "Save the questions")

    steps = teacher.locator(".own-steps > li")
    expect(steps.nth(2)).to_be_visible()
    rested(teacher)
    steps.nth(2).get_by_label("Move it up").press("Enter")
    expect(steps.nth(1)).to_contain_text("Ai đỗ đầu?")
    expect(steps.nth(1).get_by_label("Move it up")).to_be_focused()
    press(steps.nth(1), "Cut")
    expect(teacher.get_by_role("button", name="Undo")).to_be_focused()
    assert_accessible(teacher)
    press(steps.first, "Edit", "link")
    teacher.locator(".picture-fields summary").click()
    teacher.get_by_label("Choose a picture").set_input_files(oversized_photograph())
    teacher.get_by_label("What the picture shows").fill("Cái tô")
    expect(teacher.locator("[name=upload]:valid")).to_have_count(1)
    assert_accessible_in_full(teacher)
    press(teacher, "Save")
    press(teacher, "Assign to a class", "link")
    press(teacher, "Assign it")
    teacher.wait_for_url("**/work/*/")

    phone = visit("/join/")  # The two pupils share it.
    tries = {"An": [["Sáu", "Ba"], ["C. Cả A và B"]], "Bé": [["Năm"], ["C. Cả A và B"]]}
    for nickname, questions in tries.items():
        phone.goto(f"/en/join/class/{code}/")
        phone.get_by_label("nickname").fill(nickname)
        phone.keyboard.press("Enter")
        phone.get_by_role("link", name="Kiểm tra 15 phút").click()
        expect(phone.get_by_alt_text("Cái tô")).to_have_js_property("naturalWidth", 400)
        for answers in questions:
            for left, answer in zip((2, 1), answers, strict=False):
                expect(phone.locator("#item")).to_contain_text(f"Tries left: {left}")
                phone.get_by_label(answer, exact=True).check()
                press(phone, "Hand it in")
            press(phone, "Next", "link")
        press(rested(phone), "Leave")

    press(teacher, "Correct a key", "link")
    press(teacher, "Xăm hường chơi bằng mấy hột?", "link")
    teacher.get_by_label("Năm", exact=True).uncheck()
    teacher.get_by_label("Sáu", exact=True).check()
    press(teacher, "See whose marks would change")
    expect(teacher.locator("#effects tbody tr")).to_contain_text(["5.0 → 10.0", "10.0 → 5.0"])
    assert_accessible(teacher)
    press(teacher, "Confirm the correction")
    expect(teacher.get_by_text("Marks changed: 2.")).to_be_visible()

    press(teacher, "Kiểm tra 15 phút", "link")
    press(teacher, "Copy the marks", "link")
    teacher.get_by_role("button", name="with a comma").click()
    expect(teacher.locator("[aria-pressed=true]")).to_contain_text("with a comma")
    press(teacher, "Copy the column")
    expect(teacher.get_by_text("Copied.")).to_be_visible()
    assert teacher.evaluate("navigator.clipboard.readText()").splitlines() == ["10,0", "5,0"]
