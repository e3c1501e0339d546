from playwright.sync_api import expect

from tests.browser.checks import assert_accessible

QUIZ = """Câu 1. Xăm hường dùng mấy hột?
A. Bốn  B. Sáu
Đáp án: B
Câu 2. Mặt nào được gọi là hường?
A. Mặt tứ  B. Mặt lục
Đáp án: A
Câu 3. Hột được đổ vào đâu?
A. Cái tô  B. Cái hộp
Đáp án: A"""
AS_ON_PLAIN_HTTP = "Object.defineProperty(navigator, 'clipboard', {value: undefined})"


def pasted(page):
    """Into a text area of its own, as into the school's book."""
    book = page.context.new_page()
    book.set_content("<textarea></textarea>")
    book.locator("textarea").press("ControlOrMeta+v")
    text = book.locator("textarea").input_value()
    book.close()
    return text


def test_from_a_pasted_quiz_to_a_copied_column_of_marks(visit):
    teacher = visit("/en/teach/sign-up/")
    teacher.get_by_label("your name").fill("Cô Hòa")
    teacher.get_by_label("E-mail address").fill("column@example.org")
    teacher.get_by_label("Password").fill("sáu-hột-một-tô")
    teacher.keyboard.press("Enter")
    teacher.get_by_label("name of the class").fill("7/2")
    teacher.keyboard.press("Enter")
    teacher.wait_for_url("**/class/*/")
    home = teacher.url
    teacher.get_by_role("link", name="Add pupils from a list").click()
    teacher.locator("[name=pasted]").fill("Lê Văn An\nTrần Thị Bình\nVõ Minh Châu")
    teacher.get_by_role("button", name="Preview the list").click()
    teacher.locator("main .button.primary").last.click()
    code = teacher.get_by_role("row", name="Bình").locator(".unbroken").inner_text()

    teacher.goto("/en/teach/")
    teacher.get_by_role("link", name="Your library").click()
    teacher.get_by_role("link", name="Paste a quiz").click()
    teacher.locator("main textarea").first.fill(QUIZ)
    teacher.get_by_role("button", name="Read the quiz").click()
    teacher.get_by_role("button", name="Save the questions").click()
    teacher.get_by_role("link", name="Assign to a class").click()
    teacher.get_by_label("tries at each question").select_option("1")
    teacher.get_by_role("button", name="Assign it").first.click()

    phone = visit("/en/join/")
    phone.locator("[name=code]").fill(code)
    phone.keyboard.press("Enter")
    phone.locator(".destinations a").click()
    for number, answer in enumerate(("Sáu", "Mặt lục", "Cái tô")):
        if number:
            phone.get_by_role("link", name="Next", exact=True).click()
        phone.get_by_label(answer).check()
        phone.get_by_role("button", name="Hand it in").click()
        expect(phone.locator(".feedback").first).to_be_visible()

    teacher.goto(home)
    teacher.get_by_role("link", name="Mark book").click()
    expect(teacher.get_by_role("row", name="Bình")).to_contain_text("6.7")
    assert_accessible(teacher)
    teacher.get_by_role("link", name="Copy").last.click()
    teacher.get_by_role("button", name="Copy the column").click()
    expect(teacher.locator(".copy-row")).to_contain_text("Copied.")
    assert pasted(teacher) == "\n6.7\n"
    assert_accessible(teacher)

    teacher.add_init_script(AS_ON_PLAIN_HTTP)
    with teacher.expect_navigation():
        teacher.get_by_role("button", name="with a comma").click()
    teacher.get_by_role("button", name="Copy the column").click()
    expect(teacher.locator(".copy-row")).to_contain_text("Copied.")
    assert pasted(teacher) == "\n6,7\n"

    cookies = teacher.context.storage_state()
    plain = visit(teacher.url, java_script_enabled=False, storage_state=cookies)
    expect(plain.get_by_text("select all")).to_be_visible()
    expect(plain.get_by_role("button", name="Copy the column")).to_be_hidden()
    expect(plain.locator("#column")).to_have_value("\n6,7\n")
