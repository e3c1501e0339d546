"""Odds in words."""

from dataclasses import dataclass
from math import floor, log10

from django.utils.translation import gettext as _

from games.web.phrases import marks, number
from games.xamhuong.dice import ALL_WAYS


@dataclass(frozen=True)
class Odds:
    ways: int

    @property
    def fraction(self) -> str:
        return f"{number(self.ways)} / {number(ALL_WAYS)}"

    @property
    def percent(self) -> str:
        share = 100 * self.ways / ALL_WAYS
        return number(share, max(1, 1 - floor(log10(share)))) + marks().percent

    @property
    def one_in(self) -> str:
        throws = ALL_WAYS / self.ways
        facts = {"throws": number(throws, 1 if throws < 10 else 0)}
        if throws.is_integer():
            return _("1 throw in %(throws)s") % facts
        return _("about 1 throw in %(throws)s") % facts
