from functools import cached_property
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import translation
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from wagtail import hooks
from wagtail.admin.panels import FieldPanel, InlinePanel, MultiFieldPanel, ObjectList, Panel
from wagtail.admin.ui.tables import BulkActionsCheckboxColumn, Column
from wagtail.permission_policies import ModelPermissionPolicy
from wagtail.snippets.models import register_snippet
from wagtail.snippets.views.snippets import IndexView, SnippetViewSet

from games.baichoi.traditions import Tradition
from games.play.baichoi.decks import Card, deck
from games.web.languages import main_languages
from heritage.choi_cards.forms import CREDITS, ChoiCardForm
from heritage.choi_cards.models import ChoiCard


class FixedDecksPolicy(ModelPermissionPolicy):
    """The rules need every card, so not even an administrator may add or delete one."""

    def user_has_permission(self, user: Any, action: str) -> bool:
        return action == "change" and bool(super().user_has_permission(user, action))

    def user_has_any_permission(self, user: Any, actions: Any) -> bool:
        return any(self.user_has_permission(user, action) for action in actions)


@hooks.register("before_bulk_action")
def keep_every_card(request: HttpRequest, action: str, objects: Any, view: Any) -> None:
    """Wagtail's bulk deletion does not ask the policy."""
    if view.model is ChoiCard:
        raise PermissionDenied


class CardList(IndexView):
    @cached_property
    def columns(self) -> list[Column]:
        return [each for each in super().columns if not isinstance(each, BulkActionsCheckboxColumn)]


class ShippedCardPanel(Panel):
    class BoundPanel(Panel.BoundPanel):
        template_name = "choi_cards/shipped.html"

        def get_context_data(self, parent_context: Any = None) -> dict[str, Any]:
            versions = []
            for code, name in main_languages():
                with translation.override(code):
                    versions.append((code, name, self.instance.shipped()))
            context = {"card": self.instance.shipped(), "row": self.instance, "versions": versions}
            return {**super().get_context_data(parent_context), **context}


def _as_shown(row: ChoiCard) -> Card:
    return deck(Tradition(row.tradition))[row.key]


def _thumbnail(row: ChoiCard) -> str:
    return format_html('<img src="{}" alt="" width="56">', _as_shown(row).picture)


def _credit(row: ChoiCard) -> str:
    return _as_shown(row).credit or "–"


@register_snippet
class ChoiCardViewSet(SnippetViewSet):
    model = ChoiCard
    icon = "copy"
    index_view_class = CardList
    copy_view_enabled = False
    list_filter = ("tradition",)
    list_per_page = 100
    list_display = (
        "__str__",
        Column("picture", label=_("Picture"), accessor=_thumbnail),
        Column("clue", label=_("Clue"), accessor=lambda row: _as_shown(row).clue),
        Column("credit", label=_("Verse and recording"), accessor=_credit),
    )
    edit_handler = ObjectList(
        [
            ShippedCardPanel(),
            FieldPanel("name"),
            FieldPanel("picture"),
            InlinePanel("words", heading=_("Your words, in each language"), label=_("Language")),
            MultiFieldPanel(
                [FieldPanel(name) for name in ("verse", "recording", *CREDITS)],
                heading=_("Verse and recording"),
            ),
        ],
        base_form_class=ChoiCardForm,
    )

    @property
    def permission_policy(self) -> FixedDecksPolicy:
        return FixedDecksPolicy(ChoiCard)

    def get_queryset(self, request: HttpRequest) -> QuerySet[ChoiCard]:
        ChoiCard.add_missing_rows()
        cards: QuerySet[ChoiCard] = ChoiCard.objects.all()
        return cards
