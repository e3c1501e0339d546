import json
from functools import lru_cache
from pathlib import Path

from bs4 import BeautifulSoup

from games.loc.cards import DECK, parse_cards
from games.loc.deal import Deal
from games.loc.rules import HOUSE_RULES
from games.web.languages import main_languages

ROOT = Path(__file__).resolve().parent.parent
HTMX = {"HX-Request": "true"}
# The run wins by force. Leading the 4 lets the rival, who also has a long run, go out first.
BLUNDER_HANDS = ("4c 6s 7c 8d 9c 10s Jh Qs Kc As", "3h 5h 6h 7h 8h 9d 10d Jd Qd Ks")


def cases(name):
    lines = (ROOT / "tests/cases" / name).read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def ok(response):
    """For checking that something is absent, which it would be from an error page too."""
    assert response.status_code == 200, f"{response.status_code} at {response.request['PATH_INFO']}"
    return response


def soup_of(response):
    return BeautifulSoup(response.content, "html.parser")


@lru_cache(maxsize=4)
def _only_to_read(content):
    return BeautifulSoup(content, "html.parser")


def text_of(response, selector=None):
    """What a reader sees, with white space collapsed."""
    soup = _only_to_read(response.content)
    parts = soup.select(selector) if selector else [soup]
    return " ".join(" ".join(part.get_text() for part in parts).split())


def deal_of(*hands, opener=0, declare=(), moves=(), rules=HOUSE_RULES):
    """A deal from the cards that matter; short hands are filled from the rest of the deck."""
    named = [parse_cards(hand) for hand in hands]
    spare = [card for card in DECK if not any(card in hand for hand in named)]
    spare = spare[::3] + spare[1::3] + spare[2::3]
    full = [(*hand, *(spare.pop(0) for _ in range(10 - len(hand)))) for hand in named]
    deal = Deal.start(full, opener, rules)
    if declare is not None:
        deal = deal.declare(declare)
    for move in moves:
        deal = deal.move(None if move == "pass" else parse_cards(move))
    return deal


def starter_page(slug):
    from wagtail.models import Page

    # A tourist's language takes the English slugs.
    return Page.objects.get(slug=slug, locale__language_code__in=dict(main_languages())).specific


def publish(page, **changes):
    for name, value in changes.items():
        setattr(page, name, value)
    page.save_revision().publish()
    page.refresh_from_db()
    return page


def add_article(title, text="", section="bai-viet", **fields):
    from heritage.articles.models import ArticlePage

    body = [{"type": "text", "value": f"<p>{text}</p>"}]
    page = ArticlePage(**{"title": title, "summary": "…", "body": body, **fields})
    return starter_page(section).add_child(instance=page)


def article_form(title, body=(), **fields):
    from wagtail.test.utils.form_data import nested_form_data, streamfield

    streams = nested_form_data({"body": streamfield(body), "sources": streamfield([])})
    return {"title": title, "slug": "", "summary": "…", "cover": "bowl", **streams, **fields}


def submit_article(user, form):
    parent = starter_page("bai-viet")
    return user.post(f"/admin/pages/add/troxua_articles/articlepage/{parent.pk}/", form)
