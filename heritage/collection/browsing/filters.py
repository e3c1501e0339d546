"""The filters beside the list: each option with its count and its address."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _

from heritage.collection.browsing.catalogue import Catalogue, Found, Key
from heritage.collection.browsing.choice import LISTS, Choice
from heritage.core.dates import Years, century_named

OPTIONS_SHOWN = 8


class Option(NamedTuple):
    name: str
    total: int
    is_chosen: bool
    query: str  # Chooses it, or drops it if it is chosen.


@dataclass(frozen=True)
class Filter:
    key: str
    title: str
    options: list[Option]
    total: int = 0
    unfolding: str = ""  # The query that shows the rest, if there are more.


def list_filters(catalogue: Catalogue, found: Found, choice: Choice) -> Iterator[Filter]:
    titles = {
        "type": pgettext("filter", "Type"),
        "material": pgettext("filter", "Material"),
        "period": pgettext("filter", "Period"),
    }
    for key in LISTS:
        counts, chosen = found.counts(key, catalogue.members[key]), choice.of(key)
        shown, total = _folded(counts, chosen, choice.unfolded == key)
        options = [
            Option(
                catalogue.names[key][entry],
                counts[entry],
                entry in chosen,
                choice.toggled(key, entry).query(),
            )
            for entry in shown
        ]
        if options:
            yield Filter(key, titles[key], options, total, _unfolding(choice, key, shown, total))


def century_filter(catalogue: Catalogue, found: Found, choice: Choice) -> Filter:
    counts = found.counts("years", catalogue.centuries)
    chosen = frozenset(span for span in counts if span == (choice.since, choice.until))
    shown, total = _folded(counts, chosen, choice.unfolded == "century")

    def option(span: Years) -> Option:
        since, until = (None, None) if span in chosen else span
        query = choice.but(since=since, until=until).query()
        return Option(century_named(span, get_language()), counts[span], span in chosen, query)

    unfolding = _unfolding(choice, "century", shown, total)
    return Filter(
        "century", pgettext("filter", "Years"), list(map(option, shown)), total, unfolding
    )


def photograph_option(catalogue: Catalogue, found: Found, choice: Choice) -> Option | None:
    count = found.counts("photo", {True: catalogue.photographed})[True]
    query = choice.but(photographed=not choice.photographed).query()
    option = Option(_("With a photograph"), count, choice.photographed, query)
    return option if count or choice.photographed else None


def chosen_filters(catalogue: Catalogue, choice: Choice) -> Iterator[tuple[str, str]]:
    """The name of each, and the query that drops it."""
    if choice.words:
        yield f"“{choice.words}”", choice.but(words="").query()
    for key in LISTS:
        for entry in sorted(choice.of(key)):
            yield catalogue.names[key][entry], choice.toggled(key, entry).query()
    if choice.has_years:
        yield _years_named(catalogue, choice), choice.but(since=None, until=None).query()
    if choice.photographed:
        yield _("With a photograph"), choice.but(photographed=False).query()


def _years_named(catalogue: Catalogue, choice: Choice) -> str:
    years = {"since": choice.since, "until": choice.until}
    if choice.until is None:
        return _("From %(since)d") % years
    if choice.since is None:
        return _("Up to %(until)d") % years
    if (span := Years(choice.since, choice.until)) in catalogue.centuries:
        return century_named(span, get_language())
    return (
        str(span.earliest) if span.earliest == span.latest else _("%(since)d to %(until)d") % years
    )


def _folded(
    counts: dict[Key, int], chosen: frozenset[Key], is_unfolded: bool
) -> tuple[list[Key], int]:
    """The commonest and the chosen, in their own order, and how many there are in all."""
    useful = [key for key, count in counts.items() if count or key in chosen]
    if is_unfolded or len(useful) <= OPTIONS_SHOWN + 1:  # A link would take the room of one more.
        return useful, len(useful)
    commonest = chosen.union(sorted(useful, key=counts.__getitem__, reverse=True)[:OPTIONS_SHOWN])
    return [key for key in useful if key in commonest], len(useful)


def _unfolding(choice: Choice, key: str, shown: list[Key], total: int) -> str:
    return choice.but(unfolded=key).query() if len(shown) < total else ""
