"""The picture that goes with a link to an article: its leading picture, beside its title."""

from dataclasses import dataclass
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.utils.translation import gettext as _
from django.utils.translation import override
from PIL import Image, ImageDraw, ImageOps

from games.play.xamhuong.pictures import EBONY, HEIGHT, IVORY, WIDTH
from games.web import lettering
from heritage.articles.models import ArticlePage
from heritage.blocks.drawings import ILLUSTRATIONS
from heritage.library.darkroom import door
from heritage.tasks.overload import Busy

_LEFT, _TOP, _PICTURE_WIDTH, _PICTURE_HEIGHT = 48, 88, 660, 440
_TEXT_LEFT, _TEXT_WIDTH = 748, 408
_GILT, _GILT_INK, _SOFT = "#b8923f", "#755617", "#5e5046"


@dataclass(frozen=True)
class Picture:
    image: Image.Image
    credit: str


def version_of(page: Any) -> str:
    """Changes when the page's picture does."""
    if not isinstance(page, ArticlePage):
        return ""
    if photograph := page.public_photograph:
        return f"{photograph.file.name} {photograph.get_focal_point()} {_credit(photograph)}"
    return str(page.cover)


def picture_of(page: Any) -> Picture | None:
    """None for a drawing that is made of HTML, or a picture that cannot be had now."""
    if not isinstance(page, ArticlePage):
        return None
    try:
        if photograph := page.public_photograph:
            with photograph.get_rendition("fill-720x480|format-webp").file.open() as file:
                return Picture(Image.open(file).convert("RGBA"), _credit(photograph))
        if page.cover in ILLUSTRATIONS:
            with override(page.locale.language_code):
                return Picture(Image.open(BytesIO(_rasterized(page.cover))), _("Drawing."))
    except (Busy, door.Crashed, OSError):
        pass
    return None


def draw(picture: Picture, heading: str, title: str, summary: str) -> bytes:
    card = Image.new("RGB", (WIDTH, HEIGHT), IVORY)
    fitted = ImageOps.fit(picture.image.convert("RGBA"), (_PICTURE_WIDTH, _PICTURE_HEIGHT))
    card.paste(fitted, (_LEFT, _TOP), fitted)
    pen = ImageDraw.Draw(card)
    pen.rectangle((18, 18, WIDTH - 19, HEIGHT - 19), outline=_GILT, width=2)
    credit = lettering.drawable(picture.credit, "be-vietnam-pro-400")
    credit, font = lettering.fitted(credit, "be-vietnam-pro-400", _PICTURE_WIDTH, 20, 16)
    pen.text((_LEFT, _TOP + _PICTURE_HEIGHT + 12), credit, _SOFT, font)
    rows = [
        *_rows(heading, "be-vietnam-pro-600", 24, _GILT_INK, 1),
        *_rows(title, "literata-600", 44, EBONY, 4),
        *_rows(summary, "literata-400", 24, _SOFT, 6),
    ]
    top = (HEIGHT - sum(height for *_row, height in rows)) / 2
    for text, font, colour, height in rows:
        pen.text((_TEXT_LEFT, top), text, colour, font)
        top += height
    output = BytesIO()
    # In 256 colours even a photograph stays small enough for chat apps to show.
    card.quantize(palette=card.quantize()).save(output, "PNG")
    return output.getvalue()


def _credit(photograph: Any) -> str:
    return f"{photograph.credit} · {photograph.licence}"


def _rows(text: str, face: str, size: int, colour: str, most: int) -> list[Any]:
    """Each with its font, colour and height. The last leaves a gap below."""
    font, rows = lettering.font(face, size), [""]
    for word in text.split():
        longer = f"{rows[-1]} {word}".lstrip()
        if rows[-1] and len(rows) < most and font.getlength(longer) > _TEXT_WIDTH:
            rows.append(word)
        else:
            rows[-1] = longer
    cut = [lettering.fitted(row[:60], face, _TEXT_WIDTH, size, size)[0] for row in rows]
    return [
        (row, font, colour, size * 1.32 + 16 * (place == len(cut)))
        for place, row in enumerate(cut, 1)
    ]


@cache
def _rasterized(drawing: str) -> bytes:
    with door.scratch_folder() as scratch:
        source, target = finders.find(f"img/drawings/{drawing}.svg"), Path(scratch, "drawing.png")
        door.run("rasterize", drawing=source, target=target, scale=_PICTURE_WIDTH / 600)
        return target.read_bytes()
