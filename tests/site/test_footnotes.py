import pytest
from wagtail.models import Page

from heritage.articles.models import Source
from heritage.core.content_version import mark_content_changed
from heritage.core.models import SitePage
from tests.helpers import (
    add_article,
    article_form,
    ok,
    publish,
    soup_of,
    starter_page,
    submit_article,
    text_of,
)

pytestmark = pytest.mark.django_db


def citing(source, text, **fields):
    sources = [{"type": "citation", "value": {"source": source.pk}}]
    return publish(add_article("Thử", text, sources=sources, **fields))


def footnotes(client, page, within="main"):
    return [link.text for link in soup_of(ok(client.get(page.url))).select(f"{within} .footnote")]


def change_mark(curator, source, key):
    address = f"/admin/snippets/troxua_articles/source/edit/{source.pk}/"
    return curator.post(address, {"key": key, "title": source.title})


@pytest.mark.postgresql
def test_footnotes_follow_a_changed_mark_on_the_live_page_and_in_every_version(client, curator):
    source = Source.objects.create(key="cu", title="Sách")
    page = citing(source, "Một[^cu], hai[^CU].", summary="Tóm tắt[^cu]")
    first = page.live_revision
    page.summary = "Bản nháp[^cu]"
    draft = page.save_revision()
    assert footnotes(client, page) == ["1"] * 3
    change_mark(curator, source, "moi")
    assert footnotes(client, page) == ["1"] * 3
    assert "Bản nháp" not in client.get(page.url).text
    for revision, summary in [(draft, "Bản nháp[^moi]"), (first, "Tóm tắt[^moi]")]:
        revision.refresh_from_db()
        revision.publish()
        page.refresh_from_db()
        assert (page.summary, footnotes(client, page)) == (summary, ["1"] * 3)


@pytest.mark.postgresql
def test_objects_and_lessons_keep_their_footnotes_too(client):
    pages = [starter_page(slug).get_children().first().specific for slug in ("hien-vat", "lessons")]
    source = Source.objects.create(key="cu", title="Sách")
    for page, field in zip(pages, ("maker", "notes"), strict=True):
        page.sources.append(("citation", {"source": source}))
        publish(page, **{field: "Chưa rõ[^cu]"})
    before = [footnotes(client, page) for page in pages]
    for each in {citation["source"] for page in pages for citation in page.citations}:
        each.key += "-2"
        each.save()
    assert [footnotes(client, page) for page in pages] == before
    assert all(before)


def test_a_mark_that_only_begins_alike_is_left_alone(curator):
    short, long = (Source.objects.create(key=key, title=key) for key in ("cu", "cu-2"))
    page = add_article("Thử", summary="[^cu] [^cu-2]", sources=[
        {"type": "citation", "value": {"source": each.pk}} for each in (short, long)
    ])  # fmt: skip
    assert "Another source" in text_of(change_mark(curator, short, "CU-2"), ".error-message")
    change_mark(curator, short, "moi")
    page.refresh_from_db()
    assert page.summary == "[^moi] [^cu-2]"


def test_a_mark_in_a_summary_is_a_footnote_under_the_title(client):
    page = citing(Source.objects.create(key="sach", title="Sách"), "…", summary="<b>Xưa</b>[^sach]")
    assert footnotes(client, page, ".lead") == ["1"]
    assert text_of(client.get(page.url), ".lead") == "<b>Xưa</b>1"


def test_a_mark_in_a_summary_is_never_shown_as_typed(client):
    one_of_each = {}
    for page in Page.objects.type(SitePage).filter(locale__language_code="en").specific():
        type(page).objects.filter(pk=page.pk).update(summary="Amber[^mark]")
        one_of_each[type(page)] = page.url
    mark_content_changed()  # Or these words would stay in the caches, for the next test.
    for path in (*one_of_each.values(), "/en/learn/", "/en/search/?q=hue", "/en/collection.json"):
        shown = ok(client.get(path)).text
        assert "[^" not in shown, path
        assert "Amber" in shown or "search" in path, path


def test_a_mark_in_a_title_is_refused(curator):
    refusal = submit_article(curator, article_form("Thử[^sach]", slug="thu"))
    assert "cannot have a footnote" in text_of(refusal, ".error-message")
