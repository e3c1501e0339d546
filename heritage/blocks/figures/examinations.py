"""The three examinations, with the tally named after each title and the throws that win it."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from games.play.xamhuong.models import site_rules_and_namings
from games.play.xamhuong.wording.combinations import Naming
from games.play.xamhuong.wording.odds import Odds
from games.play.xamhuong.wording.tallies import NAMES
from games.play.xamhuong.wording.throws import Throw
from games.web.phrases import points
from games.xamhuong.combinations import Combination
from games.xamhuong.tallies import Tally
from heritage.blocks.figures.base import FigureBlock
from heritage.blocks.figures.scales import percent

_EXAMINATIONS = [
    (
        _("The palace examination, thi Đình"),
        {
            Tally.TRANG_NGUYEN: _("The highest title"),
            Tally.BANG_NHAN: _("The second highest title"),
            Tally.THAM_HOA: _("The third highest title"),
            Tally.TIEN_SI: _("A doctoral graduate"),
        },
    ),
    (_("The national examination, thi Hội"), {Tally.HOI_NGUYEN: _("The best candidate")}),
    (
        _("The regional examination, thi Hương"),
        {
            Tally.CU_NHAN: _("A higher pass, which led to the next examination"),
            Tally.TU_TAI: _("A lower pass"),
        },
    ),
]
_WHOLE_BAR = max(tally.count * tally.points for tally in Tally)


@dataclass(frozen=True)
class Rung:
    tally: Tally
    meaning: Any
    throws: list[tuple[Throw, Naming]]  # The commonest first.

    @property
    def name(self) -> str:
        return NAMES[self.tally]

    @property
    def points(self) -> str:
        return points(self.tally.points)

    @property
    def odds(self) -> Odds:
        return Odds(sum(throw.odds.ways for throw, _naming in self.throws))

    @property
    def pieces(self) -> list[tuple[str, str]]:
        """Where each of its tallies starts on a bar, and a width in proportion to its points."""
        share = self.tally.points / _WHOLE_BAR
        return [(percent(index * share), percent(share)) for index in range(self.tally.count)]


def winners_of(tally: Tally) -> list[Combination]:
    """Six of a kind takes every tally, and so is left out."""
    return [
        each
        for each in Combination
        if not each.takes_everything
        and (tally in each.award or (tally is Tally.THAM_HOA and each.takes_either_trang_em))
    ]


class LadderBlock(FigureBlock):
    class Meta:
        icon = "order"
        label = _("Ladder of examinations")
        description = _("The three examinations, their tallies, and the throws that win them.")
        help_text = _("The tallies, points, throws and odds come from the site’s rules.")
        template = "articles/figures/ladder.html"
        preview_value = {"title": "", "caption": ""}

    def get_context(self, value: Any, parent_context: Any = None) -> dict[str, Any]:
        rules, namings = site_rules_and_namings()

        def rung(tally: Tally, meaning: Any) -> Rung:
            throws = [Throw.example(each, rules) for each in winners_of(tally)]
            throws.sort(key=lambda throw: -throw.odds.ways)
            return Rung(tally, meaning, [(each, namings[each.combination]) for each in throws])

        examinations = [
            (name, [rung(*title) for title in titles.items()]) for name, titles in _EXAMINATIONS
        ]
        context: dict[str, Any] = super().get_context(value, parent_context)
        return context | {"examinations": examinations}
