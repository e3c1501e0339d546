"""Finding the event that an address names, and what all of its pages share."""

from typing import Any, Self

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from games.play.xamhuong.event import wording
from games.play.xamhuong.event.clock import catch_up
from games.play.xamhuong.event.hall import AUDIENCES, Hall, topic
from games.play.xamhuong.event.models import Event
from games.tables.changes import versions
from games.tables.gatherings import GatheringVisit

TEMPLATES = "games/xamhuong/event/"


class Visit(GatheringVisit):
    """One request's look at an event."""

    routes, code_box, model = "games:event-", "games:new-event", Event
    notice_template = TEMPLATES + "notice.html"

    def __init__(self, request: HttpRequest, hall: Hall, heard: dict[str, str]) -> None:
        super().__init__(request, hall.event.code)
        self.hall, self.event, self._heard = hall, hall.event, heard
        self.entrant = hall.entrant_with(self.token)
        self.is_host = hall.event.is_hosted_by(self.token)

    @classmethod
    def to(cls, request: HttpRequest, code: str) -> Self | None:
        # The versions are read first, so a page never claims to be newer than it is.
        heard = versions([topic(code, audience) for audience in AUDIENCES])
        hall = Hall.find(code)
        return cls(request, hall, heard) if hall else None

    @classmethod
    def unknown_code(cls) -> str:
        return _(
            "No event has this code. Check it on the big screen: an event is kept for two days."
        )

    @property
    def belongs(self) -> bool:
        return bool(self.entrant) or self.is_host

    def up_to_date(self) -> Self:
        return self.again() if self.request.method != "POST" and catch_up(self.hall) else self

    def again(self) -> Self:
        return self.to(self.request, self.code) or self

    def version(self, audience: int | str) -> str:
        return self._heard[topic(self.code, audience)]

    def render(self, template: str, status: int = 200, **context: Any) -> HttpResponse:
        context |= {"hall": self.hall, "event": self.event, "stage": wording.stage_name(self.event)}
        return render(self.request, TEMPLATES + template, context, status=status)


with_event, notice = Visit.view, Visit.notice


def address_for_code(code: str) -> str | None:
    is_known = Event.objects.current().filter(code=code).exists()
    return reverse("games:event-door", args=[code]) if is_known else None
