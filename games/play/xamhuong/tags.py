"""Dice, tallies and the bowl, for any template."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from games.play.xamhuong.board import ExplainedTurn, Player
from games.play.xamhuong.drawing import (
    ANGLES,
    CARVINGS,
    COMPARTMENTS,
    DIE_RISE,
    rarity,
    resting_places,
)
from games.play.xamhuong.models import site_rules_and_namings
from games.play.xamhuong.wording import tallies
from games.play.xamhuong.wording.han import beside_han, reads_han
from games.play.xamhuong.wording.throws import Throw
from games.web.caching import cache_until_content_changes
from games.web.phrases import Note, listing, points
from games.web.tags import SPRITE, piece
from games.xamhuong.combinations import Combination
from games.xamhuong.dice import ALL_WAYS, FACES, Dice
from games.xamhuong.odds import RARE_ONE_IN
from games.xamhuong.rules import Rules
from games.xamhuong.tallies import TAM_KHOI, Pile, Tally

RESTING_DICE = "games/img/resting-dice.svg"

register = template.Library()


@register.simple_tag
def throw_name(name: str, han: str) -> SafeString:
    """Marked as Vietnamese, and with its characters for readers of Chinese."""
    marked = format_html('<span lang="vi" translate="no">{}</span>', name)
    return mark_safe(beside_han(marked, escape(han)))


@register.simple_tag
def han_for_its_readers(kind: Tally) -> str:
    return format_html("<b>{}</b>", tallies.HAN[kind]) if reads_han() else ""


@register.simple_tag
def throw_title(throw: Throw) -> str:
    return throw_name(throw.title, throw.naming.han) if throw.combination.award else throw.title


@register.simple_tag
def dice_row(throw: Throw) -> SafeString:
    return _dice_row(throw.dice, throw.rules, get_language(), static(SPRITE))


@lru_cache(2048)  # A game shows each throw again for its next five turns.
def _dice_row(dice: Dice, rules: Rules, language: str | None, sprite: str) -> SafeString:
    throw = Throw(dice, rules)
    faces = mark_safe("".join(_die(face, counts, sprite) for face, counts in throw.grouped))
    return format_html(
        '<span class="dice" role="img" aria-label="{}">{}</span>', throw.spoken, faces
    )


@cache
def _die(face: int, counts: bool, sprite: str) -> SafeString:
    kind = "counts" if counts else "spare"
    return format_html('<span class="{}">{}</span>', kind, piece("die", face))


@register.simple_tag
def fallen_dice(dice: Iterable[tuple[tuple[int, bool], tuple[int, int, int]]]) -> SafeString:
    """This and the next two are loops too long for a template that is rendered at every move."""
    sprite = escape(static(RESTING_DICE))
    drawn = [_fallen_die(*die, *place, sprite) for die, place in dice]
    return mark_safe("".join(shadow for shadow, _ in drawn) + "".join(die for _, die in drawn))


def _fallen_die(
    face: int, counts: bool, x: int, y: int, degrees: int, sprite: str
) -> tuple[str, str]:
    """Its shadow, and the die itself."""
    angle = degrees if degrees in ANGLES else min(ANGLES, key=lambda each: abs(each - degrees))
    die = f'<use href="{sprite}#die{angle}-{face:d}" />'
    edge = f'<use class="{"halo" if counts else "veil"}" href="{sprite}#edge{angle}" />'
    return (
        f'<use class="die-shadow" href="{sprite}#shadow{angle}" x="{x:d}" y="{y:d}" />',
        f'<g class="fall{" counts" * counts}" data-face="{face:d}" data-rest="{x} {y} {angle}" '
        f'transform="translate({x} {y - DIE_RISE})">{edge + die if counts else die + edge}</g>',
    )


@register.simple_tag
def box_sticks(states: list[str]) -> SafeString:
    return mark_safe("".join(_stick(state) for state in states))


@register.simple_tag
def pile_sticks(player: Player) -> SafeString:
    sticks = "\n".join(_stick(kind.id + " arriving" * new) for kind, new in player.sticks)
    span = '<span class="sticks" role="img" aria-label="{0}" title="{0}">{1}</span>'
    return format_html(span, player.holds, mark_safe(sticks))


@cache
def _stick(classes: str) -> SafeString:
    return format_html('<i class="{}"></i>', classes)


@register.simple_tag
def keypad_keys() -> SafeString:
    return _keypad_keys(static(SPRITE))


@cache
def _keypad_keys(sprite: str) -> SafeString:
    key = '<button id="key-{0}" name="tap" value="{0}" aria-label="{0}">{1}</button>'
    return format_html_join("", key, ((face, piece("die", face)) for face in FACES))


@register.simple_tag
def keypad_slots(faces: list[str]) -> SafeString:
    dice = ((face and piece("die", face),) for face in faces)
    return format_html_join("", "<span>{}</span>", dice)


@register.simple_tag
def earlier_turn(turn: ExplainedTurn) -> SafeString:
    return _earlier_turn(turn.name, turn.throw, tuple(turn.notes), turn.by_hand)


@cache_until_content_changes(1200)  # Those on show in 200 rooms.
def _earlier_turn(name: str, throw: Throw, notes: tuple[Note, ...], by_hand: bool) -> SafeString:
    context = {"name": name, "throw": throw, "sentences": list(notes), "by_hand": by_hand}
    return render_to_string("games/xamhuong/game/earlier_turn.html", context)


@register.simple_tag
def plain_dice(dice: Dice) -> SafeString:
    """As they fell, with nothing to show which count."""
    faces = format_html_join("", "<span>{}</span>", ((piece("die", face),) for face in dice))
    return format_html(
        '<span class="dice" role="img" aria-label="{}">{}</span>', listing(dice), faces
    )


@register.inclusion_tag("games/xamhuong/parts/tally.html")
def tally(kind: Tally) -> dict[str, Any]:
    return {"carving": CARVINGS[kind], "name": tallies.NAMES[kind]}


@register.inclusion_tag("games/xamhuong/parts/tally_set.html")
def tally_set() -> dict[str, Any]:
    return {"kinds": [(kind, tallies.NAMES[kind], points(kind.points)) for kind in Tally]}


@register.inclusion_tag("games/xamhuong/parts/bowl.html")
def bowl(
    throw: Throw | None = None, won: Pile | None = None, from_the_box: bool = True
) -> dict[str, Any]:
    """The bowl with a throw in it, and the tallies that it wins, or the first three it did win."""
    if not throw:
        return {"dice": ()}
    drawn = _tallies_to_draw(throw.combination) if won is None else won[: len(TAM_KHOI)]
    odds = throw.odds
    return {
        "throw": throw,
        "dice": zip(throw.marked, resting_places(throw.dice), strict=True),
        "won": drawn,
        "compartments": from_the_box and " ".join(str(COMPARTMENTS[kind]) for kind in drawn),
        "rarity": str(rarity(odds.ways)),
        "aura": odds.ways * RARE_ONE_IN < ALL_WAYS and f"{min(1, rarity(odds.ways) / 300):.2f}",
    }


@register.inclusion_tag("games/xamhuong/parts/combination.html")
def combination_card(combination: str) -> dict[str, Any]:
    rules, namings = site_rules_and_namings()
    throw = Throw.example(Combination(combination), rules)
    naming = namings[throw.combination]
    return {"throw": throw, "naming": naming, "won": _tallies_to_draw(throw.combination)}


def _tallies_to_draw(combination: Combination) -> Pile:
    return TAM_KHOI if combination.takes_everything else combination.award
