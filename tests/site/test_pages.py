import gzip
import re
import unicodedata
from urllib.parse import urlsplit

import pytest
from django.template.loader import render_to_string
from fontTools.ttLib import TTFont
from wagtail.models import Locale, Page, PageViewRestriction

from games.play.xamhuong.models import CombinationText
from heritage.core.models import Masthead
from heritage.starter.loader import load_into_new_site
from tests.helpers import ROOT, add_article, ok, publish, soup_of, starter_page, text_of
from tools.fonts import han_in_use

pytestmark = pytest.mark.django_db
ARTICLE = "/en/articles/what-is-xam-huong/"


def switch_of(response):
    """The other main language comes first."""
    return soup_of(ok(response)).select_one("#language-switch a")["href"]


def compressed(client, url):
    response = ok(client.get(url, headers={"Accept-Encoding": "gzip"}))
    return gzip.decompress(response.content).decode()


@pytest.mark.parametrize(
    ("accepted", "home"),
    [
        ("", "/vi/"),
        ("*", "/vi/"),
        ("vi-VN,vi;q=0.9,en;q=0.8", "/vi/"),
        ("en-GB,en;q=0.9,vi;q=0.8", "/en/"),
        ("de-DE,de;q=0.9", "/en/"),
        ("ja,vi;q=0", "/en/"),
    ],
)
def test_the_root_chooses_a_language(client, accepted, home):
    response = client.get("/", headers={"Accept-Language": accepted})
    assert response["Location"] == home
    assert "Accept-Language" in response["Vary"]


def test_healthz_touches_nothing(client, django_assert_num_queries):
    with django_assert_num_queries(0):
        response = client.get("/healthz")
    assert (response.status_code, len(response.cookies)) == (200, 0)


def test_every_page_in_the_sitemap_opens_and_switches_to_its_twin_and_back(client):
    urls = [
        urlsplit(url).path for url in re.findall("<loc>(.*?)<", client.get("/sitemap.xml").text)
    ]
    assert {ARTICLE, "/vi/", "/vi/play/loc/"} <= set(urls)
    switches = {url: switch_of(client.get(url)) for url in urls if url[:4] in ("/vi/", "/en/")}
    for url, twin in switches.items():
        assert twin[:4] != url[:4]
        assert switches[twin] == url


def test_the_switch_keeps_the_query(client):
    assert (
        switch_of(client.get("/vi/play/xam-huong/?dice=444422"))
        == "/en/play/xam-huong/?dice=444422"
    )


@pytest.mark.parametrize("state", ["missing", "draft", "alias"])
@pytest.mark.postgresql
def test_an_untranslated_page_says_so_and_links_to_the_language_that_exists(client, state):
    page = add_article("Chỉ tiếng Việt", "Bí mật", slug="rieng")
    addresses = [switch_of(client.get(page.url))]
    if state != "missing":
        english = Locale.objects.get(language_code="en")
        addresses.append(page.copy_for_translation(english, alias=state == "alias").url)
    for address in addresses:
        response = client.get(address)
        assert response.status_code == 404
        assert text_of(response, "h1") == "Not in English yet"
        assert soup_of(response).select_one("main a")["href"] == page.url
        assert "Bí mật" not in text_of(response)


@pytest.mark.parametrize("url", ["/en/nothing/", "/en/no.such", "/media/original_images/a.jpg"])
def test_a_missing_page_is_designed(client, url):
    response = client.get(url)
    assert response.status_code == 404
    assert soup_of(response).select("[role=search]")


def test_an_article_with_games_in_it_is_the_same_for_everyone(client, curator):
    curator.post("/en/play/xam-huong/throw/")
    response = client.get(ARTICLE)
    assert soup_of(response).select(".roller")
    assert response.content == curator.get(ARTICLE).content
    assert not response.cookies
    assert b"csrf" not in response.content
    assert "Cookie" not in response.get("Vary", "")


@pytest.mark.postgresql
def test_a_cached_page_costs_one_query(client, django_assert_num_queries):
    first = compressed(client, ARTICLE)
    with django_assert_num_queries(1):
        assert compressed(client, ARTICLE) == first


def rename_the_site():
    masthead = Masthead.objects.get(locale__language_code="en")
    masthead.name = "CHANGED"
    masthead.save()


@pytest.mark.parametrize(
    "change",
    [
        lambda: publish(starter_page("what-is-xam-huong"), summary="CHANGED"),
        lambda: CombinationText.objects.create(
            combination="tu-huong", language="en", gloss="CHANGED"
        ),
        rename_the_site,
    ],
)
@pytest.mark.postgresql
def test_a_change_drops_the_cached_pages(client, change):
    assert "CHANGED" not in compressed(client, ARTICLE)
    change()
    assert "CHANGED" in compressed(client, ARTICLE)


@pytest.mark.postgresql
def test_a_page_made_private_is_not_served_from_the_cache_even_after_another_unlocks_it(
    client, curator
):
    compressed(client, ARTICLE)
    page = starter_page("what-is-xam-huong")
    lock = PageViewRestriction.objects.create(page=page, restriction_type="password", password="x")
    unlock = f"/en/_util/authenticate_with_password/{lock.pk}/{page.pk}/"
    curator.post(unlock, {"password": "x", "return_url": ARTICLE})
    assert "Culin" in compressed(curator, ARTICLE)
    assert "Culin" not in compressed(client, ARTICLE)


@pytest.mark.postgresql
def test_starter_content_is_never_loaded_twice():
    page = publish(starter_page("what-is-loc"), title="Edited")
    starter_page("what-is-xam-huong").delete()
    count = Page.objects.count()
    assert not load_into_new_site()
    assert (Page.objects.count(), Page.objects.get(pk=page.pk).title) == (count, "Edited")


@pytest.mark.postgresql
def test_decomposed_text_is_stored_composed_in_pages_and_their_revisions():
    loose = unicodedata.normalize("NFD", "hường")
    page = add_article(loose, loose, slug="nfd")
    page.summary = loose
    draft = page.save_revision().as_object()
    page.refresh_from_db()
    assert (page.title, draft.summary) == ("hường", "hường")
    assert page.body[0].value.source == "<p>hường</p>"


def test_the_han_font_has_every_character_that_we_ship():
    have = TTFont(ROOT / "games/static/games/fonts/han.woff2").getBestCmap().keys()
    assert ord("狀") in han_in_use()
    assert [chr(code) for code in han_in_use() - have] == []


def test_a_page_is_sent_without_its_indentation_and_typed_text_keeps_its_own(client):
    assert b"\n " not in client.get("/en/learn/").content
    assert "one\n  two" in render_to_string("games/parts/error.html", {"error": "one\n  two"})
