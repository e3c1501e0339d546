"""Turning a tourist's language on and off. Its texts come the first time that it is turned on."""

from contextlib import suppress
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from wagtail.models import Locale, Page

from games.web.languages import SOURCE_LANGUAGE
from heritage.core.models import LanguageOn, Masthead
from heritage.core.visibility import readable_pages
from heritage.desk.models import NOT_FOR_TRANSLATORS
from heritage.desk.publishing import CannotPublish
from heritage.starter import for_tourists, specs
from heritage.starter.digests import content_of, digest, digest_of_content
from heritage.starter.models import Delivery, LoadedItem
from heritage.starter.upgrade import ids_in


@transaction.atomic
def turn_on(language: str) -> None:
    locale = Locale.objects.get_or_create(language_code=language)[0]
    is_first_time = LoadedItem.objects.get_or_create(key=f"language:{language}")[1]
    if is_first_time and language in for_tourists.LANGUAGES:
        _bring_texts(locale)
    LanguageOn.objects.get_or_create(code=language)


def turn_off(language: str) -> None:
    """Its pages stay as they are, for when it is turned on again."""
    LanguageOn.objects.filter(code=language).delete()


def _bring_texts(locale: Locale) -> None:
    """Each page begins as a copy of the English, so it has this museum's pictures and dates."""
    pages = specs.page_specs()
    copies = {key: pair for key in for_tourists.PAGES if (pair := _copy(key, locale))}
    ids = ids_in(locale)
    for key, (english, page) in copies.items():
        page.refresh_from_db()  # It may have been given children.
        _translate(key, pages[key], english, page, ids)
    if not Masthead.objects.filter(locale=locale).exists():
        _bring_masthead(locale, ids)


def _copy(key: str, locale: Locale) -> tuple[Any, Any] | None:
    """None if the site has it in this language already, or lacks its English or its parent."""
    versions = Page.objects.filter(translation_key=specs.translation_key(key))
    english = versions.filter(locale__language_code=SOURCE_LANGUAGE, alias_of=None).first()
    if not english or versions.filter(locale=locale).exists():
        return None
    if not (english.get_parent().is_root() or english.get_parent().has_translation(locale)):
        return None
    return english.specific, english.specific.copy_for_translation(locale)


def _translate(
    key: str, spec: dict[str, Any], english: Any, page: Any, ids: dict[str, int]
) -> None:
    """It is published only if the English that visitors read is still the one we translated."""
    source, fields = (
        specs.page_fields(spec, code) for code in (SOURCE_LANGUAGE, page.locale.language_code)
    )
    shipped = type(page)()
    specs.fill(shipped, source, ids)
    changed = _differences(english, shipped)
    if key == "home":  # A language cannot do without one, and ours says nothing of the museum.
        changed = set()
    kept = changed & _differences(english.get_latest_revision_as_object(), shipped)
    words = {name: text for name, text in fields.items() if name not in {"slug", *kept}}
    specs.fill(page, words, ids)
    revision = page.save_revision(log_action=True, clean=False)
    if not changed and readable_pages().filter(pk=english.pk).exists():
        with suppress(CannotPublish, ValidationError):  # It then waits among the drafts.
            revision.publish()
    if not kept:
        _note_delivery(f"page:{key}:{page.locale.language_code}", page, fields)


def _differences(page: Any, shipped: Any) -> set[str]:
    ours, theirs = content_of(shipped), content_of(page)
    names = (ours.keys() | theirs.keys()) - {*NOT_FOR_TRANSLATORS, "written_on", "artefact"}
    return {name for name in names if ours.get(name) != theirs.get(name)}


def _bring_masthead(locale: Locale, ids: dict[str, int]) -> None:
    english = Masthead.objects.filter(locale__language_code=SOURCE_LANGUAGE).first()
    if english and (fields := specs.masthead_fields(locale.language_code)):
        masthead = Masthead(locale=locale, translation_key=english.translation_key)
        specs.fill(masthead, fields, ids)
        _note_delivery(f"masthead:{locale.language_code}", masthead, fields)
        masthead.name, masthead.logo = english.name, english.logo
        masthead.save()


def _note_delivery(key: str, item: Any, fields: dict[str, Any]) -> None:
    """So that a later release's corrections reach it."""
    Delivery(key, digest_of_content(item), digest(fields)).save()
