"""A true-or-false key: "Đúng" for one statement, or "a) Sai, b) Đúng" and "S-Đ" for several."""

import re
from dataclasses import dataclass
from string import ascii_lowercase

from heritage.own_lessons.quiz_text import labels

_BETWEEN = r"[\s,;.\-–]*"
_ENGLISH = {"true", "false", "t", "f"}
_TRUE = {"đúng", "đ", "true", "t"}


@dataclass(frozen=True)
class Verdicts:
    options: tuple[str, str]  # In the key's own language.
    answers: tuple[int, ...]  # For each statement, 0 if it is true.


def read_verdicts(key: str, statements: int) -> Verdicts | None:
    """None unless it gives exactly one for each statement, in order."""
    letters = ascii_lowercase[:statements]
    plain = f"({labels.VERDICT}){_BETWEEN}"
    lettered = "".join(rf"{letter}\s*[-–.):]?\s*{plain}" for letter in letters)
    found = re.fullmatch(f"{lettered}|{plain * statements}", key, re.IGNORECASE)
    words = [word.lower() for word in found.groups() if word] if found else []
    if words in ([], ["f"]):  # A lone F may name an option that was lost.
        return None
    options = ("True", "False") if _ENGLISH.issuperset(words) else ("Đúng", "Sai")
    return Verdicts(options, tuple(int(word not in _TRUE) for word in words))
