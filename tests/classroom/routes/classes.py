from heritage.classroom.colleagues import invite
from tests.classroom.roles import (
    ANY_TEACHER,
    CLASS_PUPILS,
    CLASS_TEACHERS,
    EVERYONE,
    OWNER,
    PUPILS,
    Rule,
)


def _named(namespace, names, roles):
    return {f"{namespace}:{name}": roles for name in names.split()}


ROUTES = {
    "join": EVERYONE,
    **_named("teach", "desk privacy sign-up sign-in sign-out forgotten reset", EVERYONE),
    **_named("teach", "choose-class", EVERYONE),
    **_named("teach", "password delete-account key", ANY_TEACHER),
    **_named("teach", "class door options keep marks start-pool pool", CLASS_TEACHERS),
    **_named("teach", "pupils slips roster pupil merge", CLASS_TEACHERS),
    **_named("teach", "lessons assign assignment terms close delete-assignment", CLASS_TEACHERS),
    **_named("teach", "written work mark", CLASS_TEACHERS),
    **_named("teach", "mark-book averages column order extra-time", CLASS_TEACHERS),
    **_named("teach", "colleagues stop-teaching", CLASS_TEACHERS),
    **_named("teach", "delete-class delete-pupil move next-year", OWNER),
    **_named("teach", "invite remove-colleague hand-over", OWNER),
    "teach:invitation": Rule(EVERYONE, values={"code": "invitation"}),
    **_named("pupil", "door nickname leave", EVERYONE),
    **_named("pupil", "home", PUPILS),
    **_named("pupil", "resume step pool", CLASS_PUPILS),
}


def prepare(world):
    invite(world.group)
    world.group.refresh_from_db()
    return {
        "invitation": world.group.invitation,
        "colleague_id": world.group.co_teachers.get().pk,
        "code": world.group.code,
        "extension": "csv",
        "uidb64": "MQ",
        "token": "old",
    }
