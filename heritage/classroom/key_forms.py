"""The key of a question that has been assigned. What pupils were asked cannot change."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from heritage.classroom.remarking import ToldRight
from heritage.lessons.blocks import ALSO_RIGHT
from heritage.lessons.fields import LinesField, NumberKeyField
from heritage.lessons.keys import NUMBER_KEY, Data, options_in_order_of, pairs_of, with_pairs

LONGEST_EXPLANATION = 4000  # A curator's has no limit of its own.


class KeyForm(forms.Form):
    explanation = LinesField(label=_("Explanation"), max_length=LONGEST_EXPLANATION, required=False)
    told_right = forms.TypedChoiceField(
        label=_("Pupils who were told “Right” for an answer that is now wrong"),
        choices=ToldRight.choices,
        coerce=ToldRight,
        initial=ToldRight.LOSE,
        widget=forms.RadioSelect,
    )
    everywhere = forms.BooleanField(
        label=_("Correct it in all my classes, and in my library"), required=False, initial=True
    )

    def __init__(self, data: Any, question: Data, suggested: Data | None = None) -> None:
        """`suggested` is the question as it now stands in the teacher's library."""
        self.question = question
        super().__init__(data)
        self.add_key_fields()
        for source in filter(None, (question, suggested)):
            self.initial.update(self.initial_from(source), explanation=source.get("explanation"))

    def add_key_fields(self) -> None:
        """Those that depend on the question."""

    def initial_from(self, source: Data) -> dict[str, Any]:
        raise NotImplementedError

    def with_key(self) -> Data:
        """Raises `ValidationError` if the fields make no key."""
        raise NotImplementedError

    def key_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in KeyForm.base_fields]

    def clean(self) -> None:
        if not self.errors:
            self.corrected = self.with_key() | {"explanation": self.cleaned_data["explanation"]}


class ChoiceKeyForm(KeyForm):
    def add_key_fields(self) -> None:
        for place, option in enumerate(self.question["options"]):
            self.fields[f"right-{place}"] = forms.BooleanField(label=option["text"], required=False)
            self.fields[f"why-{place}"] = LinesField(
                label=gettext("Why “%(answer)s” is right or wrong") % {"answer": option["text"]},
                max_length=LONGEST_EXPLANATION,
                required=False,
                rows=1,
            )

    def initial_from(self, source: Data) -> dict[str, Any]:
        initial: dict[str, Any] = {}
        for place, option in enumerate(options_in_order_of(self.question, source)):
            initial |= {f"right-{place}": option["correct"], f"why-{place}": option["why"]}
        return initial

    def with_key(self) -> Data:
        given = self.cleaned_data
        options = [
            option | {"correct": given[f"right-{place}"], "why": given[f"why-{place}"]}
            for place, option in enumerate(self.question["options"])
        ]
        if not any(option["correct"] for option in options):
            raise ValidationError(gettext("Mark at least one answer as right."))
        return self.question | {"options": options}

    def rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        places = range(len(self.question["options"]))
        return [(self[f"right-{place}"], self[f"why-{place}"]) for place in places]


class NumberKeyForm(KeyForm):
    answer = NumberKeyField(label=_("Answer"))
    also = NumberKeyField(label=ALSO_RIGHT, required=False)
    tolerance = NumberKeyField(label=_("How far off it may be"), required=False)

    def initial_from(self, source: Data) -> dict[str, Any]:
        return {name: source.get(name) for name in NUMBER_KEY}

    def with_key(self) -> Data:
        return self.question | {name: self.cleaned_data[name] for name in NUMBER_KEY}


class ArrangementKeyForm(KeyForm):
    def add_key_fields(self) -> None:
        self.pairs = pairs_of(self.question)
        self.offered = sorted({right for _left, right in self.pairs})
        for row, (left, _right) in enumerate(self.pairs):
            self.fields[f"row-{row}"] = forms.TypedChoiceField(
                label=left, choices=list(enumerate(self.offered)), coerce=int
            )

    def initial_from(self, source: Data) -> dict[str, Any]:
        pairs = pairs_of(source)
        return {
            f"row-{row}": self.offered.index(right)
            for row, ((asked, _old), (left, right)) in enumerate(
                zip(self.pairs, pairs, strict=False)
            )
            if left == asked and right in self.offered
        }

    def with_key(self) -> Data:
        chosen = [self.offered[self.cleaned_data[f"row-{row}"]] for row in range(len(self.pairs))]
        if set(chosen) != set(self.offered):
            raise ValidationError(gettext("Each answer must be used in some row."))
        lefts = [left for left, _right in self.pairs]
        return with_pairs(self.question, list(zip(lefts, chosen, strict=True)))


KEY_FORMS: dict[str, type[KeyForm]] = {
    "choice": ChoiceKeyForm,
    "number": NumberKeyForm,
    "ordering": ArrangementKeyForm,
    "matching": ArrangementKeyForm,
}
