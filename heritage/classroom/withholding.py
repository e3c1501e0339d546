"""Questions that a pupil is being asked now. No other page may give their answers away."""

from collections.abc import Hashable
from functools import cached_property

from wagtail import hooks

from heritage.classroom import lookups
from heritage.classroom.access import assignments_for
from heritage.classroom.models import Pupil
from heritage.classroom.work import works_of
from heritage.lessons.items import Item

# Each function takes a pupil, and yields an item and its seed for each question that awaits them.
ASKED_ELSEWHERE_HOOK = "troxua_questions_awaiting_a_pupil"


def identity(item: Item, seed: str) -> Hashable:
    """Equal for two steps that ask the same thing, whatever their titles, order and keys."""
    if not item.is_authored:
        return item.question_drawn_by(seed)
    data = item.data
    parts = [
        *(option["text"] for option in data.get("options", ())),
        *(pair["left"] for pair in data.get("pairs", ())),
        *data.get("things", ()),
    ]
    return item.kind, data["question"], frozenset(parts), data.get("picture", {}).get("key")


class OpenQuestions:
    """Nothing is looked up until somebody asks."""

    def __init__(self, pupil: Pupil) -> None:
        self.pupil = pupil

    def include(self, item: Item, seed: str) -> bool:
        if not item.is_marked or item.is_written:
            return False
        return identity(item, seed) in (self._authored if item.is_authored else self._drawn)

    @cached_property
    def _authored(self) -> set[Hashable]:
        return {identity(item, seed) for item, seed in self._awaiting if item.is_authored}

    @cached_property
    def _drawn(self) -> set[Hashable]:
        return {identity(item, seed) for item, seed in self._awaiting if item.is_redrawn}

    @cached_property
    def _awaiting(self) -> list[tuple[Item, str]]:
        assignments, answers = assignments_for(self.pupil), lookups.tries_of_pupil(self.pupil.pk)
        in_work = [
            (work.assignment.items[index], work.seed(index, len(work.tries[index]) + 1))
            for work in works_of(assignments, [self.pupil], answers)
            if not work.is_closed
            for index in work.open_items
        ]
        finders = hooks.get_hooks(ASKED_ELSEWHERE_HOOK)
        return in_work + [asked for find in finders for asked in find(self.pupil)]
