"""Latitudes and longitudes, as people type and paste them."""

import re

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

_NUMBER = r"(\d{1,3}(?:\.\d+)?)"
_DEGREES = re.compile(
    rf"([-−+]?){_NUMBER}(?:[°º](?:{_NUMBER}['′’](?:{_NUMBER}(?:[\"″”]|''))?)?)?([NSEW]?)"
)


def read_degrees(text: str | None, hemispheres: str, most: int) -> float | None:
    """From 16.47, 16,47 or 16°28′12″N. `hemispheres` is the positive letter, then the negative."""
    match = _DEGREES.fullmatch("".join((text or "").split()).replace(",", ".").upper())
    if not match or match[5] not in hemispheres:
        return None
    whole, minutes, seconds = (float(part or 0) for part in match.group(2, 3, 4))
    angle = whole + minutes / 60 + seconds / 3600
    if angle > most or max(minutes, seconds) >= 60:
        return None
    return -angle if match[1] in ("-", "−") or match[5] == hemispheres[1] else angle


def read_latitude(text: str | None) -> float | None:
    return read_degrees(text, "NS", 85)


def read_longitude(text: str | None) -> float | None:
    return read_degrees(text, "EW", 180)


def validate_latitude(text: str) -> None:
    if read_latitude(text) is None:
        raise ValidationError(
            _("Give one number from −85 to 85, such as 16.47. In Vietnam, it is the smaller one.")
        )


def validate_longitude(text: str) -> None:
    if read_longitude(text) is None:
        raise ValidationError(_("Give one number from −180 to 180, such as 107.58."))
