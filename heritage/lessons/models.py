from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from wagtail.fields import RichTextField, StreamField

from heritage.articles.models import CitedPage
from heritage.blocks.drawings import DRAWINGS
from heritage.core.languages import best_version
from heritage.core.models import SitePage
from heritage.core.visibility import readable_pages
from heritage.lessons.blocks import MOST_STEPS, PlanBlock, StepsBlock
from heritage.lessons.items import Item, items_of
from heritage.lessons.worksheets import render_worksheet


class LessonsPage(SitePage):
    template = "lessons/index.html"
    page_description = _("A list of the lessons placed under it.")
    parent_page_types = ["troxua_articles.HomePage"]
    subpage_types = ["LessonPage"]

    class Meta:
        verbose_name = _("list of lessons")

    def get_context(self, request: HttpRequest, *args: Any, **kwargs: Any) -> dict[str, Any]:
        return {**super().get_context(request), "lessons": readable_lessons().child_of(self)}


class LessonPage(CitedPage):
    enquiry = models.CharField(_("enquiry question"), max_length=200)
    youngest = models.PositiveSmallIntegerField(_("from the age of"), default=11)
    oldest = models.PositiveSmallIntegerField(_("to the age of"), default=15)
    minutes = models.PositiveSmallIntegerField(_("duration in minutes"), default=45)
    objectives = models.TextField(_("objectives"), help_text=_("One on each line."))
    curriculum = models.TextField(
        _("curriculum link"), blank=True, help_text=_("Only one that you have a source for.")
    )
    notes = RichTextField(
        _("teacher’s notes"),
        features=["bold", "italic", "link", "ul"],
        blank=True,
        help_text=_("Anyone can read these, so keep answers out of them."),
    )
    about_loc = models.BooleanField(
        _("it is about Lốc"),
        default=False,
        help_text=_("A class that keeps Lốc out is not offered it."),
    )
    credit = models.CharField(
        _("credit"),
        max_length=200,
        blank=True,
        default="",
        help_text=_("The teacher who wrote the lesson, if it is not the museum’s own."),
    )
    cover = models.CharField(_("drawing in lists"), max_length=20, choices=DRAWINGS, default="bowl")
    plan = StreamField([("activity", PlanBlock())], verbose_name=_("timed plan"), blank=True)
    steps = StreamField(StepsBlock(), verbose_name=_("steps"), max_num=MOST_STEPS)

    template = "lessons/lesson.html"
    page_description = _("A plan for a teacher, and steps for pupils.")
    parent_page_types = ["LessonsPage"]
    subpage_types: list[str] = []
    content_panels = [
        *SitePage.content_panels,
        *("enquiry", "youngest", "oldest", "minutes", "objectives", "curriculum", "about_loc"),
        *("credit", "cover", "plan", "notes", "steps"),
        *CitedPage.citation_panels,
    ]
    preview_modes = [
        ("", _("The lesson’s page")),
        ("steps", _("Worksheet")),
        ("key", _("Answer key")),
    ]

    class Meta:
        verbose_name = pgettext_lazy("page type", "lesson")

    def clean(self) -> None:
        super().clean()
        if self.youngest and self.oldest and self.youngest > self.oldest:
            raise ValidationError({"oldest": _("The ages are the wrong way round.")})

    def serve_preview(self, request: HttpRequest, mode_name: str) -> HttpResponse:
        if mode_name:
            return render_worksheet(request, self, with_key=mode_name == "key")
        page: HttpResponse = super().serve_preview(request, mode_name)
        return page

    def passages(self) -> list[str]:
        """Search quotes these, so the steps and their answers stay out."""
        return [self.summary, self.enquiry, *self.objectives.splitlines(), self.curriculum]

    def items(self) -> list[Item]:
        return [item for step in self.steps for item in items_of(step)]

    def outline(self) -> list[tuple[int, str, str]]:
        """Each step's first item, counting from 1, with its title and kind."""
        outline, first = [], 1
        for step in self.steps:
            outline.append((first, step.value["title"], step.block.label))
            first += len(items_of(step))
        return outline


def readable_lessons() -> Any:
    return readable_pages(LessonPage).order_by("path")


def find_lesson(key: object) -> LessonPage | None:
    """In the active language, if it has been translated."""
    found: LessonPage | None = best_version(readable_lessons().filter(translation_key=key))
    return found
