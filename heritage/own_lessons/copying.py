"""Taking a copy of a lesson. The museum's questions stay marked as the museum's."""

from django.core.exceptions import ValidationError
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from heritage.classroom.models import Teacher
from heritage.lessons.items import data_of
from heritage.lessons.models import LessonPage
from heritage.own_lessons import arranging, pictures
from heritage.own_lessons.models import LONGEST_TITLE, OwnLesson, Picture, Step


def copy_page(teacher: Teacher, page: LessonPage) -> OwnLesson:
    lesson = OwnLesson(
        teacher=teacher,
        title=_free_title(teacher, page.title),
        language=page.locale.language_code,
        about_loc=page.about_loc,
    )
    return arranging.create(lesson, [Step(data=data_of(step)) for step in page.steps])


def copy_lesson(teacher: Teacher, original: OwnLesson) -> OwnLesson:
    """A colleague gets pictures of their own too, so nothing ties the two lessons together."""
    arranging.require_room_for_a_lesson(teacher)
    lesson = OwnLesson(
        teacher=teacher,
        title=_free_title(teacher, original.title),
        language=original.language,
        about_loc=original.about_loc,
    )
    steps = [
        Step(data=step.data, picture=step.picture)
        for step in original.steps.kept().select_related("picture")
    ]
    copies: dict[Picture, Picture] = {}
    try:
        for step in steps:
            if step.picture and original.teacher != teacher:
                if step.picture not in copies:
                    copies[step.picture] = pictures.duplicate(step.picture, teacher)
                step.picture = copies[step.picture]
                step.data["picture"] = step.picture.described_as(step.data["picture"]["alt"])
        return arranging.create(lesson, steps)
    except ValidationError:
        Picture.objects.filter(pk__in=[each.pk for each in copies.values()]).delete()
        raise


def _free_title(teacher: Teacher, title: str) -> str:
    """So that a list of lessons never shows two alike, the museum's among them."""
    taken = set(teacher.own_lessons.values_list("title", flat=True))
    stem = Truncator(title).chars(LONGEST_TITLE - 20)
    free, number = _("%(title)s (copy)") % {"title": stem}, 1
    while free in taken:
        number += 1
        free = _("%(title)s (copy %(number)d)") % {"title": stem, "number": number}
    return free
