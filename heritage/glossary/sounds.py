"""What curators have said of a name's sound, for the games' pages."""

from games.web.caching import cache_until_content_changes
from games.web.saying import Sound
from heritage.glossary.models import Term


def sound_of(name: str) -> Sound:
    return _sounds().get(name.lower(), Sound())


@cache_until_content_changes()
def _sounds() -> dict[str, Sound]:
    return {term.name.lower(): term.sound for term in Term.objects.select_related("recording")}
