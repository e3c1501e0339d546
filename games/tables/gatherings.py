"""What an event, a hall and a live lesson share: many phones come by one code, and a host leads."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import lru_cache, wraps
from secrets import compare_digest
from typing import Any, ClassVar, Concatenate, ParamSpec, Self

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRefresh

from games.tables.finding import lead_elsewhere
from games.tables.limits import WRONG_ROOM_CODES
from games.tables.models import CODE_LENGTH
from games.tables.seat_cookie import keep_token, seat_token, seated_redirect
from games.web.codes import qr_picture, read_code
from games.web.fragments import go_to, wants_fragment

P = ParamSpec("P")
MOST_HOST_DEVICES = 10

_qr_picture = lru_cache(32)(qr_picture)  # Drawing one takes longer than the rest of its page.


class Closed(Exception):
    """The code was right, so a roomful of phones that still ask for it have guessed nothing."""


class GatheringVisit(ABC):
    """One request's look at a gathering. Each of its routes takes the code first."""

    routes: ClassVar[str]  # What the names of its routes begin with. One of them ends in "door".
    code_box: ClassVar[str]  # The route of the page on which its code is typed.
    notice_template: ClassVar[str]
    model: ClassVar[Any]
    is_host: bool

    def __init__(self, request: HttpRequest, code: str) -> None:
        self.request, self.code, self.token = request, code, seat_token(request)

    @classmethod
    @abstractmethod
    def to(cls, request: HttpRequest, code: str) -> Self | None:
        """None if nothing has this code. It may raise `Closed`."""

    @classmethod
    @abstractmethod
    def unknown_code(cls) -> str:
        """What to tell someone whose code leads nowhere."""

    @property
    @abstractmethod
    def belongs(self) -> bool:
        """Whether this browser is the host's, or has joined."""

    def up_to_date(self) -> Self:
        """For a gathering with a clock, which a visit may have to move on."""
        return self

    @classmethod
    def view(
        cls, view: Callable[Concatenate[Self, P], HttpResponse]
    ) -> Callable[..., HttpResponse]:
        """Too many wrong codes shut out strangers on that network, but nobody who belongs."""

        @never_cache
        @wraps(view)
        def find(request: HttpRequest, code: str, *args: P.args, **route: P.kwargs) -> HttpResponse:
            try:
                visit = cls.to(request, read_code(code)[: CODE_LENGTH + 1])
                if not (visit and visit.belongs) and WRONG_ROOM_CODES.reached(request):
                    return cls.notice(request, _too_many_wrong_codes(), 429)
                if visit:
                    return view(visit.up_to_date(), *args, **route)
                if elsewhere := lead_elsewhere(request, read_code(code)):
                    return elsewhere
                WRONG_ROOM_CODES.spend(request)
            except (Closed, cls.model.DoesNotExist):
                pass
            return cls.notice(request, cls.unknown_code(), 404, asks_for_a_code=True)

        return find

    @classmethod
    def notice(cls, request: HttpRequest, message: str, status: int, **more: Any) -> HttpResponse:
        """A fragment has no room for it, so its page is reloaded."""
        if wants_fragment(request):
            return HttpResponseClientRefresh()
        return render(request, cls.notice_template, more | {"message": message}, status=status)

    def address(self, page: str, *arguments: object) -> str:
        return reverse(self.routes + page, args=[self.code, *arguments])

    def go_to(self, page: str) -> HttpResponse:
        return go_to(self.request, self.address(page))

    def has_seen(self, version: int | str) -> bool:
        return wants_fragment(self.request) and self.request.GET.get("seen") == str(version)

    def qr_description(self) -> str:
        return _("QR code to join")

    def invitation(self) -> dict[str, str]:
        address = self.request.build_absolute_uri(self.address("door"))
        host, path = self.request.get_host(), reverse(self.code_box)
        qr = _qr_picture(address, self.qr_description())
        return {"address": address, "qr": qr, "host": host, "path": path, "typed": host + path}

    def private_link(self, key: str) -> str:
        return self.request.build_absolute_uri(self.address("private-link", key))

    def open_private_link(
        self,
        key: str,
        right_key: str,
        *,
        ask: Callable[[], HttpResponse],
        admit: Callable[[], None],
        onward: str,
    ) -> HttpResponse:
        """Opening it only asks, since chat apps open links to make previews."""
        if not compare_digest(key.encode(), right_key.encode()):
            message = _("This private link is wrong, or has been replaced.")
            return self.notice(self.request, message, 403)
        if not self.is_host:
            if self.request.method != "POST":
                return keep_token(self.request, ask(), self.token)
            admit()
        return seated_redirect(self.request, self.address(onward), self.token)

    def added_to(self, hosts: str) -> str:
        """The hosts' tokens, with this browser's. The oldest makes way."""
        return " ".join([*hosts.split(), self.token][-MOST_HOST_DEVICES:])


def _too_many_wrong_codes() -> str:
    return _("Too many wrong codes have come from this network. Try in ten minutes.")
