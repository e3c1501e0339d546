"""Offers a site the starter content that a later release has added. Nothing is overwritten."""

from typing import Any

from django.apps import apps
from django.db import transaction
from wagtail.coreutils import find_available_slug
from wagtail.models import Locale, Page

from games.web.languages import SOURCE_LANGUAGE, is_for_tourists
from heritage.articles.models import Source
from heritage.desk.models import Translation
from heritage.glossary.models import Term
from heritage.starter import specs
from heritage.starter.loader import add_missing_locales
from heritage.starter.models import LoadedItem


@transaction.atomic
def add_new_pages_as_drafts() -> list[Page]:
    new = _claim("page", specs.page_specs())
    if not new:
        return []
    cited = specs.references_in(new)
    for key, fields in specs.source_specs().items():
        if f"@source:{key}" in cited:
            Source.objects.get_or_create(key=key, defaults=fields)
    drafts = []
    for locale in add_missing_locales():
        language = locale.language_code
        written = (key for key in new if language in new[key])
        planted = {key: page for key in written if (page := _plant(key, new[key], locale))}
        ids = ids_in(locale)
        for key, page in planted.items():
            page.refresh_from_db()  # It may have been given children.
            specs.fill(page, specs.page_fields(new[key], language) | {"slug": page.slug}, ids)
            page.save()
            page.save_revision(clean=False)  # The editor points out what the site now lacks.
            if source := page.get_translations().first():
                Translation.record(page, source)
            drafts.append(page)
    return drafts


def add_new_sources() -> None:
    """A source shows nowhere until a page cites it."""
    for key, fields in _claim("source", specs.source_specs()).items():
        Source.objects.get_or_create(key=key, defaults=fields)


def ids_in(locale: Locale) -> dict[str, int]:
    """What each `@page:` and `@source:` stands for on this site, where it has them."""
    names = {specs.translation_key(key): f"@page:{key}" for key in specs.page_specs()}
    found, own = Page.objects.filter(translation_key__in=names), locale.language_code
    pages = {
        names[key]: pk
        for code in ((SOURCE_LANGUAGE, own) if is_for_tourists(own) else (own,))
        for key, pk in found.filter(locale__language_code=code).values_list("translation_key", "pk")
    }
    return pages | {f"@source:{key}": pk for key, pk in Source.objects.values_list("key", "pk")}


def new_terms() -> dict[str, Any]:
    present = set(Term.objects.values_list("slug", flat=True))
    new = _never_had("term", specs.term_specs())
    return {slug: fields for slug, fields in new.items() if slug not in present}


@transaction.atomic
def add_new_terms() -> list[Term]:
    """The glossary has no drafts, so these wait until they are asked for."""
    new = _claim("term", new_terms())
    return [Term.objects.create(slug=slug, **fields) for slug, fields in new.items()]


def _never_had(kind: str, items: dict[str, Any]) -> dict[str, Any]:
    """The items that this site has never had. None if it never took the starter content."""
    had = set(LoadedItem.objects.values_list("key", flat=True))
    return {key: item for key, item in items.items() if had and f"{kind}:{key}" not in had}


def _claim(kind: str, items: dict[str, Any]) -> dict[str, Any]:
    new = _never_had(kind, items)
    LoadedItem.objects.bulk_create(LoadedItem(key=f"{kind}:{key}") for key in new)
    return new


def _find(key: str, locale: Locale) -> Page | None:
    return Page.objects.filter(translation_key=specs.translation_key(key), locale=locale).first()


def _plant(key: str, spec: dict[str, Any], locale: Locale) -> Page | None:
    """Under its parent or, if that is gone, under the home page. None if neither may have it."""
    model, words = apps.get_model(spec["type"]), spec[locale.language_code]
    for parent_key in (spec["parent"].removeprefix("@page:"), "home"):
        if (parent := _find(parent_key, locale)) and model.can_exist_under(parent):
            page = model(
                title=words["title"],
                slug=find_available_slug(parent, words["slug"]),
                locale=locale,
                translation_key=specs.translation_key(key),
                live=False,
            )
            return parent.add_child(instance=page)
    return None
