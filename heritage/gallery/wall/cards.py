"""What each label says, and what a curator should know before printing it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple
from unicodedata import east_asian_width
from uuid import UUID

from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from wagtail.permissions import page_permission_policy

from games.web.codes import qr_picture
from heritage.collection.models import ObjectPage
from heritage.collection.showing import field_in_words
from heritage.core.footnotes import without_markers
from heritage.core.visibility import readable_pages
from heritage.desk.originals import NOT_AN_ALIAS
from heritage.gallery.codes import address_of, labels_for

LONGEST_MATERIALS = 50  # Longer words give way to the names from the list of materials.


class Words(NamedTuple):
    language: str
    title: str
    lines: str
    date: str = ""
    materials: str = ""
    credit: str = ""

    @property
    def facts(self) -> str:
        return " · ".join(filter(None, [self.date, self.materials]))


class Caution(NamedTuple):
    key: str
    text: Any
    is_grave: bool = False


LEADS_NOWHERE = Caution(
    "leads-nowhere",
    _(
        "Visitors cannot open these pages, so their codes lead nowhere yet. "
        "The same codes will work once the pages are published and public."
    ),
    is_grave=True,
)
DRAFT_WORDS = Caution(
    "draft-words", _("These are unpublished in one language. Its words come from the draft.")
)
NEWER_DRAFT = Caution(
    "newer-draft", _("These have changes that are not published. Their labels leave those out.")
)
LACKS_A_LANGUAGE = Caution("lacks-a-language", _("These have no page in one of the languages."))
UNNAMED_MATERIAL = Caution(
    "unnamed-material",
    _(
        "These have a material with no name in one of the languages. "
        "Add it in the list of materials."
    ),
)
CAUTIONS = (LEADS_NOWHERE, DRAFT_WORDS, NEWER_DRAFT, LACKS_A_LANGUAGE, UNNAMED_MATERIAL)


@dataclass
class Card:
    key: UUID
    words: list[Words]
    number: str
    address: str
    edit_url: str
    cautions: list[Caution]
    image_id: int | None
    stop: int | None = None
    photograph: Any = None

    @property
    def name(self) -> str:
        return " · ".join(filter(None, [self.number, self.words[0].title]))

    @property
    def is_readable(self) -> bool:
        return LEADS_NOWHERE not in self.cautions

    @property
    def qr(self) -> SafeString:
        return qr_picture(self.address, self.address)

    @property
    def short_address(self) -> str:
        return self.address.partition("://")[2].removesuffix("/")

    @property
    def titles(self) -> list[tuple[str, str]]:
        return self._each_once("title")

    @property
    def facts(self) -> list[tuple[str, str]]:
        """A material that is named in only one language is not repeated in the other's line."""
        dates, materials = dict(self._each_once("date")), dict(self._each_once("materials"))
        lines = [
            words._replace(materials=materials.get(words.language, ""))
            for words in self.words
            if words.language in dates | materials
        ]
        return [(words.language, words.facts) for words in lines]

    @property
    def lines(self) -> list[tuple[str, str]]:
        return self._each_once("lines")

    @property
    def credits(self) -> list[tuple[str, str]]:
        return self._each_once("credit")

    def _each_once(self, part: str) -> list[tuple[str, str]]:
        """With its language. What is the same in two, such as a year, is printed once."""
        languages: dict[str, str] = {}
        for words in self.words:
            languages.setdefault(getattr(words, part), words.language)
        return [(language, text) for text, language in languages.items() if text]


def cards_for(
    model: Any, keys: Sequence[UUID], languages: list[str], request: HttpRequest
) -> list[Card]:
    """In the order of the translation keys, less any that this user may not read."""
    readable = readable_pages(model).filter(translation_key__in=keys).values_list("pk", flat=True)
    public = set(readable)
    versions = _versions(model, keys, public, request.user)
    labels = labels_for(next(iter(pages.values())) for pages in versions.values())
    return [
        _card(versions[key], languages, public, address_of(labels[key], request))
        for key in keys
        if key in versions
    ]


def _versions(
    model: Any, keys: Sequence[UUID], public: set[int], user: Any
) -> dict[UUID, dict[str, Any]]:
    theirs = page_permission_policy.instances_user_has_any_permission_for(
        user, ["change", "publish"]
    )
    allowed = public.union(theirs.filter(translation_key__in=keys).values_list("pk", flat=True))
    pages = model.objects.filter(NOT_AN_ALIAS, pk__in=allowed).select_related("locale")
    if model is ObjectPage:
        pages = pages.select_related("artefact")
    versions: dict[UUID, dict[str, Any]] = defaultdict(dict)
    for page in pages.prefetch_related("latest_revision").order_by("locale_id"):
        versions[page.translation_key][page.locale.language_code] = page
    return versions


def _card(pages: dict[str, Any], languages: list[str], public: set[int], address: str) -> Card:
    codes = [code for code in languages if code in pages] or [next(iter(pages))]
    printed = [pages[code] for code in codes]
    shown = {
        code: page if page.live else page.get_latest_revision_as_object()
        for code, page in zip(codes, printed, strict=True)
    }
    main = next((page for page in shown.values() if page.live), shown[codes[0]])
    is_object = isinstance(main, ObjectPage)
    is_readable = any(page.pk in public for page in pages.values())
    applies = {
        LEADS_NOWHERE: not is_readable,
        DRAFT_WORDS: is_readable and not all(page.live for page in printed),
        NEWER_DRAFT: any(page.live and page.has_unpublished_changes for page in printed),
        LACKS_A_LANGUAGE: codes != languages,
        UNNAMED_MATERIAL: is_object
        and not all(page.materials or _has_names(page, code) for code, page in shown.items()),
    }
    return Card(
        key=main.translation_key,
        words=[_words(code, page) for code, page in shown.items()],
        number=main.shared.inventory_number if is_object else "",
        address=address,
        edit_url=reverse("wagtailadmin_pages:edit", args=[printed[0].pk]),
        cautions=[caution for caution in CAUTIONS if applies[caution]],
        image_id=printed[0].artefact.cover_id if is_object else main.photograph_id,
    )


def _words(language: str, page: Any) -> Words:
    if not isinstance(page, ObjectPage):
        return Words(language, page.title, _plain(page.summary))
    materials = page.shown("materials")
    if _in_letters(materials) > LONGEST_MATERIALS and _has_names(page, language):
        with translation.override(language):
            materials = field_in_words(page.shared, "materials", "") or materials
    lines = _plain(page.label_text) or _plain(page.summary)
    short = (page.shown("date"), materials, page.credit_line)
    return Words(language, page.title, lines, *(" ".join(_plain(text).split()) for text in short))


def _in_letters(words: str) -> int:
    """A Chinese or Korean character says as much as three."""
    return sum(3 if east_asian_width(each) == "W" else 1 for each in words)


def _has_names(page: ObjectPage, language: str) -> bool:
    """A tourist's language has the starter materials' names in its catalogue."""
    return all(
        language in each.names or each.name_in(language) not in each.names.values()
        for each in page.shared.materials
    )


def _plain(text: str) -> str:
    return without_markers(text).strip()
