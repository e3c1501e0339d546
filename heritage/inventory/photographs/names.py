"""Files' names, as people and their computers write them."""

import re
from pathlib import PurePosixPath
from urllib.parse import unquote

from anyascii import anyascii
from django.conf import settings

from heritage.core.text import compose
from heritage.inventory.photograph_models import LONGEST_PATH

PICTURE_EXTENSIONS = (*settings.WAGTAILIMAGES_EXTENSIONS, "jpe", "jfif")
# The browser is given these two as well, so they are written in what both dialects share.
CLUTTER = (
    r"(^|/)(\.[^/]|~\$|__MACOSX/|@eaDir/|\$RECYCLE\.BIN/)"
    r"|\.(db|ini|xmp|aae|thm|lnk|xlsx|xls|ods|csv)$"
)
OTHER_KIND = rf"\.(?!({'|'.join(PICTURE_EXTENSIONS)})$)[a-z][a-z0-9]{{2,3}}$"

_ENDING = rf"\.(?:{'|'.join(PICTURE_EXTENSIONS)}|zip|bmp|psd|dng|nef|cr2|cr3|arw)"
_EXTENSION = re.compile(f"{_ENDING}$", re.IGNORECASE)
_AFTER_AN_EXTENSION = re.compile(rf"({_ENDING})[,\s]+", re.IGNORECASE)
_PIECE = re.compile(r"([^a-z0-9]*)([a-z]+|[0-9]+)")


def tidy_path(path: str) -> str:
    """Only ever shown and compared: no file is stored under it."""
    composed = compose(path).replace("\\", "/")
    printable = "".join(each if each.isprintable() else " " for each in composed)
    parts = [part.strip() for part in printable.split("/")]
    return "/".join(part for part in parts if part.strip("."))[-LONGEST_PATH:]


def is_clutter(path: str) -> bool:
    """What systems and programs leave beside pictures, and the spreadsheet itself."""
    return not path or re.search(CLUTTER, path, re.IGNORECASE) is not None


def is_of_another_kind(path: str) -> bool:
    return re.search(OTHER_KIND, path, re.IGNORECASE) is not None


def is_zip(path: str) -> bool:
    return path.lower().endswith(".zip")


def stem(name: str) -> str:
    """Only a known extension goes, because "BTM.1" has none."""
    return _EXTENSION.sub("", name)


def folders_of(path: str) -> list[str]:
    """The nearest first. A zip counts as a folder."""
    return [stem(part) for part in reversed(path.split("/")[:-1])]


def name_of(path: str) -> str:
    return PurePosixPath(path).name


def pieces(text: str) -> list[tuple[str, str]]:
    """Each run of letters or digits, without accents or leading zeros, and what is before it."""
    return [(gap, run.lstrip("0") or "0") for gap, run in _PIECE.findall(anyascii(text).lower())]


def runs(text: str) -> tuple[str, ...]:
    return tuple(run for _gap, run in pieces(text))


def natural_key(path: str) -> list[list[tuple[bool, int, str]]]:
    """BTM.1, BTM.1_2, BTM.1_10, BTM.1_a."""
    return [
        [(run.isalpha(), 0 if run.isalpha() else len(run), run) for run in runs(stem(part))]
        for part in path.split("/")
    ]


def listed_in(cell: str) -> list[str]:
    """The files that a cell names. A comma alone parts nothing, since a name may hold one."""
    entries = re.split(r"[;|\r\n]", _AFTER_AN_EXTENSION.sub(r"\1;", cell))
    bare = (entry.strip().strip("\"'“”") for entry in entries)
    paths = (unquote(re.split("[?#]", each)[0]) if "://" in each else each for each in bare)
    return [tidy_path(path) for path in paths if any(map(str.isalnum, path))]
