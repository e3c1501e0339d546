"""The caller's phone: the only page that is shown a card before it is named."""

import json
from functools import partial
from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpResponse, HttpResponseRedirect, QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.baichoi.traditions import key_of
from games.play.baichoi.decks import deck
from games.play.baichoi.hall import calling
from games.play.baichoi.hall.calling import Onward, Undo
from games.play.baichoi.hall.changes import changing, close_hall
from games.play.baichoi.hall.forms import PlanForm
from games.play.baichoi.hall.models import HutHall, new_secret
from games.play.baichoi.hall.scene import Scene, winners
from games.play.baichoi.hall.views.access import Visit, with_hall
from games.play.baichoi.pages import about, download, notice, page_with_a_form
from games.play.baichoi.wording import calls
from games.web.codes import qr_picture
from games.web.fragments import wants_fragment


@page_with_a_form
@with_hall
def caller(visit: Visit) -> HttpResponse:
    request, error = visit.request, ""
    if not visit.is_caller:
        message = _("This page is the caller’s. To use it here, open the caller’s private link.")
        return notice(request, message, 403, code=visit.hall.code)
    if request.POST.get("action") == "close":
        close_hall(visit.hall)
        return HttpResponseRedirect(reverse("games:bai-choi-new-hall"), status=303)
    if request.method == "POST":
        try:
            with changing(visit.hall.code) as hall:
                _act(hall, request.POST, visit.token)
        except ValidationError as refusal:
            error = refusal.messages[0]
        if not (error or wants_fragment(request)):
            return visit.go_to("caller")
        visit.hall.refresh_from_db()
    elif visit.has_seen(visit.hall.play_counter):
        return HttpResponse(status=204)
    context, status = _live_context(visit.hall) | {"error": error}, 400 if error else 200
    if wants_fragment(request):
        return visit.render("caller_live.html", context, status)
    return visit.render("caller.html", context | _page_context(visit), status)


@require_safe
@with_hall
def head_count(visit: Visit) -> HttpResponse:
    """Apart from the rest, so that an arrival never redraws the card that is being sung."""
    return visit.render("head_count.html", {"guest_count": visit.hall.guests.count()})


@page_with_a_form
@with_hall
def private_link(visit: Visit, key: str) -> HttpResponse:
    def admit() -> None:
        with changing(visit.code) as hall:
            hall.callers = visit.added_to(hall.callers)

    ask, right_key = partial(visit.render, "private_link.html", {}), visit.hall.caller_key
    return visit.open_private_link(key, right_key, ask=ask, admit=admit, onward="caller")


@require_safe
@with_hall
def records(visit: Visit) -> HttpResponse:
    return download(visit.hall.code, map(json.dumps, visit.hall.records))


def _act(hall: HutHall, form: QueryDict, token: str) -> None:
    action = form.get("action")
    if action == "plan":
        plan = PlanForm(form)
        if not plan.is_valid():
            raise ValidationError(plan.errors["rounds"][0])
        calling.change_plan(hall, **plan.cleaned_data)
    elif action == "new-link":
        hall.caller_key, hall.callers = new_secret(), token
    elif action == "empty":
        hall.guests.all().delete()
    else:
        if form.get("step") != str(hall.step):
            raise ValidationError(_("The game had already moved on. This is how it stands."))
        if action == "undo":
            calling.take_back(hall)
        elif form.get("onward") == calling.onward(hall).name:
            calling.go_on(hall, form.get("card", ""))
        hall.step += 1
    hall.play_counter += 1


def _live_context(hall: HutHall) -> dict[str, Any]:
    scene, cards, onward = Scene.of(hall), deck(hall.tradition), calling.onward(hall)
    by_name = sorted(cards.values(), key=lambda card: key_of(card.name))
    picks = hall.real_tube and onward is Onward.DRAW
    return scene.context() | {
        "drawn": cards.get(hall.drawn),
        "onward": onward.name,
        "onward_label": _onward_label(hall, onward),
        "undo_label": _undo_label(hall),
        "tube": [(card, card.key in scene.state.called) for card in by_name] if picks else [],
        "sheet_code": hall.sheet_code,
        "called": [cards[key] for key in scene.state.called],
        "missed_card": calls.missed_card(hall.tradition),
        "winners": winners(hall),
        "step": hall.step,
        "topic": hall.play_topic,
        "version": hall.play_counter,
    }


def _page_context(visit: Visit) -> dict[str, Any]:
    hall = visit.hall
    link = visit.private_link(hall.caller_key)
    return about(hall.tradition) | {
        "invitation": visit.invitation(),
        "private_link": link,
        "private_qr": qr_picture(link, _("QR code of the caller’s private link")),
        "plan": PlanForm(initial={"rounds": hall.rounds, "real_tube": hall.real_tube}),
        "guest_count": hall.guests.count(),
    }


def _onward_label(hall: HutHall, onward: Onward) -> str:
    return {
        Onward.DRAW: _("Draw the next card") if hall.state.called else _("Draw the first card"),
        Onward.NAME: _("Name it, and show everyone"),
        Onward.END_ROUND: _("End the round without the knock"),
        Onward.NEXT_ROUND: _("Deal round %(round)d") % {"round": hall.round_number + 1},
        Onward.EXTRA_ROUND: _("Play one more round"),
        Onward.NOTHING: "",
    }[onward]


def _undo_label(hall: HutHall) -> str:
    put_back = _("Put it back: it will come out next")
    return {
        Undo.DRAW: _("That is not the card that I drew") if hall.real_tube else put_back,
        Undo.NAMING: _("Take back the name"),
        Undo.NEW_ROUND: _("Go back to the previous round"),
        None: "",
    }[calling.undoable(hall)]
