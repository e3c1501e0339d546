"""A game as it is drawn: the last throw, the box, the piles and the standings."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from games.play.xamhuong.wording.tallies import NAMES, explain_ban_trang, pile_phrase
from games.play.xamhuong.wording.throws import Throw
from games.play.xamhuong.wording.turns import explain_turn, steal_needs
from games.web.phrases import Note, listing, number, signed, with_aside
from games.xamhuong.game import Game
from games.xamhuong.tallies import Pile, Tally

RECENT_TURNS = 6


@dataclass(frozen=True)
class ExplainedTurn:
    number: int
    name: str
    throw: Throw
    notes: list[Note]
    by_hand: bool = False


@dataclass(frozen=True)
class Stack:
    """One kind of tally in the box. Each stick is `here`, `leaving` or `gone`."""

    kind: Tally
    name: str
    left: int
    sticks: list[str] = field(hash=False)


@dataclass(frozen=True)
class Player:
    seat: int
    name: str
    points: int
    surplus: str
    holds: str
    sticks: list[tuple[Tally, bool]]  # And whether the last throw brought it.


@dataclass
class Board:
    game: Game
    names: Sequence[str]

    @cached_property
    def recent(self) -> list[ExplainedTurn]:
        """The latest first."""
        count = len(self.game.turns)
        return [self._explained(index) for index in range(count)[::-1][:RECENT_TURNS]]

    @property
    def last(self) -> ExplainedTurn | None:
        return self.recent[0] if self.recent else None

    @property
    def last_points(self) -> int:
        return self.game.turns[-1].combination.points if self.game.turns else 0

    @property
    def won(self) -> Pile:
        return self.game.turns[-1].won if self.game.turns else ()

    @property
    def won_from_the_bank(self) -> bool:
        return bool(self.game.turns) and self.won == self.game.turns[-1].from_bank

    @property
    def empty_run(self) -> int:
        """How many throws before the last one won nothing."""
        before = self.game.turns[-2::-1]
        return next((count for count, turn in enumerate(before) if turn.won), len(before))

    @property
    def round(self) -> int:
        return len(self.game.turns) // len(self.names) + (not self.game.finished)

    @property
    def box(self) -> list[Stack]:
        left = Counter(self.game.bank)
        taken = Counter(
            each for turn in self.game.turns[-1:] for each in turn.from_bank + turn.change
        )
        states = {kind: ["here"] * left[kind] + ["leaving"] * taken[kind] for kind in Tally}
        return [
            Stack(
                kind, NAMES[kind], left[kind], (states[kind] + ["gone"] * kind.count)[: kind.count]
            )
            for kind in Tally
        ]

    @property
    def ban_trang(self) -> str:
        return "" if self.game.at_face_value else explain_ban_trang(len(self.names))

    @property
    def entered(self) -> str:
        """Who has entered how many throws by hand."""
        counts = Counter(turn.seat for turn in self.game.turns if turn.by_hand)
        each = [with_aside(self.names[seat], count) for seat, count in sorted(counts.items())]
        return listing(each) if each else ""

    @property
    def thrower(self) -> str:
        return self.names[self.game.seat_to_throw]

    @property
    def points_in_box(self) -> int:
        return self.game.points_in_bank

    @cached_property
    def players(self) -> list[Player]:
        game = self.game
        rows = enumerate(zip(self.names, game.points, game.surpluses, game.piles, strict=True))
        return [
            Player(seat, name, points, _signed(surplus), pile_phrase(pile), self._sticks(seat))
            for seat, (name, points, surplus, pile) in rows
        ]

    @property
    def standings(self) -> list[Player]:
        return sorted(self.players, key=lambda player: -player.points)

    @property
    def result(self) -> str:
        winners = [self.names[seat] for seat in self.game.leaders]
        text = _("%s wins") if len(winners) == 1 else _("%s share the win")
        return text % listing(winners)

    @property
    def share(self) -> str:
        return _tidy(Fraction(sum(self.game.points), len(self.names)))

    @cached_property
    def claim(self) -> dict[str, object] | None:
        """Who holds Trạng nguyên, by what throw, and what would steal it."""
        holder, dice = self.game.trang_holder, self.game.claim_dice
        if holder is None or dice is None or self.game.finished:
            return None
        held = Throw(dice, self.game.rules)
        least, odds = steal_needs(held)
        return {"holder": self.names[holder], "held": held, "least": least, "odds": odds}

    def _explained(self, index: int) -> ExplainedTurn:
        turn, rules = self.game.turns[index], self.game.rules
        claims = (each.dice for each in reversed(self.game.turns[:index]) if each.outranks)
        held = next((Throw(dice, rules) for dice in claims), None)
        throw = Throw(turn.dice, rules)
        notes = explain_turn(turn, self.names, throw, held, self.game.at_face_value)
        return ExplainedTurn(index + 1, self.names[turn.seat], throw, notes, turn.by_hand)

    def _sticks(self, seat: int) -> list[tuple[Tally, bool]]:
        pile = Counter(self.game.piles[seat])
        new = Counter(self.won if self.game.turns and self.game.turns[-1].seat == seat else ())
        return [
            (kind, index >= pile[kind] - new[kind]) for kind in Tally for index in range(pile[kind])
        ]


def _tidy(value: Fraction) -> str:
    return number(float(value), 0 if value.denominator == 1 else 1)


def _signed(value: Fraction) -> str:
    return signed(float(value), 0 if value.denominator == 1 else 1)
