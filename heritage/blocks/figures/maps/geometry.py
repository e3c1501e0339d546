"""Boxes and outlines on a plane. On the globe, a point is a longitude and then a latitude."""

from collections.abc import Iterable
from math import asin, cos, dist, radians, sin, sqrt
from typing import NamedTuple

Point = tuple[float, float]
EARTH_RADIUS_KM = 6371


class Box(NamedTuple):
    x0: float
    y0: float
    x1: float
    y1: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def corners(self) -> list[Point]:
        return [(self.x0, self.y0), (self.x1, self.y1)]

    @property
    def centre(self) -> Point:
        return (self.x0 + self.x1) / 2, (self.y0 + self.y1) / 2

    @property
    def width(self) -> float:
        return self.x1 - self.x0

    @property
    def height(self) -> float:
        return self.y1 - self.y0

    def grown(self, by: float) -> "Box":
        return Box(self.x0 - by, self.y0 - by, self.x1 + by, self.y1 + by)

    def has(self, point: Point) -> bool:
        return self.x0 <= point[0] <= self.x1 and self.y0 <= point[1] <= self.y1

    def holds(self, other: "Box") -> bool:
        return all(map(self.has, other.corners))

    def meets(self, other: "Box") -> bool:
        across = self.x0 < other.x1 and other.x0 < self.x1
        return across and self.y0 < other.y1 and other.y0 < self.y1


def clipped(ring: list[Point], box: Box) -> list[Point]:
    """The part of a polygon that is in the box, by Sutherland and Hodgman's method."""
    for axis, edge, side in ((0, box.x0, 1), (0, box.x1, -1), (1, box.y0, 1), (1, box.y1, -1)):
        kept = []
        for a, b in zip(ring[-1:] + ring, ring, strict=False):
            a_is_in, b_is_in = side * (a[axis] - edge) >= 0, side * (b[axis] - edge) >= 0
            if a_is_in != b_is_in:
                share = (edge - a[axis]) / (b[axis] - a[axis])
                kept.append((a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])))
            if b_is_in:
                kept.append(b)
        ring = kept
    return ring


def simplified(line: list[Point], tolerance: float) -> list[Point]:
    """Without the points that change it by less than the tolerance (Douglas and Peucker)."""
    if len(line) < 3:
        return line
    kept, stretches = {0, len(line) - 1}, [(0, len(line) - 1)]
    while stretches:
        first, last = stretches.pop()
        offsets = ((_offset(line[i], line[first], line[last]), i) for i in range(first + 1, last))
        offset, farthest = max(offsets, default=(0, 0))
        if offset > tolerance:
            kept.add(farthest)
            stretches += [(first, farthest), (farthest, last)]
    return [line[index] for index in sorted(kept)]


def _offset(point: Point, a: Point, b: Point) -> float:
    if a == b:
        return dist(point, a)
    return abs((b[0] - a[0]) * (a[1] - point[1]) - (a[0] - point[0]) * (b[1] - a[1])) / dist(a, b)


def kilometres_between(a: Point, b: Point) -> float:
    (lon_a, lat_a), (lon_b, lat_b) = map(radians, a), map(radians, b)
    half = sin((lat_b - lat_a) / 2) ** 2 + cos(lat_a) * cos(lat_b) * sin((lon_b - lon_a) / 2) ** 2
    return 2 * EARTH_RADIUS_KM * asin(min(sqrt(half), 1))
