"""Which addresses the tourists' languages have. tools/tourist_path.py lists their messages."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from django.conf import settings
from django.urls import Resolver404, resolve, reverse
from django.utils import translation

from games.learn.stages import stages_for_tourists
from games.registry import all_games
from games.web.languages import SOURCE_LANGUAGE
from heritage.core.addresses import address_book

PAGES = "wagtail_serve"  # A page is on the path wherever it has been translated.
# Every game has these. Their views send a tourist to English where the game has no other.
ROOMS = ("games:room", "games:own-seat", "games:seat")
ROUTES = frozenset(
    {
        *(PAGES, "wagtailcore_authenticate_with_password"),
        *("manifest", "offline", "embed", "kiosk", "kiosk-reset"),
        *("games:index", "learn:index", "learn:forget"),
        *("games:roller", "games:throw", "games:offline-table", "games:catch-up", "games:forget"),
        *("games:picture", "games:combinations"),
        *("games:new-game", "games:game", "games:game-replay", "games:game-record"),
        *(*ROOMS, "games:find-room", "games:still-here", "games:changes"),
    }
)
LONGEST_PATH_KEPT = 300


class _Match(NamedTuple):
    """Django's own match also holds every pattern that it tried, which is 6 KB for each room."""

    view_name: str
    kwargs: Mapping[str, Any]


def has_route(route: str, arguments: Mapping[str, Any] | None = None) -> bool:
    """All games share the routes of tutorials and drills, so there the arguments decide."""
    if route in ROUTES:
        return True
    if not (arguments and route.startswith("learn:")):
        return False
    if game := all_games().get(arguments.get("game", "")):
        return game.for_tourists
    stages = stages_for_tourists()
    if "stage_key" in arguments:
        return arguments["stage_key"] in stages
    return any(arguments.get("step_key") in steps for steps in stages.values())


def has_path(path: str) -> bool:
    """Whether a tourist's language answers at such a path, if only to say that it has no page."""
    match = _match(path)
    return match is None or has_route(match.view_name, match.kwargs)


def same_place(path: str, language: str) -> str:
    """A path in another language, by its page's translation if it has one. Else empty."""
    if not (match := _match(path)):
        return ""
    _nothing, own, rest = path.split("/", 2)
    if match.view_name != PAGES:
        is_there = language == SOURCE_LANGUAGE or (has_path(path) and match.view_name not in ROOMS)
        return f"/{language}/{rest}" if is_there else ""
    book, slugs = address_book(), [slug for slug in rest.split("/") if slug]
    root = next((root for _site, root, code in book.roots if code == own), None)
    for depth in range(len(slugs), -1, -1) if root else ():
        if page := book.live_by_path.get(f"{root}{_joined(slugs[:depth])}"):
            version = book.live_by_key.get((page.translation_key, language))
            # Only a page that routes for itself, as a tour does, has addresses under it.
            if version and book.is_served(version) and (depth == len(slugs) or page.has_routes):
                return book.url(version) + _joined(slugs[depth:])
            break
    return ""


def entrance(language: str) -> str:
    """Its home page or, if a curator has withdrawn that, the roller."""
    book = address_book()
    if any(code == language and root in book.live_by_path for _site, root, code in book.roots):
        return f"/{language}/"
    with translation.override(language):
        return reverse("games:roller")


def _joined(slugs: list[str]) -> str:
    return "".join(f"{slug}/" for slug in slugs)


def _match(path: str) -> _Match | None:
    return _resolve_and_keep(path) if len(path) <= LONGEST_PATH_KEPT else _resolve(path)


def _resolve(path: str) -> _Match | None:
    code = path[1:].partition("/")[0]
    if code not in dict(settings.LANGUAGES):
        return None
    with translation.override(code):
        try:
            match = resolve(path)
        except Resolver404:
            return None
    return _Match(match.view_name, match.kwargs)


_resolve_and_keep = lru_cache(2000)(_resolve)
