"""A tourist follows every link that keeps to their language, and plays."""

import re
from functools import cache
from urllib.parse import urljoin

import polib
import pytest
from bs4 import BeautifulSoup, Comment
from django.test import Client
from django.utils.translation import to_locale
from django.utils.translation.trans_real import DjangoTranslation

from games.learn.kinds import exercise_for
from games.learn.stages import shipped_stages
from games.play.xamhuong.models import DiceTable
from games.tables.models import StoredGame
from games.xamhuong.combinations import Combination
from games.xamhuong.dice import format_dice
from games.xamhuong.odds import example_of
from heritage.core.content_version import mark_content_changed
from heritage.starter.for_tourists import LANGUAGES
from tests.answers import STEP_ANSWERS, as_posted
from tests.helpers import HTMX, ROOT

# None of these is also a word of French, or a Vietnamese name.
ENGLISH = re.compile(r"\b(the|and|of|you|your|is|with|this|to|for|throws?|dice|tally)\b", re.I)
SPOKEN = ("alt", "aria-label", "title", "placeholder")
A_GAME = ("444422", "444461", "123456", "112233", "555551", "223356", "444444")


@cache
def messages(locale):
    paths = (
        ROOT / each / f"locale/{locale}/LC_MESSAGES/django.po" for each in ("games", "heritage")
    )
    return {entry.msgid_with_context for path in paths for entry in polib.pofile(str(path))}


class Walk:
    def __init__(self, language):
        self.language, self.client = language, Client()
        self.seen, self.texts = set(), {}

    def get(self, path, client=None, status=200):
        return self.read(
            (client or self.client).get(f"/{self.language}/{path}", follow=True), status
        )

    def post(self, path, form, client=None, status=200, **options):
        reply = (client or self.client).post(
            f"/{self.language}/{path}", form, follow=True, **options
        )
        return self.read(reply, status)

    def read(self, reply, status):
        path = reply.request["PATH_INFO"]
        assert (reply.status_code, path.split("/")[1]) == (status, self.language), path
        if not reply["Content-Type"].startswith("text/html"):
            return None
        soup = BeautifulSoup(reply.content, "html.parser")
        soup.path = path
        self._note_words(soup)
        return soup

    def _note_words(self, element, path=None):
        path = path or element.path
        for child in element.children:
            if isinstance(child, Comment):
                continue
            if not child.name:
                self.texts.setdefault(" ".join(child.split()), path)
            elif (
                child.name not in ("script", "style")
                and child.get("lang", self.language).lower() == self.language
            ):
                self.texts |= {child[name]: path for name in SPOKEN if child.has_attr(name)}
                self._note_words(child, path)

    def follow_links_from(self, *paths):
        waiting, prefix = list(paths), f"/{self.language}/"
        while waiting:
            path = waiting.pop()
            # One of each: the tutorial's steps and the throws have their own turns.
            kind = re.sub(r"(?<=\?).*|#.*|(?<=learn/stage/).*|(?<=learn/drill/).*", "", path)
            if kind in self.seen:
                continue
            self.seen.add(kind)
            if page := self.get(path):
                # The search icon leads to English, but an icon is never marked EN.
                onward = page.select("a[href]:not([hreflang=en], [aria-label][href$='/search/'])")
                links = (
                    urljoin(page.path, a["href"]) for a in onward if not a.find_parent("template")
                )
                waiting += (link.removeprefix(prefix) for link in links if link.startswith(prefix))

    def throw(self):
        for combination in Combination:
            dice = format_dice(example_of(combination))
            self.post("play/xam-huong/throw/", {"dice": dice}, headers=HTMX)
        self.get("play/xam-huong/")
        self.get("play/xam-huong/?dice=7", status=400)

    def learn(self):
        stages = [stage for stage in shipped_stages("en") if stage.game == "xam-huong"]
        one_of_each = {
            step.position.kind: (stage, step) for stage in stages for step in stage.steps
        }
        for stage, step in one_of_each.values():
            path, exercise = f"learn/stage/{stage.key}/{step.key}/", exercise_for(step.position)
            right, wrong = (as_posted(exercise, each) for each in STEP_ANSWERS[step.key])
            self.post(path, {"answer": wrong, "hint": 2})
            self.post(path, {"answer": right}, headers=HTMX)
        self.get(f"learn/stage/{stages[0].key}/")
        self.get("learn/")

    def play(self):
        new = "play/xam-huong/game/"
        self.post(new, {"mode": "screen", "name0": "An"}, status=400)
        self.post(new, {"mode": "scorekeeper", "name0": "An", "name1": "Bình"})
        game = StoredGame.objects.get()
        for dice in A_GAME:
            game.refresh_from_db()
            self.post(
                f"{new}{game.pk}/", {"action": "enter", "dice": dice, "counter": game.counter}
            )
        self.get(f"{new}{game.pk}/replay/")
        game.delete()

        self.post(new, {"mode": "room", "name0": "An"})
        room, guest = DiceTable.objects.get(), Client()
        self.get("play/room/WRONG/", guest, status=404)
        self.get(f"play/room/{room.code}/", guest)
        self.post(f"play/room/{room.code}/", {"name": "Bình"}, guest)
        game = StoredGame.objects.get()
        for action in ("start", "throw"):
            game.refresh_from_db()
            self.post(f"{new}{game.pk}/", {"action": action, "counter": game.counter})
        self.get(f"{new}{game.pk}/", guest)
        self.get(f"play/room/{room.code}/seat/", guest)
        self.get(f"play/room/{room.code}/", Client())


@pytest.fixture
def asked(monkeypatch):
    """Every message that is looked up."""
    found = set()

    def noting(real):
        def look_up(catalogue, message, *more):
            found.add(message)
            return real(catalogue, message, *more)

        return look_up

    for name in ("gettext", "ngettext"):
        monkeypatch.setattr(DjangoTranslation, name, noting(getattr(DjangoTranslation, name)))
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_path_needs_no_message_that_is_not_listed_and_shows_no_english_unmarked(
    db, asked, language
):
    mark_content_changed()  # So that nothing is served from an earlier test's caches.
    walk = Walk(language)
    walk.follow_links_from("", "tour/", "play/", "play/offline/", "play/xam-huong/embed/")
    walk.get("no-such-page/", status=404)
    walk.throw()
    walk.learn()
    walk.play()
    walk.get("kiosk/?idle=60")
    walk.get("kiosk/?idle=60&tour=chosen")
    assert {"collection/tu-duc-set/", "xam-huong-in-five-minutes/end/"} <= walk.seen

    unlisted = (asked & messages("vi")) - messages(to_locale(language))
    lacking = {each for each in unlisted if is_shown(each, walk.texts)}
    in_english = {text: path for text, path in walk.texts.items() if ENGLISH.search(text)}
    assert not lacking, "tools/tourist_path.py should list these"
    assert not in_english


def is_shown(message, texts):
    """Django also looks up the labels of fields and blocks that no visitor sees."""
    parts = re.split(r"%(?:\(\w+\))?[sd]|<[^>]*>", message.rpartition("\x04")[2])
    longest = max(parts, key=len).strip()
    if len(parts) == 1 and " " not in longest:
        return longest in texts
    return any(longest in text for text in texts)
