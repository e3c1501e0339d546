import pytest
from wagtail.models import PageViewRestriction

from heritage.collection import records
from heritage.collection.models import Material
from heritage.gallery import labels
from heritage.gallery.models import Label
from heritage.gallery.wall import sizes
from heritage.tours.models import TourPage
from tests.collection.objects import add_bowl, page_of, save_draft
from tests.helpers import ok, publish, soup_of, text_of


def sheet(user, *objects, **options):
    ids = ",".join(str(each.pk) for each in objects)
    return ok(user.get("/admin/labels/wall/", {"objects": ids, **options}))


def texts(response, selector):
    return [" ".join(each.get_text().split()) for each in soup_of(response).select(selector)]


def cautions(response):
    return [each["id"] for each in soup_of(response).select(".caution[id]:not([hidden])")]


@pytest.fixture
def bowl(db):
    wood = Material.find_or_add({"vi": "Gỗ mít", "en": "Jackfruit wood"})
    bowl = add_bowl(materials=[wood], storage_place="Kho 2")
    publish(page_of(bowl, "vi"), date="TK XIX", summary="Dài.", label_text="Khắc <b>狀元</b>.[^a]")
    publish(page_of(bowl, "en"), date="19th century", summary="A summary.")
    return bowl


@pytest.mark.postgresql
def test_a_label_has_both_languages_and_the_code_of_the_qr_label(bowl, curator, client):
    curator.post("/admin/labels/", {"page": page_of(bowl, "en").pk})
    printed = sheet(curator, bowl)
    code = Label.objects.get().code
    assert texts(printed, ".wall-label :is(h2, p)") == [
        *("Bát sứ", "Porcelain bowl", "TK XIX · Gỗ mít", "19th century · Jackfruit wood"),
        *("Khắc <b>狀元</b>.", "A summary.", "BTH 12/Gm", f"testserver/q/{code}"),
    ]
    assert cautions(printed) == []
    assert client.get(f"/q/{code}", follow=True).request["PATH_INFO"] == page_of(bowl, "vi").url
    assert texts(sheet(curator, bowl, language="en"), ".wall-label h2") == ["Porcelain bowl"]
    assert texts(sheet(curator, bowl, format="small"), ".lines") == []
    booklet = sheet(curator, bowl, format="booklet")
    assert texts(booklet, ".front h2") == ["Chú thích chữ lớn", "Large-print guide"]
    assert texts(booklet, "article section[lang=en]") == [
        "Porcelain bowl 19th century · Jackfruit wood A summary."
    ]


def test_a_label_has_the_published_words_and_says_so(bowl, curator):
    save_draft(bowl, "vi", {"title": "Tô"}, inventory_number="X 1")
    printed = sheet(curator, bowl)
    assert texts(printed, ".wall-label :is(h2, .number)") == [
        *("Bát sứ", "Porcelain bowl", "BTH 12/Gm")
    ]
    assert cautions(printed) == ["newer-draft"]


def test_a_code_that_leads_nowhere_is_warned_of(curator):
    bowl = add_bowl(live=False)
    save_draft(bowl, "vi", {"title": "Tô"})
    assert text_of(sheet(curator, bowl), "#leads-nowhere li") == "BTH 12/Gm · Tô"
    page_of(bowl, "vi").latest_revision.publish()
    assert cautions(sheet(curator, bowl)) == ["draft-words"]
    PageViewRestriction.objects.create(page=page_of(bowl, "vi"), restriction_type="login")
    assert cautions(sheet(curator, bowl)) == ["leads-nowhere"]
    assert Label.objects.count() == 1


def test_an_object_in_one_language_has_a_label_in_that_one(curator):
    block = records.create(records.Values(words={"vi": {"title": "Mộc bản"}}))
    records.publish(block)
    for options in ({}, {"language": "en"}):
        printed = sheet(curator, block, **options)
        assert texts(printed, ".wall-label :is(h2, .facts, .lines)") == ["Mộc bản"]
        assert cautions(printed) == ["lacks-a-language"]


def test_drafts_are_printed_only_for_those_who_may_edit_them(bowl, editor):
    draft = add_bowl("Secret 1", live=False)
    page_of(bowl, "vi").get_root().group_permissions.all().delete()
    printed = sheet(editor, draft, bowl)
    assert (texts(printed, ".number"), cautions(printed)) == (["BTH 12/Gm"], ["left-out"])


def test_a_tour_has_its_own_label_and_then_its_objects_with_their_stops(bowl, curator):
    draft, tour = add_bowl("A 1", live=False), TourPage.objects.get(locale__language_code="vi")
    stops = [
        {"type": "object", "value": {"object": page_of(each, "vi").pk}}
        for each in (bowl, draft, bowl)
    ]
    publish(
        tour, stops=[{"type": "text", "value": {"heading": "Chào", "text": "<p>.</p>"}}, *stops]
    )
    printed = ok(curator.get("/admin/labels/wall/", {"tour": tour.pk}))
    assert texts(printed, ".wall-label h2[lang=vi]") == [tour.title, "2 Bát sứ", "Bát sứ"]
    assert cautions(printed) == ["hidden-stops", "leads-nowhere"]


def test_an_untranslated_tours_booklet_has_a_front_in_each_language(curator):
    TourPage.objects.exclude(locale__language_code="vi").delete()
    tour = TourPage.objects.get()
    printed = curator.get("/admin/labels/wall/", {"tour": tour.pk, "format": "booklet"})
    assert texts(printed, ".front h2") == [tour.title, "Large-print guide"]


def test_a_size_of_ones_own_is_read_as_typed_or_refused_with_its_limit(bowl, curator):
    own = sheet(curator, bowl, width="120,5", height="80 mm")
    assert "--width: 120.5mm; --height: 80.0mm" in own.text
    for options, error in [
        ({"width": "900", "height": "80"}, "275"),
        ({"width": "100"}, "Height in mm: This field is required."),
        ({"format": "a0"}, "a0"),
    ]:
        refused = sheet(curator, bowl, **options)
        assert error in text_of(refused, ".error")
        assert "--width: 148mm" in refused.text


def test_every_size_fits_a_sheet():
    assert [size.sheet.holds for size, _name in sizes.USUAL.values()] == [8, 2, 1]
    for width in range(sizes.NARROWEST, sizes.WIDEST + 1):
        assert sizes.Size(width, sizes.HIGHEST).sheet.holds >= 1


@pytest.mark.parametrize(
    ("objects", "message"),
    [("x,²,999999", "nothing to make labels for"), (",".join(map(str, range(501))), "at most 500")],
    ids=["none", "too many"],
)
def test_no_objects_or_too_many_are_refused(curator, objects, message):
    refused = curator.get("/admin/labels/wall/", {"objects": objects}, follow=True)
    assert message in text_of(refused, ".messages")
    assert curator.get("/admin/labels/wall/?tour=x", follow=True).status_code == 404


def test_the_qr_page_leaves_many_objects_to_their_own_list(bowl, curator, monkeypatch):
    title = page_of(bowl, "en").title
    assert title in text_of(ok(curator.get("/admin/labels/")))
    monkeypatch.setattr(labels, "MOST_OBJECTS_LISTED", 1)
    assert title not in text_of(ok(curator.get("/admin/labels/")))


def test_a_material_is_printed_briefly_and_once(bowl, curator):
    publish(page_of(bowl, "vi"), materials="Gỗ mít để mộc, " * 5)
    assert texts(sheet(curator, bowl), ".facts[lang=vi]") == ["TK XIX · Gỗ mít"]
    Material.objects.filter(name_vi="Gỗ mít").update(name_en="")
    publish(page_of(bowl, "vi"), materials="")
    printed = sheet(curator, bowl)
    assert texts(printed, ".facts") == ["TK XIX · Gỗ mít", "19th century"]
    assert cautions(printed) == ["unnamed-material"]
