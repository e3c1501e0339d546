"""Finding the hall that an address names, and what its pages share."""

from typing import Any, Self

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from games.play.baichoi.hall.models import HutHall
from games.play.baichoi.pages import TEMPLATES
from games.tables.gatherings import Closed, GatheringVisit
from games.web.fragments import wants_fragment


class Visit(GatheringVisit):
    """One request's look at a hall. Its host is the caller."""

    routes, code_box, model = "games:bai-choi-", "games:bai-choi-new-hall", HutHall
    notice_template = TEMPLATES + "notice.html"

    def __init__(self, request: HttpRequest, hall: HutHall) -> None:
        super().__init__(request, hall.code)
        self.hall = hall
        self.is_host = self.is_caller = hall.is_called_by(self.token)
        self.hut: int | None = (
            hall.guests.filter(token=self.token).values_list("hut", flat=True).first()
        )

    @classmethod
    def to(cls, request: HttpRequest, code: str) -> Self | None:
        hall = HutHall.objects.filter(code=code).first()
        if hall and hall.has_closed:
            raise Closed
        return cls(request, hall) if hall else None

    @classmethod
    def unknown_code(cls) -> str:
        return _("No hall has this code. It may have been closed: check it on the big screen.")

    @property
    def belongs(self) -> bool:
        return self.is_caller or self.hut is not None

    def is_news(self, moment: str) -> bool:
        """Whether the page that asks shows another moment of the round."""
        shown = self.request.POST.get("at") or self.request.GET.get("at")
        return wants_fragment(self.request) and shown != moment

    def render(self, template: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
        """Templates get the hall's name and code, and never its row, which holds the secrets."""
        context = context | {"code": self.code, "title": self.hall.name}
        return render(self.request, f"{TEMPLATES}hall/{template}", context, status=status)


with_hall = Visit.view


def address_for_code(code: str) -> str | None:
    is_open = HutHall.objects.current().filter(code=code).exists()
    return reverse("games:bai-choi-door", args=[code]) if is_open else None
