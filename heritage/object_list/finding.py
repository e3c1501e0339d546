"""The list's search and filters. "All that match" uses the same ones."""

from typing import Any

import django_filters
from django import forms
from django.db import connection
from django.db.models import BigIntegerField, Count, Q
from django.db.models.expressions import RawSQL
from django.db.models.functions import Cast
from django.http import HttpRequest
from django.utils.formats import date_format
from django.utils.timezone import localtime
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from wagtail.admin.filters import WagtailFilterSet

from heritage.collection.models import Artefact, Material, ObjectPage, ObjectType
from heritage.collection.numbers import search_key
from heritage.core.alphabet import alphabetical_key
from heritage.desk.views import main_locales
from heritage.inventory.models import Import, ImportRow, Undone
from heritage.object_list.states import IN_REVIEW, SENT_BACK, open_reviews, own_pages
from heritage.search.query import Query

LONGEST_SEARCH = 200

_IN_THE_INDEX = {
    "sqlite": """
        SELECT CAST(entry.object_id AS integer)
        FROM wagtailsearch_indexentry_fts AS text
        CROSS JOIN wagtailsearch_indexentry AS entry ON entry.id = text.rowid
        WHERE text.body MATCH %s AND entry.content_type_id = %s
    """,
    "postgresql": """
        SELECT CAST(object_id AS integer) FROM wagtailsearch_indexentry
        WHERE body @@ to_tsquery('simple', %s) AND content_type_id = %s
    """,
}


def search(objects: Any, text: str) -> Any:
    """By part of a number, or by words in any language, with or without their accents."""
    if not (text := text.replace("\0", "").strip()[:LONGEST_SEARCH]):
        return objects
    if not (phrases := Query(text).phrases):
        return objects.none()
    numbered = Q(number_search__contains=search_key(text))
    # As words, "BTM.1" would also find BTM.8/Đg.1. Digits alone may be a year.
    is_like_a_number = any(map(str.isdigit, text)) and not text.isdigit()
    if is_like_a_number and Artefact.objects.filter(numbered).exists():
        return objects.filter(numbered)
    # The index has a live page's published words, but the list shows its draft's title.
    retitled = Q(live=True, has_unpublished_changes=True, draft_title__icontains=text)
    return objects.filter(
        numbered | _has_a_page(pk__in=_indexed_with(phrases)) | _has_a_page(retitled)
    )


def _indexed_with(phrases: list[str]) -> RawSQL:
    """A last word of letters may be half typed."""
    is_open = phrases[-1].isalpha()
    if connection.vendor == "postgresql":
        query = " & ".join(f"'{phrase}'" for phrase in phrases) + ":*" * is_open
    else:
        query = " ".join(f'"{phrase}"' for phrase in phrases) + "*" * is_open
    return RawSQL(_IN_THE_INDEX[connection.vendor], [query, ObjectPage().content_type_id])


def _has_a_page(*conditions: Q, **more: Any) -> Q:
    return Q(pk__in=own_pages().filter(*conditions, **more).values("artefact"))


def reviewed_page_ids(status: str) -> Any:
    reviews = open_reviews().filter(status=status)
    return reviews.values(page_id=Cast("object_id", BigIntegerField()))


def _in_state(objects: Any, name: str, state: str) -> Any:
    match state:
        case "to_publish":
            return objects.filter(_has_a_page(Q(live=False) | Q(has_unpublished_changes=True)))
        case "in_review" | "sent_back":
            status = IN_REVIEW if state == "in_review" else SENT_BACK
            return objects.filter(_has_a_page(pk__in=reviewed_page_ids(status)))
        case "published":
            return objects.filter(_has_a_page(live=True))
        case "unpublished":
            return objects.exclude(_has_a_page(live=True))
    counted = (
        own_pages()
        .filter(locale__in=main_locales())
        .values("artefact")
        .annotate(languages=Count("pk"))
    )
    lacking = counted.filter(languages__lt=main_locales().count())
    return objects.filter(pk__in=lacking.values("artefact"))


def _from_import(objects: Any, name: str, source: Import) -> Any:
    rows = ImportRow.objects.written().filter(source=source, undone__in=["", Undone.SPARED])
    return objects.filter(pk__in=rows.values("artefact_id"))


def _photographed(objects: Any, name: str, answer: str) -> Any:
    return objects.filter(cover__isnull=answer == "no")


def _entries(model: Any) -> Any:
    def choices() -> list[tuple[int, str]]:
        entries = ((each.pk, each.name) for each in model.objects.all())
        return sorted(entries, key=lambda pair: alphabetical_key(pair[1]))

    return choices


class _ImportField(django_filters.fields.ModelChoiceField):
    def label_from_instance(self, source: Import) -> str:
        when = localtime(source.created_at)
        return f"{source.name} ({date_format(when, 'SHORT_DATE_FORMAT')} {when:%H:%M})"


class _ImportFilter(django_filters.ModelChoiceFilter):
    field_class = _ImportField


class ObjectFilters(WagtailFilterSet):
    state = django_filters.ChoiceFilter(
        label=pgettext_lazy("of an object’s pages", "State"),
        method=_in_state,
        empty_label=_("All objects"),
        widget=forms.RadioSelect,
        choices=[
            ("to_publish", _("Has a draft to publish")),
            ("in_review", _("In review")),
            ("sent_back", _("Changes requested")),
            ("published", _("On the site")),
            ("unpublished", _("Not on the site")),
            ("lacks_a_language", _("Lacks a language")),
        ],
    )
    type = django_filters.ChoiceFilter(
        "object_type",
        label=pgettext_lazy("of an object", "Type"),
        empty_label=_("All objects"),
        null_label=_("Not recorded"),
        choices=_entries(ObjectType),
    )
    material = django_filters.ChoiceFilter(
        "materials",
        label=pgettext_lazy("of an object", "Material"),
        empty_label=_("All objects"),
        choices=_entries(Material),
    )
    photograph = django_filters.ChoiceFilter(
        label=_("Photograph"),
        method=_photographed,
        empty_label=_("All objects"),
        widget=forms.RadioSelect,
        choices=[("yes", _("Has a photograph")), ("no", _("Has no photograph"))],
    )

    class Meta:
        model = Artefact
        fields: list[str] = []

    @classmethod
    def get_filters(cls) -> Any:
        """No attribute can be named `import`."""
        source = _ImportFilter(
            label=_("From the import"),
            method=_from_import,
            empty_label=_("All objects"),
            queryset=Import.objects.exclude(started_at=None).only("name", "created_at"),
        )
        return super().get_filters() | {"import": source}


def matching(objects: Any, request: HttpRequest) -> Any:
    """A filter that cannot be read matches nothing, or "all" would mean the whole collection."""
    filters = ObjectFilters(request.GET, objects, request=request)
    return search(filters.qs, request.GET.get("q", "")) if filters.is_valid() else objects.none()
