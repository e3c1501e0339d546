"""The pages that list every game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.play.destinations import FOR_EVERY_GAME, playable_games
from games.registry import all_games
from games.web.public import public_view


@public_view
@require_safe
def index(request: HttpRequest) -> HttpResponse:
    context = {"games": playable_games(), "for_every_game": FOR_EVERY_GAME}
    return render(request, "games/index.html", context)


@public_view
@require_safe
def print_index(request: HttpRequest) -> HttpResponse:
    sheets = [sheet for game in all_games().values() for sheet in game.print_sheets]
    return render(request, "games/print/index.html", {"sheets": sheets})
