"""Fields for what a teacher types into a question."""

from typing import Any

from django import forms

from heritage.lessons.blocks import validate_key
from heritage.spreadsheets.reading import tidy_text

LONGEST_QUESTION, LONGEST_OPTION, LONGEST_REASON = 4000, 500, 2000


class LineField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return tidy_text(value)


class LinesField(forms.CharField):
    """Its line breaks are kept, and each counts as one character, as it did in the browser."""

    def __init__(self, *, rows: int = 2, **options: Any) -> None:
        super().__init__(widget=forms.Textarea({"rows": rows}), **options)

    def to_python(self, value: Any) -> str:
        return "\n".join(map(tidy_text, str(value or "").splitlines())).strip()


class NumberKeyField(LineField):
    default_validators = [validate_key]
