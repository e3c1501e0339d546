"""What a grid shows of each object. Whole pages would take far longer to read."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Prefetch
from django.template.loader import render_to_string
from django.utils.translation import get_language

from games.web.caching import cache_until_content_changes
from games.web.languages import language_name
from heritage.collection.browsing.pages import object_model
from heritage.collection.facts import Facts
from heritage.collection.scale import Outline, outline_of
from heritage.collection.showing import field_in_words
from heritage.core.addresses import address_book
from heritage.core.dates import says_unknown
from heritage.core.footnotes import without_markers
from heritage.core.text import is_han
from heritage.library.access import private_collections
from heritage.library.models import SiteImage, SiteRendition

THUMBNAIL = "max-640x640|format-webp"
HAN_ON_A_CARD = 4
_WORDS = ("pk", "title", "summary", "date", "maker", "url_path", "locale__language_code")
_FACTS = ("inventory_number", "period_id", "earliest_year", "latest_year", "sizes")
_PICTURES = ("cover_id", "parts", "han_inscriptions")


@dataclass(frozen=True)
class Card:
    title: str
    url: str
    language: str  # Given only when it is not the reader's.
    summary: str
    byline: str
    number: str
    # The first of these that it has is its picture.
    photograph: SiteImage | None
    drawing: str
    han: str
    outline: Outline | None

    @property
    def language_name(self) -> str:
        return language_name(self.language)


def cards_for(page_ids: Sequence[int]) -> list[Card]:
    """The caller has checked that the public may read these pages."""
    columns = [*_WORDS, *(f"artefact__{name}" for name in (*_FACTS, *_PICTURES))]
    rows = object_model().objects.filter(pk__in=page_ids).order_by().values_list(*columns)
    names = (*_WORDS, *_FACTS, *_PICTURES)
    found = {row[0]: dict(zip(names, row, strict=True)) for row in rows}
    photographs = _photographs([row["cover_id"] for row in found.values() if row["cover_id"]])
    return [_card(found[pk], photographs) for pk in page_ids if pk in found]


def byline_of(maker: str, date: str) -> str:
    known = (without_markers(each).strip() for each in (maker, date))
    return " · ".join(each for each in known if each and not says_unknown(each))


def _card(row: dict[str, Any], photographs: dict[int, SiteImage]) -> Card:
    facts = Facts(**{name: row[name] for name in _FACTS})
    photograph, language = photographs.get(row["cover_id"]), row["locale__language_code"]
    is_drawn = not photograph and any(part["type"] == "tally" for part in row["parts"])
    return Card(
        title=row["title"],
        url=address_book().url_of_path(row["url_path"]),
        language="" if language == get_language() else language,
        summary=without_markers(row["summary"]),
        byline=byline_of(row["maker"], field_in_words(facts, "date", row["date"])),
        number=facts.inventory_number,
        photograph=photograph,
        drawing=_drawing(row["pk"]) if is_drawn else "",
        han=_short_inscription(row["han_inscriptions"]),
        outline=None if photograph else outline_of(facts.sizes),
    )


def _photographs(keys: list[int]) -> dict[int, SiteImage]:
    thumbnails = SiteRendition.objects.filter(filter_spec=THUMBNAIL)
    images = SiteImage.objects.exclude(collection__in=private_collections())
    ready = Prefetch("renditions", thumbnails, to_attr="prefetched_renditions")
    return dict(images.prefetch_related(ready).in_bulk(keys))


@cache_until_content_changes(size=100)
def _drawing(page_id: int) -> str:
    page = object_model().objects.filter(pk=page_id).defer("body", "sources").first()
    tallies = page.tallies if page else []
    return render_to_string("collection/fronts.html", {"tallies": tallies}) if tallies else ""


def _short_inscription(text: str) -> str:
    """Its first line, if that fits whole: a part of a phrase could mean something else."""
    line = "".join(text.partition("\n")[0].split())
    return line if len(line) <= HAN_ON_A_CARD and all(map(is_han, line)) else ""
