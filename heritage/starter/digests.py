"""Digests that tell whether anyone has changed a page, term, source or masthead.

They go by the words, not by the history: a revision loses its author when the account is deleted,
old revisions can be purged, and snippets have none. The same words give the same digest on any
site, whatever ids its rows and blocks have.
"""

import json
import re
from hashlib import sha256
from typing import Any

from django.db.models import Field, Model
from wagtail import blocks
from wagtail.fields import RichTextField, StreamField
from wagtail.models import Page

from heritage.articles.models import Source

_PAGE_LINK = re.compile(r'(?<=linktype="page" id=")\d+')
_EDITORS_PAGE_LINK = re.compile(r'<a (id="\d+") (linktype="page")>')
_EDITORS_KEY = re.compile(r' data-block-key="\w*"')
_PLACE_FIELDS = {"id", "key", "slug", "locale", "translation_key"}
_EMPTY: tuple[Any, ...] = (None, "", [], {})


def digest(value: Any) -> str:
    return sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:16]


def content_fields(model: type[Model]) -> list["Field[Any, Any]"]:
    """What an item says. Its address, its place and its settings are always the museum's."""
    settings = {field.name for field in Page._meta.fields} - {"title"}
    skipped = _PLACE_FIELDS | (settings | {"page_ptr"} if issubclass(model, Page) else set())
    return [field for field in model._meta.fields if field.editable and field.name not in skipped]


def digest_of_content(item: Model) -> str:
    return digest(content_of(item))


def content_of(item: Model) -> dict[str, Any]:
    """Defaults are left out, so that a field which a later release adds changes no digest."""
    content = {}
    for field in content_fields(type(item)):
        value = field.value_from_object(item)
        if isinstance(field, StreamField):
            value = _portable(field.stream_block, value)
        elif isinstance(field, RichTextField):
            value = _portable_html(value)
        if value not in (*_EMPTY, field.get_default()):
            content[field.name] = value
    return content


def _portable(block: blocks.Block, value: Any) -> Any:
    match block:
        case blocks.BaseStreamBlock():
            return [[child.block_type, _portable(child.block, child.value)] for child in value]
        case blocks.ListBlock():
            return [_portable(block.child_block, child) for child in value]
        case blocks.BaseStructBlock():
            return {
                name: plain
                for name, child in block.child_blocks.items()
                if (plain := _portable(child, value[name]))
                not in (*_EMPTY, _portable(child, child.get_default()))
            }
        case blocks.RichTextBlock():
            return _portable_html(value.source)
    match value:
        case Page():
            return value.translation_key
        case Source():
            return value.key
    return block.get_prep_value(value)


def _portable_html(html: str) -> str:
    """Saving in the editor rewrites the markup, even when no word has changed."""
    html = _EDITORS_PAGE_LINK.sub(r"<a \2 \1>", _EDITORS_KEY.sub("", html))
    return _with_named_links(html)


def _with_named_links(html: str) -> str:
    def name(link: re.Match[str]) -> str:
        keys = Page.objects.filter(pk=link[0]).values_list("translation_key", flat=True)
        return str(keys.first())

    return _PAGE_LINK.sub(name, html)
