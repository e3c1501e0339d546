"""Each kind of content is connected by name: a receiver for every model would slow every delete."""

from typing import Any

from django.apps import apps
from django.db.models import Model
from django.db.models.signals import class_prepared, post_delete, post_save, pre_delete, pre_save
from wagtail.admin.viewsets.base import ViewSetGroup
from wagtail.images.models import AbstractRendition
from wagtail.models import CollectionMember, Locale, Page, PageViewRestriction, Site
from wagtail.search import signal_handlers as search_index
from wagtail.signals import post_page_move
from wagtail.snippets.models import get_snippet_models, register_snippet
from wagtail.snippets.views.snippets import SnippetViewSet

from heritage.core import content_version, visible_changes
from heritage.core.models import LanguageOn, SitePage
from heritage.core.text import compose_fields

_register_snippet_model = SnippetViewSet.register_snippet_model


def connect() -> None:
    for model in apps.get_models():
        _connect_model(model)
    class_prepared.connect(_connect_model)
    # Wagtail sends no signal when a snippet is registered.
    SnippetViewSet.register_snippet_model = _register_and_connect
    register_snippet(_SnippetsInHooks)


class _SnippetsInHooks(ViewSetGroup):
    """Has every `wagtail_hooks.py` read at the start, where a script might never read them."""

    def on_register(self) -> None:
        for model in get_snippet_models():
            _connect_content(model)


def _register_and_connect(viewset: SnippetViewSet) -> None:
    _register_snippet_model(viewset)
    _connect_content(viewset.model)


def _connect_model(sender: type[Model], **details: Any) -> None:
    if issubclass(sender, Page | CollectionMember):
        _connect_content(sender)
    if issubclass(sender, Page):
        post_page_move.connect(_after_move, sender)
    if issubclass(sender, SitePage) and not sender.search_auto_update:
        post_save.connect(_index, sender)
        post_delete.connect(search_index.post_delete_signal_handler, sender)
    if issubclass(sender, AbstractRendition):
        post_delete.connect(_after_rendition_is_deleted, sender)
    if issubclass(sender, PageViewRestriction):
        post_save.connect(_when_privacy_changes, sender)
        pre_delete.connect(_when_privacy_changes, sender)
    if issubclass(sender, Site | Locale | LanguageOn):
        post_save.connect(_drop_pages, sender)
        post_delete.connect(_drop_pages, sender)


def _connect_content(model: type[Model]) -> None:
    pre_save.connect(_before_save, model)
    post_save.connect(_after_save, model)
    if model is Page or not issubclass(model, Page):  # Deleting any page deletes a `Page` too.
        pre_delete.connect(_before_delete, model)


def _before_save(instance: Any, update_fields: Any = None, **details: Any) -> None:
    if not visible_changes.is_bookkeeping(update_fields):
        compose_fields(instance)
    instance._save_will_show = visible_changes.save_will_show(instance, update_fields)


def _after_save(instance: Any, **details: Any) -> None:
    """Only now, or a request could keep the old content under the new version."""
    _drop_pages_if(vars(instance).pop("_save_will_show", True))


def _before_delete(instance: Model, **details: Any) -> None:
    """It is in the deletion's transaction, and what refers to the instance is still known."""
    _drop_pages_if(visible_changes.deletion_will_show(instance))


def _index(instance: SitePage, update_fields: Any = None, **details: Any) -> None:
    is_put_off = instance.is_autosaving or instance.is_indexed_later
    if not (is_put_off or visible_changes.is_bookkeeping(update_fields)):
        search_index.post_save_signal_handler(instance, **details)


def _after_move(instance: Page, **details: Any) -> None:
    _drop_pages_if(visible_changes.has_live_pages(instance))


def _after_rendition_is_deleted(sender: Any, instance: Any, **details: Any) -> None:
    image_model = sender._meta.get_field("image").related_model
    _drop_pages_if(visible_changes.is_used_in_public(image_model, instance.image_id))


def _when_privacy_changes(instance: PageViewRestriction, **details: Any) -> None:
    page = Page.objects.filter(pk=instance.page_id).first()
    _drop_pages_if(page and (visible_changes.has_live_pages(page) or page.aliases.exists()))


def _drop_pages(**details: Any) -> None:
    content_version.mark_content_changed()


def _drop_pages_if(shows: object) -> None:
    if shows:
        content_version.mark_content_changed()
