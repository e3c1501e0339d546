from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import URLPattern, path, reverse
from django.utils.translation import gettext_lazy as _
from wagtail import hooks
from wagtail.admin.menu import MenuItem
from wagtail.admin.ui.components import Component

from heritage.classroom.access import assignments_for, pupil_of, teacher_of
from heritage.classroom.models import Assignment
from heritage.classroom.offers import COPIES_HOOK, OFFERS_HOOK
from heritage.own_lessons.models import Submission
from heritage.own_lessons.offering import offers_of
from heritage.own_lessons.views import curating

hooks.register(OFFERS_HOOK, offers_of)


@hooks.register(COPIES_HOOK)
def assignments(request: HttpRequest | None) -> QuerySet[Assignment]:
    if request is None:
        return Assignment.objects.all()
    shown = Assignment.objects.none()
    if pupil := pupil_of(request):
        shown |= Assignment.objects.filter(pk__in=[each.pk for each in assignments_for(pupil)])
    if teacher := teacher_of(request):
        shown |= Assignment.objects.filter(group__in=teacher.current_classes())
    return shown


@hooks.register(COPIES_HOOK)
def offers_to_curators(request: HttpRequest | None) -> QuerySet[Submission]:
    may_read = request is None or request.user.has_perm(curating.PERMISSION)
    return Submission.objects.all() if may_read else Submission.objects.none()


@hooks.register("register_admin_urls")
def offer_urls() -> list[URLPattern]:
    return [
        path("offered-lessons/", curating.listing, name="offered-lessons"),
        path("offered-lessons/<int:offer_id>/", curating.read, name="offered-lesson"),
    ]


class OffersMenuItem(MenuItem):
    def is_shown(self, request: HttpRequest) -> bool:
        return request.user.has_perm(curating.PERMISSION) and Submission.objects.exists()


@hooks.register("register_admin_menu_item")
def offers_menu_item() -> MenuItem:
    return OffersMenuItem(
        _("Offered lessons"), reverse("offered-lessons"), name="offered-lessons", icon_name="mail"
    )


class WaitingOffers(Component):
    order = 51
    template_name = "own_lessons/admin/waiting.html"

    def __init__(self, offers: int) -> None:
        self.offers = offers

    def get_context_data(self, parent_context: Any = None) -> dict[str, Any]:
        return {"offers": self.offers}


@hooks.register("construct_homepage_panels")
def waiting_offers(request: HttpRequest, panels: list[Any]) -> None:
    waiting = Submission.objects.filter(status=Submission.Status.WAITING)
    if request.user.has_perm(curating.PERMISSION) and (count := waiting.count()):
        panels.append(WaitingOffers(count))
