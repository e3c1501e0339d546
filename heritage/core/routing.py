"""Finding the page for a request, as Wagtail would, without its two queries for each slug."""

from django.http import Http404, HttpRequest
from wagtail.models import Site
from wagtail.url_routing import RouteResult

from heritage.core.addresses import address_book


def route(request: HttpRequest, site: Site, path: str) -> RouteResult | None:
    """Wagtail's own `Page.route()` only steps to a child, so the address book can take those steps.

    The first page on the way that has a `route()` of its own, or else the last, is asked the rest.
    """
    slugs = [slug for slug in path.split("/") if slug]
    on_the_way = address_book().along(site, slugs)
    for depth, address in enumerate(on_the_way):
        if address is on_the_way[-1] or address.has_routes:
            page = address.model._default_manager.filter(pk=address.pk).first()
            try:
                return page.route(request, slugs[depth:]) if page else None
            except Http404:
                break
    return None
