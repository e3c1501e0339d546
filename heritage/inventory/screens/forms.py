from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.web.languages import main_languages
from heritage.inventory import importing, roles
from heritage.inventory.models import Import

RIGHTS = {"credit": "photo_credit", "licence": "photo_licence"}  # A field, and its column's role.


class RightsForm(forms.Form):
    credit = forms.CharField(
        label=_("Photographs’ credit"),
        help_text=_("Who took them, as visitors should read it."),
        max_length=255,
        required=False,
    )
    licence = forms.CharField(
        label=_("Photographs’ licence"),
        help_text=_("Such as CC BY 4.0, or “Used by permission of the family”."),
        max_length=255,
        required=False,
    )

    @property
    def rights(self) -> dict[str, str]:
        return {name: self.cleaned_data[name] for name in RIGHTS if name in self.data}


class NewImportForm(RightsForm):
    file = forms.FileField(
        error_messages={"required": _("Choose a spreadsheet."), "empty": _("This file is empty.")}
    )

    def __init__(self, *args: Any, has_spreadsheet: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not has_spreadsheet:
            del self.fields["file"]
            for name in RIGHTS:
                self.fields[name].required = True


class PreviewForm(RightsForm):
    """All of the preview is one form, so that no button can leave a choice of column behind."""

    sheet = forms.TypedChoiceField(label=_("Sheet"), coerce=int)
    heading = forms.TypedChoiceField(label=_("Row of headings"), coerce=int)
    language = forms.ChoiceField(label=_("Language of the spreadsheet"))
    then = forms.ChoiceField(label=_("After importing"), required=False)

    def __init__(self, source: Import, user: Any, data: Any = None) -> None:
        initial = {name: getattr(source, name) for name in self.base_fields}
        super().__init__(data, initial=initial)
        self.source = source
        self._offer("then", [(each.value, each.label) for each in importing.choices_after(user)])
        if not source.file:
            del self.fields["sheet"], self.fields["heading"], self.fields["language"]
            return
        self._offer("sheet", list(enumerate(source.sheet_names)))
        rows = {number: f"{number}: {text}"[:90] for number, text in source.top_rows}
        self._offer("heading", sorted(({source.heading: "—"} | rows).items()))
        self._offer("language", main_languages())
        choices = roles.choices()
        for column in source.columns:
            self.fields[_field_name(column)] = forms.ChoiceField(
                choices=choices, initial=column["role"], required=False
            )

    def _offer(self, name: str, choices: Any) -> None:
        self.fields[name].choices = choices  # type: ignore[attr-defined]

    @property
    def columns(self) -> list[dict[str, Any]]:
        return [
            column | {"field": self[_field_name(column)], "audience": audience_of(column["role"])}
            for column in self.source.columns
        ]

    @property
    def changed_reading(self) -> dict[str, Any]:
        """How the file is now to be read. Empty if that is as it was."""
        source = self.source
        if not source.file:
            return {}
        layout = {name: self.cleaned_data[name] for name in ("sheet", "heading", "language")}
        before = {column["at"]: column["role"] for column in source.columns}
        after = before | {
            column["at"]: self.cleaned_data[_field_name(column)]
            for column in source.columns
            if _field_name(column) in self.data
        }
        is_same = after == before and all(getattr(source, name) == layout[name] for name in layout)
        return {} if is_same else layout | {"roles": after}


def audience_of(role: str) -> str:
    if roles.is_public(role):
        return "visitors"
    return "staff" if role in roles.STAFF else "nobody"


def _field_name(column: dict[str, Any]) -> str:
    return f"column-{column['at']}"
