"""What a date says, apart from any language, and the years that follow from it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from heritage.core.dates.eras import Era

Unit = Literal["year", "decade", "hundreds", "century", "millennium", "era"]
LENGTHS = {"year": 1, "decade": 10, "hundreds": 100, "century": 100, "millennium": 1000}
# Where each part of a decade or a century begins and ends, in hundredths of it.
PARTS = {
    "": (0, 100),
    "early": (0, 33),
    "mid": (33, 66),
    "late": (66, 100),
    "first half": (0, 50),
    "second half": (50, 100),
    "first quarter": (0, 25),
    "second quarter": (25, 50),
    "third quarter": (50, 75),
    "last quarter": (75, 100),
}
# What befell a work after it was made.
LATER_EVENTS = {"printed", "reprinted", "published", "exhibited", "cast", "restored"}


class Years(NamedTuple):
    earliest: int
    latest: int


@dataclass(frozen=True)
class Time:
    """One year, decade, century or era. With an era, `number` is a year of that reign, or 0."""

    unit: Unit
    number: int = 0
    part: str = ""
    before_christ: bool = False
    month: int = 0
    day: int = 0
    era: Era | None = None

    @property
    def years(self) -> Years:
        if self.era and self.era.year_one and self.number:
            year = self.era.year_one + self.number - 1
            return Years(year, year)
        if self.era:
            return Years(self.era.first, self.era.last)
        length = LENGTHS[self.unit]
        first = -self.number if self.before_christ else self.number
        if self.unit in ("century", "millennium"):
            first = first * length if self.before_christ else (first - 1) * length + 1
        begins, ends = PARTS[self.part]
        return Years(first + length * begins // 100, first + (length * ends - 1) // 100)


@dataclass(frozen=True)
class Clause:
    """Such as "c. 1850–60" or "reprinted 1892". A date is one or more of these."""

    start: Time
    end: Time | None = None
    either: bool = False
    about: bool = False
    doubtful: bool = False
    bound: str = ""
    event: str = ""
    bracketed: bool = False

    @property
    def years(self) -> Years:
        return Years(self.start.years.earliest, (self.end or self.start).years.latest)


def years_in(clauses: list[Clause]) -> Years | None:
    making = [clause for clause in clauses if clause.event not in LATER_EVENTS] or clauses[:1]
    if not making or any(clause.bound for clause in making):
        return None
    spans = [clause.years for clause in making]
    firsts, lasts = zip(*spans, strict=True)
    if all(clause.start.unit == "year" for clause in making):
        return Years(min(firsts), max(lasts))
    if max(firsts) > min(lasts):
        # "TK XVIII, XIX" lists two centuries, but "Tự Đức năm thứ 5 (1900)" contradicts itself.
        units = {clause.start.unit for clause in making}
        return Years(min(firsts), max(lasts)) if len(units) == 1 and "era" not in units else None
    # The catalogue's own years come before ours for an era.
    stated = [clause.years for clause in making if clause.start.unit == "year"]
    return stated[0] if len(stated) == 1 else Years(max(firsts), min(lasts))
