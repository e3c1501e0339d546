from playwright.sync_api import expect

from tests.browser.checks import assert_accessible

AS_ON_PLAIN_HTTP = "Object.defineProperty(navigator, 'clipboard', {value: undefined})"


def pasted(page):
    """Into a text area of its own, as into the school's book."""
    book = page.context.new_page()
    book.set_content("<textarea></textarea>")
    book.locator("textarea").press("ControlOrMeta+v")
    text = book.locator("textarea").input_value()
    book.close()
    return text


def test_a_column_keeps_its_empty_lines_however_it_is_copied(visit):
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

    teacher.goto(home)
    teacher.get_by_role("link", name="Assign a lesson").click()
    teacher.get_by_role("link", name="Reading an object").click()
    for step in (0, 1, 3, 4, 5, 6, 7):
        teacher.locator(".step-rows [type=checkbox]").nth(step).uncheck()
    teacher.get_by_role("button", name="Assign it").first.click()

    phone = visit("/en/join/")
    phone.locator("[name=code]").fill(code)
    phone.keyboard.press("Enter")
    phone.locator(".destinations a").click()
    phone.locator("[name=answer]").fill("178")
    phone.get_by_role("button", name="Hand it in").click()
    expect(phone.locator(".feedback").first).to_be_visible()

    teacher.goto(home)
    teacher.get_by_role("link", name="Mark book").click()
    expect(teacher.get_by_role("row", name="Bình")).to_contain_text("10.0")
    assert_accessible(teacher)
    teacher.get_by_role("link", name="Copy").last.click()
    teacher.get_by_role("button", name="Copy the column").click()
    expect(teacher.locator(".copy-row")).to_contain_text("Copied.")
    assert pasted(teacher) == "\n10.0\n"
    assert_accessible(teacher)

    teacher.add_init_script(AS_ON_PLAIN_HTTP)
    with teacher.expect_navigation():
        teacher.get_by_role("button", name="with a comma").click()
    teacher.get_by_role("button", name="Copy the column").click()
    expect(teacher.locator(".copy-row")).to_contain_text("Copied.")
    assert pasted(teacher) == "\n10,0\n"

    cookies = teacher.context.storage_state()
    plain = visit(teacher.url, java_script_enabled=False, storage_state=cookies)
    expect(plain.get_by_text("select all")).to_be_visible()
    expect(plain.get_by_role("button", name="Copy the column")).to_be_hidden()
    expect(plain.locator("#column")).to_have_value("\n10,0\n")
