from pathlib import Path

from django.utils.translation import gettext_lazy as _

from games.learn.curriculum import Curriculum, Task
from games.play.xamhuong.exercises import awards, throws
from games.play.xamhuong.exercises.drills import DRILLS
from games.play.xamhuong.exercises.topics import TOPICS
from games.play.xamhuong.switches import SWITCHES
from games.play.xamhuong.wording.combinations import NAMINGS
from games.play.xamhuong.wording.faults import FAULTS
from games.registry import Destination, GameDefinition, register
from games.xamhuong.records import KEY, RECORD_FORMAT

PLACES = (
    Destination(
        "games:roller", _("The roller"), _("Throw six dice, and see what you win and why.")
    ),
    Destination(
        "games:new-game",
        _("A whole game"),
        _("Two to twelve players, on one screen, on their own phones, or with real dice."),
    ),
    Destination(
        "games:new-event",
        _("An event"),
        _(
            "For a museum’s evening or a school’s fair: "
            "up to 120 players, a big screen and a final."
        ),
    ),
    Destination(
        "games:first-throw",
        _("The first throw of the year"),
        _("A custom of Tết, the lunar New Year. Send your throw as a card."),
    ),
    Destination(
        "games:lab",
        _("The probability lab"),
        _("Predict, throw up to 100,000 times, and count the ways."),
    ),
    Destination(
        "games:combinations",
        _("The table of combinations"),
        _("Every throw, with its prize and its odds."),
    ),
)
PRINT_SHEETS = (
    Destination(
        "games:print-tallies",
        _("The 63 tallies"),
        _("A4 sheets, at the size of Emperor Tự Đức’s set."),
    ),
    Destination("games:print-xam-huong", _("The rules of xăm hường"), _("One A4 page.")),
)
CURRICULUM = Curriculum(
    exercises={
        "turn-dice": throws.TurnDice,
        "name-throw": throws.NameThrow,
        "pick-tallies": awards.PickTallies,
        "decide-steal": throws.DecideSteal,
        "make-steal": throws.MakeSteal,
        "pay-out": awards.PayOut,
        "count-surplus": awards.CountSurplus,
    },
    goals={each.value: naming.name for each, naming in NAMINGS.items()},
    tutorials=Path(__file__).with_name("tutorials.yaml"),
    after_a_tutorial=Destination("games:new-game", _("Play a whole game")),
    drills=DRILLS,
    drill_label=_("Practice questions on xăm hường"),
    topics=TOPICS,
    tasks={
        "roller": Task(_("In the roller"), template="games/xamhuong/roller/embedded.html"),
        "lab": Task(
            _("In the probability lab"), Destination("games:lab", _("Open the lab in a new tab"))
        ),
    },
)

register(
    GameDefinition(
        key=KEY,
        title="Xăm hường",
        summary=_("Six dice and a bowl, from Huế."),
        position=10,
        for_tourists=True,
        records=RECORD_FORMAT,
        switches=SWITCHES,
        faults=FAULTS,
        places=PLACES,
        print_sheets=PRINT_SHEETS,
        curriculum=CURRICULUM,
        banner="games/xamhuong/banner.html",
        urls="games.play.xamhuong.urls",
        table="games.play.xamhuong.table.XamHuongTable",
        code_finders=("games.play.xamhuong.event.views.access.address_for_code",),
        template_tags="games.play.xamhuong.tags",
    )
)
