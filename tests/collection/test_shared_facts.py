"""Facts with no language are stored once, with the drafts, review and history of the words."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone, translation
from wagtail.actions.convert_alias import ConvertAliasPageAction
from wagtail.models import Locale, Page, ReferenceIndex, Revision

from heritage.collection import records
from heritage.collection.editing.fields import SIZES_EXAMPLE
from heritage.collection.models import Artefact, Material, ObjectPage
from heritage.collection.sizes import read_sizes
from heritage.desk.models import Translation
from heritage.desk.publishing import obstacles
from tests.collection.objects import add_bowl, add_picture, draft_of, page_of, save_draft
from tests.editor_form import editor_form
from tests.helpers import ok, publish, starter_page, text_of

pytestmark = pytest.mark.django_db
PUBLISH = {"action-publish": "1"}


def post(client, page, form, **changes):
    response = client.post(f"/admin/pages/{page.pk}/edit/", form | changes)
    assert response.status_code == 302, response.context["form"].errors
    return response


def edit(client, artefact, language, **changes):
    page = draft_of(artefact, language)
    return post(client, page, editor_form(page), **changes)


def autosave(client, page, form, **changes):
    form |= changes
    reply = client.post(
        f"/admin/pages/{page.pk}/edit/", form, headers={"Accept": "application/json"}
    )
    form |= ok(reply).json()["field_updates"] | {
        "overwrite_revision_id": reply.json()["revision_id"]
    }


def quantities(artefact):
    return [page_of(artefact, language).shared.quantity for language in ("vi", "en")]


def with_photographs(artefact, language, *images, caption=""):
    page = draft_of(artefact, language)
    for image in images:
        page.photographs.append(("photograph", {"image": image, "caption": caption}))
    return page.save_revision()


def pictures(artefact, language):
    blocks = page_of(artefact, language).photographs
    return [(block.value["image"].title, block.value["caption"] or "") for block in blocks]


@pytest.mark.postgresql
def test_one_publish_changes_every_language_and_a_draft_changes_none(curator):
    bowl, wood = add_bowl(), Material.named("gỗ").get()
    facts = {"quantity": 3, "sizes": "C 8,5; ĐK 17 cm", "listed_materials": [wood.pk]}
    edit(curator, bowl, "vi", **facts, date="TK XIX")
    assert quantities(bowl) == [None, None]
    edit(curator, bowl, "vi", **PUBLISH)
    english = page_of(bowl, "en")
    assert [english.shown(name) for name in ("quantity", "measurements", "materials", "years")] == [
        "3",
        "Height 8.5 cm, diameter 17 cm",
        "Wood",
        "1801–1900",
    ]
    assert not english.has_unpublished_changes
    history = text_of(curator.get(f"/admin/pages/{english.pk}/history/"))
    assert "số lượng" in history or "quantity" in history


def test_a_stale_draft_or_an_editor_left_open_undoes_nothing(curator):
    bowl = add_bowl(quantity=1)
    edit(curator, bowl, "en", maker="A kiln", han_inscriptions="大南")
    english = draft_of(bowl, "en")
    left_open = editor_form(english)
    edit(curator, bowl, "vi", quantity=2, exact_location="Kho 1", **PUBLISH)
    assert draft_of(bowl, "en").shared.quantity == 2
    post(curator, english, left_open, **PUBLISH)
    facts = page_of(bowl, "vi").shared
    assert (facts.quantity, facts.storage_place, facts.han_inscriptions) == (2, "Kho 1", "大南")


def test_publishing_again_after_an_unpublishing_undoes_nothing():
    bowl = add_bowl(quantity=1)
    save_draft(bowl, "en", quantity=2).publish()
    page_of(bowl, "en").unpublish()
    save_draft(bowl, "vi", quantity=3).publish()
    records.publish(bowl)
    assert quantities(bowl) == [3, 3]


@pytest.mark.parametrize("live", [True, False])
def test_autosave_follows_a_value_that_is_typed_and_then_typed_back(curator, live):
    bowl = add_bowl(quantity=1, live=live)
    page = draft_of(bowl, "vi")
    form = editor_form(page)
    autosave(curator, page, form, quantity=2, date="1850")
    autosave(curator, page, form, quantity=1, date="1860")
    facts = draft_of(bowl, "vi").shared
    assert (facts.quantity, facts.earliest_year) == (1, 1860)


def test_an_unpublished_objects_languages_share_a_draft_until_one_is_under_review(editor, curator):
    bowl = add_bowl(live=False)
    edit(editor, bowl, "vi", quantity=2, **{"action-submit": "1"})
    assert draft_of(bowl, "en").shared.quantity == 2
    edit(editor, bowl, "en", quantity=666)
    assert page_of(bowl, "en").shared.quantity == 666
    page_of(bowl, "vi").current_workflow_task_state.approve()
    assert (page_of(bowl, "vi").live, page_of(bowl, "vi").shared.quantity) == (True, 2)
    notice = text_of(
        curator.get(f"/admin/pages/{page_of(bowl, 'vi').pk}/edit/"), ".other-languages"
    )
    assert "quantity" in notice or "số lượng" in notice


def test_an_editor_cannot_reach_a_live_page_through_an_unpublished_translation(editor):
    bowl = add_bowl(quantity=1)
    page_of(bowl, "en").unpublish()
    edit(editor, bowl, "en", quantity=2)
    assert page_of(bowl, "vi").shared.quantity == 1


def test_a_curator_does_not_publish_facts_that_an_editor_changed_unseen(editor, curator):
    bowl = add_bowl(live=False, quantity=1)
    page = draft_of(bowl, "vi")
    form = editor_form(page, summary="Của giám tuyển.")
    edit(editor, bowl, "en", quantity=666)
    refused = curator.post(f"/admin/pages/{page.pk}/edit/", form | PUBLISH)
    assert not page_of(bowl, "vi").live
    assert "was open: quantity." in text_of(refused)
    post(curator, page, form)
    form = editor_form(draft_of(bowl, "vi"))
    assert (form["quantity"], form["summary"]) == (666, "Của giám tuyển.")
    edit(curator, bowl, "en", quantity=2)  # Their own other tab needs no warning.
    post(curator, page, form | PUBLISH)
    assert (page_of(bowl, "vi").live, page_of(bowl, "vi").shared.quantity) == (True, 2)


def test_scheduled_facts_wait_for_their_time_and_say_if_the_number_was_taken():
    bowl = add_bowl()
    tomorrow = {"go_live_at": timezone.now() + timedelta(days=1)}
    revision = save_draft(bowl, "vi", tomorrow, inventory_number="N 1", quantity=5)
    revision.publish()
    other = add_bowl("n1", live=False)
    assert "n1" in obstacles(Revision.objects.get(pk=revision.pk))[0]
    records.delete(other)
    assert quantities(bowl) == [None, None]
    past = timezone.now() - timedelta(days=1)
    revision.content["go_live_at"] = revision.approved_go_live_at = past
    revision.save()
    call_command("publish_scheduled")
    assert quantities(bowl) == [5, 5]


def test_a_preview_shows_what_is_typed_and_stores_nothing(curator):
    bowl = add_bowl()
    page = page_of(bowl, "en")
    address = f"/admin/pages/{page.pk}/edit/preview/"
    assert curator.post(address, editor_form(page, sizes="height 12 cm")).json()["is_valid"]
    assert "12 cm" in text_of(curator.get(address))
    assert Artefact.objects.get(pk=bowl.pk).sizes == []


def test_history_compares_facts_and_reverting_brings_them_back(curator):
    bowl = add_bowl(quantity=17)
    english = page_of(bowl, "en")
    first = english.live_revision
    save_draft(bowl, "vi", quantity=28).publish()
    second = save_draft(bowl, "en", {"maker": "A kiln"})
    second.publish()
    revisions = f"/admin/pages/{english.pk}/revisions"
    compared = curator.get(f"{revisions}/compare/{first.pk}...{second.pk}/")
    assert (text_of(compared, ".deletion"), text_of(compared, ".addition")) == ("17", "28 A kiln")
    form = editor_form(Revision.objects.get(pk=first.pk).as_object(), **PUBLISH)
    assert curator.post(f"{revisions}/{first.pk}/revert/", form).status_code == 302
    assert quantities(bowl) == [17, 17]
    Revision.objects.get(pk=second.pk).publish()
    assert quantities(bowl) == [28, 28]


def test_a_duplicate_number_is_refused_by_the_other_objects_name(curator):
    add_bowl("BTH 1/Đ")
    page = page_of(add_bowl("BTH 2"), "vi")
    form = editor_form(page, inventory_number="bth1/đ ", sizes="quite large")
    errors = curator.post(f"/admin/pages/{page.pk}/edit/", form).context["form"].errors
    assert errors.keys() == {"inventory_number", "sizes"}
    assert "BTH 1/Đ" in errors["inventory_number"][0]


def test_a_new_object_is_made_in_the_editor_and_translated_with_its_facts(curator):
    parent = starter_page("hien-vat")
    form = {"title": "Mộc bản", "inventory_number": "MB 1", "date": "1850", **PUBLISH}
    form |= {f"{name}-count": 0 for name in ("photographs", "parts", "body", "sources")}
    address = f"/admin/pages/add/troxua_collection/objectpage/{parent.pk}/"
    assert curator.post(f"{address}preview/", form).json()["is_valid"]
    ok(curator.get(f"{address}preview/"))
    assert curator.post(address, form).status_code == 302
    block = records.find("mb1")
    page_of(block, "vi").copy_for_translation(Locale.objects.get(language_code="en"))
    assert (draft_of(block, "en").shown("years"), block.pages.count()) == ("1850", 2)
    assert draft_of(block, "en").shared_draft().changed == []


def test_a_copy_is_another_object_with_no_number_and_an_alias_is_the_same():
    bowl = add_bowl(quantity=2, former_numbers=["X"])
    save_draft(bowl, "vi", inventory_number="NEW")
    page = page_of(bowl, "vi")
    copy = page.copy(update_attrs={"slug": "copy"}, keep_live=False)
    records.publish(copy.artefact)
    facts = page_of(copy.artefact, "vi").shared
    assert (facts.inventory_number, facts.former_numbers, facts.quantity) == ("", [], 2)
    alias = page.create_alias(update_slug="alias")
    save_draft(bowl, "vi", quantity=3).publish()
    assert ObjectPage.objects.get(pk=alias.pk).shared.quantity == 3
    assert page_of(copy.artefact, "vi").shared.quantity == 2
    ConvertAliasPageAction(ObjectPage.objects.get(pk=alias.pk)).execute(skip_permission_checks=True)
    freed = ObjectPage.objects.get(pk=alias.pk)
    assert (freed.shared.inventory_number, freed.shared.quantity) == ("", 3)


def test_an_alias_that_outlives_its_original_keeps_the_object():
    bowl = add_bowl()
    alias = page_of(bowl, "vi").create_alias(update_slug="alias")
    records.delete(bowl)
    assert publish(ObjectPage.objects.get(pk=alias.pk)).artefact == records.find("BTH 12/Gm")


def test_each_languages_history_keeps_the_facts_that_it_published():
    bowl = add_bowl()
    english = save_draft(bowl, "en", quantity=2)
    english.publish()
    save_draft(bowl, "vi", quantity=3).publish()
    page = Revision.objects.get(pk=english.pk).as_object()
    assert page.shared.quantity == 2
    page.save_revision().publish()
    assert quantities(bowl) == [3, 3]


@pytest.mark.parametrize("language", ["vi", "en"])
def test_the_editors_example_of_sizes_is_understood(language):
    with translation.override(language):
        assert len(read_sizes(str(SIZES_EXAMPLE).partition(": ")[2].rstrip("."))) == 5


def test_two_drafts_each_add_a_photograph_and_captions_keep_their_language():
    bowl, front, back = add_bowl(), add_picture("Front"), add_picture("Back")
    english = with_photographs(bowl, "en", back, caption="Its foot")
    with_photographs(bowl, "vi", front, caption="Mặt trước").publish()
    users = ReferenceIndex.get_references_to(front).values_list("object_id", flat=True)
    assert set(users) == {str(page.pk) for page in bowl.pages.all()}
    assert not ReferenceIndex.get_references_to(back).exists()
    english.publish()
    assert pictures(bowl, "vi") == [("Front", "Mặt trước"), ("Back", "")]
    assert pictures(bowl, "en") == [("Front", ""), ("Back", "Its foot")]
    assert "image" not in str(ObjectPage.objects.values_list("photographs")[0][0].raw_data)
    front.delete()
    assert Artefact.objects.get(pk=bowl.pk).cover == back


def test_a_tally_is_measured_once_and_leaves_nothing_to_translate(curator):
    artefact = starter_page("tu-duc-set").artefact
    before = page_of(artefact, "en").tally("trang-nguyen").part["front"][0]["meaning"]
    edit(curator, artefact, "en", **PUBLISH)
    assert Artefact.objects.get(pk=artefact.pk).facts == artefact.facts
    changes = {"parts-0-value-length": "26,5", "parts-0-value-front-0-value-han": "状元"}
    edit(curator, artefact, "vi", **changes, **PUBLISH)
    english = page_of(artefact, "en")
    part = english.tally("trang-nguyen").part
    assert (float(part["length"]), part["front"][0]["han"]) == (26.5, "状元")
    assert part["front"][0]["meaning"] == before
    assert not Translation.objects.get(page=english).is_stale()


def test_a_new_part_lends_its_name_until_it_is_translated():
    bowl = add_bowl()
    save_draft(bowl, "en", {"maker": "A kiln"})
    lid = {"type": "other", "value": {"name": "Nắp", "description": "Sứt mép"}}
    publish(page_of(bowl, "vi"), parts=[lid])
    for english in (page_of(bowl, "en"), draft_of(bowl, "en")):
        assert [(part["name"], part["description"]) for part in english.other_parts] == [
            ("Nắp", None)
        ]
    assert Translation.objects.get(page=page_of(bowl, "en")).is_stale()


def test_the_first_releases_fields_are_read_written_and_queried_as_before():
    parts = [{"type": "tally", "value": {"kind": "tu-tai", "length": "9", "note": "Mòn"}}]
    page = ObjectPage(title="Old", slug="old", summary="…", parts=parts, exact_location="Shelf 4")
    starter_page("collection").add_child(instance=page)
    page = Page.objects.get(slug="old").specific
    assert (page.tallies[0].size, page.tallies[0].part["note"]) == ("9 × ? cm", "Mòn")
    page.valuation = "High"
    page.save(update_fields=["valuation"])
    page.refresh_from_db()
    assert (page.exact_location, page.shared.value) == ("Shelf 4", "High")
    assert ObjectPage.objects.only("title").get(valuation="High").parts[0].value["length"] == 9
