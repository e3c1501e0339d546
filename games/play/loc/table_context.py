"""What a table shows, in the trainer or a room. It is built from a view, never from the deal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from games.loc.cards import Cards
from games.loc.seat_view import SeatView
from games.play.loc.wording import bills
from games.play.loc.wording.cards import card_count, play_phrase
from games.play.loc.wording.moves import (
    explain_move,
    explain_opening,
    judge_pick,
    prompt,
    xin_lang_stakes,
)
from games.play.loc.wording.seats import SeatNames, seat_name, seat_title
from games.web.phrases import Note, signed

# From the reader's seat, counter-clockwise as the game is played.
PLACES = {
    2: ("near", "far"),
    3: ("near", "right", "left"),
    4: ("near", "right", "far", "left"),
}


@dataclass(frozen=True)
class Opponent:
    name: str
    cards: range
    count: str
    last_move: str
    badge: str
    to_move: bool
    seat: int = 0
    caption: str = ""
    place: str = "far"


def table_context(
    view: SeatView,
    picked: Cards,
    match: Sequence[int],
    arranged: bool,
    name: SeatNames = seat_name,
    remarks: Mapping[int, Note] | None = None,
) -> dict[str, Any]:
    """`remarks` are added to the explanations of those moves, which are numbered from 1."""
    explained = [explain_move(move, view, name) for move in view.moves]
    for index, entry in enumerate(explained):
        if remarks and index + 1 in remarks:
            explained[index] = replace(entry, notes=[*entry.notes, remarks[index + 1]])
    players = len(view.counts)
    in_playing_order = ((view.seat + step) % players for step in range(1, players + 1))
    plays = [index for index, move in enumerate(view.moves) if move.play]
    just_passed = bool(view.moves) and view.moves[-1].play is None
    context = {
        "view": view,
        "phase": _phase(view),
        "opponents": [
            _opponent(view, seat, name) for seat in in_playing_order if seat != view.seat
        ],
        "arranged": arranged,
        "opening": explain_opening(view, arranged, name),
        "match": [(seat_title(seat, name), signed(score)) for seat, score in enumerate(match)],
        "stakes": xin_lang_stakes(view),
        "shown": explained[plays[-1]] if plays else None,  # Even after its trick ends.
        **(_pile(view, plays[-1]) if plays else {}),
        "last_pass": explained[-1] if just_passed else None,
        "trick_ended": just_passed and view.table is None,
        "can_play": bool(view.legal_plays()),
        "log": explained[::-1],
        "waiting_for": seat_title(view.turn, name),
    }
    return context | pick_context(view, picked, name) | _ending_context(view, name)


def pick_context(view: SeatView, picked: Cards, name: SeatNames = seat_name) -> dict[str, Any]:
    picked = tuple(card for card in picked if card in view.hand)
    if not view.to_move:
        return {}
    if picked:
        return {"picked": picked, "verdict": judge_pick(picked, view, name)}
    return {"prompt": prompt(view, name)}


def _place(view: SeatView, seat: int) -> str:
    """Someone who only watches looks over the first seat's shoulder."""
    places = PLACES[len(view.counts)]
    return places[(seat - max(view.seat, 0)) % len(places)]


def _pile(view: SeatView, index: int) -> dict[str, Any]:
    move = view.moves[index]
    return {
        "played_from": _place(view, move.seat),
        "beaten": move.table.cards if move.table else (),
    }


def _phase(view: SeatView) -> str:
    if view.outcome:
        return "ended"
    if view.deciding:
        return "deciding"
    if view.to_move:
        return "yours"
    return "trick-over" if view.moves and view.table is None else "theirs"


def _opponent(view: SeatView, seat: int, name: SeatNames) -> Opponent:
    trick = [move for move in view.moves if move.trick == view.moves[-1].trick]
    last_move = badge = ""
    for move in trick:
        if move.seat == seat:
            last_move = capfirst(play_phrase(move.play)) if move.play else _("Pass")
    if view.counts[seat] == 1:
        badge = "Báo!"
    elif view.declarer == seat:
        badge = "Xin làng"
    return Opponent(
        name=seat_title(seat, name),
        cards=range(view.counts[seat]),
        count=card_count(view.counts[seat]),
        last_move=last_move,
        badge=badge,
        to_move=view.turn == seat and not view.deciding and not view.outcome,
        seat=seat,
        place=_place(view, seat),
    )


def _ending_context(view: SeatView, name: SeatNames) -> dict[str, Any]:
    if not (view.outcome and view.bill):
        return {}
    return {
        "headline": bills.headline(view.outcome, name),
        "winning_hand": view.open_hands[view.outcome.winner],
        "ending": bills.explain_outcome(view.outcome, name),
        "bill": [bills.explain_line(line, name) for line in view.bill.lines],
        "standings": [
            (seat_title(seat, name), view.open_hands[seat], signed(score))
            for seat, score in enumerate(view.bill.scores())
        ],
    }
