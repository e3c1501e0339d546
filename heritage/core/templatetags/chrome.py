"""Tags for the header and footer of every page."""

from typing import Any

from django import template
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.encoding import escape_uri_path
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, override
from wagtail.models import Page

from games.web import languages
from games.web.caching import cache_until_content_changes
from heritage.core import tourist_path
from heritage.core.addresses import Target, address_book
from heritage.core.languages import best_version, other_languages, translation_url
from heritage.core.models import Masthead
from heritage.core.page_cache import is_being_kept
from heritage.core.reading import parameters_read

# Only these parameters change what a page shows, so only they go in its canonical address.
NAMING_PARAMETERS = ("dice", "hand")
SHORT_NAMES = {"ko": "한", "zh-hant": "中"}  # On the switch. Any other shows its code.

register = template.Library()


@register.simple_tag
@cache_until_content_changes()
def get_masthead() -> Masthead:
    masthead: Masthead | None = best_version(Masthead.objects.select_related("logo"))
    return masthead or Masthead(name="Trò Xưa")


@register.filter
def link_to(page: Page) -> Target:
    """Unlike `pageurl`, it is false for a page that a visitor would not find."""
    return address_book().link_to(page.pk)


@register.simple_block_tag
def captured(content: str) -> SafeString:
    """Renders a template block into a variable, so that it can be used twice."""
    return mark_safe(content.strip())


@register.inclusion_tag("core/canonical_links.html", takes_context=True)
def canonical_links(context: template.Context) -> dict[str, Any]:
    request, page, language = context["request"], context.get("page"), get_language()
    if page:
        paths = {
            code: _translation_url(context, code) for code, _name in languages.offered_languages()
        }
        if paths.get(language) and (number := getattr(context.get("listing"), "number", 1)) > 1:
            paths = {language: f"{paths[language]}?page={number}"}  # Others' lists are not alike.
    elif request.resolver_match and request.path.startswith(f"/{language}/"):
        read = parameters_read(request)
        query = urlencode({key: str(read[key]) for key in NAMING_PARAMETERS if key in read})
        rest = escape_uri_path(request.path).split("/", 2)[2] + (query and f"?{query}")
        paths = {
            code: f"/{code}/{rest}"
            for code, _name in languages.offered_languages()
            if request.resolver_match.url_name != "wagtail_serve"
            if not languages.is_for_tourists(code) or tourist_path.has_path(request.path)
        }
    else:
        paths = {}
    addresses = {code: request.build_absolute_uri(path) for code, path in paths.items() if path}
    return {"canonical": addresses.get(language), "addresses": addresses, "request": request}


@register.inclusion_tag("core/language_switch.html", takes_context=True)
def language_switch(context: template.Context) -> dict[str, Any]:
    links = [(code, name, _address_in(code, context)) for code, name in other_languages()]
    return {"links": links, "short_name": SHORT_NAMES.get(get_language(), get_language().upper())}


@register.simple_tag
def offered_languages() -> list[tuple[str, str]]:
    return languages.offered_languages()


@register.simple_tag(takes_context=True)
def language_styles(context: template.Context) -> str:
    if not (_reader(context) or languages.is_for_tourists(get_language())):
        return ""
    return format_html('<link rel="stylesheet" href="{}">', static("css/languages.css"))


@register.simple_tag(takes_context=True)
def language_notice(context: template.Context) -> str:
    """Tells a tourist who was sent to an English page why, and offers the way back."""
    if not (reader := _reader(context)):
        return ""
    facts = {"reader": reader, "entrance": tourist_path.entrance(reader)}
    return render_to_string("core/language_notice.html", facts)


@register.simple_tag
def language_credit() -> str:
    is_due = languages.is_for_tourists(get_language())
    return render_to_string("core/language_credit.html") if is_due else ""


def _reader(context: template.Context) -> str:
    return getattr(context.get("request"), "reader_language", "")


def _address_in(language: str, context: template.Context) -> str:
    request, page = context["request"], context.get("page")
    if page and (translated := _translation_url(context, language)):
        return translated
    if languages.is_for_tourists(language) and (page or not tourist_path.has_path(request.path)):
        return tourist_path.entrance(language)
    if page and "same_place" in context and (own := translation_url(page, get_language())):
        return f"/{language}/{own.split('/', 2)[2]}"  # It says that there is no translation.
    if route := context.get("route"):  # For a page that is also served with no prefix.
        with override(language):
            return reverse(route)
    if request.path.startswith(f"/{get_language()}/"):
        # For an untranslated page, this address says so.
        return f"/{language}/{_full_path(request).split('/', 2)[2]}"
    return f"/{language}/"


def _translation_url(context: template.Context, language: str) -> str:
    """A page with several addresses says which is the same place in each language."""
    url = translation_url(context["page"], language)
    return url and url + (context.get("same_place") or {}).get(language, "")


def _full_path(request: HttpRequest) -> str:
    if not is_being_kept(request):
        return request.get_full_path()
    query = parameters_read(request).urlencode()
    return escape_uri_path(request.path) + (query and f"?{query}")
