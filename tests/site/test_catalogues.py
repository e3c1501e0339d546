from pathlib import Path

import polib

ROOT = Path(__file__).parents[2]


def translations(path):
    entries = polib.pofile(path).translated_entries()
    return {(each.msgctxt, each.msgid): each.msgstr or each.msgstr_plural for each in entries}


def test_a_message_in_both_catalogues_has_one_translation():
    """The site's wins, and would change the games' meaning. Give one of the two a context."""
    for path in (ROOT / "games").glob("locale/*/LC_MESSAGES/django.po"):
        games = translations(path)
        site = translations(ROOT / "heritage" / path.relative_to(ROOT / "games"))
        assert {
            key: (games[key], site[key]) for key in games.keys() & site if games[key] != site[key]
        } == {}
