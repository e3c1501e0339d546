"""How much of each use there was, by day and language."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.conf import settings
from django.db.models import Min
from django.utils.translation import gettext_lazy as _

from games.web.languages import main_languages
from heritage.usage.models import Total
from heritage.usage.report.scope import Scope
from heritage.usage.uses import Kind


@dataclass(frozen=True)
class Measure:
    key: str
    title: Any
    kinds: tuple[Kind, ...]


MEASURES = (
    Measure("views", _("Page views"), (Kind.PAGE, Kind.OBJECT, Kind.TOUR)),
    Measure("scans", _("Label scans"), (Kind.SCAN,)),
    Measure("games", _("Games played"), (Kind.GAME,)),
    Measure("throws", _("Single throws"), (Kind.THROW,)),
    Measure("searches", _("Searches that found nothing"), (Kind.SEARCH,)),
)


def first_counted_day() -> date | None:
    first: date | None = Total.objects.aggregate(first=Min("day"))["first"]
    return first


class Totals:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self._counts: defaultdict[tuple[str, str], Counter[date]] = defaultdict(Counter)
        rows = Total.objects.filter(scope.condition).values_list("kind", "language", "day", "count")
        for kind, language, day, count in rows:
            self._counts[kind, language][day] = count
        main, names = dict(main_languages()), dict(settings.LANGUAGES)
        # A tourists' language, or one that the site has dropped, is listed if it has counts.
        others = sorted({language for _kind, language in self._counts} - main.keys())
        codes = [scope.language] if scope.language else [*main, *others]
        self.languages = {code: str(names.get(code, code)) for code in codes}

    def by_language(self, kinds: Sequence[Kind], days: Sequence[date] = ()) -> list[int]:
        """In the order of `languages`. By default, over all the days."""
        chosen = days or self.scope.days
        return [
            sum(self._counts[kind, language][day] for kind in kinds for day in chosen)
            for language in self.languages
        ]
