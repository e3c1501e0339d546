"""Objects from the collection, inside a page."""

from typing import Any

from django.apps import apps
from django.utils.translation import gettext_lazy as _
from wagtail import blocks

from heritage.blocks.inscriptions import TALLY_KINDS
from heritage.core.addresses import address_book
from heritage.core.visibility import readable_pages

OBJECT_TYPE = "troxua_collection.ObjectPage"  # By label, because that model uses these blocks.


def _records() -> Any:
    return readable_pages(apps.get_model(OBJECT_TYPE)).order_by("path")


class ObjectChooserBlock(blocks.PageChooserBlock):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{**options, "page_type": OBJECT_TYPE})


class RecordBlock(blocks.StructBlock):
    """Shows objects' records, but never one that is a draft or private."""

    def get_context(self, value: Any, parent_context: Any = None) -> dict[str, Any]:
        context: dict[str, Any] = super().get_context(value, parent_context)
        for name, block in self.child_blocks.items():
            if isinstance(block, ObjectChooserBlock):
                entry = value[name] and address_book().destination(value[name].pk)
                context[name] = (
                    entry and _records().filter(pk=entry.alias_of_id or entry.pk).first()
                )
        return context

    def get_preview_value(self) -> Any:
        choosers = {
            name: block
            for name, block in self.child_blocks.items()
            if isinstance(block, ObjectChooserBlock)
        }
        records = _records()
        examples = [*records[: len(choosers)], *[None] * len(choosers)]
        return self.normalize({**self.to_python({}), **dict(zip(choosers, examples, strict=False))})

    def get_searchable_content(self, value: Any) -> list[str]:
        return []


class ObjectBlock(RecordBlock):
    object = ObjectChooserBlock(label=_("Object"))
    view = blocks.ChoiceBlock(
        label=_("What to show"),
        default="summary",
        choices=[
            ("summary", _("A card that leads to its record")),
            ("set", _("All of its tallies")),
            ("box", _("Its box")),
        ],
    )

    class Meta:
        icon = "tag"
        label = _("Object")
        description = _("An object from the collection, drawn from its record.")
        template = "collection/blocks/object.html"


class TallyBlock(RecordBlock):
    object = ObjectChooserBlock(label=_("Object"))
    kind = blocks.ChoiceBlock(label=_("Kind of tally"), choices=TALLY_KINDS, default="trang-nguyen")

    class Meta:
        icon = "tag"
        label = _("Tally")
        description = _("One tally of a set, front and back, with its inscription explained.")
        template = "collection/blocks/tally.html"

    def get_context(self, value: Any, parent_context: Any = None) -> dict[str, Any]:
        context = super().get_context(value, parent_context)
        return context | {"drawing": context["object"] and context["object"].tally(value["kind"])}


class ComparisonBlock(RecordBlock):
    left = ObjectChooserBlock(label=_("First set"))
    right = ObjectChooserBlock(label=_("Second set"))
    kind = blocks.ChoiceBlock(label=_("Kind of tally"), choices=TALLY_KINDS, default="tham-hoa")

    class Meta:
        icon = "resubmit"
        label = _("Comparison")
        description = _("The same tally from two sets, side by side.")
        template = "collection/blocks/comparison.html"


class CollectionBlocks(blocks.StreamBlock):
    object = ObjectBlock(group=_("The collection"))
    tally = TallyBlock(group=_("The collection"))
    comparison = ComparisonBlock(group=_("The collection"))
