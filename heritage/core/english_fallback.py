"""A message that a catalogue lacks is shown in English, as it is written."""

from django.utils.translation.trans_real import DjangoTranslation


def install() -> None:
    """Django would look in the default language, Vietnamese, and has no setting to stop it."""
    DjangoTranslation._add_fallback = _leave_as_written  # type: ignore[attr-defined]


def _leave_as_written(catalogue: DjangoTranslation, localedirs: object = None) -> None:
    pass
