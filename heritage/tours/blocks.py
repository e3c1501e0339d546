"""The kinds of stop that a curator can put in a tour."""

from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from wagtail import blocks
from wagtail.documents.blocks import DocumentChooserBlock
from wagtail.images.blocks import ImageChooserBlock

from heritage.blocks.drawings import DRAWINGS
from heritage.blocks.games import ExerciseBlock
from heritage.blocks.inscriptions import TALLY_KINDS
from heritage.blocks.objects import ObjectChooserBlock
from heritage.blocks.offered import offered_blocks
from heritage.blocks.prose import INLINE_FEATURES
from heritage.core.blocks import game_routes
from heritage.core.footnotes import keys_in
from heritage.tours.details import Box, BoxWidget

LONGEST_HEADING = 100


def no_footnote(text: str) -> None:
    if keys_in(text):
        raise ValidationError(_("This field cannot have a footnote. Remove the mark."))


def _heading(**options: Any) -> blocks.CharBlock:
    return blocks.CharBlock(
        label=_("Heading"), max_length=LONGEST_HEADING, validators=[no_footnote], **options
    )


def _text(**options: Any) -> blocks.RichTextBlock:
    usual = {"required": False, "help_text": _("Visitors read it standing up: about 60 words.")}
    return blocks.RichTextBlock(label=_("Text"), features=INLINE_FEATURES, **usual | options)


def _refuse(field: str, message: Any) -> blocks.StructBlockValidationError:
    return blocks.StructBlockValidationError({field: ValidationError(message)})


class StopBlock(blocks.StructBlock):
    class Meta:
        label_format = "{heading}"


class ObjectStopBlock(StopBlock):
    object = ObjectChooserBlock(
        label=_("Object"), help_text=_("While it is not published, visitors skip this stop.")
    )
    heading = _heading(required=False, help_text=_("If empty, the object’s title."))
    text = _text(help_text=_("If empty, the few lines on the object’s label, or its summary."))
    view = blocks.ChoiceBlock(
        label=_("For a set of tallies, show"),
        required=False,
        choices=[("set", _("All of its tallies")), ("box", _("Its box")), *TALLY_KINDS],
        help_text=_("If empty, the stop shows the object’s first photograph."),
    )

    class Meta:
        icon = "tag"
        label = _("Object")
        label_format = "{object} {heading}"
        description = _("An object from the collection, with its picture, date and number.")


class BoxBlock(blocks.CharBlock):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.field.widget = BoxWidget()


class DetailStopBlock(StopBlock):
    heading = _heading()
    image = ImageChooserBlock(label=_("Image"))
    box = BoxBlock(label=_("The detail"), default="250,250,500,500", search_index=False)
    alt_text = blocks.CharBlock(
        label=_("What the detail shows"),
        required=False,
        help_text=_("For those who cannot see it. If empty, the picture’s own alt text."),
    )
    text = _text()
    object = ObjectChooserBlock(
        label=_("The object in the photograph"),
        required=False,
        help_text=_("While it is not published, visitors skip this stop."),
    )

    class Meta:
        icon = "search"
        label = _("Detail of a photograph")
        description = _("One part of a photograph, enlarged. You drag a box around it.")

    def clean(self, value: Any) -> Any:
        stop = super().clean(value)
        if stop["box"] and not Box.read(stop["box"]):
            raise _refuse("box", _("Drag a box on the picture."))
        return stop


class TextStopBlock(StopBlock):
    heading = _heading()
    text = _text(required=True)
    image = ImageChooserBlock(label=_("Image"), required=False)
    drawing = blocks.ChoiceBlock(label=_("Or a drawing"), choices=DRAWINGS, required=False)

    class Meta:
        icon = "pilcrow"
        label = _("Short text")
        description = _("A few sentences, with a picture or a drawing if you like.")


class RecordingStopBlock(StopBlock):
    heading = _heading()
    file = DocumentChooserBlock(
        label=pgettext_lazy("sound or video", "Recording"),
        help_text=_("Sound (MP3, M4A, OGG or WAV) or video (MP4 or WebM)."),
    )
    transcript = blocks.TextBlock(
        label=_("Transcript"), help_text=_("What is said or sung, for those who cannot hear it.")
    )
    subtitles = DocumentChooserBlock(
        label=_("Subtitles"), required=False, help_text=_("For a video: a WebVTT (.vtt) file.")
    )
    image = ImageChooserBlock(label=_("A picture to look at while listening"), required=False)
    text = _text()

    class Meta:
        icon = "media"
        label = pgettext_lazy("sound or video", "Recording")
        description = _("Sound or video, with its transcript.")

    def clean(self, value: Any) -> Any:
        stop = super().clean(value)
        if stop["file"] and not stop["file"].player:
            raise _refuse("file", _("This file cannot be played. Choose sound or video."))
        if stop["subtitles"] and stop["subtitles"].file_extension.lower() != "vtt":
            raise _refuse("subtitles", _("For a video: a WebVTT (.vtt) file."))
        return stop


class RollerStopBlock(StopBlock):
    heading = _heading()
    text = _text()

    class Meta:
        icon = "rotate"
        label = _("The roller")
        description = _("The visitor throws six dice. It works without a connection.")


class ExerciseStopBlock(StopBlock):
    heading = _heading()
    text = _text()
    exercise = ExerciseBlock()

    class Meta:
        icon = "tasks"
        label = _("Exercise")
        description = _("The reader sets dice or picks cards, and the site checks the answer.")


class GameStopBlock(StopBlock):
    heading = _heading()
    text = _text()
    game = blocks.ChoiceBlock(label=_("Game"), choices=game_routes, search_index=False)

    class Meta:
        icon = "link"
        label = _("Link to a game")
        description = _("Invites the visitor to any of the site’s games.")


class StopsBlock(blocks.StreamBlock):
    object = ObjectStopBlock()
    detail = DetailStopBlock()
    text = TextStopBlock()
    recording = RecordingStopBlock()
    roller = RollerStopBlock(group=_("Something to play"))
    exercise = ExerciseStopBlock(group=_("Something to play"))
    game = GameStopBlock(group=_("Something to play"))

    def __init__(self, **options: Any) -> None:
        words = {"heading": _heading, "text": _text}
        offered = offered_blocks(words, group=_("Something to play"), label_format="{heading}")
        super().__init__(offered, **options)

    class Meta:
        collapsed = True  # The editor opens on a list of headings, to drag into order.
