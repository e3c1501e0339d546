"""Correcting a question's key after pupils have answered it, in each class that was given it."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, NamedTuple, Protocol

from django.db import transaction
from django.dispatch import Signal
from django.urls import reverse
from django.utils import translation
from django.utils.functional import cached_property
from wagtail import hooks

from heritage.classroom.models import Answer, Assignment, SchoolClass, Teacher
from heritage.classroom.offers import may_see_key
from heritage.classroom.remarking import Remarking, ToldRight, remark
from heritage.classroom.work import Work, works_of
from heritage.lessons.items import Item
from heritage.lessons.keys import Data, is_related, is_same_question, with_key_of

key_corrected = Signal()  # Sent with `correction`, inside its transaction.
# For the apps above this one. Given a teacher and a kind of question, each yields `Asked`s.
ASKED_HOOK = "register_questions_asked"


class OutOfDate(Exception):
    """The marks that would change are no longer those that the teacher was shown."""


@dataclass(frozen=True)
class Copy:
    """One place where a question was assigned."""

    assignment: Assignment
    index: int

    def __str__(self) -> str:
        return f"{self.assignment.group} · {self.assignment}"

    @property
    def item(self) -> Item:
        return self.assignment.items[self.index]

    def address(self, query: dict[str, Any]) -> str:
        route = [self.assignment.group_id, self.assignment.pk, self.index]
        return reverse("teach:correct-key", args=route, query=query)


def copies_related_to(teacher: Teacher, data: Data) -> list[Copy]:
    """In the classes that they teach, newest first, and only where they may see the key."""
    assignments = Assignment.objects.filter(group__in=teacher.current_classes())
    return [
        Copy(assignment, index)
        for assignment in assignments.select_related("group").iterator()
        for index, item in enumerate(assignment.items)
        if is_related(item.data, data) and may_see_key(teacher, item)
    ]


class Tally(NamedTuple):
    """How many answers a new key makes right, and how many wrong."""

    gained: int
    lost: int


class Asked(Protocol):
    """A place other than an assignment where a question was put, such as a live lesson."""

    @property
    def item(self) -> Item: ...
    @property
    def group_id(self) -> int | None: ...
    @property
    def counted_as(self) -> Copy | None: ...
    def address(self, query: dict[str, Any]) -> str: ...
    def tally(self, corrected: Data) -> Tally: ...
    def correct(self, corrected: Data) -> None: ...


def asked_elsewhere(teacher: Teacher, data: Data) -> list[Asked]:
    """As `copies_related_to`, for those other places."""
    return [
        asked
        for asked_by in hooks.get_hooks(ASKED_HOOK)
        for asked in asked_by(teacher, data["kind"])
        if is_related(asked.item.data, data) and may_see_key(teacher, asked.item)
    ]


@dataclass(frozen=True)
class Effect:
    """What a correction does to one assignment."""

    assignment: Assignment
    corrected: Assignment  # The same, with the new key. It is not saved.
    remarkings: list[Remarking]

    @property
    def changes(self) -> list[Remarking]:
        return [each for each in self.remarkings if each.changes_the_mark]

    @property
    def shown_the_old_key(self) -> int:
        return sum(each.was_shown_the_key and not each.is_right for each in self.remarkings)

    def rows(self) -> Iterator[tuple[Remarking, Work, Work]]:
        """Each change, with the pupil's whole work before and after it."""
        for change in self.changes:
            before = change.work
            own = [each for each in self.remarkings if each.work is before]
            redone = {each.index for each in own}
            answers = [each for each in before.answers if each.item not in redone]
            answers += [answer for each in own for answer in each.tries]
            yield change, before, Work(self.corrected, before.pupil, answers)


@dataclass
class Correction:
    teacher: Teacher
    copies: list[Copy]
    corrected: Data
    told_right: ToldRight = ToldRight.LOSE
    reaches_the_library: bool = True
    found_in: Asked | None = None  # Where the teacher began, unless that was an assignment.

    def may_change(self, item: Item) -> bool:
        return self.reaches_the_library and may_see_key(self.teacher, item)

    @cached_property
    def effects(self) -> list[Effect]:
        return self._effects()

    @cached_property
    def elsewhere(self) -> list[Asked]:
        """Otherwise a report would blame the class, or its marks and homework use the wrong key."""
        groups = {copy.assignment.group_id for copy in self.copies}
        return [
            asked
            for asked in asked_elsewhere(self.teacher, self.corrected)
            if is_same_question(asked.item.data, self.corrected)
            and (self.reaches_the_library or asked.group_id in groups or asked == self.found_in)
        ]

    def tallies(self) -> list[tuple[Asked, Tally]]:
        """Of the answers that give no marks yet."""
        return [
            (each, each.tally(self.corrected)) for each in self.elsewhere if not each.counted_as
        ]

    @property
    def digest(self) -> str:
        return self._digest(self.effects)

    @transaction.atomic
    def apply(self, digest: str) -> int:
        """Returns how many marks changed. Answers that change none do not make it out of date."""
        groups = {copy.assignment.group_id: copy.assignment.group for copy in self.copies}
        for _key, group in sorted(groups.items()):
            group.lock()
        effects = self._effects(whole_work=False)
        if digest != self._digest(effects):
            raise OutOfDate
        for effect in effects:
            _save(effect)
        for asked in self.elsewhere:
            asked.correct(self.corrected)
        key_corrected.send(Correction, correction=self)
        return sum(len(effect.changes) for effect in effects)

    def _effects(self, whole_work: bool = True) -> list[Effect]:
        ids = {copy.assignment.pk for copy in self.copies}
        assignments = Assignment.objects.filter(pk__in=ids).select_related("group")
        return [self._effect_on(each, whole_work) for each in assignments]

    def _effect_on(self, assignment: Assignment, whole_work: bool) -> Effect:
        group: SchoolClass = assignment.group
        indexes = [copy.index for copy in self.copies if copy.assignment == assignment]
        corrected = Assignment.objects.select_related("group").get(pk=assignment.pk)
        for index in indexes:
            assert is_same_question(assignment.contents[index], self.corrected)
            corrected.contents[index] = with_key_of(assignment.contents[index], self.corrected)
        answers = assignment.answers.filter(**{} if whole_work else {"item__in": indexes})
        with translation.override(group.language):  # That of its pupils' numbers, and their note.
            remarkings = [
                remark(work, index, corrected.items[index], self.told_right)
                for work in works_of([assignment], group.pupils.all(), answers)
                for index in indexes
                if work.tries[index]
            ]
        return Effect(assignment, corrected, remarkings)

    def _digest(self, effects: list[Effect]) -> str:
        changes = [
            [effect.assignment.pk, effect.assignment.corrections]
            + [(each.work.pupil.pk, each.index, each.is_right) for each in effect.changes]
            for effect in effects
        ]
        facts = [self.corrected, self.told_right, self.reaches_the_library, changes]
        return sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()


def _save(effect: Effect) -> None:
    stored = [answer for each in effect.remarkings for answer in each.work.tries[each.index]]
    tries = [answer for each in effect.remarkings for answer in each.tries]
    kept = [answer for answer in tries if answer.pk]
    Answer.objects.filter(pk__in={each.pk for each in stored} - {each.pk for each in kept}).delete()
    Answer.objects.bulk_update(kept, ["mark", "comment", "tries_allowed", "later_tries"], 200)
    Answer.objects.bulk_create(answer for answer in tries if not answer.pk)
    effect.corrected.corrections += 1
    effect.corrected.save(update_fields=["contents", "corrections"])
