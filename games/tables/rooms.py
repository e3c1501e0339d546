"""Finding a room of any game by its code, and taking a seat in it."""

from collections.abc import Callable
from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError
from django.forms import IntegerField
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.registry import all_games
from games.tables import seat_claims
from games.tables.attendance import note_counted
from games.tables.finding import lead_elsewhere
from games.tables.forms import NameField
from games.tables.limits import SEAT_REQUESTS, WRONG_ROOM_CODES
from games.tables.models import Seat, TableSetup
from games.tables.seat_cookie import keep_token, seat_token, seated_redirect
from games.tables.table import StaleCounter, Table, all_table_classes, table_for
from games.tables.views import too_many, until_it_is_not_raced
from games.web.codes import read_code
from games.web.languages import SOURCE_LANGUAGE, is_for_tourists, with_reader, without_language


@require_safe
def find(request: HttpRequest) -> HttpResponse:
    if code := read_code(request.GET.get("code", "")):
        return redirect("games:room", code)
    return _ask_for_the_code(request)


def in_room(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Gives a view the open room whose code is in its address."""

    def find_room(request: HttpRequest, code: str, **route: str) -> HttpResponse:
        if WRONG_ROOM_CODES.reached(request):
            return too_many(request, _likely_table_class())
        if table := _open_room(read_code(code), seat_token(request)):
            return _in_english(request, table) or view(request, table, **route)
        if elsewhere := lead_elsewhere(request, read_code(code)):
            return elsewhere
        WRONG_ROOM_CODES.spend(request)
        error = _("No open room has this code. Check it with the host: a room lasts 24 hours.")
        return _ask_for_the_code(request, 404, error=error, code=code[:20])

    return find_room


def _in_english(request: HttpRequest, table: Table[Any, Any]) -> HttpResponse | None:
    """For a tourist whose language this game lacks."""
    language = get_language()
    if not is_for_tourists(language) or all_games()[table.game_key].for_tourists:
        return None
    address = with_reader(f"/{SOURCE_LANGUAGE}{without_language(request.path)}", language)
    return redirect(address, preserve_request=request.method == "POST")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest, code: str) -> HttpResponse:
    return in_room(_join)(request, code)


def _join(request: HttpRequest, table: Table[Any, Any]) -> HttpResponse:
    if request.method == "POST":
        try:
            until_it_is_not_raced(table, lambda table: _sit_down(request, table))
        except ValidationError as refusal:
            return door(request, table.reloaded(), refusal.messages[0])
        except (PermissionDenied, StaleCounter):
            return door(request, table.reloaded(), _("Someone else has just taken that seat."))
        note_counted(table)
    elif not table.own_seat:
        return door(request, table)
    return seated_redirect(request, table.url, table.token)


def door(request: HttpRequest, table: Table[Any, Any], error: str = "") -> HttpResponse:
    context = {
        "table": table,
        "banner": all_games()[table.game_key].banner,
        "error": error,
        "name": request.POST.get("name", "")[:100],
        "key": request.POST.get("key", "")[:100],
        "free_seats": [seat for seat in table.seats if table.may_take(seat)],
        "held_seats": [s for s in table.seats if not s.computer and not table.may_take(s)],
    }
    response = render(request, "games/tables/join.html", context, status=400 if error else 200)
    return keep_token(request, response, table.token)  # So that a double tap takes one seat.


def seat_by_key(request: HttpRequest, table: Table[Any, Any], key: str) -> Seat:
    if seat := seat_claims.seat_with_key(table, key):
        return seat
    WRONG_ROOM_CODES.spend(request)
    raise ValidationError(_("That seat code is not right. Each code works only once."))


def use_seat_key(request: HttpRequest, table: Table[Any, Any], key: str) -> None:
    if not table.own_seat:
        table.move_seat(seat_by_key(request, table, key).number, table.token)


def _open_room(code: str, token: str) -> Table[Any, Any] | None:
    setup = TableSetup.objects.current().select_related("game").filter(code=code).first()
    return table_for(setup, token) if setup and setup.is_open_room else None


def _sit_down(request: HttpRequest, table: Table[Any, Any]) -> None:
    form = request.POST
    if table.own_seat:
        return
    if "seat" in form:
        table.take_seat(IntegerField().clean(form["seat"]))
    elif "ask" in form:
        if not SEAT_REQUESTS.spend(request, table.id.hex):
            raise ValidationError(_("There have been too many requests. Try again in ten minutes."))
        seat_claims.ask_for(table, IntegerField().clean(form["ask"]))
    elif "key" in form:
        use_seat_key(request, table, read_code(str(form["key"])))
    else:
        table.join(NameField().clean(form.get("name")))


def _ask_for_the_code(request: HttpRequest, status: int = 200, **context: str) -> HttpResponse:
    page = {
        "base_template": _likely_table_class().base_template,
        "banners": [game.banner for game in all_games().values() if game.banner],
    }
    return render(request, "games/tables/find.html", context | page, status=status)


def _likely_table_class() -> type[Table[Any, Any]]:
    """Until a code is known, the pages name a game only if no other has rooms."""
    with_rooms = [each for each in all_table_classes() if each.has_rooms]
    return with_rooms[0] if len(with_rooms) == 1 else Table
