"""The lists that curators keep, and that an object's type, materials and period come from."""

import unicodedata
from typing import Any, Self

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.web.caching import cache_until_content_changes
from games.web.languages import (
    STARTER_CONTEXT,
    active_language,
    best_language,
    from_catalogue,
    is_for_tourists,
    main_languages,
)
from games.web.translated_fields import TranslatedFields
from heritage.core.text import fold

LONGEST_NAME = 120
POSSIBLE_YEARS = range(-3_000_000, 3000)


def name_key(name: str) -> str:
    """Accents count: đồng is bronze, and dong is a leaf."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("ð", "đ").split())


class ListEntry(TranslatedFields):
    """One entry serves every language, and needs a name in only one."""

    translated_fields = {"name": _("name")}

    name_vi = models.CharField(_("name in Vietnamese"), max_length=LONGEST_NAME, blank=True)
    name_en = models.CharField(_("name in English"), max_length=LONGEST_NAME, blank=True)
    other_names = models.TextField(
        _("other names"),
        blank=True,
        help_text=_("One on each line. An import that meets one of these chooses this entry."),
    )
    # Every name's key, each between line breaks, and the same without accents.
    keys = models.TextField(editable=False, default="")
    folded = models.TextField(editable=False, default="")

    artefacts: Any

    wagtail_reference_index_ignore = True

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.keys = "\n".join(["", *map(name_key, self.all_names), ""])
        self.folded = "\n".join(" ".join(fold(name)) for name in self.all_names)
        super().save(*args, **kwargs)

    @property
    def name(self) -> str:
        """In the active language, or the best other one."""
        return self.name_in("")

    def name_in(self, language: str) -> str:
        names = self.names
        name, language = (
            names.get(best_language(names, language), ""),
            language or active_language(),
        )
        return (
            from_catalogue(STARTER_CONTEXT, name, language) if is_for_tourists(language) else name
        )

    @property
    def names(self) -> dict[str, str]:
        """By language, for those in which it has one."""
        found = {code: self.words_in(code)["name"] for code, _name in main_languages()}
        return {code: name for code, name in found.items() if name}

    @property
    def all_names(self) -> list[str]:
        return [*self.names.values(), *filter(None, map(str.strip, self.other_names.splitlines()))]

    def set_name(self, language: str, name: str) -> None:
        if column := self.column_for("name", language):
            setattr(self, column, name)
        else:
            self.other_languages.setdefault(language, {})["name"] = name

    @classmethod
    def named(cls, name: str) -> models.QuerySet[Self]:
        """In any language and letter case, or by one of its other names."""
        return cls._default_manager.filter(keys__contains=f"\n{name_key(name)}\n").order_by("pk")

    @classmethod
    def find_or_add(cls, names: dict[str, str]) -> Self:
        """`names` is by language. An entry that is found is left as it is."""
        names = {code: " ".join(name.split()) for code, name in names.items() if name.strip()}
        for name in names.values():
            if found := cls.named(name).first():
                return found
        entry = cls()
        for language, name in names.items():
            entry.set_name(language, name)
        entry.full_clean()
        entry.save()
        return entry

    def clean(self) -> None:
        if not self.names:
            raise ValidationError(_("Give it a name in at least one language."))
        for name in self.all_names:
            if other := self.named(name).exclude(pk=self.pk).first():
                message = _("The entry “%(other)s” already has the name “%(name)s”.")
                raise ValidationError(message % {"other": other, "name": name})


class ObjectType(ListEntry):
    class Meta:
        verbose_name = _("type of object")
        verbose_name_plural = _("types of object")


class Material(ListEntry):
    class Meta:
        verbose_name = pgettext_lazy("of an object", "material")
        verbose_name_plural = pgettext_lazy("of an object", "materials")


class Period(ListEntry):
    earliest_year = models.IntegerField(_("earliest year"), null=True, blank=True)
    latest_year = models.IntegerField(_("latest year"), null=True, blank=True)

    class Meta:
        verbose_name = pgettext_lazy("of history", "period")
        verbose_name_plural = pgettext_lazy("of history", "periods")

    def clean(self) -> None:
        super().clean()
        check_years(self.earliest_year, self.latest_year)


def check_years(earliest: int | None, latest: int | None) -> None:
    for name, year in (("earliest_year", earliest), ("latest_year", latest)):
        if year is not None and year not in POSSIBLE_YEARS:
            raise ValidationError({name: _("%(year)s is not a possible year.") % {"year": year}})
    if earliest is not None and latest is not None and earliest > latest:
        raise ValidationError({"latest_year": _("The latest year is before the earliest.")})


@cache_until_content_changes(size=2000)
def entry(model: Any, pk: int) -> Any:
    """None if it has been deleted. Lists of objects ask for the same few again and again."""
    return model.objects.filter(pk=pk).first()
