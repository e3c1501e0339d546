from typing import Any

from django.db.models import F, Q, QuerySet
from django.http import HttpRequest
from wagtail import hooks

from games.tables.seat_cookie import seat_token
from heritage.classroom.access import pupil_of, teacher_of
from heritage.classroom.correcting import ASKED_HOOK
from heritage.classroom.offers import COPIES_HOOK
from heritage.live.afterwards.keys import asked_live
from heritage.live.models import LiveLesson, Member, Player, Step

hooks.register(ASKED_HOOK, asked_live)


@hooks.register(COPIES_HOOK)
def steps_of_live_lessons(request: HttpRequest | None) -> QuerySet[Any]:
    """A phone may see the pictures of the steps that have been shown."""
    steps = Step.objects.annotate(contents=F("data"))
    if request is None:
        return steps
    token, running = seat_token(request), LiveLesson.objects.running()
    joined = Q(lesson__in=Player.objects.filter(browser=token).values("lesson"))
    if pupil := pupil_of(request):
        joined |= Q(lesson__in=Member.objects.filter(pupil=pupil).values("lesson"))
    led = Q(lesson__in=running.filter(remotes__contains=token))
    if teacher := teacher_of(request):
        led |= Q(lesson__in=LiveLesson.objects.led_by(teacher))
    return steps.filter(led | joined & Q(asked_at__isnull=False))
