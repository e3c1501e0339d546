"""Text, and the drawings, tables and quotations that go with it."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from wagtail import blocks
from wagtail.contrib.table_block.blocks import TableBlock

from heritage.blocks.drawings import DRAWINGS
from heritage.core.blocks import LinkBlock

INLINE_FEATURES = ["bold", "italic", "link"]


class TextBlock(blocks.RichTextBlock):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"features": ["h2", "h3", "ol", "ul", *INLINE_FEATURES], **options})

    class Meta:
        label = _("Text")
        description = _(
            "Paragraphs, headings and lists. "
            "For a footnote, type a source’s mark, such as [^culin-1893]."
        )
        preview_value = "<h2>Đổ xăm hường</h2><p>Tú tài, Cử nhân, Tiến sĩ, Trạng nguyên.</p>"


class RulingBlock(blocks.RichTextBlock):
    def __init__(self, **options: Any) -> None:
        super().__init__(**{"features": ["ul", *INLINE_FEATURES], **options})

    class Meta:
        icon = "pick"
        label = _("House ruling")
        description = _("A rule that we chose because the source gives none. It is shown in a box.")
        template = "articles/blocks/ruling.html"
        preview_value = "<p>Tứ tự cáp: 666633, 222211, 222266.</p>"


class DrawingBlock(blocks.StructBlock):
    drawing = blocks.ChoiceBlock(label=_("Drawing"), choices=DRAWINGS)
    caption = blocks.CharBlock(label=_("Caption"))

    class Meta:
        icon = "image"
        label = _("Drawing")
        description = _("One of the site's own drawings, with a caption.")
        template = "articles/blocks/drawing.html"
        preview_value = {"drawing": "tallies", "caption": "Tự Đức"}


class FactTableBlock(TableBlock):
    class Meta:
        label = _("Table")
        description = _("Rows and columns of short facts.")
        preview_value = {
            "first_row_is_table_header": True,
            "data": [["Tú tài", "Cử nhân"], ["1", "2"]],
        }


class ButtonBlock(LinkBlock):
    class Meta:
        label = _("Button")
        description = _("A link to a page or a game. It is hidden while its page is unpublished.")
        template = "articles/blocks/button.html"
        preview_value = {"label": "Lốc", "game": "games:trainer"}


class QuotationBlock(blocks.StructBlock):
    text = blocks.TextBlock(label=_("Text"))
    attribution = blocks.CharBlock(label=_("Whose words they are"))

    class Meta:
        icon = "openquote"
        label = _("Quotation")
        description = _("Someone else's words, with their name.")
        template = "articles/blocks/quotation.html"
        preview_value = {"text": "一紅得", "attribution": "Tú tài"}
