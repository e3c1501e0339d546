"""Links, labels and addresses stay true as pages are unpublished, translated, moved and renamed."""

import pytest
from django.core.exceptions import ValidationError
from wagtail.contrib.redirects.models import Redirect
from wagtail.models import Locale, Page, PageViewRestriction

from heritage.gallery.models import Label
from tests.helpers import add_article, ok, publish, soup_of, starter_page, text_of

pytestmark = pytest.mark.django_db


def targets(client, path, selector):
    links = soup_of(ok(client.get(path))).select(selector)
    return [(link.get("href"), link.get("hreflang")) for link in links]


def in_english(page):
    translated = page.copy_for_translation(Locale.objects.get(language_code="en"), True)
    return publish(translated)


def linking_to(page):
    return [
        {"type": "text", "value": f'<p><a linktype="page" id="{page.pk}">chữ</a></p>'},
        {"type": "button", "value": {"label": "nút", "page": page.pk}},
    ]


def test_text_and_buttons_lead_to_the_translation_then_the_original_then_nowhere(client):
    target = starter_page("xam-huong-la-gi")
    article = in_english(publish(add_article("Thử", body=linking_to(target))))
    english = starter_page("what-is-xam-huong")
    assert targets(client, article.url, ".prose a") == [(english.url, None)] * 2
    english.unpublish()
    assert targets(client, article.url, ".prose a") == [(target.url, "vi")] * 2
    target.unpublish()
    assert targets(client, article.url, ".prose [href]") == []
    assert text_of(client.get(article.url), ".prose") == "chữ"


def test_an_objects_card_follows_the_same_rule(client):
    record = starter_page("hien-vat").get_children().first().specific
    body = [{"type": "object", "value": {"object": record.pk, "view": "summary"}}]
    article = publish(add_article("Card", section="articles", body=body))
    for shown in (starter_page("tu-duc-set"), record):
        assert targets(client, article.url, ".object-card") == [(shown.url, None)]
        shown.unpublish()
    assert targets(client, article.url, ".object-card") == []


def test_an_unpublished_section_is_plain_text_above_its_articles(client):
    section, path = starter_page("articles"), "/en/articles/what-is-xam-huong/"
    assert targets(client, path, ".page-head a.label") == [("/en/articles/", None)]
    section.unpublish()
    assert targets(client, path, ".page-head a.label") == []
    assert text_of(client.get(path), ".page-head .label") == section.title


def test_a_section_that_is_not_translated_is_linked_in_its_own_language(client):
    section = starter_page("bai-viet").copy(update_attrs={"slug": "moi"})
    article = in_english(publish(add_article("Thử", section="moi")))
    assert targets(client, article.url, ".page-head a.label") == [(section.url, "vi")]


def test_no_page_links_to_what_has_been_unpublished(client):
    home = starter_page("home")
    withdrawn = [*home.get_children(), starter_page("what-is-xam-huong")]
    for page in withdrawn:
        page.unpublish()
    dead = {page.url for page in withdrawn}
    firsts = (page.get_children().live().first() for page in withdrawn)
    for path in (home.url, "/en/learn/", *(page.url for page in firsts if page)):
        assert not dead & {url for url, _language in targets(client, path, "a")}, path


def test_a_dead_menu_item_gives_its_place_in_the_header_to_the_next(client):
    def first_three():
        return [url for url, _language in targets(client, "/en/", ".masthead nav > a")]

    before = first_three()
    Page.objects.filter(depth=3, locale__language_code="en").unpublish()
    publish(starter_page("visit"))
    after = first_three()
    assert after != before
    assert all(client.get(url).status_code == 200 for url in after)


@pytest.mark.postgresql
@pytest.mark.parametrize("deleted", ["xam-huong-la-gi", "bai-viet"], ids=["page", "section"])
def test_a_label_opens_the_language_that_is_left(client, curator, deleted):
    label = Label.objects.create(page=starter_page("xam-huong-la-gi"))
    page = starter_page(deleted)
    curator.post(f"/admin/pages/{page.pk}/delete/", {"confirm_site_name": "Trò Xưa"})
    assert not Page.objects.filter(pk=page.pk).exists()
    scanned = client.get(f"/q/{label.code}/", headers={"Accept-Language": "vi"})
    assert scanned.url == "/en/articles/what-is-xam-huong/"


def test_a_label_says_so_when_both_languages_are_deleted_at_once(client):
    page = publish(add_article("Thử"))
    in_english(page)
    label = Label.objects.create(page=page)
    Page.objects.filter(translation_key=page.translation_key).delete()
    label.refresh_from_db()
    assert (label.page_id, client.get(f"/q/{label.code}/").status_code) == (None, 410)


@pytest.mark.parametrize("extra", [{}, {"alias": "on"}], ids=["copy", "alias"])
def test_a_page_is_not_copied_into_another_language(curator, extra):
    page, parent = starter_page("what-is-loc"), starter_page("bai-viet")
    form = {"new_title": "Copy", "new_slug": "copy", "new_parent_page": parent.pk, **extra}
    refusal = curator.post(f"/admin/pages/{page.pk}/copy/", form)
    assert "This page is in English" in text_of(refusal, ".error-message")
    with pytest.raises(ValidationError):
        page.copy(to=parent)
    form["new_parent_page"] = starter_page("articles").pk
    curator.post(f"/admin/pages/{page.pk}/copy/", form)
    assert starter_page("copy").url == "/en/articles/copy/"


def test_a_page_is_not_moved_into_another_language(curator):
    page, parent = starter_page("what-is-loc"), starter_page("bai-viet")
    refusal = curator.post(f"/admin/pages/{page.pk}/move/{parent.pk}/confirm/", follow=True)
    assert "This page is in English" in text_of(refusal, ".messages")
    ok(curator.post(f"/admin/bulk/wagtailcore/page/move/?id={page.pk}", {"chooser": parent.pk}))
    assert starter_page("what-is-loc").url == "/en/cards/what-is-loc/"


@pytest.mark.postgresql
def test_old_addresses_answer_404_while_their_page_is_unpublished(
    client, django_capture_on_commit_callbacks
):
    def answers():
        return [client.get(f"/vi/bai-viet/{slug}/").status_code for slug in ("cu", "moi")]

    page = publish(add_article("Thử", slug="cu"))
    for slug in ("moi", "cu"):
        with django_capture_on_commit_callbacks(execute=True):
            publish(page, slug=slug)
    assert answers() == [200, 301]
    assert "no-cache" in client.get("/vi/bai-viet/moi/")["Cache-Control"]
    page.unpublish()
    assert answers() == [404, 404]
    publish(page)
    assert answers() == [200, 301]


@pytest.mark.parametrize("query", ["", "?fbclid=1"])
def test_a_typed_redirect_to_itself_is_a_404(client, query):
    Redirect.add_redirect("/vi/vong/", "/vi/vong/")
    assert client.get(f"/vi/vong/{query}", follow=True).status_code == 404


def test_an_alias_names_its_original_and_has_a_picture(client):
    original = starter_page("what-is-loc")
    alias = original.create_alias(parent=starter_page("articles"), update_slug="again")
    head = soup_of(ok(client.get(alias.url)))
    assert head.select_one("[rel=canonical]")["href"] == f"http://testserver{original.url}"
    picture = head.select_one("[property='og:image']")["content"]
    assert ok(client.get(picture))["Content-Type"] == "image/png"


def test_an_alias_of_a_private_page_is_private_too(client):
    original = publish(add_article("Riêng", "Hổ phách"))
    alias = original.create_alias(parent=starter_page("choi-bai"))
    PageViewRestriction.objects.create(page=original, restriction_type="password", password="x")
    for path in (alias.url, "/vi/search/?q=rieng"):
        assert alias.url not in [url for url, _language in targets(client, path, "main a")]
        assert "Hổ phách" not in text_of(client.get(path))
