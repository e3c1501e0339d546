from typing import Any

from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext_lazy as _
from django.views.generic import TemplateView
from wagtail.admin.views.generic.base import WagtailAdminTemplateMixin
from wagtail.models import Locale, Page
from wagtail.permissions import page_permission_policy

from games.web.languages import is_offered, main_languages, tourist_languages
from heritage.desk.models import Translation, stale_page_ids
from heritage.desk.originals import NOT_AN_ALIAS

PAGES_LISTED = 50


def editable_pages(user: Any) -> Any:
    editable = page_permission_policy.instances_user_has_permission_for(user, "change")
    return editable.filter(NOT_AN_ALIAS, depth__gt=1).select_related("locale")


def left_to_translate(user: Any) -> dict[str, list[Page]]:
    return {name: list(pages) for name, pages in _left_to_translate(user).items()}


def count_left_to_translate(user: Any) -> int:
    missing, *others = _left_to_translate(user).values()
    translated = {pk for pages in others for pk in pages.values_list("pk", flat=True)}
    return int(missing.exclude(pk__in=translated).count()) + len(translated)


def main_locales() -> Any:
    """No page is expected to have a tourist's language."""
    return Locale.objects.filter(language_code__in=dict(main_languages()))


def _left_to_translate(user: Any) -> dict[str, Any]:
    turned_off = [code for code, _name in tourist_languages() if not is_offered(code)]
    pages = editable_pages(user).exclude(locale__language_code__in=turned_off).order_by("path")
    versions = Page.objects.filter(NOT_AN_ALIAS, translation_key=OuterRef("translation_key"))
    main = list(main_locales().values_list("pk", flat=True))
    in_the_last_language = versions.filter(locale__in=main).order_by()[len(main) - 1 :]
    earlier = pages.filter(translation_key=OuterRef("translation_key"), path__lt=OuterRef("path"))
    drafts = Translation.objects.filter(source__live=True, page__live=False)
    return {
        "missing": pages.filter(~Exists(in_the_last_language), ~Exists(earlier)),
        "stale": pages.filter(pk__in=stale_page_ids()),
        "drafts": pages.filter(pk__in=drafts.values("page")),
    }


class TranslationsView(WagtailAdminTemplateMixin, TemplateView):
    template_name = "desk/translations.html"
    page_title = _("Translations")
    header_icon = "globe"

    def get_breadcrumbs_items(self) -> list[dict[str, Any]]:
        return [*self.breadcrumbs_items, {"url": "", "label": self.page_title}]

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        """The three lists turn their pages together."""
        lists = _left_to_translate(self.request.user)
        longest = range(max(pages.count() for pages in lists.values()))
        listing = Paginator(longest, PAGES_LISTED).get_page(self.request.GET.get("page"))
        start = (listing.number - 1) * PAGES_LISTED
        shown = {name: pages[start : start + PAGES_LISTED] for name, pages in lists.items()}
        return {**super().get_context_data(**kwargs), **shown, "listing": listing}
