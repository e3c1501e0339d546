"""The steps of a lesson, as a curator composes them."""

from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from wagtail import blocks

from games.learn.curriculum import task_choices, topic_choices
from games.learn.models import stage_choices
from games.play.loc.wording.puzzles import DIFFICULTIES, THEMES
from games.web.numbers import read_number
from heritage.blocks.figures.blocks import FigureBlocks
from heritage.blocks.games import CombinationBlock, HandBlock
from heritage.blocks.multiple_choice import MultipleChoiceBlock, options_block
from heritage.blocks.objects import CollectionBlocks
from heritage.blocks.offered import OfferedBlocks
from heritage.blocks.prose import DrawingBlock, TextBlock
from heritage.library.blocks import PhotographBlock

MOST_OPTIONS, MOST_STEPS = 8, 100
THEME_CHOICES = [(key.value, name) for key, name in THEMES.items()]
DIFFICULTY_CHOICES = [(str(key.value), name) for key, name in DIFFICULTIES.items()]
IN_ORDER = _("Keep the answers in this order, with their letters")
ALSO_RIGHT = _("A second answer that is also right")


def validate_number(text: str) -> None:
    read_number(text)


def validate_key(text: str) -> None:
    """A key is copied between languages, so it must be the same number in all of them."""
    if (typed := read_number(text)).elsewhere is not None:
        message = _(
            "“%(typed)s” is a different number in different languages. "
            "Type the one you mean: %(one)s or %(other)s"
        )
        facts = {"typed": text, "one": typed.value, "other": typed.elsewhere}
        raise ValidationError(message % facts)


class ReadingBodyBlock(OfferedBlocks, CollectionBlocks, FigureBlocks):
    text = TextBlock()
    drawing = DrawingBlock()
    combination = CombinationBlock()
    hand = HandBlock()
    picture = PhotographBlock()


class StepBlock(blocks.StructBlock):
    title = blocks.CharBlock(label=_("Heading"), max_length=80)


class ReadingBlock(StepBlock):
    body = ReadingBodyBlock(label=_("Text"))

    class Meta:
        icon = "doc-full"
        label = pgettext_lazy("lesson", "Reading")
        description = _("A short text, with drawings.")


class ExamineBlock(StepBlock):
    body = ReadingBodyBlock(label=_("What to look at, and for"))

    class Meta:
        icon = "view"
        label = _("An object to examine")
        description = _("An object or a tally from the collection, with what to look for.")


class TutorialBlock(StepBlock):
    stage = blocks.ChoiceBlock(label=_("Stage"), choices=stage_choices)

    class Meta:
        icon = "tasks"
        label = _("Tutorial")
        description = _("A stage of a tutorial. It has hints, and is not marked.")


class TaskBlock(StepBlock):
    place = blocks.ChoiceBlock(label=_("Where"), choices=task_choices)
    text = blocks.TextBlock(label=_("What to do"))

    class Meta:
        icon = "rotate"
        label = pgettext_lazy("lesson", "Task")
        description = _("Something to do in one of the games. It is not marked.")


class PuzzleBlock(StepBlock):
    theme = blocks.ChoiceBlock(label=_("Theme"), choices=THEME_CHOICES)
    difficulty = blocks.ChoiceBlock(label=_("Difficulty"), choices=DIFFICULTY_CHOICES)

    class Meta:
        icon = "copy"
        label = _("Lốc puzzle")
        description = _("Each pupil gets a puzzle of this theme and difficulty.")


class GeneratedBlock(StepBlock):
    topic = blocks.ChoiceBlock(label=_("Theme"), choices=topic_choices)

    class Meta:
        icon = "cogs"
        label = _("Generated question")
        description = _("The site makes a new question for each pupil and each try.")


class QuestionBlock(StepBlock):
    question = blocks.TextBlock(label=_("Question"))
    explanation = blocks.TextBlock(
        label=_("Explanation"),
        help_text=_(
            "A pupil sees it after a right answer, or the last try. It is also in the key."
        ),
    )


class ChoiceBlock(MultipleChoiceBlock, QuestionBlock):
    options = options_block(MOST_OPTIONS)
    in_order = blocks.BooleanBlock(label=IN_ORDER, required=False)

    class Meta:
        label = _("Multiple choice")


class OrderingBlock(QuestionBlock):
    things = blocks.ListBlock(
        blocks.CharBlock(label=_("Answer")),
        label=_("In the right order"),
        min_num=2,
        max_num=MOST_OPTIONS,
    )

    class Meta:
        icon = "list-ol"
        label = pgettext_lazy("lesson", "Ordering")


class PairBlock(blocks.StructBlock):
    left = blocks.CharBlock(label=_("This"))
    right = blocks.CharBlock(label=_("Goes with this"))

    class Meta:
        label = _("Pair")


class MatchingBlock(QuestionBlock):
    pairs = blocks.ListBlock(PairBlock(), label=_("Pairs"), min_num=2, max_num=MOST_OPTIONS)

    class Meta:
        icon = "link"
        label = _("Matching")


class NumberBlock(QuestionBlock):
    answer = blocks.CharBlock(label=_("Answer"), validators=[validate_number])
    tolerance = blocks.CharBlock(
        label=_("How far off it may be"), validators=[validate_number], required=False
    )
    also = blocks.CharBlock(label=ALSO_RIGHT, validators=[validate_number], required=False)

    class Meta:
        icon = "decimal"
        label = _("A number")

    def clean(self, value: Any) -> Any:
        step, errors = super().clean(value), {}
        for name in ("answer", "tolerance", "also"):
            try:
                if step[name]:
                    validate_key(step[name])
            except ValidationError as error:
                errors[name] = error
        if errors:
            raise blocks.StructBlockValidationError(errors)
        return step


class WrittenBlock(QuestionBlock):
    class Meta:
        icon = "edit"
        label = _("Written answer")
        description = _("The teacher marks it. Only the answer key shows its explanation.")


class StepsBlock(blocks.StreamBlock):
    reading = ReadingBlock()
    examine = ExamineBlock()
    tutorial = TutorialBlock()
    task = TaskBlock()
    puzzle = PuzzleBlock()
    generated = GeneratedBlock()
    choice = ChoiceBlock()
    ordering = OrderingBlock()
    matching = MatchingBlock()
    number = NumberBlock()
    written = WrittenBlock()


class PlanBlock(blocks.StructBlock):
    minutes = blocks.IntegerBlock(label=_("Minutes"), min_value=1, max_value=240)
    activity = blocks.TextBlock(label=_("Activity"))

    class Meta:
        icon = "time"
        label = _("Activity")
