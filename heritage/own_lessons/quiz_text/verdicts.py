"""A true-or-false key: "Đúng" for one statement, or "a) Sai, b) Đúng" and "S-Đ" for several."""

import re
from dataclasses import dataclass
from itertools import pairwise
from string import ascii_lowercase

from heritage.own_lessons.quiz_text import labels

_BETWEEN = r"[\s,;./|\-–]*"
_ENGLISH = {"true", "false", "t", "f"}
_TRUE = {"đúng", "đ", "true", "t"}
_WITH_A_REASON = re.compile(r"(đúng|sai|true|false)(\s*[.,:(].*|\s+(?:vì|because)\s.*)", re.I)
_AROUND_A_REASON = re.compile(
    r"^[\s,;.:/|\-–]+|(?:[\s,;/|]|\b(?:và|and)\b){1,9}$|\([\d.,]{1,9}\s*(?:điểm|points?)[^)]{0,30}\)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Verdicts:
    options: tuple[str, str]  # In the key's own language.
    answers: tuple[int, ...]  # For each statement, 0 if it is true.
    reasons: tuple[str, ...]


def read_verdicts(key: str, statements: int) -> Verdicts | None:
    """None unless it gives exactly one for each statement."""
    if found := re.fullmatch(f"({labels.VERDICT}){_BETWEEN}" * statements, key, re.IGNORECASE):
        given = [(word, "") for word in found.groups()]
    elif statements == 1 and (found := _WITH_A_REASON.fullmatch(key)):
        given = [(found[1], _reason(found[2]))]
    else:
        given = _by_letter(key, statements)
    words = [word.lower() for word, _reason in given]
    if words in ([], ["s"], ["t"], ["f"]):  # Alone, S may be sulphur.
        return None
    return Verdicts(
        ("True", "False") if _ENGLISH.issuperset(words) else ("Đúng", "Sai"),
        tuple(int(word not in _TRUE) for word in words),
        tuple(reason for _word, reason in given),
    )


def _by_letter(key: str, statements: int) -> list[tuple[str, str]]:
    """Each statement's verdict, and the words after it."""
    marks = list(labels.LETTERED_VERDICT.finditer(key))
    if not marks or marks[0].start():
        return []
    starts = [*(mark.start() for mark in marks), len(key)]
    given = sorted(
        (letter, mark["verdict"], _reason(key[mark.end() : end]))
        for mark, (_start, end) in zip(marks, pairwise(starts), strict=True)
        for letter in re.findall(r"\b[a-h]\b", mark["letters"].lower())
    )
    is_whole = [letter for letter, _word, _why in given] == list(ascii_lowercase[:statements])
    return [(word, why) for _letter, word, why in given] if is_whole else []


def _reason(text: str) -> str:
    text = _AROUND_A_REASON.sub("", text).strip()
    if labelled := labels.EXPLANATION.fullmatch(text):
        return labelled["rest"]
    return found[1] if (found := re.fullmatch(r"\(([^()]*)\)\.?", text)) else text.lstrip(".")
