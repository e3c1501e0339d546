"""What lets a phone install the roller, and use it with no connection."""

import json
from hashlib import sha256
from importlib.metadata import version

from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import translation
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.play.xamhuong.pictures import draw_icon
from games.web.languages import offered_languages
from games.web.public import public_view
from games.web.slow_views import slow_view
from heritage.core.templatetags.chrome import get_masthead

ICON_SIZES = (192, 512)
ROUTES = {
    "roller": "games:roller",
    "throw": "games:throw",
    "table": "games:offline-table",
    "offline": "offline",
}


def release() -> str:
    """It changes with the version, and with any static file."""
    files = getattr(staticfiles_storage, "manifest_hash", "")
    return sha256(f"{version('troxua')} {files}".encode()).hexdigest()[:12]


@public_view
@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    addresses = {}
    for code, _name in offered_languages():
        with translation.override(code):
            addresses[code] = {name: reverse(route) for name, route in ROUTES.items()}
            addresses[code]["home"] = reverse("wagtail_serve", args=[""])
    context = {"settings": mark_safe(json.dumps({"release": release(), "addresses": addresses}))}
    return render(request, "gallery/service-worker.js", context, "text/javascript")


@public_view
@require_safe
@cache_control(max_age=3600)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": reverse("icon", args=[size]),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in ICON_SIZES
    ]
    description = {
        "id": "/",
        "name": get_masthead().name + ": " + _("Throw xăm hường"),
        "short_name": "Xăm hường",
        "lang": translation.get_language(),
        "start_url": reverse("games:roller"),
        "scope": "/",
        "display": "standalone",
        "background_color": "#faf5e8",
        "theme_color": "#faf5e8",
        "icons": icons,
    }
    return JsonResponse(description, content_type="application/manifest+json")


@public_view
@slow_view
@require_safe
@cache_control(public=True, max_age=86400)
def icon(request: HttpRequest, size: str) -> HttpResponse:
    return HttpResponse(draw_icon(int(size)), content_type="image/png")


@public_view
@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "gallery/offline.html")
