"""Observed frequencies beside exact ones, as rows and as a chart."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import log10, sqrt

from django.utils.translation import gettext as _

from games.play.xamhuong.wording.combinations import title_of
from games.web.phrases import number
from games.xamhuong.combinations import Combination
from games.xamhuong.dice import ALL_WAYS
from games.xamhuong.odds import ways
from games.xamhuong.rules import Rules

LEFT, RIGHT, TOP, BOTTOM = 54, 372, 14, 216  # The plot, inside a picture 400 by 260.
POINTS_ON_A_LINE = 160
FULL_BAR = 0.5  # The share that fills a bar. lab.js has the same.


def _decimals(exact: float) -> int:
    return max(1, 1 - int(log10(100 * exact) // 1))


def percent(share: float, exact: float) -> str:
    """With as many decimals as the exact share needs."""
    return number(100 * share, _decimals(exact)) + "%"


def _along_a_bar(share: float) -> str:
    return f"{100 * min(1, share / FULL_BAR):.2f}%"


@dataclass(frozen=True)
class Frequency:
    combination: Combination | None  # None stands for all that a table does not list.
    hits: int
    throws: int
    exact: float

    @classmethod
    def of(cls, combination: Combination, hits: int, throws: int, rules: Rules) -> "Frequency":
        return cls(combination, hits, throws, ways(combination, rules) / ALL_WAYS)

    @property
    def name(self) -> str:
        return _("All others") if self.combination is None else title_of(self.combination)

    @property
    def observed_percent(self) -> str:
        return percent(self.hits / self.throws, self.exact)

    @property
    def exact_percent(self) -> str:
        return percent(self.exact, self.exact)

    @property
    def decimals(self) -> int:
        return _decimals(self.exact)

    @property
    def bar(self) -> str:
        return _along_a_bar(self.hits / self.throws)

    @property
    def exact_mark(self) -> str:
        return _along_a_bar(self.exact)

    @property
    def expected(self) -> str:
        expected = self.exact * self.throws
        return number(expected, 0 if expected >= 100 else 1 if expected >= 0.1 else 4)


def frequencies(hits: Mapping[Combination, int], rules: Rules) -> list[Frequency]:
    """The commonest combination first."""
    throws = sum(hits.values())
    rows = (Frequency.of(each, hits.get(each, 0), throws, rules) for each in Combination)
    return sorted(rows, key=lambda row: -row.exact)


class Experiment:
    """One combination followed through a run of throws. Coordinates are strings, for SVG."""

    def __init__(self, results: Sequence[Combination], watched: Combination, rules: Rules) -> None:
        self.throws = len(results)
        marks = [10**power for power in range(1, 6) if 10**power < self.throws] + [self.throws]
        steps = (self.throws ** (step / POINTS_ON_A_LINE) for step in range(POINTS_ON_A_LINE + 1))
        plotted = sorted(set(map(round, steps)))
        so_far: dict[int, Counter[Combination]] = {0: Counter()}
        for start, end in pairwise(sorted({0, *marks, *plotted})):
            so_far[end] = so_far[start].copy()
            so_far[end].update(results[start:end])
        hits = {count: counted[watched] for count, counted in so_far.items()}
        self.checkpoints = [Frequency.of(watched, hits[mark], mark, rules) for mark in marks]
        self.final = self.checkpoints[-1]
        self.rows = frequencies(so_far[self.throws], rules)
        self._so_far = {count: so_far[count] for count in plotted}
        self._shares = {count: hits[count] / count for count in plotted}
        self._ceiling = min(1.0, max(2 * self.final.exact, 1.1 * max(self._shares.values())))

    @property
    def commonest(self) -> list[Frequency]:
        """A short table that still counts every throw, and has the watched combination."""
        watched = self.final.combination
        rows = [row for at, row in enumerate(self.rows) if at < 5 or row.combination is watched]
        hits, exact = sum(row.hits for row in rows), sum(row.exact for row in rows)
        return [*rows, Frequency(None, self.throws - hits, self.throws, 1 - exact)]

    @property
    def steps(self) -> str:
        """For each point of the line: the throws so far, then the hits of each of `commonest`."""
        named = [row.combination for row in self.commonest if row.combination is not None]
        steps = []
        for count, counted in self._so_far.items():
            hits = [counted[each] for each in named]
            steps.append(",".join(map(str, (count, *hits, count - sum(hits)))))
        return " ".join(steps)

    @property
    def head(self) -> list[str]:
        """Where the line ends."""
        return [self._x(self.throws), self._y(self._shares[self.throws])]

    @property
    def line(self) -> str:
        return " ".join(self._point(count, share) for count, share in self._shares.items())

    @property
    def band(self) -> str:
        """Two standard errors on either side of the exact odds."""
        exact = self.final.exact
        errors = [(count, 2 * sqrt(exact * (1 - exact) / count)) for count in self._shares]
        upper = [self._point(count, exact + error) for count, error in errors]
        lower = [self._point(count, exact - error) for count, error in reversed(errors)]
        return " ".join(upper + lower)

    @property
    def exact_y(self) -> str:
        return self._y(self.final.exact)

    @property
    def x_ticks(self) -> list[tuple[str, str]]:
        powers = (10**power for power in range(6) if 10**power <= self.throws)
        return [(self._x(count), number(count)) for count in powers]

    @property
    def y_ticks(self) -> list[tuple[str, str]]:
        exact = self.final.exact
        shares = [0, self._ceiling, *([exact] if 0.08 < exact / self._ceiling < 0.92 else [])]
        return [(self._y(share), percent(share, exact) if share else "0") for share in shares]

    def _x(self, count: int) -> str:
        return f"{LEFT + (RIGHT - LEFT) * log10(count) / log10(max(self.throws, 10)):.1f}"

    def _y(self, share: float) -> str:
        return f"{BOTTOM - (BOTTOM - TOP) * min(max(share / self._ceiling, 0), 1):.1f}"

    def _point(self, count: int, share: float) -> str:
        return f"{self._x(count)},{self._y(share)}"
