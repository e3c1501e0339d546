"""The faces, the blocks and the rule card."""

import pytest
from django.core.exceptions import ValidationError
from django.utils import translation

from games.play.tusac.cards.blocks import validate_hand
from games.play.tusac.cards.names import card_name
from games.play.tusac.cards.tags import tusac_face, tusac_row
from games.tusac.cards import FACES
from heritage.starter import specs
from tests.helpers import add_article, soup_of, text_of
from tests.tusac_exercises import referee


@pytest.mark.parametrize(("language", "name"), [("en", "red chariot"), ("vi", "xe đỏ")])
def test_every_card_has_its_own_name_and_face(language, name):
    with translation.override(language):
        assert card_name(FACES[3]) == name
        assert f'aria-label="{name}"' in tusac_row("red-4")
        assert all(word in tusac_face(FACES[3]) for word in ["車", *name.split()])
        assert len(set(map(card_name, FACES))) == 28
        assert len({tusac_face(card, "bare") for card in FACES}) == 28


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("red-4 blue-2", "“blue-2” is not a card"),
        ("red-4 " * 5, "four"),
        (",", "between 1 and 21"),
        (" ".join(referee.FACES), "between 1 and 21"),
    ],
)
def test_a_curator_is_told_what_is_wrong_with_a_hand(cards, words):
    with translation.override("en"), pytest.raises(ValidationError, match=words):
        validate_hand(cards)


def test_a_hand_in_an_article_is_arranged_and_a_bad_one_is_left_out(client, db):
    body = [
        {"type": "tusac_hand", "value": {"cards": cards, "caption": "<i>Chú</i>"}}
        for cards in ("red-6 green-2 red-4 red-5", "nonsense")
    ]
    reply = client.get(add_article("Thử", body=body).url)
    rows = [row["aria-label"] for row in soup_of(reply).select(".ts-groups .ts-row")]
    assert rows == ["xe đỏ, pháo đỏ và mã đỏ", "sĩ xanh"]
    assert text_of(reply, ".prose figcaption") == "<i>Chú</i>"


def test_the_rule_card_shows_a_true_example_of_every_set(client, db):
    rows = soup_of(client.get("/en/play/print/tu-sac/")).select(".ts-sets tr")
    listed = {}
    for row in rows:
        name = row.b.text.lower().rstrip(".")
        faces = [(face["class"][1], face["data-han"]) for face in row.select(".ts-card")]
        cards = [f"{colour}-{'將士象車砲馬卒'.index(han) + 1}" for colour, han in faces]
        assert referee.set_of(cards, taken=name in ("triple", "khui")) == name
        listed[name] = int(row.select("td")[-1].text.split()[0])
        assert listed[name] % 2 == len(cards) % 2  # The starter lesson rests on this.
    assert listed == referee.LENH


def test_the_articles_hand_is_as_its_caption_says():
    body = specs.page_fields(specs.page_specs()["tu-sac"], "en")["body"]
    [hand] = [block["tusac_hand"]["cards"].split() for block in body if "tusac_hand" in block]
    assert len(hand) == 20
    assert referee.rac_with(hand, "red-6") == referee.rac(referee.free(hand)) - 2
