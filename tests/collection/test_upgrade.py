"""From release 46b58f0, in which each language had its own copy of every fact."""

import json
from importlib import import_module

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from wagtail.models import Page, Revision

from heritage.collection import records
from heritage.collection.models import Artefact, ObjectPage
from heritage.starter import corrections
from heritage.starter.models import LoadedItem
from tests.collection.objects import add_picture, draft_of, page_of, save_draft
from tests.editor_form import editor_form
from tests.helpers import ok, soup_of, starter_page, text_of

pytestmark = pytest.mark.django_db
NAME = "0003_gather_shared_facts"
migration = import_module(f"heritage.collection.migrations.{NAME}")


@pytest.fixture(scope="module")
def old_apps():
    return MigrationLoader(None).project_state(("troxua_collection", NAME)).apps


@pytest.fixture
def upgrade(db, old_apps):
    """Of the emperor's set, after changes to each language's fields and to its waiting draft."""

    # No earlier release had the tourists' languages.
    Page.objects.filter(depth=2).exclude(locale__language_code__in=("vi", "en")).delete()

    def run(vi=(), en=(), draft=None):
        migration.scatter(old_apps, connection)
        pages = old_apps.get_model("troxua_collection", "ObjectPage").objects
        for slug, changes in (("bo-xam-huong-vua-tu-duc", vi), ("tu-duc-set", en)):
            page = pages.get(slug=slug)
            fields = {"parts": without_ids(list(page.parts.raw_data)), "photographs": []}
            for at, block in enumerate(fields["parts"]):
                block["id"] = f"{slug}-{at}"
            for name, change in dict(changes).items():
                fields[name] = change(fields[name]) if callable(change) else change
            revision = Revision.objects.get(pk=page.live_revision_id)
            del revision.content["shared"]
            revision.content |= as_content(fields)
            revision.save()
            if draft and slug == "tu-duc-set":
                revision.pk, revision.content = None, revision.content | as_content(draft)
                revision.save()
                fields |= {"latest_revision_id": revision.pk, "has_unpublished_changes": True}
            migration._update(page, **fields)
        migration.gather(old_apps, connection)
        return starter_page("tu-duc-set").artefact

    return run


def as_content(fields):
    return {k: v if isinstance(v, str) else json.dumps(v) for k, v in fields.items()}


def without_ids(value):
    if isinstance(value, list):
        return [without_ids(each) for each in value]
    if isinstance(value, dict) and value.get("type") == "item":
        return without_ids(value["value"])
    if isinstance(value, dict):
        return {name: without_ids(each) for name, each in value.items() if name != "id"}
    return value


def photograph(image, caption=""):
    return {"type": "photograph", "id": caption, "value": {"image": image.pk, "caption": caption}}


def longer(parts):
    parts[0]["value"]["length"] = "27.0"
    return parts


def state(artefact, language):
    page = page_of(artefact, language)
    pictures = [(each.value["image"].title, each.value["caption"]) for each in page.photographs]
    return page.tallies[0].size.split()[0], page.exact_location, pictures


def test_languages_that_agree_share_their_facts_and_keep_their_words(upgrade, curator):
    meanings = [each["meaning"] for each in starter_page("tu-duc-set").tallies[0].phrases]
    alias = starter_page("tu-duc-set").create_alias(update_slug="alias")
    artefact = upgrade(vi={"valuation": "Vô giá"})
    assert len(ObjectPage.objects.get(pk=alias.pk, artefact=artefact).tallies) == 7
    english = page_of(artefact, "en")
    assert [each["meaning"] for each in english.tallies[0].phrases] == meanings
    assert (english.valuation, english.shown("years")) == ("Vô giá", "1847–1883")
    assert Artefact.objects.count() == 2
    assert not ObjectPage.objects.filter(unsettled__isnull=False).exists()
    assert not soup_of(ok(curator.get("/admin/"))).select("#disagreements")


@pytest.mark.postgresql
def test_languages_that_disagree_each_keep_their_own_until_a_curator_chooses(
    upgrade, curator, editor
):
    front, back = add_picture("Front"), add_picture("Back")
    artefact = upgrade(
        vi={"exact_location": "Kho 1", "photographs": [photograph(front, "Trước")]},
        en={
            "exact_location": "Case 3",
            "photographs": [photograph(front, "Face"), photograph(back, "Rear")],
            "parts": longer,
        },
    )
    english = page_of(artefact, "en")
    curator.post(f"/admin/pages/{english.pk}/edit/", editor_form(english) | {"action-publish": "1"})
    save_draft(artefact, "vi", {"maker": "Ngự xưởng"}, quantity=56)
    assert state(artefact, "vi") == ("26", "Kho 1", [("Front", "Trước")])
    assert state(artefact, "en") == ("27", "Case 3", [("Front", "Face"), ("Back", "Rear")])

    address = soup_of(curator.get("/admin/")).select_one("#disagreements a")["href"]
    assert address in ok(editor.get(f"/admin/pages/{english.pk}/edit/")).text
    asked = ok(curator.get(address))
    assert text_of(asked, "tbody td") == "26 27"
    stamp = soup_of(asked).select_one("[name=stamp]")["value"]
    choices = {"parts": english.pk, "photographs": "all", "storage_place": "all", "stamp": stamp}
    editor.post(address, choices)
    curator.post(address, choices | {"stamp": "earlier"})
    curator.post(address, choices | {"parts": "all"})
    assert state(artefact, "vi")[0] == "26"
    curator.post(address, choices)
    assert state(artefact, "vi") == ("27", "Kho 1\nCase 3", [("Front", "Trước"), ("Back", None)])
    assert state(artefact, "en") == ("27", "Kho 1\nCase 3", [("Front", "Face"), ("Back", "Rear")])
    assert not soup_of(curator.get("/admin/")).select("#disagreements")
    draft = draft_of(artefact, "vi")
    assert (draft.maker, draft.shared_draft().changed) == ("Ngự xưởng", ["quantity"])
    assert page_of(artefact, "vi").maker == ""
    for page, place in ((draft, "Kho 1"), (english, "Case 3")):
        history = soup_of(curator.get(f"/admin/pages/{page.pk}/history/"))
        before = history.select_one("a[href$='/revert/']")["href"]
        editor = soup_of(curator.get(before))
        assert editor.select_one("#id_exact_location").text.strip() == place
        assert editor.select_one("#id_maker").get("value") is None


def test_a_waiting_draft_stays_a_draft_and_an_old_version_can_come_back(upgrade, curator):
    artefact = upgrade(draft={"photographs": [photograph(add_picture("New"), "Draft")]})
    first = page_of(artefact, "en").live_revision
    assert state(artefact, "en")[2] == []
    vietnamese = draft_of(artefact, "vi")
    vietnamese.parts = longer(vietnamese.parts.get_prep_value())
    vietnamese.change_shared(inventory_number="TĐ 1")
    vietnamese.save_revision().publish()
    records.publish(artefact)
    assert state(artefact, "vi") == ("27", "", [("New", None)])
    revisions = f"/admin/pages/{first.object_id}/revisions"
    assert "TĐ 1" in text_of(curator.get(f"{revisions}/compare/{first.pk}...live/"), ".addition")
    ok(curator.get(f"{revisions}/{first.pk}/view/"))
    form = editor_form(Revision.objects.get(pk=first.pk).as_object()) | {"action-publish": "1"}
    assert curator.post(f"{revisions}/{first.pk}/revert/", form).status_code == 302
    assert state(artefact, "vi") == ("26", "", [])
    assert page_of(artefact, "vi").shown("inventory_number") == "TĐ 1"
    assert page_of(artefact, "vi").tallies[0].phrases[0]["meaning"].startswith("danh hiệu")


def test_the_starter_sets_are_offered_what_they_lack_once_and_as_a_draft(upgrade):
    artefact = upgrade()
    save_draft(artefact, "vi", earliest_year=1850).publish()
    LoadedItem.objects.filter(key__startswith="facts:").delete()
    assert len(corrections.classify()) == 2
    assert corrections.classify() == []
    offered = draft_of(artefact, "vi").shared
    assert (offered.period.name_en, offered.earliest_year) == ("Nguyễn dynasty", 1850)
    assert page_of(artefact, "vi").shared.period is None
