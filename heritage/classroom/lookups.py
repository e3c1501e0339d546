"""What a class asks the database for many times a second. See `games.web.prepared`."""

from datetime import datetime

from django.db.models import QuerySet

from games.web.prepared import prepared
from heritage.classroom.models import (
    Answer,
    Assignment,
    Draft,
    Pool,
    PooledThrow,
    Prediction,
    Pupil,
    SchoolClass,
)


@prepared
def classes_with_code(code: str, now: datetime) -> QuerySet[SchoolClass]:
    return SchoolClass.objects.filter(code=code, expires_at__gt=now)


@prepared
def classes_of_teacher(teacher_id: int, class_id: int, now: datetime) -> QuerySet[SchoolClass]:
    return SchoolClass.objects.taught_by(teacher_id).filter(pk=class_id, expires_at__gt=now)


@prepared
def pupils_with_code(code: str, now: datetime) -> QuerySet[Pupil]:
    return Pupil.objects.select_related("group").filter(code=code, group__expires_at__gt=now)


@prepared
def names_in_class(class_id: int) -> QuerySet[Pupil]:
    return Pupil.objects.filter(group=class_id).only(
        "group", "nickname", "real_name", "ticket", "joined_at"
    )


@prepared
def assignments_of_class(class_id: int) -> QuerySet[Assignment]:
    return Assignment.objects.filter(group=class_id)


@prepared
def openings_to_come(class_id: int, now: datetime) -> QuerySet[Assignment, tuple[datetime | None]]:
    """Only when, soonest first. A pupil learns nothing else of work that has not opened."""
    to_come = Assignment.objects.filter(group=class_id, brought_by=None, opens_at__gt=now)
    return to_come.order_by("opens_at").values_list("opens_at")


@prepared
def assignments_with_id(class_id: int, assignment_id: int) -> QuerySet[Assignment]:
    return Assignment.objects.filter(group=class_id, pk=assignment_id)


@prepared
def terms_for_pupil(
    assignment_id: int, pupil_id: int
) -> QuerySet[Assignment, tuple[int, datetime | None, dict[str, str], int]]:
    """Nothing, if either has been deleted."""
    assignments = Assignment.objects.filter(pk=assignment_id, group__pupils=pupil_id)
    return assignments.values_list("attempts", "closed_at", "extra_time", "corrections")


@prepared
def answers_of_pupil(pupil_id: int) -> QuerySet[Answer]:
    return Answer.objects.filter(pupil=pupil_id).defer("values", "comment", "seed", "words")


@prepared
def tries_of_pupil(pupil_id: int) -> QuerySet[Answer]:
    """With their seeds, which say what the next try asks."""
    return Answer.objects.filter(pupil=pupil_id).defer("values", "comment", "words")


@prepared
def answers_to_assignment(assignment_id: int) -> QuerySet[Answer]:
    return Answer.objects.filter(assignment=assignment_id).defer("comment", "seed")


@prepared
def marks_in_class(class_id: int) -> QuerySet[Answer]:
    answers = Answer.objects.filter(assignment__group=class_id)
    return answers.defer("values", "comment", "seed", "words")


@prepared
def answers_in_work(assignment_id: int, pupil_id: int) -> QuerySet[Answer]:
    return Answer.objects.filter(assignment=assignment_id, pupil=pupil_id)


@prepared
def marks_in_work(assignment_id: int, pupil_id: int) -> QuerySet[Answer, tuple[int, int | None]]:
    return Answer.objects.filter(assignment=assignment_id, pupil=pupil_id).values_list("pk", "mark")


@prepared
def drafts_at_step(assignment_id: int, pupil_id: int, index: int) -> QuerySet[Draft]:
    return Draft.objects.filter(assignment=assignment_id, pupil=pupil_id, item=index)


@prepared
def open_pools(class_id: int) -> QuerySet[Pool]:
    return Pool.objects.filter(group=class_id, is_open=True)


@prepared
def pools_with_id(class_id: int, pool_id: int) -> QuerySet[Pool]:
    return Pool.objects.filter(group=class_id, pk=pool_id)


@prepared
def predictions_in_pool(pool_id: int) -> QuerySet[Prediction, tuple[int]]:
    return Prediction.objects.filter(pool=pool_id).values_list("percent")


@prepared
def predictions_of_pupil(pool_id: int, pupil_id: int) -> QuerySet[Prediction]:
    return Prediction.objects.filter(pool=pool_id, pupil=pupil_id)


@prepared
def throws_in_pool(pool_id: int) -> QuerySet[PooledThrow, tuple[str]]:
    return PooledThrow.objects.filter(pool=pool_id).values_list("dice")


@prepared
def throws_of_pupil(pool_id: int, pupil_id: int) -> QuerySet[PooledThrow, tuple[str]]:
    return PooledThrow.objects.filter(pool=pool_id, pupil=pupil_id).values_list("dice")


@prepared
def a_pupil_from_a_roster(class_id: int) -> QuerySet[Pupil, tuple[int]]:
    return Pupil.objects.filter(group=class_id, ticket="").values_list("pk")[:1]
