"""The years that a timeline's words stand for, and the axis that they are drawn on."""

import re
from dataclasses import dataclass
from math import ceil

from heritage.blocks.figures.scales import percent, round_step
from heritage.core.dates import years_of
from heritage.core.footnotes import without_markers

Span = tuple[int, int]
_MOST_STEPS = 5.5
# The Chinese word is escaped, or the Hán font would be cut to hold it.
_CENTURY = re.compile(r"centur|\d[a-z]{2} c\b|thế k[ỷỉ]|\bTK\b|siècle|세기|\u4e16\u7d00", re.I)
_BEFORE_OUR_ERA = re.compile(r"\b(BCE?|TCN)\b|trước công nguyên", re.I)
_SHORT_RANGE = re.compile(r"\b(\d\d)(\d\d)\s*[-–]\s*(\d\d)(?![-–/\d])")
_YEAR_AND_MONTH = re.compile(r"\b\d\d(\d\d)-(0\d|1[0-2])(?![-–/\d])")
_OPEN_ENDED = re.compile(r"\d{3}\s*(?:[-–—]|\b(?:to|until|đến|tới)\b)\D*$", re.I)
_DECADE = re.compile(r"\b(\d{3}0)s\b|thập (?:niên|kỷ) (\d{3}0)\b", re.I)


def span_in(words: str) -> Span | None:
    """The first and last year of “1847”, “7/12/2017”, “1864–67”, “1920s” or “thế kỷ 19”."""
    words = without_markers(words)
    if _BEFORE_OUR_ERA.search(words):
        return None  # Too easily misread, so the curator gives the years.
    if _CENTURY.search(words):
        return years_of(words)
    years = [int(year) for year in re.findall(r"(?<!\d)\d{3,4}(?!\d)", words)]
    for century, first, last in _SHORT_RANGE.findall(words):
        if last > first:
            years.append(int(century + last))
        elif last < first and not _YEAR_AND_MONTH.search(words):
            years.append(int(century + last) + 100)
    years += [int(english or vietnamese) + 9 for english, vietnamese in _DECADE.findall(words)]
    return (min(years), max(years)) if years else None


def needs_its_years(words: str) -> bool:
    """They name a time, but not so that we can place it. “Today” needs no place."""
    return bool(_CENTURY.search(words) or _BEFORE_OUR_ERA.search(words)) and not span_in(words)


def may_be_misplaced(words: str) -> bool:
    """As “40–43” and “1885 to now” would be, or “1900-11”, which may be a month."""
    words = without_markers(words)
    if not span_in(words):
        return any(map(str.isdigit, words))
    may_be_a_range = any(month > year for year, month in _YEAR_AND_MONTH.findall(words))
    return may_be_a_range or bool(_OPEN_ENDED.search(words))


@dataclass(frozen=True)
class Axis:
    first: int
    last: int
    step: int

    @classmethod
    def over(cls, spans: list[Span]) -> "Axis | None":
        """None unless there are two different years to measure between."""
        years = {year for span in spans for year in span}
        if len(years) < 2:
            return None
        first, last = min(years), max(years)
        return cls(first, last, round(round_step(max((last - first) / _MOST_STEPS, 1))))

    def at(self, year: int) -> str:
        return percent((year - self.first) / (self.last - self.first))

    @property
    def ticks(self) -> list[tuple[str, str]]:
        years = range(ceil(self.first / self.step) * self.step, self.last + 1, self.step)
        return [(str(year).replace("-", "−"), self.at(year)) for year in years]
