from tests.classroom.roles import CLASS_PUPILS

ROUTES = {"pupil:look-back": CLASS_PUPILS, "pupil:practise": CLASS_PUPILS}


def prepare(world):
    return {}
