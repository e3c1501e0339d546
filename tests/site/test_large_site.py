"""What must not grow with the site, and the lists that come a page at a time."""

import csv
import io
import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from wagtail.contrib.redirects.models import Redirect
from wagtail.contrib.redirects.signal_handlers import BatchRedirectCreator
from wagtail.models import Page

from benchmarks import large_site
from heritage.collection import views as downloads
from heritage.collection.models import CollectionPage, readable_objects
from heritage.core import known_pages, paging
from heritage.core.addresses import address_book
from heritage.core.content_version import mark_content_changed
from heritage.desk import long_lists
from heritage.desk import views as desk
from tests.helpers import ok, soup_of, starter_page, text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def collection():
    """With 16 objects, of which 10 are not translated."""
    large_site.grow_to(Page.objects.filter(depth__gt=1).count() + 20)
    return CollectionPage.objects.get(locale__language_code="vi")


@pytest.mark.parametrize("kind", ["collection", "section"])
def test_a_long_list_is_read_whole_by_following_next(client, monkeypatch, collection, kind):
    monkeypatch.setattr(paging, "PER_PAGE", 3)
    parent = collection if kind == "collection" else starter_page("bai-viet")
    address, listed, pages = parent.url, [], 0
    while address:
        response, pages = ok(client.get(address)), pages + 1
        soup = soup_of(response)
        listed += [link["href"] for link in soup.select(":is(.article-list, .object-grid) h3 a")]
        assert soup.select_one("[rel=canonical]")["href"] == f"http://testserver{address}"
        assert text_of(response, ".page-numbers [aria-current]") == str(pages)
        address = (soup.select_one("[rel=next]") or {}).get("href")
    assert listed == [page.url for page in parent.get_children()]
    for number in (0, pages + 1, "9" * 30, "9" * 5000):
        assert client.get(parent.url, {"page": number}).status_code == 404
    for odd, shown in ("", "1"), ("two", "1"), ("-1", "1"), ("²", "1"), ("02", "2"):
        response = ok(client.get(parent.url, {"page": odd}))
        assert text_of(response, ".page-numbers [aria-current]") == shown


def test_a_short_list_has_no_page_numbers(client):
    assert not soup_of(ok(client.get("/en/articles/"))).select(".page-numbers")


def test_a_large_download_is_streamed_and_is_the_same(client, monkeypatch, collection):
    addresses = ["/en/collection.json", "/en/collection.csv"]
    whole = [client.get(address).content for address in addresses]
    monkeypatch.setattr(downloads, "RECORDS_AT_ONCE", 5)
    streamed = [client.get(address) for address in addresses]
    assert all(response.streaming for response in streamed)
    assert [response.getvalue() for response in streamed] == whole
    rows = list(csv.DictReader(io.StringIO(whole[1].decode("utf-8-sig"))))
    assert len(json.loads(whole[0])["objects"]) == len(rows) == collection.numchild


@pytest.mark.postgresql
def test_the_desk_counts_and_pages_what_is_left_to_translate(curator, monkeypatch, collection):
    monkeypatch.setattr(desk, "PAGES_LISTED", 5)
    assert "up to date: 12" in text_of(curator.get("/admin/"))
    pages = [soup_of(curator.get("/admin/translations/", {"page": each})) for each in (1, 2, 3)]
    assert [len(page.select("#missing tr")) for page in pages] == [5, 5, 2]
    assert [bool(page.select("[rel=next]")) for page in pages] == [True, True, False]


@pytest.mark.postgresql
def test_the_first_pages_of_a_long_list_can_be_put_in_order(curator, monkeypatch, collection):
    monkeypatch.setattr(long_lists, "MOST_TO_REORDER", 4)
    before = [page.pk for page in collection.get_children()]
    listing = curator.get(f"/admin/pages/{collection.pk}/?ordering=ord")
    assert [page.pk for page in listing.context["pages"]] == before[:4]
    assert "only its first 4 pages" in text_of(listing, ".messages")
    curator.post(f"/admin/pages/{before[3]}/set_position/?position=1")
    after = [page.pk for page in collection.get_children()]
    assert after == [before[0], before[3], *before[1:3], *before[4:]]
    assert not any(Page.find_problems())


def test_thousands_of_pages_can_be_redirected_at_once():
    Redirect.objects.create(old_path="/cu/7", redirect_link="/a/", automatically_created=True)
    batch = BatchRedirectCreator(max_size=2000, ignore_conflicts=True)
    for number in range(1100):
        batch.add(old_path=f"/cu/{number}", redirect_link="/b/", automatically_created=True)
    batch.process()
    assert Redirect.objects.filter(redirect_link="/b/").count() == Redirect.objects.count() == 1100


@pytest.mark.postgresql
def test_pages_beyond_the_first_are_found_as_they_are_asked_for(client, monkeypatch):
    addresses = ["/en/", "/en/cards/what-is-loc/", "/vi/bai-viet/"]
    mark_content_changed()
    known = [ok(client.get(address)).content for address in addresses]
    monkeypatch.setattr(known_pages, "READ_AT_ONCE", 1)
    mark_content_changed()
    assert [ok(client.get(address)).content for address in addresses] == known
    book = address_book()
    assert {pk: book.url(entry) for pk, entry in book.by_pk.items()} == {
        page.pk: page.url or "" for page in Page.objects.all()
    }


def test_no_query_after_a_publish_goes_through_every_page(client, monkeypatch):
    monkeypatch.setattr(known_pages, "READ_AT_ONCE", 0)
    mark_content_changed()
    record = readable_objects().first()
    addresses = ["/vi/", "/en/cards/what-is-loc/", "/en/cards/", record.url, "/en/cards/nothing/"]
    with CaptureQueriesContext(connection) as queries:
        for address in [*addresses, "/vi/search/?q=hue", "/vi/search/?q=hoagn+dde"]:
            client.get(address)
    with connection.cursor() as sql:
        steps = [
            (step, query["sql"])
            for query in queries
            if "wagtailcore_page" in query["sql"] and "viewrestriction" not in query["sql"]
            for *_ids, step in sql.execute("EXPLAIN QUERY PLAN " + query["sql"]).fetchall()
        ]
    whole_table = ("SCAN wagtailcore_page", "SCAN U0", "alias_of_id=?", "(locale_id=?)")
    assert steps
    assert [each for each in steps if any(sign in each[0] for sign in whole_table)] == []
