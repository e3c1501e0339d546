"""Reads facts off the site's pages and downloads. When the markup changes, change this file."""

import csv
import io
import json
from typing import Any

from bs4 import Tag
from openpyxl import load_workbook

from tools.freezing.browser import Reply

TICKS = ("done", "missed", "thrown", "met")


def text_in(part: Tag) -> str:
    return " ".join(part.get_text(" ").split())


def text_of(reply: Reply) -> str:
    if reply.content_type == "text/html":
        return text_in(reply.main)
    if reply.content_type.endswith("spreadsheetml.sheet"):
        rows = load_workbook(io.BytesIO(reply.body)).worksheets[0].values
        return " ".join(str(cell) for row in rows for cell in row if cell is not None)
    return reply.body.decode("utf-8-sig")


def text_and_attributes_of(reply: Reply) -> str:
    """With what its fields hold, and its pictures' alt text."""
    held = reply.attributes("input", "value") + reply.attributes("img", "alt")
    return " | ".join([text_of(reply), *held])


def data_of(reply: Reply) -> Any:
    if reply.content_type == "text/csv":
        return list(csv.DictReader(io.StringIO(text_of(reply))))
    return json.loads(reply.body)


def pieces_in(part: Tag) -> list[str]:
    """The dice and cards that are drawn, a row at a time: "4 4 4 4 2 2", "3s 10h"."""
    rows: dict[int, list[str]] = {}
    for symbol in part.select("use[href*='#die'], use[href*='#suit-']"):
        card = symbol.find_parent(class_="card")
        face_or_suit = str(symbol["href"]).rpartition("-")[2]
        row = symbol.find_parent(role="img") or symbol
        rows.setdefault(id(row), []).append((text_in(card) if card else "") + face_or_suit)
    return [" ".join(row) for row in rows.values()]


def ticks_of(reply: Reply) -> list[str]:
    """The steps, puzzles and combinations that the page shows as done or missed."""
    return [f"{tick} {link}" for tick in TICKS for link in reply.links(f"a.{tick}")]
