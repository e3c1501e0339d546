import unicodedata

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from wagtail.models import PageViewRestriction

from heritage.glossary.models import Term
from heritage.search import pages
from heritage.search.filing import file_missing_pages
from heritage.search.models import PageText, Spelling
from tests.helpers import add_article, soup_of, text_of

pytestmark = [pytest.mark.django_db, pytest.mark.postgresql]


def found(client, query, language="vi"):
    response = client.get(f"/{language}/search/", {"q": query})
    assert response.status_code == 200
    return [link.get_text().strip() for link in soup_of(response).select(".results h3 a")]


@pytest.mark.parametrize("language", ["vi", "en"])
@pytest.mark.parametrize(
    ("typed", "accented"),
    [
        ("xam huong", "xăm hường"),
        ("hue", "Huế"),
        ("Tu Duc", "Tự Đức"),
        (unicodedata.normalize("NFD", "hường"), "hường"),
        ("\u00d0ông Ba", "Đông Ba"),
        ("LOC", "Lốc"),
    ],
)
def test_accents_and_case_do_not_change_which_pages_are_found(client, language, typed, accented):
    assert set(found(client, typed, language)) == set(found(client, accented, language)) != set()


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("thẻ 麒 麟", "麒麟"),
        ("麒麟鳳凰", "鳳凰"),
        ("麒麟", "麒 麟"),
        ("an khang", "an khang"),
        ("\u00d0ỗi zzz", "đỗi zzz"),
        ("this and not or zzz", "AND NOT OR zzz"),
    ],
)
def test_text_is_found_however_it_was_spaced_or_spelt(client, text, query):
    add_article("Thử", text)
    assert "Thử" in found(client, query)


def test_han_characters_must_stand_in_the_order_asked(client):
    add_article("Thử", "麟 và 麒")
    assert found(client, "麒麟") == []
    assert found(client, "麒") == ["Thử"]


@pytest.mark.parametrize(
    "query", ['"', " ", "\0", "*", "a:b -(", "'; --", "\u0301", "😀", "_", "ʼ"]
)
def test_odd_queries_get_an_ordinary_page(client, query):
    assert text_of(client.get("/vi/search/", {"q": query}), "h1") == "Tìm kiếm"


def test_an_overlong_query_is_refused(client):
    assert "200 characters" in text_of(client.get("/en/search/", {"q": "a " * 200}), ".error")


def test_the_excerpt_marks_the_words_and_keeps_markup_as_text(client):
    add_article("Thử", "Một câu. Con &lt;b&gt;kỳ lân&lt;/b&gt; đá.")
    response = client.get("/vi/search/", {"q": "ky lan da con"})
    assert "Con <b>kỳ lân</b> đá." in text_of(response, ".results p")
    assert "Con kỳ lân đá" in text_of(response, "mark")


def test_drafts_private_pages_and_the_other_language_are_not_found(client):
    add_article("Nháp", "zzz", live=False)
    PageViewRestriction.objects.create(page=add_article("Kín", "zzz"), restriction_type="login")
    add_article("English", "zzz", section="articles")
    edited = add_article("Đã đăng")
    edited.summary = "zzz"
    edited.save_revision()
    assert found(client, "zzz") == []
    add_article("Công khai", "zzz")
    assert found(client, "zzz") == ["Công khai"]


@pytest.mark.parametrize(
    ("query", "term", "page"),
    [
        ("Sâm", "Lốc", "Lốc là gì?"),
        ("suot", "Lục thuận", "Cách chơi xăm hường"),
        ("lục hợp", "Lục phú", "Cách chơi xăm hường"),
        ("hoang giap", "Hội nguyên", "Bộ xăm hường của vua Tự Đức"),
        ("cướp cái", "Xin làng", "Lốc là gì?"),
    ],
)
def test_things_are_found_by_their_other_names(client, query, term, page):
    assert text_of(client.get("/vi/search/", {"q": query}), ".entry h2").startswith(term)
    assert page in found(client, query)


@pytest.mark.parametrize("query", ["奪三魁", "五 子 一 色", "ngu tu nhat sac"])
def test_an_inscription_finds_its_object(client, query):
    assert "Bộ xăm hường của vua Tự Đức" in found(client, query)


def test_a_title_or_exact_accents_rank_first(client):
    add_article("Lặp", "khướu " * 30 + "khưỡu " * 30)
    add_article("Đúng dấu", "khượu và nhiều chữ khác nữa")
    add_article("Khướu", "không có gì")
    assert found(client, "khuou")[0] == "Khướu"
    assert found(client, "khượu") == ["Đúng dấu", "Khướu", "Lặp"]


def test_a_combination_is_found_even_without_a_glossary_entry(client):
    Term.objects.all().delete()
    assert any(title.startswith("Lục thuận") for title in found(client, "suot"))


def meant(client, query):
    return text_of(client.get("/en/search/", {"q": query}), ".lead")


def test_only_a_page_that_anyone_may_read_corrects_a_spelling(client):
    page = add_article("Qilinophant", section="articles", summary="A zebrawood box.")
    assert "results for “qilinophant”" in meant(client, "qilinophnat")
    assert "results for “zebrawood”" in meant(client, "zebrawodo")
    rule = PageViewRestriction.objects.create(page=page, restriction_type="login")
    assert "results for" not in meant(client, "qilinophnat") + meant(client, "zebrawodo")
    rule.delete()
    page.unpublish()
    assert "results for" not in meant(client, "qilinophnat")


def test_pages_from_before_an_upgrade_are_quoted_and_then_filed(client):
    before = client.get("/vi/search/", {"q": "trạng nguyên"}).content
    filed = PageText.objects.count(), Spelling.objects.count()
    PageText.objects.all().delete()
    Spelling.objects.all().delete()
    assert client.get("/vi/search/", {"q": "trạng nguyên"}).content == before
    file_missing_pages()
    assert (PageText.objects.count(), Spelling.objects.count()) == filed


def test_results_are_the_same_when_the_best_matches_are_not_public(client, monkeypatch):
    every = found(client, "hue")
    monkeypatch.setattr(pages, "_MATCHES_AT_ONCE", 2)
    assert found(client, "hue") == every != []


def test_a_new_query_reads_no_page(client):
    found(client, "xam huong")
    with CaptureQueriesContext(connection) as queries:
        assert found(client, "huong xam")
    assert not [query for query in queries if "wagtailcore_page" in query["sql"]]


def test_a_caption_that_was_never_filled_in_is_not_the_word_none(client):
    results = soup_of(client.get("/en/search/", {"q": "none"})).select(".results p:has(mark)")
    excerpts = [each.get_text().strip() for each in results]
    assert "None of our sources says when or how it reached Vietnam." in excerpts
    assert "None" not in excerpts
