import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.english import with_english

WORDING = """() => {
  const texts = [document.title, ...document.body.innerText.split("\\n")];
  for (const element of document.querySelectorAll("[aria-label], [title], [placeholder]")) {
    if (!element.checkVisibility()) continue;
    for (const name of ["aria-label", "title", "placeholder"])
      texts.push(element.getAttribute(name) ?? "");
  }
  return texts;
}"""
ARTICLE_IN_REVIEW = """
from django.contrib.auth import get_user_model
from wagtail.models import Page
from heritage.articles.models import ArticlePage
# Not "admin", whose dashboard lists the English pages that other tests edit.
user = get_user_model().objects.create_superuser("thu", password="tô sứ men lam")
section = Page.objects.get(slug="bai-viet").add_child(
    instance=Page.objects.get(slug="bai-viet").specific_class(title="Mục thử", live=False)
)
body = [{"type": "text", "value": "<p>Sáu hột trong bát.</p>"}]
page = section.add_child(instance=ArticlePage(title="Bát sứ", summary="Bát", body=body, live=False))
page.save_revision(user)
page.get_workflow().start(page, user)
print(section.pk, page.pk)
"""


@pytest.fixture
def article_in_review(server):
    yield server.shell(ARTICLE_IN_REVIEW).split()
    server.shell("Page.objects.get(title='Mục thử').delete()")


def test_a_curator_meets_no_english(sign_in, server, article_in_review):
    section, article = article_in_review
    page = sign_in("thu", "tô sứ men lam", locale="vi-VN")
    wording = []

    def read(landmark):
        expect(landmark.first).to_be_visible()
        wording.extend(page.evaluate(WORDING))

    read(page.get_by_text("Đang chờ bạn duyệt"))
    page.goto(f"/admin/pages/{section}/")
    page.locator("[data-bulk-action-checkbox]").first.check()
    read(page.get_by_text("Đã chọn 1 trang"))

    page.goto(f"/admin/pages/{article}/edit/")
    page.locator(".Draftail-Editor").get_by_text("Sáu hột trong bát.").click()
    page.keyboard.press("ControlOrMeta+a")
    read(page.get_by_role("toolbar").get_by_role("button", name="Đậm"))
    page.locator("footer").get_by_role("button", name="Thao tác khác").click()
    page.get_by_role("button", name="Yêu cầu sửa").click()
    read(page.locator(".modal textarea"))

    # This edit comes last: its autosave may land after the next page has opened.
    page.goto(f"/admin/pages/{article}/edit/")
    page.locator("[data-side-panel-toggle=checks]").click()
    read(page.get_by_text("Số liệu nội dung"))
    page.locator("[data-side-panel-toggle=status]").click()
    page.get_by_title("Chèn khối").first.click()
    table = page.locator(".w-combobox").get_by_role("option", name="Bảng", exact=True)
    read(table)
    table.click()
    page.locator(".handsontable td").first.click(button="right")
    read(page.get_by_text("Chèn hàng phía trên"))
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Hẹn giờ", exact=True).click()
    page.locator("#id_go_live_at").click()
    read(page.locator(".xdsoft_datetimepicker:visible"))

    page.goto("/admin/images/multiple/add/")
    photograph = io.BytesIO()
    Image.new("RGB", (400, 300), "ivory").save(photograph, "JPEG")
    file = {"name": "bát.jpg", "mimeType": "image/jpeg", "buffer": photograph.getvalue()}
    page.locator("input[type=file]").set_input_files(file)
    read(page.get_by_role("button", name="Cập nhật"))

    assert with_english(wording) == []
