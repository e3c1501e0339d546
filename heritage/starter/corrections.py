"""Brings a release's corrections to the starter content that a site has not changed."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Model, QuerySet
from wagtail.models import Locale, Page

from heritage.articles.models import Source
from heritage.collection.models import ObjectPage
from heritage.core.models import Masthead
from heritage.desk.models import Translation
from heritage.glossary.models import Term
from heritage.starter import objects, specs
from heritage.starter.digests import content_fields, digest, digest_of_content
from heritage.starter.models import Delivery, LoadedItem
from heritage.starter.upgrade import add_new_sources, ids_in

FIRST_RELEASE = Path(__file__).with_name("first_release.yaml")


class Outcome(Enum):
    CORRECTED = "Starter pages, terms, sources and menus corrected"
    DRAFTED = "Corrected in a draft, for a curator to publish"
    CHANGED_HERE = "Not corrected, because it was changed on this site"
    IN_USE = "Not corrected yet, because it has a draft, a review, a schedule or a lock"
    INVALID = "Not corrected, because the new text needs a page or source that this site lacks"


@dataclass(frozen=True)
class Correction:
    item: Any
    outcome: Outcome

    def __str__(self) -> str:
        if isinstance(self.item, Page):
            return f"{self.item.title} (/admin/pages/{self.item.pk}/edit/)"
        return f"{self.item} ({type(self.item).__name__.lower()})"


@dataclass(frozen=True)
class _Text:
    """This release's fields for one item, and the query that finds the item on the site."""

    key: str
    fields: dict[str, Any]
    found: QuerySet[Any]
    locale: Locale | None = None


@transaction.atomic
def apply_corrections() -> list[Correction]:
    """Each is made, or passed over, once; only a page that is in use is tried again."""
    if not LoadedItem.objects.exists():
        return []
    deliveries = Delivery.objects.in_bulk()
    considered = {key: delivery.considered for key, delivery in deliveries.items()}
    due = [
        (text, item)
        for text in _texts()
        if considered.get(text.key) != digest(text.fields) and (item := text.found.first())
    ]
    if not due:
        return []
    add_new_sources()
    given = specs.read(FIRST_RELEASE) | {key: each.given for key, each in deliveries.items()}
    ids = {locale: ids_in(locale) for locale in Locale.objects.all()}
    corrections = []
    for text, item in due:
        delivery = Delivery(text.key, given.get(text.key, ""), digest(text.fields))
        correction = _correct(item, text.fields, ids.get(text.locale, {}), delivery)
        if correction:
            corrections.append(correction)
        if not (correction and correction.outcome is Outcome.IN_USE):
            delivery.save()
    _keep_translations_in_step(corrections)
    return corrections


@transaction.atomic
def classify() -> list[Correction]:
    """Offers each starter object, once, the type, materials and period that it lacks."""
    offered = []
    for key, page, facts in objects.unclassified():
        newest = page.get_latest_revision_as_object()
        has = newest.shared_draft().facts
        if lacking := {name: value for name, value in facts.items() if value and not has[name]}:
            if _is_in_use(page):
                offered.append(Correction(page, Outcome.IN_USE))
                continue
            newest.change_shared(**lacking)
            newest.save_revision(log_action=True, clean=False)
            offered.append(Correction(page, Outcome.DRAFTED))
        LoadedItem.objects.create(key=key)
    return offered


def report(corrections: list[Correction]) -> Iterator[str]:
    """Only what needs a curator is listed by name."""
    for outcome in Outcome:
        items = [each for each in corrections if each.outcome is outcome]
        if items and outcome is Outcome.CORRECTED:
            yield f"{outcome.value}: {len(items)}"
        elif items:
            yield f"{outcome.value}:"
            yield from (f"  {each}" for each in dict.fromkeys(map(str, items)))


def _texts() -> Iterator[_Text]:
    for key, fields in specs.source_specs().items():
        yield _Text(f"source:{key}", fields, Source.objects.filter(key=key))
    for slug, fields in specs.term_specs().items():
        yield _Text(f"term:{slug}", fields, Term.objects.filter(slug=slug))
    pages = specs.page_specs()
    for locale in Locale.objects.order_by("pk"):
        language = locale.language_code
        originals = Page.objects.filter(locale=locale, alias_of=None)
        for key, spec in specs.written_in(language, pages).items():
            found = originals.filter(translation_key=specs.translation_key(key))
            yield _Text(f"page:{key}:{language}", specs.page_fields(spec, language), found, locale)
        if masthead := specs.masthead_fields(language):
            found = Masthead.objects.filter(locale=locale)
            yield _Text(f"masthead:{language}", masthead, found, locale)


def _correct(
    item: Any, fields: dict[str, Any], ids: dict[str, int], delivery: Delivery
) -> Correction | None:
    """Updates `delivery.given` if the item ends with this release's text."""
    if isinstance(item, Page):
        item = item.specific
    newest = item.get_latest_revision_as_object() if isinstance(item, Page) else item
    corrected = type(item)()
    specs.fill(corrected, fields, ids)
    has, wanted = digest_of_content(newest), digest_of_content(corrected)
    if has == wanted:
        delivery.given = wanted
        return None
    if delivery.given in (wanted, ""):  # There is no correction, or the item was never ours.
        return None
    if has != delivery.given:
        return Correction(item, Outcome.CHANGED_HERE)
    if isinstance(item, Page) and _is_in_use(item):
        return Correction(item, Outcome.IN_USE)
    for field in content_fields(type(item)):
        setattr(newest, field.attname, getattr(corrected, field.attname))
    try:
        outcome = _revise(item, newest) if isinstance(item, Page) else _save(newest)
    except ValidationError:
        return Correction(item, Outcome.INVALID)
    delivery.given = wanted
    return Correction(newest, outcome)


def _is_in_use(page: Page) -> bool:
    someones_draft = page.has_unpublished_changes and getattr(page.latest_revision, "user", None)
    return bool(
        someones_draft or page.locked or page.approved_schedule or page.workflow_in_progress
    )


def _revise(page: Page, corrected: Page) -> Outcome:
    # Other catalogues cite and copy an object's record, so only a curator changes what it says.
    waits = isinstance(page, ObjectPage) or not page.live or page.has_unpublished_changes
    revision = corrected.save_revision(log_action=True)
    if waits:
        return Outcome.DRAFTED
    revision.publish()
    return Outcome.CORRECTED


def _save(snippet: Model) -> Outcome:
    snippet.save()
    return Outcome.CORRECTED


def _keep_translations_in_step(corrections: list[Correction]) -> None:
    """Any other translation of a corrected page is left to show as out of date."""
    published = [
        each.item.pk
        for each in corrections
        if isinstance(each.item, Page) and each.outcome is Outcome.CORRECTED
    ]
    for each in Translation.objects.filter(source__in=published, page__in=published):
        Translation.record(each.page, each.source)
