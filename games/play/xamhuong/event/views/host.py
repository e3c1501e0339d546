"""The host's controls, which stay off the big screen."""

from collections.abc import Callable
from functools import partial

from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import override
from django.views.decorators.http import require_http_methods

from games.play.xamhuong.event import door, rounds, wording
from games.play.xamhuong.event.clock import changing, delete_event
from games.play.xamhuong.event.forms import ScreenNameField
from games.play.xamhuong.event.hall import WHOLE_HALL, Hall, topic
from games.play.xamhuong.event.models import Entrant, new_host_key
from games.play.xamhuong.event.seating import MOST_TABLES
from games.play.xamhuong.event.views.access import Visit, notice, with_event
from games.web.codes import qr_picture
from games.web.fragments import wants_fragment
from games.web.languages import main_languages

# Each is refused if the event has moved on since its button was drawn.
STEPS: dict[str, Callable[[Hall], None]] = {
    "round": rounds.start_round,
    "final": rounds.start_final,
    "end": rounds.end_round,
    "pause": rounds.pause,
    "resume": rounds.resume,
    "minute": rounds.add_a_minute,
}

page_with_a_form = require_http_methods(["GET", "HEAD", "POST"])


@page_with_a_form
@with_event
def controls(visit: Visit) -> HttpResponse:
    if not visit.is_host:
        return _not_the_host(visit)
    error = ""
    if visit.request.POST.get("action") == "delete":
        delete_event(visit.event)
        return HttpResponseRedirect(reverse("games:new-event"), status=303)
    if visit.request.method == "POST":
        try:
            with changing(visit.event.code) as hall:
                _act(visit, hall)
            return visit.go_to("host")
        except PermissionDenied:
            error = _("The event had already moved on. This is how it stands.")
        except ValidationError as refusal:
            error = refusal.messages[0]
    return _show(visit.again() if error else visit, error)


@page_with_a_form
@with_event
def player(visit: Visit, number: int) -> HttpResponse:
    """A page of its own, so that nothing that happens in the hall disturbs the host's typing."""
    if not visit.is_host:
        return _not_the_host(visit)
    request, entrant, error = visit.request, visit.hall.entrants.get(number), ""
    if entrant is None or entrant.removed:
        return visit.go_to("host")
    if request.method == "POST":
        try:
            removing = request.POST.get("action") == "remove"
            name = "" if removing else ScreenNameField().clean(request.POST.get("name"))
            with changing(visit.event.code) as hall:
                if removing:
                    door.remove(hall, hall.entrants[number])
                elif not hall.entrants[number].removed:
                    door.rename(hall, hall.entrants[number], name)
            return visit.go_to("host")
        except ValidationError as refusal:
            error = refusal.messages[0]
    way_back = f"{visit.address('come-back')}?personal={entrant.personal_code}"
    return visit.render(
        "host/player.html",
        400 if error else 200,
        entrant=entrant,
        error=error,
        name=request.POST.get("name", entrant.name)[:100],
        qr=qr_picture(request.build_absolute_uri(way_back), _("QR code of this player’s place")),
    )


@page_with_a_form
@with_event
def private_link(visit: Visit, key: str) -> HttpResponse:
    def admit() -> None:
        with changing(visit.code) as hall:
            hall.event.hosts = visit.added_to(hall.event.hosts)

    ask = partial(visit.render, "host/private_link.html")
    return visit.open_private_link(key, visit.event.host_key, ask=ask, admit=admit, onward="host")


def _act(visit: Visit, hall: Hall) -> None:
    form, event = visit.request.POST, hall.event
    action = form.get("action", "")
    if action in STEPS and form.get("step") == event.step:
        STEPS[action](hall)
    elif action in ("open-door", "close-door"):
        event.door_open = action == "open-door"
    elif action == "new-link":
        event.host_key, event.hosts = new_host_key(), visit.token
    elif action == "let-back":
        for entrant in hall.entrants.values():
            if entrant.removed:
                door.free_device(hall, entrant)
    else:
        raise PermissionDenied
    hall.to_tell.add(WHOLE_HALL)


def _show(visit: Visit, error: str) -> HttpResponse:
    request, hall, event = visit.request, visit.hall, visit.event
    context = {
        "error": error,
        "topic": topic(event.code, WHOLE_HALL),
        "may_start_a_round": rounds.may_start_a_round(hall),
        "may_start_the_final": rounds.may_start_the_final(hall),
        "next_round": event.round + 1,
        "leaders": hall.deciding_ranking if hall.final else hall.table_leaders,
        "tables_in_play": sum(bool(game.next_player) for game in hall.games.values()),
        "kept_out": sum(each.removed and bool(each.token) for each in hall.entrants.values()),
        "rosters": [(table, _roster(hall, table)) for table in range(1, MOST_TABLES + 1)],
    }
    if wants_fragment(request):
        return visit.render("host/parts.html", 200, **context)
    link = visit.private_link(event.host_key)
    return visit.render(
        "host/page.html",
        409 if error else 200,
        link=link,
        link_qr=qr_picture(link, _("QR code of the host’s private link")),
        screens=[(code, name, _screen_in(visit, code)) for code, name in main_languages()],
        format=wording.format_in_full(event),
        **context,
    )


def _roster(hall: Hall, table: int) -> list[Entrant]:
    """In order of arrival, so that no name moves from under the host's finger."""
    return [each for each in hall.present if each.table == table]


def _screen_in(visit: Visit, language: str) -> str:
    with override(language):
        return visit.address("screen")


def _not_the_host(visit: Visit) -> HttpResponse:
    message = _("These controls are the host’s. To use them here, open the host’s private link.")
    return notice(visit.request, message, 403, event=visit.event)
