"""Choosing a language, and finding a page's counterpart in another."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import get_language, override
from django.utils.translation.trans_real import parse_accept_lang_header
from wagtail.models import Page, Site

from games.web.caching import cache_until_content_changes
from games.web.languages import (
    best_language,
    fallback_language,
    is_for_tourists,
    is_offered,
    offered_languages,
    offered_variant,
)
from heritage.core.addresses import address_book
from heritage.core.models import LanguageOn
from heritage.core.visibility import readable_pages


def languages_on() -> frozenset[str]:
    with override(None):  # One answer serves every language.
        return _read_languages_on()


@cache_until_content_changes()
def _read_languages_on() -> frozenset[str]:
    return frozenset(LanguageOn.objects.values_list("code", flat=True))


def browser_language(request: HttpRequest, *, for_tourists: bool = True) -> str:
    """Django would give the default language to a browser that asks only for others."""
    accepted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    stated = [code for code, weight in accepted if code != "*" and weight]
    if not stated:
        return settings.LANGUAGE_CODE
    for code in filter(None, map(offered_variant, stated)):
        if is_offered(code) if for_tourists else not is_for_tourists(code):
            return code
    return fallback_language()


def other_languages() -> list[tuple[str, str]]:
    """The code and name of each but the active one."""
    return [pair for pair in offered_languages() if pair[0] != get_language()]


def best_version(pages: Any, language: str = "") -> Any:
    """Of one page's translations, that for this language or the active one. None if it has none."""
    versions = {page.locale.language_code: page for page in pages.select_related("locale")}
    return versions.get(best_language(versions, language))


def translation_url(page: Page, language: str) -> str:
    """Empty unless a translation is live. An alias is never one."""
    book = address_book()
    entry = book.live_by_key.get((page.translation_key, language))
    return book.url(entry) if entry and not entry.alias_of_id else ""


def readable_counterpart(site: Site, path: str) -> Page | None:
    """For a path that serves nothing: the page it names in any language, as anyone can read it."""
    homes = site.root_page.get_translations(inclusive=True)
    named = Page.objects.filter(url_path__in=[home.url_path + path for home in homes])
    if slug := path.rstrip("/").rpartition("/")[2]:
        named = named.filter(slug=slug)  # It has an index, and the path has none.
    pages = readable_pages().filter(translation_key__in=named.values("translation_key"))
    return best_version(pages)
