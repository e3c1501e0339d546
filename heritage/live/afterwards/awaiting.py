from collections.abc import Iterator

from wagtail import hooks

from heritage.classroom.models import Pupil
from heritage.classroom.withholding import ASKED_ELSEWHERE_HOOK
from heritage.lessons.items import Item
from heritage.live.models import Step


@hooks.register(ASKED_ELSEWHERE_HOOK)
def questions_not_yet_revealed(pupil: Pupil) -> Iterator[tuple[Item, str]]:
    """So that nobody in a live lesson finds its answers in their old homework."""
    running = Step.objects.filter(lesson__group=pupil.group_id, lesson__ended_at=None)
    for step in running.filter(revealed_at=None):
        yield step.item, step.seed.hex
