"""The roller's HTML. There are few throws, so each piece is rendered once and then kept."""

from typing import Any

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from games.play.xamhuong.history import History, Origin
from games.play.xamhuong.models import site_rules_and_namings
from games.play.xamhuong.wording.combinations import NAMINGS
from games.play.xamhuong.wording.throws import Throw
from games.web.caching import cache_until_content_changes
from games.xamhuong.combinations import Combination
from games.xamhuong.dice import DISTINCT_THROWS, Dice, format_dice

# Every throw, and as many again that were staged, set by hand or made inside an article.
THROWS_KEPT = 2 * len(DISTINCT_THROWS)
_SLOT = mark_safe("<slot>")


def throw_link(dice: Dice, origin: str | None = None) -> str:
    query = {"dice": format_dice(dice)}
    if origin in (Origin.STAGED, Origin.SET):
        query["how"] = str(origin)
    return reverse("games:roller", query=query)


def throw_context(dice: Dice, origin: str | None) -> dict[str, Any]:
    rules, namings = site_rules_and_namings()
    throw = Throw(dice, rules)
    naming = namings[throw.combination]
    return {"throw": throw, "naming": naming, "origin": origin, "link": throw_link(dice, origin)}


@cache_until_content_changes(THROWS_KEPT)
def fresh_throw(dice: Dice, origin: Origin, embedded: bool) -> tuple[str, bytes]:
    """The throw's link, and the fragment that shows it."""
    context = throw_context(dice, origin) | {"fresh": True, "embedded": embedded}
    template = (
        "games/xamhuong/roller/throw.html" if embedded else "games/xamhuong/roller/update.html"
    )
    return throw_link(dice, origin), render_to_string(template, context).encode()


def history_panel(history: History, fresh: bool = False) -> SafeString:
    start, middle, end = _history_frame(bool(history.recent), len(history.met), fresh)
    recent = "".join(_recent_throw(dice, origin) for dice, origin in history.recent)
    collection = "".join(
        html[each in history.met][each in history.thrown] for each, html in _collection()
    )
    return mark_safe(start + recent + middle + collection + end)


@cache_until_content_changes(4 * len(Combination))
def _history_frame(any_recent: bool, met_count: int, fresh: bool) -> list[str]:
    """What comes before, between and after the two lists."""
    context = {"any_recent": any_recent, "met_count": met_count, "fresh": fresh, "slot": _SLOT}
    html = render_to_string(
        "games/xamhuong/roller/history.html", context | {"total": len(Combination)}
    )
    return html.split(_SLOT)


@cache_until_content_changes(THROWS_KEPT)
def _recent_throw(dice: Dice, origin: Origin) -> str:
    return render_to_string("games/xamhuong/roller/recent_throw.html", throw_context(dice, origin))


@cache_until_content_changes()
def _collection() -> list[tuple[Combination, list[list[str]]]]:
    """Each combination's item, by whether it was met and whether it was thrown."""

    def item(combination: Combination, met: bool, thrown: bool) -> str:
        context = {"code": Throw.example(combination).code, "naming": NAMINGS[combination]}
        state = {"met": met, "thrown": thrown}
        return render_to_string("games/xamhuong/roller/collected.html", context | state)

    return [
        (each, [[item(each, met, thrown) for thrown in (False, True)] for met in (False, True)])
        for each in reversed(Combination)
    ]
