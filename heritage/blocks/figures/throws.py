"""Throws set side by side, each named and scored by the rules."""

from contextlib import suppress
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from wagtail import blocks

from games.faults import InvalidInput
from games.play.xamhuong.models import site_rules_and_namings
from games.play.xamhuong.wording.throws import Throw
from games.web.faults import explain_fault
from games.xamhuong.dice import parse_dice
from heritage.blocks.figures.base import FigureBlock


def validate_dice(text: str) -> None:
    try:
        parse_dice(text)
    except InvalidInput as fault:
        raise ValidationError(explain_fault(fault).text) from fault


class ExampleBlock(blocks.StructBlock):
    dice = blocks.CharBlock(
        label=_("The six dice"),
        help_text=_("Such as 444422."),
        validators=[validate_dice],
        search_index=False,
    )
    note = blocks.CharBlock(label=_("What to notice"), required=False)

    class Meta:
        icon = "grip"
        label = _("One throw")
        label_format = "{dice}"


class ThrowsBlock(FigureBlock):
    throws = blocks.ListBlock(ExampleBlock(), label=_("Throws to compare"), min_num=1, max_num=24)

    class Meta:
        icon = "grip"
        label = _("Throws to compare")
        description = _("Several throws of xăm hường, drawn one below another.")
        help_text = _("Type the dice. Each throw’s name and points come from the site’s rules.")
        template = "articles/figures/throws.html"
        preview_value = {"throws": [{"dice": "555532"}, {"dice": "555531"}]}

    def get_context(self, value: Any, parent_context: Any = None) -> dict[str, Any]:
        rules, namings = site_rules_and_namings()
        rows = []
        for example in value["throws"]:
            with suppress(InvalidInput):  # A draft may be half typed.
                throw = Throw(parse_dice(example["dice"] or ""), rules)
                rows.append((throw, namings[throw.combination], example["note"]))
        context: dict[str, Any] = super().get_context(value, parent_context)
        return context | {"rows": rows}
