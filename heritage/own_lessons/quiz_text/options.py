"""Finding the lettered options in a question's text, on one line or several."""

import re
from dataclasses import dataclass
from enum import IntEnum
from itertools import islice
from string import ascii_lowercase, ascii_uppercase

_MARK = re.compile(
    r"(?<![^\s])(?P<star>\*|(?<![^\n\t])\* )?\(?(?P<letter>[A-Za-z])"
    r"(?P<sign>[.):/]| ?[-–](?=\s)| [.)](?=\s))"
)
_MARKED_RIGHT = re.compile(r"(?<=[^*])\s*(?:\*|[✓✔]|\((?:đáp án đúng|correct)\))$", re.IGNORECASE)
# A set of numbers without zero, or a pointer in C.
_HAS_ITS_OWN_STAR = re.compile(r"(?<!\w)(?<!\d )(?:[NZQRℕℤℚℝ]|int|char|float|double|void)\*$")
USUAL_OPTIONS = 4
_MOST_MARKS = 100  # A question is split afresh at each of its lines, so more would be slow.


class SetOff(IntEnum):
    """The more a letter stands apart, the surer it begins an option and does not end a sentence."""

    BY_A_SPACE = 0
    BY_A_GAP = 1
    BY_A_LINE = 2


@dataclass(frozen=True)
class Mark:
    letter: str
    sign: str
    start: int
    end: int
    set_off: SetOff
    starred: bool
    follows_a_stop: bool  # In a text whose last option ends with one.
    is_last_word: bool
    is_celsius: bool  # Or so it may be, in "30 độ C."


@dataclass(frozen=True)
class Options:
    stem: str
    texts: list[str]
    starred: list[int]
    stray_letter: str  # It stands like an option, but repeats a letter or follows a missing one.
    mistyped_letter: str  # The next letter, run into the last option: "C. Mèo.D. Vịt."
    are_in_a_sentence: bool  # As in "She (A) go to (B) school.", where they mark underlined words.
    have_capitals: bool


def opening_letter(line: str) -> str:
    found = _MARK.match(line)
    return found["letter"] if found and found["letter"] in "ABCDEFGHIabcdefghi" else ""


def split_options(text: str) -> Options | None:
    """Capitals come first, since a question may hold statements a), b) of its own."""
    lettered = list(islice(_MARK.finditer(text), _MOST_MARKS + 1))
    if len(lettered) > _MOST_MARKS:
        return None
    marks = [_mark(text, found) for found in lettered]
    chosen = _run(marks, ascii_uppercase) or _run(marks, ascii_lowercase)
    if not chosen:
        return None
    starts = sorted(mark.start for mark in chosen)
    ends = dict(zip(starts, [*starts[1:], len(text)], strict=True))
    typed = [text[mark.end : ends[mark.start]].strip().rstrip(",;") for mark in chosen]
    texts = [_without_its_star(each, typed) for each in typed]
    starred = {at for at, mark in enumerate(chosen) if mark.starred or typed[at] != texts[at]}
    # In "A. 16 * B. 32" the star may be either option's.
    starred |= {
        at
        for at, mark in enumerate(chosen)
        if at - 1 in starred and text[mark.start - 3 : mark.start] == " * "
    }
    return Options(
        stem=text[: starts[0]],
        texts=texts,
        starred=sorted(starred),
        stray_letter=_stray_letter(marks, chosen),
        mistyped_letter=_mistyped_letter(typed[-1], chosen),
        are_in_a_sentence=_are_in_a_sentence(text, chosen, typed),
        have_capitals=chosen[0].letter.isupper(),
    )


def _are_in_a_sentence(text: str, run: list[Mark], options: list[str]) -> bool:
    follow_a_word = text[: run[0].start].rstrip()[-1:].isalpha()
    are_bracketed = all(text[mark.start] == "(" and not mark.set_off for mark in run)
    only_the_last_ends = [each for each in options if each.endswith((".", "?"))] == options[-1:]
    phrases = sum(" " in each and each[0].islower() for each in options)
    return follow_a_word and are_bracketed and only_the_last_ends and phrases > 1


def _without_its_star(option: str, options: list[str]) -> str:
    """A star that alone tells two options apart is part of the words."""
    words = _MARKED_RIGHT.sub("", option)
    return option if words in options or _HAS_ITS_OWN_STAR.search(option) else words


def _mistyped_letter(last_option: str, run: list[Mark]) -> str:
    if len(run) >= USUAL_OPTIONS or run[0].letter.islower():
        return ""
    letter = ascii_uppercase[len(run)]
    run_in = rf"(?<!Ph)[^\sA-Z°º(]{letter}\.\s?\w|\t{letter}[,; ]\s?\w|\. {letter}, \w"
    return letter if re.search(run_in, last_option) else ""


def _mark(text: str, found: re.Match[str]) -> Mark:
    before = text[max(found.start() - 2, 0) : found.start()]
    if before.endswith("\n"):
        set_off = SetOff.BY_A_LINE
    else:
        set_off = SetOff.BY_A_GAP if "\t" in before or before == "  " else SetOff.BY_A_SPACE
    return Mark(
        found["letter"],
        found["sign"],
        *found.span(),
        set_off,
        starred=bool(found["star"]),
        follows_a_stop=before == ". " and text.endswith("."),
        is_last_word=found.end() == len(text),
        is_celsius=text.endswith("độ C", 0, found.end("letter")),
    )


def _run(marks: list[Mark], alphabet: str) -> list[Mark]:
    """One mark for each letter from the first. Columns may put C before B."""
    last_second = max((mark.start for mark in marks if mark.letter == alphabet[1]), default=0)
    firsts = [mark for mark in marks if mark.letter == alphabet[0] and mark.start < last_second]
    if not firsts:
        return []
    # On a line of its own the first one begins the options; within a sentence, the last.
    # "A:" may be a speaker in a dialogue.
    run = [max(firsts, key=lambda m: (m.set_off, m.sign != ":", 0 if m.set_off else m.start))]
    for letter in alphabet[1:]:
        fitting = [mark for mark in marks if mark.letter == letter and _may_follow(run, mark)]
        if not fitting:
            break
        run.append(max(fitting, key=lambda mark: _likelihood(mark, run[-1])))
    return run if len(run) > 1 else []


def _likelihood(mark: Mark, previous: Mark) -> tuple[int, ...]:
    """In "A. Group B. B. Group A.", the first B ends an option, and the second begins one."""
    leaves_it_words = mark.start > previous.end + 1
    return mark.set_off, leaves_it_words, mark.follows_a_stop, not mark.is_celsius


def _may_follow(run: list[Mark], mark: Mark) -> bool:
    if mark.start <= run[0].start:
        return False
    if mark.set_off:
        return True
    if mark.is_last_word and len(run) >= USUAL_OPTIONS:  # As in "D. Vitamin E."
        return False
    # Where each option has had a line, "D. Both A and E. Neither…" holds no option E.
    one_to_a_line = len(run) > 2 and all(each.set_off == SetOff.BY_A_LINE for each in run)
    return mark.sign == run[0].sign and not one_to_a_line


def _stray_letter(marks: list[Mark], run: list[Mark]) -> str:
    alphabet = ascii_uppercase if run[0].letter.isupper() else ascii_lowercase
    skipped_to = alphabet[len(run) + 1 : len(run) + 2]
    for mark in marks:
        if mark.start > run[0].start and mark not in run:
            stands_alike = mark.set_off >= run[-1].set_off and mark.sign == run[0].sign
            if (mark.set_off == SetOff.BY_A_LINE and mark.letter.upper() <= "I") or (
                stands_alike and mark.letter in (skipped_to, run[-1].letter) and _is_bare(mark, run)
            ):
                return mark.letter
    return ""


def _is_bare(mark: Mark, run: list[Mark]) -> bool:
    """It lies in the last option, where a mistyped letter would leave it."""
    return mark.start > max(each.start for each in run)
