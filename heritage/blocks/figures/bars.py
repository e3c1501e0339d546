"""A few amounts, as bars to one scale."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from wagtail import blocks

from games.web.phrases import number
from heritage.blocks.figures.base import FigureBlock
from heritage.blocks.figures.scales import percent


class BarBlock(blocks.StructBlock):
    name = blocks.CharBlock(label=_("What is counted"))
    amount = blocks.IntegerBlock(
        label=_("How many"),
        help_text=_("A whole number, which sets the bar’s length."),
        min_value=0,
        max_value=10**12,
    )
    words = blocks.CharBlock(
        label=_("Words in place of the number"),
        help_text=_("Such as “37 throws in 100”."),
        required=False,
        max_length=60,
    )

    class Meta:
        icon = "minus"
        label = _("One bar")
        label_format = "{name}"


class BarsBlock(FigureBlock):
    bars = blocks.ListBlock(BarBlock(), label=_("Bars"), min_num=2, max_num=20)

    class Meta:
        icon = "sliders"
        label = _("Bar chart")
        description = _("A few amounts, drawn as bars to one scale.")
        help_text = _("Count every bar in the same unit. The largest fills the width.")
        template = "articles/figures/bars.html"
        preview_value = {
            "bars": [{"name": "Tú tài", "amount": 32}, {"name": "Cử nhân", "amount": 16}]
        }

    def get_context(self, value: Any, parent_context: Any = None) -> dict[str, Any]:
        bars = [bar for bar in value["bars"] if bar["amount"] is not None]
        longest = max([1, *(bar["amount"] for bar in bars)])
        rows = [
            (bar["name"], bar["words"] or number(bar["amount"]), percent(bar["amount"] / longest))
            for bar in bars
        ]
        context: dict[str, Any] = super().get_context(value, parent_context)
        return context | {"rows": rows}
