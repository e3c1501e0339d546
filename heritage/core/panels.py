"""Editing a snippet whose words are in every language."""

from wagtail.admin.forms import WagtailAdminModelForm
from wagtail.admin.panels import FieldPanel, ObjectList, Panel

from games.web.languages import main_languages
from games.web.translated_fields import TranslatedFields, TranslatedFieldsForm


def language_panels(model: type[TranslatedFields], name: str) -> list[FieldPanel]:
    """One translated field, in each of the site's languages."""
    return [FieldPanel(model.form_field_name(name, code)) for code, _name in main_languages()]


def translated_edit_handler(model: type[TranslatedFields], panels: list[Panel]) -> ObjectList:
    # A panel may name a field that is no column only if the form's class declares it.
    bases = (TranslatedFieldsForm, WagtailAdminModelForm)
    form = type(f"{model.__name__}Form", bases, model.extra_form_fields())
    return ObjectList(panels, base_form_class=form)
