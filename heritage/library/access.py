"""A visitor may see an upload only if they may see a published page that shows it."""

from typing import Any

from django.http import HttpRequest
from wagtail.models import Collection, CollectionViewRestriction, Page, ReferenceIndex

from games.web.caching import cache_until_content_changes
from heritage.core.content_version import mark_content_changed, out_of_season

ALWAYS_PUBLIC = ("masthead", "choicard", "term")  # Snippets that show their uploads to everyone.


def may_see(request: HttpRequest, upload: Any) -> bool:
    shown = _accepted(request, upload.collection) and is_shown_to(request, upload)
    return shown or is_staff(request)


def lock_against(request: HttpRequest, upload: Any) -> Any:
    """The privacy rule of its collection that stops this visitor, if any.

    For an open collection it reads no session, so the page that asks can still be cached.
    """
    if upload.collection_id not in private_collections() or is_staff(request):
        return None
    rules = upload.collection.get_view_restrictions()
    return next((rule for rule in rules if not rule.accept_request(request)), None)


def privacy_changed(**details: Any) -> None:
    mark_content_changed()


def collection_saved(**details: Any) -> None:
    """It may be new in a private collection, or be moving into or out of one."""
    if CollectionViewRestriction.objects.exists():
        mark_content_changed()


@cache_until_content_changes()
def private_collections() -> frozenset[int]:
    locked = tuple(CollectionViewRestriction.objects.values_list("collection__path", flat=True))
    paths = Collection.objects.values_list("pk", "path") if locked else []
    return frozenset(key for key, path in paths if path.startswith(locked))


def is_staff(request: HttpRequest) -> bool:
    return request.user.has_perm("wagtailadmin.access_admin")


def is_shown_to(request: HttpRequest, upload: Any) -> bool:
    references = ReferenceIndex.get_references_to(upload)
    page_ids = set()
    for model, key in references.values_list("base_content_type__model", "object_id"):
        if model in ALWAYS_PUBLIC:
            return True
        if model == "page":
            page_ids.add(key)
    pages = Page.objects.live().filter(pk__in=page_ids).exclude(pk__in=out_of_season())
    return any(_accepted(request, page) and not _withholds(page, upload) for page in pages)


def _withholds(page: Page, upload: Any) -> bool:
    """A kind of page that does not always show all that it holds has a `withholds()`."""
    return hasattr(page.specific_class, "withholds") and bool(page.specific.withholds(upload))


def _accepted(request: HttpRequest, container: Any) -> bool:
    return all(each.accept_request(request) for each in container.get_view_restrictions())
