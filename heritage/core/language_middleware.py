"""Keeps each tourist's language to its path, and leads from it to English and back."""

import re
from html import escape, unescape

from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.middleware.locale import LocaleMiddleware
from django.utils import translation
from django.utils.encoding import escape_uri_path

from games.web.fragments import wants_fragment
from games.web.languages import (
    READER,
    SOURCE_LANGUAGE,
    fallback_language,
    is_for_tourists,
    is_offered,
    with_reader,
)
from heritage.core import tourist_path
from heritage.core.languages import browser_language

_LINK = re.compile(r'<a\s[^>]*?\bhref="(?P<address>/(?P<language>[\w-]+)/[^"]*)"[^>]*>')
_GET_FORM = re.compile(r'<form\b(?![^>]*\bmethod="(?:post|dialog)")[^>]*>')
_READER = re.compile(rf"[?&]{READER}=(?P<language>[\w-]+)")


class LanguageMiddleware(LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:  # type: ignore[override]
        super().process_request(request)
        language = request.LANGUAGE_CODE
        if not request.path_info.startswith(f"/{language}/"):
            if is_for_tourists(language):  # The admin is here, and is never in one of those.
                request.LANGUAGE_CODE = browser_language(request, for_tourists=False)
                translation.activate(request.LANGUAGE_CODE)
            return None
        if getattr(request, "is_dummy", False):  # A curator may preview a language that is off.
            return None
        if is_for_tourists(language):
            return _leave_for_english(request, language)
        return _welcome_a_tourist(request) if language == SOURCE_LANGUAGE else None

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.status_code == 404 and not translation.get_language_from_path(request.path):
            translation.activate(browser_language(request))  # Django then adds it to the address.
        reader = getattr(request, "reader_language", "")
        language = reader or request.LANGUAGE_CODE
        if is_for_tourists(language) and _is_html(response):
            _mark_links(response, language, on_english_page=bool(reader))  # type: ignore[arg-type]
        if reader:
            _carry_on(response, reader)
        return super().process_response(request, response)


def _leave_for_english(request: HttpRequest, language: str) -> HttpResponse | None:
    is_on = is_offered(language)
    if is_on and tourist_path.has_path(request.path):
        return None
    if not is_on and wants_fragment(request):  # Or English would be put into the open page.
        return HttpResponse(headers={"HX-Refresh": "true", "Cache-Control": "no-store"})
    english = fallback_language()
    path = tourist_path.same_place(request.path, english)
    address = _with_query(path or f"/{english}/{request.path.split('/', 2)[2]}", request)
    return HttpResponseRedirect(
        with_reader(address, language) if is_on else address,
        preserve_request=request.method not in ("GET", "HEAD"),
    )


def _welcome_a_tourist(request: HttpRequest) -> HttpResponse | None:
    """The parameter is always read, so that the page cache keeps apart the replies that have it."""
    is_reading = request.method in ("GET", "HEAD")
    if READER in request.GET:
        language = dict.pop(request.GET, READER)[-1]  # A view would take it for one of its own.
    elif not is_reading and (found := _READER.search(request.headers.get("Referer", ""))):
        language = found["language"]  # Of the page that sent the form.
    else:
        return None
    if not (is_for_tourists(language) and is_offered(language)):
        return None
    if is_reading and (path := tourist_path.same_place(request.path, language)):
        return HttpResponseRedirect(_with_query(path, request))
    request.reader_language = language  # type: ignore[attr-defined]
    return None


def _carry_on(response: HttpResponseBase, reader: str) -> None:
    for header in ("Location", "HX-Redirect", "HX-Push-Url", "HX-Replace-Url"):
        address = response.get(header) or ""
        if address.startswith(f"/{SOURCE_LANGUAGE}/") and not _READER.search(address):
            response[header] = with_reader(address, reader)


def _with_query(path: str, request: HttpRequest) -> str:
    query = request.GET.urlencode()
    return escape_uri_path(path) + (query and f"?{query}")


def _is_html(response: HttpResponseBase) -> bool:
    return not response.streaming and response.get("Content-Type", "").startswith("text/html")


def _mark_links(response: HttpResponse, reader: str, on_english_page: bool) -> None:
    """Links to English say so, and carry the reader's language. No template need know the path."""

    def mark(link: re.Match[str]) -> str:
        tag, address = link[0], unescape(link["address"])
        if 'rel="alternate"' in tag:  # The reader is choosing a language.
            return tag
        if link["language"] == SOURCE_LANGUAGE:
            onward = escape(with_reader(address, reader))
            tag = tag.replace(f'href="{link["address"]}"', f'href="{onward}"')
        elif link["language"] != reader or tourist_path.has_path(re.split("[?#]", address)[0]):
            return tag
        # An icon that was marked EN would be taken for the choice of English.
        needs_none = on_english_page or "hreflang=" in tag or "aria-label=" in tag
        return tag if needs_none else f'{tag[:-1]} hreflang="{SOURCE_LANGUAGE}">'

    html = _LINK.sub(mark, response.text)
    if on_english_page:  # Such a form replaces its address's whole query.
        html = _GET_FORM.sub(rf'\g<0><input type="hidden" name="{READER}" value="{reader}">', html)
    response.content = html
    if response.has_header("Content-Length"):
        response["Content-Length"] = len(response.content)
