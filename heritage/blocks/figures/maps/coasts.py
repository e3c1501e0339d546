"""The land, as tools/coastlines.py has cut it from Natural Earth."""

import json
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any

from heritage.blocks.figures.maps.geometry import Box, Point

FILE = Path(__file__).with_name("coastlines.json")
STEPS_A_DEGREE = 500
WORLD = Box(-180, -90, 180, 90)
REGION = Box(92, -2, 132, 42)  # Kept in finer detail than the rest.
ARCHIPELAGOS = {"Hoàng Sa": Box(111, 15.7, 113, 17.2), "Trường Sa": Box(111.5, 7.4, 116.6, 11.6)}
VIETNAM = Box(102.1, 7.4, 116.6, 23.4)  # With both archipelagos.


def land_in(view: Box) -> list[list[Point]]:
    rings = _rings("region" if REGION.holds(view) else "world")
    return [ring for box, ring in rings if box.meets(view)]


def islets_of(name: str) -> list[Point]:
    """Too small for any outline to show, so they are drawn as dots."""
    return [point for point in _unpacked(_data()["islets"]) if ARCHIPELAGOS[name].has(point)]


@cache
def _data() -> Any:
    return json.loads(FILE.read_text())


@cache
def _rings(layer: str) -> list[tuple[Box, list[Point]]]:
    return [(Box.around(ring), ring) for ring in map(_unpacked, _data()[layer])]


def _unpacked(steps: list[int]) -> list[Point]:
    points = zip(accumulate(steps[::2]), accumulate(steps[1::2]), strict=True)
    return [(x / STEPS_A_DEGREE, y / STEPS_A_DEGREE) for x, y in points]
