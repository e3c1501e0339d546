"""What the pages of every table share: finding it, the lobby, polling, and refusing a move."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Generic, TypeVar
from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.forms import IntegerField
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views import View
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRefresh, reswap, retarget

from games.faults import Fault, InvalidInput
from games.registry import Text, all_games
from games.tables.attendance import attend, count_in
from games.tables.base_table import read_counter
from games.tables.public_part import public_part
from games.tables.room_actions import act_in_room
from games.tables.seat_cookie import LEFT_COOKIE, seat_token
from games.tables.table import StaleCounter, Table, require
from games.web.codes import qr_picture
from games.web.faults import explain_fault
from games.web.fragments import go_to, wants_fragment
from games.web.languages import without_language

AnyTable = TypeVar("AnyTable", bound=Table[Any, Any])
AddressView = Callable[[HttpRequest, UUID], HttpResponse]

MOST_TRIES = 30
PANEL_TARGET = "room-error"  # Where the forms of "who is here" put their replies.


def with_table(
    table_class: type[AnyTable],
) -> Callable[[Callable[[HttpRequest, AnyTable], HttpResponse]], AddressView]:
    """Gives a view the table that its address names."""

    def decorate(view: Callable[[HttpRequest, AnyTable], HttpResponse]) -> AddressView:
        @wraps(view)
        def find(request: HttpRequest, game_id: UUID) -> HttpResponse:
            if table := table_class.find(game_id, seat_token(request)):
                return view(request, table)
            return notice(request, table_class, table_class.missing_message, 404)

        return find

    return decorate


def notice(
    request: HttpRequest, table_class: type[Table[Any, Any]], message: Text, status: int
) -> HttpResponse:
    """A page that says why not. A fragment has no room for it, so its page is reloaded."""
    if wants_fragment(request):
        return HttpResponseClientRefresh()
    context = {"message": message, "base_template": table_class.base_template}
    return render(request, table_class.notice_template, context, status=status)


def too_many(request: HttpRequest, table_class: type[Table[Any, Any]]) -> HttpResponse:
    message = _("There have been too many tries from this network. Please come back in an hour.")
    return notice(request, table_class, message, 429)


def until_it_is_not_raced(table: AnyTable, change: Callable[[AnyTable], None]) -> None:
    """A change that another got in ahead of is tried again, on the table as it then stands."""
    for tries_left in reversed(range(MOST_TRIES)):
        as_read = table.counter
        try:
            return change(table)
        except StaleCounter:
            found = table.find(table.id, table.token)
            if not tries_left or found is None or found.counter == as_read:
                raise
            table = found
    return None


@method_decorator(never_cache, name="dispatch")
class TableView(View, Generic[AnyTable]):
    """A table that several browsers may share: its lobby, and then its game."""

    table_class: type[AnyTable]
    page_template: str
    fragment_template: str  # The part of the page that a move replaces.
    public_template = ""  # What everyone sees alike. The other two get it as `public_part`.

    def move(self, table: AnyTable, form: QueryDict) -> None:
        """Make the move that the form names. Its counter has been checked."""
        raise ValidationError(_("That move could not be read."))

    def game_context(self, table: AnyTable, status: int) -> dict[str, Any]:
        """Whatever the templates need besides `table`, `view`, `moved` and `error`."""
        return {}

    def lobby_context(self, table: AnyTable) -> dict[str, Any]:
        return {}

    def set_options(self, table: AnyTable, form: QueryDict) -> None:
        """Store what the host has chosen in the table's `lobby_options_template`."""

    def check_counter(self, table: AnyTable, form: QueryDict) -> None:
        """A game in which several players decide at once may let an earlier counter pass."""
        table.check_counter(form.get("counter"))

    @staticmethod
    def public_context(view: Any, names: list[str]) -> dict[str, Any]:
        """All that `public_template` gets. The view is that of somebody who only watches."""
        return {"view": view, "names": names}

    def get(self, request: HttpRequest, game_id: UUID) -> HttpResponse:
        return with_table(self.table_class)(self._look)(request, game_id)

    def post(self, request: HttpRequest, game_id: UUID) -> HttpResponse:
        return with_table(self.table_class)(self._change)(request, game_id)

    def _look(self, request: HttpRequest, table: AnyTable) -> HttpResponse:
        seen = _counter_on_the_page(request)
        table = attend(table, only_polling=seen == table.counter)
        if seen == table.counter:
            return HttpResponseClientRefresh() if table.is_closed else HttpResponse(status=204)
        if seen is not None and "seated" in request.GET:
            if request.GET["seated"] != str(int(bool(table.own_seat))):
                return _redraw_for_a_change_of_seat(request, table)
            if table.setup.game.redraw_counter <= seen < table.counter:
                response = render(request, "games/tables/aside.html", {"table": table})
                return reswap(retarget(response, f"#watch-{table.id.hex}"), "outerHTML")
        return self._show(request, table)

    def _change(self, request: HttpRequest, table: AnyTable) -> HttpResponse:
        room = table.id.hex  # The last to leave a lobby deletes it, and its id with it.
        error, status = self._try(count_in(table), request.POST)
        if not error and request.POST.get("room") == "leave":
            gone = go_to(request, reverse("games:index"))
            LEFT_COOKIE.write(request, gone, room)
            return gone
        if not error and not wants_fragment(request):
            return HttpResponseRedirect(request.path, status=303)
        if status != 403 and request.headers.get("HX-Target") == PANEL_TARGET:
            context = {"table": table.reloaded(), "error": error}
            return render(request, "games/tables/room_reply.html", context, status=status)
        return self._show(request, table.reloaded(), error, status)

    def _try(self, table: AnyTable, form: QueryDict) -> tuple[str, int]:
        try:
            until_it_is_not_raced(table, lambda table: self._act(table, form))
        except StaleCounter:
            return _("The game had already moved on. This is how it stands."), 409
        except PermissionDenied:
            return _("You cannot do that now."), 403
        except ValidationError as refusal:
            return refusal.messages[0], 400
        except Fault as fault:
            return explain_fault(fault).text, 400 if isinstance(fault, InvalidInput) else 409
        return "", 200

    def _act(self, table: AnyTable, form: QueryDict) -> None:
        if "room" in form:
            act_in_room(table, str(form["room"]))
        elif not table.setup.started:
            self._act_in_the_lobby(table, form)
        elif "unseat" in form:  # It takes nobody's turn, so it may come from a stale page.
            table.remove(IntegerField().clean(form["unseat"]))
        else:
            self.check_counter(table, form)
            require(not table.is_closed and form.get("action") not in ("start", "options"))
            if form.get("action") == "add-computer":
                table.add_computer()
            else:
                self.move(table, form)

    @transaction.atomic
    def _act_in_the_lobby(self, table: AnyTable, form: QueryDict) -> None:
        action = form.get("action")
        if action not in ("options", "levels"):
            table.check_counter(form.get("counter"))
        require(table.is_host)
        for seat in table.seats:
            if level := form.get(f"level-{seat.pk}"):
                table.set_level(seat.number, level)
        if action in ("options", "start"):
            self.set_options(table, form)
        if "unseat" in form:
            table.remove(IntegerField().clean(form["unseat"]))
        elif action == "add-computer":
            table.add_computer(form.get("level", ""))
        elif action == "start":
            table.start()
        else:
            require(action in ("options", "levels"))

    def _show(
        self, request: HttpRequest, table: AnyTable, error: str = "", status: int = 200
    ) -> HttpResponse:
        fragment, started = wants_fragment(request), table.setup.started
        left_the_lobby = started and request.headers.get("HX-Target") == "lobby"
        if fragment and (status == 403 or left_the_lobby):
            return HttpResponseClientRefresh()
        game, seen = table.setup.game, _counter_on_the_page(request)
        moved = fragment and (seen is None or seen < game.move_counter)
        context: dict[str, Any] = {"table": table, "error": error, "moved": moved}
        if table.setup.is_open_room and not fragment:
            door = reverse("games:room", args=[table.setup.code])
            address = request.build_absolute_uri(without_language(door))
            context |= {"address": address, "qr": qr_picture(address, _("QR code of this room"))}
        if started:
            context |= {"view": table.view} | self.game_context(table, status)
            if shared := self.public_template:
                context["public_part"] = public_part(table, shared, self.public_context)
            template = self.fragment_template if fragment else self.page_template
        else:
            context |= {"banner": all_games()[table.game_key].banner} | self.lobby_context(table)
            template = "games/tables/lobby.html" if fragment else "games/tables/lobby_page.html"
        response = render(request, template, context, status=status)
        if table.is_shared and seen is not None and (seen < game.company_counter or not started):
            response.write(render_to_string("games/tables/room_parts.html", context, request))
        return response


def _counter_on_the_page(request: HttpRequest) -> int | None:
    """None when a whole page is wanted, or the page does not say."""
    sent = request.POST.get("counter") if request.method == "POST" else request.GET.get("seen")
    return read_counter(sent) if wants_fragment(request) else None


def _redraw_for_a_change_of_seat(request: HttpRequest, table: Table[Any, Any]) -> HttpResponse:
    """A lobby keeps no trace of a seat that has gone, so the address says that the host took it."""
    is_explained = any(table.token in seat.former_tokens for seat in table.seats)
    has_left = LEFT_COOKIE.read(request) == table.id.hex
    if table.setup.started or table.own_seat or is_explained or has_left:
        return HttpResponseClientRefresh()
    return go_to(request, f"{table.url}?freed=1")
