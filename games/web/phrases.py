"""Small pieces that every explanation is built from."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from django.utils import numberformat
from django.utils.formats import date_format, get_format
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _


@dataclass(frozen=True)
class Note:
    """A sentence, and whether it rests on a house ruling rather than on the source."""

    text: str
    ruling: bool = False
    heading: bool = False  # Stands on a line of its own, above the notes that follow.


@dataclass(frozen=True)
class Marks:
    """The punctuation that code puts between words which were translated apart."""

    comma: str = ", "
    colon: str = ": "
    semicolon: str = "; "
    stop: str = "."
    between_sentences: str = " "
    brackets: str = "{} ({})"
    percent: str = "%"


_MARKS = {
    "fr": Marks(colon="\xa0: ", semicolon="\xa0; ", percent="\xa0%"),
    "ko": Marks(brackets="{}({})"),
    "zh": Marks("、", "：", "；", "。", "", "{}（{}）"),
}
_USUAL_MARKS = Marks()


def marks() -> Marks:
    return _MARKS.get((get_language() or "")[:2], _USUAL_MARKS)


def comma_list(items: Iterable[object]) -> str:
    return marks().comma.join(map(str, items))


def sentences(*texts: object) -> str:
    return marks().between_sentences.join(map(str, texts))


def with_aside(text: object, aside: object) -> str:
    return marks().brackets.format(text, aside)


def number(value: float, decimals: int = 0) -> str:
    return numberformat.format(
        f"{value:.{decimals}f}",
        decimal_sep=get_format("DECIMAL_SEPARATOR"),
        thousand_sep=get_format("THOUSAND_SEPARATOR") or ",",  # Django gives Chinese none.
        grouping=3,
        force_grouping=True,
    )


def listing(items: Iterable[object]) -> str:
    *others, last = map(str, items)
    if not others:
        return last
    return _("%(others)s and %(last)s") % {"others": comma_list(others), "last": last}


def choice_of(items: Iterable[object]) -> str:
    *others, last = map(str, items)
    if not others:
        return last
    return _("%(others)s or %(last)s") % {"others": comma_list(others), "last": last}


def shortened(text: object, most: int) -> str:
    """Cut between words, since the start of one may be another: "cung" is not "cu"."""
    words = " ".join(str(text).split())
    return words if len(words) <= most else textwrap.wrap(words[: most + 1], most - 1)[0] + "…"


def full_stop(text: object) -> str:
    """Ends somebody's words as a sentence, unless they have ended it themselves."""
    words = str(text).rstrip()
    return words if words.rstrip("\"'”’»)").endswith(tuple(".!?…。！？")) else words + marks().stop


def points(count: int) -> str:
    return ngettext("%(count)d point", "%(count)d points", count) % {"count": count}


def signed(value: float, decimals: int = 0) -> str:
    size = number(abs(value), decimals)
    return size if not round(value, decimals) else ("+" if value > 0 else "\N{MINUS SIGN}") + size


def long_date(day: date) -> str:
    # Translators: a Django date format.
    return date_format(day, _("j F Y"))


def player_name(seat: int) -> str:
    """For a person who has given no name."""
    return _("Player %(number)s") % {"number": seat + 1}


def computer_name(number: int) -> str:
    return _("Computer %(number)d") % {"number": number}
