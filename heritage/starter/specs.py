"""Reading the YAML under content/. docs/developing.md gives its format."""

import re
import uuid
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from wagtail.fields import StreamField

from games.web.languages import SOURCE_LANGUAGE
from heritage.starter import for_tourists

GONE = 0  # No row has this id, so a link to a page that the site lacks is left out.
CONTENT = Path(__file__).parent / "content"
ORIGINAL_LANGUAGE = "vi"  # Everything is written in it. Any other language may be missing.
_SafeLoader = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
_REFERENCE = re.compile(r"@(?:page|source):[\w-]+")


def page_specs() -> dict[str, Any]:
    paths = sorted(CONTENT.glob("pages/*.yaml"))
    return {path.stem.partition("-")[2]: read(path) for path in paths}


def source_specs() -> dict[str, Any]:
    paths = sorted(CONTENT.glob("sources/*.yaml"))
    return {key: fields for path in paths for key, fields in read(path).items()}


def term_specs() -> dict[str, Any]:
    return dict(read(CONTENT / "glossary.yaml"))


def written_in(language: str, specs: dict[str, Any]) -> dict[str, Any]:
    """The pages that have words in this language, as has every page above them."""
    written: dict[str, Any] = {}
    for key, spec in specs.items():
        if is_written_in(language, key, spec) and (
            "parent" not in spec or spec["parent"].removeprefix("@page:") in written
        ):
            written[key] = spec
    return written


def is_written_in(language: str, key: str, spec: dict[str, Any]) -> bool:
    return language in spec or (language in for_tourists.LANGUAGES and key in for_tourists.PAGES)


def masthead_fields(language: str) -> dict[str, Any] | None:
    spec = read(CONTENT / "masthead.yaml")
    has_catalogue = language in for_tourists.LANGUAGES and SOURCE_LANGUAGE in spec
    return page_fields(spec, language) if language in spec or has_catalogue else None


def page_fields(spec: dict[str, Any], language: str) -> dict[str, Any]:
    if language not in spec:
        english, original = (
            page_fields(spec, code) for code in (SOURCE_LANGUAGE, ORIGINAL_LANGUAGE)
        )
        fields = dict(for_tourists.translated(english, original, language))
        if "slug" in fields and "parent" not in spec:  # The home pages stand side by side.
            fields["slug"] += f"-{language}"
        return fields
    return dict(in_language(spec.get("both", {}), language) | spec[language])


def references_in(spec: dict[str, Any]) -> set[str]:
    return set(_REFERENCE.findall(str(spec)))


def read(path: Path) -> Any:
    return deepcopy(_parsed(path.read_text(encoding="utf-8")))


@cache
def _parsed(text: str) -> Any:
    """Each step of `prepare` reads the same files."""
    return yaml.load(text, _SafeLoader)


def translation_key(key: str) -> uuid.UUID:
    """The same on every site, so that a later release can recognise its own pages."""
    return uuid.uuid5(uuid.NAMESPACE_URL, f"troxua:{key}")


def in_language(value: Any, language: str) -> Any:
    """Facts that the languages share are written once, with {vi: …, en: …} for their words."""
    match value:
        case dict() if ORIGINAL_LANGUAGE in value:
            return value[language if language in value else ORIGINAL_LANGUAGE]
        case list():
            return [in_language(item, language) for item in value]
        case dict():
            return {key: in_language(item, language) for key, item in value.items()}
    return value


def fill(instance: Any, fields: dict[str, Any], ids: dict[str, int]) -> None:
    for name, value in _resolve(fields, ids).items():
        if isinstance(instance._meta.get_field(name), StreamField):
            value = [
                {"type": kind, "value": body} for block in value for kind, body in block.items()
            ]
        setattr(instance, name, value)


def _resolve(value: Any, ids: dict[str, int]) -> Any:
    match value:
        case str() if _REFERENCE.fullmatch(value):
            return ids.get(value, GONE)
        case str():
            return _REFERENCE.sub(lambda match: str(ids.get(match[0], GONE)), value)
        case list():
            return [_resolve(item, ids) for item in value]
        case dict():
            return {key: _resolve(item, ids) for key, item in value.items()}
    return value
