"""A record's fields as words, whether a curator typed them or chose them."""

from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from games.web.phrases import comma_list
from heritage.collection import sizes
from heritage.collection.facts import Facts

# The page's fields that shared facts stand in for, or add to.
WITH_FACTS = ("object_type", "date", "materials", "measurements")


def fact_in_words(facts: Facts, name: str) -> str:
    """In the active language. Empty if it is not recorded."""
    if name == "years":
        return years_in_words(facts)
    value: Any = getattr(facts, name)
    match name:
        case "former_numbers":
            return "; ".join(value)
        case "materials":
            return comma_list(value)
        case "sizes":
            return sizes.describe(value)
    return "" if value is None else str(value)


def field_in_words(facts: Facts, name: str, words: str) -> str:
    """A page's own words say more than an entry of a list, so they are shown in its place."""
    match name:
        case "measurements":
            return "\n".join(filter(None, [fact_in_words(facts, "sizes"), words]))
        case "object_type" if not words:
            return str(capfirst(fact_in_words(facts, name)))
        case "materials" if not words:
            first, *others = [each.name for each in facts.materials] or [""]
            return comma_list([capfirst(first), *map(_in_a_sentence, others)])
        case "date" if not words:
            return years_in_words(facts) or fact_in_words(facts, "period")
    return words


def years_in_words(facts: Facts) -> str:
    first, last = facts.earliest_year, facts.latest_year
    if first is None:
        return "" if last is None else _("Not after %(year)s") % {"year": _year(last)}
    if last is None:
        return _("Not before %(year)s") % {"year": _year(first)}
    return _year(first) if first == last else f"{_year(first)}–{_year(last)}"


def _year(year: int) -> str:
    return str(year) if year >= 0 else _("%(year)s BC") % {"year": -year}


def _in_a_sentence(name: str) -> str:
    """A name with a second capital, such as PVC or Bát Tràng, keeps its first."""
    return name.lower() if name[1:].islower() or len(name) == 1 else name
