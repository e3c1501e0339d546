"""The cookie by which a browser holds its seats. It is a random token, so it needs no signature."""

import re
import secrets

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from games.web.cookies import SignedCookie, set_lasting_cookie

SEAT_COOKIE = "troxua_seat"
LEFT_COOKIE = SignedCookie("troxua_left", plain_text=True)  # The room that was left last.


def seat_token(request: HttpRequest) -> str:
    """A browser that has none gets a fresh one on each call, which holds no seat."""
    token = request.COOKIES.get(SEAT_COOKIE, "")
    return token if re.fullmatch("[0-9a-f]{32}", token) else secrets.token_hex(16)


def keep_token(request: HttpRequest, response: HttpResponse, token: str) -> HttpResponse:
    set_lasting_cookie(request, response, SEAT_COOKIE, token)
    return response


def seated_redirect(request: HttpRequest, address: str, token: str) -> HttpResponse:
    return keep_token(request, HttpResponseRedirect(address, status=303), token)
