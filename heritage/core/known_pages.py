"""The address book's tables. They fill as they are asked, so a publish rereads few pages."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

from django.contrib.contenttypes.models import ContentType
from wagtail.models import Page

# The oldest pages are read together: the homes, the sections and what the menus lead to.
READ_AT_ONCE = 100

Key = TypeVar("Key", bound=Hashable)


class PageAddress(NamedTuple):
    pk: int
    url_path: str
    content_type_id: int
    translation_key: UUID
    language: str
    live: bool
    alias_of_id: int | None

    @property
    def model(self) -> type[Page]:
        return ContentType.objects.get_for_id(self.content_type_id).model_class() or Page

    @property
    def has_routes(self) -> bool:
        return self.model.route is not Page.route


_COLUMNS = ["locale__language_code" if name == "language" else name for name in PageAddress._fields]


class KnownPages:
    """For one version of the content. Only pages that exist are kept, whatever is asked for.

    An unpublished page can come, go or move within one version, so its path is never kept.
    """

    def __init__(self) -> None:
        self._by_pk: dict[int, PageAddress] = {}
        self._live_by_path: dict[str, PageAddress] = {}
        self._live_versions: dict[UUID, dict[str, PageAddress]] = {}
        self.by_pk = _Table(self._with_pk, lambda page: page.pk)
        self.live_by_path = _Table(self._live_at, lambda page: page.url_path, live=True)
        self.unpublished_by_path = _Table(_unpublished_at, lambda page: page.url_path, live=False)
        self.live_by_key = _Table(
            self._live_version, lambda page: (page.translation_key, page.language), live=True
        )
        self._learn(Page.objects.order_by("pk")[:READ_AT_ONCE])

    def _with_pk(self, pk: int) -> PageAddress | None:
        if pk and pk not in self._by_pk:
            self._learn(Page.objects.filter(pk=pk))
        return self._by_pk.get(pk)

    def _live_at(self, url_path: str) -> PageAddress | None:
        if url_path not in self._live_by_path:
            self._learn(_at(url_path).live())
        return self._live_by_path.get(url_path)

    def _live_version(self, wanted: tuple[UUID, str]) -> PageAddress | None:
        key, language = wanted
        if key not in self._live_versions:
            self._learn(Page.objects.filter(translation_key=key))
        return self._live_versions.get(key, {}).get(language)

    def _learn(self, pages: Any) -> None:
        """With their translations, which the next question is nearly always about."""
        related = Page.objects.filter(translation_key__in=pages.values("translation_key"))
        versions: dict[UUID, dict[str, PageAddress]] = {}
        for page in _addresses(related):
            self._by_pk[page.pk] = page
            live = versions.setdefault(page.translation_key, {})
            if page.live:
                self._live_by_path[page.url_path] = live[page.language] = page
        self._live_versions.update(versions)  # Each whole, because threads share them.


class _Table(Mapping[Key, PageAddress]):
    def __init__(
        self,
        find: Callable[[Key], PageAddress | None],
        key_of: Callable[[PageAddress], Key],
        **holds: bool,
    ) -> None:
        self._find, self._key_of, self._pages = find, key_of, Page.objects.filter(**holds)

    def __getitem__(self, key: Key) -> PageAddress:
        if key is None or (page := self._find(key)) is None:
            raise KeyError(key)
        return page

    def __iter__(self) -> Iterator[Key]:
        return map(self._key_of, _addresses(self._pages))

    def __len__(self) -> int:
        return int(self._pages.count())


def _unpublished_at(url_path: str) -> PageAddress | None:
    return next(_addresses(_at(url_path).not_live()), None)


def _at(url_path: str) -> Any:
    """The slug has an index, and the path has none."""
    slug = url_path.rstrip("/").rpartition("/")[2]
    return Page.objects.filter(url_path=url_path, **({"slug": slug} if slug else {"depth": 1}))


def _addresses(pages: Any) -> Iterator[PageAddress]:
    return map(PageAddress._make, pages.values_list(*_COLUMNS))
