"""Teachers, their classes and their pupils."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import connection, models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.web.codes import new_code
from games.web.languages import language_choices
from games.web.prepared import prepared
from heritage.classroom import news

CLASS_LIFETIME = timedelta(days=365)
WARNING_PERIOD = timedelta(days=30)
CLASS_CODE_LENGTH, PERSONAL_CODE_LENGTH = 6, 8
LONGEST_NICKNAME, LONGEST_REAL_NAME = 30, 100
MOST_PUPILS, MOST_CLASSES, MOST_ASSIGNMENTS = 500, 100, 100


def class_expiry() -> datetime:
    return timezone.now() + CLASS_LIFETIME


def personal_code() -> str:
    return new_code(PERSONAL_CODE_LENGTH)


def class_code() -> str:
    while True:
        code = new_code(CLASS_CODE_LENGTH)
        if not SchoolClass.objects.filter(code=code).exists():
            return code


class Policy(models.Model):
    """There is one row at most."""

    require_approval = models.BooleanField(
        _("teachers need approval before they can do anything"),
        default=False,
        help_text=_("Otherwise only the answer keys need it."),
    )

    class Meta:
        verbose_name = verbose_name_plural = _("rules for teachers")

    def __str__(self) -> str:
        return str(self._meta.verbose_name).capitalize()

    def clean(self) -> None:
        if Policy.objects.exclude(pk=self.pk).exists():
            raise ValidationError(_("These rules already exist. Edit them instead."))


@prepared
def _policies_that_require_approval() -> models.QuerySet[Policy, tuple[int]]:
    return Policy.objects.filter(require_approval=True).values_list("pk")


class Teacher(models.Model):
    """Their user has no permission, and so no way into the admin."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE)
    name = models.CharField(_("your name"), max_length=80)
    school = models.CharField(_("school"), max_length=120, blank=True)
    approved = models.BooleanField(_("approved"), default=False)
    decimal_sign = models.CharField(max_length=1, blank=True)  # Blank follows the class's language.

    class Meta:
        ordering = ["approved", "-pk"]
        verbose_name = _("teacher")
        verbose_name_plural = _("teachers")

    def __str__(self) -> str:
        return f"{self.name} ({self.user.email})"

    @property
    def may_teach(self) -> bool:
        return self.approved or not _policies_that_require_approval()

    def current_classes(self) -> "SchoolClassQuerySet":
        """Every class that they may teach: their own, and those shared with them."""
        return SchoolClass.objects.current().taught_by(self.pk)


class SchoolClassQuerySet(models.QuerySet["SchoolClass"]):
    def current(self) -> "SchoolClassQuerySet":
        return self.filter(expires_at__gt=timezone.now())

    def expired(self) -> "SchoolClassQuerySet":
        return self.filter(expires_at__lte=timezone.now())

    def this_year(self) -> "SchoolClassQuerySet":
        """Without those that have been carried into the next."""
        return self.filter(next_year=None)

    def taught_by(self, teacher_id: int) -> "SchoolClassQuerySet":
        shared = CoTeacher.objects.filter(teacher=teacher_id).values("group")
        return self.filter(models.Q(teacher=teacher_id) | models.Q(pk__in=shared))


def pass_to_a_co_teacher(collector: Any, field: Any, classes: Any, using: str) -> None:
    """When its owner is deleted, by anyone, a class goes too only if nobody else teaches it."""
    orphans = []
    for group in classes:
        if heir := group.heir(leaving=collector.data[Teacher]):
            collector.add_field_update(field, heir.teacher_id, [group])
            collector.add_field_update(SchoolClass._meta.get_field("warned"), False, [group])
            collector.collect([heir])
        else:
            orphans.append(group.pk)
    models.CASCADE(collector, field, classes.filter(pk__in=orphans), using)


class SchoolClass(news.Announced):
    teacher = models.ForeignKey(Teacher, pass_to_a_co_teacher, related_name="classes")  # Its owner.
    name = models.CharField(_("name of the class"), max_length=60)
    code = models.CharField(max_length=CLASS_CODE_LENGTH, unique=True)
    language = models.CharField(_("the pupils’ language"), max_length=8, choices=language_choices)
    time_zone = models.CharField(_("time zone"), max_length=64, default="Asia/Ho_Chi_Minh")
    joining_open = models.BooleanField(_("New pupils can join with the class code"), default=True)
    hide_loc = models.BooleanField(
        _("Keep the card game Lốc out of this class’s pages"), default=False
    )
    expires_at = models.DateTimeField(default=class_expiry, db_index=True)
    warned = models.BooleanField(default=False)
    invitation = models.CharField(max_length=32, blank=True, db_index=True)  # For one co-teacher.
    invited_until = models.DateTimeField(null=True, blank=True)
    last_year = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="next_year"
    )

    objects = SchoolClassQuerySet.as_manager()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def zone_name(self) -> str:
        """As in "Vietnam time"."""
        if self.time_zone == "Asia/Ho_Chi_Minh":
            return gettext("Vietnam")
        return self.time_zone.rpartition("/")[2].replace("_", " ")

    @property
    def expires_soon(self) -> bool:
        return self.expires_at < timezone.now() + WARNING_PERIOD

    @property
    def is_inviting(self) -> bool:
        return self.invited_until is not None and self.invited_until > timezone.now()

    def heir(self, leaving: Iterable[Teacher] = ()) -> "CoTeacher | None":
        """The co-teacher of longest standing."""
        staying = self.co_teachers.exclude(teacher__in=leaving)
        return staying.filter(teacher__user__is_active=True).first()

    def lock(self) -> None:
        """Call this inside a transaction, so that changes to one class are made in turn."""
        if connection.features.has_select_for_update:  # SQLite's transactions already take turns.
            _lock_class(self.pk)

    @property
    def progress_topic(self) -> str:
        return news.progress_topic(self.pk)

    @property
    def arrivals_topic(self) -> str:
        return news.arrivals_topic(self.pk)

    @property
    def throws_topic(self) -> str:
        return news.throws_topic(self.pk)

    def pupils_topics(self) -> list[str]:
        return list(map(news.pupil_topic, self.pupils.values_list("pk", flat=True)))

    def topics(self) -> list[str]:
        return [self.progress_topic, self.arrivals_topic, self.throws_topic, *self.pupils_topics()]


@prepared
def _lock_class(class_id: int) -> models.QuerySet[SchoolClass, tuple[int]]:
    return SchoolClass.objects.select_for_update().filter(pk=class_id).values_list("pk")


class CoTeacher(models.Model):
    group = models.ForeignKey(SchoolClass, models.CASCADE, related_name="co_teachers")
    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="co_teaching")

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["group", "teacher"], name="troxua_co_teacher_once")
        ]

    def __str__(self) -> str:
        return self.teacher.name


class Pupil(news.Announced):
    """Pupils are not users. Their order is the roster's, and a newcomer comes last."""

    group = models.ForeignKey(SchoolClass, models.CASCADE, related_name="pupils")
    nickname = models.CharField(_("nickname"), max_length=LONGEST_NICKNAME)
    real_name = models.CharField(_("real name"), max_length=LONGEST_REAL_NAME, blank=True)
    code = models.CharField(max_length=PERSONAL_CODE_LENGTH, unique=True, default=personal_code)
    # From the joining form, so that sending it twice makes one pupil.
    ticket = models.CharField(max_length=64, blank=True)
    joined_at = models.DateTimeField(default=timezone.now)
    place = models.PositiveSmallIntegerField(null=True, blank=True)  # Once the list is reordered.

    class Meta:
        ordering = [models.F("place").asc(nulls_last=True), "pk"]

    def __str__(self) -> str:
        return self.real_name or self.nickname

    @property
    def both_names(self) -> str:
        """For the teacher. Real names may repeat in a class, but nicknames never do."""
        return f"{self.real_name} ({self.nickname})" if self.real_name else self.nickname

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:4]} {self.code[4:]}"

    @property
    def topic(self) -> str:
        return news.pupil_topic(self.pk)

    def topics(self) -> list[str]:
        group = self.group
        return [self.topic, group.progress_topic, group.arrivals_topic, group.throws_topic]
