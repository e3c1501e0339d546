"""A map laid out: its pins, names and routes, with none on top of another."""

from dataclasses import dataclass
from itertools import pairwise, product
from math import atan2, cos, degrees, dist, radians, sin

from heritage.blocks.figures.maps import coasts
from heritage.blocks.figures.maps.geometry import Box, Point
from heritage.blocks.figures.maps.views import View

WIDTH, HEIGHT = 400, 360
_PIN = 11  # Its radius.
_LETTER, _LINE = 8, 18  # The room that a name takes on a phone, where it is largest.
_SHORTEST_WITH_AN_ARROW = 20
_SCALE_BAR = Box(0, HEIGHT - 36, 125, HEIGHT)
_NORTH = Box(0, 0, 34, 50)
_LOCATOR_WIDTH, _LOCATOR_HEIGHT = 116, 124
_WIDEST_WITH_A_LOCATOR = 8  # Degrees of latitude.


@dataclass(frozen=True)
class Label:
    text: str
    x: int
    y: int
    anchor: str = "middle"

    @property
    def box(self) -> Box:
        width = len(self.text) * _LETTER
        left = self.x - width * {"start": 0, "middle": 0.5, "end": 1}[self.anchor]
        return Box(left, self.y - _LINE / 2, left + width, self.y + _LINE / 2)


@dataclass(frozen=True)
class Pin:
    spot: tuple[int, int]
    head: tuple[int, int]  # Where its number is: on the spot, unless another place is near.

    @property
    def box(self) -> Box:
        return Box.around([self.head]).grown(_PIN)

    def crosses(self, box: Box) -> bool:
        """With the line from its spot to its number."""
        if not box.meets(Box.around([self.spot, self.head]).grown(1)):
            return False
        (x, y), (dx, dy) = self.spot, (self.head[0] - self.spot[0], self.head[1] - self.spot[1])
        return any(box.has((x + dx * step / 20, y + dy * step / 20)) for step in range(1, 21))


@dataclass(frozen=True)
class Leg:
    path: str
    arrow: str  # A transform. Empty if the leg is too short for one.


@dataclass(frozen=True)
class Locator:
    """A small map of Vietnam, in a corner of a close one."""

    view: View
    box: Box
    here: tuple[int, int]

    @property
    def seas(self) -> list[Label]:
        return _archipelago_names(self.view, _archipelagos(self.view))


class Sheet:
    def __init__(
        self, places: list[tuple[str, Point]], routes: list[list[int]], extent: str
    ) -> None:
        """A route is the positions of its stops in `places`."""
        points = [point for _name, point in places]
        if extent == "vietnam":
            self.view = View.of([*points, *coasts.VIETNAM.corners], WIDTH, HEIGHT, 1.15)
        else:
            self.view = View.of(points, WIDTH, HEIGHT, 5 if extent == "wide" else 1.6)
        archipelagos = _archipelagos(self.view)
        self.seas = _archipelago_names(self.view, archipelagos)
        self._taken = [_SCALE_BAR, _NORTH, *(label.box for label in self.seas)]
        self._taken += (islets.grown(3) for islets in archipelagos.values())
        spots = [self.view.at(point) for point in points]
        self.pins = [self._pin(spot, set(spots) - {spot}) for spot in spots]
        self.locator = self._locator()
        self.routes = [[self._leg(*ends) for ends in pairwise(stops)] for stops in routes]
        names = (self._name(name, pin) for (name, _), pin in zip(places, self.pins, strict=True))
        self.names = [name for name in names if name]

    def squares(self, side: int) -> str:
        """A grid as wide as the scale bar, for judging distances where there is little coast."""
        down = (f"M{x} 0V{HEIGHT}" for x in range(12, WIDTH, side))
        across = (f"M0 {y}H{WIDTH}" for y in range(HEIGHT - 11, 0, -side))
        return "".join([*down, *across])

    def _is_free(self, box: Box) -> bool:
        return self.view.sheet.grown(-2).holds(box) and not any(map(box.meets, self._taken))

    def _pin(self, spot: tuple[int, int], other_spots: set[tuple[int, int]]) -> Pin:
        x, y = spot
        heads = (
            (x + round(reach * cos(radians(angle))), y - round(reach * sin(radians(angle))))
            for reach, angle in product((0, 26, 50, 74, 98), range(0, 360, 30))
        )
        pins = (Pin(spot, head) for head in heads)
        free = [each for each in pins if self._is_free(each.box)]

        def faults(pin: Pin) -> tuple[bool, bool]:
            hides_a_place = any(map(pin.box.grown(2).has, other_spots))
            return hides_a_place, any(map(pin.crosses, self._taken))

        pin = min(free, key=faults, default=Pin(spot, spot))
        self._taken.append(pin.box)
        return pin

    def _leg(self, start: int, end: int) -> Leg:
        """Bowed, so that nobody takes it for a road."""
        (x, y), to = self.pins[start].spot, self.pins[end].spot
        dx, dy = to[0] - x, to[1] - y

        def along(share: float, bow: float) -> tuple[int, int]:
            return round(x + share * dx + bow * dy), round(y + share * dy - bow * dx)

        curve = [along(step / 10, step * (10 - step) / 200) for step in range(11)]
        self._taken += [Box.around([point]).grown(2) for point in curve]
        path = "M{} {}Q{} {} {} {}".format(x, y, *along(0.5, 0.25), *to)
        arrow = "translate({} {}) rotate({:.0f})".format(*curve[5], degrees(atan2(dy, dx)))
        return Leg(path, arrow if dist((x, y), to) >= _SHORTEST_WITH_AN_ARROW else "")

    def _name(self, name: str, pin: Pin) -> Label | None:
        """A name with no room is left to the list under the map."""
        (x, y), beside, above = pin.head, _PIN + 3, _PIN + _LINE // 2 + 1
        choices = [Label(name, x + beside, y, "start"), Label(name, x - beside, y, "end")]
        for anchor, shift in (("middle", 0), ("start", -_PIN), ("end", _PIN)):
            choices += [Label(name, x + shift, y + down, anchor) for down in (above, -above)]
        free = [each for each in choices if self._is_free(each.box)]
        # Close to another pin, it would be read as that one's name.
        others = [each.box.grown(_LINE / 2) for each in self.pins if each is not pin]
        label = min(free, key=lambda each: any(map(each.box.meets, others)), default=None)
        if label:
            self._taken.append(label.box)
        return label

    def _locator(self) -> Locator | None:
        shown = self.view.box
        if shown.height > _WIDEST_WITH_A_LOCATOR or not coasts.VIETNAM.has(shown.centre):
            return None
        right, low = WIDTH - _LOCATOR_WIDTH - 6, HEIGHT - _LOCATOR_HEIGHT - 6
        corners = (
            Box(x, y, x + _LOCATOR_WIDTH, y + _LOCATOR_HEIGHT)
            for x, y in ((right, 6), (right, low))
        )
        free = [corner for corner in corners if self._is_free(corner)]
        if not free:
            return None
        box = max(free, key=lambda each: min(dist(each.centre, pin.head) for pin in self.pins))
        self._taken.append(box)
        view = View.of(coasts.VIETNAM.corners, _LOCATOR_WIDTH, _LOCATOR_HEIGHT, 1.25)
        return Locator(view, box, view.at(shown.centre))


def _archipelagos(view: View) -> dict[str, Box]:
    return {name: Box.around(map(view.at, coasts.islets_of(name))) for name in view.archipelagos}


def _archipelago_names(view: View, groups: dict[str, Box]) -> list[Label]:
    """Below its islets, or above them where a wide view leaves no room between the two."""
    labels = []
    for name, islets in groups.items():
        is_crowded = any(islets.y0 < other.y0 < islets.y1 + _LINE for other in groups.values())
        y = islets.y0 - 10 if is_crowded else islets.y1 + 10
        margin = len(name) * 3.6
        x = min(max(islets.centre[0] + 10, margin), view.width - margin)
        labels.append(Label(name, round(x), round(min(max(y, 8), view.height - 8))))
    return labels
