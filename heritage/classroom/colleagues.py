"""Sharing a class. An invitation is a link, so nobody learns who has an account."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone

from games.web.codes import new_code
from heritage.classroom.models import CoTeacher, SchoolClass, Teacher

INVITATION_LASTS = timedelta(days=7)
INVITATION_LENGTH = 20  # 85 bits, so guessing needs no limit.
MOST_CO_TEACHERS = 10


def invite(group: SchoolClass) -> None:
    """It replaces any earlier link."""
    _classes(group).update(
        invitation=new_code(INVITATION_LENGTH), invited_until=timezone.now() + INVITATION_LASTS
    )


def withdraw_invitation(group: SchoolClass) -> None:
    _classes(group).update(invitation="", invited_until=None)


def class_inviting(code: str) -> SchoolClass | None:
    waiting = SchoolClass.objects.current().filter(invited_until__gt=timezone.now())
    return waiting.filter(invitation=code).select_related("teacher").first()


@transaction.atomic
def accept(group: SchoolClass, teacher: Teacher) -> bool:
    """Of two who accept one link at once, only the first gets in."""
    unused = _classes(group).filter(invitation=group.invitation)
    if is_first := bool(unused.update(invitation="", invited_until=None)):
        CoTeacher.objects.get_or_create(group=group, teacher=teacher)
    return is_first


@transaction.atomic
def hand_over(group: SchoolClass, heir: CoTeacher) -> None:
    """The two change places."""
    group.lock()
    get_object_or_404(_classes(group), teacher=group.teacher_id)  # Unless another tab was first.
    get_object_or_404(group.co_teachers, pk=heir.pk).delete()
    _classes(group).update(teacher=heir.teacher_id, warned=False)
    CoTeacher.objects.create(group=group, teacher_id=group.teacher_id)
    withdraw_invitation(group)


def _classes(group: SchoolClass) -> QuerySet[SchoolClass]:
    return SchoolClass.objects.filter(pk=group.pk)
