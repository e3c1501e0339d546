"""From a date's words to its clauses. One word that is not understood gives no clause at all."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date

from anyascii import anyascii

from heritage.core.dates import vocabulary as words_for
from heritage.core.dates.eras import DYNASTIES, REIGNS
from heritage.core.dates.meaning import Clause, Time, Unit

LONGEST_DATE = 120
LATEST_YEAR = 2100
ERAS = {anyascii(era.name).lower(): era for era in (*REIGNS, *DYNASTIES)}
MONTHS = {
    spelling.lower(): number
    for number, name in enumerate(words_for.MONTHS, 1)
    for spelling in (name, name[:3])
} | {"sept": 9}
COUNTS = {
    word.lower(): number
    for series in (words_for.NUMERALS, words_for.ORDINALS)
    for number, word in enumerate(series, 1)
}
COUNT = rf"(?:thu )?(\d\d?|{'|'.join(COUNTS)})(?:st|nd|rd|th)?"
MONTH = "|".join(MONTHS)
JOINER = r" ?(?:-+|/|\b(?:den|toi|to|and|va|(?P<either>or|hoac|hay))\b) ?"
DAYS = (
    r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)(?:[ t]00:00:00)?",
    r"(?:ngay )?(?P<day>\d\d?)[-/](?P<month>\d\d?)[-/](?P<year>\d{4})",
    r"(?:(?:ngay )?(?P<day>\d\d?) )?thang (?P<month>\d\d?)(?: nam |[-/ ])(?P<year>\d{4})",
    r"(?P<month>\d\d?)/(?P<year>\d{4})",
    rf"(?:(?P<day>\d\d?)(?:st|nd|rd|th)? )?(?P<month>{MONTH}) (?P<year>\d{{4}})",
    rf"(?P<month>{MONTH}) (?P<day>\d\d?)(?:st|nd|rd|th)? (?P<year>\d{{4}})",
    r"(?P<month>\d\d?)/(?P<day>\d\d?)/(?P<year>\d{4})",
)


def says_unknown(words: str) -> bool:
    """Whether the words only say that the date is not known, as "?" and "không rõ" do."""
    return bool(re.fullmatch(words_for.UNKNOWN, _plain(words)))


def language_of(words: str) -> str:
    """ "vi" or "en", or nothing for figures that read alike in both."""
    text = _plain(words)
    if re.search(words_for.VIETNAMESE, text):
        return "vi"
    return "en" if re.search("[a-z]", text) else ""


def read_date(words: str) -> list[Clause]:
    if len(words) > LONGEST_DATE:
        return []
    text = re.sub(rf"\b((?:{MONTH})(?: \d\d?(?:st|nd|rd|th)?)?),", r"\1", _plain(words))
    text = re.sub(r"/(?=c ?\d)", ",", text.replace("(?)", "?"))
    # "Thời Nguyễn - thế kỷ XIX" is two clauses, and not a range.
    text = re.sub(rf"\b({'|'.join(ERAS)}) ?[-:]? (?=the k|tk|dau|giua|cuoi|\d{{4}})", r"\1,", text)
    clauses: list[Clause] = []
    for bracket, piece in re.findall(r"(\(?)([^,;()]+)", text):
        if piece.strip():
            if not (clause := _clause(piece.strip())):
                return []
            clauses.append(replace(clause, bracketed=bool(bracket and clauses)))
    return clauses


def _plain(words: str) -> str:
    text = anyascii(words[: LONGEST_DATE + 1]).lower().strip()
    text = re.sub(r"^(\d{3,4})\.0$", r"\1", text)  # A spreadsheet's number.
    text = re.sub(r"\b(\d\d?)\.(\d\d?)\.(\d{4})\b", r"\1/\2/\3", text)
    text = re.sub(r"\bmid-|(?<=\w)-(?=century)", lambda found: found[0][:-1] + " ", text)
    return " ".join(re.sub(r"[.\[\]]", " ", text).split())


def _take(pattern: str, text: str) -> tuple[bool, str]:
    """Whether the text begins with the pattern, and the rest of it."""
    found = re.match(rf"(?:{pattern})(?![a-z]) ?", text)
    return (True, text[found.end() :]) if found else (False, text)


def _take_one_of(patterns: dict[str, str], text: str) -> tuple[str, str]:
    for name, pattern in patterns.items():
        taken, rest = _take(pattern, text)
        if taken:
            return name, rest
    return "", text


def _clause(text: str) -> Clause | None:
    text, doubts = re.subn(words_for.DOUBT, " ", text)
    event, text = _take_one_of(words_for.EVENTS, " ".join(text.split()))
    bound, text = _take_one_of(words_for.BOUNDS, text)
    for side, ending in words_for.OPEN_ENDS.items():
        if found := re.fullmatch(rf"(.+) (?:{ending})", text):
            text, bound = found[1], side
    about, text = _take(words_for.ABOUT, text)
    _, text = _take("from|between|dated|made|tu(?! duc)", text)
    if not (clause := _span(text)):
        return None
    about = about or clause.about
    return replace(clause, about=about, doubtful=bool(doubts), bound=bound, event=event)


def _span(text: str) -> Clause | None:
    if time := _time(text):
        return Clause(time)
    for joiner in re.finditer(JOINER, text):
        about, right = _take(words_for.ABOUT, text[joiner.end() :])
        if ends := _ends(text[: joiner.start()], right):
            return Clause(*ends, either=bool(joiner["either"]), about=about)
    return None


def _ends(left: str, right: str) -> tuple[Time, Time] | None:
    """Either end may leave out what the other says: "TK XVIII-XIX", "1826-7", "3rd-1st c. BC"."""
    end = _time(right)
    start = _time(left, like=end)
    if not start and end and end.unit == "century":
        part, rest = _take_one_of(words_for.PARTS, left)
        start = replace(end, part=part) if part and not rest else None
    if not start:
        return None
    if end and end.before_christ and not re.search(rf"(?:{words_for.AFTER_CHRIST})$", left):
        start = replace(start, before_christ=True)
    last_digits = re.fullmatch(r"(\d\d?)(s?)", right)
    if last_digits and start.unit in ("year", "decade") and not start.month:
        digits = last_digits[1]
        end = replace(start, part="", number=int(str(start.number)[: -len(digits)] + digits))
    end = end or _time(right, like=start)
    if end and end.before_christ:
        start = replace(start, before_christ=True)
    if end and start.years.earliest <= end.years.earliest and start.years <= end.years:
        return start, end
    return None


def _time(text: str, like: Time | None = None) -> Time | None:
    text = re.sub(r"^the (?!k[yi])", "", text)
    part, text = _take_one_of(words_for.PARTS, text)
    text = re.sub(r"^(?:of |cua )?(?:the (?!k[yi]))?", "", text)
    text, before = re.subn(rf" ?(?<![a-z])(?:{words_for.BEFORE_CHRIST})$", "", text)
    text, after = re.subn(rf" ?(?<![a-z])(?:{words_for.AFTER_CHRIST})$|^a ?d ", "", text)
    if time := _century(text, like):
        return replace(time, part=part, before_christ=bool(before))
    if not before and (time := _decade(text)):
        return replace(time, part=part)
    if part:
        return None
    # By themselves, one or two digits could be anything.
    shortest = 1 if before or after or (like and like.before_christ) else 3
    if found := re.fullmatch(rf"(?:nam |year )?([1-9]\d{{{shortest - 1},3}})", text):
        year = int(found[1])
        possible = before or year <= LATEST_YEAR or (like and like.before_christ)
        return Time("year", year, before_christ=bool(before)) if possible else None
    return None if before else _day(text) or _era(text)


def _century(text: str, like: Time | None) -> Time | None:
    units: dict[Unit, str] = {"century": words_for.CENTURY, "millennium": words_for.MILLENNIUM}
    for unit, name in units.items():
        implied = like.unit == unit if like else False
        implied = implied or (unit == "century" and bool(re.fullmatch("[xvi]{2,}", text)))
        found = (
            re.fullmatch(rf"(?!c)(?:{name}) ?{COUNT}", text)
            or re.fullmatch(rf"{COUNT} ?(?:{name})", text)
            or (re.fullmatch(COUNT, text) if implied else None)
        )
        if found:
            number = COUNTS.get(found[1]) or int(found[1])
            most = len(words_for.NUMERALS) if unit == "century" else 10
            return Time(unit, number) if 1 <= number <= most else None
    return None


def _decade(text: str) -> Time | None:
    if found := re.fullmatch(r"((?:1\d|20)\d0)'?s", re.sub(r"nhung nam (\d+)$", r"\1s", text)):
        # "The 1800s" may be ten years or a hundred, and the hundred hold the ten.
        number = int(found[1])
        return Time("hundreds" if number % 100 == 0 and number < 2000 else "decade", number)
    if found := re.fullmatch(rf"(?:{words_for.DECADE}) ((?:1\d|20)\d0)", text):
        return Time("decade", int(found[1]))
    found = re.fullmatch(rf"(?:{words_for.DECADE}) (\d0) (?:cua )?(.+)", text)
    if found and (century := _century(found[2], None)) and century.unit == "century":
        return Time("decade", (century.number - 1) * 100 + int(found[1]))
    return None


def _day(text: str) -> Time | None:
    for pattern in DAYS:
        if found := re.fullmatch(pattern, text):
            year, day = int(found["year"]), int(found.groupdict().get("day") or 0)
            month = MONTHS.get(found["month"]) or int(found["month"])
            with suppress(ValueError):
                if date(year, month, day or 1).year <= LATEST_YEAR:
                    return Time("year", year, month=month, day=day)
    return None


def _era(text: str) -> Time | None:
    name = rf"{words_for.ERA_BEFORE}(?P<name>{'|'.join(ERAS)}){words_for.ERA_AFTER}"
    count = r"(?P<count>\d\d?)(?:st|nd|rd|th)?"
    patterns = (
        rf"(?:nam )?{name}(?: (?P<first>nguyen nien)| (?:nam |year )?(?:thu )?{count})?",
        rf"(?:nam thu |year )?{count}(?: year)? (?:of )?(?:the )?{name}",
    )
    for pattern in patterns:
        if found := re.fullmatch(pattern, text):
            era = ERAS[found["name"]]
            number = 1 if found.groupdict().get("first") else int(found["count"] or 0)
            return Time("era", number, era=era) if number <= era.numbered_years else None
    return None
