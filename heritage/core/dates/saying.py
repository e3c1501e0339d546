"""Writes a date's clauses. These are not in the catalogues, because the grammar differs too."""

from django.utils.text import capfirst

from heritage.core.dates.meaning import Clause, Time
from heritage.core.dates.vocabulary import MONTHS, NUMERALS

Phrasebook = dict[str, str]

ENGLISH: Phrasebook = {
    "unknown": "Date not known",
    "year": "{number}",
    "month": "{month_name} {number}",
    "day": "{day} {month_name} {number}",
    "decade": "{number}s",
    "hundreds": "{number}s",
    "century": "{ordinal} century",
    "century to century": "{}–{} century",
    "count": "{ordinal}",
    "millennium": "{ordinal} millennium",
    "dynasty": "{era} dynasty",
    "reign": "reign of {era}",
    "year of reign": "{ordinal} year of the reign of {era}",
    "early": "early {}",
    "mid": "mid-{}",
    "late": "late {}",
    "first half": "first half of the {}",
    "second half": "second half of the {}",
    "first quarter": "first quarter of the {}",
    "second quarter": "second quarter of the {}",
    "third quarter": "third quarter of the {}",
    "last quarter": "last quarter of the {}",
    "before Christ": "{} BC",
    "after Christ": "{} AD",
    "either": "{} or {}",
    "range": "{} to {}",
    "about": "c. {}",
    "before": "before {}",
    "after": "after {}",
    "earlier": "{} or earlier",
    "later": "{} or later",
    "printed": "printed {}",
    "reprinted": "reprinted {}",
    "published": "published {}",
    "exhibited": "exhibited {}",
    "cast": "cast {}",
    "restored": "restored {}",
}
VIETNAMESE: Phrasebook = {
    "unknown": "Chưa rõ niên đại",
    "year": "năm {number}",
    "month": "tháng {month} năm {number}",
    "day": "ngày {day} tháng {month} năm {number}",
    "decade": "thập niên {number}",
    "hundreds": "những năm {number}",
    "century": "thế kỷ {numeral}",
    "century to century": "thế kỷ {}–{}",
    "count": "{numeral}",
    "millennium": "thiên niên kỷ {numeral}",
    "dynasty": "thời {era}",
    "reign": "triều {era}",
    "year of reign": "năm {era} thứ {number}",
    "early": "đầu {}",
    "mid": "giữa {}",
    "late": "cuối {}",
    "first half": "nửa đầu {}",
    "second half": "nửa sau {}",
    "first quarter": "phần tư đầu {}",
    "second quarter": "phần tư thứ hai của {}",
    "third quarter": "phần tư thứ ba của {}",
    "last quarter": "phần tư cuối {}",
    "before Christ": "{} TCN",
    "after Christ": "{} SCN",
    "either": "{} hoặc {}",
    "range": "{} đến {}",
    "about": "khoảng {}",
    "before": "trước {}",
    "after": "sau {}",
    "earlier": "{} hoặc sớm hơn",
    "later": "{} hoặc muộn hơn",
    "printed": "in {}",
    "reprinted": "in lại {}",
    "published": "xuất bản {}",
    "exhibited": "trưng bày {}",
    "cast": "đúc {}",
    "restored": "phục chế {}",
}
PHRASEBOOKS = {"en": ENGLISH, "vi": VIETNAMESE}


def say(clauses: list[Clause], phrasebook: Phrasebook) -> str:
    text = ""
    for clause in clauses:
        said = _clause(clause, phrasebook)
        text += f" ({said})" if clause.bracketed else f", {said}"
    text = text.removeprefix(", ")
    return text if text.startswith("c. ") else str(capfirst(text))


def _clause(clause: Clause, phrasebook: Phrasebook) -> str:
    text = _span(clause, phrasebook)
    for wrapper in ("about" if clause.about else "", clause.bound, clause.event):
        if wrapper:
            text = phrasebook[wrapper].format(text)
    return f"{text} (?)" if clause.doubtful else text


def _span(clause: Clause, phrasebook: Phrasebook) -> str:
    start, end = clause.start, clause.end
    if end is None:
        return _time(start, phrasebook)
    alike = (start.unit, start.before_christ) == (end.unit, end.before_christ)
    whole = not (start.part or end.part or start.month or end.month)
    if alike and whole and not clause.either and start.unit in ("year", "century"):
        text = f"{start.number}–{end.number}"
        if start.unit == "century":
            counts = (_fill(phrasebook["count"], time) for time in (start, end))
            text = phrasebook["century to century"].format(*counts)
        return phrasebook["before Christ"].format(text) if end.before_christ else text
    last = _time(end, phrasebook)
    if start.before_christ and not end.before_christ:
        last = phrasebook["after Christ"].format(last)
    return phrasebook["either" if clause.either else "range"].format(_time(start, phrasebook), last)


def _time(time: Time, phrasebook: Phrasebook) -> str:
    if time.era:
        form = "year of reign" if time.number else "reign" if time.era.year_one else "dynasty"
    else:
        form = "day" if time.day else "month" if time.month else time.unit
    text = _fill(phrasebook[form], time)
    if time.part:
        text = phrasebook[time.part].format(text)
    if time.before_christ:
        return phrasebook["before Christ"].format(text)
    early_year = time.unit == "year" and time.number < 100
    return phrasebook["after Christ"].format(text) if early_year else text


def _fill(form: str, time: Time) -> str:
    number = time.number
    ending = "th" if 11 <= number <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return form.format(
        number=number,
        ordinal=f"{number}{ending}",
        numeral=NUMERALS[number - 1] if number <= len(NUMERALS) else number,
        day=time.day,
        month=time.month,
        month_name=MONTHS[time.month - 1],
        era=time.era.name if time.era else "",
    )
