"""A live lesson's questions, as places where a key may be corrected."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import Q
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from heritage.classroom.correcting import Copy, Tally
from heritage.classroom.models import Answer, Teacher
from heritage.lessons.items import Item
from heritage.lessons.keys import Data, with_key_of
from heritage.live import leading
from heritage.live.afterwards.counting import FROM_STEP
from heritage.live.answering import FULL_POINTS, mark_for
from heritage.live.lookups import locked
from heritage.live.models import LiveAnswer, LiveLesson, Step
from heritage.live.spread import Spread


@dataclass(frozen=True)
class AskedLive:
    """A `heritage.classroom.correcting.Asked`."""

    step: Step

    def __str__(self) -> str:
        lesson = self.step.lesson
        title = _("Live lesson: %(lesson)s") % {"lesson": lesson}
        return f"{lesson.group} · {title}" if lesson.group else title

    @property
    def item(self) -> Item:
        return self.step.item

    @property
    def group_id(self) -> int | None:
        return self.step.lesson.group_id

    @property
    def counted_as(self) -> Copy | None:
        return _counted_as(self.step.lesson, self.step)

    def address(self, query: dict[str, Any]) -> str:
        route = [self.step.lesson_id, self.step.pk]
        return reverse("live-report:correct-key", args=route, query=query)

    def tally(self, corrected: Data) -> Tally:
        with translation.override(self.step.lesson.language):
            before = Spread(self.step)
            step = self._with_key_of(corrected)
            changes = [
                (not share.is_right, share.count)
                for share in before.shares
                if share.is_right is not None
                and share.is_right != (mark_for(step, share.values) == Answer.Mark.RIGHT)
            ]
        return Tally(
            gained=sum(count for is_right, count in changes if is_right),
            lost=sum(count for is_right, count in changes if not is_right),
        )

    def correct(self, corrected: Data) -> None:
        lesson = locked(self.step.lesson)
        # A report agrees with the marks that came from it, corrected or not.
        counted = _counted_as(lesson, self.step)
        step = self._with_key_of(counted.item.data if counted else corrected)
        step.save(update_fields=["data"])
        answers = list(step.answers.exclude(mark=None))
        with translation.override(lesson.language):
            for answer in answers:
                answer.mark = mark_for(step, answer.values)
                answer.points = (answer.points or FULL_POINTS) if answer.is_right else 0
        LiveAnswer.objects.bulk_update(answers, ["mark", "points"])
        leading.show_again(lesson)

    def _with_key_of(self, corrected: Data) -> Step:
        step = Step.objects.select_related("lesson").get(pk=self.step.pk)
        step.data = with_key_of(step.data, corrected)
        return step


def asked_live(teacher: Teacher, kind: str) -> Iterator[AskedLive]:
    """A question that an ended lesson never revealed is in no report, so its key is idle."""
    matters = Q(revealed_at__isnull=False) | Q(lesson__ended_at=None)
    steps = Step.objects.filter(matters, lesson__in=LiveLesson.objects.led_by(teacher))
    steps = steps.filter(data__kind=kind).select_related("lesson__group")
    return map(AskedLive, steps.order_by("-lesson", "number").iterator())


def _counted_as(lesson: LiveLesson, step: Step) -> Copy | None:
    if assignment := lesson.assignment:
        for index, data in enumerate(assignment.contents):
            if data.get(FROM_STEP) == step.pk:
                return Copy(assignment, index)
    return None
