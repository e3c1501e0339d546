"""QR labels: printing them, and following one."""

from typing import Any

from django.conf import settings
from django.db.models import Case, When
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.generic import TemplateView
from wagtail.admin.views.generic.base import WagtailAdminTemplateMixin
from wagtail.models import Page

from games.play.destinations import all_destinations
from games.web.codes import qr_picture, read_code
from games.web.languages import (
    SOURCE_LANGUAGE,
    best_language,
    is_for_tourists,
    is_offered,
    offered_languages,
    with_reader,
)
from heritage.collection.models import Artefact, ObjectPage
from heritage.core import tourist_path
from heritage.core.languages import browser_language
from heritage.core.visibility import readable_pages
from heritage.gallery.codes import address_of, labels_for
from heritage.gallery.models import Label
from heritage.usage.counting import as_a_scan

MOST_OBJECTS_LISTED = 100


@never_cache
def follow(request: HttpRequest, code: str) -> HttpResponse:
    translation.activate(browser_language(request))
    label = Label.objects.filter(code=read_code(code)).first()
    if label and label.game:
        redirect = HttpResponseRedirect(reverse(label.game))
        return as_a_scan(redirect, label.code, label.get_game_display())
    if label and label.page and (versions := _versions(label.page)):
        page, wanted = versions[best_language(versions)], translation.get_language()
        address = page.get_url(request)
        if is_for_tourists(wanted) and page.locale.language_code == SOURCE_LANGUAGE:
            address = with_reader(address, wanted)
        return as_a_scan(HttpResponseRedirect(address), label.code, page.title)
    # Not 404, which LocaleMiddleware would turn into a redirect.
    return render(request, "gallery/label_gone.html", status=410)


def _versions(page: Page) -> dict[str, Page]:
    if page.alias_of:
        return _versions(page.alias_of)
    pages = readable_pages().filter(translation_key=page.translation_key).select_related("locale")
    return {each.locale.language_code: each for each in pages.order_by("path")}


class LabelsView(WagtailAdminTemplateMixin, TemplateView):
    template_name = "gallery/choose_labels.html"
    page_title = _("QR labels")
    header_icon = "tag"

    def get_breadcrumbs_items(self) -> list[dict[str, Any]]:
        return [*self.breadcrumbs_items, {"url": "", "label": self.page_title}]

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        first: dict[object, Page] = {}
        pages = readable_pages()
        if has_many_objects := Artefact.objects.count() > MOST_OBJECTS_LISTED:
            pages = pages.not_type(ObjectPage)
        own_first = Case(When(locale__language_code=translation.get_language(), then=0), default=1)
        for page in pages.order_by(own_first, "path").only("translation_key", "title", "depth"):
            first.setdefault(page.translation_key, page)
        choices = {
            "pages": first.values(),
            "has_many_objects": has_many_objects,
            "games": all_destinations(),
            "has_address": bool(settings.PUBLIC_URL),
        }
        return {**super().get_context_data(**kwargs), **choices}

    def post(self, request: HttpRequest) -> HttpResponse:
        ids = [each for each in request.POST.getlist("page") if each.isdecimal() and len(each) < 10]
        cards = [
            self._page_card(page) for page in readable_pages().filter(pk__in=ids).order_by("path")
        ]
        cards += (
            self._game_card(each.route, each.title)
            for each in all_destinations()
            if each.route in request.POST.getlist("game")
        )
        if not cards:
            return self.render_to_response(self.get_context_data(nothing_chosen=True))
        return render(request, "gallery/labels.html", {"cards": cards})

    def _page_card(self, page: Page) -> dict[str, Any]:
        titles = {code: each.title for code, each in _versions(page).items() if is_offered(code)}
        return self._card(labels_for([page])[page.translation_key], titles)

    def _game_card(self, route: str, title: object) -> dict[str, Any]:
        titles = {}
        for code, _name in offered_languages():
            if is_for_tourists(code) and not tourist_path.has_route(route):
                continue
            with translation.override(code):
                titles[code] = str(title)
        return self._card(
            Label.objects.filter(game=route).first() or Label.objects.create(game=route), titles
        )

    def _card(self, label: Label, titles: dict[str, str]) -> dict[str, Any]:
        address = address_of(label, self.request)
        return {
            "titles": titles,
            "qr": qr_picture(address, address),
            "address": address.partition("://")[2],
        }
