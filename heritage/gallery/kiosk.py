"""A touch screen in the gallery. A cookie marks the device, and kiosk.js does the rest."""

import re
from contextlib import suppress
from datetime import timedelta
from http.cookies import CookieError

from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from games.play.xamhuong.models import site_rules_and_namings
from games.play.xamhuong.wording.throws import Throw
from games.xamhuong.combinations import Combination
from heritage.articles.models import SectionPage
from heritage.collection.models import CollectionPage
from heritage.core.visibility import readable_pages
from heritage.tours.listing import open_tours
from heritage.tours.models import TourPage, tour_for_short_address

# It holds the idle time in seconds. A script reads it, so that pages stay the same for everyone.
COOKIE = "troxua_kiosk"
IDLE_SECONDS = ("60", "120", "300")
# The tour that the welcome screen offers: a page's id, or "chosen" for the museum's own.
TOUR_COOKIE = "troxua_kiosk_tour"
CHOSEN = "chosen"
# What the welcome screen throws by itself, in turn.
SHOWN = (
    Combination.TU_HUONG,
    Combination.NHI_HUONG,
    Combination.LUC_THUAN,
    Combination.TAM_HUONG,
    Combination.PHAN_SONG,
    Combination.NHAT_HUONG,
)


@require_safe
@never_cache
def welcome(request: HttpRequest) -> HttpResponse:
    """With ?idle= and &tour=, it is the start page for a kiosk browser that keeps no cookies."""
    asked = (
        request.GET.get("idle") if request.headers.get("Sec-Fetch-Site") != "cross-site" else None
    )
    idle = asked or request.COOKIES.get(COOKIE)
    if idle not in IDLE_SECONDS:
        return redirect("kiosk-setup")
    pages = (
        readable_pages()
        .type(CollectionPage, SectionPage)
        .filter(locale__language_code=get_language())
    )
    wanted = request.GET.get("tour", "") if asked else request.COOKIES.get(TOUR_COOKIE, "")
    if not re.fullmatch(rf"{CHOSEN}|[0-9]{{1,9}}", wanted):
        wanted = ""
    rules, namings = site_rules_and_namings()
    throws = (Throw.example(combination, rules) for combination in SHOWN)
    context = {
        "pages": pages.order_by("path"),
        "tour": _open_tour(wanted),
        "examples": [(throw, namings[throw.combination]) for throw in throws],
    }
    response = render(request, "gallery/kiosk.html", context)
    _remember(request, response, COOKIE, idle)
    if wanted:
        _remember(request, response, TOUR_COOKIE, wanted)
    elif TOUR_COOKIE in request.COOKIES:
        response.delete_cookie(TOUR_COOKIE)
    return response


def _open_tour(wanted: str) -> TourPage | None:
    """While it is closed or unpublished, the kiosk shows its usual welcome."""
    if wanted == CHOSEN:
        tour = tour_for_short_address()
    else:
        tour = TourPage.objects.filter(pk=wanted).first() if wanted else None
    versions = (
        each for each in open_tours() if tour and each.translation_key == tour.translation_key
    )
    return next(versions, None)


def _remember(request: HttpRequest, response: HttpResponse, name: str, value: str) -> None:
    response.set_cookie(
        name, value, timedelta(days=400), secure=request.is_secure(), samesite="Lax"
    )


@never_cache
def setup(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        response = redirect("kiosk-setup")
        response.delete_cookie(COOKIE)
        response.delete_cookie(TOUR_COOKIE)
        return response
    context = {"choices": IDLE_SECONDS, "is_on": COOKIE in request.COOKIES, "tours": open_tours()}
    return render(request, "gallery/kiosk_setup.html", context)


@csrf_exempt  # Cached pages have no token, and another site's form would not carry the cookie.
@require_POST
def reset(request: HttpRequest) -> HttpResponse:
    response = HttpResponseRedirect(reverse("kiosk"), status=303)
    if COOKIE in request.COOKIES:
        logout(request)
        for name in request.COOKIES.keys() - {COOKIE, TOUR_COOKIE}:
            with suppress(CookieError):
                response.delete_cookie(name)
    return response
