"""What an object's page says of it, and how the page is laid out."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from heritage.collection.browsing.cards import byline_of
from heritage.collection.browsing.choice import Choice
from heritage.collection.facts import PUBLIC_FACTS
from heritage.collection.models import ObjectPage
from heritage.collection.scale import Outline, outline_of
from heritage.core.dates import says_unknown

ROWS = (
    *("inventory_number", "former_numbers", "object_type", "date", "period", "maker", "materials"),
    *("measurements", "quantity", "han_inscriptions", "inscriptions", "distinguishing_features"),
    *("condition", "provenance", "holder", "credit_line", "rights"),
)
# What a reader would look for in any record. The lack of the rest needs no remark.
EXPECTED = ("date", "maker", "materials", "measurements")


class Row(NamedTuple):
    name: str
    label: str
    value: str


@dataclass(frozen=True)
class Sheet:
    page: ObjectPage

    @cached_property
    def _known(self) -> dict[str, str]:
        values = {name: self.page.shown(name) for name in ROWS}
        if values["date"] == values["period"]:
            values["period"] = ""
        if values["quantity"] == "1":
            values["quantity"] = ""
        blank = [name for name in EXPECTED if says_unknown(values[name])]
        return {name: value for name, value in values.items() if value and name not in blank}

    @property
    def rows(self) -> list[Row]:
        return [Row(name, _label(name), value) for name, value in self._known.items()]

    @property
    def not_recorded(self) -> list[str]:
        """A set's tallies have their own measurements."""
        known = {*self._known, *(["measurements"] if self.page.tallies else [])}
        return [_label(name) for name in EXPECTED if name not in known]

    @property
    def byline(self) -> str:
        return byline_of(self._known.get("maker", ""), self._known.get("date", ""))

    @cached_property
    def outline(self) -> Outline | None:
        outline = outline_of(self.page.shared.sizes)
        return outline if outline and outline.familiar else None

    @property
    def layout(self) -> str:
        if self.page.tallies:
            return "set"
        return "pictured" if self.photographs or self.outline else "plain"

    @property
    def photographs(self) -> list[object]:
        """Less any whose picture has been deleted."""
        return [block for block in self.page.photographs if block.value["image"]]

    @property
    def filters(self) -> Iterator[tuple[str, str]]:
        """The name of each entry of the lists that it has, and the query that lists its fellows."""
        facts = self.page.shared
        entries = [("type", facts.object_type), *(("material", each) for each in facts.materials)]
        for key, entry in (*entries, ("period", facts.period)):
            if entry:
                yield entry.name, Choice().toggled(key, entry.pk).query()


def _label(name: str) -> str:
    if name in PUBLIC_FACTS and name != "materials":
        return str(PUBLIC_FACTS[name])
    return str(ObjectPage._meta.get_field(name).verbose_name)
