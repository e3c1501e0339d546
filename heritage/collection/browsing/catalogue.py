"""Which objects are public, and what they can be filtered by, read once after each publish.

Counting in the database would go through every object for each filter of each request. Here an
object is the id of its `Artefact`, and a filter is a set of those.
"""

import re
import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property
from typing import Any, TypeVar
from uuid import UUID

from wagtail.models import Page

from games.web.caching import cache_until_content_changes
from games.web.languages import best_language
from heritage.collection.artefacts import Artefact, MaterialUse
from heritage.collection.browsing.choice import LISTS, Choice
from heritage.collection.browsing.pages import object_model, readable_objects
from heritage.collection.lists import Material, ObjectType, Period
from heritage.collection.numbers import search_key
from heritage.core.alphabet import alphabetical_key
from heritage.core.dates import Years, centuries_of
from heritage.core.indexing import keys_matching
from heritage.library.access import private_collections
from heritage.library.models import SiteImage

Key = TypeVar("Key", bound=Hashable)
Objects = set[int]

FIRST_YEAR_OF_CENTURIES = -5000  # A stone axe would be in thousands of them.
_reading = threading.Lock()


def catalogue_of(collection: Page) -> "Catalogue":
    with _reading:  # After a publish, one thread reads it for all that ask.
        return _catalogue(collection.translation_key)


class Catalogue:
    """The objects under a collection's page in any language, for a reader of the active one."""

    def __init__(self, collection_key: UUID) -> None:
        self._pages = _pages_in(collection_key)
        self._object_on: dict[int, int] = {}
        self.page_of: dict[int, int] = {}  # In the museum's order, the reader's language first.
        for pages in self._pages:
            rows = list(pages.order_by("path").values_list("pk", "artefact_id"))
            self._object_on.update(rows)
            for page, artefact in rows:
                self.page_of.setdefault(artefact, page)
        self.everything = set(self.page_of)
        self._orders = {"": list(self.page_of)}
        self._read_facts()

    def _read_facts(self) -> None:
        columns = ("pk", "object_type", "period", "cover", "earliest_year", "latest_year")
        rows = [row for row in Artefact.objects.values_list(*columns) if row[0] in self.everything]
        uses = MaterialUse.objects.values_list("material", "artefact")
        members = {
            "type": _grouped((row[1], row[0]) for row in rows),
            "material": _grouped(use for use in uses if use[1] in self.everything),
            "period": _grouped((row[2], row[0]) for row in rows),
        }
        locked = SiteImage.objects.filter(collection__in=private_collections())
        unseen = {None, *locked.values_list("pk", flat=True)}
        self.photographed = {row[0] for row in rows if row[3] not in unseen}
        entries = {key: _in_order(model, members[key]) for key, model in _LIST_MODELS.items()}
        self.names = {key: {each.pk: each.name for each in entries[key]} for key in LISTS}
        self.members = {key: {pk: members[key][pk] for pk in self.names[key]} for key in LISTS}
        of_periods = {each.pk: (each.earliest_year, each.latest_year) for each in entries["period"]}
        dated = _grouped(
            (of_periods.get(period, ()) if first is last is None else (first, last), pk)
            for pk, _type, period, _cover, first, last in rows
        )
        self._spans: dict[Years, Objects] = defaultdict(set)
        for years, objects in dated.items():
            if span := _span(years):
                self._spans[span] |= objects

    @cached_property
    def centuries(self) -> dict[Years, Objects]:
        found: dict[Years, Objects] = defaultdict(set)
        for (earliest, latest), objects in self._spans.items():
            for century in centuries_of(Years(max(earliest, FIRST_YEAR_OF_CENTURIES), latest)):
                found[century] |= objects
        return dict(sorted(found.items()))

    def find(self, choice: Choice) -> "Found":
        passing = {
            key: _union(self.members[key][entry] for entry in entries)
            for key, entries in choice.entries.items()
            if entries
        }
        if choice.words:
            passing["words"] = self._with_words(choice.words)
        if choice.photographed:
            passing["photo"] = self.photographed
        if choice.has_years:
            passing["years"] = _union(
                objects
                for span, objects in self._spans.items()
                if (choice.since is None or span.latest >= choice.since)
                and (choice.until is None or span.earliest <= choice.until)
            )
        return Found(self, passing)

    def _with_words(self, words: str) -> Objects:
        """In any of its public pages, or in its numbers."""
        pages = self._object_on.keys() & keys_matching(object_model(), words)
        found = {self._object_on[page] for page in pages}
        if any(map(str.isdigit, number := search_key(words))):
            numbered = Artefact.objects.filter(number_search__contains=number)
            found |= self.everything.intersection(numbered.values_list("pk", flat=True))
        return found

    def in_order(self, order: str) -> list[int]:
        """Objects that tie, or lack what is sorted by, keep the museum's order among themselves."""
        if order not in self._orders:
            places = self._places(order)
            placed = sorted(filter(places.__contains__, self.page_of), key=places.__getitem__)
            self._orders[order] = placed + [each for each in self.page_of if each not in places]
        return self._orders[order]

    def _places(self, order: str) -> Mapping[int, Any]:
        match order:
            case "number":
                numbered = Artefact.objects.exclude(number_key=None)
                return dict(numbered.values_list("pk", "number_order"))
            case "title":
                return self._by_page("title", _title_key)
            case "newest":
                return self._by_page("first_published_at", lambda time: -time.timestamp())
        return {
            each: span if order == "date" else (-span.latest, -span.earliest)
            for span, objects in self._spans.items()
            for each in objects
        }

    def _by_page(self, column: str, key: Callable[[Any], Any]) -> dict[int, Any]:
        values = {
            pk: value for pages in self._pages for pk, value in pages.values_list("pk", column)
        }
        return {each: key(values[page]) for each, page in self.page_of.items() if values.get(page)}


class Found:
    """The objects that pass every filter of a choice."""

    def __init__(self, catalogue: Catalogue, passing: dict[str, Objects]) -> None:
        self._catalogue, self._passing = catalogue, passing
        self._objects = self._passing_all_but("")

    @property
    def words_are_nowhere(self) -> bool:
        return self._passing.get("words") == set()

    def in_order(self, order: str) -> list[int]:
        everything = self._catalogue.in_order(order)
        if self._objects is None:
            return everything
        return list(filter(self._objects.__contains__, everything))

    def counts(self, name: str, options: Mapping[Key, Objects]) -> dict[Key, int]:
        """How many objects each option of one filter has, among those that pass the others."""
        among = self._passing_all_but(name) if name in self._passing else self._objects
        return {key: len(own if among is None else own & among) for key, own in options.items()}

    def _passing_all_but(self, name: str) -> Objects | None:
        """None stands for every object."""
        others = sorted((each for key, each in self._passing.items() if key != name), key=len)
        return set.intersection(*others) if others else None


_LIST_MODELS: dict[str, Any] = {"type": ObjectType, "material": Material, "period": Period}
_catalogue = cache_until_content_changes(size=4)(Catalogue)


def _pages_in(collection_key: UUID) -> list[Any]:
    """A query for each of the collection's languages, the best for this reader first."""
    versions = Page.objects.filter(translation_key=collection_key).select_related("locale")
    parents = {each.locale.language_code: each for each in versions}
    readable, queries = readable_objects(), []
    while parent := parents.pop(best_language(parents), None):
        queries.append(readable.child_of(parent))
    return queries


def _grouped(pairs: Iterable[tuple[Any, int]]) -> dict[Any, Objects]:
    groups = defaultdict(set)
    for key, artefact in pairs:
        groups[key].add(artefact)
    return groups


def _union(sets: Iterable[Objects]) -> Objects:
    return set().union(*sets)


def _in_order(model: Any, used: Mapping[int, Objects]) -> list[Any]:
    """Periods by their years, and the rest by name."""

    def place(entry: Any) -> tuple[float, bytes]:
        year = getattr(entry, "earliest_year", None)
        return float("inf") if year is None else year, alphabetical_key(entry.name)

    return sorted((each for each in model.objects.all() if each.pk in used), key=place)


def _span(years: Iterable[int | None]) -> Years | None:
    """With one end unknown, it is filed under the other."""
    known = [year for year in years if year is not None]
    return Years(min(known), max(known)) if known else None


def _title_key(title: str) -> bytes:
    """Bowl 2 comes before Bowl 10, and an opening quotation mark or bracket does not count."""
    return alphabetical_key(
        re.sub(r"[0-9]+", lambda run: run[0].zfill(9), re.sub(r"^\W+", "", title))
    )
