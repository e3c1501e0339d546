"""Views whose replies a site may keep, and send again without asking them."""

from collections.abc import Callable
from typing import Any, TypeVar

View = TypeVar("View", bound=Callable[..., Any])


def public_view(view: View) -> View:
    """Its reply follows from the published content, the address, and the cookies that it reads.

    So it is the same for everyone who has none of those cookies.
    """
    view.is_public = True  # type: ignore[attr-defined]
    return view


def shared_view(view: View) -> View:
    """Its reply follows from the address alone, and a roomful of phones asks for it at once.

    A site may give one successful reply to everyone who asks within a second.
    """
    view.is_shared = True  # type: ignore[attr-defined]
    return view


def is_shared(view: Callable[..., Any] | None) -> bool:
    return getattr(view, "is_shared", False)


def is_public(view: Callable[..., Any]) -> bool:
    return getattr(view, "is_public", False)
