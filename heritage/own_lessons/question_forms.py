"""The forms for the questions that a teacher writes."""

from string import ascii_uppercase

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from heritage.lessons.blocks import ALSO_RIGHT, IN_ORDER, MOST_OPTIONS
from heritage.lessons.fields import (
    LONGEST_OPTION,
    LONGEST_QUESTION,
    LONGEST_REASON,
    LineField,
    LinesField,
    NumberKeyField,
)
from heritage.lessons.items import Item, title_from
from heritage.lessons.keys import Data
from heritage.own_lessons.lettering import refer_to_each_other
from heritage.own_lessons.step_forms import LONGEST_HEADING, IllustratedForm

ROWS_SHOWN = 4


class QuestionForm(IllustratedForm):
    layout = "own_lessons/forms/question.html"
    title = LineField(label=_("Heading (optional)"), max_length=LONGEST_HEADING, required=False)
    question = LinesField(label=_("Question"), max_length=LONGEST_QUESTION, rows=3)
    explanation = LinesField(
        label=_("Explanation (optional)"),
        help_text=_(
            "A pupil sees it after a right answer, or the last try. It is also in the key."
        ),
        max_length=LONGEST_REASON,
        required=False,
    )
    stored: tuple[str, ...] = ("question", "explanation")

    def prepare(self, saved: Data) -> None:
        super().prepare(saved)
        if "question" in saved and Item(saved).repeats_its_question:
            self.initial["title"] = ""

    def main_fields(self) -> list[forms.BoundField]:
        """Those between the question and its explanation."""
        return [self[name] for name in self.stored if name not in QuestionForm.stored]

    def changes(self) -> Data:
        changes = super().changes()
        return changes | {"title": changes["title"] or title_from(changes["question"])}


class WrittenForm(QuestionForm):
    explanation = LinesField(
        label=_("What a good answer says (optional)"),
        help_text=_("The teacher marks it. Only the answer key shows its explanation."),
        max_length=LONGEST_REASON,
        required=False,
    )


class NumberForm(QuestionForm):
    answer = NumberKeyField(
        label=_("Answer"), help_text=_("A whole number, a decimal, a fraction or a percentage.")
    )
    tolerance = NumberKeyField(label=_("How far off it may be"), required=False)
    also = NumberKeyField(label=ALSO_RIGHT, required=False)
    stored = (*QuestionForm.stored, "answer", "tolerance", "also")

    def changes(self) -> Data:
        return super().changes() | {"language": get_language()}


class OrderingForm(QuestionForm):
    things = LinesField(
        label=_("In the right order"),
        help_text=_("One on each line. Pupils see them shuffled."),
        max_length=MOST_OPTIONS * LONGEST_OPTION,
        rows=5,
    )
    stored = (*QuestionForm.stored, "things")

    def prepare(self, saved: Data) -> None:
        super().prepare(saved)
        self.initial["things"] = "\n".join(saved.get("things", ()))

    def clean_things(self) -> list[str]:
        things = list(filter(None, self.cleaned_data["things"].splitlines()))
        if not 2 <= len(set(things)) == len(things) <= MOST_OPTIONS:
            raise ValidationError(
                gettext("Write two to eight different answers, one on each line.")
            )
        return things


class RowsForm(QuestionForm):
    """It has a row for each answer. Empty rows are ignored, so adding one needs no script."""

    rows_name: str

    def row_fields(self, place: int) -> dict[str, forms.Field]:
        raise NotImplementedError

    def prepare(self, saved: Data) -> None:
        super().prepare(saved)
        for place in range(MOST_OPTIONS):
            for name, field in self.row_fields(place).items():
                self.fields[f"{name}-{place}"] = field
        for place, row in enumerate(saved.get(self.rows_name, ())):
            self.initial.update({f"{name}-{place}": value for name, value in row.items()})

    def rows(self) -> tuple[list[dict[str, forms.BoundField]], ...]:
        """Those to show, and the spare ones."""
        names = list(self.row_fields(0))
        rows = [{name: self[f"{name}-{at}"] for name in names} for at in range(MOST_OPTIONS)]
        filled = [at for at, row in enumerate(rows, 1) if any(f.value() for f in row.values())]
        shown = max([ROWS_SHOWN, *filled])
        return rows[:shown], rows[shown:]

    def typed_rows(self) -> list[Data]:
        names, given = list(self.row_fields(0)), self.cleaned_data
        rows = [{name: given[f"{name}-{at}"] for name in names} for at in range(MOST_OPTIONS)]
        return [row for row in rows if any(row.values())]


class ChoiceForm(RowsForm):
    layout, rows_name = "own_lessons/forms/choice.html", "options"
    in_order = forms.BooleanField(
        label=IN_ORDER,
        help_text=_(
            "Otherwise each pupil sees them shuffled. Answers such as “Both A and B” always keep "
            "their order."
        ),
        required=False,
    )
    stored = (*QuestionForm.stored, "in_order")

    def row_fields(self, place: int) -> dict[str, forms.Field]:
        letter = {"letter": ascii_uppercase[place]}
        return {
            "text": LineField(
                label=gettext("Answer %(letter)s") % letter,
                max_length=LONGEST_OPTION,
                required=False,
            ),
            "correct": forms.BooleanField(
                label=gettext("%(letter)s is right") % letter, required=False
            ),
            "why": LinesField(
                label=gettext("What to tell a pupil who chooses %(letter)s") % letter,
                max_length=LONGEST_REASON,
                required=False,
                rows=1,
            ),
        }

    def changes(self) -> Data:
        options, changes = self.typed_rows(), super().changes()
        texts = [option["text"] for option in options]
        if not all(texts):
            raise ValidationError(gettext("An answer has a tick or a reason, but no words."))
        if not 2 <= len(set(texts)) == len(texts):
            raise ValidationError(gettext("Write at least two answers, all different."))
        if not any(option["correct"] for option in options):
            raise ValidationError(gettext("Mark at least one answer as right."))
        remarks = [changes["explanation"], *(option["why"] for option in options)]
        refers = refer_to_each_other(texts, remarks)
        has_a_gap = not all(self.cleaned_data[f"text-{at}"] for at in range(len(options)))
        if refers and has_a_gap:
            raise ValidationError(
                gettext("Leave no empty answer between the others, or their letters would change.")
            )
        return changes | {"options": options, "in_order": changes["in_order"] or refers}


class MatchingForm(RowsForm):
    layout, rows_name = "own_lessons/forms/matching.html", "pairs"

    def row_fields(self, place: int) -> dict[str, forms.Field]:
        labels = {"left": gettext("This"), "right": gettext("Goes with this")}
        return {
            name: LineField(
                label=f"{place + 1}. {label}", max_length=LONGEST_OPTION, required=False
            )
            for name, label in labels.items()
        }

    def changes(self) -> Data:
        pairs = self.typed_rows()
        lefts, rights = ({pair[side] for pair in pairs} for side in ("left", "right"))
        if "" in lefts | rights or len(lefts) != len(pairs) or len(rights) < 2:
            raise ValidationError(
                gettext("Write at least two different pairs, each with both of its sides.")
            )
        return super().changes() | {"pairs": pairs}
