from io import BytesIO

import pytest
from PIL import Image
from wagtail.models import CollectionViewRestriction

from heritage.articles.models import ArticlePage
from heritage.blocks.drawings import ILLUSTRATIONS
from heritage.library.darkroom import door
from heritage.tasks.overload import Busy
from tests.helpers import add_article, ok, publish, soup_of, starter_page, text_of
from tests.site.test_uploads import plain, uploaded

pytestmark = pytest.mark.django_db
GREEN = (0, 200, 0)


def card_address(client, page):
    return soup_of(ok(client.get(page.url))).select_one("[property='og:image']")["content"]


def card_colour(client, page):
    """At the top of the picture's place, which is lacquer red on a card with no picture."""
    card = Image.open(BytesIO(ok(client.get(card_address(client, page))).content))
    assert card.size == (1200, 630)
    return card.convert("RGB").crop((52, 92, 72, 112)).resize((1, 1)).getpixel((0, 0))


def test_every_starter_article_has_a_drawing_of_its_own():
    covers = ArticlePage.objects.filter(locale__language_code="vi").values_list("cover", flat=True)
    assert len(set(covers)) == len(covers) > 15
    assert set(covers) <= set(ILLUSTRATIONS)


def test_a_drawing_is_captioned_as_one_and_never_shown_twice(client):
    page = add_article("Thử", cover="gate")
    assert text_of(client.get(page.url), ".opening figcaption").startswith("Hình vẽ. C")
    publish(page, body=[{"type": "drawing", "value": {"drawing": "gate", "caption": "Cổng"}}])
    assert len(soup_of(client.get(page.url)).select("article img[src*=gate]")) == 1


def test_a_shared_link_shows_the_drawing(client):
    red, _green, blue = card_colour(client, starter_page("what-is-loc"))
    assert blue > 2 * red


def test_a_busy_darkroom_still_gives_a_card(client, monkeypatch):
    def refuse(*_job, **_arguments):
        raise Busy

    monkeypatch.setattr(door, "run", refuse)
    red, _green, blue = card_colour(client, add_article("Thử", cover="examination"))
    assert red > 2 * blue


def test_a_museums_picture_leads_until_it_is_made_private(client, curator):
    page, image = add_article("Thử"), uploaded(curator, plain(colour=GREEN))
    before = card_address(client, page)
    page = publish(page, photograph=image, cover_caption="Sân đình")
    assert f"Sân đình {image.credit}" in text_of(client.get(page.url), ".opening figcaption")
    assert soup_of(client.get(page.url)).select_one(".opening img")["loading"] == "eager"
    assert soup_of(client.get("/vi/bai-viet/")).select(".cover img[src^='/media/']")
    assert card_address(client, page) != before
    assert card_colour(client, page) == pytest.approx(GREEN, abs=20)

    CollectionViewRestriction.objects.create(collection=image.collection, restriction_type="login")
    assert "/media/" not in ok(client.get(page.url)).text + ok(client.get("/vi/bai-viet/")).text
    assert card_colour(client, page) != pytest.approx(GREEN, abs=60)
