from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from wagtail.search import index

from games.loc.cards import Cards, parse_cards
from games.play.xamhuong.wording.throws import Throw
from games.registry import Text, all_games
from games.web.saying import Sound
from games.web.translated_fields import TranslatedFields
from games.xamhuong.combinations import Combination
from heritage.blocks.games import validate_hand
from heritage.core.alphabet import alphabetical_key
from heritage.core.blocks import COMBINATIONS
from heritage.core.models import SitePage
from heritage.core.text import fold
from heritage.library.access import private_collections
from heritage.library.models import SiteDocument


def game_choices() -> list[tuple[str, Text]]:
    registered = [(key, game.title) for key, game in all_games().items()]
    return [*registered, ("cards", _("Other card games"))]


class Term(index.Indexed, TranslatedFields):
    """One entry serves every language."""

    translated_fields = {"definition": _("definition")}

    name = models.CharField(_("term"), max_length=80)
    slug = models.SlugField(
        _("slug"), unique=True, help_text=_("Its address, without accents, such as cuop-trang.")
    )
    game = models.CharField(_("game"), max_length=20, choices=game_choices)
    other_names = models.CharField(
        _("other names"),
        max_length=255,
        blank=True,
        help_text=_("With commas between them. Search knows these too."),
    )
    han = models.CharField(_("Hán characters"), max_length=40, blank=True)
    english = models.CharField(_("in English"), max_length=120)
    pronunciation = models.CharField(
        _("rough pronunciation"),
        max_length=120,
        blank=True,
        help_text=_(
            "As an English reader would spell it, one word for each syllable. "
            "If you leave it empty, it is worked out from the term."
        ),
    )
    recording = models.ForeignKey(
        SiteDocument,
        models.SET_NULL,
        verbose_name=_("recording"),
        null=True,
        blank=True,
        related_name="+",
        help_text=_(
            "Someone saying the term, as an MP3, M4A, OGG or WAV file. "
            "Without one, a device that has a Vietnamese voice says it."
        ),
    )
    definition_vi = models.TextField(_("definition in Vietnamese"))
    definition_en = models.TextField(_("definition in English"))
    ruling = models.BooleanField(_("rests on a house ruling"), default=False)
    combination = models.CharField(
        _("the throw that it names"), max_length=32, choices=COMBINATIONS, blank=True
    )
    cards = models.CharField(
        _("example cards"), max_length=120, blank=True, validators=[validate_hand]
    )
    link_in_text = models.BooleanField(
        _("link it in articles and explanations"),
        default=True,
        help_text=_("Clear this for a word that also has an everyday meaning."),
    )

    search_fields = [index.AutocompleteField("name"), index.AutocompleteField("folded_name")]

    class Meta:
        ordering = ["slug"]
        verbose_name = _("term")
        verbose_name_plural = _("glossary")

    def __str__(self) -> str:
        return str(self.name)

    def get_absolute_url(self) -> str:
        return reverse("term", args=[self.slug])

    def clean(self) -> None:
        super().clean()
        if self.recording and self.recording.player != "audio":
            raise ValidationError({"recording": _("Choose an MP3, M4A, OGG or WAV file.")})
        if self.recording and not self.public_recording:
            message = _("This file is in a private collection, so visitors could not hear it.")
            raise ValidationError({"recording": message})

    @property
    def public_recording(self) -> SiteDocument | None:
        """Its file may have been replaced, or made private, since it was chosen."""
        if not self.recording or self.recording.collection_id in private_collections():
            return None
        return self.recording if self.recording.player == "audio" else None

    @property
    def sound(self) -> Sound:
        recording = self.public_recording
        return Sound(self.pronunciation, recording.url if recording else "")

    def folded_name(self) -> str:
        return " ".join(fold(self.name))

    @property
    def names(self) -> list[str]:
        others = (name.strip() for name in self.other_names.replace(";", ",").split(","))
        return [self.name, *filter(None, others)]

    @property
    def definition(self) -> str:
        return self.localized_words()["definition"]

    @property
    def throw(self) -> Throw | None:
        return Throw.example(Combination(self.combination)) if self.combination else None

    @property
    def example_cards(self) -> Cards:
        return parse_cards(self.cards)


class GlossaryPage(SitePage):
    template = "glossary/index.html"
    page_description = _("Lists every term in the glossary.")
    parent_page_types = ["troxua_articles.HomePage"]
    subpage_types: list[str] = []
    max_count_per_parent = 1

    class Meta:
        verbose_name = _("glossary page")

    def get_context(self, request: HttpRequest, *args: Any, **kwargs: Any) -> dict[str, Any]:
        terms = sorted(
            Term.objects.select_related("recording"), key=lambda term: alphabetical_key(term.name)
        )
        games = [
            (key, name, [term for term in terms if term.game == key])
            for key, name in game_choices()
        ]
        return {**super().get_context(request), "games": [game for game in games if game[2]]}
