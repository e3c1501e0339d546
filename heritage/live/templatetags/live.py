from django import template

from heritage.classroom.models import Pupil
from heritage.live.lookups import running_in_class
from heritage.live.models import LiveLesson

register = template.Library()


@register.simple_tag
def live_lesson_for(pupil: Pupil) -> LiveLesson | None:
    return next(iter(running_in_class(pupil.group_id)), None)
