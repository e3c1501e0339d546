"""Taking one try at a step: what is saved, and what spends no try."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import Http404

from games.learn.attempt import MOST_VALUES, Attempt
from games.learn.exercise import Judgement
from games.web.numbers import read_number
from heritage.classroom import lookups
from heritage.classroom.access import assignment_or_404
from heritage.classroom.models import Answer
from heritage.classroom.work import Work, work_of
from heritage.lessons.items import Item

LONGEST_VALUE, LONGEST_WORDS = 40, 4000
NUMBER_WIDGETS = ("number", "quantity")


@contextmanager
def locked(work: Work) -> Iterator[Work]:
    """The work as it now stands, which nobody else can answer, close or merge meanwhile.

    It is the same object if nothing has changed, so what was worked out before the lock holds.
    """
    assignment, pupil = work.assignment, work.pupil
    with transaction.atomic():
        pupil.group.lock()
        if not (terms := lookups.terms_for_pupil(assignment.pk, pupil.pk)):
            raise Http404
        marks = lookups.marks_in_work(assignment.pk, pupil.pk)
        has_same_terms = terms[0] == (
            assignment.attempts,
            assignment.closed_at,
            assignment.extra_time,
            assignment.corrections,
        )
        if has_same_terms and marks == [(each.pk, each.mark) for each in work.answers]:
            yield work
        else:
            yield work_of(assignment_or_404(pupil.group, assignment.pk), pupil)


def takes_try(work: Work, index: int, number: int) -> bool:
    is_next = number == len(work.tries[index]) + 1
    return is_next and not work.is_closed and work.tries_left(index) > 0


def answer_from(work: Work, index: int, seed: str, attempt: Attempt | None) -> Answer:
    """The step's next try, marked but not saved. A reading or a task has no attempt."""
    answer = Answer(
        assignment=work.assignment,
        pupil=work.pupil,
        item=index,
        number=len(work.tries[index]) + 1,
        tries_allowed=work.assignment.attempts,
        seed=seed,
        mark=Answer.Mark.RIGHT,
    )
    if attempt:
        written = work.assignment.items[index].is_written
        answer.values = as_stored(attempt.answer, written)
        answer.words = attempt.exercise.describe(attempt.answer)[:LONGEST_WORDS].replace("\0", "")
        answer.mark = (
            None if written else Answer.Mark.RIGHT if attempt.solved else Answer.Mark.WRONG
        )
    later = work.after(answer)
    draws_again = work.assignment.items[index].is_redrawn and later.tries_left(index)
    if draws_again and later.fresh_seed(index) is None:
        answer.tries_allowed = answer.number
    return answer


def judged_again(item: Item, seed: str, values: list[str]) -> Attempt:
    """By a corrected key. What that key cannot read is simply not right."""
    attempt = item.attempt(seed)
    assert attempt is not None
    attempt.answer = values
    attempt.check()
    attempt.error, attempt.judgement = "", attempt.judgement or Judgement(False, [])
    return attempt


def as_stored(values: list[str], is_written: bool) -> list[str]:
    longest = LONGEST_WORDS if is_written else LONGEST_VALUE
    return [value[:longest].replace("\0", "") for value in values[-MOST_VALUES:]]


def repeats_a_mistake(work: Work, answer: Answer, attempt: Attempt | None) -> bool:
    """A redrawn question is a new one, so the same words are a new answer to it."""
    if answer.mark != Answer.Mark.WRONG or work.assignment.items[answer.item].is_redrawn:
        return False
    is_number = attempt and attempt.exercise.widget in NUMBER_WIDGETS
    same = _same_number if is_number else same_values
    return any(same(answer.values, each.values) for each in work.tries[answer.item])


def _same_number(some: list[str], others: list[str]) -> bool:
    try:
        return read_number("".join(some)).value == read_number("".join(others)).value
    except ValidationError:  # The first release took some spellings that are now refused.
        return False


def same_values(some: list[str], others: list[str]) -> bool:
    """Whatever their order, capitals and spaces at the ends."""

    def plain(values: list[str]) -> set[str]:
        return {" ".join(value.casefold().split()) for value in values}

    return plain(some) == plain(others)


def attempt_as_saved(work: Work, answer: Answer) -> Attempt | None:
    """The stored mark stands, even if this release would judge the answer otherwise."""
    item = work.assignment.items[answer.item]
    if attempt := item.attempt(work.seed(answer.item, answer.number)):
        attempt.answer = answer.values
        attempt.check()
        right = item.is_written or answer.mark == Answer.Mark.RIGHT
        if attempt.error or attempt.solved != right:
            attempt.error, attempt.judgement = "", Judgement(right, [])
    return attempt
