"""Which options a key names, and what else it says."""

import re
from functools import lru_cache
from string import ascii_lowercase

from heritage.own_lessons.quiz_text import labels
from heritage.spreadsheets.reading import tidy_text

_LETTER = re.compile(
    r"[(\[]?(?P<letter>[a-z])(?:\s*[-–.):\],;(]\s*|\s*$|\s+(?=vì |because ))", re.I
)
_SEVERAL_LETTERS = re.compile(r"[a-h](?:(?:[\s,;&+/>→\-–]|và|and|hoặc|or)+[a-h])+\.?", re.I)
# A key that answers part a, and then part b: "a-2, b-3".
_PART_BY_PART = re.compile(r"a\s*(?P<sign>[-–):=]).*\Wb\s*(?P=sign).*", re.I)
# "B, C đều đúng", or "B (hoặc C)".
_SEVERAL_ARE_RIGHT = re.compile(
    r"[A-H](?:(?:[,&/] ?| \(?(?:và|hoặc|and|or) )[A-H]){1,7}(?=\)| (?:đều|cũng|đúng|are)\b)"
)
_ONLY_A_LETTER = re.compile(r"[(\[]?[a-z][.)\]]*", re.I)
_INITIALS = {"đ": "đúng", "s": "sai", "t": "true"}


def gives_verdicts(key: str, options: list[str]) -> bool:
    """The key "B. Sai" gives none if Sai is option B, and nor does "B. Đúng, vì…"."""
    marks = list(labels.LETTERED_VERDICT.finditer(key))
    if not marks or marks[0].start():
        return bool(labels.VERDICTS.fullmatch(key)) and bare(key) not in map(bare, options)
    letters, verdict = marks[0]["letters"], marks[0]["verdict"].lower()
    place = ord(letters[0].lower()) - ord("a")
    is_its_words = any(bare(text).startswith(verdict) for text in options[place : place + 1])
    is_praise = letters.isupper() and verdict in ("đúng", "true")
    return len(marks) > 1 or len(letters) > 1 or not (is_its_words or is_praise)


def places_named(key: str, options: list[str]) -> set[int]:
    """Several if it can be read in several ways. Empty if it names an option that is not there."""
    if bare(key) not in map(bare, options):
        key = _INITIALS.get(bare(key), key)
    by_words, by_letter = _with_the_words(key, options), _with_the_letters(key, options)
    if _ONLY_A_LETTER.fullmatch(key):
        # "Đáp án: a" may mean the English word.
        return by_letter | by_words if key in options and key.islower() else by_letter or by_words
    lettered = {
        place
        for place, option in enumerate(options)
        if bare(key).endswith(bare(option))
        and re.fullmatch(
            rf"{ascii_lowercase[place]}(?:[.:]|\)? )", bare(key).removesuffix(bare(option))
        )
    }
    if by_words or lettered:  # "C. Mác" may be an option's own words, and not option C.
        return by_words | lettered
    found = _LETTER.match(key)
    contradicted = _with_the_words(key[found.end() :], options) if found and by_letter else set()
    begun = {
        place
        for place, option in enumerate(options)
        if _LETTER.match(option) and len(option) > 2 and bare(key).startswith(bare(option))
    }
    return by_letter if by_letter & contradicted else by_letter | contradicted | begun


def _with_the_words(words: str, options: list[str]) -> set[int]:
    """Letter case counts only if it tells two options apart, as Co from CO."""
    alike = {place for place, option in enumerate(options) if bare(option) == bare(words)}
    return {place for place in alike if options[place].strip(".") == words.strip(" .")} or alike


def _with_the_letters(key: str, options: list[str]) -> set[int]:
    if _SEVERAL_LETTERS.fullmatch(key) or _PART_BY_PART.fullmatch(key):
        letters = re.findall(r"\b[a-h]\b", key.lower())
    elif found := _SEVERAL_ARE_RIGHT.match(key):
        letters = re.findall(r"\b[a-h]\b", found[0].lower())
    else:
        letters = [found["letter"].lower()] if (found := _LETTER.match(key)) else []
    places = {ord(letter) - ord("a") for letter in letters}
    return places if places <= set(range(len(options))) else set()


def remark(key: str, options: list[str]) -> str:
    """What follows a key's letter, unless that only repeats an option."""
    names_several = _SEVERAL_LETTERS.fullmatch(key) or _SEVERAL_ARE_RIGHT.match(key)
    has_none = names_several or gives_verdicts(key, options) or _with_the_words(key, options)
    found = None if has_none else _LETTER.match(key)
    rest = key[found.end() :] if found else ""
    if found and found[0].rstrip().endswith("("):
        rest = rest.removesuffix(")")
    if labelled := labels.EXPLANATION.search(rest):
        return labelled["rest"]
    return "" if _with_the_words(rest, options) else rest


@lru_cache(32)  # Every key is compared with every option, and either may be very long.
def bare(text: str) -> str:
    return re.sub(r"(?<=[.,;:(]) ", "", tidy_text(text).casefold()).strip(" .")
