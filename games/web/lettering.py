"""Words for pictures that are drawn with Pillow, in the site's own fonts."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

from django.utils.translation import get_language
from PIL import ImageFont

from games.web.languages import SOURCE_LANGUAGE, is_for_tourists

_NO_CHARACTER = "\uffff"
_TRIAL_SIZE = 24


@cache
def font(face: str, size: int) -> ImageFont.FreeTypeFont:
    """`face` names a file in `games/static/games/fonts/`, such as `literata-600`."""
    return ImageFont.truetype(str(files("games") / f"static/games/fonts/{face}.woff2"), size)


def drawable_language(code: str = "") -> str:
    """This one or the active one, or English for a tourist's, whose letters the fonts lack."""
    code = code or get_language()
    return SOURCE_LANGUAGE if is_for_tourists(code) else code


def drawable(text: str, face: str) -> str:
    """The fonts hold little beyond Vietnamese, and would draw anything else as an empty box.

    So a foreign accent is dropped, and so is an emoji. Words with letters that cannot be drawn
    at all come back empty, because what is left of them would mislead.
    """
    kept = []
    for mark in unicodedata.normalize("NFC", text):
        plain = unicodedata.normalize("NFKD", mark)[0]
        if found := next((each for each in (mark, plain) if _has(face, each)), ""):
            kept.append(found)
        elif mark.isalpha():
            return ""
    return " ".join("".join(kept).split())


def fitted(
    text: str, face: str, width: float, largest: int, smallest: int
) -> tuple[str, ImageFont.FreeTypeFont]:
    """The text in the largest size that fits one row. If none does, it is cut short."""
    size = largest
    while size > smallest and (length := font(face, size).getlength(text)) > width:
        size = max(smallest, min(size - 1, int(size * width / length)))
    while len(text) > 1 and font(face, size).getlength(text) > width:
        text = text[:-2].rstrip() + "…"
    return text, font(face, size)


@lru_cache(2000)
def _has(face: str, mark: str) -> bool:
    if unicodedata.category(mark)[0] in "CM":
        return False
    return mark == " " or _shape(face, mark) != _shape(face, _NO_CHARACTER)


def _shape(face: str, mark: str) -> bytes:
    return bytes(font(face, _TRIAL_SIZE).getmask(mark))
