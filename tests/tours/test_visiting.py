import io

import pytest
from PIL import Image
from wagtail.models import PageViewRestriction

from heritage.articles.models import InfoPage
from heritage.starter import upgrade
from heritage.starter.models import LoadedItem
from heritage.tours import listing
from heritage.tours.models import TourPage
from tests.collection.objects import add_bowl, page_of, save_draft
from tests.helpers import ok, publish, soup_of, starter_page, text_of
from tests.tours.making import STARTER, add_tour, detail, listening, photograph, recording, words

pytestmark = pytest.mark.django_db


def walk(client, start):
    """Each screen after the first, by following its links."""
    link = soup_of(ok(client.get(start))).select_one(".tour-begin a")
    while link:
        screen = ok(client.get(link["href"]))
        yield screen
        link = soup_of(screen).select_one(".tour-steps [rel=next]")


def make_private(page):
    PageViewRestriction.objects.create(page=page, restriction_type="password", password="tet")


@pytest.mark.parametrize(
    ("language", "title", "last"),
    [
        ("en", "Xăm hường in five minutes", "Stop 7 of 7"),
        ("vi", "Xăm hường trong năm phút", "Điểm dừng 7/7"),
    ],
)
def test_the_short_address_leads_to_a_tour_that_ends_with_a_throw(client, language, title, last):
    start = client.get(f"/{language}/tour/").url
    assert text_of(client.get(start), "h1") == title
    *stops, throw, end = walk(client, start)
    assert text_of(throw, ".tour-progress b") == last
    assert soup_of(throw).select_one(".roller form")["action"].endswith("/throw/")
    for stop in map(soup_of, stops):
        assert stop.select_one(".stop-exhibit")
        assert stop.select_one(stop.select_one(".footnote a")["href"])
    assert "Trần Đức Anh Sơn" in text_of(end, ".sources")


def test_an_upgraded_site_is_given_the_tour_to_publish(client):
    TourPage.objects.all().delete()
    LoadedItem.objects.filter(key="page:five-minutes").delete()
    drafts = upgrade.add_new_pages_as_drafts()
    assert "No tour is open" in text_of(client.get("/en/tour/"))
    for draft in drafts:
        draft.latest_revision.publish()
    for language in ("vi", "en"):
        start = client.get(f"/{language}/tour/").url
        assert len(soup_of(client.get(start)).select(".stop-list li")) == 7


def test_the_language_switch_and_the_canonical_address_keep_the_stop(client):
    stop = soup_of(client.get(STARTER + "3/"))
    assert stop.select_one("#language-switch a")["href"] == "/vi/xam-huong-trong-nam-phut/3/"
    assert stop.select_one("[rel=canonical]")["href"].endswith(STARTER + "3/")


def test_a_stop_past_the_last_leads_to_the_end_and_nonsense_to_nothing(client):
    assert client.get(STARTER + "8/").url == STARTER + "end/"
    for rest in ("0/", "03/", "1000/", "1/2/", "x/"):
        assert client.get(STARTER + rest).status_code == 404


def test_a_renamed_tour_keeps_the_addresses_of_its_stops(
    client, django_capture_on_commit_callbacks
):
    tour = add_tour(words("One"), words("Two"))
    with django_capture_on_commit_callbacks(execute=True):
        publish(tour, slug="cups")
    assert text_of(client.get("/en/bowls/2/", follow=True), "h1") == "Two"


def test_a_detail_is_the_part_that_the_curator_boxed(client):
    add_tour(detail(photograph()))
    address = soup_of(client.get("/en/bowls/1/")).select_one(".detail > img")["src"]
    cut = Image.open(io.BytesIO(ok(client.get(address)).getvalue())).convert("RGB")
    (least_red, _), _, (_, most_blue) = cut.getextrema()
    assert cut.size == (200, 100)
    assert least_red > 240
    assert most_blue < 15


@pytest.mark.parametrize(
    "withdraw", [lambda page: page.unpublish(), make_private, lambda page: page.delete()]
)
def test_stops_about_a_withdrawn_object_vanish_and_move_no_other(client, withdraw):
    record = starter_page("ngoc-son-set")
    about = {"object": record.pk, "text": "<p>Zanzibar.</p>"}
    tour = add_tour(words("First"), ("object", about), detail(photograph(), **about), words("Last"))
    picture = soup_of(client.get("/en/bowls/3/")).select_one(".detail > img")["src"]
    assert tour.object_pages == [record]
    ok(client.get(picture))

    withdraw(record)
    _first, last, end = walk(client, "/en/bowls/")
    assert last.request["PATH_INFO"] == client.get("/en/bowls/2/").url == "/en/bowls/4/"
    assert text_of(last, ".tour-progress b") == "Stop 2 of 2"
    assert "Ngọc Sơn" not in text_of(last) + text_of(end)
    assert client.get(picture).status_code == 404
    assert not text_of(ok(client.get("/en/search/?q=zanzibar")), ".results")
    assert len(client.get("/en/bowls/offline/").json()["pages"]) == 4
    assert starter_page("bowls").object_pages == []


@pytest.mark.postgresql
def test_a_stop_outlives_its_objects_page_in_another_language(client):
    bowl, other = add_bowl(), starter_page("tu-duc-set")
    tour = add_tour(*(("object", {"object": each.pk}) for each in (page_of(bowl, "vi"), other)))
    tour.save_revision()
    page_of(bowl, "vi").delete()
    assert text_of(ok(client.get("/en/bowls/1/")), "h1") == "Porcelain bowl"
    draft = TourPage.objects.get(pk=tour.pk).get_latest_revision_as_object()
    assert [stop.value["object"].pk for stop in draft.stops] == [page_of(bowl, "en").pk, other.pk]
    page_of(bowl, "en").delete()
    assert client.get("/en/bowls/1/").url == "/en/bowls/2/"


def test_an_object_stop_shows_the_published_record_and_never_its_draft(client):
    bowl = add_bowl(
        "BTH 12/Gm", photographs=[photograph().pk], earliest_year=1850, latest_year=1850
    )
    save_draft(bowl, "en", {"label_text": "Fired for the court."}).publish()
    add_tour(("object", {"object": page_of(bowl, "vi").pk}))
    save_draft(bowl, "en", {"label_text": "Unchecked."}, inventory_number="BTH 13")
    stop = client.get("/en/bowls/1/")
    assert text_of(stop, ".stop-words > :is(h1, p)") == "Porcelain bowl Fired for the court."
    assert text_of(stop, ".stop-record span") == "1850 · BTH 12/Gm"
    ok(client.get(soup_of(stop).select_one(".stop-exhibit img")["src"]))


def test_a_tour_survives_losing_all_its_uploads(client):
    image, file = photograph(), recording()
    add_tour(detail(image), listening(file), photograph=image)
    ok(client.get(soup_of(client.get("/en/bowls/2/")).audio["src"]))
    image.delete()
    file.delete()
    assert "nothing to show" in text_of(ok(client.get("/en/bowls/")))


def test_a_private_tour_shows_no_screen_and_is_offered_nowhere(client):
    make_private(add_tour(words("Secret")))
    for screen in ("", "1/", "end/", "offline/"):
        assert soup_of(client.get(f"/en/bowls/{screen}")).select_one("[type=password]")
    assert "Porcelain" not in text_of(ok(client.get("/en/")))
    assert client.get("/en/tour/").url == STARTER


def test_with_several_tours_the_short_address_lists_them_until_one_is_chosen(client):
    tour = add_tour()
    assert text_of(client.get("/en/tour/"), ".tours h3") == "Xăm hường in five minutes Porcelain"
    listing.choose(tour.translation_key)
    assert client.get("/en/tour/").url == "/en/bowls/"
    assert client.get("/en/bowls/offline/").json()["shortAddress"] == "/en/tour/"
    assert "Porcelain" in text_of(client.get("/vi/tour/"), ".tours [lang=en]")
    assert text_of(client.get("/vi/tour/"), ".tour-facts").count("Chỉ có bản tiếng Anh") == 1
    tour.delete()
    assert client.get("/en/tour/").url == STARTER


def test_a_page_with_the_slug_keeps_the_short_address_even_when_renamed(
    client, django_capture_on_commit_callbacks
):
    page = InfoPage(title="Group visits", slug="tour", summary="…")
    publish(starter_page("home").add_child(instance=page))
    assert text_of(ok(client.get("/en/tour/")), "h1") == "Group visits"
    with django_capture_on_commit_callbacks(execute=True):
        publish(page, slug="groups")
    assert client.get("/en/tour/").url == "/en/groups/"
    page.unpublish()
    assert client.get("/en/tour/").url == STARTER


def test_a_kiosk_runs_its_tour_through_a_reset_and_in_either_language(client):
    tour = starter_page("xam-huong-in-five-minutes")
    client.get(f"/en/kiosk/?idle=60&tour={tour.pk}")
    client.post("/en/kiosk/reset/")
    begin = soup_of(client.get("/vi/kiosk/")).select_one(".kiosk-tour .primary")
    assert begin["href"] == "/vi/xam-huong-trong-nam-phut/1/"
    assert text_of(client.get("/en/kiosk/?idle=60&tour=chosen"), "h1") == tour.title
    for query in ("&tour=x%00", "&tour=999999", ""):
        assert not text_of(ok(client.get(f"/en/kiosk/?idle=60{query}")), ".kiosk-tour")
