from django.utils.translation import gettext_lazy as _

from games.play.tusac.cards.blocks import BLOCKS
from games.play.tusac.exercises.curriculum import CURRICULUM
from games.play.tusac.faults import FAULTS
from games.registry import Destination, GameDefinition, register
from games.switches import Switches
from games.tusac.records import KEY, RECORD_FORMAT
from games.tusac.rules import Rules

PLACES = (
    Destination(
        "games:tusac-trainer",
        _("The tứ sắc trainer"),
        _("Play a deal against the computer, with every card and set explained."),
    ),
    Destination(
        "games:tusac-new-room",
        _("Tứ sắc with friends"),
        _("Two to four people play deal after deal, each on their own phone."),
    ),
)

register(
    GameDefinition(
        key=KEY,
        title="Tứ sắc",
        summary=_("Chess pieces on cards of four colours."),
        position=30,
        records=RECORD_FORMAT,
        switches=Switches(Rules),
        faults=FAULTS,
        places=PLACES,
        print_sheets=(
            Destination("games:print-tusac", _("The rules of tứ sắc"), _("One A4 page.")),
        ),
        curriculum=CURRICULUM,
        blocks=BLOCKS,
        banner="games/tusac/banner.html",
        urls="games.play.tusac.urls",
        table="games.play.tusac.trainer.TrainerTable",
        more_tables=("games.play.tusac.room.RoomTable",),
        template_tags="games.play.tusac.cards.tags",
    )
)
