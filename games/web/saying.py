"""Tags that show how a Vietnamese name sounds, and play it."""

from dataclasses import dataclass
from typing import Any

from django import template
from django.conf import settings
from django.utils.module_loading import import_string
from django.utils.translation import pgettext_lazy

from games.web.pronouncing import Tone, spoken_form, syllables_of

register = template.Library()

# The voice's pitch through a syllable, as a path in a box of 24 by 12.
TONE_LINES = {
    Tone.LEVEL: (pgettext_lazy("tone", "level"), "M2 5H22"),
    Tone.RISING: (pgettext_lazy("tone", "rising"), "M2 9Q15 9 22 1"),
    Tone.FALLING: (pgettext_lazy("tone", "falling"), "M2 4L22 11"),
    Tone.DIPPING: (pgettext_lazy("tone", "dipping, then rising"), "M2 4Q12 17 22 5"),
    Tone.BROKEN: (pgettext_lazy("tone", "rising, with a catch"), "M2 6L9 9M15 8L22 1"),
    Tone.LOW: (pgettext_lazy("tone", "low and short"), "M7 6Q13 7 15 11"),
}


@dataclass(frozen=True)
class Sound:
    """What the site knows of a name. GAMES_NAME_SOUND names a function that gives it."""

    respelling: str = ""
    recording: str = ""  # Its address.


def _sound_of(name: str) -> Sound:
    source = getattr(settings, "GAMES_NAME_SOUND", None)
    sound: Sound = import_string(source)(name) if source else Sound()
    return sound


@register.inclusion_tag("games/saying/guide.html")
def sound_guide(name: str, sound: Sound | None = None) -> dict[str, Any]:
    syllables = syllables_of(name, (sound or _sound_of(name)).respelling)
    lines = (TONE_LINES[each.tone] if each.tone else ("", "") for each in syllables)
    return {"syllables": [(each.sound, *line) for each, line in zip(syllables, lines, strict=True)]}


@register.inclusion_tag("games/saying/button.html")
def say_button(name: str, sound: Sound | None = None) -> dict[str, Any]:
    """Its page includes games/saying/script.html."""
    return {"name": spoken_form(name), "recording": (sound or _sound_of(name)).recording}


@register.inclusion_tag("games/saying/legend.html")
def tone_legend() -> dict[str, Any]:
    return {"tones": TONE_LINES.values()}
