"""Where a typed code leads, whichever box it was typed into."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.module_loading import import_string

from games.registry import all_games
from games.tables.models import TableSetup
from games.web.fragments import wants_fragment

_site_finders: list[str] = []


def add_code_finder(path: str) -> None:
    """For the site around the games, from an app's `ready()`. It is like one of `code_finders`."""
    if path not in _site_finders:
        _site_finders.append(path)


def address_for_code(code: str) -> str | None:
    """Of an open room, or of whatever a game or the site knows by this code."""
    setup = TableSetup.objects.current().filter(code=code).first()
    if setup and setup.is_open_room:
        return reverse("games:room", args=[code])
    of_games = [path for game in all_games().values() for path in game.code_finders]
    finders = map(import_string, of_games + _site_finders)
    return next(filter(None, (find(code) for find in finders)), None)


def lead_elsewhere(request: HttpRequest, code: str) -> HttpResponse | None:
    """For a view that does not know a code. Ask only while `WRONG_ROOM_CODES` is not reached."""
    if request.method == "POST" or wants_fragment(request):
        return None
    address = address_for_code(code)
    return redirect(address) if address else None
