"""The map, as a curator fills it in."""

from itertools import pairwise
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from wagtail import blocks
from wagtail.blocks.list_block import ListBlockValidationError

from games.web.phrases import number
from heritage.blocks.figures.base import FigureBlock
from heritage.blocks.figures.maps import coordinates
from heritage.blocks.figures.maps.geometry import Point, kilometres_between
from heritage.blocks.figures.maps.sheet import Sheet
from heritage.core.footnotes import without_markers
from heritage.core.text import fold

MOST_PLACES, MOST_ROUTES = 20, 4  # Each route has its own pattern of dashes.


class Place(blocks.StructValue):
    @property
    def point(self) -> Point | None:
        """None in a draft that is not filled in yet."""
        x = coordinates.read_longitude(self["longitude"])
        y = coordinates.read_latitude(self["latitude"])
        return None if x is None or y is None else (x, y)

    @property
    def plain_name(self) -> str:
        return without_markers(self["name"] or "").strip()


class PlaceBlock(blocks.StructBlock):
    name = blocks.CharBlock(label=pgettext_lazy("place", "Name"), max_length=60)
    latitude = blocks.CharBlock(
        label=_("Latitude"),
        help_text=_("Such as 16.47 or 16°28′N. South of the equator, it is negative."),
        validators=[coordinates.validate_latitude],
        search_index=False,
    )
    longitude = blocks.CharBlock(
        label=_("Longitude"),
        help_text=_("Such as 107.58 or 107°35′E."),
        validators=[coordinates.validate_longitude],
        search_index=False,
    )
    note = blocks.TextBlock(label=_("Why it is on the map"), required=False)

    class Meta:
        icon = "thumbtack"
        label = pgettext_lazy("map", "Place")
        label_format = "{name}"
        value_class = Place


class RouteBlock(blocks.StructBlock):
    name = blocks.CharBlock(label=_("What the route shows"))
    stops = blocks.TextBlock(
        label=_("Its places, in order"),
        help_text=_("One on each line, named as they are above."),
        search_index=False,
    )

    class Meta:
        icon = "arrow-right"
        label = pgettext_lazy("map", "Route")
        label_format = "{name}"


class MapBlock(FigureBlock):
    places = blocks.ListBlock(
        PlaceBlock(), label=pgettext_lazy("map", "Places"), min_num=1, max_num=MOST_PLACES
    )
    routes = blocks.ListBlock(
        RouteBlock(), label=pgettext_lazy("map", "Routes"), default=[], max_num=MOST_ROUTES
    )
    extent = blocks.ChoiceBlock(
        label=_("How much to show"),
        default="close",
        choices=[
            ("close", _("Just these places")),
            ("wide", _("The places and their surroundings")),
            ("vietnam", _("The places and all of Vietnam")),
        ],
        search_index=False,
    )

    class Meta:
        icon = "globe"
        label = _("Map")
        description = _("Numbered places, and routes between them, on a map of the coasts.")
        help_text = _(
            "The map fits itself to your places. It shows coasts, but no borders, rivers or "
            "streets. Most online maps give a place’s two numbers when you right-click on it."
        )
        template = "articles/figures/map.html"
        preview_value = {
            "places": [
                {"name": "Huế", "latitude": "16.47", "longitude": "107.58"},
                {"name": "Hà Nội", "latitude": "21.03", "longitude": "105.85"},
            ],
            "routes": [{"name": "Huế – Hà Nội", "stops": "Huế\nHà Nội"}],
            "extent": "vietnam",
        }

    def clean(self, value: Any) -> Any:
        cleaned = super().clean(value)
        errors = {
            index: blocks.StructBlockValidationError({"stops": ValidationError(fault)})
            for index, route in enumerate(cleaned["routes"])
            if (fault := _fault_in(route, cleaned["places"]))
        }
        if errors:
            raise blocks.StructBlockValidationError({"routes": ListBlockValidationError(errors)})
        return cleaned

    def get_context(self, value: Any, parent_context: Any = None) -> dict[str, Any]:
        context: dict[str, Any] = super().get_context(value, parent_context)
        places = [place for place in value["places"] if place.point]
        if not places:
            return context | {"sheet": None}
        sound = [route for route in value["routes"] if not _fault_in(route, places)]
        stops = [[_named(stop, places)[0] for stop in _stops(route)] for route in sound]
        sheet = Sheet([(each.plain_name, each.point) for each in places], stops, value["extent"])
        routes = [
            _described(route["name"], [places[stop] for stop in its_stops])
            for route, its_stops in zip(sound, stops, strict=True)
        ]
        bar = sheet.view.scale_bar()
        scale = bar and {
            "kilometres": _kilometres(bar[0]),
            "length": bar[1],
            "squares": sheet.squares(bar[1]),
        }
        return context | {"sheet": sheet, "places": places, "routes": routes, "scale": scale}


def _stops(route: Any) -> list[str]:
    return [line.strip() for line in (route["stops"] or "").splitlines() if line.strip()]


def _named(stop: str, places: list[Place]) -> list[int]:
    """Accents and capitals are forgiven, unless they are what tells two places apart."""
    names = list(enumerate(place.plain_name for place in places))
    exact = [index for index, name in names if name == stop]
    return exact or [index for index, name in names if fold(name) == fold(stop)]


def _fault_in(route: Any, places: list[Place]) -> str:
    for stop in _stops(route):
        if not (found := _named(stop, places)):
            return _("No place on this map is called “%(name)s”.") % {"name": stop}
        if len(found) > 1:
            return _("Two places are called “%(name)s”. Rename one.") % {"name": stop}
    if len({_named(stop, places)[0] for stop in _stops(route)}) < 2:
        return str(_("A route needs at least two places, each on its own line."))
    return ""


def _described(name: str, stops: list[Any]) -> dict[str, Any]:
    length = sum(kilometres_between(a.point, b.point) for a, b in pairwise(stops))
    names = [stop.plain_name for stop in stops]
    return {"name": name, "stops": names, "kilometres": _kilometres(length)}


def _kilometres(length: float) -> str:
    rounded = float(f"{length:.2g}")
    return number(rounded, 0 if rounded.is_integer() else 1)
