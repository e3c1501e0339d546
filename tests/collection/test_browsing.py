"""The collection's list: its filters, counts, orders and addresses."""

from random import Random
from urllib.parse import urlencode

import pytest
from wagtail.models import Collection, CollectionViewRestriction, PageViewRestriction

from benchmarks import museum
from heritage.collection import records
from heritage.collection.models import Artefact, Material, ObjectType, Period
from heritage.core import paging
from heritage.core.copies import copies
from heritage.core.dates import Years, centuries_of, century_named
from heritage.library.models import SiteImage
from heritage.search import pages
from heritage.search import views as search_views
from tests.collection.objects import add_bowl, page_of, save_draft
from tests.helpers import add_article, ok, soup_of, text_of

pytestmark = pytest.mark.django_db
LIST = "/en/collection/"
GZIP = {"Accept-Encoding": "gzip"}


@pytest.fixture
def grow(monkeypatch):
    monkeypatch.setattr(museum, "PICTURES", 1)
    return museum.grow_to


def add(title, language="en", date="", **facts):
    values = records.Values(facts, {language: {"title": title, "date": date}})
    records.publish(artefact := records.create(values))
    return artefact


def view_at(client, query="", address=LIST):
    return ok(client.get(address + query)).context["view"]


def titles(client, query):
    return [card.title for card in view_at(client, query).cards]


def total(client, query, address=LIST):
    return view_at(client, query, address).listing.paginator.count


@pytest.mark.postgresql
def test_filters_find_what_the_database_finds_and_each_count_is_what_its_link_gives(client, grow):
    grow(40)
    random, made = Random(1), list(Artefact.objects.order_by("pk"))[2:]
    for _ in range(6):
        objects, query = Artefact.objects.all(), []
        some = random.sample(made, 2)
        for name, field in ("type", "object_type_id"), ("period", "period_id"):
            if random.random() < 0.7:
                keys = [getattr(each, field) for each in some]
                objects = objects.filter(**{f"{field}__in": keys})
                query += [(name, key) for key in keys]
        if some[0].cover_id:
            objects = objects.exclude(cover=None)
            query.append(("photo", 1))
        view = view_at(client, f"?{urlencode(query)}")
        assert view.listing.paginator.count == objects.count()
        filters = {each.key: each.options for each in view.filters}
        material, century = (random.choice(filters[key]) for key in ("material", "century"))
        assert material.total == objects.filter(materials=Material.named(material.name)[0]).count()
        assert [total(client, each.query) for each in (material, century)] == [
            material.total,
            century.total,
        ]


def test_a_filters_own_choice_does_not_narrow_its_other_options(client):
    bowl, dish = (ObjectType.find_or_add({"en": name}) for name in ("Bowl", "Dish"))
    for kind in (bowl, bowl, dish):
        add("One", object_type=kind.pk)
    links = soup_of(client.get(LIST, {"type": bowl.pk})).select("#type .options a")
    shown = {link.span.text: (link.small.text, link.has_attr("aria-current")) for link in links}
    assert (shown["Bowl"], shown["Dish"]) == (("2", True), ("1", False))
    both = next(link["href"] for link in links if link.span.text == "Dish")
    assert text_of(client.get(both), ".total") == "3 objects"


def test_a_long_filter_shows_its_commonest_options_and_a_link_to_all(client):
    names = [f"Alloy {letter}" for letter in "ABCDEFGHIJKL"]
    keys = [Material.find_or_add({"en": name}).pk for name in names]
    add("Many", materials=keys, inventory_number="X1")
    add("Last", materials=keys[-1:], inventory_number="X2")
    soup = soup_of(client.get(LIST, {"sort": "title"}))
    folded = [each.text for each in soup.select("#material .options span")]
    assert len(folded) == 8
    assert "Alloy L" in folded
    unfolded = soup_of(client.get(soup.select_one("#material .unfold")["href"].partition("#")[0]))
    assert set(names) <= {each.text for each in unfolded.select("[open] #material .options span")}


@pytest.mark.postgresql
def test_drafts_and_private_pages_are_neither_listed_nor_counted_nor_related(client):
    wood, jade = (Material.find_or_add({"en": name}).pk for name in ("Teak", "Jade"))
    shown = add_bowl("A1", materials=[wood])
    add_bowl("A2", live=False, materials=[wood, jade])
    private, withdrawn = (add_bowl(number, materials=[wood, jade]) for number in ("A3", "A4"))
    assert total(client, "?q=bowl porcelain") == 3
    for page in private.pages.all():
        PageViewRestriction.objects.create(page=page, restriction_type="login")
    records.unpublish(withdrawn)
    save_draft(shown, "en", materials=[jade])
    response = ok(client.get(LIST, {"q": "bowl porcelain"}))
    assert text_of(response, ".object-grid .number") == "A1"
    assert text_of(response, "#material .options") == "Teak 1"
    assert [total(client, f"?q={number}") for number in ("a1", "a2", "a3", "a4")] == [1, 0, 0, 0]
    assert "Jade" not in ok(client.get(LIST, {"material": jade})).text
    assert not soup_of(ok(client.get(page_of(shown, "en").url))).select(".related")


def test_an_object_in_one_language_is_found_from_the_other_and_says_so(client):
    add("Mộc bản bài tới", "vi")
    half_private = add_bowl()
    PageViewRestriction.objects.create(page=page_of(half_private, "en"), restriction_type="login")
    response = client.get(LIST)
    links = soup_of(response).select(".object-grid a[hreflang=vi][lang=vi]")
    assert [link.text for link in links] == ["Mộc bản bài tới", "Bát sứ"]
    assert text_of(response, ".other-language") == "In Vietnamese only In Vietnamese only"
    assert text_of(ok(client.get(links[0]["href"])), "h1") == "Mộc bản bài tới"
    assert titles(client, "?q=moc ban") == ["Mộc bản bài tới"]
    assert titles(client, "?q=porcelain") == []
    assert not soup_of(ok(client.get("/vi/hien-vat/"))).select(".other-language")


@pytest.mark.postgresql
def test_each_order_and_the_years(client):
    period = Period.objects.create(name_en="Lý", earliest_year=1009, latest_year=1225)
    add("Zed Đĩa", date="TK XIX", inventory_number="B.10")
    add("“Zed Bát 10”", inventory_number="B.9", period=period.pk)
    add("Zed Bát 2", date="1925")
    add("Zed Ấm", inventory_number="a.100", former_numbers=["OLD-77/x"])

    def listed(query):
        return [each.strip("“”")[4:] for each in titles(client, f"?q=zed&{query}")]

    assert listed("") == ["Đĩa", "Bát 10", "Bát 2", "Ấm"]
    assert listed("sort=number") == ["Ấm", "Bát 10", "Đĩa", "Bát 2"]
    assert listed("sort=title") == ["Ấm", "Bát 2", "Bát 10", "Đĩa"]
    assert listed("sort=date") == ["Bát 10", "Đĩa", "Bát 2", "Ấm"]
    assert listed("sort=-date") == ["Bát 2", "Đĩa", "Bát 10", "Ấm"]
    assert listed("sort=newest") == ["Ấm", "Bát 2", "Bát 10", "Đĩa"]
    assert listed("from=1900") == listed("from=1925&to=1850") == ["Đĩa", "Bát 2"]
    assert listed("from=1901&to=") == ["Bát 2"]
    assert listed("to=1800") == ["Bát 10"]
    assert titles(client, "?q=ld77") == titles(client, "?q=A 100") == ["Zed Ấm"]


def test_centuries_are_counted_from_the_year_one():
    def named(*years):
        return [century_named(each, "en") for each in centuries_of(Years(*years))]

    assert named(1900, 1900) == ["19th century"]
    assert named(1900, 1901) == ["19th century", "20th century"]
    assert named(-101, 1) == ["2nd century BC", "1st century BC", "1st century"]
    assert century_named(Years(1801, 1900), "vi") == "Thế kỷ XIX"


def test_pages_forms_and_the_other_language_keep_the_choice(client, grow, monkeypatch):
    grow(20)
    monkeypatch.setattr(paging, "PER_PAGE", 4)
    query = "?from=1500&photo=1&sort=number"
    address, numbers = LIST + query, []
    while address:
        soup = soup_of(ok(client.get(address)))
        numbers += [each.text for each in soup.select(".object-grid .number")]
        assert soup.select_one("[property='og:url']")["content"] == f"http://testserver{address}"
        address = (soup.select_one("[rel=next]") or {}).get("href")
    wanted = Artefact.objects.exclude(cover=None).filter(latest_year__gte=1500).order_by("pk")
    assert numbers == [each.inventory_number for each in wanted]
    assert len(numbers) > 4
    assert soup.select_one("#language-switch a")["href"] == f"/vi/hien-vat/{query}"
    kept = [(each["name"], each["value"]) for each in soup.select(".words [type=hidden]")]
    assert f"?{urlencode(kept)}" == query


def test_a_bad_parameter_is_left_out_and_said_to_be(client):
    everything = total(client, "")
    for query in (
        *("type=99999", "type=²", f"material={'9' * 5000}", "period=-1", "from=soon", "to=1e3"),
        *("photo=yes", "sort=value", "all=%00x", f"q={'a' * 201}"),
    ):
        response = ok(client.get(f"{LIST}?{query}"))
        assert response.context["listing"].paginator.count == everything
        assert "not understood" in text_of(response, ".error")


@pytest.mark.postgresql
def test_odd_words_stay_text(client):
    for words in ('"', "%", "<script>alert(1)</script>", "a\0b OR -c", "NEAR(", "\ud7ff"):
        response = ok(client.get(LIST, {"q": words}))
        assert "<script>alert" not in response.text
        assert "No object matches" in response.text


def test_the_page_cache_keeps_only_a_limited_number_of_views(client):
    kind = ObjectType.find_or_add({"en": "Bowl"}).pk
    add("One", date="1900", object_type=kind)
    for query in ("", f"?type={kind}", "?sort=title"):
        ok(client.get(LIST + query, headers=GZIP))
    assert len(copies) == 3
    for query in (
        *("fbclid=1", "q=one", "from=1", "type=0", "type=", "page=x", "page=01", "sort=z"),
        *(f"type=0{kind}", f"type={kind}&type={kind}", f"type={kind}&photo=1"),
    ):
        ok(client.get(f"{LIST}?{query}", headers=GZIP))
    assert len(copies) == 3


def test_a_photograph_in_a_private_collection_is_neither_shown_nor_counted(client, grow):
    grow(10)
    assert soup_of(client.get(LIST)).select(".thumbnail img")
    locked = Collection.get_first_root_node().add_child(name="Locked")
    SiteImage.objects.update(collection=locked)
    CollectionViewRestriction.objects.create(collection=locked, restriction_type="login")
    assert not soup_of(ok(client.get(LIST))).select(".thumbnail img")
    assert total(client, "?photo=1") == 0


def test_the_list_takes_no_more_queries_as_it_grows(client, grow, django_assert_max_num_queries):
    grow(30)
    client.get(LIST, {"sort": "title"})
    with django_assert_max_num_queries(12):
        ok(client.get(LIST, {"sort": "title", "q": "hue"}))


def searched(client, language, words):
    response = ok(client.get(f"/{language}/search/", {"q": words}))
    return [(hit.title, hit.language) for hit in response.context["hits"]], response


def test_the_sites_search_finds_an_object_that_is_in_another_language_alone(client):
    add("Mộc bản zorp", "vi", inventory_number="MB.77")
    for title, live in (("Zorp nháp", False), ("Zorp đã dịch", True)):
        words = {"vi": {"title": title}, "en": {"title": "Translated"}}
        artefact = records.create(records.Values({}, words))
        if live:
            records.publish(artefact)
    for words in ("zorp", "mb.77"):
        hits, response = searched(client, "en", words)
        assert hits == [("Mộc bản zorp", "vi")]
        assert text_of(response, ".results p").endswith("MB.77 In Vietnamese only")
        assert soup_of(response).select_one(".results a")["href"].startswith("/vi/")


@pytest.mark.postgresql
def test_a_crowd_of_objects_follows_the_articles_and_leads_to_the_list(client, grow, monkeypatch):
    grow(12)
    add_article("Đồ cổ", "Hiện vật mẫu này ở rất xa đầu bài. " + "Chữ khác. " * 200)
    records.unpublish(Artefact.objects.latest("pk"))
    ranked, _response = searched(client, "vi", "hiện vật mẫu")
    monkeypatch.setattr(pages, "_MOST_OBJECTS_RANKED", 5)
    monkeypatch.setattr(pages, "_MATCHES_AT_ONCE", 4)
    in_a_crowd, _response = searched(client, "vi", "hiện vật mẫu")
    assert sorted(in_a_crowd) == sorted(ranked)
    as_entered = [page_of(each, "vi").title for each in Artefact.objects.order_by("pk")[2:11]]
    assert [title for title, _language in in_a_crowd[:10]] == ["Đồ cổ", *as_entered]
    for module in (pages, search_views):
        monkeypatch.setattr(module, "MAX_RESULTS", 3)
    _hits, response = searched(client, "vi", "hiện vật mẫu số")
    assert total(client, "", soup_of(response).select_one(".onward a")["href"]) >= 9
