"""The bill calculator's form: how a deal with real cards ended, given as counts."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.loc.cards import HAND_SIZE
from games.loc.counted import (
    MOST_FOURS,
    MOST_LAST_TWOS,
    OF_A_RANK,
    PAID_BY_THE_CARD,
    Chop,
    ChopKind,
    CountedDeal,
    Flaw,
    Left,
)
from games.loc.deal import MAX_PLAYERS, MIN_PLAYERS
from games.loc.endings import INSTANT_WINS, Ending, Outcome
from games.play.loc.forms import LocRulesForm
from games.play.loc.wording.bills import CHOP_NAMES, ENDINGS_EXPLAINED, explain_problem
from games.web.fields import CountField
from games.web.phrases import player_name

MOST_CHOPS, MOST_MULTIPLIER = 3, 1000
CHOPS = {kind.value: (label, kind.item) for kind, label in CHOP_NAMES.items()}
# Links to bills with any other flaw exist, so the calculator only warns of those.
_REFUSED = (Flaw.NO_CARDS_LEFT, Flaw.MORE_THAN_THE_CARDS, Flaw.FIFTH_TWO, Flaw.CHOP_WITHOUT_PLAY)


def multiplier_field() -> CountField:
    field = CountField(
        gettext_lazy("The multiplier is a whole number from 1 to 1,000."),
        label=gettext_lazy("Points multiplier"),
        min_value=1,
        max_value=MOST_MULTIPLIER,
        required=False,
    )
    field.widget.attrs["placeholder"] = "1"
    return field


def _count(label: Any, most: int, least: Any = 0) -> forms.TypedChoiceField:
    choices = [(count, count) for count in range(least, most + 1)]
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, empty_value=least, required=False
    )


def _seat(label: Any, required: bool = False) -> forms.TypedChoiceField:
    choices: list[tuple[Any, str]] = [(seat, player_name(seat)) for seat in range(MAX_PLAYERS)]
    choices = choices if required else [("", "–"), *choices]
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, empty_value=None, required=required
    )


class BillForm(LocRulesForm):
    doubt = ""

    ending = forms.TypedChoiceField(
        label=gettext_lazy("How it ended"), choices=list(ENDINGS_EXPLAINED.items()), coerce=Ending
    )
    multiplier = multiplier_field()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["players"] = _count(_("Players"), MAX_PLAYERS, MIN_PLAYERS)
        self.fields["winner"] = _seat(_("The winner"), required=True)
        self.fields["claimant"] = _seat(_("For đền làng: who said xin làng"))
        self.fields["last_twos"] = _count(
            _("2s in the winner’s last play, if it had nothing else"), MOST_LAST_TWOS
        )
        for seat in range(MAX_PLAYERS):
            self.fields[f"cards{seat}"] = _count(_("Cards left"), HAND_SIZE)
            self.fields[f"twos{seat}"] = _count(_("2s among them"), OF_A_RANK)
            self.fields[f"fours{seat}"] = _count("Tứ quý", MOST_FOURS)
        kinds = [("", "–"), *((key, label) for key, (label, _item) in CHOPS.items())]
        for row in range(MOST_CHOPS):
            self.fields[f"chop{row}"] = forms.ChoiceField(
                label="Chặt", choices=kinds, required=False
            )
            self.fields[f"chopper{row}"] = _seat(_("Who chopped"))
            self.fields[f"victim{row}"] = _seat(_("Who was chopped"))

    def hand_rows(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [
            (player_name(seat), self._row(seat, "cards", "twos", "fours"))
            for seat in range(MAX_PLAYERS)
        ]

    def chop_rows(self) -> list[list[forms.BoundField]]:
        return [self._row(row, "chop", "chopper", "victim") for row in range(MOST_CHOPS)]

    def clean(self) -> None:
        if self.errors:
            return
        deal = self._deal()
        if problem := next(deal.problems(), None):
            self.doubt = explain_problem(problem, player_name)
            if problem.flaw in _REFUSED:
                raise ValidationError(self.doubt)
        self.bill = deal.bill(self.rules())

    def _row(self, number: int, *names: str) -> list[forms.BoundField]:
        return [self[f"{name}{number}"] for name in names]

    def _values(self, number: int, *names: str) -> list[Any]:
        return [self.cleaned_data[f"{name}{number}"] for name in names]

    def _seated(self, *seats: int) -> None:
        for seat in seats:
            if seat >= self.cleaned_data["players"]:
                raise ValidationError(_("%s is not at this table.") % player_name(seat))

    def _deal(self) -> CountedDeal:
        given = self.cleaned_data
        ending, winner, players = given["ending"], given["winner"], given["players"]
        self._seated(winner)
        liable = (winner - 1) % players if ending is Ending.DEN_BAO else None
        if ending is Ending.DEN_LANG:
            if (liable := given["claimant"]) in (None, winner):
                raise ValidationError(
                    _(
                        "For đền làng, choose who said xin làng. The winner is the player who "
                        "beat them."
                    )
                )
            self._seated(liable)
        if given[f"cards{winner}"] and ending in PAID_BY_THE_CARD:
            raise ValidationError(_("%s won, so has no cards left.") % player_name(winner))
        left = (Left(*self._values(seat, "cards", "twos", "fours")) for seat in range(players))
        last_twos = 0 if ending in INSTANT_WINS else given["last_twos"]
        return CountedDeal(Outcome(ending, winner, liable), tuple(left), self._chops(), last_twos)

    def _chops(self) -> tuple[Chop, ...]:
        chops = []
        for row in range(MOST_CHOPS):
            kind, chopper, victim = self._values(row, "chop", "chopper", "victim")
            if (kind, chopper, victim) == ("", None, None):
                continue
            if not kind or None in (chopper, victim) or chopper == victim:
                raise ValidationError(_("Each chop needs its kind, and two different players."))
            self._seated(chopper, victim)
            chops.append(Chop(ChopKind(kind), chopper, victim))
        return tuple(chops)
