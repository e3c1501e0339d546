"""The puzzles of Lốc. Like the tutorials, they store nothing on the server."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from games.learn.views import read_attempt, show_attempt
from games.loc.puzzles.catalogue import difficulty_of, numbers_of
from games.loc.puzzles.kinds import Theme
from games.play.loc.exercises.puzzles import puzzle_step
from games.play.loc.puzzle_record import PuzzleRecord
from games.play.loc.wording.puzzles import DIFFICULTIES, THEMES

EMBLEMS = {
    Theme.SPLIT: "5s 6h 7c 7d",
    Theme.FORCED_FINISH: "Qd Kc Ah",
    Theme.XIN_LANG: "As Ah 2c 2d",
    Theme.STOP_BAO: "Kh",
    Theme.CHOP: "9s 9h 9c 9d",
    Theme.BILL: "3c 8d 2s",
}


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    record = PuzzleRecord.of(request)
    states = dict.fromkeys(record.solved, "done") | dict.fromkeys(record.missed, "missed")
    themes = [
        {
            "key": theme,
            "title": title,
            "emblem": EMBLEMS[theme],
            "tries": record.tries.get(theme),
            "rows": [
                (
                    name,
                    [
                        (each, states.get(f"{theme}-{each}"))
                        for each in numbers_of(theme)
                        if difficulty_of(each) is level
                    ],
                )
                for level, name in DIFFICULTIES.items()
            ],
        }
        for theme, title in THEMES.items()
    ]
    context = {"themes": themes, "weakest": [(theme, THEMES[theme]) for theme in record.weakest()]}
    return render(request, "games/loc/puzzles.html", context)


@require_safe
@never_cache
def choose(request: HttpRequest) -> HttpResponse:
    themes = [theme for theme in Theme if theme == request.GET.get("theme")] or list(Theme)
    theme, number = PuzzleRecord.of(request).next_puzzle(themes, request.GET.get("after", ""))
    address = reverse(
        "games:puzzle", args=[theme, number], query={"mixed": 1} if len(themes) > 1 else None
    )
    return redirect(address)


@csrf_exempt  # A forged request could do no more than change the learner's own progress.
@never_cache
def solve(request: HttpRequest, theme: str, number: int) -> HttpResponse:
    if theme not in list(Theme) or number not in numbers_of(Theme(theme)):
        raise Http404
    record, attempt = (
        PuzzleRecord.of(request),
        read_attempt(request, puzzle_step(Theme(theme), number)),
    )
    onward = {"after": attempt.step.key} | ({} if "mixed" in request.GET else {"theme": theme})
    context = {
        "heading": _("Lốc puzzles"),
        "home": reverse("games:puzzles"),
        "onward": reverse("games:next-puzzle", query=onward),
        "repeat": _("A repeat: last time you missed this one, or needed both hints.")
        if attempt.step.key in record.missed and request.method != "POST"
        else "",
    }
    response = show_attempt(request, attempt, context)
    if attempt.judgement:
        # The second hint gives the answer away, so that counts as a miss.
        solved = attempt.solved and attempt.hints_shown < 2
        (record.mark if attempt.tried else record.record)(Theme(theme), number, solved)
        record.save(request, response)
    return response
