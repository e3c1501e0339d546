"""The list: one row for each object, whatever languages it has."""

from functools import cached_property
from typing import Any, NamedTuple

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from wagtail.admin.ui.tables import BaseColumn, BulkActionsCheckboxColumn, Column
from wagtail.admin.views.generic.base import BaseListingView
from wagtail.admin.widgets.button import HeaderButton
from wagtail.images.models import SourceImageIOError

from games.web.languages import best_language, main_languages
from games.web.slow_views import long_view
from heritage.collection.models import CollectionPage
from heritage.desk.originals import NOT_AN_ALIAS
from heritage.inventory.permissions import may_import, may_publish
from heritage.library.models import SiteImage
from heritage.object_list.finding import ObjectFilters, matching
from heritage.object_list.models import Action, Batch
from heritage.object_list.rights import Rights
from heritage.object_list.rows import THUMBNAIL, Row, rows_for


class Offer(NamedTuple):
    """Something to do with the chosen objects."""

    label: Any
    url: str


class _ThumbnailColumn(BaseColumn):
    cell_template_name = "object_list/cells/thumbnail.html"


class _TitleColumn(BaseColumn):
    cell_template_name = "object_list/cells/title.html"


class _LanguageColumn(BaseColumn):
    cell_template_name = "object_list/cells/state.html"

    def get_cell_context_data(self, instance: Row, parent_context: Any) -> dict[str, Any]:
        context: dict[str, Any] = super().get_cell_context_data(instance, parent_context)
        return context | {"state": instance.pages.get(self.name)}


def may_list(user: Any) -> bool:
    return any(map(Rights(user).may_ever, Action.values))


class ObjectListView(BaseListingView):
    page_title = pgettext_lazy("in the admin’s menu", "Objects")
    header_icon = "table"
    template_name = "object_list/index.html"
    results_template_name = "object_list/results.html"
    index_url_name = "object_list:index"
    index_results_url_name = "object_list:results"
    table_classname = "listing object-list"
    is_searchable = True
    filterset_class = ObjectFilters
    paginate_by = 50
    default_ordering = "number_order"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not may_list(request.user):
            raise PermissionDenied
        self.rights = Rights(request.user)
        return super().dispatch(request, *args, **kwargs)

    @cached_property
    def columns(self) -> list[BaseColumn]:
        return [
            BulkActionsCheckboxColumn("tick", obj_type="object"),
            _ThumbnailColumn("thumbnail", label=_("Photograph"), classname="thumbnail"),
            Column("number", _("Inventory number"), classname="number", sort_key="number_order"),
            _TitleColumn("title", label=pgettext_lazy("column", "Title")),
            Column("kind", pgettext_lazy("of an object", "Type"), classname="kind"),
            *(_LanguageColumn(code, label=name) for code, name in main_languages()),
        ]

    def get_queryset(self) -> Any:
        objects = matching(self.rights.objects(), self.request)
        shown = objects.only("inventory_number", "object_type", "cover")
        return shown.order_by(self.ordering, "pk")

    def get_table(self, object_list: Any) -> Any:
        return super().get_table(rows_for(object_list))

    @cached_property
    def no_results_message(self) -> Any:
        if self.request.GET.keys() & {"q", *self.filters.filters}:
            return _("No object matches.")
        return _("There are no objects yet.")

    @cached_property
    def header_buttons(self) -> list[HeaderButton]:
        buttons = []
        if parent := self._where_to_add():
            add = reverse("wagtailadmin_pages:add_subpage", args=[parent.pk])
            buttons.append(HeaderButton(_("Add an object"), add, icon_name="plus", priority=1))
        if may_import(self.request.user):
            new = reverse("inventory:new")
            buttons.append(HeaderButton(_("Import objects"), new, icon_name="upload", priority=2))
        return buttons

    def _where_to_add(self) -> CollectionPage | None:
        collections = CollectionPage.objects.filter(NOT_AN_ALIAS).select_related("locale")
        parents = {
            page.locale.language_code: page
            for page in collections.order_by()  # In order, SQLite would read every page.
            if page.permissions_for_user(self.request.user).can_add_subpage()
        }
        return parents.get(best_language(parents))

    @cached_property
    def offers(self) -> list[Offer]:
        user = self.request.user
        offers = [
            (Action.PUBLISH.label, "publish", self.rights.may_ever(Action.PUBLISH)),
            (Action.SUBMIT.label, "submit", not may_publish(user)),
            (_("Wall labels"), "labels", True),
            (_("Add to a tour"), "tour", True),
            (_("Export to Excel"), "export", may_import(user)),
        ]
        return [
            Offer(label, reverse(f"object_list:{name}"))
            for label, name, is_offered in offers
            if is_offered
        ]

    def get_context_data(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        context: dict[str, Any] = super().get_context_data(*args, **kwargs)
        unfinished = Batch.objects.filter(
            user=self.request.user, state__in=[Batch.State.RUNNING, Batch.State.STOPPED]
        )
        return context | {"unfinished": unfinished.order_by("-pk")[:3]}


@long_view
def thumbnail(request: HttpRequest, image_id: int) -> HttpResponse:
    if not may_list(request.user):
        raise PermissionDenied
    try:
        return redirect(get_object_or_404(SiteImage, pk=image_id).get_rendition(THUMBNAIL).url)
    except SourceImageIOError as error:
        raise Http404 from error
