from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails


def wants_fragment(request: HttpRequest) -> bool:
    """htmx asks for a whole page when it restores history."""
    htmx = HtmxDetails(request)
    return bool(htmx) and not htmx.history_restore_request


def go_to(request: HttpRequest, address: str) -> HttpResponse:
    """Takes the whole page there. htmx would follow a plain redirect, and swap in what it found."""
    if wants_fragment(request):
        return HttpResponseClientRedirect(address)
    return HttpResponseRedirect(address, status=303)


def is_navigation(request: HttpRequest) -> bool:
    """A browser is loading a page. Over plain HTTP it sends only the second of these headers."""
    headers = request.headers
    return headers.get("Sec-Fetch-Mode") == "navigate" or "Upgrade-Insecure-Requests" in headers
