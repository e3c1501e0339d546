"""A phone's way in and out."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.tables.seat_cookie import keep_token, seated_redirect
from games.web.once import repeats_safely
from heritage.classroom.models import Pupil
from heritage.live import joining
from heritage.live.lookups import Refused
from heritage.live.models import MOST_IN_A_TEAM, LiveLesson
from heritage.live.views.access import Visit, with_lesson

LONGEST_TYPED = 200


@repeats_safely
@with_lesson
def door(visit: Visit) -> HttpResponse:
    request, lesson, error = visit.request, visit.lesson, ""
    if visit.player:
        return visit.go_to("phone")
    if shut := joining.why_nobody_joins(lesson):
        return visit.notice(request, shut, 200, asks_for_a_code=True)
    name = request.POST.get("name", "")[:LONGEST_TYPED]
    classmates = _free_classmates(visit)
    ticked = request.POST.getlist("teammate")
    if request.method == "POST":
        try:
            _join(visit, name, ticked)
        except Refused as refusal:
            error = str(refusal)
        else:
            return seated_redirect(request, visit.address("phone"), visit.token)
    page = visit.render(
        "phone/door",
        400 if error else 200,
        pupil=visit.pupil,
        classmates=[(each, str(each.pk) in ticked) for each in classmates],
        most=MOST_IN_A_TEAM,
        name=name,
        error=error,
    )
    return keep_token(request, page, visit.token)


@require_POST
@with_lesson
def leave(visit: Visit) -> HttpResponse:
    """For whoever mistyped their name, or was put in the wrong team."""
    if visit.player and visit.request.POST.get("phone") == visit.player.handle:
        try:
            joining.leave(visit.lesson, visit.player, visit.pupil)
        except Refused as refusal:
            return visit.notice(visit.request, str(refusal), 409, back=visit.address("phone"))
    return visit.go_to("door")


def _free_classmates(visit: Visit) -> list[Pupil]:
    if not visit.pupil or visit.lesson.mode != LiveLesson.Mode.TEAMS:
        return []
    others = visit.pupil.group.pupils.exclude(pk=visit.pupil.pk)
    return list(others.exclude(live_places__lesson=visit.lesson))


def _join(visit: Visit, name: str, ticked: list[str]) -> None:
    pupil = visit.pupil
    if visit.request.POST.get("pupil") != (str(pupil.pk) if pupil else None):
        raise Refused(_("Someone else is using this phone now. Check the name, and try again."))
    if pupil is None:
        joining.join(visit.lesson, name=name, browser=visit.token)
    elif visit.lesson.mode == LiveLesson.Mode.TEAMS:
        others = pupil.group.pupils.exclude(pk=pupil.pk)
        team = [each for each in others if str(each.pk) in ticked]
        joining.join(visit.lesson, name=name, pupils=[pupil, *team])
    else:
        joining.join(visit.lesson, pupils=[pupil])
