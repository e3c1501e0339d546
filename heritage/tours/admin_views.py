"""The admin's list of tours, where a curator chooses the museum's own."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.generic import TemplateView
from wagtail.admin import messages
from wagtail.admin.views.generic.base import WagtailAdminTemplateMixin
from wagtail.images.permissions import permission_policy as image_permissions
from wagtail.models import Page, Site
from wagtail.permissions import page_permission_policy

from games.web.languages import main_languages
from heritage.desk.originals import NOT_AN_ALIAS
from heritage.tours import listing
from heritage.tours.arranging import home_for_new_tours
from heritage.tours.models import ChosenTour, TourPage
from heritage.tours.screens import SHORT_ADDRESS
from heritage.tours.views import is_redirected


@dataclass
class _Row:
    """One tour, in all of its languages."""

    key: UUID
    versions: list[TourPage]

    @property
    def published(self) -> TourPage | None:
        return next((each for each in self.versions if each.live), None)

    @property
    def lacks_a_language(self) -> bool:
        written = {each.locale.language_code for each in self.versions}
        return not written.issuperset(dict(main_languages()))

    @property
    def hidden_stops(self) -> int:
        return len(tour.all_stops) - len(tour.itinerary) if (tour := self.published) else 0


class ToursView(WagtailAdminTemplateMixin, TemplateView):
    template_name = "tours/admin/index.html"
    page_title = _("Tours")
    header_icon = "list-ol"

    def get_breadcrumbs_items(self) -> list[dict[str, Any]]:
        return [*self.breadcrumbs_items, {"url": "", "label": self.page_title}]

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        rows, chosen = self._rows(), ChosenTour.key()
        short_path = urlsplit(self._home().get_url(self.request)).path + SHORT_ADDRESS
        permissions = self._home().permissions_for_user(self.request.user)
        return super().get_context_data(**kwargs) | {
            "rows": rows.values(),
            "chosen": chosen if chosen in rows else None,
            "home": home_for_new_tours(self.request),
            "may_add": permissions.can_add_subpage(),
            "may_choose": permissions.can_publish_subpage(),
            "short_address": self.request.build_absolute_uri(short_path),
            "is_redirected": is_redirected(self.request, short_path),
            "page_at_short_address": _page_at_short_address(self._home()),
        }

    def post(self, request: HttpRequest) -> HttpResponse:
        if not self._home().permissions_for_user(request.user).can_publish_subpage():
            raise PermissionDenied
        keys: dict[str, UUID | None] = {"": None, **{str(key): key for key in self._rows()}}
        if (asked := request.POST.get("chosen", "")) in keys:
            listing.choose(keys[asked])
            messages.success(request, _("Your choice is saved."))
        else:
            messages.error(request, _("That tour has been deleted. Choose another."))
        return redirect("tours")

    def _home(self) -> Any:
        return Site.find_for_request(self.request).root_page

    def _rows(self) -> dict[UUID, _Row]:
        explorable = page_permission_policy.explorable_instances(self.request.user)
        tours = TourPage.objects.filter(NOT_AN_ALIAS, pk__in=explorable.values("pk"))
        rows: dict[UUID, _Row] = {}
        for tour in tours.select_related("locale").order_by("path"):
            key = tour.translation_key
            rows.setdefault(key, _Row(key, [])).versions.append(tour)
        return rows


def _page_at_short_address(home: Any) -> Any:
    paths = [each.url_path + SHORT_ADDRESS for each in home.get_translations(inclusive=True)]
    slug = SHORT_ADDRESS.rstrip("/")
    return Page.objects.live().filter(slug=slug, url_path__in=paths).first()


def picture_to_drag_on(request: HttpRequest, image_id: int) -> HttpResponse:
    """The chooser's own preview is too small to pick a detail from."""
    images = image_permissions.instances_user_has_any_permission_for(request.user, ["choose"])
    image = get_object_or_404(images, pk=image_id)
    return redirect(image.get_rendition("max-1280x1280|format-webp").url)
