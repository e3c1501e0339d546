import uuid
from datetime import timedelta
from functools import cached_property
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.web.languages import language_choices
from heritage.classroom.models import Teacher
from heritage.classroom.offers import copies_of_steps
from heritage.lessons.blocks import StepsBlock
from heritage.lessons.items import NOTE, Item, items_from
from heritage.lessons.models import LessonPage

MOST_LESSONS, LONGEST_TITLE = 200, 120
CUT_STEPS_KEPT = timedelta(days=30)
NEW_PICTURES_KEPT = timedelta(hours=6)  # While the form that brought one is being put right.


def label_of(kind: str) -> str:
    return str(_("Text or picture") if kind == NOTE else StepsBlock.base_blocks[kind].meta.label)


class OwnLesson(models.Model):
    """It lasts as long as its teacher's account."""

    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="own_lessons")
    key = models.UUIDField(default=uuid.uuid4, unique=True)
    title = models.CharField(_("title"), max_length=LONGEST_TITLE)
    language = models.CharField(_("language of the lesson"), max_length=8, choices=language_choices)
    about_loc = models.BooleanField(
        _("it is about Lốc"),
        default=False,
        help_text=_("A class that keeps Lốc out is not offered it."),
    )
    link = models.UUIDField(null=True, blank=True, unique=True)  # Any teacher who has it may copy.
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-changed_at", "-pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("own-lessons:lesson", args=[self.key])

    def contents(self) -> list[dict[str, Any]]:
        return [step.data for step in self.steps.kept()]


class PictureQuerySet(models.QuerySet["Picture"]):
    def unused(self) -> "PictureQuerySet":
        """No step has it, nor any assignment, live lesson or offer to the curators."""
        loose = self.filter(steps=None)
        if not loose.exists():
            return loose
        copies = copies_of_steps(None, holding='"picture"')
        held = {data["picture"]["key"] for data in copies if "picture" in data}
        return loose.exclude(key__in=held)

    def expired(self) -> "PictureQuerySet":
        return self.filter(uploaded_at__lte=timezone.now() - NEW_PICTURES_KEPT).unused()


class Picture(models.Model):
    """It outlives its teacher's account while a colleague's class is still shown it."""

    teacher = models.ForeignKey(Teacher, models.SET_NULL, null=True, related_name="pictures")
    key = models.UUIDField(default=uuid.uuid4, unique=True)
    file = models.FileField()
    size = models.PositiveIntegerField()
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
    uploaded_at = models.DateTimeField(default=timezone.now)

    objects = PictureQuerySet.as_manager()

    def __str__(self) -> str:
        return str(self.key)

    def get_absolute_url(self) -> str:
        return reverse("own-lessons:picture", args=[self.key])

    def described_as(self, alt: str) -> dict[str, Any]:
        """As a step's data holds it."""
        return {"key": str(self.key), "alt": alt, "width": self.width, "height": self.height}


class StepQuerySet(models.QuerySet["Step"]):
    def kept(self) -> "StepQuerySet":
        return self.filter(cut_at=None)

    def cut(self) -> "StepQuerySet":
        return self.filter(cut_at__gt=timezone.now() - CUT_STEPS_KEPT).order_by("-cut_at")

    def expired(self) -> "StepQuerySet":
        return self.filter(cut_at__lte=timezone.now() - CUT_STEPS_KEPT)


class Step(models.Model):
    """A row of its own, so that two tabs can change two steps. A cut one keeps its place."""

    lesson = models.ForeignKey(OwnLesson, models.CASCADE, related_name="steps")
    key = models.UUIDField(default=uuid.uuid4, unique=True)
    place = models.PositiveIntegerField(default=0)
    data = models.JSONField()  # As `items_from` reads it.
    picture = models.ForeignKey(
        Picture, models.RESTRICT, null=True, blank=True, related_name="steps"
    )
    revision = models.PositiveIntegerField(default=1)  # An edit names the one that it began from.
    cut_at = models.DateTimeField(null=True, blank=True)

    objects = StepQuerySet.as_manager()

    class Meta:
        ordering = ["place", "pk"]

    def __str__(self) -> str:
        return str(self.data["title"])

    @property
    def label(self) -> str:
        return label_of(self.data["kind"])

    @property
    def heading(self) -> str:
        """The question itself, unless the step was given a heading of its own."""
        return self.item.question_in_brief if self.item.repeats_its_question else self.item.title

    @cached_property
    def item(self) -> Item:
        """The step itself. A tutorial is not yet divided into its screens."""
        return Item(self.data | {"origin": str(self.key)})

    def items(self) -> list[Item]:
        return items_from(self.item.data)


class Submission(models.Model):
    """A lesson as it stood when its teacher offered it to the curators."""

    class Status(models.TextChoices):
        WAITING = "waiting", pgettext_lazy("offered lesson", "Waiting for the curators")
        ACCEPTED = "accepted", pgettext_lazy("offered lesson", "Accepted")
        DECLINED = "declined", pgettext_lazy("offered lesson", "Declined")

    lesson = models.ForeignKey(OwnLesson, models.CASCADE, related_name="submissions")
    title = models.CharField(max_length=LONGEST_TITLE)
    language = models.CharField(max_length=8)
    about_loc = models.BooleanField(default=False)
    contents = models.JSONField()  # Emptied once the curators have decided.
    summary = models.TextField(_("What it teaches, and to what age"), max_length=400)
    credit = models.CharField(_("How to name you as its author"), max_length=200)
    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    reply = models.TextField(_("A reply to the teacher"), max_length=1000, blank=True)
    page = models.ForeignKey(LessonPage, models.SET_NULL, null=True, blank=True, related_name="+")
    offered_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["lesson"],
                condition=models.Q(status="waiting"),
                name="troxua_one_waiting_offer",
            )
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def is_waiting(self) -> bool:
        return self.status == self.Status.WAITING
