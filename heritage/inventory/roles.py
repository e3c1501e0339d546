"""What a column can hold. A role for words ends with their language: "title:vi".

An object's fields have the same names. One line of its staff notes is "notes:" and a heading.
"""

from django.utils.functional import Promise
from django.utils.translation import pgettext_lazy

from games.web.languages import main_languages

IGNORED, NOTES, STAMP = "", "notes", "stamp"

FACTS = {
    "number": pgettext_lazy("column", "Inventory number"),
    "former_numbers": pgettext_lazy("column", "Former numbers"),
    "quantity": pgettext_lazy("column", "Quantity"),
    "han_inscriptions": pgettext_lazy("column", "Hán inscriptions"),
    "year": pgettext_lazy("column", "Year"),
    "earliest_year": pgettext_lazy("column", "Earliest year"),
    "latest_year": pgettext_lazy("column", "Latest year"),
}
DIMENSIONS = {
    "height": pgettext_lazy("column", "Height"),
    "width": pgettext_lazy("column", "Width"),
    "length": pgettext_lazy("column", "Length"),
    "depth": pgettext_lazy("column", "Depth"),
    "thickness": pgettext_lazy("column", "Thickness"),
    "diameter": pgettext_lazy("column", "Diameter"),
    "rim": pgettext_lazy("column", "Rim diameter"),
    "foot": pgettext_lazy("column", "Foot diameter"),
    "weight": pgettext_lazy("column", "Weight"),
}
SIZES = {
    "sizes": pgettext_lazy("column", "Sizes"),
    **DIMENSIONS,
    "unit": pgettext_lazy("column", "Unit of size"),
}
PHOTOGRAPHS = {
    "photographs": pgettext_lazy("column", "Photographs’ file names"),
    "photo_credit": pgettext_lazy("column", "Photographs’ credit"),
    "photo_licence": pgettext_lazy("column", "Photographs’ licence"),
}
# These name entries of the curators' lists.
LISTS = {
    "type": pgettext_lazy("column", "Type"),
    "material": pgettext_lazy("column", "Materials"),
    "period": pgettext_lazy("column", "Period"),
}
# These are fields of an object's page.
WORDS = {
    "title": pgettext_lazy("column", "Title"),
    "summary": pgettext_lazy("column", "Summary"),
    "description": pgettext_lazy("column", "Further text"),
    "date": pgettext_lazy("column", "Date"),
    "maker": pgettext_lazy("column", "Maker"),
    "provenance": pgettext_lazy("column", "Provenance"),
    "condition": pgettext_lazy("column", "Condition"),
    "inscriptions": pgettext_lazy("column", "Inscriptions"),
    "distinguishing_features": pgettext_lazy("column", "Distinguishing features"),
    "holder": pgettext_lazy("column", "Holder"),
    "credit_line": pgettext_lazy("column", "Credit line"),
    "rights": pgettext_lazy("column", "Rights"),
    "label_text": pgettext_lazy("column", "Label text"),
    "object_type": pgettext_lazy("column", "Type, in words"),
    "materials": pgettext_lazy("column", "Materials and techniques, in words"),
    "measurements": pgettext_lazy("column", "Sizes, in words"),
}
STAFF = {
    NOTES: pgettext_lazy("column", "Staff notes"),
    "storage_place": pgettext_lazy("column", "Storage place"),
    "value": pgettext_lazy("column", "Value"),
    "donor_contact": pgettext_lazy("column", "Donor’s contact"),
    "acquired": pgettext_lazy("column", "Acquired"),
}
UNSEEN = {
    IGNORED: pgettext_lazy("column", "Do not import"),
    STAMP: pgettext_lazy("column", "Export code"),
}

_LABELS = FACTS | SIZES | PHOTOGRAPHS | LISTS | WORDS | STAFF | UNSEEN


def split(role: str) -> tuple[str, str]:
    """Its name, and its language if it has one."""
    name, _colon, language = role.partition(":")
    return name, language


def field_of(role: str) -> str:
    """What it fills. An entry of a list serves every language."""
    name = split(role)[0]
    return name if name in LISTS else role


def has_language(name: str) -> bool:
    return name in WORDS or name in LISTS


def languages() -> list[str]:
    return [code for code, _name in main_languages()]


def label(role: str) -> str:
    name, language = split(role)
    words = str(_LABELS[name])
    return f"{words} ({dict(main_languages()).get(language, language)})" if language else words


def is_public(role: str) -> bool:
    return role not in STAFF and role not in UNSEEN


def is_known(role: str) -> bool:
    name, language = split(role)
    return name in _LABELS and (language in languages() if has_language(name) else not language)


def choices() -> list[tuple[str | Promise, list[tuple[str, str]]]]:
    """In groups, for a <select>."""
    groups: list[tuple[str | Promise, list[str]]] = [
        (pgettext_lazy("column", "For staff only"), [*STAFF]),
        (pgettext_lazy("column", "Numbers and years"), [*FACTS]),
        *(
            (language_name, [f"{name}:{code}" for name in ("title", *LISTS, *list(WORDS)[1:])])
            for code, language_name in main_languages()
        ),
        (pgettext_lazy("column", "Sizes"), [*SIZES]),
        (pgettext_lazy("column", "Photographs"), [*PHOTOGRAPHS]),
        (pgettext_lazy("column", "Other"), [*UNSEEN]),
    ]
    return [(group, [(role, label(role)) for role in roles]) for group, roles in groups]
