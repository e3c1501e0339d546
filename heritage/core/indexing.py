"""What goes into Wagtail's search index for a page.

Besides its folded words, a page is indexed by marked copies of the words in its title and of
its accented words. Asking for those first is what ranks a title, or exact accents, on top.
An object is also marked as one, and as live in its language, because there may be thousands.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import Any

from bs4 import BeautifulSoup
from django.contrib.contenttypes.models import ContentType
from django.db import connection
from django.db.models import Model
from wagtail.rich_text import RichText

from heritage.core.text import fold, is_han, words_of

AS_OBJECT = "0object"

_MATCHING_IN_SQLITE = """
    SELECT entry.object_id
    FROM wagtailsearch_indexentry_fts AS words
    CROSS JOIN wagtailsearch_indexentry AS entry ON entry.id = words.rowid
    WHERE words.body MATCH %s AND entry.content_type_id = %s
"""
_MATCHING_IN_POSTGRESQL = """
    SELECT object_id FROM wagtailsearch_indexentry
    WHERE body @@ websearch_to_tsquery('simple', %s) AND content_type_id = %s
"""


def in_title(word: str) -> str:
    return "0t" + word.encode().hex()


def as_accented(word: str) -> str:
    return "0a" + word.encode().hex()


def as_live_object(language: str) -> str:
    return "0l" + language.encode().hex()


@lru_cache(maxsize=1)  # Wagtail asks three times for each save.
def index_text(title: str, text: str) -> str:
    accented = {word for word in words_of(f"{title} {text}") if not word.isascii()}
    marked = [*map(in_title, fold(title)), *map(as_accented, sorted(accented))]
    return " ".join([*fold(f"{title} {text}"), *marked])


def phrases_of(words: list[str]) -> list[str]:
    """The words, with each run of Hán characters kept together."""
    phrases: list[str] = []
    for han, group in groupby(words, key=is_han):
        run = list(group)
        phrases += [" ".join(run)] if han else run
    return phrases


def keys_matching(model: type[Model], text: str) -> list[int]:
    """Of all that is indexed with every word of the text, published or not, in no order."""
    quoted = " ".join(f'"{phrase}"' for phrase in phrases_of(fold(text)))
    if not quoted:
        return []
    query = _MATCHING_IN_POSTGRESQL if connection.vendor == "postgresql" else _MATCHING_IN_SQLITE
    with connection.cursor() as sql:
        sql.execute(query, [quoted, ContentType.objects.get_for_model(model).pk])
        return [int(key) for (key,) in sql.fetchall()]


def stream_passages(stream: Iterable[Any]) -> Iterator[str]:
    for block in stream:
        if isinstance(block.value, RichText):
            soup = BeautifulSoup(block.value.source, "html.parser")
            for line_break in soup("br"):
                line_break.replace_with(" ")
            yield from (part.get_text() for part in soup(["p", "li", "h2", "h3"]))
        else:
            texts = block.block.get_searchable_content(block.value)
            # Wagtail gives "None" for a field that the stored block lacks, such as a caption.
            yield from (str(text) for text in texts if text and text != "None")
