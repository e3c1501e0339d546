"""The site's languages, which `settings.LANGUAGES` alone lists. See docs/languages.md."""

from collections.abc import Container
from typing import NamedTuple

from django.conf import settings
from django.utils import translation
from django.utils.module_loading import import_string

SOURCE_LANGUAGE = "en"  # The code's messages are written in it, so nothing is ever missing from it.
NAME_CONTEXT = "a language's name, inside a sentence"
STARTER_CONTEXT = "starter content"  # In a tourist's catalogue.
READER = "reader"  # In an English page's query: the language of a tourist who was sent there.


class ForTourists(NamedTuple):
    """An entry in `LANGUAGES` that has only the tourist's path, and that can be turned off."""

    code: str
    name: str


def all_languages() -> list[tuple[str, str]]:
    """Each once, though a project may list one of ours again."""
    return list(dict(settings.LANGUAGES).items())


def main_languages() -> list[tuple[str, str]]:
    """Those of the whole site, its admin and its classroom."""
    return [entry for entry in settings.LANGUAGES if not isinstance(entry, ForTourists)]


def tourist_languages() -> list[tuple[str, str]]:
    """Whether they are on or off."""
    main = dict(main_languages())
    return [(code, name) for code, name in all_languages() if code not in main]


def is_for_tourists(code: str | None) -> bool:
    kinds = {isinstance(entry, ForTourists) for entry in settings.LANGUAGES if entry[0] == code}
    return kinds == {True}


def is_offered(code: str) -> bool:
    """The setting GAMES_LANGUAGES_ON names a function that gives the tourists' that are on."""
    switches = getattr(settings, "GAMES_LANGUAGES_ON", None)
    return not (switches and is_for_tourists(code)) or code in import_string(switches)()


def offered_languages() -> list[tuple[str, str]]:
    """Those that a visitor can choose today."""
    return [(code, name) for code, name in all_languages() if is_offered(code)]


def language_choices() -> list[tuple[str, str]]:
    """A callable, so that adding a language needs no migration."""
    return main_languages()


def fallback_language() -> str:
    """For a reader whose own language the site lacks."""
    offered = SOURCE_LANGUAGE in dict(settings.LANGUAGES)
    return SOURCE_LANGUAGE if offered else settings.LANGUAGE_CODE


def offered_variant(code: str | None) -> str | None:
    """The site's language for a code such as en-GB or zh-TW, if it has one."""
    try:
        return translation.get_supported_language_variant((code or "").lower())
    except LookupError:
        return None


def active_language() -> str:
    return offered_variant(translation.get_language()) or fallback_language()


def best_language(available: Container[str], wanted: str = "") -> str:
    """The one to show, of those that a text is written in. By default, for the active language."""
    preferred = (wanted or active_language(), SOURCE_LANGUAGE, settings.LANGUAGE_CODE)
    others = (code for code, _name in settings.LANGUAGES)
    return next((code for code in (*preferred, *others) if code in available), SOURCE_LANGUAGE)


def language_name(code: str) -> str:
    """In the active language. `make translations` puts each name into the catalogues."""
    return translation.pgettext(NAME_CONTEXT, translation.get_language_info(code)["name"])


def from_catalogue(context: str, english: str, language: str) -> str:
    """Words that are written in a YAML file, and translated for tourists with the code's."""
    with translation.override(language):
        return english and translation.pgettext(context, english)


def with_reader(address: str, language: str) -> str:
    """An English page's address, at which it offers the way back to a tourist's language."""
    rest, mark, anchor = address.partition("#")
    return f"{rest}{'&' if '?' in rest else '?'}{READER}={language}{mark}{anchor}"


def without_language(path: str) -> str:
    """A path for someone else to open: the locale middleware adds their browser's language."""
    prefix = f"/{translation.get_language()}/"
    return f"/{path.removeprefix(prefix)}" if path.startswith(prefix) else path
