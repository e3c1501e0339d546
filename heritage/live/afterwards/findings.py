"""What the room understood and what it did not, by question and by topic."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.utils import translation

from games.learn.curriculum import all_topics
from games.loc.puzzles.kinds import Theme
from games.play.loc.wording.puzzles import THEMES
from heritage.classroom.models import Answer, Pupil, Teacher
from heritage.classroom.offers import may_see_key
from heritage.live.answering import attempt_at
from heritage.live.models import LiveAnswer, LiveLesson, Step
from heritage.live.spread import Share, Spread, percent_right

UNDERSTOOD_FROM = 75  # Per cent of the answers.
OTHER_WRONG_ANSWERS_SHOWN = 4


class Score:
    right: int
    total: int

    @property
    def percent(self) -> int:
        return percent_right(self.right, self.total)

    @property
    def is_missed(self) -> bool:
        return self.total > 0 and self.percent < UNDERSTOOD_FROM


class Finding(Score):
    """One question that was put to the room."""

    def __init__(self, step: Step) -> None:
        self.step, self.spread = step, Spread(step)
        self.right, self.total = self.spread.right, self.spread.total
        self.missed_by: list[Pupil] = []
        # Worded now, while the lesson's language is active. The page may be in another.
        self.attempt = attempt_at(step)
        self.question, self.solution = self.spread.exercise.question(), self.spread.solution
        self.why_right = self.solution.notes if self.solution else []
        self.why_wrong = self.commonest_wrong.own_notes if self.commonest_wrong else []

    @property
    def commonest_wrong(self) -> Share | None:
        return self.spread.commonest_wrong

    @property
    def other_wrong(self) -> list[Share]:
        others = [
            share
            for share in self.spread.shares
            if share.is_right is False and share.count and share is not self.commonest_wrong
        ]
        return sorted(others, key=lambda share: -share.count)[:OTHER_WRONG_ANSWERS_SHOWN]


@dataclass
class Topic(Score):
    """The questions that the rules drew from one topic, or one that a person wrote."""

    label: str
    findings: list[Finding]

    def __post_init__(self) -> None:
        self.right = sum(each.right for each in self.findings)
        self.total = sum(each.total for each in self.findings)

    @property
    def id(self) -> int:
        return min(each.step.pk for each in self.findings)

    @property
    def is_redrawn(self) -> bool:
        return self.findings[0].step.item.is_redrawn


def topic_of(step: Step) -> tuple[Any, str]:
    """Its key, and its label."""
    item = step.item
    if item.kind == "generated":
        return item.data["topic"], str(all_topics()[item.data["topic"]].label)
    if item.kind == "puzzle":
        return (item.kind, item.data["theme"]), str(THEMES[Theme(item.data["theme"])])
    return step.pk, item.title


class Findings:
    def __init__(self, lesson: LiveLesson, reader: Teacher) -> None:
        self.lesson, self.steps = lesson, list(lesson.steps.all())
        for step in self.steps:  # A co-teacher may not have the approval that its teacher had.
            step.is_withheld = step.is_withheld or not may_see_key(reader, step.item)
        with translation.override(lesson.language):  # In which its answers were typed.
            found = [Finding(step) for step in self.steps if step.is_question and step.revealed_at]
        self.answered = [each for each in found if each.total]
        self.judged = [each for each in self.answered if each.step.is_judged]
        self._name_those_who_missed()

    @property
    def hardest_first(self) -> list[Finding]:
        return sorted(self.judged, key=lambda each: each.right / each.total)

    @property
    def unjudged(self) -> list[Finding]:
        return [each for each in self.answered if not each.step.is_judged]

    @property
    def left_out(self) -> list[Step]:
        """Questions that were skipped, or that nobody answered."""
        answered = {each.step.pk for each in self.answered}
        return [step for step in self.steps if step.is_question and step.pk not in answered]

    @cached_property
    def topics(self) -> list[Topic]:
        """The least understood first."""
        topics: dict[Any, tuple[str, list[Finding]]] = {}
        for finding in self.hardest_first:
            key, label = topic_of(finding.step)
            topics.setdefault(key, (label, []))[1].append(finding)
        found = (Topic(label, findings) for label, findings in topics.values())
        return sorted(found, key=lambda topic: topic.right / topic.total)

    @property
    def missed_topics(self) -> list[Topic]:
        return [topic for topic in self.topics if topic.is_missed]

    @property
    def overall(self) -> Topic:
        return Topic("", self.judged)

    def _name_those_who_missed(self) -> None:
        if not self.lesson.group_id:
            return
        pupils = defaultdict(list)
        members = self.lesson.members.filter(pupil__group=self.lesson.group_id)
        for member in members.select_related("pupil"):
            pupils[member.player_id].append(member.pupil)
        by_step = {each.step.pk: each for each in self.judged}
        wrong = LiveAnswer.objects.filter(step__in=by_step, mark=Answer.Mark.WRONG)
        for step_id, player_id in wrong.order_by("player").values_list("step", "player"):
            by_step[step_id].missed_by += pupils[player_id]
