"""Gives each object one row for the facts that its pages each had a copy of.

Where the languages disagree, each page keeps its own version in `unsettled`, for a curator.
"""

import json
import uuid
from itertools import groupby
from operator import attrgetter

from django.conf import settings
from django.db import migrations
from django.db.models import Q

from heritage.collection import halves
from heritage.core.dates import years_of
from heritage.collection.numbers import number_order

STREAMS = ("photographs", "parts")
TEXTS = {"exact_location": "storage_place", "valuation": "value"}
NO_YEARS = (None, None)
NOTHING = {
    **dict.fromkeys(["inventory_number", "han_inscriptions", "donor_contact", "acquired"], ""),
    **dict.fromkeys(["quantity", "object_type", "period"]),
    **{"former_numbers": [], "materials": [], "sizes": [], "staff_notes": ""},
}


def gather(apps, schema_editor):
    pages = apps.get_model("troxua_collection", "ObjectPage").objects.select_related("locale")
    originals = pages.filter(alias_of=None).order_by("translation_key", "pk")
    for _key, versions in groupby(originals.iterator(), attrgetter("translation_key")):
        _gather_object(apps, sorted(versions, key=_rank))
    # An alias may be of another alias.
    while aliases := list(pages.filter(artefact=None, alias_of__objectpage__artefact__gt=0)):
        for alias in aliases:
            original = pages.get(pk=alias.alias_of_id)
            names = ("artefact_id", "unsettled", *STREAMS, *TEXTS)
            _update(alias, **{name: getattr(original, name) for name in names})


def _rank(page):
    """What visitors see comes first, so that no draft is published by this."""
    return not page.live, page.locale.language_code != settings.LANGUAGE_CODE, page.pk


def _gather_object(apps, pages):
    first = pages[0]
    shared = {name: halves.shared_half(halves.paired(_raw(first, name), [])) for name in STREAMS}
    for name, fact in TEXTS.items():
        shared[fact] = next(filter(None, (_plain(getattr(page, name)) for page in pages)), "")
    dates = {years_of(page.date) for page in pages if page.live == first.live}
    dates = {years for years in dates if years and years.latest < 3000}
    shared["earliest_year"], shared["latest_year"] = dates.pop() if len(dates) == 1 else NO_YEARS
    images = apps.get_model("troxua_library", "SiteImage").objects
    shown = (block["value"].get("image") for block in shared["photographs"])
    artefact = apps.get_model("troxua_collection", "Artefact").objects.create(
        translation_key=first.translation_key,
        number_order=number_order(""),
        cover_id=next((key for key in shown if images.filter(pk=key).exists()), None),
        **shared,
    )
    for page in pages:
        blocks = {name: halves.paired(_raw(page, name), shared[name]) for name in STREAMS}
        own = {name: halves.shared_half(blocks[name]) for name in STREAMS}
        own |= {fact: _plain(getattr(page, name)) or shared[fact] for name, fact in TEXTS.items()}
        _mark_drafts(apps, page, artefact, NOTHING | shared | own)
        _update(
            page,
            artefact_id=artefact.pk,
            unsettled={name: own[name] for name in own if own[name] != shared[name]} or None,
            **{name: halves.words_half(blocks[name]) for name in STREAMS},
            **{name: own[fact] for name, fact in TEXTS.items()},
        )


def _mark_drafts(apps, page, artefact, published):
    """A draft that waits says which facts it changes, as one that is saved from now on does."""
    revisions = apps.get_model("wagtailcore", "Revision").objects.filter(
        base_content_type__model="page", object_id=str(page.pk)
    )
    waiting = Q(approved_go_live_at__isnull=False)
    if page.has_unpublished_changes:
        waiting |= Q(pk=page.latest_revision_id)
    for revision in revisions.filter(waiting):
        content, facts = revision.content, dict(published)
        for name in STREAMS:
            blocks = halves.paired(json.loads(content.get(name) or "[]"), published[name])
            content[name], facts[name] = json.dumps(blocks), halves.shared_half(blocks)
        for name, fact in TEXTS.items():
            if _plain(content.get(name)) != _plain(getattr(page, name)):
                facts[fact] = _plain(content.get(name))
        was = {name: published[name] for name in facts if facts[name] != published[name]}
        # That release knew of no other facts, so bringing this draft back must leave them alone.
        facts = {name: facts[name] for name in (*STREAMS, *TEXTS.values())}
        stamp = uuid.uuid4().hex
        content["shared"] = {"artefact": artefact.pk, "facts": facts, "was": was, "stamp": stamp}
        revision.save(update_fields=["content"])


def _raw(page, name):
    return list(getattr(page, name).raw_data)


def _plain(text):
    return (text or "").replace("\r\n", "\n").strip()


def _update(page, **fields):
    for name, value in fields.items():
        setattr(page, name, value)
    page.save(update_fields=fields)


def scatter(apps, schema_editor):
    pages = apps.get_model("troxua_collection", "ObjectPage").objects
    for page in pages.select_related("artefact").iterator():
        facts = {name: getattr(page.artefact, name) for name in STREAMS} | (page.unsettled or {})
        streams = {name: halves.join(facts[name], _raw(page, name)) for name in STREAMS}
        _update(page, artefact_id=None, unsettled=None, **streams)
    apps.get_model("troxua_collection", "Artefact").objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [
        ("troxua_collection", "0002_shared_facts"),
        ("wagtailcore", "0094_alter_page_locale"),
    ]
    operations = [migrations.RunPython(gather, scatter)]
