from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.web.fields import DecimalField
from games.web.languages import offered_languages
from heritage.gallery.wall import sizes
from heritage.gallery.wall.sizes import Size

BOOKLET, OWN_SIZE, USUAL_FORMAT = "booklet", "own", "a6"
_PAST_A_LIMIT = {
    "min_value": _("The least is %(limit_value)s mm."),
    "max_value": _("The most that fits on A4 is %(limit_value)s mm."),
}


def _millimetres(label: Any, least: int, most: int) -> DecimalField:
    limits: dict[str, Any] = {"min_value": least, "max_value": most}
    return DecimalField(
        label=label, unit="mm", required=False, error_messages=_PAST_A_LIMIT, **limits
    )


class PrintForm(forms.Form):
    """What to print the objects as. Where it is silent or wrong, the usual choice stands."""

    format = forms.ChoiceField(
        label=_("Size"), choices=[(key, key) for key in (*sizes.USUAL, BOOKLET)], required=False
    )
    width = _millimetres(_("Width in mm"), sizes.NARROWEST, sizes.WIDEST)
    height = _millimetres(_("Height in mm"), sizes.LOWEST, sizes.HIGHEST)
    language = forms.MultipleChoiceField(
        label=_("Languages"),
        choices=offered_languages,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, query: QueryDict) -> None:
        data = query.copy()
        data.setlistdefault("language", [code for code, _name in offered_languages()[:2]])
        super().__init__(data, label_suffix="")
        self.full_clean()

    def clean(self) -> None:
        if self.data.get("width") or self.data.get("height"):
            for name in ("width", "height"):
                if name not in self.errors and not self.cleaned_data[name]:
                    self.add_error(name, self.fields[name].error_messages["required"])

    @property
    def named_format(self) -> str:
        return self.cleaned_data.get("format") or USUAL_FORMAT

    @property
    def chosen_format(self) -> str:
        """A width and a height outrank a format's name."""
        is_own = self.cleaned_data.get("width") and self.cleaned_data.get("height")
        return OWN_SIZE if is_own else self.named_format

    @property
    def size(self) -> Size | None:
        """None for the booklet."""
        if self.chosen_format == OWN_SIZE:
            return Size(float(self.cleaned_data["width"]), float(self.cleaned_data["height"]))
        return None if self.chosen_format == BOOKLET else sizes.USUAL[self.chosen_format][0]

    @property
    def languages(self) -> list[str]:
        """In the site's order."""
        offered = [code for code, _name in offered_languages()]
        chosen = self.cleaned_data.get("language") or offered[:2]
        return [code for code in offered if code in chosen]
