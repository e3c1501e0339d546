from bs4 import BeautifulSoup
from django.core.exceptions import ValidationError
from django.utils import translation

from heritage.blocks.figures.blocks import FigureBlocks

BLOCKS = FigureBlocks().child_blocks


def drawn(kind, language="en", **value):
    with translation.override(language):
        return BeautifulSoup(BLOCKS[kind].render(BLOCKS[kind].to_python(value)), "html.parser")


def texts(soup, selector):
    return [" ".join(part.text.split()) for part in soup.select(selector)]


def refusal(kind, **value):
    """What the editor would show, or nothing."""
    with translation.override("en"):
        try:
            BLOCKS[kind].clean(BLOCKS[kind].to_python(value))
        except ValidationError as error:
            return str(error.as_json_data())
    return ""


def place(name, latitude, longitude, **more):
    return {"name": name, "latitude": str(latitude), "longitude": str(longitude), **more}
