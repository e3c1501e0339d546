"""The admin's page on which a curator turns the tourists' languages on and off."""

from typing import Any

from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.generic import TemplateView
from wagtail.admin import messages
from wagtail.admin.views.generic.base import WagtailAdminTemplateMixin
from wagtail.models import Page

from games.web.languages import is_for_tourists, is_offered, language_name, tourist_languages
from heritage.core.tourist_path import entrance
from heritage.starter import switching

PERMISSION = "troxua_core.change_masthead"  # Whoever keeps the menu keeps its languages.
MOST_DRAFTS_LISTED = 20


class LanguagesView(WagtailAdminTemplateMixin, TemplateView):
    template_name = "core/admin/languages.html"
    page_title = gettext_lazy("Languages for tourists")
    header_icon = "globe"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not request.user.has_perm(PERMISSION):
            raise PermissionDenied
        return super().dispatch(request, *args, **kwargs)

    def get_breadcrumbs_items(self) -> list[dict[str, Any]]:
        return [*self.breadcrumbs_items, {"url": "", "label": self.page_title}]

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        drafts = Page.objects.not_live().filter(depth__gt=1).order_by("path")
        rows = [
            {
                "code": code,
                "own_name": name,
                "address": entrance(code),
                "name": language_name(code),
                "is_on": is_offered(code),
                "drafts": drafts.filter(locale__language_code=code)[:MOST_DRAFTS_LISTED],
            }
            for code, name in tourist_languages()
        ]
        return {**super().get_context_data(**kwargs), "rows": rows}

    def post(self, request: HttpRequest) -> HttpResponse:
        code, wanted = request.POST.get("language", ""), request.POST.get("turn")
        if not is_for_tourists(code) or wanted not in ("on", "off"):
            raise BadRequest
        if wanted == "on":
            switching.turn_on(code)
            message = _("Visitors can now choose %(language)s.")
        else:
            switching.turn_off(code)
            message = _("Visitors who ask for %(language)s now get English.")
        messages.success(request, message % {"language": language_name(code)})
        return redirect("tourist-languages")
