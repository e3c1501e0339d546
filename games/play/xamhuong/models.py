"""A site's own words for the combinations, and the tables at which xăm hường is played."""

from collections.abc import Mapping
from dataclasses import replace

from django.db import models
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from games.play.xamhuong.wording.combinations import NAMINGS, Naming
from games.tables.default_rules import DefaultRules
from games.tables.models import TableSetup
from games.web.caching import cache_until_content_changes
from games.web.languages import all_languages
from games.xamhuong.combinations import Combination
from games.xamhuong.records import KEY
from games.xamhuong.rules import Rules


class CombinationText(models.Model):
    """A curator's words for a combination, in place of the shipped ones."""

    combination = models.CharField(
        _("combination"),
        max_length=32,
        choices=[(each.value, naming.name) for each, naming in NAMINGS.items()],
    )
    language = models.CharField(_("language"), max_length=8, choices=all_languages)
    gloss = models.CharField(
        _("meaning of the name"),
        max_length=80,
        blank=True,
        help_text=_("Leave it empty to keep the site’s own text."),
    )
    note = models.TextField(
        _("cultural note"),
        blank=True,
        help_text=_("Shown with the throw. Leave it empty to keep the site’s own text."),
    )

    class Meta:
        verbose_name = _("combination text")
        verbose_name_plural = _("combination texts")
        constraints = [
            models.UniqueConstraint(
                fields=["combination", "language"], name="troxua_one_text_a_language"
            )
        ]

    def __str__(self) -> str:
        return f"{self.get_combination_display()} ({self.get_language_display()})"

    @classmethod
    def namings(cls) -> dict[Combination, Naming]:
        """Every combination's naming in the active language, with curators' edits applied."""
        namings = dict(NAMINGS)
        edits = cls.objects.filter(language=get_language())
        for key, gloss, note in edits.values_list("combination", "gloss", "note"):
            shipped = NAMINGS[Combination(key)]
            namings[Combination(key)] = replace(
                shipped, gloss=gloss or shipped.gloss, note=note or shipped.note
            )
        return namings


@cache_until_content_changes()
def site_rules_and_namings() -> tuple[Rules, Mapping[Combination, Naming]]:
    """The site's default rules, and its words for each combination."""
    return DefaultRules.current().rules_for(KEY), CombinationText.namings()


def site_rules() -> Rules:
    return site_rules_and_namings()[0]


class DiceTableManager(models.Manager["DiceTable"]):
    def get_queryset(self) -> models.QuerySet["DiceTable"]:
        return super().get_queryset().filter(game__record__game=KEY)


class DiceTable(TableSetup):
    """The `TableSetup` rows of xăm hường alone."""

    objects = DiceTableManager()  # type: ignore[assignment,misc]

    class Meta:
        proxy = True
