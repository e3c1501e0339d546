"""Words that one row holds in every language, such as a picture's alt text."""

from typing import Any, ClassVar

from django import forms
from django.db import models
from django.utils.functional import lazy
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from games.web.languages import best_language, language_name, main_languages


class TranslatedFields(models.Model):
    """A language that has columns of its own, such as `title_en`, keeps its words there.

    Any other keeps them in `other_languages`, so that adding a language needs no migration.
    """

    # Each one's name and label. A language counts as written once it has the first.
    translated_fields: ClassVar[dict[str, Any]]

    other_languages = models.JSONField(default=dict, blank=True, editable=False)

    class Meta:
        abstract = True

    @classmethod
    def column_for(cls, name: str, language: str) -> str | None:
        column = f"{name}_{language}"
        return column if hasattr(cls, column) else None

    def words_in(self, language: str) -> dict[str, str]:
        others = self.other_languages.get(language, {})
        columns = {name: self.column_for(name, language) for name in self.translated_fields}
        return {
            name: getattr(self, column) if column else others.get(name, "")
            for name, column in columns.items()
        }

    @property
    def language_shown(self) -> str:
        """The active language, or the best other one that is written."""
        first = next(iter(self.translated_fields))
        written = {code for code, _name in main_languages() if self.words_in(code)[first]}
        return best_language(written)

    def localized_words(self) -> dict[str, str]:
        return self.words_in(self.language_shown)

    @classmethod
    def form_field_name(cls, name: str, language: str) -> str:
        return cls.column_for(name, language) or f"{name}_{language}"

    @classmethod
    def columnless(cls) -> list[tuple[str, str]]:
        """The name and language of all that is kept in `other_languages`."""
        return [
            (name, code)
            for name in cls.translated_fields
            for code, _name in main_languages()
            if not cls.column_for(name, code)
        ]

    @classmethod
    def extra_form_fields(cls) -> dict[str, forms.Field]:
        """Each is like its model's own columns, but may be left empty."""
        fields = {}
        for name, language in cls.columnless():
            like: Any = next(
                each for each in cls._meta.fields if each.name.startswith(name) and each.editable
            )
            label = lazy(_label, str)(cls.translated_fields[name], language)
            fields[cls.form_field_name(name, language)] = like.formfield(
                label=label, required=False, help_text=""
            )
        return fields


class TranslatedFieldsForm(forms.BaseModelForm):  # type: ignore[type-arg]
    """Adds, fills and saves the fields of the languages that have no columns."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        row: TranslatedFields = self.instance
        self.fields.update(row.extra_form_fields())
        self.order_fields(self._languages_together())
        for name, language in row.columnless():
            self.initial[row.form_field_name(name, language)] = row.words_in(language)[name]

    def clean(self) -> dict[str, Any] | None:
        row: TranslatedFields = self.instance
        for name, language in row.columnless():
            words = self.cleaned_data.get(row.form_field_name(name, language), "")
            row.other_languages.setdefault(language, {})[name] = words
        return super().clean()

    def _languages_together(self) -> list[str]:
        """Each added field follows the last of those for the same words."""
        added = {
            self.instance.form_field_name(*each): each[0] for each in self.instance.columnless()
        }
        order = [field for field in self.fields if field not in added]
        for field, name in added.items():
            siblings = [at for at, other in enumerate(order) if other.startswith(name)]
            order.insert(max(siblings, default=len(order)) + 1, field)
        return order


def _label(field: object, language: str) -> str:
    facts = {"field": field, "language": language_name(language)}
    return capfirst(_("%(field)s in %(language)s") % facts)
