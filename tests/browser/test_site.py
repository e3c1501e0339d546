import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, assert_accessible

PAGES = [
    "/vi/",
    "/en/articles/",
    "/vi/bai-viet/xam-huong-la-gi/",
    "/en/articles/how-to-play-xam-huong/",
    "/en/cards/what-is-loc/",
    "/vi/choi-bai/bai-toi/",
    "/en/cards/bai-choi/",
    "/vi/choi-bai/tu-sac/",
    "/en/collection/",
    "/vi/hien-vat/bo-xam-huong-vua-tu-duc/",
    "/en/collection/ngoc-son-set/",
    "/vi/bai-viet/nac-thang-khoa-bang/",
    "/en/glossary/",
    "/vi/term/cuop-trang/",
    "/en/visit/",
    "/en/play/xam-huong/",
    "/vi/play/xam-huong/?dice=444422&how=staged",
    "/en/play/xam-huong/?dice=444444",
    "/vi/play/xam-huong/?dice=44447",
    "/vi/play/xam-huong/combinations/",
    "/vi/play/",
    "/vi/bai-hoc/xac-suat-thuc-nghiem/",
    "/en/teach/",
    "/join/",
    "/en/learn/",
    "/vi/play/xam-huong/game/",
    "/en/play/room/XXXX/",
    "/vi/play/xam-huong/first-throw/",
    "/en/play/xam-huong/lab/?combination=luc-thuan&throws=1000&seed=1",
    "/vi/play/xam-huong/lab/counting/?combination=khong",
    "/en/play/xam-huong/lab/prizes/?answer=luc-thuan",
    "/vi/play/print/tallies/",
    "/en/play/print/xam-huong/",
    "/vi/play/print/loc/",
    "/vi/play/loc/",
    "/vi/play/loc/puzzles/",
    "/en/play/loc/bill/?ending=den-bao&winner=1&players=2&cards0=3",
    "/en/play/loc/?hand=3s,3h,4h,5d,2s",
    "/en/play/loc/deal/00000000-0000-0000-0000-000000000000/",
    "/vi/search/?q=tu+huong",
    "/en/search/?q=zzz",
    "/vi/khong-co/",
]
ERROR_PAGES = {
    "/vi/play/xam-huong/?dice=44447": 400,
    "/en/play/room/XXXX/": 404,
    "/en/play/loc/deal/00000000-0000-0000-0000-000000000000/": 404,
    "/vi/khong-co/": 404,
}


def test_axe_finds_nothing_on_any_kind_of_page(visit, expect_status):
    for path, status in ERROR_PAGES.items():
        expect_status(status, path)
    page = visit(PAGES[0])
    for path in PAGES:
        assert page.goto(path).status == ERROR_PAGES.get(path, 200), path
        for size in (DESKTOP, PHONE):
            page.set_viewport_size(size)
            assert_accessible(page)


def test_the_scan_notices_a_picture_without_words(visit):
    page = visit("/join/")
    page.locator("main").evaluate("main => main.append(new Image(40, 40))")
    with pytest.raises(AssertionError, match="image-alt"):
        assert_accessible(page)


@pytest.mark.parametrize("style", ["color: #ddd", "background: #333", "opacity: 0.2"])
def test_the_scan_notices_one_faint_line_among_clear_ones(visit, style):
    page = visit("/join/")
    page.locator("main").evaluate("main => main.innerHTML += '<p><b>Sáu hột</b></p>'.repeat(4)")
    page.locator("main > p").last.evaluate("(line, style) => line.style = style", style)
    with pytest.raises(AssertionError, match="color-contrast"):
        assert_accessible(page)


@pytest.mark.parametrize(
    ("path", "kilobytes"),
    [
        ("/vi/bai-viet/xam-huong-la-gi/", 150),
        ("/vi/bai-viet/cach-choi-xam-huong/", 150),
        ("/vi/choi-bai/tu-sac/", 150),
        ("/en/cards/bai-choi/", 150),
        ("/en/cards/what-is-loc/", 150),
        ("/vi/play/xam-huong/?dice=444422", 200),
    ],
)
def test_a_first_visit_stays_within_its_budget(visit, path, kilobytes):
    page = visit(path)
    page.wait_for_load_state("networkidle")
    moved = page.evaluate(
        "performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"
    )
    print(f"{path}: {moved / 1000:.0f} KB")
    assert 50_000 < moved <= kilobytes * 1000


def test_a_curator_publishes_an_edit_and_a_visitor_finds_it(visit, sign_in, server):
    reader = visit("/en/cards/what-is-loc/")
    editor = sign_in(locale="en-GB")
    page_id = server.shell("print(Page.objects.get(slug='what-is-loc').pk)")
    editor.goto(f"/admin/pages/{page_id}/edit/")
    editor.locator("#id_summary").fill("A favourite in Hải Phòng’s imaginary test district.")
    editor.locator(".footer .w-dropdown__toggle").click()
    editor.get_by_role("button", name="Publish", exact=True).click()
    expect(editor.locator(".messages")).to_contain_text("has been published")
    for _ in range(6):  # Enough to reach every server process.
        reader.reload()
        expect(reader.locator(".lead")).to_contain_text("Hải Phòng")
    expect(reader.locator(".prose table")).to_be_visible()
    reader.get_by_role("link", name="Search").click()
    reader.get_by_role("searchbox").fill("hai phong")
    reader.keyboard.press("Enter")
    expect(reader.get_by_role("link", name="What is Lốc?", exact=True)).to_be_visible()
