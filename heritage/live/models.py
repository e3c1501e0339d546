import secrets
import uuid
from datetime import timedelta
from functools import cached_property
from typing import Any

from django.db import models
from django.db.models.signals import post_delete, pre_delete
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.web.languages import language_choices
from heritage.classroom.models import (
    LONGEST_NICKNAME,
    Answer,
    Assignment,
    Pupil,
    SchoolClass,
    Teacher,
    latest_contents_version,
)
from heritage.lessons.items import FORMAT_VERSION, Item
from heritage.lessons.keys import CORRECTABLE

CODE_LENGTH = 6
MOST_PLAYERS, MOST_IN_A_TEAM, MOST_STEPS = 500, 8, 300
KEPT_WITHOUT_A_CLASS = timedelta(days=30)
THROW, CHART = "class-throw", "class-chart"  # Kinds of item that only a live lesson has.


def new_key() -> str:
    return secrets.token_hex(16)


def new_handle() -> str:
    return secrets.token_hex(5)


class LiveLessonQuerySet(models.QuerySet["LiveLesson"]):
    def running(self) -> "LiveLessonQuerySet":
        return self.filter(ended_at=None)

    def led_by(self, teacher: Teacher) -> "LiveLessonQuerySet":
        """A class's lessons belong to whoever teaches it now."""
        own = models.Q(group=None, teacher=teacher)
        return self.filter(own | models.Q(group__in=teacher.current_classes()))

    def expired(self) -> "LiveLessonQuerySet":
        """A class's lessons go when the class does."""
        return self.filter(group=None, started_at__lte=timezone.now() - KEPT_WITHOUT_A_CLASS)


class LiveLesson(models.Model):
    class Mode(models.TextChoices):
        ALONE = "alone", gettext_lazy("One pupil to a phone")
        TEAMS = "teams", gettext_lazy("Teams, with one phone each")
        HANDS = "hands", gettext_lazy("No phones: a show of hands")

    class Ranking(models.TextChoices):
        NONE = "none", gettext_lazy("No leaderboard")
        RIGHT = "right", gettext_lazy("The top few, by right answers")
        SPEED = "speed", gettext_lazy("The top few, by right answers and speed")

    class Phase(models.TextChoices):
        LOBBY = "lobby"
        OPEN = "open"  # A step is on the screen. If it is a question, it takes answers.
        REVEALED = "revealed"
        FINALE = "finale"  # After the last step. The teacher can still go back.
        ENDED = "ended"

    # Who started it. A class's lessons stay with the class if that teacher's account goes.
    teacher = models.ForeignKey(
        Teacher, models.SET_NULL, null=True, blank=True, related_name="live_lessons"
    )
    group = models.ForeignKey(
        SchoolClass, models.CASCADE, null=True, blank=True, related_name="live_lessons"
    )
    source = models.UUIDField(null=True, blank=True)  # The key of the lesson that was copied.
    title = models.CharField(max_length=255)
    language = models.CharField(max_length=8, choices=language_choices)
    code = models.CharField(max_length=CODE_LENGTH, unique=True)
    leader_key = models.CharField(max_length=32, unique=True, default=new_key)
    remotes = models.TextField(blank=True)  # The tokens of browsers that used `leader_key`.
    screen_key = models.CharField(max_length=32, unique=True, default=new_key)  # For its phones.
    mode = models.CharField(max_length=8, choices=Mode, default=Mode.ALONE)
    ranking = models.CharField(max_length=8, choices=Ranking, default=Ranking.NONE)
    seconds = models.PositiveSmallIntegerField(default=0)  # For each question. 0 is no timer.
    door_open = models.BooleanField(default=True)
    phase = models.CharField(max_length=8, choices=Phase, default=Phase.LOBBY)
    number = models.PositiveSmallIntegerField(default=0)  # Of the present step, from 1.
    length = models.PositiveSmallIntegerField(default=0)  # In steps.
    version = models.PositiveIntegerField(default=0)  # Counts the changes that phones must see.
    opened_at = models.DateTimeField(default=timezone.now)  # Of the present step.
    closes_at = models.DateTimeField(null=True, blank=True)
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)
    # What the teacher made of it afterwards: its marks, and practice at what was missed.
    assignment = models.ForeignKey(
        Assignment, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    homework = models.ForeignKey(
        Assignment, models.SET_NULL, null=True, blank=True, related_name="+"
    )

    objects = LiveLessonQuerySet.as_manager()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.title

    @property
    def has_ended(self) -> bool:
        return self.phase == self.Phase.ENDED

    @property
    def has_teams_of_pupils(self) -> bool:
        return self.mode == self.Mode.TEAMS and self.group_id is not None

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:3]} {self.code[3:]}"

    @property
    def phones_topic(self) -> str:
        return f"live-{self.screen_key}"

    @property
    def leader_topic(self) -> str:
        """The projector and the remote, which alone hear of each answer."""
        return f"live-{self.pk}-leader"


@receiver(pre_delete, sender=Teacher)
def forget_lessons_without_a_class(instance: Teacher, **kwargs: Any) -> None:
    LiveLesson.objects.filter(teacher=instance, group=None).delete()


class Step(models.Model):
    """A copy of one item, which no later edit of the lesson reaches."""

    lesson = models.ForeignKey(LiveLesson, models.CASCADE, related_name="steps")
    number = models.PositiveSmallIntegerField()  # It moves up when a step is added before it.
    data = models.JSONField()
    data_version = models.PositiveSmallIntegerField(default=latest_contents_version)
    seed = models.UUIDField(default=uuid.uuid4)  # Draws the same question for the whole room.
    is_withheld = models.BooleanField(default=False)  # Its teacher may not see the key.
    asked_at = models.DateTimeField(null=True, blank=True)
    revealed_at = models.DateTimeField(null=True, blank=True)
    left_at = models.DateTimeField(null=True, blank=True)  # When its answer was last shown.
    # How many hands went up for each option's value, or else for "right" and "wrong".
    hands = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return self.item.title

    @cached_property
    def item(self) -> Item:
        if self.data_version != FORMAT_VERSION:  # Misreading it would give wrong marks.
            raise ValueError(f"Step {self.pk} has data of version {self.data_version}.")
        return Item(self.data)

    @property
    def is_question(self) -> bool:
        return self.item.is_marked or self.item.is_practice

    @property
    def is_judged(self) -> bool:
        """Whether the site says which answers are right."""
        return self.is_question and not (self.is_withheld or self.item.is_written)

    @property
    def is_correctable(self) -> bool:
        """Whether a person gave it its key, and so may have got that wrong."""
        return self.is_judged and self.item.kind in CORRECTABLE

    @property
    def takes_throws(self) -> bool:
        return self.item.kind in (THROW, CHART)


class Player(models.Model):
    """Whoever gives one answer to each question: a pupil, a team or a visitor."""

    lesson = models.ForeignKey(LiveLesson, models.CASCADE, related_name="players")
    # Blank for a pupil on their own, whose name stays in the class, and once a name is erased.
    name = models.CharField(max_length=LONGEST_NICKNAME, blank=True)
    number = models.PositiveIntegerField()  # Stands in for a missing name.
    is_nameless = models.BooleanField(default=False)  # The teacher has hidden a rude name.
    browser = models.CharField(max_length=64, blank=True)  # Only for those who are in no class.
    # By this a phone finds its own answer on a screen that every phone gets.
    handle = models.CharField(max_length=10, default=new_handle)

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["lesson", "browser"], name="troxua_live_browser")]

    def __str__(self) -> str:
        return self.name or _("Player %(number)d") % {"number": self.number}

    @property
    def topic(self) -> str:
        """For a team whose pupils have more than one phone open."""
        return f"live-{self.lesson_id}-{self.handle}"


class Member(models.Model):
    """A pupil of the class, and the player whose answers are theirs."""

    lesson = models.ForeignKey(LiveLesson, models.CASCADE, related_name="members")
    player = models.ForeignKey(Player, models.CASCADE, related_name="members")
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="live_places")
    joined_at = models.DateTimeField(default=timezone.now)  # Tells a latecomer from a silent pupil.

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["lesson", "pupil"], name="troxua_one_live_place")
        ]

    def __str__(self) -> str:
        return self.pupil.nickname


@receiver(post_delete, sender=Member)
def forget_an_empty_player(instance: Member, **kwargs: Any) -> None:
    """A deleted pupil's answers go too, unless they are also a teammate's."""
    Player.objects.filter(pk=instance.player_id, members=None).delete()


class LiveAnswer(models.Model):
    """Marked when it is given. It can be replaced until the step is revealed."""

    step = models.ForeignKey(Step, models.CASCADE, related_name="answers")
    player = models.ForeignKey(Player, models.CASCADE, related_name="answers")
    values = models.JSONField(default=list)
    words = models.TextField(blank=True)
    # Null unless the step `is_judged`.
    mark = models.PositiveSmallIntegerField(choices=Answer.Mark, null=True, blank=True)
    points = models.PositiveSmallIntegerField(default=0)
    is_shown = models.BooleanField(default=False)  # A written one, on the projector.
    given_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["step", "player"], name="troxua_one_live_answer")
        ]

    def __str__(self) -> str:
        return self.words

    @property
    def is_right(self) -> bool:
        return self.mark == Answer.Mark.RIGHT


class LiveThrow(models.Model):
    step = models.ForeignKey(Step, models.CASCADE, related_name="throws")
    # Null for one that the teacher made for the class.
    player = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="throws")
    number = models.PositiveSmallIntegerField()
    dice = models.CharField(max_length=6)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["step", "player", "number"], name="troxua_one_live_throw"
            )
        ]

    def __str__(self) -> str:
        return self.dice
