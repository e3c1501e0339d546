from datetime import date

import pytest
from django.test import Client
from django.utils import translation
from wagtail.models import Locale, Page
from wagtail.rich_text import RichText

from heritage.core.models import LanguageOn, Masthead
from heritage.desk.views import left_to_translate
from heritage.starter import corrections, specs
from heritage.starter.models import Delivery, LoadedItem
from tests.helpers import HTMX, ok, publish, soup_of, starter_page, text_of

pytestmark = pytest.mark.django_db
SWITCHES = "/admin/languages/"
TOUR = "xam-huong-in-five-minutes"


def turn(user, language, how):
    return user.post(SWITCHES, {"language": language, "turn": how}, follow=True)


def in_french(slug):
    return Page.objects.get(slug=slug, locale__language_code="fr").specific


@pytest.fixture
def never_had_french():
    """As after an upgrade."""
    in_french("home-fr").delete()
    Masthead.objects.filter(locale__language_code="fr").delete()
    Locale.objects.filter(language_code="fr").delete()
    LanguageOn.objects.filter(code="fr").delete()
    LoadedItem.objects.filter(key="language:fr").delete()
    Delivery.objects.filter(key__endswith=":fr").delete()


def test_a_page_left_open_in_a_language_that_is_now_off_loads_afresh(client, curator):
    turn(curator, "fr", "off")
    assert client.post("/fr/play/xam-huong/throw/", headers=HTMX)["HX-Refresh"] == "true"


def test_a_language_that_is_off_leads_to_english_and_is_offered_nowhere(client, curator):
    publish(in_french(TOUR), slug="cinq-minutes")
    places = ["/en/", "/en/play/xam-huong/", "/sitemap.xml", "/robots.txt", "/sw.js"]
    assert all("/fr/" in client.get(place).text for place in places)
    ok(client.get("/fr/cinq-minutes/3/"))

    assert "Turn on French" in text_of(turn(curator, "fr", "off"), "#language-fr")
    assert not any("/fr/" in ok(client.get(place)).text for place in places)
    assert client.get("/fr/cinq-minutes/3/").url == f"/en/{TOUR}/3/"
    assert client.get("/fr/play/xam-huong/?dice=444422").url == "/en/play/xam-huong/?dice=444422"
    assert not text_of(ok(client.get("/en/play/loc/?reader=fr")), ".language-notice")
    assert Client(headers={"Accept-Language": "fr,ko;q=0.5"}).get("/").url == "/ko/"

    turn(curator, "fr", "on")
    ok(client.get("/fr/cinq-minutes/3/"))


def test_only_a_curator_turns_one_and_only_a_tourists(curator, editor):
    turn(editor, "fr", "off")
    assert turn(curator, "en", "off").status_code == 400
    assert turn(curator, "fr", "sideways").status_code == 400
    assert LanguageOn.objects.count() == 3


@pytest.mark.postgresql
def test_turning_one_on_brings_its_texts_and_keeps_the_curators_work(
    never_had_french, client, curator
):
    publish(starter_page(TOUR), closes_on=date(2999, 1, 1))
    publish(starter_page("ngoc-son-set"), holder="Our own store")
    Masthead.objects.update(name="Our museum")
    for _tap in range(2):
        listed = turn(curator, "fr", "on")

    home = ok(client.get("/fr/"))
    shipped = specs.page_fields(specs.page_specs()["home"], "fr")
    assert in_french("home-fr").summary == shipped["summary"]
    assert text_of(home, ".brand") == "Our museum"
    assert soup_of(home).select("a[href^='/en/articles/'][hreflang=en]")
    ok(client.get("/fr/collection/tu-duc-set/"))
    assert in_french(TOUR).live
    assert in_french(TOUR).closes_on == starter_page(TOUR).closes_on == date(2999, 1, 1)
    draft = in_french("ngoc-son-set")
    assert (draft.live, draft.get_latest_revision_as_object().holder) == (False, "Our own store")
    assert [link["href"] for link in soup_of(listed).select("#language-fr a[lang]")] == [
        f"/admin/pages/{draft.pk}/edit/"
    ]
    assert corrections.apply_corrections() == []


def test_a_page_that_was_only_saved_in_the_editor_counts_as_unchanged(never_had_french, curator):
    tour = starter_page(TOUR)
    for stop in tour.stops:
        editor = stop.block.child_blocks["text"].field.widget
        sent = {"text": editor.format_value(stop.value["text"].source)}
        stop.value["text"] = RichText(editor.value_from_datadict(sent, {}, "text"))
    publish(tour)
    assert "data-block-key" in starter_page(TOUR).stops[0].value["text"].source

    turn(curator, "fr", "on")
    assert in_french(TOUR).live
    assert in_french(TOUR).stops[0].value["heading"] != tour.stops[0].value["heading"]


def test_no_page_is_expected_in_a_tourists_language(curator):
    user = ok(curator.get("/admin/")).wsgi_request.user
    assert left_to_translate(user) == {"missing": [], "stale": [], "drafts": []}


def test_a_wall_label_is_printed_in_it(curator):
    record = in_french("tu-duc-set")
    with translation.override("fr"):
        publish(record, title="Le jeu de l’empereur")
    query = {"objects": record.artefact_id, "language": ["vi", "fr"]}
    sheet = ok(curator.get("/admin/labels/wall/", query))
    assert "Le jeu de l’empereur" in text_of(sheet, "main [lang=fr]")
