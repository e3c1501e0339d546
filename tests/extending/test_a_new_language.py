"""German and Chinese are added by `settings.LANGUAGES` alone. German has a few translations."""

import re
from http.client import HTTPConnection
from io import BytesIO

import pytest
import yaml
from bs4 import BeautifulSoup
from django.contrib.auth.models import Group
from PIL import Image
from wagtail.models import Page, Site

from heritage.articles.models import Source
from heritage.core.models import Masthead
from heritage.glossary.models import Term
from heritage.starter import loader, specs
from heritage.starter.models import LoadedItem
from tools.freezing.browser import Upload

SNIPPETS = "/admin/snippets/"
TRANSLATE = """
german = Locale.objects.get(language_code="de")
for slug, title, new_slug in ("home", "Startseite", "start"), ("about", "Über uns", "uber-uns"):
    page = Page.objects.get(slug=slug).specific.copy_for_translation(german)
    page.title, page.slug = title, new_slug
    page.save_revision().publish()
"""
ALT_TEXTS = """
from django.utils import translation
for language in "vi", "en", "de", "zh-hans":
    with translation.override(language):
        print(SiteImage.objects.get().default_alt_text)
"""


def text(page, selector):
    return " ".join(" ".join(each.get_text() for each in page.main.select(selector)).split())


def links(page, selector):
    found = BeautifulSoup(page.body, "html.parser").select(selector)
    return {each["hreflang"]: each["href"] for each in found}


def test_no_migration_is_needed(extended):
    assert extended.run("makemigrations", "--check", "--dry-run") == "No changes detected"


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("de-AT,en;q=0.5", "de"),
        ("zh-CN", "zh-hans"),
        ("ko,de;q=0.1", "de"),
        ("ko", "en"),
        ("", "vi"),
    ],
)
def test_the_deont_door_leads_to_the_browsers_language(extended, accepted, language):
    connection = HTTPConnection(extended.url.removeprefix("http://"))
    connection.request("GET", "/", headers={"Accept-Language": accepted})
    assert connection.getresponse().headers["Location"] == f"/{language}/"
    connection.close()


def test_the_games_speak_it_and_offer_every_other_language(phone, extended):
    roller = phone().get("/de/play/xam-huong/?dice=444422").ok()
    assert text(roller, "h1") == "Würfeln"
    here = {code: f"/{code}/play/xam-huong/?dice=444422" for code in ("vi", "en", "zh-hans")}
    assert links(roller, "#language-switch a") == here
    assert links(roller, "link[hreflang]") == here | {"de": roller.address}
    assert '"zh-hans": {"roller": "/zh-hans/play/xam-huong/"' in extended.get("/sw.js")
    for address in phone().get("/zh-hans/play/").links(".destinations a"):
        assert phone().get(address).ok().address.startswith("/zh-hans/")


def test_a_page_is_never_served_in_the_wrong_language_and_can_be_translated(phone, extended):
    missing = phone().get("/de/about/")
    assert (missing.status, text(missing, "h1")) == (404, "Noch nicht auf Deutsch")
    assert missing.links() == ["/en/about/"]

    extended.shell(TRANSLATE)
    assert text(phone().get("/de/"), "h1") == "Startseite"
    assert phone().get("/de/about/").ok().address == "/de/uber-uns/"
    assert links(phone().get("/en/about/"), "#language-switch a")["de"] == "/de/uber-uns/"
    assert phone().get("/de/search/?q=uns").links(".results a") == ["/de/uber-uns/"]


def test_a_page_waits_once_among_the_translations_until_every_language_has_it(admin):
    waiting = admin.get("/admin/translations/").ok().main.select("#missing .title")
    titles = [each.get_text().strip() for each in waiting]
    about = specs.page_specs()["about"]
    assert [titles.count(about[code]["title"]) for code in ("vi", "en")] == [1, 0]


def test_a_tutorial_is_in_english_until_a_curator_words_it(phone, admin):
    step = "/de/learn/stage/three-minutes/red-four/"
    assert text(phone().get(step), "h1") == "Look for the red 4"
    reworded = {"step": "red-four", "language": "de", "title": "Die rote 4"}
    admin.fill_in(f"{SNIPPETS}troxua_games/steptext/add/", **reworded)
    assert text(phone().get(step), "h1") == "Die rote 4"
    assert text(phone().get(step.replace("/de/", "/en/")), "h1") == "Look for the red 4"


def test_a_term_an_exercise_and_a_picture_take_words_in_it(phone, admin, extended):
    term = {"name": "Que", "slug": "que", "game": "last-stick", "english": "stick"}
    words = {"definition_vi": "Một que.", "definition_en": "A stick.", "definition_de": "Ein Stab."}
    listing = admin.fill_in(f"{SNIPPETS}troxua_glossary/term/add/", **term, **words)
    shown = [text(phone().get(f"/{code}/term/que/"), ".saying + p") for code in ("de", "zh-hans")]
    assert shown == ["Ein Stab.", "A stick."]
    editor = admin.get(
        re.search(r"/admin/snippets/troxua_glossary/term/edit/\d+/", listing.body.decode())[0]
    )
    assert text(editor, "[name=definition_de]") == "Ein Stab."
    assert text(editor, "[for=id_definition_de]") == "Definition in German"

    titles = {"title_vi": "Thử", "title_en": "Try", "title_de": "Versuch"}
    exercise = {"kind": "name-throw", "shown": "444422", "stage": "three-minutes", **titles}
    admin.fill_in(f"{SNIPPETS}troxua_games/ownstep/add/", **exercise)
    own = phone().get("/de/learn/stage/three-minutes/red-four/").links(".beads a")[-1]
    assert text(phone().get(own), "h1") == "Versuch"

    Image.new("RGB", (40, 30)).save(file := BytesIO(), "PNG")
    picture = {
        "title": "Tô",
        "credit": "Us",
        "licence": "CC0",
        "file": Upload("a.png", file.getvalue()),
    }
    admin.fill_in(
        "/admin/images/add/", **picture, description="Cái tô", description_de="Eine Schale"
    )
    assert extended.shell(ALT_TEXTS).splitlines() == ["Cái tô", "Cái tô", "Eine Schale", "Cái tô"]


def test_a_class_can_be_taught_in_it(phone):
    teacher, pupil = phone(), phone()
    teacher.fill_in(
        "/de/teach/sign-up/", name="Léa", email="lea@example.org", password="sáu-hột-tô"
    )
    group = teacher.fill_in("/de/teach/", name="6e B")
    joined = pupil.fill_in(f"/join/{text(group, '.invitation .code')}/", nickname="Zoé")
    assert joined.address == "/de/join/work/"
    offered = teacher.get(group.address + "options/").attributes("[name=language] option", "value")
    assert offered == ["", "vi", "en", "de", "zh-hans"]


def test_a_new_site_gets_the_starter_pages_that_are_written_in_it(
    db, settings, tmp_path, monkeypatch
):
    def page(kind, *languages, **more):
        words = {
            code: {"title": code, "slug": f"{kind}-{code}", "summary": "…"} for code in languages
        }
        return {"type": f"troxua_articles.{kind}page", **words, **more}

    for name, value in {
        "pages/1-home.yaml": page("home", "vi", "en", "de"),
        "pages/2-section.yaml": page("section", "vi", "en", parent="@page:home"),
        "pages/3-article.yaml": page("article", "vi", "de", parent="@page:section"),
        "masthead.yaml": {"vi": {"name": "Trò Xưa"}},
        "glossary.yaml": {},
        "lists.yaml": {},
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(yaml.dump(value))
    monkeypatch.setattr(specs, "CONTENT", tmp_path)
    settings.LANGUAGES = [*settings.LANGUAGES[:2], ("de", "Deutsch"), ("ja", "日本語")]
    for model in (Site, LoadedItem, Masthead, Source, Term, Group):
        model.objects.all().delete()
    Page.objects.filter(depth__gt=1).delete()

    assert loader.load_into_new_site()
    slugs = set(Page.objects.live().filter(depth__gt=1).values_list("slug", flat=True))
    assert slugs == {"home-vi", "home-en", "home-de", "section-vi", "section-en", "article-vi"}
