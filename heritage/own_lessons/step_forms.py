"""The form for each kind of step. Each turns what was typed into the step's data."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.choices import flatten_choices
from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.learn.curriculum import task_choices
from games.learn.models import stage_choices
from games.registry import all_games
from heritage.classroom.models import Teacher
from heritage.lessons.blocks import DIFFICULTY_CHOICES, MOST_STEPS, THEME_CHOICES, ReadingBodyBlock
from heritage.lessons.fields import LineField, LinesField
from heritage.lessons.keys import Data
from heritage.own_lessons import pictures
from heritage.own_lessons.models import Picture, Step
from heritage.own_lessons.plain_text import as_html, as_plain_text

LONGEST_HEADING, LONGEST_TEXT = 80, 10_000


class StepForm(forms.Form):
    """By itself, it is for a museum's question whose key the teacher may not see."""

    layout = "own_lessons/forms/plain.html"
    title = LineField(label=_("Heading"), max_length=LONGEST_HEADING)
    number = forms.IntegerField(
        label=_("Place in the order"), min_value=1, max_value=MOST_STEPS, required=False
    )
    # So that an old page moves the step only if its teacher changed the number.
    first_number = forms.IntegerField(widget=forms.HiddenInput, required=False)
    revision = forms.IntegerField(widget=forms.HiddenInput, required=False)
    stored: tuple[str, ...] = ()  # The fields that go into the data as they are.

    def __init__(
        self, data: Any, files: Any, step: Step, teacher: Teacher, number: int | None
    ) -> None:
        super().__init__(data, files)
        self.step, self.teacher = step, teacher
        self.initial = {name: step.data.get(name) for name in ("title", *self.stored)}
        self.initial |= {"number": number, "first_number": number, "revision": step.revision}
        self.prepare(step.data)

    def prepare(self, saved: Data) -> None:
        """Adds the fields and first values that depend on the step."""

    def resend(self, name: str, value: object) -> None:
        """What a field holds when the form is shown again, in place of what was sent."""
        self.data = {**{each: self.data[each] for each in self.data}, name: value}

    def main_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ("title", *self.stored)]

    def changes(self) -> Data:
        """May raise `ValidationError`."""
        return {name: self.cleaned_data[name] for name in ("title", *self.stored)}

    def clean(self) -> None:
        if not self.errors:
            self.edited = Step(
                pk=self.step.pk,
                key=self.step.key,
                lesson=self.step.lesson,
                data=self.step.data | self.changes(),
                picture=self.step.picture,
            )

    @property
    def new_number(self) -> int | None:
        number: int | None = self.cleaned_data["number"]
        return None if number == self.cleaned_data["first_number"] else number


class IllustratedForm(StepForm):
    """A picture is stored as soon as it is sound, so an error elsewhere does not lose it."""

    upload = pictures.SmallCopyField(label=_("Choose a picture"), required=False)
    picture = forms.UUIDField(widget=forms.HiddenInput, required=False)
    alt = LineField(
        label=_("What the picture shows, for those who cannot see it"),
        max_length=255,
        required=False,
    )
    remove_picture = forms.BooleanField(label=_("Remove the picture"), required=False)

    def prepare(self, saved: Data) -> None:
        self.shown: Picture | None = self.step.picture
        self.initial["picture"] = self.shown and self.shown.key
        self.initial["alt"] = saved.get("picture", {}).get("alt")

    def clean(self) -> None:
        self._settle_picture()
        super().clean()
        if not self.errors:
            self.edited.picture = self.shown
            self.edited.data.pop("picture", None)
            if self.shown:
                self.edited.data["picture"] = self.shown.described_as(self.cleaned_data["alt"])

    def _settle_picture(self) -> None:
        given = self.cleaned_data
        key = None if given["remove_picture"] else given.get("picture")
        self.shown = self.teacher.pictures.filter(key=key).first() if key else None
        try:
            if given.get("upload"):
                self.shown = pictures.store(given["upload"], self.teacher)
            elif key and not self.shown:
                raise ValidationError(gettext("The picture is no longer here. Choose it again."))
        except ValidationError as error:
            self.add_error("upload", error)
        self.resend("picture", self.shown.key if self.shown else "")
        self.resend("remove_picture", "")
        if self.shown and given.get("alt") == "":
            self.add_error("alt", gettext("Say in a few words what the picture shows."))


class NoteForm(IllustratedForm):
    text = LinesField(label=_("Text"), max_length=LONGEST_TEXT, required=False, rows=8)
    stored = ("text",)

    def changes(self) -> Data:
        if not (self.cleaned_data["text"] or self.shown):
            raise ValidationError(gettext("Write some text, or choose a picture."))
        return super().changes()


class ReadingForm(StepForm):
    """One of the museum's readings. A passage keeps its formatting until it is changed."""

    def prepare(self, saved: Data) -> None:
        self.blocks = {
            f"part-{block.get('id', at)}": block for at, block in enumerate(saved["body"])
        }
        for name, block in self.blocks.items():
            if block["type"] == "text":
                self.initial[name] = as_plain_text(block["value"])
                self.fields[name] = LinesField(
                    label=gettext("Text"),
                    help_text=gettext("If you change it, it loses its bold, italics and links."),
                    max_length=max(LONGEST_TEXT, len(self.initial[name])),
                    required=False,
                    rows=7,
                )
            else:
                kind = ReadingBodyBlock().child_blocks[block["type"]].label
                self.initial[name] = True
                self.fields[name] = forms.BooleanField(
                    label=gettext("Keep this part: %(kind)s") % {"kind": kind}, required=False
                )

    def main_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ("title", *self.blocks)]

    def changes(self) -> Data:
        body = []
        for name, block in self.blocks.items():
            if (given := self.cleaned_data[name]) == self.initial[name]:
                body.append(block)
            elif given:
                body.append(block | {"value": as_html(given)})
        if not body:
            raise ValidationError(gettext("Nothing would be left. Cut the whole step instead."))
        return super().changes() | {"body": body}


def _topics_by_game() -> list[Any]:
    return [
        (game.title, [(key, topic.label) for key, topic in game.curriculum.topics.items()])
        for game in all_games().values()
        if game.curriculum and game.curriculum.topics
    ]


class ChosenForm(StepForm):
    """The teacher chooses from what the games offer. The choice's name will do as a heading."""

    title = LineField(label=_("Heading (optional)"), max_length=LONGEST_HEADING, required=False)

    def prepare(self, saved: Data) -> None:
        if saved.get("title") == self._name_of(saved):
            self.initial["title"] = ""

    def main_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in (*self.stored, "title")]

    def changes(self) -> Data:
        changes = super().changes()
        return changes | {"title": changes["title"] or self._name_of(changes)}

    def _name_of(self, data: Data) -> str:
        choices = self.fields[self.stored[0]].choices  # type: ignore[attr-defined]
        names = dict(flatten_choices(choices))
        return Truncator(names.get(data.get(self.stored[0]), "")).chars(LONGEST_HEADING)


class GeneratedForm(ChosenForm):
    topic = forms.ChoiceField(
        label=_("Theme"),
        choices=_topics_by_game,
        help_text=_("The site makes a new question for each pupil and each try."),
    )
    stored = ("topic",)


class TutorialForm(ChosenForm):
    stage = forms.ChoiceField(
        label=_("Stage"),
        choices=stage_choices,
        help_text=_("A stage of a tutorial. It has hints, and is not marked."),
    )
    stored = ("stage",)


class TaskForm(ChosenForm):
    place = forms.ChoiceField(label=_("Where"), choices=task_choices)
    text = LinesField(label=_("What to do"), max_length=LONGEST_TEXT, rows=4)
    stored = ("place", "text")


class PuzzleForm(ChosenForm):
    theme = forms.ChoiceField(label=_("Theme"), choices=THEME_CHOICES)
    difficulty = forms.ChoiceField(label=_("Difficulty"), choices=DIFFICULTY_CHOICES)
    stored = ("theme", "difficulty")
