"""Counting a live lesson for marks. It becomes an ordinary assignment, already closed."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Any

from django.db import transaction
from django.utils import translation
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from heritage.classroom.models import MOST_ASSIGNMENTS, Answer, Assignment, Pupil, SchoolClass
from heritage.live.answering import mark_for
from heritage.live.lookups import Refused, locked
from heritage.live.models import LiveAnswer, LiveLesson, Member, Step

# In a counted item, its step's id. It also keeps two classes' lessons from passing as one.
FROM_STEP = "live_step"
LONGEST_TITLE = 255


class Register:
    """Who would get a mark, and for which questions."""

    def __init__(self, lesson: LiveLesson, chosen: Collection[int] | None = None) -> None:
        assert lesson.group is not None
        self.lesson, self.group = lesson, lesson.group
        # A pupil who has since moved to another class is not this teacher's to mark.
        members = lesson.members.filter(pupil__group=self.group).select_related("pupil")
        self.members = list(members)
        steps = lesson.steps.exclude(revealed_at=None)
        steps = steps if chosen is None else steps.filter(pk__in=chosen)
        marked = {step.pk: step for step in steps if step.item.is_marked}
        given = LiveAnswer.objects.filter(step__in=marked, player__in=members.values("player"))
        self.given = {(each.step_id, each.player_id): each for each in given}
        answered = {step_id for step_id, _player_id in self.given}
        self.steps = [step for step in marked.values() if step.pk in answered]

    @cached_property
    def present(self) -> list[Member]:
        """A phone that joined and never answered may have died, so it earns no zero."""
        answering = {player_id for _step_id, player_id in self.given}
        return [member for member in self.members if member.player_id in answering]

    @property
    def absent(self) -> list[Pupil]:
        present = {member.pupil_id for member in self.present}
        return [pupil for pupil in self.group.pupils.all() if pupil.pk not in present]

    @property
    def latecomers(self) -> list[Pupil]:
        return [
            member.pupil
            for member in self.present
            if any(_came_after(member, step) for step in self.steps)
        ]

    @property
    def has_teams(self) -> bool:
        return len({member.player_id for member in self.present}) < len(self.present)

    @property
    def marked_in_the_room(self) -> set[int]:
        """The class was told that the other steps were only for discussion."""
        return {step.pk for step in self.steps if not step.is_withheld}

    @property
    def has_written(self) -> bool:
        return any(step.item.is_written for step in self.steps)

    def answers(self) -> Iterator[Answer]:
        """Unsaved, and of no assignment yet. A team's answer is each member's."""
        for index, step in enumerate(self.steps):
            for member in self.present:
                if fields := self._outcome(step, member):
                    yield Answer(
                        pupil_id=member.pupil_id,
                        item=index,
                        number=1,
                        tries_allowed=1,
                        seed=step.seed.hex,
                        **fields,
                    )

    def _outcome(self, step: Step, member: Member) -> dict[str, Any] | None:
        if given := self.given.get((step.pk, member.player_id)):
            mark = given.mark
            if mark is None and not step.item.is_written:  # Its key was kept off the projector.
                mark = mark_for(step, given.values)
            said = {"values": given.values, "words": given.words}
            return said | {"mark": mark, "given_at": given.given_at}
        if step.item.is_written or _came_after(member, step):
            return None  # With extra time, they can still answer it.
        # They were shown the answer, so no extra time may let them hand it in.
        return {"words": _("No answer"), "mark": Answer.Mark.WRONG, "given_at": step.revealed_at}


def _came_after(member: Member, step: Step) -> bool:
    """So that their phone never showed its answer."""
    return step.left_at is not None and member.joined_at > step.left_at


def copy_of(step: Step, lesson: LiveLesson) -> dict[str, Any]:
    """A number's key keeps its meaning, whatever the class's language is or becomes."""
    language = {"language": lesson.language} if step.item.kind == "number" else {}
    return language | step.item.data


def check_room_for_work(lesson: LiveLesson) -> SchoolClass:
    if lesson.group is None:
        raise Refused(_("This lesson had no class, so it can give no marks and no homework."))
    if not lesson.has_ended:
        raise Refused(_("End the live lesson first."))
    if lesson.group.assignments.filter(brought_by=None).count() >= MOST_ASSIGNMENTS:
        raise Refused(_("A class can have up to 100 assignments."))
    return lesson.group


@transaction.atomic
def count_for_marks(lesson: LiveLesson, chosen: Collection[int] | None = None) -> Assignment:
    """`chosen` are steps' ids. A lesson that already counts stays as it is."""
    lesson = locked_with_its_class(lesson)
    if lesson.assignment:
        return lesson.assignment
    group, register = check_room_for_work(lesson), Register(lesson, chosen)
    if not register.steps:
        raise Refused(_("Tick at least one question that pupils answered on their phones."))
    with translation.override(lesson.language):
        answers = list(register.answers())
        # The same quiz may be homework too, and the mark book heads a column with its first words.
        title = _("In class: %(lesson)s") % {"lesson": lesson.title}
        note = _("Answered in a live lesson.")
    assignment = Assignment.objects.create(
        group=group,
        title=Truncator(title).chars(LONGEST_TITLE),
        note=note,
        attempts=1,
        closed_at=lesson.ended_at,
        contents=[copy_of(step, lesson) | {FROM_STEP: step.pk} for step in register.steps],
    )
    for answer in answers:
        answer.assignment = assignment
    Answer.objects.bulk_create(answers)
    lesson.assignment = assignment
    lesson.save(update_fields=["assignment"])
    return assignment


@transaction.atomic
def stop_counting(lesson: LiveLesson) -> None:
    """The room's own answers stay, so that it can be counted again."""
    if assignment := locked_with_its_class(lesson).assignment:
        assignment.delete()


def locked_with_its_class(lesson: LiveLesson) -> LiveLesson:
    """The class first, as when a lesson starts. Meanwhile no pupil is merged or moved."""
    if lesson.group:
        lesson.group.lock()
    return locked(lesson)
