import re

import pytest
from django.core.exceptions import ValidationError

from heritage.articles.models import ArticlePage, Source
from heritage.blocks.drawings import ILLUSTRATIONS
from heritage.blocks.multiple_choice import QuizBlock
from heritage.core.models import Masthead
from tests.helpers import ROOT, add_article, ok, publish, soup_of, starter_page, text_of

pytestmark = pytest.mark.django_db
NOT_INTERACTIVE = {
    *("text", "ruling", "drawing", "table", "button", "quotation"),
    *("timeline", "map", "bars", "throws"),
}


def cite(*keys):
    sources = (Source.objects.get(key=key) for key in keys)
    return [{"type": "citation", "value": {"source": source.pk}} for source in sources]


def test_every_starter_article_is_illustrated_footnoted_and_says_that_a_model_wrote_it(client):
    linked = set()
    for article in ArticlePage.objects.all():
        response, kinds = client.get(article.url), {block.block_type for block in article.body}
        soup = soup_of(response)
        assert soup.select_one(".opening img[loading=eager]")["alt"], article
        assert article.cover_caption in text_of(response, ".opening figcaption"), article
        assert kinds - NOT_INTERACTIVE or article.depth == 3, article
        cited = {link["href"][1:] for link in soup.select(".footnote a")}
        assert cited == {item["id"] for item in soup.select(".sources li")} != set(), article
        assert not re.search(r"\[\^|@page|@source", response.text), article
        assert re.search("language model|mô hình ngôn ngữ", text_of(response, "#review"))
        assert article.url in text_of(response, "#citation")
        assert soup.time["datetime"] == "2026-12-25"
        languages = {link["href"][:4] for link in soup.select(".prose a[href^='/']")}
        assert languages <= {article.url[:4]}, article
        linked |= languages
    assert linked == {"/vi/", "/en/"}


def test_starter_text_is_valid_by_the_editors_own_rules():
    assert ArticlePage.objects.exists()
    for article in ArticlePage.objects.all():
        assert len(article.body.stream_block.clean(article.body)) == len(article.body.raw_data)


def test_every_illustration_has_its_file():
    assert {path.stem for path in (ROOT / "static/img/drawings").iterdir()} == set(ILLUSTRATIONS)


@pytest.mark.postgresql
def test_footnotes_are_numbered_by_the_list_of_sources(client):
    article = add_article(
        "Thử", "A.[^culin-1893] B.[^Luat-Loc]", sources=cite("luat-loc", "culin-1893")
    )
    assert text_of(client.get(article.url), ".prose") == "A.2 B.1"
    Source.objects.get(key="luat-loc").delete()
    assert text_of(client.get(article.url), ".prose") == "A.1 B."


def test_a_footnote_to_no_listed_source_is_refused_by_name():
    with pytest.raises(ValidationError, match=r"footnote \[\^culin\]"):
        add_article("Thử", "A.[^culin]", sources=cite("culin-1893"))


def test_a_reviewed_article_says_so(client):
    article = publish(starter_page("what-is-xam-huong"), unreviewed=False)
    assert text_of(client.get(article.url), "#review") == "A curator has reviewed this text."


def test_a_question_needs_a_right_answer():
    block = QuizBlock()
    options = [{"text": "A", "why": "…"}, {"text": "B", "why": "…"}]
    with pytest.raises(ValidationError) as raised:
        block.clean(block.to_python({"question": "?", "options": options}))
    assert "at least one" in str(raised.value.block_errors["question"])


def test_the_museum_fills_in_its_own_name_and_contact_details(client):
    assert not soup_of(ok(client.get("/en/visit/"))).select(".contact")
    publish(starter_page("visit"), hours="8 to 5", telephone="0234 000 000")
    Masthead.objects.update(name="A <Museum>")
    response = client.get("/en/visit/")
    assert text_of(response, ".contact dd") == "8 to 5 0234 000 000"
    assert text_of(response, ".brand") == "A <Museum>"
