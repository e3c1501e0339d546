from heritage.lessons.items import Item
from heritage.live import answering, joining, leading
from tests.classroom.roles import ANY_TEACHER, CLASS_TEACHERS
from tests.live.room import CHOICE

OF_A_LESSON = "report", "count", "stop-counting", "homework", "correct-key", "delete"
ROUTES = {
    "live-report:list": ANY_TEACHER,
    **{f"live-report:{name}": CLASS_TEACHERS for name in OF_A_LESSON},
}


def prepare(world):
    question = Item({"kind": "written", "title": "Why", "question": "Why?"})
    lesson = leading.start(
        world.owner, "Tiết hôm qua", [question, CHOICE], language="en", group=world.group
    )
    player = joining.join(lesson, pupils=[world.clients["pupil"].pupil])
    leading.advance(lesson)
    answering.answer(lesson.steps.first(), player, ["Viết trong giờ"])
    leading.end(leading.reveal(lesson))
    world.secrets |= {"Viết trong giờ": CLASS_TEACHERS, "Tiết hôm qua": CLASS_TEACHERS}
    return {"lesson_id": lesson.pk, "step_id": lesson.steps.last().pk}
