"""Sizes as catalogues write them, such as "C 8,5; ĐK 17 cm", and as the site writes them."""

import re
from collections.abc import Iterable, Mapping
from itertools import groupby, pairwise

from django.utils.formats import get_format
from django.utils.text import capfirst

from heritage.collection.size_words import (
    DIMENSIONS,
    ENGLISH,
    HEADINGS,
    UNITS,
    VIETNAMESE,
    WEIGHTS,
)
from heritage.core.text import compose

# With the keys "part", "dimension", "value" and "unit".
Size = dict[str, str]

LONGEST_TEXT = 1000
NUMBER = r"\d{1,6}(?:[.,]\d{1,4})?(?!\d)"
UNIT = rf"(?:{'|'.join(sorted(UNITS, key=len, reverse=True))})(?![^\W\dx])\.?"
TIMES = r" ?[x×*] ?"
INCH = r"\d[\d ./¼½¾⅛⅜⅝⅞]{0,12}"
INCHES = rf"(?:{INCH}(?:in\.?|\")?{TIMES}){{0,2}}{INCH}(?:inches|in\.?|\"|lbs?\.?|oz\.?)"
METRIC = rf"(?:{NUMBER} ?(?:{UNIT})?{TIMES}){{0,2}}{NUMBER} ?{UNIT}"
SEPARATOR = re.compile(r"(?:[ ;,]|\.(?!\d)|[-–] (?!\d)|và |and )*", re.I)
PART = re.compile(r"([^\W\d][^:;]{0,59}): ?")


class NotUnderstood(ValueError):
    pass


def read_sizes(text: str, unit: str = "") -> list[Size]:
    """Every size in the text, or none if any of it is not understood.

    `unit` is for a text that names none, as under the heading "Kích thước (cm)".
    """
    if len(text) > LONGEST_TEXT:
        return []
    labels = {str(name).lower(): key for key, name in DIMENSIONS.items()} | ENGLISH | VIETNAMESE
    sizes: list[Size] = []
    try:
        for line in compose(text).splitlines():
            for part, measures in _parts(_in_metric(" ".join(line.split())), labels):
                sizes += _sizes_of(part, measures, labels, unit, after=sizes)
    except NotUnderstood:
        return []
    return sizes


def describe(sizes: Iterable[Mapping[str, str]]) -> str:
    """In the active language: "Height 8.5 cm, diameter 17 cm; lid: 3 × 17 cm"."""
    text = ""
    for part, measures in by_part(sizes):
        # Only a new line ends a part's sizes without naming another part.
        text += f"; {part}: {measures}" if part else f"\n{capfirst(measures)}"
    return text.removeprefix("; ").removeprefix("\n")


def by_part(sizes: Iterable[Mapping[str, str]]) -> list[tuple[str, str]]:
    """Each part's name, which is empty for the whole object, and its sizes in words."""
    return [
        (part, ", ".join(_phrases(group)))
        for part, group in groupby(sizes, lambda size: size.get("part", ""))
    ]


def _phrases(sizes: Iterable[Mapping[str, str]]) -> Iterable[str]:
    for (dimension, weight), run in groupby(
        sizes, lambda size: (size.get("dimension", ""), size["unit"] in WEIGHTS)
    ):
        group = list(run)
        if dimension or weight:
            name = DIMENSIONS[dimension or "weight"]
            yield from (f"{name} {figure_of(size)} {size['unit']}" for size in group)
        elif len({size["unit"] for size in group}) == 1:
            yield f"{' × '.join(map(figure_of, group))} {group[0]['unit']}"
        else:
            yield " × ".join(f"{figure_of(size)} {size['unit']}" for size in group)


def figure_of(size: Mapping[str, str]) -> str:
    value = str(size["value"])
    if not size.get("dimension") and _may_be_thousands(value):
        value += "0"
    return value.replace(".", get_format("DECIMAL_SEPARATOR"))


def _may_be_thousands(number: str) -> bool:
    return bool(re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", number))


def _in_metric(line: str) -> str:
    """Drops the inches where the same size is also given in metric units."""
    line = re.sub(rf"({UNIT}) ?\({INCHES}\)", r"\1", line, flags=re.I)
    return re.sub(rf"{INCHES} ?\(({METRIC})\)", r"\1", line, flags=re.I)


# The label as it was typed, the number, the unit, and whether a × joins it to the one before.
Measure = tuple[str, str, str, bool]


def _parts(line: str, labels: dict[str, str]) -> list[tuple[str, list[Measure]]]:
    label = "|".join(map(re.escape, sorted(labels, key=len, reverse=True)))
    line = _spread_labels(line, label)
    measure = re.compile(
        rf"(?P<times>{TIMES})?(?:(?P<label>{label})\.? ?[:=]? ?)?(?P<number>{NUMBER})"
        rf" ?(?P<unit>{UNIT})?(?: (?P<after>high|wide|long|deep|thick|in diameter)\b)?",
        re.I,
    )
    parts: list[tuple[str, list[Measure]]] = [("", [])]
    at = 0
    while (gap := SEPARATOR.match(line, at)) and (at := gap.end()) < len(line):
        if found := measure.match(line, at):
            name = (found["label"] or found["after"] or "").lower()
            unit = UNITS.get((found["unit"] or "").lower().rstrip("."), "")
            parts[-1][1].append((name, found["number"], unit, bool(found["times"])))
        elif found := PART.match(line, at):
            part = found[1].strip()
            if re.search(rf"\b(?=\w\w)(?:{label})\b|\d ?{UNIT}", part, re.I):
                raise NotUnderstood  # "Cao cả nắp:" names a dimension, and not a part.
            parts.append(("" if part.lower() in HEADINGS else part, []))
        else:
            raise NotUnderstood
        at = found.end()
    return [(part, measures) for part, measures in parts if part or measures]


def _spread_labels(line: str, label: str) -> str:
    """Turns "H x W: 20 x 30 cm" and "20 x 30 cm (H x W)" into "H 20 x W 30 cm"."""
    names = rf"\(?(?<!\w)(?P<names>(?:{label})(?:{TIMES}(?:{label})){{1,2}})\)?"

    def spread(found: re.Match[str]) -> str:
        named, figures = (re.split(TIMES, found[key], flags=re.I) for key in ("names", "figures"))
        if len(named) != len(figures):
            raise NotUnderstood
        return " " + " x ".join(map(" ".join, zip(named, figures, strict=True)))

    line = re.sub(rf"{names}:? ?(?P<figures>{METRIC})", spread, line, flags=re.I)
    return re.sub(rf"(?P<figures>{METRIC}) ?{names}$", spread, line, flags=re.I)


def _sizes_of(
    part: str, measures: list[Measure], labels: dict[str, str], unit: str, after: list[Size]
) -> list[Size]:
    if not measures or measures[0][3]:
        raise NotUnderstood
    for (label, _, own_unit, _), (next_label, *_) in pairwise(measures):
        if label and not own_unit and not next_label:
            raise NotUnderstood  # A range, "dài 18 - 26 cm", or a slip, "C 8, 5 cm".
    typed = {label for label, *_ in measures}
    sizes: list[Size] = []
    for label, number, own_unit, _ in reversed(measures):
        unit = own_unit or unit  # "C 8,5; ĐK 17 cm" names the unit once, at the end.
        dimension = _dimension(label, unit, typed, labels)
        if not unit or (dimension == "weight") != (unit in WEIGHTS):
            raise NotUnderstood
        value = _value(number, label, unit)
        sizes.insert(0, {"part": part, "dimension": dimension, "value": value, "unit": unit})
    before = [after[-1] if after and after[-1]["part"] == part else None, *sizes]
    for previous, size, (*_, joined) in zip(before, sizes, measures, strict=False):
        unnamed = not size["dimension"]
        # Stored side by side, "20 x 30; 21 x 31" would read as four sides of one thing.
        if previous and unnamed and joined == bool(previous["dimension"]):
            raise NotUnderstood
    if part and len(sizes) > 1 and not sizes[0]["dimension"] and not measures[1][3]:
        raise NotUnderstood  # In "Chu vi: 30 cm; cao 12 cm", the first words name no part.
    return sizes


def _dimension(label: str, unit: str, typed: set[str], labels: dict[str, str]) -> str:
    if label in ("", "w") and unit in WEIGHTS:
        return "weight"
    if label != "d":
        return labels[label] if label else ""
    # D is "dài" in Vietnamese. In English it is a depth beside a width, and else may be a diameter.
    others = typed - {"d"}
    if others & VIETNAMESE.keys() and "length" not in {labels.get(other) for other in others}:
        return "length"
    if others & {"w", "width"}:
        return "depth"
    raise NotUnderstood


def _value(number: str, label: str, unit: str) -> str:
    if _may_be_thousands(number):
        own_mark = "," if label in VIETNAMESE else "."
        round_figure = number.endswith("0") and unit in ("mm", "g")
        if not label or own_mark not in number or round_figure:
            raise NotUnderstood
    whole, _, fraction = number.replace(",", ".").partition(".")
    value = f"{int(whole)}.{fraction.rstrip('0')}".rstrip(".")
    if value == "0":
        raise NotUnderstood
    return value
