"""One pupil's tries at one question, as they would have gone with the right key."""

from copy import copy
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from heritage.classroom.handing_in import judged_again
from heritage.classroom.models import Answer
from heritage.classroom.work import Work
from heritage.lessons.items import Item
from heritage.lessons.keys import key_of

RIGHT, WRONG = Answer.Mark.RIGHT, Answer.Mark.WRONG
_SET_ASIDE = ("number", "tries_allowed", "values", "words")


class ToldRight(models.TextChoices):
    """What becomes of a pupil who was told “Right” for an answer that is now wrong."""

    LOSE = "lose", _("They lose the mark")
    RETRY = "retry", _("They lose the mark, and get back the tries that they did not use")
    KEEP = "keep", _("They keep the mark")


@dataclass(frozen=True)
class Remarking:
    work: Work  # As it is now.
    index: int
    tries: list[Answer]  # As they will be. None is saved yet.

    @property
    def was_right(self) -> bool:
        return self.work.tries[self.index][-1].mark == RIGHT

    @property
    def is_right(self) -> bool:
        return self.tries[-1].mark == RIGHT

    @property
    def changes_the_mark(self) -> bool:
        return self.was_right != self.is_right

    @property
    def was_shown_the_key(self) -> bool:
        return not self.was_right and not self.work.tries_left(self.index)

    @property
    def answer(self) -> Answer:
        """The try that counts."""
        return self.tries[-1]


def remark(work: Work, index: int, corrected: Item, told_right: ToldRight) -> Remarking:
    """The first right try counts, since the pupil would have stopped there.

    Nobody who has been shown a key gets another try.
    """
    stored = work.tries[index]
    if key_of(corrected.data) == key_of(work.assignment.items[index].data):
        return Remarking(work, index, stored)  # Only its explanations change.
    tries = [copy(each) for each in stored]
    tries += [_brought_back(stored[-1], each) for each in stored[-1].later_tries or ()]
    seed, was_right = work.seed(index, 1), stored[-1].mark == RIGHT
    right = [each for each in tries if judged_again(corrected, seed, each.values).solved]
    if not right and was_right and told_right == ToldRight.KEEP:
        kept = tries[: len(stored)]
        kept[-1].comment = gettext(
            "Your teacher has corrected the key. This is no longer the answer, but you keep "
            "your mark."
        )
        return Remarking(work, index, kept)
    count = right[0].number if right else len(tries)
    later = [_set_aside(each) for each in tries[count:]]
    tries = tries[:count]
    for each in tries:
        each.mark, each.comment, each.later_tries = WRONG, "", None
    last = tries[-1]
    if right:
        last.mark, last.later_tries = RIGHT, later or None
    elif was_right and told_right == ToldRight.LOSE:
        last.tries_allowed = last.number
    if was_right != bool(right) or stored[-1].comment or not (right or work.tries_left(index)):
        last.comment = gettext("Your teacher has corrected the key to this question.")
    return Remarking(work, index, tries)


def _set_aside(answer: Answer) -> dict[str, Any]:
    fields = {name: getattr(answer, name) for name in _SET_ASIDE}
    return fields | {"given_at": answer.given_at.isoformat()}


def _brought_back(holder: Answer, fields: dict[str, Any]) -> Answer:
    return Answer(
        assignment_id=holder.assignment_id,
        pupil_id=holder.pupil_id,
        item=holder.item,
        seed=holder.seed,
        **fields | {"given_at": datetime.fromisoformat(fields["given_at"])},
    )
