"""The figures that articles and lessons' readings share."""

from wagtail import blocks

from heritage.blocks.figures.bars import BarsBlock
from heritage.blocks.figures.examinations import LadderBlock
from heritage.blocks.figures.inscription import InscriptionBlock
from heritage.blocks.figures.maps.blocks import MapBlock
from heritage.blocks.figures.throws import ThrowsBlock
from heritage.blocks.figures.timeline import TimelineBlock


class FigureBlocks(blocks.StreamBlock):
    timeline = TimelineBlock()
    map = MapBlock()
    ladder = LadderBlock()
    inscription = InscriptionBlock()
    throws = ThrowsBlock()
    bars = BarsBlock()
