"""What every figure has."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from wagtail import blocks


class FigureBlock(blocks.StructBlock):
    """A title above its own fields, and a caption below them."""

    title = blocks.CharBlock(label=_("Heading"), required=False, max_length=80)

    def __init__(self, **options: Any) -> None:
        caption = blocks.CharBlock(
            label=_("Caption"),
            required=False,
            help_text=_("Say what to notice, and mark its source, such as [^culin-1893]."),
        )
        super().__init__([("caption", caption)], **options)

    class Meta:
        group = _("Figures")

    def get_preview_value(self) -> Any:
        """Read as a stored value is, so that the fields which it leaves out get their defaults."""
        return self.to_python(self.meta.preview_value)
