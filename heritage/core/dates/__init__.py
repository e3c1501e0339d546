"""Dates as Vietnamese and English catalogues write them. What is not understood gives nothing."""

import re
from functools import lru_cache

from heritage.core.dates.meaning import Clause, Time, Years, years_in
from heritage.core.dates.reading import language_of, read_date, says_unknown
from heritage.core.dates.saying import ENGLISH, PHRASEBOOKS, say

__all__ = ["Years", "centuries_of", "century_named", "in_language", "says_unknown", "years_of"]


def years_of(words: str) -> Years | None:
    """The first and the last year that the words allow. Years before Christ are negative."""
    return years_in(read_date(words))


def in_language(words: str, language: str) -> str:
    """The date in that language, or in English if we cannot write it; else the same words."""
    phrasebook = PHRASEBOOKS.get(language, ENGLISH)
    if PHRASEBOOKS.get(language_of(words), phrasebook) is phrasebook:
        return words
    if says_unknown(words):
        return phrasebook["unknown"]
    if re.search(r"\d[-/.]\d\d?[-/.]\d", words):
        return words  # Which of 2/9 is the month depends on who wrote it.
    return say(read_date(words), phrasebook) or words


def centuries_of(years: Years) -> list[Years]:
    """Each century that the years reach into. As in "thế kỷ XIX", one runs from 1801 to 1900."""
    numbers = range(_century(years.earliest), _century(years.latest) + 1)
    return [_years_of_century(number) for number in numbers if number]


def century_named(century: Years, language: str) -> str:
    return say([Clause(_as_time(_century(century.latest)))], PHRASEBOOKS.get(language, ENGLISH))


def _century(year: int) -> int:
    """Negative before Christ."""
    return year // 100 if year < 0 else (year + 99) // 100


@lru_cache
def _years_of_century(century: int) -> Years:
    return _as_time(century).years


def _as_time(century: int) -> Time:
    return Time("century", abs(century), before_christ=century < 0)
