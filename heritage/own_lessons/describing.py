"""A step written out in full, for someone who is reading it and not answering it."""

from typing import Any

from heritage.lessons.items import Item, key_in_words
from heritage.lessons.keys import CORRECTABLE
from heritage.own_lessons.models import label_of


def describe(item: Item, with_key: bool) -> dict[str, Any]:
    """For own_lessons/described.html."""
    facts: dict[str, Any] = {"item": item, "label": label_of(item.kind), "with_key": with_key}
    if item.is_marked and (attempt := item.attempt("described")):
        facts["question"] = attempt.exercise.question()
    if with_key and item.kind in CORRECTABLE:
        facts["key"] = key_in_words(item)
    return facts
