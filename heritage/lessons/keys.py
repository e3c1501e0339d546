"""A question apart from its key, so that a corrected key can reach every copy of the question."""

from typing import Any

Data = dict[str, Any]  # An `Item.data`.
CORRECTABLE = ("choice", "number", "ordering", "matching")
NUMBER_KEY = ("answer", "also", "tolerance")


def pairs_of(data: Data) -> list[tuple[str, str]]:
    """An ordering pairs each number with a thing."""
    if data["kind"] == "ordering":
        return [(str(place), text) for place, text in enumerate(data["things"], 1)]
    return [(pair["left"], pair["right"]) for pair in data["pairs"]]


def with_pairs(data: Data, pairs: list[tuple[str, str]]) -> Data:
    if data["kind"] == "ordering":
        return data | {"things": [right for _left, right in pairs]}
    return data | {"pairs": [{"left": left, "right": right} for left, right in pairs]}


def key_of(data: Data) -> object:
    if data["kind"] == "choice":
        options = sorted(data["options"], key=lambda option: option["text"])
        texts = [option["text"] for option in options]
        # A pasted question may have two options alike.
        return [
            (text, texts[:place].count(text))
            for place, text in enumerate(texts)
            if options[place]["correct"]
        ]
    if data["kind"] == "number":
        return [data.get(name) or "" for name in NUMBER_KEY]
    return sorted(pairs_of(data))


def disagrees_with(asked: Data, edited: Data) -> bool:
    """Whether an edit changed which of the answers that were offered is right, not their words."""
    if asked["kind"] == "choice":
        edited = {**edited, "options": options_in_order_of(asked, edited)}
    elif asked["kind"] != "number" and _sides(asked) != _sides(edited):
        return False
    return key_of(asked) != key_of(edited)


def is_related(one: Data, other: Data) -> bool:
    """The same question, or a wording of the same step in a teacher's library."""
    if one["kind"] != other["kind"] or one["kind"] not in CORRECTABLE:
        return False
    has_same_origin = bool(one.get("origin")) and one["origin"] == other.get("origin")
    return has_same_origin or is_same_question(one, other)


def is_same_question(one: Data, other: Data) -> bool:
    """Word for word: once a question has been reworded, its answer may rightly differ."""
    is_comparable = one["kind"] == other["kind"] and one["kind"] in CORRECTABLE
    return is_comparable and _asked(one) == _asked(other)


def _asked(data: Data) -> list[object]:
    asked: list[object] = [data["question"], data.get("picture", {}).get("key")]
    if data["kind"] == "choice":
        texts = [option["text"] for option in data["options"]]
        return [*asked, texts if data.get("in_order") else sorted(texts)]
    if data["kind"] == "number":
        return asked
    return [*asked, _sides(data)]


def _sides(data: Data) -> tuple[list[str], set[str]]:
    lefts, rights = zip(*pairs_of(data), strict=True)
    return sorted(lefts), set(rights)


def options_in_order_of(asked: Data, other: Data) -> list[Data]:
    """For each option that was asked, the other's with the same words, or else itself."""
    left, found = list(other["options"]), []
    for option in asked["options"]:
        places = (at for at, each in enumerate(left) if each["text"] == option["text"])
        place = next(places, None)
        found.append(option if place is None else left.pop(place))
    return found


def with_key_of(data: Data, corrected: Data) -> Data:
    """Of the same question. Nothing that pupils are offered moves, so their answers still hold."""
    data = data | {"explanation": corrected.get("explanation", "")}
    if data["kind"] == "number":
        return data | {name: corrected.get(name) or "" for name in NUMBER_KEY}
    if data["kind"] == "choice":
        return data | {"options": options_in_order_of(data, corrected)}
    old, new = pairs_of(data), pairs_of(corrected)
    if [left for left, _right in old] != [left for left, _right in new]:
        new = [(left, dict(new)[left]) for left, _right in old]
    if new == old:
        return data
    return with_pairs({"first_key": [right for _left, right in old]} | data, new)
