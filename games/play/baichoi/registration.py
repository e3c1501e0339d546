from pathlib import Path

from django.utils.translation import gettext_lazy as _

from games.baichoi.records import KEY, RECORD_FORMAT
from games.learn.curriculum import Curriculum, Task
from games.play.baichoi.decks.blocks import BLOCKS
from games.play.baichoi.exercises import cards, counting
from games.play.baichoi.exercises.drills import DRILLS, TOPICS
from games.play.baichoi.wording.faults import FAULTS
from games.registry import Destination, GameDefinition, register

PLACES = (
    Destination(
        "games:bai-choi",
        _("A round of bài chòi"),
        _(
            "Sit in a bamboo hut, guess the caller’s cards, and shout “Tới!”. "
            "A round takes about three minutes."
        ),
    ),
    Destination(
        "games:bai-choi-new-hall",
        _("Bài chòi in a hall"),
        _("One phone for the caller, a big screen, and up to 100 people in the huts."),
    ),
    Destination(
        "games:bai-choi-decks",
        _("The cards of bài chòi"),
        _("Every card, with what its name means and the clue that points to it."),
    ),
)
PRINT_SHEETS = (
    Destination(
        "games:bai-choi-sheets",
        _("Bài chòi on paper"),
        _("Sheets for the huts, and cards with clues for the caller’s tube. Nobody needs a phone."),
    ),
    Destination(
        "games:print-bai-choi",
        _("The rules of bài chòi"),
        _("The Hội An and Bình Định games, on one A4 page."),
    ),
)
CURRICULUM = Curriculum(
    exercises={
        "name-the-card": cards.NameTheCard,
        "find-the-hut": cards.FindTheHut,
        "end-the-round": cards.EndTheRound,
    },
    goals=cards.GOALS,
    built_exercises={
        "count-the-chances": counting.CountTheChances,
        "longest-round": counting.LongestRound,
    },
    tutorials=Path(__file__).with_name("tutorials.yaml"),
    after_a_tutorial=Destination("games:bai-choi", _("Play a round on your own")),
    drills=DRILLS,
    drill_label=_("Practice questions on bài chòi"),
    topics=TOPICS,
    tasks={
        "bai-choi": Task(
            _("In a round of bài chòi"),
            Destination("games:bai-choi", _("Open bài chòi in a new tab")),
        )
    },
)

register(
    GameDefinition(
        key=KEY,
        title="Bài chòi",
        summary=_("Bamboo huts, and a caller who sings."),
        position=40,
        records=RECORD_FORMAT,
        faults=FAULTS,
        blocks=BLOCKS,
        places=PLACES,
        print_sheets=PRINT_SHEETS,
        curriculum=CURRICULUM,
        banner="games/baichoi/banner.html",
        code_finders=("games.play.baichoi.hall.views.access.address_for_code",),
        urls="games.play.baichoi.urls",
    )
)
