from typing import Any

from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.db.models import Q
from django.http import HttpRequest
from django.utils.timezone import localdate
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from wagtail.admin.panels import FieldPanel, MultiFieldPanel
from wagtail.fields import StreamField

from games.web.languages import SOURCE_LANGUAGE, is_for_tourists
from heritage.articles.blocks import CitationBlock, FeatureBlock
from heritage.articles.renaming import rename_mark
from heritage.blocks.body import BodyBlock
from heritage.blocks.drawings import DRAWINGS
from heritage.core.footnotes import keys_in
from heritage.core.models import SitePage
from heritage.core.paging import listing_for
from heritage.core.visibility import published_pages, readable_pages
from heritage.library.access import private_collections
from heritage.library.blocks import PhotographBlock

ARTICLES_OF_A_SECTION_ON_HOME_PAGE = 3
ARTICLES_TO_READ_ON = 3


class Source(models.Model):
    """A work that articles cite, named in its own language."""

    key = models.SlugField(
        _("footnote mark"),
        unique=True,
        help_text=_(
            "A short name without accents, such as culin-1893. "
            "Typing [^culin-1893] in a text makes a footnote."
        ),
    )
    title = models.CharField(_("title"), max_length=255)
    author = models.CharField(_("author"), max_length=255, blank=True)
    publisher = models.CharField(_("published in"), max_length=255, blank=True)
    year = models.PositiveSmallIntegerField(_("year"), null=True, blank=True)
    url = models.URLField(_("address"), max_length=500, blank=True)

    shown_only_where_used = True

    class Meta:
        verbose_name = _("source")
        verbose_name_plural = _("sources")

    def __str__(self) -> str:
        return f"[^{self.key}] {self.title}"

    @transaction.atomic
    def save(self, *args: Any, **kwargs: Any) -> None:
        stored = Source.objects.filter(pk=self.pk).values_list("key", flat=True)
        before = stored.first()
        super().save(*args, **kwargs)
        if before and before != (after := stored.get()):
            rename_mark(before, after)

    def clean(self) -> None:
        """A mark is read without regard to case."""
        if Source.objects.exclude(pk=self.pk).filter(key__iexact=self.key).exists():
            raise ValidationError({"key": _("Another source already has this mark.")})

    @property
    def reference(self) -> str:
        parts = (self.author, self.title, self.publisher, self.year, self.url)
        return ", ".join(str(part) for part in parts if part)


class CitedPage(SitePage):
    """A page of scholarship: it has a date, sources and footnotes, and can itself be cited."""

    sources = StreamField([("citation", CitationBlock())], verbose_name=_("sources"), blank=True)
    written_on = models.DateField(
        _("date of writing"),
        null=True,
        blank=True,
        help_text=_("If empty, the day when it was first published."),
    )
    unreviewed = models.BooleanField(
        _("model-written, not yet reviewed"),
        default=False,
        help_text=_("Tells readers so. Clear it once a curator has checked the text."),
    )

    citation_panels = [
        "sources",
        "written_on",
        FieldPanel("unreviewed", permission="troxua_articles.mark_reviewed"),
    ]

    class Meta:
        abstract = True

    @property
    def citations(self) -> list[Any]:
        return [block.value for block in self.sources if block.value["source"]]

    def citable_url(self, request: HttpRequest) -> str:
        return request.build_absolute_uri(self.get_url(request) or "/")

    def footnoted_passages(self) -> list[str]:
        return self.passages()

    def clean(self) -> None:
        super().clean()
        self.check_footnotes()

    def check_footnotes(self) -> None:
        listed = {citation["source"].key.lower() for citation in self.citations}
        if unlisted := keys_in(" ".join(self.footnoted_passages())) - listed:
            marks = ", ".join(f"[^{key}]" for key in sorted(unlisted))
            message = _(
                "The text has the footnote %(marks)s. Add that source here, or correct the mark."
            )
            raise ValidationError({"sources": message % {"marks": marks}})

    def get_context(self, request: HttpRequest, *args: Any, **kwargs: Any) -> dict[str, Any]:
        return {
            **super().get_context(request),
            "section": self.get_parent(),
            "citable_url": self.citable_url(request),
            "dated": self.written_on or localdate(self.first_published_at),
        }


def articles_under(page: SitePage) -> Any:
    return readable_pages(ArticlePage).descendant_of(page).defer_streamfields().order_by("path")


class HomePage(SitePage):
    features = StreamField([("feature", FeatureBlock())], verbose_name=_("features"), blank=True)

    template = "articles/home.html"
    parent_page_types = ["wagtailcore.Page"]
    content_panels = [*SitePage.content_panels, "features"]

    class Meta:
        verbose_name = _("home page")

    def get_context(self, request: HttpRequest, *args: Any, **kwargs: Any) -> dict[str, Any]:
        # A private section has no public articles, and so is not shown.
        listed = list(published_pages(SectionPage).child_of(self))
        public, first = articles_under(self), Q(pk__in=[])
        for section in listed:
            own = public.descendant_of(section).values("pk")
            first |= Q(pk__in=own[:ARTICLES_OF_A_SECTION_ON_HOME_PAGE])
        articles = list(ArticlePage.objects.filter(first).defer_streamfields().order_by("path"))
        sections = [
            (section, [each for each in articles if each.path.startswith(section.path)])
            for section in listed
        ]
        return {**super().get_context(request), "sections": sections}


class SectionPage(SitePage):
    template = "articles/section.html"
    page_description = _("A list of the articles placed under it.")
    parent_page_types = ["HomePage"]
    subpage_types = ["ArticlePage"]

    class Meta:
        verbose_name = _("section")

    def get_context(self, request: HttpRequest, *args: Any, **kwargs: Any) -> dict[str, Any]:
        listing = listing_for(request, self._articles())
        return {**super().get_context(request), "articles": listing, "listing": listing}

    def _articles(self) -> Any:
        """In a tourist's language, those that are not translated follow in English."""
        own = articles_under(self)
        if not is_for_tourists(get_language()):
            return own
        english = self.get_translations().filter(locale__language_code=SOURCE_LANGUAGE).first()
        if english is None:
            return own
        others = articles_under(english).exclude(translation_key__in=own.values("translation_key"))
        listed = (own | others).annotate(is_in_english=~Q(locale=self.locale_id))
        return listed.order_by("is_in_english", "path")


class ArticlePage(CitedPage):
    cover = models.CharField(_("drawing"), max_length=20, choices=DRAWINGS, default="bowl")
    photograph = models.ForeignKey(
        "troxua_library.SiteImage",
        models.SET_NULL,
        verbose_name=_("or a picture of your own"),
        help_text=_("It takes the drawing’s place. Lists crop it around its focal point."),
        null=True,
        blank=True,
        related_name="+",
    )
    cover_caption = models.CharField(
        _("caption"),
        max_length=255,
        blank=True,
        default="",
        help_text=_("If you change the picture, change this too."),
    )
    body = StreamField(BodyBlock(), verbose_name=_("body"), blank=True)

    template = "articles/article.html"
    page_description = _("Text, drawings and games, with their sources.")
    parent_page_types = ["HomePage", "SectionPage"]
    subpage_types: list[str] = []
    content_panels = [
        *SitePage.content_panels,
        MultiFieldPanel(
            ["cover", "photograph", "cover_caption"],
            heading=_("Leading picture"),
            help_text=_("It opens the article, and stands for it in lists and in shared links."),
        ),
        "body",
        *CitedPage.citation_panels,
    ]

    class Meta:
        verbose_name = _("article")
        permissions = [("mark_reviewed", "Đánh dấu đã thẩm định (mark as reviewed)")]

    @property
    def public_photograph(self) -> Any:
        """Lists and shared links are the same for everyone, so they show no private picture."""
        is_public = self.photograph and self.photograph.collection_id not in private_collections()
        return self.photograph if is_public else None

    @property
    def leading_photograph(self) -> Any:
        """As a block, which brings its credit, its zoom and any lock."""
        block = PhotographBlock()
        value = {"image": self.photograph, "caption": self.cover_caption}
        return block.bind(block.normalize(value)) if self.photograph else None

    @property
    def leading_drawing(self) -> str:
        """Empty if the body shows that drawing, which would then appear twice."""
        drawn = (block.value["drawing"] for block in self.body.blocks_by_name("drawing"))
        return "" if self.cover in drawn else str(self.cover)

    def passages(self) -> list[str]:
        return [*super().passages(), self.cover_caption]

    def get_context(self, request: HttpRequest, *args: Any, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context(request)
        others = articles_under(context["section"])
        following = list(others.filter(path__gt=self.path)[:ARTICLES_TO_READ_ON])
        wanting = ARTICLES_TO_READ_ON - len(following)
        return context | {"articles": [*following, *others.filter(path__lt=self.path)[:wanting]]}


class InfoPage(SitePage):
    body = StreamField(BodyBlock(), verbose_name=_("body"), blank=True)
    address = models.TextField(_("street address"), blank=True)
    hours = models.TextField(_("opening hours"), blank=True)
    telephone = models.CharField(_("telephone"), max_length=40, blank=True)
    email = models.EmailField(_("e-mail"), blank=True)

    template = "articles/info.html"
    page_description = _("About the museum or the site, with contact details if you give them.")
    parent_page_types = ["HomePage"]
    subpage_types: list[str] = []
    content_panels = [*SitePage.content_panels, "body", "address", "hours", "telephone", "email"]

    class Meta:
        verbose_name = _("information page")

    def passages(self) -> list[str]:
        return [*super().passages(), self.address, self.hours]
