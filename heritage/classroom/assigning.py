"""Making an assignment from a lesson's steps and a teacher's own questions."""

from datetime import datetime
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.learn.questions import QUESTIONS
from games.web.fields import DecimalField
from heritage.classroom.forms import TimeField
from heritage.classroom.models import Assignment, SchoolClass
from heritage.classroom.offers import Offer, offer_of
from heritage.classroom.tables import tidy_text
from heritage.lessons.blocks import MOST_OPTIONS, StepsBlock, validate_number
from heritage.lessons.items import Item
from heritage.lessons.models import LessonPage

MOST_OWN_QUESTIONS = 20


def _place_field() -> DecimalField:
    return DecimalField(label=_("Place in the order"), required=False)


class TermsForm(forms.ModelForm):  # type: ignore[type-arg]
    """What can still be changed once work has begun."""

    class Meta:
        model = Assignment
        fields = ["title", "note", "attempts", "opens_at", "due_at"]
        field_classes = {"opens_at": TimeField, "due_at": TimeField}
        help_texts = {
            "attempts": _(
                "After the last try, a pupil sees the right answer. A later change to this number "
                "does not reopen that question, and changes no mark. Your own questions give "
                "fewer tries than they have options, so true or false gives one."
            ),
            "opens_at": _("Pupils see nothing of it before then. Leave it empty to open at once."),
        }
        widgets = {"note": forms.Textarea({"rows": 2})}

    def clean_due_at(self) -> datetime | None:
        opens_at = self.cleaned_data.get("opens_at")
        due_at: datetime | None = self.cleaned_data["due_at"]
        if opens_at and due_at and due_at <= opens_at:
            raise ValidationError(gettext("The work must open before it is due."))
        return due_at


class StepsForm(forms.Form):
    """Steps are named by their blocks' ids, so that an edit meanwhile cannot swap them."""

    def __init__(self, data: Any, lesson: Offer | LessonPage, group: SchoolClass) -> None:
        super().__init__(data)
        self.language = group.language
        offer = lesson if isinstance(lesson, Offer) else offer_of(lesson)
        self.steps = [
            (step, step.items) for step in offer.steps if not (group.hide_loc and step.is_loc)
        ]
        for place, (step, _items) in enumerate(self.steps, 1):
            self.fields[f"use-{step.id}"] = forms.BooleanField(
                label=step.title, required=False, initial=True
            )
            self.fields[f"place-{step.id}"] = _place_field()
            self.initial[f"place-{step.id}"] = place

    def rows(self) -> list[tuple[forms.BoundField, forms.BoundField, str]]:
        return [
            (self[f"use-{step.id}"], self[f"place-{step.id}"], step.label)
            for step, _items in self.steps
        ]

    def placed(self) -> list[tuple[float | None, Item]]:
        given = self.cleaned_data
        return [
            (given[f"place-{step.id}"], item)
            for step, items in self.steps
            if given[f"use-{step.id}"]
            for item in items
        ]


class OwnQuestionForm(forms.Form):
    kind = forms.ChoiceField(
        label=_("Kind of question"),
        initial="choice",
        choices=[(kind, StepsBlock.base_blocks[kind].meta.label) for kind in QUESTIONS],
    )
    question = forms.CharField(
        label=_("Question"), max_length=1000, widget=forms.Textarea({"rows": 2})
    )
    answers = forms.CharField(
        label=_("Answers"), max_length=2000, required=False, widget=forms.Textarea({"rows": 3})
    )
    explanation = forms.CharField(
        label=_("Explanation"), max_length=1000, required=False, widget=forms.Textarea({"rows": 2})
    )
    place = _place_field()

    def has_changed(self) -> bool:
        return bool({"question", "answers", "explanation"} & set(self.changed_data))

    def clean(self) -> None:
        if self.errors:
            return
        given = self.cleaned_data
        lines = list(filter(None, map(tidy_text, given["answers"].splitlines())))
        data = {
            "kind": given["kind"],
            "title": Truncator(tidy_text(given["question"])).chars(40),
            "question": given["question"],
            "explanation": given["explanation"],
        }
        try:
            self.item = Item(data | _answers(given["kind"], lines))
        except ValidationError as error:
            self.add_error("answers", error)


def _answers(kind: str, lines: list[str]) -> dict[str, Any]:
    if kind == "written":
        return {}
    if kind == "number":
        validate_number("" if len(lines) != 1 else lines[0])
        return {"answer": lines[0]}
    if not 2 <= len(set(lines)) == len(lines) <= MOST_OPTIONS:
        raise ValidationError(gettext("Write two to eight different answers, one on each line."))
    if kind == "choice":
        return {
            "options": [{"text": line, "correct": line == lines[0], "why": ""} for line in lines]
        }
    if kind == "ordering":
        return {"things": lines}
    pairs = [[side.strip() for side in line.split("=", 1)] for line in lines]
    if not all(len(pair) == 2 and all(pair) for pair in pairs):
        raise ValidationError(gettext("Write each pair with = between its two sides."))
    return {"pairs": [{"left": left, "right": right} for left, right in pairs]}


OwnQuestions = forms.formset_factory(
    OwnQuestionForm, max_num=MOST_OWN_QUESTIONS, absolute_max=MOST_OWN_QUESTIONS, validate_max=True
)


def chosen_items(steps: StepsForm, own: list[OwnQuestionForm]) -> list[Item]:
    """In the teacher's order. What has no place goes last."""
    # A number keeps its meaning, even if the class later changes its language.
    stamp = {"own": True, "language": steps.language}
    placed = steps.placed() + [
        (form.cleaned_data["place"], Item(form.item.data | stamp))
        for form in own
        if form.has_changed()
    ]
    return [
        item for _place, item in sorted(placed, key=lambda pair: (pair[0] is None, pair[0] or 0))
    ]
