"""What a card must have before visitors see it."""

import re
from typing import Any
from unicodedata import normalize

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from wagtail.admin.forms import WagtailAdminModelForm
from wagtail.images.models import SourceImageIOError

from games.baichoi.traditions import Tradition, key_of
from games.web.languages import language_name, main_languages
from heritage.choi_cards.editing import is_open_to_all
from heritage.choi_cards.models import PICTURE_SIZE, ChoiCard
from heritage.core.text import fold

CREDITS = ("performer", "source", "rights")


class ChoiCardForm(WagtailAdminModelForm):
    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        card = self.instance
        shipped = Tradition(card.tradition).names
        renamed = ChoiCard.objects.filter(tradition=card.tradition).exclude(name="")
        names = {**shipped, **dict(renamed.values_list("key", "name"))}
        others = {key_of(each) for key, each in names.items() if key != card.key}
        if key_of(name or shipped[card.key]) in others:
            raise ValidationError(_("Another card in this deck has that name."))
        return name

    def clean_picture(self) -> Any:
        if picture := self._open_upload("picture"):
            try:
                picture.get_rendition(PICTURE_SIZE)  # Now, so that no round waits for it.
            except SourceImageIOError as error:
                raise ValidationError(_("This picture’s file is missing.")) from error
        return picture

    def clean_recording(self) -> Any:
        recording = self._open_upload("recording")
        if recording and recording.player != "audio":
            raise ValidationError(_("Choose a sound file: MP3, M4A, OGG or WAV."))
        return recording

    def clean(self) -> Any:
        card = super().clean()
        if card.get("verse") or card.get("recording"):
            for name in CREDITS:
                if not card.get(name) and name not in self.errors:
                    self.add_error(name, _("A verse or a recording needs this credit."))
        words = self.formsets["words"]
        if words.is_valid():
            rows = [row for row in words.forms if row not in words.deleted_forms]
            self._check_clues([row for row in rows if row.cleaned_data.get("clue")])
        return card

    def _open_upload(self, name: str) -> Any:
        upload = self.cleaned_data[name]
        if upload and not is_open_to_all(upload):
            raise ValidationError(_("Visitors cannot open this: it is in a private collection."))
        return upload

    def _check_clues(self, rows: list[Any]) -> None:
        name = self.cleaned_data.get("name") or self.instance.shipped().name
        for row in rows:
            if _says(row.cleaned_data["clue"], name):
                row.add_error("clue", _("This clue says the card’s name, so nobody need guess."))
        written = {row.cleaned_data["language"] for row in rows}
        lacking = [language_name(code) for code, _name in main_languages() if code not in written]
        if self.cleaned_data.get("picture") and lacking:
            text = _("Our clue does not describe your picture. Add a clue below in: %(languages)s.")
            self.add_error("picture", text % {"languages": ", ".join(lacking)})


def _says(clue: str, name: str) -> bool:
    """A name of one word needs its accents, or Ầm would be found in “I am”."""
    if len(fold(name)) == 1:
        return name.casefold() in re.findall(r"\w+", normalize("NFC", clue).casefold())
    return f" {' '.join(fold(name))} " in f" {' '.join(fold(clue))} "
