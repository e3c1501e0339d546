"""What the teacher does: starting a lesson, setting its pace, and ending it.

Each function takes a lesson as it was last read, and returns it as it then stands. Given the
`version` that a page showed, it does nothing if the lesson has moved on, so a second tap is safe.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from games.tables.alarms import cancel_alarm, set_alarm
from games.tables.changes import announce, announce_all
from games.tables.finding import address_for_code
from games.web.codes import new_code
from heritage.classroom.models import SchoolClass, Teacher
from heritage.classroom.offers import may_see_key
from heritage.lessons.items import Item
from heritage.live.lookups import Refused, locked, present_step
from heritage.live.models import CODE_LENGTH, MOST_STEPS, LiveLesson, Step

Phase = LiveLesson.Phase

GRACE = timedelta(seconds=1)  # For an answer that was on its way when the timer ran out.
ENDS_WHEN_IDLE = timedelta(hours=3)
MORE_TIME = timedelta(seconds=30)
# Ends a version that each phone must fetch for itself, as it may have answered the step already.
PERSONAL = "-own"


def start(
    teacher: Teacher,
    title: str,
    items: Sequence[Item],
    *,
    language: str,
    group: SchoolClass | None = None,
    source: UUID | None = None,
    mode: str = LiveLesson.Mode.ALONE,
    ranking: str = LiveLesson.Ranking.NONE,
    seconds: int = 0,
) -> LiveLesson:
    """A class has one live lesson at a time, so this ends any other."""
    items = [item for item in items if not (group and group.hide_loc and item.is_loc)]
    if not items:
        raise Refused(_("This lesson has no step that this class may see."))
    _check_length(len(items))
    with transaction.atomic():
        if group:
            group.lock()
            for earlier in LiveLesson.objects.running().filter(group=group):
                end(earlier)
        lesson = LiveLesson.objects.create(
            teacher=teacher,
            group=group,
            source=source,
            title=title,
            language=language,
            code=_unused_code(),
            mode=mode,
            ranking=LiveLesson.Ranking.NONE if mode == LiveLesson.Mode.HANDS else ranking,
            seconds=seconds,
            length=len(items),
        )
        Step.objects.bulk_create(_copy(lesson, at, item) for at, item in enumerate(items, 1))
        _publish(lesson)
        _tell_class(lesson)
    return lesson


def advance(lesson: LiveLesson, version: int | None = None) -> LiveLesson:
    """The clicker's one button: it reveals an open question, and otherwise goes on."""
    with _changing(lesson, version) as (lesson, may):
        if may and not _reveal(lesson) and lesson.phase != Phase.FINALE:
            _open(lesson, lesson.number + 1)
    return lesson


def reveal(lesson: LiveLesson, version: int | None = None) -> LiveLesson:
    with _changing(lesson, version) as (lesson, may):
        if may:
            _reveal(lesson)
    return lesson


def go_to(lesson: LiveLesson, number: int, version: int | None = None) -> LiveLesson:
    """0 is the lobby. A question that has been revealed never takes answers again."""
    with _changing(lesson, version) as (lesson, may):
        if may and 0 <= number <= lesson.length + 1 and number != lesson.number:
            _open(lesson, number)
    return lesson


def add_step(lesson: LiveLesson, item: Item, version: int | None = None) -> LiveLesson:
    """It comes after the present step, and is shown at once."""
    with _changing(lesson, version) as (lesson, may):
        if may:
            _check_length(lesson.length + 1)
            number = min(lesson.number, lesson.length) + 1
            lesson.steps.filter(number__gte=number).update(number=F("number") + 1)
            _copy(lesson, number, item).save()
            lesson.length += 1
            _open(lesson, number)
    return lesson


def set_timer(lesson: LiveLesson, *, more: bool, version: int | None = None) -> LiveLesson:
    """Adds half a minute to the open question's timer, starting it if need be; or stops it."""
    with _changing(lesson, version) as (lesson, may):
        if may and _open_question(lesson):
            now = timezone.now()
            lesson.closes_at = max(lesson.closes_at or now, now) + MORE_TIME if more else None
            _publish(lesson, is_personal=True)
    return lesson


def show_again(lesson: LiveLesson) -> None:
    """After a step's key has changed."""
    with _changing(lesson, None) as (lesson, may):
        if may:
            _publish(lesson, is_personal=lesson.phase == Phase.OPEN)


def set_door(lesson: LiveLesson, *, is_open: bool) -> None:
    with transaction.atomic():
        LiveLesson.objects.filter(pk=lesson.pk).update(door_open=is_open)
        announce(lesson.leader_topic)


def set_hands(step: Step, counts: dict[str, int]) -> None:
    """The other options keep their counts, which another device may have given."""
    with transaction.atomic():
        locked(step.lesson)
        stored = Step.objects.filter(pk=step.pk)
        hands = stored.get().hands | counts
        stored.update(hands={value: count for value, count in hands.items() if count})
        announce(step.lesson.leader_topic)


def show_written(step: Step, answer_id: int | None, *, is_shown: bool) -> None:
    """On the projector, with no name. With no id, every answer to the step."""
    with transaction.atomic():
        answers = step.answers.filter(pk=answer_id) if answer_id else step.answers.all()
        answers.update(is_shown=is_shown)
        announce(step.lesson.leader_topic)


def end(lesson: LiveLesson) -> LiveLesson:
    """Every name that was typed for this lesson is erased."""
    with _changing(lesson, None) as (lesson, may):
        if may:
            _leave(lesson)
            lesson.phase, lesson.ended_at, lesson.closes_at = Phase.ENDED, timezone.now(), None
            lesson.players.update(name="")
            _publish(lesson)
            _tell_class(lesson)
    return lesson


def catch_up(lesson: LiveLesson) -> LiveLesson:
    """Does what has fallen due. Views call it too, since a site may be served with no clock."""
    now = timezone.now()
    if not lesson.has_ended and now >= lesson.opened_at + ENDS_WHEN_IDLE:
        return end(lesson)
    if lesson.closes_at and now >= lesson.closes_at + GRACE:
        return reveal(lesson, lesson.version)
    return lesson


def ring(key: str) -> None:
    for lesson in LiveLesson.objects.filter(pk=int(key)):
        catch_up(lesson)


@contextmanager
def _changing(lesson: LiveLesson, version: int | None) -> Iterator[tuple[LiveLesson, bool]]:
    with transaction.atomic():
        current = locked(lesson)
        yield current, not current.has_ended and version in (None, current.version)


def _copy(lesson: LiveLesson, number: int, item: Item) -> Step:
    is_withheld = not may_see_key(lesson.teacher, item)
    return Step(lesson=lesson, number=number, data=item.data, is_withheld=is_withheld)


def _check_length(length: int) -> None:
    if length > MOST_STEPS:
        raise Refused(_("A live lesson can have up to %(most)d steps.") % {"most": MOST_STEPS})


def _unused_code() -> str:
    """Every kind of code is typed into one box."""
    while True:
        code = new_code(CODE_LENGTH)
        kept = (each.objects.filter(code=code).exists() for each in (LiveLesson, SchoolClass))
        if not any(kept) and not address_for_code(code):
            return code


def _leave(lesson: LiveLesson) -> None:
    if lesson.phase == Phase.REVEALED:
        lesson.steps.filter(number=lesson.number).update(left_at=timezone.now())


def _open(lesson: LiveLesson, number: int) -> None:
    _leave(lesson)
    now = timezone.now()
    lesson.number, lesson.opened_at, lesson.closes_at = number, now, None
    lesson.phase = Phase.FINALE if number > lesson.length else Phase.OPEN if number else Phase.LOBBY
    step = present_step(lesson)
    was_asked = bool(step and step.asked_at)
    if step and step.revealed_at:
        lesson.phase = Phase.REVEALED
    elif step and step.is_question and lesson.seconds and not step.item.is_written:
        lesson.closes_at = now + timedelta(seconds=lesson.seconds)
    if step and not was_asked:
        lesson.steps.filter(pk=step.pk).update(asked_at=now)
    _publish(lesson, is_personal=was_asked and lesson.phase == Phase.OPEN)


def _open_question(lesson: LiveLesson) -> Step | None:
    step = present_step(lesson)
    return step if step and step.is_question and lesson.phase == Phase.OPEN else None


def _reveal(lesson: LiveLesson) -> bool:
    if step := _open_question(lesson):
        lesson.steps.filter(pk=step.pk).update(revealed_at=timezone.now())
        lesson.phase, lesson.closes_at = Phase.REVEALED, None
        _publish(lesson)
    return step is not None


def _publish(lesson: LiveLesson, is_personal: bool = False) -> None:
    lesson.version += 1
    lesson.save()
    if lesson.has_ended:
        cancel_alarm(ring, str(lesson.pk))
    else:
        due = lesson.closes_at + GRACE if lesson.closes_at else lesson.opened_at + ENDS_WHEN_IDLE
        set_alarm(ring, str(lesson.pk), due)
    announce(lesson.phones_topic, f"{lesson.version}{PERSONAL * is_personal}")
    announce(lesson.leader_topic)


def _tell_class(lesson: LiveLesson) -> None:
    if lesson.group:
        announce_all(lesson.group.pupils_topics())
