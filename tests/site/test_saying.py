"""Each name has a guide to its sound, and a button that plays it."""

import pytest
from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.urls import reverse
from wagtail.models import Collection, CollectionViewRestriction

from games.play.xamhuong.wording.combinations import NAMINGS
from games.web.pronouncing import Tone, syllables_of
from heritage.glossary.models import Term
from heritage.library.models import SiteDocument
from tests.helpers import ok, soup_of

ROLLER = "/en/play/xam-huong/?dice=444412"


def guide_in(element):
    return [
        (each.span.text, each.svg["aria-label"]) for each in element.select(".sound-guide > span")
    ]


def record(term, name="tu-huong.mp3", **fields):
    file = ContentFile(b"a voice", name)
    term.recording = SiteDocument.objects.create(title="Giọng Huế", file=file, **fields)
    return term


@pytest.mark.parametrize(
    ("name", "sounds"),
    [
        ("Trạng nguyên", "chahng ngwee-en"),
        ("tứ quý 2", "tuh kwee hye"),
        ("tới (tứ sắc)", "tuh-ee"),
        ("giếng gì già", "zee-eng zee zah"),
        ("ai khoanh", "eye kwang"),
    ],
)
def test_a_sound_is_worked_out_from_the_spelling(name, sounds):
    assert [each.sound for each in syllables_of(name)] == sounds.split()


def test_each_accent_gives_its_tone_and_a_foreign_word_has_none():
    assert [each.tone for each in syllables_of("ma má mà mả mã mạ poker")] == [*Tone, None]


def test_a_curators_spelling_wins_and_keeps_the_tones_only_if_it_lines_up():
    assert [(each.sound, each.tone) for each in syllables_of("hạ mã", "ha ma")] == [
        ("ha", Tone.LOW),
        ("ma", Tone.BROKEN),
    ]
    assert [each.tone for each in syllables_of("hạ mã", "hama")] == [None]


def test_every_term_and_combination_has_a_tone_on_each_syllable_and_a_button(db, client):
    entries = soup_of(client.get("/en/glossary/")).select(".entry")
    rows = soup_of(client.get("/en/play/xam-huong/combinations/")).select(".family li")
    assert (len(entries), len(rows)) == (Term.objects.count(), len(NAMINGS))
    for each in [*entries, *rows]:
        assert len(guide_in(each)) == len(each.select_one("button.say")["data-say"].split())


def test_a_recording_reaches_the_roller_and_anyone_may_hear_it(db, client):
    before = soup_of(client.get(ROLLER))
    assert before.select_one(".throw-name .say").name == "button"
    assert guide_in(before) == [("tuh", "rising"), ("hwuhng", "falling")]
    term = record(Term.objects.get(slug="tu-huong"), credit="Cô Lan")
    assert client.get(term.recording.url).status_code == 404
    term.full_clean()
    term.save()
    address = soup_of(client.get(ROLLER)).select_one(".throw-name a.say")["href"]
    assert ok(client.get(address)).getvalue() == b"a voice"
    assert "Cô Lan" in soup_of(client.get("/en/term/tu-huong/")).select_one(".saying").text


def test_a_recording_must_be_a_sound_that_visitors_can_hear(db, client):
    term = Term.objects.get(slug="tu-huong")
    with pytest.raises(ValidationError, match="MP3"):
        record(term, "notes.pdf").full_clean()
    family = Collection.get_first_root_node().add_child(name="Gia đình")
    record(term, collection=family).save()
    CollectionViewRestriction.objects.create(collection=family, restriction_type="login")
    assert not soup_of(client.get(ROLLER)).select("a.say")
    with pytest.raises(ValidationError) as refusal:
        term.full_clean()
    assert list(refusal.value.message_dict) == ["recording"]


def test_a_curator_can_listen_to_a_recording_in_its_form(curator):
    term = Term.objects.get(slug="tu-huong")
    form = reverse(Term.snippet_viewset.get_url_name("edit"), args=[term.pk])
    assert not soup_of(ok(curator.get(form))).audio
    record(term).save()
    assert soup_of(ok(curator.get(form))).audio["src"] == term.recording.url
