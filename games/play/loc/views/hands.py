"""The trainer's front page: start or resume a deal, or have any cards explained."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import replace_url

from games.faults import MAX_TYPED_LENGTH, InvalidInput
from games.loc.cards import DECK, Cards, Suit, format_cards, parse_cards, read_cards
from games.play.loc.forms import LocRulesForm
from games.play.loc.table import TrainerTable
from games.play.loc.wording.cards import SUITS
from games.play.loc.wording.hands import explain_hand
from games.play.loc.wording.puzzles import STAGED_NAMES
from games.registry import all_games
from games.tables.default_rules import DefaultRules
from games.tables.seat_cookie import seat_token
from games.web.faults import explain_fault
from games.web.fragments import wants_fragment

EXAMPLES = (
    ("As,2h,3d", "A-2-3"),
    ("Ks,Ah,2d", "K-A-2"),
    ("9s,9c,9d,9h", "Tứ quý"),
    ("2s,2h", "Đôi 2"),
    ("3s,4h,5d,6c,7s,8h,9d,10c,Js,Qh", "Sảnh rồng"),
    ("3s,3h,6d,6c,8s,8h,Jd,Jc,Ks,Kh", "Năm đôi"),
)


@require_safe
@never_cache
@vary_on_headers("HX-Request")
def trainer(request: HttpRequest) -> HttpResponse:
    typed = " ".join(request.GET.getlist("hand")).strip()
    context: dict[str, Any] = {
        "typed": typed[:MAX_TYPED_LENGTH],
        "suits": [(SUITS[suit], [card for card in DECK if card.suit is suit]) for suit in Suit],
        "examples": EXAMPLES,
    }
    cards: Cards = ()
    try:
        cards = read_cards(typed)  # Even too many stay picked, so that one can be put back.
        if parse_cards(typed):
            context["hand"] = explain_hand(cards)
    except InvalidInput as fault:
        context["error"] = explain_fault(fault).text
    context["picked"] = cards
    status = 400 if "error" in context else 200

    if not wants_fragment(request):
        context.update(
            unfinished=TrainerTable.unfinished(seat_token(request)),
            form=LocRulesForm(initial=DefaultRules.current().switched_on),
            staged=STAGED_NAMES,
            destinations=all_games()["loc"].places[3:],  # The heading links to the first three.
        )
        return render(request, "games/loc/trainer.html", context, status=status)
    context["from_deck"] = "deck" in request.GET
    response = render(request, "games/loc/hand_update.html", context, status=status)
    if status == 200:
        query = {"hand": format_cards(cards, ",")} if cards else None
        replace_url(response, reverse("games:trainer", query=query).replace("%2C", ","))
    return response
