"""Which language a visitor gets, and what happens where theirs ends."""

import re

import pytest
from django.template.loader import render_to_string
from django.test import Client
from django.utils import translation
from django.utils.html import strip_tags
from django.utils.translation import gettext
from fontTools.ttLib import TTFont

from games.learn.exercise import Position
from games.learn.kinds import exercise_for
from games.play.xamhuong.wording.odds import Odds
from games.play.xamhuong.wording.tallies import HAN, pile_phrase
from games.play.xamhuong.wording.throws import Throw
from games.tables.models import TableSetup
from games.web import languages
from games.web.phrases import comma_list, full_stop, number, sentences
from games.xamhuong.tallies import Tally
from heritage.gallery.models import Label
from tests.helpers import ROOT, ok, soup_of, starter_page, text_of

pytestmark = pytest.mark.django_db
ARTICLE = "/en/articles/what-is-xam-huong/"


def asking_for(language):
    return Client(headers={"Accept-Language": language})


def ends_at(response):
    return ok(response).redirect_chain[-1][0]


def alternates(response):
    return [link["hreflang"] for link in soup_of(ok(response)).select("link[hreflang]")]


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("fr-CA", "fr"),
        ("ko-KR,en;q=0.5", "ko"),
        ("zh-TW", "zh-hant"),
        ("zh-HK", "zh-hant"),
        ("zh-CN,en;q=0.5", "zh-hant"),
        ("de,fr;q=0.5", "fr"),
        ("de", "en"),
    ],
)
def test_an_address_with_no_language_takes_the_browsers(accepted, language):
    phone, label = asking_for(accepted), Label.objects.create(game="games:roller")
    assert phone.get("/").url == f"/{language}/"
    assert phone.get(f"/q/{label.code}/").url == f"/{language}/play/xam-huong/"
    assert phone.get("/tour/").url == f"/{language}/tour/"


def test_a_room_invites_each_phone_in_its_own_language(client):
    lobby = client.post("/vi/play/xam-huong/game/", {"mode": "room", "name0": "An"}, follow=True)
    link, code = soup_of(lobby).select_one(".invitation a")["href"], TableSetup.objects.get().code
    assert ends_at(asking_for("ko").get(link, follow=True)) == f"/ko/play/room/{code}/"


def test_another_games_room_is_in_english(client):
    client.post("/vi/play/loc/room/", {"name": "An"})
    code = TableSetup.objects.get().code
    door = asking_for("fr").get(f"/play/room/{code}/", follow=True)
    assert ends_at(door) == f"/en/play/room/{code}/?reader=fr"


@pytest.mark.parametrize(
    ("asked", "shown"),
    [
        ("/fr/play/loc/?hand=3s", "/en/play/loc/?hand=3s&reader=fr"),
        ("/fr/articles/what-is-xam-huong/", f"{ARTICLE}?reader=fr"),
        ("/fr/teach/sign-up/", "/en/teach/sign-up/?reader=fr"),
    ],
)
def test_what_is_off_the_path_is_in_english_with_a_way_back(client, asked, shown):
    page = client.get(asked, follow=True)
    soup = soup_of(page)
    assert (ends_at(page), soup.html["lang"]) == (shown, "en")
    assert soup.select_one(".language-notice[lang=fr] a")["href"] == "/fr/"
    assert "reader" not in soup.select_one("link[rel=canonical]")["href"]
    assert alternates(page) == ["vi", "en"]


def test_the_way_back_follows_the_tourist_and_nobody_else(client):
    for _kept in range(2):
        plain, sent = (soup_of(client.get(ARTICLE + query)) for query in ("", "?reader=ko"))
        assert not plain.select(".language-notice, [href*='languages.'], [href*='reader=']")
        assert sent.select(".language-notice:lang(ko)")
    home = sent.select_one("a.brand")["href"]
    assert (home, client.get(home).url) == ("/en/?reader=ko", "/ko/")
    assert not soup_of(ok(client.get(ARTICLE + "?reader=%00"))).select(".language-notice")


def test_a_form_that_is_sent_off_the_path_keeps_its_fields(client):
    assert client.post("/fr/play/loc/new/", {"opponents": 1}).status_code == 307


def test_links_that_leave_the_path_are_marked_and_the_text_is_credited(client):
    page = soup_of(ok(client.get("/fr/play/")))
    assert page.select("main a[href='/fr/play/loc/'][hreflang=en]")
    assert page.select("main a[href='/fr/play/xam-huong/']:not([hreflang])")
    assert page.select(".language-credit")


def test_search_engines_are_told_only_of_what_is_translated(client):
    sitemap = client.get("/sitemap.xml").text
    french = set(re.findall(r"<loc>http://testserver/fr/(.*?)<", sitemap))
    assert {"", "play/xam-huong/", "collection/tu-duc-set/"} <= french
    assert all(client.head(f"/fr/{path}").status_code == 200 for path in french)
    assert alternates(client.get("/ko/play/xam-huong/")) == ["vi", "en", "fr", "ko", "zh-hant"]


def test_the_admin_and_the_classroom_keep_to_the_main_languages():
    phone = asking_for("fr-FR,vi;q=0.5")
    assert soup_of(phone.get("/admin/login/")).html["lang"] == "vi"
    assert phone.get("/join/", follow=True)["Content-Language"] == "vi"


def test_a_message_that_a_catalogue_lacks_is_in_english_and_not_in_vietnamese():
    with translation.override("ko"):
        assert gettext("Languages for tourists") == "Languages for tourists"


def test_a_language_that_a_project_lists_itself_has_the_whole_site(client, settings):
    settings.LANGUAGES = [*settings.LANGUAGES, ("fr", "Français")]
    assert list(dict(languages.main_languages())) == ["vi", "en", "fr"]
    assert len(languages.offered_languages()) == 5
    assert not text_of(ok(client.get("/fr/play/loc/")), ".language-credit")


def test_chinese_readers_get_the_names_that_are_carved():
    carved = {
        each.kind: each.phrases[0].characters for each in starter_page("ngoc-son-set").tallies
    }
    assert carved == HAN
    with translation.override("zh-hant"):
        assert pile_phrase((Tally.THAM_HOA,)) == "探花（Thám hoa）"
        assert "四紅（tứ hường）" in Throw((4, 4, 4, 1, 2, 6)).miss_sentence
        options = exercise_for(Position("name-throw", "444126")).options()
        assert "三紅（Tam hường）" in [option.label for option in options]


@pytest.mark.parametrize(
    ("language", "name", "in_history"),
    [
        ("zh-hant", "四紅（Tứ hường）", "An：四紅（Tứ hường）。"),
        ("en", "Tứ hường", "An: Tứ hường."),
    ],
)
def test_lists_of_throws_give_characters_only_in_chinese(client, language, name, in_history):
    page = ok(client.get(f"/{language}/play/xam-huong/?dice=444426"))
    assert text_of(page, ".ladder [aria-current] a") == name
    assert text_of(page, ".ladder [aria-current] [lang=vi]") == "Tứ hường"
    assert name in text_of(page, ".collection")
    turn = {"name": "An", "throw": Throw((4, 4, 4, 4, 2, 6)), "sentences": []}
    with translation.override(language):
        html = render_to_string("games/xamhuong/game/earlier_turn.html", turn)
    assert strip_tags(html).strip() == in_history


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("fr", "46\xa0656, 50,0\xa0%. a."),
        ("ko", "46,656, 50.0%. a."),
        ("zh-hant", "46,656、50.0%。a。"),
    ],
)
def test_numbers_lists_and_sentences_are_joined_in_each_languages_way(language, written):
    with translation.override(language):
        figures = comma_list([number(46656), Odds(46656 // 2).percent])
        assert sentences(full_stop(figures), full_stop("a")) == written


@pytest.mark.parametrize("face", ["literata-400", "literata-italic", "be-vietnam-pro-600"])
def test_our_fonts_have_every_letter_of_french(face):
    files = (ROOT / f"games/static/games/fonts/{face}{part}.woff2" for part in ("", "-french"))
    have = {chr(code) for file in files for code in TTFont(file).getBestCmap()}
    letters = "àâæçéèêëîïôœùûüÿ"
    assert set(letters + letters.upper() + "«»’\xa0") <= have


def test_forms_on_an_english_page_keep_the_way_back(client):
    search = soup_of(ok(client.get("/fr/search/", follow=True)))
    assert search.select_one("main form [name=reader]")["value"] == "fr"
    assert "anglais" in search.select_one("main .feedback[lang=fr]").text
    trainer = "/en/play/loc/?reader=fr"
    form = soup_of(client.get(trainer)).select_one("main form[method=post]")
    fields = {each["name"]: each["value"] for each in form.select("[checked], [type=hidden]")}
    dealt = client.post(form["action"], fields, headers={"Referer": trainer}, follow=True)
    assert "/deal/" in dealt.request["PATH_INFO"]
    assert soup_of(dealt).select(".language-notice[lang=fr]")
