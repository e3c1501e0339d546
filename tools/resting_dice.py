"""Draws resting-dice.svg and idle-dice.svg, by the script that paints the dice as they move.

Run `python -m tools.resting_dice` after changing throw/ivory.js or ANGLES. It needs Chromium.
"""

import os
import shutil
from collections.abc import Sequence
from itertools import pairwise
from math import dist
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from games.play.xamhuong.drawing import ANGLES, DIE_RISE, resting_places
from games.xamhuong.dice import FACES

STATIC = Path(__file__).parent.parent / "games/static/games"
SPRITE = STATIC / "img/resting-dice.svg"
IDLE = STATIC / "img/idle-dice.svg"
IDLE_FACES = (4, 1, 6, 2, 4, 5)
FINE = 4  # Outlines are whole numbers of quarter units, which keeps the file small.
_SHAPES = """async ([angles, uppers]) => {
  const [ivory, { lying, HALF }] = await Promise.all([import("./ivory.js"), import("./space.js")]);
  const poses = angles.map((degrees) => lying(0, 0, degrees).axes).map((axes) => ({
    body: ivory.body(axes),
    shadow: ivory.shadow(axes, HALF),
    faces: uppers.map((upper) => ivory.faces(axes, upper)),
  }));
  return { poses, pips: uppers.map(ivory.pips) };
}"""


def page_with_the_modules(browser: Browser) -> Page:
    """An empty page that can import the throw's modules. They are read from disk, by no server."""
    page = browser.new_page()
    page.route("**/", lambda route: route.fulfill(content_type="text/html", body=""))
    page.route(
        "**/*.js",
        lambda route: route.fulfill(path=STATIC / "js/throw" / Path(route.request.url).name),
    )
    page.goto("http://localhost/")
    return page


def _outline(points: Sequence[float]) -> str:
    """Without the points that lie almost on the line between their neighbours."""
    whole = [round(each * FINE) for each in points]
    kept = list(zip(whole[::2], whole[1::2], strict=True))
    for place in reversed(range(len(kept))):
        before, point, after = kept[place - 1], kept[place], kept[(place + 1) % len(kept)]
        detour = dist(before, point) + dist(point, after) - dist(before, after)
        if len(kept) > 4 and detour < 0.22:
            del kept[place]
    steps = (f"{x - a} {y - b}" for (a, b), (x, y) in pairwise(kept))
    return f"M{kept[0][0]} {kept[0][1]}l{' '.join(steps)}z".replace(" -", "-")


def _layers(name: str, shapes: list[dict[str, Any]]) -> str:
    paths = (f'<path fill="{each["fill"]}" d="{_outline(each["points"])}"/>' for each in shapes)
    return f'<g id="{name}" transform="scale({1 / FINE})">{"".join(paths)}</g>'


def _face(face: int, matrix: list[float], opacity: float) -> str:
    numbers = " ".join(f"{round(each, 2) + 0:g}" for each in matrix)
    return f'<use href="#pips-{face}" transform="matrix({numbers})" opacity="{opacity:.2g}"/>'


def draw(page: Page) -> str:
    shapes = page.evaluate(_SHAPES, [list(ANGLES), list(FACES)])
    lines = []
    for face, layers in zip(FACES, shapes["pips"], strict=True):
        paths = "".join(f'<path fill="{each["fill"]}" d="{each["path"]}"/>' for each in layers)
        lines.append(f'<g id="pips-{face}">{paths}</g>')
    for angle, pose in zip(ANGLES, shapes["poses"], strict=True):
        edge = _outline(pose["body"][0]["points"])
        lines.append(f'<path id="edge{angle}" transform="scale({1 / FINE})" d="{edge}"/>')
        lines += [_layers(f"{part}{angle}", pose[part]) for part in ("shadow", "body")]
        for upper, faces in zip(FACES, pose["faces"], strict=True):
            pips = "".join(_face(**each) for each in faces)
            lines.append(f'<g id="die{angle}-{upper}"><use href="#body{angle}"/>{pips}</g>')
    start = '<svg xmlns="http://www.w3.org/2000/svg"><!-- Drawn by tools/resting_dice.py. --><defs>'
    return "\n".join([start, *lines, "</defs></svg>\n"])


def draw_idle(sprite: str) -> str:
    """The dice of a bowl in which nobody has thrown yet. An image must hold all its own shapes."""
    dice = list(zip(IDLE_FACES, resting_places(IDLE_FACES), strict=True))
    shadows = [f'<use href="#shadow{angle}" x="{x}" y="{y}"/>' for _, (x, y, angle) in dice]
    bodies = [
        f'<use href="#die{angle}-{face}" x="{x}" y="{y - DIE_RISE}"/>'
        for face, (x, y, angle) in dice
    ]
    framed = sprite.replace("<svg ", '<svg viewBox="0 0 400 350" ')
    return framed.replace("</defs>", "\n".join(["</defs>", *shadows, *bodies]))


def main() -> None:
    path = os.environ.get("TROXUA_BROWSER") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        sprite = draw(page_with_the_modules(browser))
    SPRITE.write_text(sprite)
    IDLE.write_text(draw_idle(sprite))


if __name__ == "__main__":
    main()
