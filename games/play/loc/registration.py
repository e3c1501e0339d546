from pathlib import Path

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from games.learn.curriculum import Curriculum, Task
from games.loc.records import KEY, RECORD_FORMAT
from games.play.loc import puzzle_record
from games.play.loc.exercises import deals, hands, puzzles
from games.play.loc.exercises.drills import DRILLS, TOPICS
from games.play.loc.switches import SWITCHES
from games.play.loc.wording.bills import ENDING_NAMES
from games.play.loc.wording.faults import FAULTS
from games.registry import Destination, GameDefinition, register

PLACES = (
    Destination(
        "games:trainer",
        _("The Lốc trainer"),
        _("Play a deal against the computer, with every move explained."),
    ),
    Destination(
        "games:new-evening",
        _("Lốc with friends"),
        _("Two to four people play deal after deal, each on their own phone."),
    ),
    Destination(
        "games:daily",
        _("The daily Lốc puzzle"),
        _("One puzzle a day, the same for everyone. Keep your streak going."),
    ),
    Destination(
        "games:puzzles",
        _("Lốc puzzles"),
        _("Six themes, in three difficulties, each with a proved answer."),
    ),
    Destination(
        "games:habits",
        _("Your Lốc habits"),
        _("The mistakes that you repeat, with your own positions to try again."),
    ),
    Destination(
        "games:scorepad",
        _("Lốc scorepad"),
        _("Keep the score of an evening played with real cards, in a few taps for each deal."),
    ),
    Destination(
        "games:bill",
        _("Lốc score calculator"),
        _("Enter how a deal at your own table ended, and see who pays what."),
    ),
)
CURRICULUM = Curriculum(
    exercises={
        "build-play": hands.BuildPlay,
        "beat-table": hands.BeatTable,
        "guard-bao": hands.GuardBao,
        "spot-an-trang": hands.SpotInstantWin,
        "decide-xin-lang": hands.DecideXinLang,
        "who-opens": deals.WhoOpens,
        "whose-turn": deals.WhoseTurn,
        "who-declares": deals.WhoDeclares,
        "price-chop": deals.PriceChop,
        "add-up-bill": deals.AddUpBill,
    },
    goals={
        each.value: format_lazy("Lốc: {}", name)
        for each, name in (hands.KIND_NAMES | ENDING_NAMES).items()
    },
    built_exercises={puzzles.PUZZLE: puzzles.puzzle_exercise},
    tutorials=Path(__file__).with_name("tutorials.yaml"),
    after_a_tutorial=Destination("games:trainer", _("Play a deal")),
    drills=DRILLS,
    drill_label=_("Endless Lốc practice"),
    topics=TOPICS,
    tasks={
        "trainer": Task(
            _("In the Lốc trainer"),
            Destination("games:trainer", _("Open the trainer in a new tab")),
        )
    },
    progress_cookies=puzzle_record.PROGRESS_COOKIES,
    progress_label=puzzle_record.PROGRESS_LABEL,
)

register(
    GameDefinition(
        key=KEY,
        title="Lốc",
        summary=_("A quick card game from the north."),
        position=20,
        records=RECORD_FORMAT,
        switches=SWITCHES,
        faults=FAULTS,
        places=PLACES,
        print_sheets=(Destination("games:print-loc", _("The rules of Lốc"), _("One A4 page.")),),
        curriculum=CURRICULUM,
        banner="games/loc/banner.html",
        urls="games.play.loc.urls",
        table="games.play.loc.table.TrainerTable",
        more_tables=("games.play.loc.evening.table.EveningTable",),
        code_finders=("games.play.loc.scorepad.views.doors.address_for_code",),
        template_tags="games.play.loc.tags",
    )
)
