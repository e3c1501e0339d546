"""The objects most like one object. Only its neighbours are read, however large the collection."""

from typing import Any, NamedTuple

from django.utils.translation import get_language

from games.web.languages import best_language
from heritage.collection.artefacts import Artefact, MaterialUse
from heritage.collection.browsing.pages import readable_objects
from heritage.core.dates import says_unknown

SHOWN = 4
NEIGHBOURS = 12  # On each side, in the order in which the objects were entered.


class Likeness(NamedTuple):
    maker: str
    object_type_id: int | None
    period_id: int | None
    material_ids: list[int]
    earliest_year: int | None
    latest_year: int | None

    def shared_with(self, other: "Likeness") -> int:
        """Points for each thing in common."""
        return (
            4 * bool(self.maker and self.maker == other.maker and not says_unknown(self.maker))
            + 4 * bool(self.object_type_id and self.object_type_id == other.object_type_id)
            + 2 * bool(self.period_id and self.period_id == other.period_id)
            + 2 * min(len(set(self.material_ids) & set(other.material_ids)), 2)
            + self._overlaps(other)
        )

    def _overlaps(self, other: "Likeness") -> bool:
        years: Any = (self.earliest_year, other.earliest_year, self.latest_year, other.latest_year)
        return None not in years and max(years[:2]) <= min(years[2:])


def related_pages(page: Any) -> list[int]:
    facts, here = page.shared, page.artefact_id or 0
    own = Likeness(page.maker, *(getattr(facts, name) for name in Likeness._fields[1:]))
    columns = ["maker", *(f"artefact__{name}" for name in Likeness._fields[1:])]
    rows = readable_objects().filter(artefact__in=_neighbours(own, here)).order_by()
    versions: dict[int, dict[str, tuple[int, Likeness, int | None]]] = {}
    for pk, artefact, language, cover, *likeness in rows.values_list(
        "pk", "artefact", "locale__language_code", "artefact__cover", *columns
    ):
        versions.setdefault(artefact, {})[language] = (pk, Likeness(*likeness), cover)
    ranked, wanted = [], get_language()
    for artefact, pages in versions.items():
        pk, likeness, cover = pages[wanted if wanted in pages else best_language(pages)]
        if points := own.shared_with(likeness):
            ranked.append((-points, wanted not in pages, not cover, abs(artefact - here), pk))
    return [pk for *_rank, pk in sorted(ranked)[:SHOWN]]


def _neighbours(own: Likeness, here: int) -> set[int]:
    """The nearest of all, of its type, of its period and of its first material."""
    groups: list[tuple[Any, str]] = [(Artefact.objects.all(), "pk")]
    if own.object_type_id:
        groups.append((Artefact.objects.filter(object_type=own.object_type_id), "pk"))
    if own.period_id:
        groups.append((Artefact.objects.filter(period=own.period_id), "pk"))
    if own.material_ids:
        groups.append((MaterialUse.objects.filter(material=own.material_ids[0]), "artefact_id"))
    found: set[int] = set()
    for group, key in groups:
        keys = group.values_list(key, flat=True)
        found.update(keys.filter(**{f"{key}__gt": here}).order_by(key)[:NEIGHBOURS])
        found.update(keys.filter(**{f"{key}__lt": here}).order_by(f"-{key}")[:NEIGHBOURS])
    return found
