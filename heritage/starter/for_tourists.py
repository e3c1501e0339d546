"""The starter content in the tourists' languages: the English, put through their catalogues."""

from collections.abc import Callable
from typing import Any

from games.web.languages import STARTER_CONTEXT, from_catalogue

CONTEXT = STARTER_CONTEXT
LANGUAGES = ("fr", "ko", "zh-hant")  # Those that have such catalogues.
PAGES = ("home", "collection", "tu-duc-set", "ngoc-son-set", "five-minutes")

# It is given a field's name, its English and its Vietnamese.
Rewording = Callable[[str, str, str], str]


def translated(english: Any, vietnamese: Any, language: str) -> Any:
    return reworded(
        english, vietnamese, lambda _, text, __: from_catalogue(CONTEXT, text, language)
    )


def reworded(english: Any, vietnamese: Any, reword: Rewording, name: str = "") -> Any:
    """What is the same in both is a key or a name, and stays. So does the English slug."""
    match english:
        case dict():
            beside = vietnamese if isinstance(vietnamese, dict) else {}
            return {key: reworded(english[key], beside.get(key), reword, key) for key in english}
        case list():
            others = iter(vietnamese if isinstance(vietnamese, list) else ())
            return [reworded(item, next(others, None), reword, name) for item in english]
        case str() if english != vietnamese and name != "slug" and not english.startswith("@"):
            return reword(name, english, vietnamese or "")
    return english
