"""What a curator can put in an article."""

from django.utils.translation import gettext_lazy as _

from heritage.blocks.figures.blocks import FigureBlocks
from heritage.blocks.games import CombinationBlock, ExerciseBlock, HandBlock, RollerBlock
from heritage.blocks.multiple_choice import QuizBlock
from heritage.blocks.objects import CollectionBlocks
from heritage.blocks.offered import OfferedBlocks
from heritage.blocks.prose import (
    ButtonBlock,
    DrawingBlock,
    FactTableBlock,
    QuotationBlock,
    RulingBlock,
    TextBlock,
)
from heritage.decks.blocks import DecksBlocks
from heritage.library.blocks import LibraryBlocks


class BodyBlock(OfferedBlocks, DecksBlocks, LibraryBlocks, CollectionBlocks, FigureBlocks):
    text = TextBlock()
    ruling = RulingBlock()
    drawing = DrawingBlock()
    table = FactTableBlock(template="articles/blocks/table.html")
    quotation = QuotationBlock()
    quiz = QuizBlock()
    button = ButtonBlock()
    roller = RollerBlock(group=_("Games"))
    combination = CombinationBlock(group=_("Games"))
    hand = HandBlock(group=_("Games"))
    exercise = ExerciseBlock(group=_("Games"))
