"""What a map takes in, and where that falls on its sheet."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import cos, radians

from heritage.blocks.figures.maps import coasts
from heritage.blocks.figures.maps.geometry import Box, Point, clipped, simplified
from heritage.blocks.figures.scales import round_step

KM_A_DEGREE = 111.2
_LEAST_DEGREES = 0.03  # About 3 km.
_DEGREES_AROUND_ONE_PLACE = 2
_WIDEST_WITH_ONE_SCALE = 40  # In degrees of latitude. Beyond it, a scale bar would mislead.


@dataclass(frozen=True)
class View:
    """An equirectangular projection, true to scale along its middle latitude."""

    box: Box
    width: int
    height: int

    @classmethod
    def of(cls, points: list[Point], width: int, height: int, room: float) -> "View":
        """`room` is how many times wider than the points the view is.

        A view that would take in any of Hoàng Sa or Trường Sa is widened to show both whole.
        """
        box = _fitted(Box.around(points), width / height, room)
        seas = coasts.ARCHIPELAGOS.values()
        if any(map(box.meets, seas)) and not all(map(box.holds, seas)):
            corners = [corner for sea in seas for corner in sea.corners]
            box = _fitted(Box.around([*points, *corners]), width / height, 1.3)
        return cls(box, width, height)

    @property
    def sheet(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def at(self, point: Point) -> tuple[int, int]:
        x = (point[0] - self.box.x0) / self.box.width * self.width
        y = (self.box.y1 - point[1]) / self.box.height * self.height
        return round(x), round(y)

    @property
    def land(self) -> str:
        return _land(self)

    @property
    def archipelagos(self) -> list[str]:
        return [name for name, sea in coasts.ARCHIPELAGOS.items() if self.box.meets(sea)]

    @property
    def islets(self) -> str:
        dots = {self.at(each) for name in self.archipelagos for each in coasts.islets_of(name)}
        return "".join(f"M{x} {y}h0" for x, y in sorted(dots))

    def scale_bar(self) -> tuple[float, int] | None:
        """A round number of kilometres, and its length on the sheet."""
        if self.box.height > _WIDEST_WITH_ONE_SCALE:
            return None
        km_a_unit = self.box.height * KM_A_DEGREE / self.height
        kilometres = round_step(km_a_unit * self.width / 10)
        return kilometres, round(kilometres / km_a_unit)


def _fitted(box: Box, shape: float, room: float) -> Box:
    x, y = box.centre
    squeeze = max(cos(radians(y)), 0.2)
    height = max(box.height, box.width * squeeze / shape) * room
    height = max(height, _LEAST_DEGREES) if height else _DEGREES_AROUND_ONE_PLACE * room
    width = height * shape / squeeze
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


@lru_cache(64)
def _land(view: View) -> str:
    """A path with no more detail than the sheet can show."""
    unit = view.box.height / view.height
    beyond_the_edge = view.box.grown(12 * unit)
    path = []
    for ring in coasts.land_in(view.box):
        points = [view.at(each) for each in simplified(clipped(ring, beyond_the_edge), 0.7 * unit)]
        if len(set(points)) > 2:
            steps = (f"{b[0] - a[0]} {b[1] - a[1]}" for a, b in pairwise(points) if a != b)
            path.append("M{} {}l{}z".format(*points[0], " ".join(steps)))
    return "".join(path).replace(" -", "-")
