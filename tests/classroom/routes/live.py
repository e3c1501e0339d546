from heritage.lessons.items import Item
from heritage.live import answering, joining, leading, lookups
from tests.classroom.roles import ANY_TEACHER, CLASS_TEACHERS, EVERYONE, Rule

ON = {"code": "live_code"}
WRITTEN = Item({"kind": "written", "title": "Viết", "question": "Em nghĩ gì?"})

ROUTES = {
    "live:start": EVERYONE,
    "live:set-up": Rule(ANY_TEACHER, form={"mode": "alone", "ranking": "none", "seconds": 0}),
    "live:projector": Rule(CLASS_TEACHERS, ON, {"do": "end"}),
    "live:remote": Rule(CLASS_TEACHERS, ON, {"do": "next"}),
    "live:people": Rule(CLASS_TEACHERS, ON, {"do": "close-door"}),
    "live:pair": Rule(CLASS_TEACHERS, ON),
    "live:private-link": Rule(frozenset(), ON | {"key": "wrong_key"}),
    "live:door": Rule(EVERYONE, ON),
    "live:leave": Rule(EVERYONE, ON),
    "live:phone": Rule(frozenset({"pupil"}), ON, {"answer": "Của ai?"}, doors=("/door/",)),
    "live:screen": Rule(EVERYONE, {"key": "screen_key"}),
}


def prepare(world):
    lesson = leading.start(world.owner, "Bài", [WRITTEN], language="en", group=world.group)
    player = joining.join(lesson, pupils=[world.clients["pupil"].pupil])
    lesson = leading.advance(lesson)
    answering.answer(lookups.present_step(lesson), player, ["Viết tại lớp"])
    world.secrets["Viết tại lớp"] = CLASS_TEACHERS | {"pupil"}
    world.secrets[lesson.leader_key] = CLASS_TEACHERS
    world.secrets[lesson.screen_key] = CLASS_TEACHERS | {"pupil"}
    return {
        "live_code": lesson.code,
        "wrong_key": "0" * 32,
        "screen_key": lesson.screen_key,
        "version": lesson.version,
    }
