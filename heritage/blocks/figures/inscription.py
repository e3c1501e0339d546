"""Hán phrases, to be read one character at a time."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from wagtail import blocks
from wagtail.blocks.list_block import ListBlockValidationError

from heritage.blocks.figures.base import FigureBlock
from heritage.blocks.figures.characters import KNOWN
from heritage.blocks.inscriptions import PhraseBlock
from heritage.core.footnotes import without_markers


@dataclass(frozen=True)
class Character:
    han: str
    reading: str
    meaning: str
    times: int  # In the whole inscription.


class CharacterBlock(blocks.StructBlock):
    han = blocks.CharBlock(label=_("One character"), max_length=1)
    han.field.widget.attrs["maxlength"] = "2"  # A browser counts most Nôm characters as two.
    reading = blocks.CharBlock(label=_("Reading"), required=False, max_length=30)
    meaning = blocks.CharBlock(label=_("Meaning"), max_length=160)

    class Meta:
        icon = "pilcrow"
        label = _("One character")
        label_format = "{han} {meaning}"


class InscriptionBlock(FigureBlock):
    phrases = blocks.ListBlock(PhraseBlock(), label=_("Phrases"))
    characters = blocks.ListBlock(
        CharacterBlock(),
        label=_("Meanings of single characters"),
        help_text=_("The site knows the characters on the tallies. Add others, or correct ours."),
        default=[],
    )

    class Meta:
        icon = "pilcrow"
        label = _("Hán inscription")
        description = _(
            "Hán phrases in columns. The reader chooses a character to have it explained."
        )
        help_text = _(
            "Each phrase is a column, from the right. Give a syllable for each character."
        )
        template = "collection/blocks/inscription.html"
        preview_value = {
            "phrases": [
                {"han": "一紅得", "reading": "nhất hường đắc", "combination": "nhat-huong"},
                {"han": "二紅得", "reading": "nhị hường đắc", "combination": "nhi-huong"},
            ]
        }

    def clean(self, value: Any) -> Any:
        cleaned = super().clean(value)
        written = "".join(phrase.characters for phrase in cleaned["phrases"])
        unused = ValidationError(_("None of the phrases above has this character."))
        errors = {
            index: blocks.StructBlockValidationError({"han": unused})
            for index, character in enumerate(cleaned["characters"])
            if character["han"] not in written
        }
        if errors:
            error = ListBlockValidationError(errors)
            raise blocks.StructBlockValidationError({"characters": error})
        return cleaned

    def get_context(self, value: Any, parent_context: Any = None) -> dict[str, Any]:
        phrases = [phrase for phrase in value["phrases"] if _signs(phrase)]
        own = {each["han"]: (each["reading"], each["meaning"]) for each in value["characters"]}
        times = Counter(han for phrase in phrases for han in _signs(phrase))
        columns = [(phrase, _explained(phrase, own, times)) for phrase in phrases]
        context: dict[str, Any] = super().get_context(value, parent_context)
        return context | {"columns": columns}


def _signs(phrase: Any) -> str:
    return without_markers(phrase.characters)


def _explained(phrase: Any, own: dict[str, Any], times: Counter[str]) -> list[Character]:
    """A character is read as in its phrase, if that has one syllable for each."""
    signs = _signs(phrase)
    syllables = re.findall(r"\w+", without_markers(phrase["reading"] or ""))
    spoken = [han for han in signs if han.isalnum()]  # Punctuation has no syllable.
    readings = iter(syllables if len(syllables) == len(spoken) else ())
    characters = []
    for han in signs:
        usual, known = KNOWN.get(han, ("", ""))
        given, meaning = own.get(han, ("", known))
        in_phrase = next(readings, "") if han.isalnum() else ""
        characters.append(Character(han, given or in_phrase or usual, meaning or "", times[han]))
    return characters
