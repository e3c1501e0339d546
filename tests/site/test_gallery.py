import json
import re
from io import BytesIO

import pytest
from PIL import Image
from wagtail.models import PageViewRestriction

from heritage.gallery.models import Label
from tests import rulebook
from tests.helpers import add_article, publish, soup_of, starter_page, text_of

pytestmark = pytest.mark.django_db


def scan(client, label, language):
    return client.get(f"/q/{label.code.lower()}/", headers={"Accept-Language": language})


@pytest.mark.postgresql
def test_a_label_follows_its_page_and_opens_in_the_visitors_language(client, curator):
    page = starter_page("xam-huong-la-gi")
    for _ in range(2):
        sheet = curator.post("/admin/labels/", {"page": page.pk, "game": "games:roller"})
    label, game = Label.objects.all()
    assert f"testserver/q/{label.code}/" in text_of(sheet, ".labels")
    assert [title["lang"] for title in soup_of(sheet).select(".label-title")] == [
        *("vi", "en") * 2,
        "fr",
        "ko",
        "zh-hant",
    ]
    publish(page, slug="ten-moi").move(starter_page("choi-bai"), "last-child")
    assert scan(client, label, "vi").url == "/vi/choi-bai/ten-moi/"
    assert scan(client, label, "ko").url == "/en/articles/what-is-xam-huong/?reader=ko"
    assert scan(client, game, "de").url == "/en/play/xam-huong/"
    starter_page("what-is-xam-huong").unpublish()
    assert scan(client, label, "en").url == "/vi/choi-bai/ten-moi/"
    starter_page("ten-moi").delete()
    gone = scan(client, label, "en")
    assert (gone.status_code, text_of(gone, "h1")) == (410, "This label’s page is not available")


@pytest.mark.parametrize(
    ("language", "slug", "search"),
    [("en", "what-is-xam-huong", "Search"), ("vi", "xam-huong-la-gi", "Tìm kiếm")],
)
def test_pages_to_label_and_choosers_are_in_the_curators_language(curator, language, slug, search):
    headers = {"Accept-Language": language}
    assert starter_page(slug).title in text_of(curator.get("/admin/labels/", headers=headers))
    assert search in curator.get("/admin/documents/chooser/", headers=headers).json()["html"]


def links(response):
    found = soup_of(response).select("link[rel=canonical], link[hreflang]")
    return {
        link.get("hreflang", "canonical"): link["href"].removeprefix("http://testserver")
        for link in found
    }


def test_pages_name_their_canonical_address_and_their_translations(client):
    assert links(client.get("/en/articles/?utm_source=x")) == {
        "canonical": "/en/articles/",
        "vi": "/vi/bai-viet/",
        "en": "/en/articles/",
    }
    assert (
        links(client.get("/vi/play/xam-huong/?dice=444422&how=set"))["en"]
        == "/en/play/xam-huong/?dice=444422"
    )
    assert set(links(client.get(publish(add_article("Chưa dịch")).url))) == {"canonical", "vi"}
    assert links(client.get("/vi/khong-co/")) == {}


def test_shared_links_have_their_own_pictures(client):
    pictures = set()
    for path in (
        "/vi/play/xam-huong/?dice=444422",
        "/vi/play/xam-huong/?dice=123456",
        "/en/articles/",
        "/vi/",
    ):
        head = soup_of(client.get(path))
        assert head.select_one("[property='og:title']")["content"] in head.title.text
        pictures.add(
            content := client.get(head.select_one("[property='og:image']")["content"]).content
        )
        assert Image.open(BytesIO(content)).size == (1200, 630)
    assert len(pictures) == 4


@pytest.mark.postgresql
def test_a_title_stays_text_and_a_private_page_has_no_picture(client):
    page = publish(add_article('"><b>狀元 ' + "dài " * 50))
    assert (
        soup_of(client.get(page.url)).select_one("[property='og:title']")["content"]
        == page.title.strip()
    )
    assert client.get(f"/picture/{page.pk}.png").status_code == 200
    PageViewRestriction.objects.create(page=page, restriction_type="login")
    assert client.get(f"/picture/{page.pk}.png", follow=True).status_code == 404


def test_only_the_embedded_roller_can_be_framed(client):
    framed = client.get("/en/play/xam-huong/embed/")
    assert "frame-ancestors *" in framed["Content-Security-Policy"]
    assert "X-Frame-Options" not in framed
    for path in ("/en/", "/en/play/xam-huong/", "/en/teach/", "/join/", "/admin/login/"):
        assert client.get(path)["X-Frame-Options"] == "DENY"


def test_the_offline_table_names_and_scores_every_throw(client):
    response = client.get("/en/play/xam-huong/throws.json")
    table = json.loads(response.content)
    assert len(table["throws"]) == 462
    for dice in rulebook.ALL_THROWS:
        html = "".join(table["lines"][line] for line in table["throws"][dice])
        assert f'data-points="{rulebook.points_for(dice)}"' in html
        name = re.search(r'throw-name.*?lang="vi"[^>]*>(.*?)<', html, re.DOTALL)[1]
        assert rulebook.id_of(name) == rulebook.combination_of(dice)
    assert (
        client.get(
            response.request["PATH_INFO"], headers={"If-None-Match": response["ETag"]}
        ).status_code
        == 304
    )


def test_the_manifest_opens_the_roller_and_its_icons_exist(client):
    manifest = client.get("/en/manifest.webmanifest").json()
    assert manifest["start_url"] == "/en/play/xam-huong/"
    sizes = [
        Image.open(BytesIO(client.get(icon["src"]).content)).size for icon in manifest["icons"]
    ]
    assert sizes == [(192, 192), (512, 512)]


def test_only_a_kiosk_is_reset_and_no_other_site_can_make_one(client):
    assert client.get("/en/kiosk/?idle=60", headers={"Sec-Fetch-Site": "cross-site"}).url.endswith(
        "/setup/"
    )
    client.post("/en/play/xam-huong/throw/")
    elsewhere = client.post("/en/kiosk/reset/")
    assert elsewhere.status_code < 400
    assert not elsewhere.cookies
    client.get("/en/kiosk/?idle=60")
    assert client.post("/en/kiosk/reset/").cookies["troxua_throws"].value == ""
