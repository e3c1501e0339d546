"""Gives a new site the starter content, published."""

from typing import Any

from django.apps import apps
from django.conf import settings
from django.db import transaction
from wagtail.models import Locale, Page, Site

from games.tables.default_rules import DefaultRules
from games.web.languages import SOURCE_LANGUAGE, main_languages, tourist_languages
from heritage.articles.models import Source
from heritage.classroom.models import Policy
from heritage.core.models import LanguageOn, Masthead, SitePage
from heritage.desk.models import Translation
from heritage.desk.roles import set_up_roles
from heritage.glossary.models import Term
from heritage.starter.models import LoadedItem
from heritage.starter.objects import add_list_entries, shared_facts
from heritage.starter.specs import (
    fill,
    masthead_fields,
    page_fields,
    page_specs,
    source_specs,
    term_specs,
    translation_key,
    written_in,
)


@transaction.atomic
def load_into_new_site() -> bool:
    """Returns False, having changed nothing, if the site was ever loaded or has pages."""
    if LoadedItem.objects.exists() or Page.objects.type(SitePage).exists():
        return False
    Page.objects.filter(depth__gt=1).delete()  # Wagtail's placeholder home page.
    sources = {
        f"@source:{key}": Source.objects.create(key=key, **fields)
        for key, fields in source_specs().items()
    }
    set_up_roles()
    add_list_entries()
    ids = {}
    for locale in add_missing_locales():
        ids[locale.language_code] = _load_language(locale, sources)
    for code, _name in tourist_languages():
        locale = Locale.objects.get_or_create(language_code=code)[0]
        _load_language(locale, sources, ids.get(SOURCE_LANGUAGE))
        LanguageOn.objects.get_or_create(code=code)
        LoadedItem.objects.create(key=f"language:{code}")
    terms = {
        f"term:{slug}": Term.objects.create(slug=slug, **fields)
        for slug, fields in term_specs().items()
    }
    DefaultRules.objects.get_or_create()
    Policy.objects.get_or_create()
    keys = ["masthead", *sources, *(f"page:{key}" for key in page_specs()), *terms]
    LoadedItem.objects.bulk_create(LoadedItem(key=key.lstrip("@")) for key in keys)
    return True


def add_missing_locales() -> list[Locale]:
    """Returns one for each of the site's main languages, the default first."""
    codes = dict.fromkeys([settings.LANGUAGE_CODE, *dict(main_languages())])
    return [Locale.objects.get_or_create(language_code=code)[0] for code in codes]


def _load_language(
    locale: Locale, sources: dict[str, Source], english: dict[str, int] | None = None
) -> dict[str, int]:
    """Returns what each reference stands for. A link to a page that it lacks takes `english`."""
    language = locale.language_code
    specs = written_in(language, page_specs())
    pages = _plant_tree(specs, locale)
    ids = (english or {}) | {reference: item.pk for reference, item in (sources | pages).items()}
    if pages and not Site.objects.exists():
        Site.objects.create(
            hostname="localhost", root_page=pages["@page:home"], is_default_site=True
        )
    for key, spec in specs.items():
        page = pages[f"@page:{key}"].specific_class.objects.get(pk=ids[f"@page:{key}"])
        fill(page, page_fields(spec, language), ids)
        if "shared" in spec:
            page.change_shared(**shared_facts(spec))
        page.save_revision().publish()
        if source := page.get_translations().order_by("locale_id").first():
            Translation.record(page, source)
    if words := masthead_fields(language):
        masthead = Masthead(locale=locale, translation_key=translation_key("masthead"))
        fill(masthead, words, ids)
        masthead.save()
    return ids


def _plant_tree(specs: dict[str, Any], locale: Locale) -> dict[str, Page]:
    """Empty pages come first, so that their text can link to any other."""
    pages: dict[str, Page] = {}
    for key, spec in specs.items():
        words = page_fields(spec, locale.language_code)
        parent = pages[spec["parent"]] if "parent" in spec else Page.get_first_root_node()
        page = apps.get_model(spec["type"])(
            title=words["title"],
            slug=words["slug"],
            locale=locale,
            translation_key=translation_key(key),
            live=False,
        )
        pages[f"@page:{key}"] = parent.add_child(instance=page)
    return pages
