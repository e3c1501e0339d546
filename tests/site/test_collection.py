import csv
import io
import json

import pytest
from django.core.exceptions import ValidationError
from wagtail.models import PageViewRestriction

from games.play.xamhuong.drawing import CARVINGS
from heritage.collection.models import ObjectPage
from heritage.collection.parts import TallyPartBlock
from tests import rulebook
from tests.helpers import add_article, ok, publish, soup_of, starter_page, text_of

pytestmark = pytest.mark.django_db
EMPEROR = "/en/collection/tu-duc-set/"
SHRINE = "/en/collection/ngoc-son-set/"


def add_object(**fields):
    record = ObjectPage(**{"title": "Third", "slug": "third", "summary": "…", **fields})
    return starter_page("collection").add_child(instance=record)


def rows_of(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def everything_public(client, record, is_public=True):
    """Every place where a record could leak."""
    addresses = ["/en/collection/", "/sitemap.xml"]
    addresses += [f"/{lang}/collection.{kind}" for lang in ("vi", "en") for kind in ("csv", "json")]
    pages = [ok(client.get(address)).text for address in addresses]
    for address in (f"/object/{record.translation_key}/", record.url):
        own = client.get(address, follow=True)
        pages.append((ok(own) if is_public else own).text)
    return "".join([*pages, text_of(ok(client.get("/en/search/?q=secretword")), ".results")])


@pytest.mark.postgresql
def test_the_emperors_set_shows_63_tallies_with_the_seven_lost_as_ghosts(client):
    groups = soup_of(client.get(EMPEROR)).select(".whole-set li")
    counts = [(len(group.select("svg svg")), len(group.select(".ghost"))) for group in groups]
    assert counts == [(1, 0), (1, 0), (1, 0), (4, 0), (8, 1), (16, 4), (32, 2)]


def test_the_record_and_the_rollers_tallies_agree():
    assert len(starter_page("tu-duc-set").tallies) == 7
    for drawing in starter_page("tu-duc-set").tallies:
        carving = CARVINGS[drawing.kind]
        front = [(g.character, g.ink) for _, glyphs in drawing.faces[0].phrases for g in glyphs]
        assert (drawing.length, drawing.width) == (carving.length * 10, carving.width * 10)
        assert front == [character[:2] for character in carving.characters]


def test_the_back_of_hoi_nguyen_has_the_inks_that_the_source_gives(client):
    back = soup_of(client.get(EMPEROR)).select("#hoi-nguyen .plate svg")[1]
    assert "".join(text.string for text in back.select("text.red")) == "紅四序巧"
    assert "".join(text.string for text in back.select("text.blue")) == "三得合得"


def test_every_character_stays_on_its_tally_and_columns_run_right_to_left():
    for slug in ("tu-duc-set", "ngoc-son-set"):
        assert len(starter_page(slug).tallies) == 7
        for drawing in starter_page(slug).tallies:
            assert drawing.faces[0].phrases
            for face in drawing.faces:
                for glyph in (glyph for _, glyphs in face.phrases for glyph in glyphs):
                    assert glyph.size / 2 <= glyph.x <= 100 - glyph.size / 2
                    assert glyph.size < glyph.y < drawing.height
    back = starter_page("tu-duc-set").tally("trang-nguyen").faces[1].phrases
    assert sum(len(glyphs) for _, glyphs in back) == 28
    assert back[0][1][0].x > back[-1][1][0].x


def test_a_corrected_record_corrects_the_drawing(client):
    record = starter_page("tu-duc-set")
    parts = record.parts.get_prep_value()
    parts[0]["value"]["length"] = "30.5"
    parts[0]["value"]["front"][0]["value"]["ink"] = "x, đ"
    publish(record, parts=parts)
    response = client.get(EMPEROR)
    front = soup_of(response).select_one("#trang-nguyen .plate svg")
    assert front["height"] == "3050"
    assert [text["class"] for text in front.select("text")[:2]] == [["blue"], ["red"]]
    assert "To scale, 30.5 × 3.2 cm" in text_of(response, "#trang-nguyen figcaption")


def test_what_is_not_recorded_is_said_so_or_called_a_guess_and_gets_no_ruler(client):
    shrine, emperor = client.get(SHRINE), client.get(EMPEROR)
    assert "maker" in text_of(shrine, ".not-recorded")
    assert "guess" in text_of(shrine, "#tu-tai figcaption")
    assert not soup_of(shrine).select(".ruler")
    assert "guess" not in text_of(emperor, "#tu-tai figcaption")
    assert "guess" in text_of(emperor, "#bang-nhan figcaption")
    assert len(soup_of(emperor).select(".ruler")) == 7


def test_a_phrase_opens_the_throw_that_it_names(client):
    readings = soup_of(client.get(EMPEROR)).select("#tham-hoa .phrase-reading")
    opened = {r.summary.text: rulebook.combination_of(r.a["href"][-6:]) for r in readings if r.a}
    assert opened == {
        "上馬得": "thuong-ma",
        "下馬得": "ha-ma",
        "分雙得": "phan-song",
        "六順得": "luc-thuan",
    }


@pytest.mark.postgresql
def test_the_two_sets_are_compared_from_their_records(client):
    table = text_of(client.get("/en/collection/"), ".comparison table")
    for difference in (
        "探葩",
        "探花",
        "十六注",
        "十六分",
        "double-gourd",
        "placard",
        "Red and blue",
    ):
        assert difference in table


@pytest.mark.parametrize(
    "parts",
    [
        [],
        [{"type": "tally", "value": {"kind": "tu-tai"}}],
        [{"type": "tally", "value": {"kind": None}}, {"type": "other", "value": {"name": "Bowl"}}],
        [
            {
                "type": "tally",
                "value": {
                    "kind": "tu-tai",
                    "length": "0.5",
                    "width": "100",
                    "front": [{"han": "一" * 40}],
                },
            }
        ],
        [{"type": "box", "value": {"description": "Plain", "compartments": [{"label": "All"}]}}],
    ],
)
def test_any_object_can_be_shown_however_little_is_known(client, parts):
    record = add_object(parts=parts)
    for address in (record.url, "/en/collection/", "/en/collection.csv", "/en/collection.json"):
        assert "Third" in client.get(address).text


@pytest.mark.parametrize(
    ("part", "field"),
    [({"lost": 5}, "lost"), ({"front": [{"han": "一", "ink": "green"}]}, "front")],
)
def test_an_impossible_part_is_refused(part, field):
    block = TallyPartBlock()
    with pytest.raises(ValidationError) as raised:
        block.clean(block.to_python({"kind": "hoi-nguyen", **part}))
    assert list(raised.value.block_errors) == [field]


def test_staff_only_fields_never_leave_the_admin(client, curator):
    record = add_object(exact_location="secretword attic", valuation="secretword 9000")
    assert "secretword" not in everything_public(client, record)
    assert "secretword" not in ok(curator.get(f"/admin/pages/{record.pk}/view_draft/")).text
    assert "secretword attic" in curator.get(f"/admin/pages/{record.pk}/edit/").text


@pytest.mark.parametrize("hidden", ["draft", "private", "edited"])
@pytest.mark.postgresql
def test_drafts_and_private_objects_leak_nowhere(client, hidden):
    title = "Open" if hidden == "edited" else "secretword"
    record = add_object(title=title, live=hidden != "draft")
    if hidden == "private":
        PageViewRestriction.objects.create(page=record, restriction_type="password", password="x")
    record.title = "secretword"
    record.save_revision()
    body = [
        {"type": "object", "value": {"object": record.pk, "view": "summary"}},
        {"type": "comparison", "value": {"left": record.pk, "right": record.pk, "kind": "tu-tai"}},
    ]
    article = add_article("About it", section="articles", slug="about-it", body=body)
    assert "secretword" not in everything_public(client, record, is_public=hidden == "edited")
    assert "secretword" not in ok(client.get(article.url)).text


@pytest.mark.postgresql
def test_the_permanent_address_follows_the_object_and_the_visitors_language(client):
    address = soup_of(client.get(EMPEROR)).select_one("#citation a")["href"]
    publish(starter_page("tu-duc-set"), slug="moved")
    assert (
        client.get(address, headers={"Accept-Language": "de"})["Location"]
        == "/en/collection/moved/"
    )
    assert client.get(address)["Location"].startswith("/vi/hien-vat/")


def test_schema_org_data_describes_the_object_and_cannot_break_out_of_its_script(client):
    publish(starter_page("tu-duc-set"), maker="</script><b>")
    script = soup_of(client.get(EMPEROR)).select_one("script[type='application/ld+json']")
    schema = json.loads(script.string)
    assert (schema["@type"], schema["creator"]["name"]) == ("VisualArtwork", "</script><b>")
    assert schema["hasPart"][0]["height"]["value"] == 26


@pytest.mark.postgresql
def test_the_downloads_hold_each_object_once_and_keep_text_as_text(client):
    add_object(title="=1+1")
    response = client.get("/vi/collection.csv")
    assert response.content.startswith(b"\xef\xbb\xbf")
    rows = rows_of(response)
    assert [row["title"] for row in rows][::2] == ["Bộ xăm hường của vua Tự Đức", "'=1+1"]
    assert "Cử nhân (12/16): 19.7 × 2.2 cm; 舉人 二注 | 二紅得" in rows[0]["parts"]
    emperor, _shrine, third = client.get("/vi/collection.json").json()["objects"]
    assert (third["title"], third["language"], emperor["maker"]) == ("=1+1", "en", None)
    assert "[^" not in emperor["provenance"]
