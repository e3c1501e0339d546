import pytest

from heritage.lessons.models import LessonPage
from heritage.own_lessons.models import Picture, Submission
from tests.helpers import ok, soup_of, text_of
from tests.own_lessons.author import LIBRARY, Author, choice, photograph

OFFER = {"summary": "Lớp 6 [^x]", "credit": "Cô <b>Lan</b>", "agrees": "on"}
MARKUP = '<a href="javascript:x">a</a> <embed embedtype="image" id="1"/> [^note]'


def offered(author, lesson):
    assert author.teacher.post(f"{LIBRARY}{lesson.key}/offer/", OFFER).status_code == 302
    return f"/admin/offered-lessons/{Submission.objects.first().pk}/"


def outcome(author, lesson):
    return text_of(author.teacher.get(f"{LIBRARY}{lesson.key}/offer/"), ".outcome")


def test_a_link_gives_a_copy_until_it_is_withdrawn(author):
    lesson, other = author.lesson_with("choice", choice()), Author("nam@example.org")
    share = f"{LIBRARY}{lesson.key}/share/"
    link = text_of(author.teacher.post(share, follow=True), "#shared-link")
    assert text_of(author.teacher.post(share, follow=True), "#shared-link") == link
    assert "A lesson from Lan" in text_of(other.teacher.get(link))
    copy = other.lesson_at(other.teacher.post(link))
    assert (copy.teacher, copy.link) == (other.group.teacher, None)
    author.teacher.post(share, {"withdraw": ""})
    author.teacher.post(share)
    assert other.teacher.post(link).status_code == 404
    assert copy.contents() == lesson.contents()


def test_an_accepted_lesson_is_a_draft_with_credit_whose_text_is_text(author, curator):
    lesson = author.new_lesson("Admin")
    author.add(lesson, "note", {"title": "Đọc", "text": MARKUP})
    lettered = choice(MARKUP, ("x", "y", "Cả A và B"), upload=photograph(), alt="Tô")
    author.add(lesson, "choice", lettered)
    author.add(lesson, "number", {"question": "?", "answer": "2", "also": "-2"})
    address = offered(author, lesson)
    author.add(lesson, "note", {"title": "Later", "text": "…"})
    assert soup_of(curator.get("/admin/")).select("main a[href='/admin/offered-lessons/']")
    assert "Cô <b>Lan</b>" in text_of(curator.get("/admin/offered-lessons/"), "table")
    assert text_of(curator.get(address), ".steps").count(MARKUP) == 2
    picture = Picture.objects.get().get_absolute_url()
    assert curator.get(picture).getvalue().startswith(b"RIFF")

    ok(curator.post(address, {"accept": "", "reply": "Cảm ơn cô."}, follow=True))
    assert curator.post(address, {"accept": ""}).status_code == 400
    page = LessonPage.objects.get(credit="Cô <b>Lan</b>")
    assert (page.live, page.locale.language_code) == (False, "en")
    assert "not published yet. Cảm ơn cô." in outcome(author, lesson)
    assert curator.get(picture).status_code == 404

    page.enquiry = page.objectives = "?"
    page.save_revision().publish()
    author.group.teacher.user.delete()
    assert "Written by Cô <b>Lan</b>" in text_of(curator.get(page.url))
    sheet = curator.get(f"/en/learn/lessons/{page.translation_key}/worksheet/")
    assert text_of(sheet).count(MARKUP) == 2
    assert soup_of(sheet).select_one(".picture img")["alt"] == "Tô"
    assert text_of(sheet, ".boxes li") == "A. x B. y C. Cả A và B"
    assert page.items()[-1].attempt("").exercise.judge(["-2"]).right


@pytest.mark.postgresql
def test_an_offer_can_be_withdrawn_or_declined_and_only_by_a_curator(author, curator, editor):
    lesson = author.copy()
    gone = offered(author, lesson)
    author.teacher.post(f"{LIBRARY}{lesson.key}/offer/", {"withdraw": ""})
    assert "or withdrawn" in text_of(curator.get(gone, follow=True), ".messages")
    address = offered(author, lesson)
    assert offered(author, lesson) == address
    assert "began as one of the museum’s" in text_of(curator.get(address))
    for outsider in (editor, author.teacher):
        assert outsider.get(address).status_code == 302
        outsider.post(address, {"accept": ""})
    assert "Waiting for the curators" in outcome(author, lesson)
    curator.post(address, {"decline": "", "reply": "Đã có bài này."})
    assert "Declined Đã có bài này." in outcome(author, lesson)
    assert Submission.objects.get().contents == []
