"""What a game tells the site. Nothing outside a game's own folder lists the games.

A game in `games/play/` is found by its `registration.py`. A game in another Django app imports
its own from `AppConfig.ready()`. Reading the registry needs no settings or database.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from django.core.exceptions import ImproperlyConfigured
from django.utils.functional import Promise

from games import records
from games.switches import NO_SWITCHES, Switch, Switches

if TYPE_CHECKING:
    from games.learn.curriculum import Curriculum

Text = str | Promise


@dataclass(frozen=True)
class Destination:
    """A page that the index of games, a menu or a printed label can lead to."""

    route: str
    title: Text
    summary: Text = ""


@dataclass(frozen=True)
class BlockField:
    """A line of text that a curator types, or with `choices` picks from a menu."""

    name: str
    label: Text
    help_text: Text = ""
    required: bool = True
    choices: tuple[tuple[str, Text], ...] = ()
    validate: Callable[[str], None] | None = None  # It raises Django's `ValidationError`.
    example: str = ""  # For the editor's preview.


@dataclass(frozen=True, kw_only=True)
class GameBlock:
    """A part of a game that a curator can put in an article, a tour or a lesson."""

    key: str  # Pages store it, so it never changes. Begin it with the game's name.
    label: Text
    description: Text
    template: str  # It is the same for every visitor, and links to its own stylesheet.
    fields: tuple[BlockField, ...] = ()
    context: Callable[..., Mapping[str, Any]] = dict  # Takes each field's text, by its name.


@dataclass(frozen=True)
class FaultWording:
    """Sentences for the reasons that a game's rules raise. They are %-formatted with the facts."""

    messages: Mapping[Enum, Text] = field(default_factory=dict)
    house_rulings: Collection[Enum] = ()
    word_facts: Callable[[Mapping[str, Any]], Mapping[str, object]] = dict


@dataclass(frozen=True, kw_only=True)
class GameDefinition:
    key: str  # In records, addresses and the database, so it never changes.
    title: Text
    summary: Text = ""  # A few words under its title, in the menu and the indexes.
    position: int = 100  # Games are listed from the lowest.
    records: records.RecordFormat[Any]
    switches: Switches[Any] = NO_SWITCHES
    faults: FaultWording = FaultWording()
    places: tuple[Destination, ...] = ()  # Where to play it. Its title leads to the first.
    print_sheets: tuple[Destination, ...] = ()
    blocks: tuple[GameBlock, ...] = ()
    curriculum: "Curriculum | None" = None
    banner: str = ""  # A template, shown above the game's title in the indexes.
    for_tourists: bool = False  # Its tutorials and rooms are in the tourists' languages.
    # Dotted paths, because what they name can be imported only once Django is set up.
    urls: str = ""  # A module whose routes join the `games` namespace, under /play/.
    table: str = ""  # A subclass of `games.tables.table.Table`.
    more_tables: tuple[str, ...] = ()  # Others, each with `modes` of its own.
    code_finders: tuple[str, ...] = ()  # Functions from a typed code to its address, or None.
    template_tags: str = ""  # A module whose tags come with {% load games %}.


_games: dict[str, GameDefinition] = {}


def register(game: GameDefinition) -> None:
    if game.key in _games:
        raise ImproperlyConfigured(f"Two games have the key {game.key!r}.")
    taken = {switch.name for other in _games.values() for switch in other.switches}
    if shared := taken & {switch.name for switch in game.switches}:
        raise ImproperlyConfigured(f"Two games have a switch named {min(shared)!r}.")
    taken = {block.key for other in _games.values() for block in other.blocks}
    if shared := taken & {block.key for block in game.blocks}:
        raise ImproperlyConfigured(f"Two games have a block named {min(shared)!r}.")
    _games[game.key] = game


def all_games() -> dict[str, GameDefinition]:
    """By key, in the order in which they are listed."""
    import_from_each_game("registration")
    return {game.key: game for game in sorted(_games.values(), key=lambda game: game.position)}


def all_switches() -> list[Switch]:
    return [switch for game in all_games().values() for switch in game.switches]


def all_blocks() -> dict[str, GameBlock]:
    return {block.key: block for game in all_games().values() for block in game.blocks}


def result_of(record: records.Record) -> dict[str, Any]:
    """Replay a record of any game. Raises `InvalidInput` or `IllegalRecord`."""
    games = all_games()
    key = records.one_of(records.required(record, "game", str), "game", list(games))
    return games[key].records.result(games[key].records.load(record))


@cache
def import_from_each_game(module: str) -> None:
    """Import this module from every folder under `games/play/` that has it."""
    play = Path(__file__).with_name("play")
    for file in sorted(play.glob(f"*/**/{module}.py")):
        import_module(".".join(["games.play", *file.relative_to(play).with_suffix("").parts]))
