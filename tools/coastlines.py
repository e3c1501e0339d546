"""Cut the maps' coastlines from Natural Earth's land polygons, which are in the public domain.

Debian's libmagics++-data has them in /usr/share/magics. No file of borders is read.
"""

import argparse
import json
import struct
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from heritage.blocks.figures.maps import coasts
from heritage.blocks.figures.maps.geometry import Box, Point, clipped, simplified


def rings_in(shapefile: Path) -> Iterator[list[Point]]:
    data, at = shapefile.read_bytes(), 100
    while at < len(data):
        (words,) = struct.unpack_from(">i", data, at + 4)
        if words > 2:  # Not an empty shape.
            parts, count = struct.unpack_from("<2i", data, at + 44)
            starts = struct.unpack_from(f"<{parts}i", data, at + 52)
            numbers = struct.unpack_from(f"<{2 * count}d", data, at + 52 + 4 * parts)
            points = list(zip(numbers[::2], numbers[1::2], strict=True))
            yield from (points[start:end] for start, end in pairwise([*starts, count]))
        at += 8 + 2 * words


def packed(ring: list[Point]) -> list[int]:
    """Each point as a step from the one before, which keeps the numbers short."""
    whole = [(round(x * coasts.STEPS_A_DEGREE), round(y * coasts.STEPS_A_DEGREE)) for x, y in ring]
    return [step for a, b in pairwise([(0, 0), *whole]) for step in (b[0] - a[0], b[1] - a[1])]


def land(rings: list[list[Point]], within: Box, tolerance: float) -> list[list[int]]:
    cut = (simplified(clipped(ring, within), tolerance) for ring in rings)
    return [packed(ring) for ring in cut if len(ring) > 3]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds ne_10m_land.shp and ne_50m_land.shp")
    folder = parser.parse_args().folder
    fine, coarse = (
        list(rings_in(next(folder.rglob(f"ne_{scale}_land.shp")))) for scale in ("10m", "50m")
    )
    seas = coasts.ARCHIPELAGOS.values()
    data = {
        "source": "Natural Earth (naturalearthdata.com), public domain. See tools/coastlines.py",
        "world": land(coarse, coasts.WORLD, 0.12),
        "region": land(fine, coasts.REGION, 0.006),
        "islets": packed([ring[0] for ring in fine if any(sea.has(ring[0]) for sea in seas)]),
    }
    coasts.FILE.write_text(json.dumps(data, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
