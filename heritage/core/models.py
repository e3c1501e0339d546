import uuid
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.http import Http404, HttpRequest
from django.utils.translation import gettext_lazy as _
from wagtail import signal_handlers
from wagtail.fields import RichTextField, StreamField
from wagtail.models import Page, Revision, TranslatableMixin
from wagtail.search import index
from wagtail.search import signal_handlers as search_index

from heritage.core.blocks import LinkBlock
from heritage.core.footnotes import without_markers
from heritage.core.forms import PageCopyForm, PageForm, check_same_language
from heritage.core.indexing import index_text, stream_passages
from heritage.core.text import compose_fields, fold
from heritage.core.visible_changes import is_bookkeeping
from heritage.desk.panels import SourceTextPanel
from heritage.desk.publishing import CannotPublish


class SitePage(Page):
    """What every page of the site has: a summary, a plain slug and accent-blind search."""

    summary = models.TextField(
        _("summary"),
        max_length=400,
        help_text=_("One or two sentences, shown under the title, in lists and in search results."),
    )

    base_form_class = PageForm
    copy_form_class = PageCopyForm
    content_panels = [*Page.content_panels, SourceTextPanel(), "summary"]
    search_fields = [
        *Page.search_fields,
        index.SearchField("index_text"),
        index.AutocompleteField("folded_title"),
    ]
    search_auto_update = False  # `signals` does it, but not for each draft of a live page.
    is_autosaving = False
    is_indexed_later = False  # By whoever saves it, together with others.

    class Meta:
        abstract = True

    @property
    def plain_summary(self) -> str:
        """For wherever the page's sources are not listed, so that no footnote could be followed."""
        return without_markers(self.summary)

    def passages(self) -> list[str]:
        """The text that search reads, and quotes from."""
        return [self.summary, *stream_passages(getattr(self, "body", ()))]

    def folded_title(self) -> str:
        return " ".join(fold(self.title))

    def index_text(self) -> str:
        return index_text(self.title, without_markers(" ".join(self.passages())))

    def save(self, *args: Any, **kwargs: Any) -> Any:
        if self.id is None and self.locale_id and (parent := self.get_parent()):
            check_same_language(self, parent)
        if not is_bookkeeping(kwargs.get("update_fields")):
            if not self.is_autosaving:
                return super().save(*args, **kwargs)
            transaction.on_commit(self._index)  # Other writers need not wait for that.
        with _references_left_alone():
            return super().save(*args, **kwargs)

    def _index(self) -> None:
        search_index.post_save_signal_handler(self)
        signal_handlers.update_reference_index_on_save(self)

    def save_revision(self, *args: Any, **kwargs: Any) -> Revision:
        compose_fields(self)
        return super().save_revision(*args, **kwargs)

    def publish(self, revision: Revision, *args: Any, **kwargs: Any) -> None:
        """All or nothing, because Wagtail clears the page's schedule before it checks the page."""
        try:
            with transaction.atomic():
                super().publish(revision, *args, **kwargs)
        except ValidationError as error:
            # A scheduled page waits, and the dashboard says why. Raising would hold up the rest.
            if kwargs.get("log_action") != "wagtail.publish.scheduled":
                raise CannotPublish(self, error) from error

    def serve(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not self.alias_of_id:
            return super().serve(request, *args, **kwargs)
        if is_untranslated_alias(self) or not self.alias_of.live:
            raise Http404
        # Its canonical address, picture and translations are the original's.
        return self.alias_of.specific.serve(request, *args, **kwargs)


def _references_left_alone() -> AbstractContextManager[None]:
    """Wagtail's own cannot be nested."""
    already = getattr(signal_handlers.reference_index_auto_update_disabled, "value", False)
    return nullcontext() if already else signal_handlers.disable_reference_index_auto_update()


def is_untranslated_alias(page: Page) -> bool:
    """An alias of a page in another language, which Wagtail makes for an untranslated parent."""
    return bool(page.alias_of_id and page.alias_of.locale_id != page.locale_id)


class Masthead(TranslatableMixin):
    """The words around every page, in one language."""

    name = models.CharField(_("name of the museum or site"), max_length=60)
    logo = models.ForeignKey(
        "troxua_library.SiteImage",
        models.SET_NULL,
        verbose_name=_("logo"),
        null=True,
        blank=True,
        related_name="+",
    )
    tagline = models.CharField(_("tagline"), max_length=120)
    menu = StreamField(
        [("link", LinkBlock())],
        verbose_name=_("menu"),
        max_num=7,
        blank=True,
        help_text=_(
            "They are all under “Menu”, beside the games. "
            "A wide screen also shows the first three in the header."
        ),
    )
    footer_menu = StreamField([("link", LinkBlock())], verbose_name=_("footer menu"), blank=True)
    footer = RichTextField(_("footer"), features=["bold", "italic", "link"], blank=True)

    class Meta(TranslatableMixin.Meta):
        verbose_name = _("menu and footer")
        verbose_name_plural = _("menus and footers")

    def __str__(self) -> str:
        return f"{self.name} ({self.locale})"

    @cached_property
    def live_menu(self) -> list[Any]:
        """Without the links that lead nowhere, which would take up the header's three places."""
        return [item for item in self.menu if item.value.url]


class LanguageOn(models.Model):
    """A tourist's language that is turned on. One that has no row is off."""

    code = models.CharField(max_length=20, primary_key=True)

    def __str__(self) -> str:
        return self.code


class Edition(models.Model):
    """The one row in which `content_version` keeps the version of what is published."""

    stamp = models.UUIDField(default=uuid.uuid4)

    def __str__(self) -> str:
        return str(self.stamp)
