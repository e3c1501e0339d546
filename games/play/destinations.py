"""Everything there is to play, for the index of games and for menus."""

from django.utils.translation import gettext_lazy as _

from games.registry import Destination, GameDefinition, all_games

FOR_EVERY_GAME = (
    Destination(
        "learn:index",
        _("Learn to play"),
        _("Short tutorials, a few minutes each, in which you learn by playing."),
    ),
    Destination(
        "games:print",
        _("Print and play"),
        _("All 63 tallies to cut out, and a rules card for each game."),
    ),
)


def playable_games() -> list[GameDefinition]:
    return [game for game in all_games().values() if game.places]


def all_destinations() -> tuple[Destination, ...]:
    places = (place for game in all_games().values() for place in game.places)
    return (Destination("games:index", _("All the games")), *places, *FOR_EVERY_GAME)
