"""Which messages the tourists' languages need. heritage/core/tourist_path.py lists their routes.

tests/languages/test_walking_the_path.py names any message that a page shows and these lists lack.
"""

import re
from collections.abc import Iterator
from fnmatch import fnmatch

import polib
import yaml

from games.learn import stages
from games.registry import all_games
from games.web.languages import SOURCE_LANGUAGE
from heritage.starter import for_tourists, objects, specs

# Every message of these files. A star also matches a slash.
WHOLE = """
    games/play/destinations.py  games/play/xamhuong/*  games/tables/*
    games/learn/exercise.py  games/learn/views.py
    games/web/saying.py  games/templates/games/saying/*
    games/web/faults.py  games/web/overload.py  games/web/phrases.py  games/web/tags.py
    games/templates/games/index.html  games/templates/games/try_again.html
    games/templates/games/learn/*  games/templates/games/parts/*  games/templates/games/roller/*
    games/templates/games/tables/*  games/templates/games/xamhuong/*
    games/templates/games/*/banner.html  language_names.py
    heritage/collection/browsing/*  heritage/collection/drawing.py  heritage/collection/scale.py
    heritage/collection/showing.py  heritage/collection/size_words.py
    heritage/collection/templatetags/*
    heritage/blocks/drawings.py  heritage/gallery/app.py  heritage/gallery/kiosk.py
    templates/base.html  templates/[45]0*.html  templates/core/*  templates/games/*
    templates/articles/*  templates/library/*
    templates/collection/*  templates/gallery/*  templates/tours/*  templates/upkeep/too_many.html
    templates/search/form.html
""".split()  # noqa: SIM905
# Less these, which only staff, teachers or readers of English see.
LEFT_OUT = """
    */admin/*  */event/*  */lab/*  */lab.py  */print/*  */printing.py  */first_throw.*
    games/play/xamhuong/models.py  games/play/xamhuong/registration.py
    games/play/xamhuong/exercises/topics.py  games/play/xamhuong/wording/counting.py
    games/tables/default_rules.py  games/tables/gatherings.py
    games/templates/games/learn/answers/quantity.html
    games/templates/games/learn/answers/written.html
    templates/core/exercise_kinds.html  templates/core/shipped_words.html
    templates/gallery/choose_labels.html  templates/gallery/kiosk_setup.html
    templates/gallery/labels.html  templates/gallery/wall/page.html  templates/tours/preview.html
""".split()  # noqa: SIM905
# And from these, only the messages that match.
PARTLY = {
    # Whatever the indexes show: see `_in_the_indexes`.
    "games/play/*/registration.py": "",
    "games/play/*/curriculum.py": "",
    "games/play/loc/puzzle_record.py": "",
    # The cards above each game's title there, as a screen reader says them.
    "games/play/loc/wording/cards.py": r"%\(rank\)s of %\(suit|(clubs|diamonds|hearts|spades)$",
    "games/play/tusac/cards/names.py": (
        r"%\(colour\)s %\(piece\)s|(red|yellow|green|white)$"
        "|(general|adviser|elephant|chariot|cannon|horse|soldier)$"
    ),
    "heritage/collection/parts.py": "A slip with|A processional|A plain slip",
    "heritage/core/footnotes.py": "Source",
    "games/web/numbers.py": r"Type a number|“%\(typed\)s”",
    "heritage/collection/facts.py": (
        "inventory number|former numbers|quantity|type of object|materials$|period|Hán inscriptions"
    ),
    "heritage/collection/models.py": (
        "type of object|date or period|maker|materials and|measurements|inscriptions and"
        "|distinguishing|holder|condition|provenance|rights|credit line"
    ),
    "heritage/blocks/figures/examinations.py": (
        r"The \w+ examination,|The .*highest title|A doctoral|The best|A (higher|lower) pass"
    ),
}
_LONGEST = {"title": 255, "summary": 400, "label": 60, "tagline": 120}
_MARKS = re.compile(r"\[\^[\w-]+\]|@(?:page|source):[\w-]+|</?(?:p|h\d|a|li|ul|ol)\b")


def is_read(path: str) -> bool:
    return _is_whole(path) or any(fnmatch(path, pattern) for pattern in PARTLY)


def needed(extracted: polib.POFile) -> Iterator[polib.POEntry]:
    """Of the messages in the files that are read."""
    shown = _in_the_indexes()
    for entry in extracted:
        paths = [path for path, _line in entry.occurrences]
        starts = (PARTLY[each] for each in PARTLY for path in paths if fnmatch(path, each))
        is_chosen = any(start and re.match(start, entry.msgid) for start in starts)
        if is_chosen or entry.msgid in shown or any(map(_is_whole, paths)):
            yield entry


def tutorial_entries() -> Iterator[polib.POEntry]:
    """The index of tutorials names every game's stages."""
    for game in all_games().values():
        if not (game.curriculum and game.curriculum.tutorials):
            continue
        for key, stage in yaml.safe_load(game.curriculum.tutorials.read_bytes()).items():
            yield _entry(stages.CONTEXT, stage["en"], stage["vi"], f"{game.key}: a stage, {key}")
            for name, step in stage["steps"].items() if game.for_tourists else ():
                for english, vietnamese in zip(step["en"], step["vi"], strict=False):
                    yield _entry(stages.CONTEXT, english, vietnamese, f"the step {name}")


def starter_entries() -> list[polib.POEntry]:
    pages, entries = specs.page_specs(), []
    items = {key: pages[key] for key in for_tourists.PAGES}
    for key, spec in {"masthead": specs.read(specs.CONTENT / "masthead.yaml"), **items}.items():

        def note(field: str, english: str, vietnamese: str, key: str = key) -> str:
            limit = f", at most {_LONGEST[field]} characters" if field in _LONGEST else ""
            where = f"{key}: {field}{limit}"
            entries.append(_entry(for_tourists.CONTEXT, english, vietnamese, where))
            return english

        both = (specs.page_fields(spec, code) for code in (SOURCE_LANGUAGE, "vi"))
        for_tourists.reworded(next(both), next(both), note)
    for name, vietnamese, english in objects.list_names():
        entries.append(_entry(for_tourists.CONTEXT, english, vietnamese, f"the list of {name}"))
    return entries


def faults_of(entry: polib.POEntry) -> Iterator[str]:
    """What would stop a page from loading, or lose one of its sources."""
    if entry.msgctxt == for_tourists.CONTEXT and entry.msgstr:
        if set(_MARKS.findall(entry.msgid)) != set(_MARKS.findall(entry.msgstr)):
            yield f"its footnotes, links or tags differ: {entry.msgid}"
        limit = re.search(r"at most (\d+) characters", entry.comment)
        if limit and len(entry.msgstr) > int(limit[1]):
            yield f"longer than {limit[1]} characters: {entry.msgid}"


def _is_whole(path: str) -> bool:
    is_listed = any(fnmatch(path, pattern) for pattern in WHOLE)
    return is_listed and not any(fnmatch(path, pattern) for pattern in LEFT_OUT)


def _in_the_indexes() -> set[str]:
    """As they are written, for no language is active."""
    shown: list[object] = []
    for game in all_games().values():
        shown.append(game.summary)
        shown += (words for place in game.places for words in (place.title, place.summary))
        if curriculum := game.curriculum:
            shown += (curriculum.drill_label, curriculum.progress_label)
            if game.for_tourists and curriculum.after_a_tutorial:
                shown.append(curriculum.after_a_tutorial.title)
    return set(map(str, shown))


def _entry(context: str, english: str, vietnamese: str, where: str) -> polib.POEntry:
    return polib.POEntry(msgctxt=context, msgid=english, comment=f"{where}\nvi: {vietnamese}")
