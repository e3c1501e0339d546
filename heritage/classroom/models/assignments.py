"""Work that a class is given, and what its pupils hand in."""

import uuid
from datetime import datetime
from functools import cached_property

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from heritage.classroom import news
from heritage.classroom.models.classes import Pupil, SchoolClass
from heritage.lessons.items import FORMAT_VERSION, Item


def latest_contents_version() -> int:
    return FORMAT_VERSION


class Assignment(news.Announced):
    group = models.ForeignKey(SchoolClass, models.CASCADE, related_name="assignments")
    title = models.CharField(_("title"), max_length=255)
    note = models.TextField(_("your note to the class"), max_length=2000, blank=True)
    attempts = models.PositiveSmallIntegerField(
        _("tries at each question"),
        default=2,
        choices=[(count, str(count)) for count in (1, 2, 3, 5, 10)],
    )
    opens_at = models.DateTimeField(_("opening time"), null=True, blank=True)
    due_at = models.DateTimeField(_("due"), null=True, blank=True)
    closed_at = models.DateTimeField(null=True, blank=True)
    # Pupils' ids, each with a time in ISO form. It is here so that answering needs no more queries.
    extra_time = models.JSONField(default=dict, blank=True)
    # Work that one pupil brought from another class, and that this class was never given.
    brought_by = models.ForeignKey(
        Pupil, models.CASCADE, null=True, blank=True, related_name="brought_assignments"
    )
    secret = models.UUIDField(default=uuid.uuid4)  # Seeds each pupil's questions.
    contents = models.JSONField()  # A copy, which no later edit of the lesson reaches.
    contents_version = models.PositiveSmallIntegerField(default=latest_contents_version)
    # How often a key in it has been corrected. An answer that was on its way is marked again.
    corrections = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.title

    @cached_property
    def items(self) -> list[Item]:
        if self.contents_version != FORMAT_VERSION:  # Misreading it would give wrong marks.
            raise ValueError(
                f"Assignment {self.pk} has contents of version {self.contents_version}, "
                f"and this release reads version {FORMAT_VERSION}."
            )
        # A key that does not name its language is read in the class's.
        return [
            Item({"language": self.group.language} | data if data["kind"] == "number" else data)
            for data in self.contents
        ]

    @property
    def has_loc(self) -> bool:
        return any(item.is_loc for item in self.items)

    @property
    def has_opened(self) -> bool:
        return self.opens_at is None or self.opens_at <= timezone.now()

    def is_for(self, pupil: Pupil) -> bool:
        return self.brought_by_id in (None, pupil.pk)

    def reaches(self, pupil: Pupil) -> bool:
        """Whether this pupil of its class may now see anything of it."""
        if not self.is_for(pupil) or (self.group.hide_loc and self.has_loc):
            return False
        # A pupil who was moved here may have done it in their old class.
        return self.has_opened or self.answers.filter(pupil=pupil).exists()

    def extra_time_of(self, pupil: Pupil) -> datetime | None:
        until = self.extra_time.get(str(pupil.pk))
        return datetime.fromisoformat(until) if until else None

    def topics(self) -> list[str]:
        return [self.group.progress_topic, *self.group.pupils_topics()]


class Answer(news.Announced):
    """One try at one item, marked when it was given."""

    class Mark(models.IntegerChoices):
        RIGHT = 2, _("Full marks")
        HALF = 1, _("Half marks")
        WRONG = 0, _("No marks")

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="answers")
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="answers")
    item = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    # The limit when it was given, so that a later one reopens nothing. Null means today's.
    tries_allowed = models.PositiveSmallIntegerField(null=True, blank=True)
    # What drew its question. Blank means the pupil's usual seed.
    seed = models.CharField(max_length=100, blank=True)
    values = models.JSONField(default=list)
    words = models.TextField(blank=True)
    mark = models.PositiveSmallIntegerField(
        choices=Mark, null=True, blank=True
    )  # Null until the teacher marks it.
    comment = models.TextField(max_length=1000, blank=True)
    given_at = models.DateTimeField(default=timezone.now)
    # The tries after this one, which a corrected key made needless. Another may bring them back.
    later_tries = models.JSONField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["assignment", "pupil", "item", "number"], name="troxua_one_answer_a_try"
            )
        ]

    def __str__(self) -> str:
        return self.words

    def topics(self) -> list[str]:
        return [news.progress_topic(self.assignment.group_id), news.pupil_topic(self.pupil_id)]


class Draft(models.Model):
    """Writing that has not been handed in. Each browser has its own, so none erases another's."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="drafts")
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="drafts")
    item = models.PositiveSmallIntegerField()
    browser = models.CharField(max_length=64, blank=True)  # Blank if a merge set it aside.
    words = models.TextField(blank=True)
    written_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-written_at", "-pk"]

    def __str__(self) -> str:
        return self.words
