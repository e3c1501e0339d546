"""`{% load games %}`: the shared tags, and those of every registered game."""

from importlib import import_module

from django import template

from games.registry import all_games

register = template.Library()

_own = (game.template_tags for game in all_games().values() if game.template_tags)
_shared = [
    "games.web.tags",
    "games.web.reuse",
    "games.web.saying",
    "games.tables.tags",
    "games.learn.tags",
]
for _module in map(import_module, [*_shared, *_own]):
    register.tags.update(_module.register.tags)
    register.filters.update(_module.register.filters)
