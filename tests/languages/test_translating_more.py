"""A curator translates an article that did not come in a tourist's language."""

import re

import pytest
from django.utils import translation
from wagtail.models import Locale

from heritage.articles.models import ArticlePage
from heritage.collection.sizes import describe, read_sizes
from heritage.starter.for_tourists import LANGUAGES
from tests.figures.helpers import drawn, place, texts
from tests.helpers import ok, publish, soup_of
from tests.languages.test_walking_the_path import ENGLISH

pytestmark = pytest.mark.django_db


def test_a_translated_section_lists_its_other_articles_in_english(client):
    article = ArticlePage.objects.filter(locale__language_code="en").order_by("path")[1]
    section, french = article.get_parent().specific, Locale.objects.get(language_code="fr")
    english = soup_of(ok(client.get(section.url))).select(".article-list h3")
    translated = publish(section.copy_for_translation(french), title="Récits")
    publish(article.copy_for_translation(french), title="Traduit")

    first, *others = soup_of(ok(client.get(translated.url))).select(".article-list > li")
    assert (first.h3.text, first.get("lang"), first.a.get("hreflang")) == ("Traduit", None, None)
    assert [each.h3.text for each in others] == [
        title.text for title in english if title.text != article.title
    ]
    assert {(each["lang"], each.a["hreflang"]) for each in others} == {("en", "en")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_figures_own_words_are_translated(language):
    places = [place("Huế", 16.47, 107.58), place("Hội An", 15.88, 108.33)]
    routes = [{"name": "1", "stops": "Huế\nHội An"}]
    ladder, atlas = drawn("ladder", language), drawn("map", language, places=places, routes=routes)
    assert atlas.select(".route-key")
    for figure in ladder, atlas:
        assert not ENGLISH.findall(figure.get_text(" "))


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_objects_sizes_are_named_in_the_readers_language(language):
    sizes = read_sizes("height 8.5 cm, rim diameter 17 cm")
    with translation.override(language):
        assert not re.search("height|diameter", describe(sizes), re.I)
        assert "17 cm" in describe(sizes)


def test_the_ladder_gives_readers_of_chinese_the_characters_first():
    assert texts(drawn("ladder", "zh-hant"), ".degree b")[:2] == ["狀元", "Trạng nguyên"]
    assert texts(drawn("ladder", "fr"), ".degree b")[0] == "Trạng nguyên"
