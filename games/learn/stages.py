"""The shipped tutorials, read from each game's YAML file."""

from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from games.learn.curriculum import curricula
from games.learn.exercise import Position
from games.registry import Text, all_games
from games.web.languages import SOURCE_LANGUAGE, best_language, from_catalogue

CONTEXT = "tutorial"  # In a catalogue that translates the English of these files.


@dataclass(frozen=True)
class Step:
    key: str
    position: Position
    title: str
    lesson: str = ""
    first_hint: str = ""  # Empty hints are worked out from the position.
    second_hint: str = ""


@dataclass(frozen=True)
class Stage:
    key: str
    game: str
    title: str
    steps: tuple[Step, ...]
    quick: bool = False
    language: str = ""  # Of its words, which is another's if it has none in the one asked for.

    @property
    def game_title(self) -> Text:
        return all_games()[self.game].title


def shipped_stages(language: str) -> tuple[Stage, ...]:
    tutorials = ((game, each.tutorials) for game, each in curricula().items())
    return tuple(stage for game, path in tutorials if path for stage in _read(game, path, language))


def stages_for_tourists() -> dict[str, set[str]]:
    """The keys of the stages on the tourist's path, and of their steps."""
    stages = (
        each for each in shipped_stages(SOURCE_LANGUAGE) if all_games()[each.game].for_tourists
    )
    return {stage.key: {step.key for step in stage.steps} for stage in stages}


@cache
def _read(game: str, path: Path, language: str) -> list[Stage]:
    stages = []
    for key, stage in _parsed(path).items():
        written = best_language(stage, language)
        steps = tuple(_step(name, step, written, language) for name, step in stage["steps"].items())
        title = stage[written] if written == language else _translated(stage[written], language)
        worded_in = written if title == stage[written] else language
        stages.append(Stage(key, game, title, steps, stage.get("quick", False), worded_in))
    return stages


@cache
def _parsed(path: Path) -> dict[str, Any]:
    return dict(yaml.safe_load(path.read_text(encoding="utf-8")))


def _step(key: str, step: dict[str, Any], written: str, wanted: str) -> Step:
    position = {each.name: str(step.get(each.name, "")) for each in fields(Position)}
    words = step[best_language(step, written)]
    if wanted not in step:
        words = [_translated(text, wanted) for text in words]
    return Step(key, Position(**position), *words)


def _translated(english: str, language: str) -> str:
    return from_catalogue(CONTEXT, english, language)
