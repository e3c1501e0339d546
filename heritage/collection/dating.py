"""An object's range of years, suggested from the words of its date."""

from heritage.collection.lists import POSSIBLE_YEARS
from heritage.core.dates import years_of

Range = tuple[int | None, int | None]
NO_YEARS: Range = (None, None)


def suggested_years(years: Range, before: dict[str, str], after: dict[str, str]) -> Range:
    """`before` and `after` are the words, by language. Years that a curator typed stay."""
    changed = [code for code in after if after[code] != before.get(code, "")]
    if years == NO_YEARS:
        return _first([after[code] for code in (*changed, *after)]) or years
    if any(years_of(words) == years for words in before.values()):
        return _first([after[code] for code in changed]) or years
    return years


def _first(dates: list[str]) -> Range | None:
    found = filter(None, map(years_of, dates))
    return next((each for each in found if all(year in POSSIBLE_YEARS for year in each)), None)
