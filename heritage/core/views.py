from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.vary import vary_on_headers
from wagtail import hooks
from wagtail import views as wagtail_views
from wagtail.models import Site

from games.web.languages import SOURCE_LANGUAGE, is_for_tourists, language_name, with_reader
from heritage.core.languages import browser_language, readable_counterpart
from heritage.core.routing import route
from heritage.core.visibility import readable_pages


def healthz(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok\n", content_type="text/plain")


@vary_on_headers("Accept-Language")
def choose_language(request: HttpRequest) -> HttpResponse:
    return HttpResponseRedirect(f"/{browser_language(request)}/")


def serve_page(request: HttpRequest, path: str) -> HttpResponse:
    site = Site.find_for_request(request)
    # Where `Page.route_for_request()` keeps its answer, and looks before it works one out.
    request._wagtail_route_for_request = site and route(request, site, path)  # type: ignore[attr-defined]
    try:
        response: HttpResponse = wagtail_views.serve(request, path)
    except Http404:
        counterpart = readable_counterpart(site, path) if site else None
        for answer in hooks.get_hooks("serve_unclaimed_path") if counterpart is None else ():
            answered: HttpResponse | None = answer(request, path)
            if answered:
                return answered
        if counterpart is None or counterpart.get_url(request) == request.path:
            raise
        if counterpart.locale.language_code == get_language():
            return HttpResponseRedirect(counterpart.get_url(request))
        if counterpart.locale.language_code == SOURCE_LANGUAGE and is_for_tourists(get_language()):
            return HttpResponseRedirect(with_reader(counterpart.get_url(request), get_language()))
        context = {
            "page": counterpart,
            "wanted": language_name(get_language()),
            "written": language_name(counterpart.locale.language_code),
            "is_only_version": not readable_pages().translation_of(counterpart).exists(),
        }
        return render(request, "core/untranslated.html", context, status=404)
    return response
