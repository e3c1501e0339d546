"""Numbers as people type them. Each text has one meaning in a language; see docs/numbers.md."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cache

from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.formats import get_format
from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.web.languages import SOURCE_LANGUAGE, main_languages

LONGEST_NUMBER = 40
MOST_DECIMALS = 12

# Translators: words typed before a number, as in "about 8". Give any number of them, with commas.
ROUGHLY = gettext_lazy("about, around, roughly, approximately")
# Translators: words typed between the two parts of a fraction, as in "1 in 6".
OVER = gettext_lazy("in, out of, over")
# Translators: words typed in place of the % sign.
PERCENT = gettext_lazy("percent, per cent")
# Translators: words that change the number before them, as in "16 thousand", and so are no unit.
SCALES = gettext_lazy(
    "k, dozen, hundred, thousand, million, billion, half, halves, third, thirds, quarter, "
    "quarters, fifths, sixths, eighths, tenth, tenths, hundredths, squared, cubed"
)

_DIGITS = r"[.,]?\d(?:[\d., ]*\d)?"
_NUMBER = re.compile(
    rf"(?P<sign>[+-]?) ?(?P<top>{_DIGITS})(?: ?/ ?(?P<bottom>{_DIGITS}))?"
    r" ?(?P<percent>%?) ?(?P<unit>[^\W\d]+(?: [^\W\d]+)*)?\.?"
)
_SIGNS = str.maketrans("−–⁄∕:÷’'", "--////  ")


class AmbiguousNumber(ValidationError):
    """Its message asks which is meant, and gives a way to type each."""

    def __init__(self, typed: str, one: Fraction, other: Fraction) -> None:
        text = _("“%(typed)s” can be read in two ways. Type the one you mean: %(one)s or %(other)s")
        facts = {"typed": typed.strip(), "one": write_number(one), "other": write_number(other)}
        super().__init__(text % facts, code="ambiguous")


@dataclass(frozen=True)
class TypedNumber:
    value: Fraction
    is_share: bool = False  # Typed as a fraction or a percentage.
    unit: str = ""
    # What a lone 1,125 or 1.125 is to somebody who swaps the two marks.
    elsewhere: Fraction | None = None
    is_fraction: bool = False

    @property
    def is_percentage(self) -> bool:
        return self.is_share and not self.is_fraction


def read_number(typed: str, language: str | None = None, *, counting: bool = False) -> TypedNumber:
    """In the active language, unless given one. Raises `ValidationError`.

    With `counting`, only a whole number would make sense, so any mark may part the thousands.
    """
    found = _NUMBER.fullmatch(_in_symbols(typed)) if len(typed) <= LONGEST_NUMBER else None
    if not found or not _is_unit(unit := found["unit"] or ""):
        raise _not_a_number()
    top, bottom = found["top"], found["bottom"]
    scale = Fraction(-1 if found["sign"] == "-" else 1, 100 if found["percent"] else 1)
    counting = counting and not found["percent"]
    meanings = _fractions(top, bottom, language) if bottom else _decimals(top, language, counting)
    if not meanings:
        raise _not_a_number()
    value, *others = (scale * each for each in meanings)
    if others:
        raise AmbiguousNumber(typed, value, others[0])
    swapped = [] if bottom else [scale * each for each in _in_any_language(top)]
    elsewhere = next((each for each in swapped if each != value), None)
    return TypedNumber(value, bool(bottom or found["percent"]), unit, elsewhere, bool(bottom))


def as_decimal(value: Fraction) -> Decimal | None:
    """None if its decimals never end."""
    if 10**MOST_DECIMALS % value.denominator:
        return None
    return Decimal(value.numerator) / value.denominator


def write_number(value: Fraction) -> str:
    """In the active language, with its thousands unmarked. It reads back as the same number."""
    if (decimal := as_decimal(value)) is None:
        return str(value)
    return f"{decimal:f}".replace(".", get_format("DECIMAL_SEPARATOR"))


def _in_symbols(typed: str) -> str:
    text = "".join(map(_plain_character, unicodedata.normalize("NFC", typed)))
    text = " ".join(text.translate(_SIGNS).lower().split())
    text = re.sub(rf"^(?:[^\W\d]? ?[=≈~]|{_any_of(ROUGHLY)}) ?", "", text)
    text = re.sub(rf"(?<=\d) ?(?:{_any_of(PERCENT)})\b", "%", text)
    return re.sub(rf"(?<=\d) ?(?:{_any_of(OVER)}) ?(?=\d)", "/", text)


def _plain_character(character: str) -> str:
    """Unicode's own folding would make eleven halves of 1½, and twenty-two of 2²."""
    folded = unicodedata.normalize("NFKC", character)
    if "⁄" in folded and len(folded) > 1:
        return f" {folded}"
    kind = unicodedata.category(character)
    return "" if kind == "Cf" else character if kind == "No" else folded


def _any_of(message: Promise) -> str:
    """A pattern for these words in all the site's languages, since people mix them."""
    return _pattern(message, (SOURCE_LANGUAGE, *dict(main_languages())))


@cache  # Marking one answer reads several numbers.
def _pattern(message: Promise, languages: tuple[str, ...]) -> str:
    words = set()
    for code in languages:
        with translation.override(code):
            words.update(str(message).lower().split(","))
    return "|".join(re.escape(word.strip()) for word in sorted(words, key=len, reverse=True))


def _is_unit(words: str) -> bool:
    return not words or (words[0].isalpha() and not re.search(rf"\b({_any_of(SCALES)})\b", words))


def _fractions(top: str, bottom: str, language: str | None) -> list[Fraction]:
    """In 9 210/500, the space may part the thousands, or a whole number from a fraction."""
    meanings = [
        above / below
        for above in _decimals(top, language)
        for below in _decimals(bottom, language)
        if below
    ]
    mixed = re.fullmatch(r"(\d+) ([1-9]\d*)", top)
    if mixed and bottom.isdecimal() and int(mixed[2]) < int(bottom):
        meanings.append(int(mixed[1]) + Fraction(int(mixed[2]), int(bottom)))
    return list(dict.fromkeys(meanings))


def _decimals(digits: str, language: str | None, counting: bool = False) -> list[Fraction]:
    """The language decides only where the digits themselves do not: 1,125, but not 2,5."""
    meanings = _in_any_language(digits)
    if len(meanings) == 2:
        whole, decimal = max(meanings), min(meanings)
        if counting or get_format("THOUSAND_SEPARATOR", language) in digits:
            return [whole]
        if get_format("DECIMAL_SEPARATOR", language) in digits:
            return [decimal]
    return meanings


def _in_any_language(digits: str) -> list[Fraction]:
    meanings = []
    for point, thousands in (".,", ",.", ". ", ", "):
        grouped = rf"[1-9]\d{{0,2}}(?:[{thousands}]\d{{3}})+"
        if re.fullmatch(rf"(?:\d*|{grouped})(?:[{point}]\d+)?", digits):
            meanings.append(Fraction(digits.replace(thousands, "").replace(point, ".")))
    return list(dict.fromkeys(meanings))


def _not_a_number() -> ValidationError:
    return ValidationError(_("Type a number, such as 12, 0.25 or 1/4."), code="invalid")
