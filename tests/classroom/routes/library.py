from uuid import uuid4

from heritage.classroom.models import Assignment
from heritage.own_lessons import arranging, pictures
from heritage.own_lessons.models import OwnLesson, Step
from tests.classroom.roles import ANY_TEACHER, CLASS_PUPILS, CLASS_TEACHERS, OWNER, Rule

OF_A_LESSON = "lesson arrange add step details delete preview worksheet key share offer copy"

ROUTES = {
    **{f"own-lessons:{name}": ANY_TEACHER for name in ("library", "paste", "shared")},
    **{f"own-lessons:{name}": Rule(OWNER, {"key": "own_key"}) for name in OF_A_LESSON.split()},
    "own-lessons:picture": Rule(CLASS_TEACHERS | CLASS_PUPILS, {"key": "picture_key"}),
    "teach:keys": CLASS_TEACHERS,
    "teach:correct-key": CLASS_TEACHERS,
}


def prepare(world):
    picture = pictures.store(pictures.SmallCopy(b"RIFF", 1, 1), world.owner)
    data = {"kind": "number", "title": "?", "question": "?", "answer": "6", "own": True}
    data |= {"explanation": "Lời giải riêng", "picture": picture.described_as("Tô")}
    step = Step(data=data, picture=picture)
    lesson = OwnLesson(teacher=world.owner, title="Bài của cô", language="vi", link=uuid4())
    arranging.create(lesson, [step])
    assignment = Assignment.objects.create(group=world.group, title="?", contents=[data])
    world.secrets["Lời giải riêng"] = CLASS_TEACHERS
    return {
        "own_key": lesson.key,
        "link": lesson.link,
        "step_key": step.key,
        "kind": "note",
        "picture_key": picture.key,
        "assignment_id": assignment.pk,
        "index": 0,
    }
