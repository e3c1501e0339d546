"""What the menu, the home page and the kiosk offer without a curator listing it."""

from django import template

from games.play.destinations import playable_games

register = template.Library()
register.simple_tag(playable_games)
