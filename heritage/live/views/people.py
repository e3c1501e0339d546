"""Who is in the room, and which devices may lead it."""

from collections import defaultdict

from django.http import HttpResponse
from django.utils.translation import gettext as _

from games.web.codes import qr_picture
from games.web.fragments import wants_fragment
from games.web.once import repeats_safely
from heritage.classroom.models import Pupil
from heritage.live import joining, leading, lookups
from heritage.live.models import MOST_IN_A_TEAM, LiveLesson, new_key
from heritage.live.views.access import Visit, for_the_host, turn_away, whole_number, with_lesson


@repeats_safely
@for_the_host
def people(visit: Visit) -> HttpResponse:
    request, lesson = visit.request, visit.lesson
    if lesson.has_ended:
        return visit.go_to("remote")
    if request.method == "POST":
        action, _colon, which = request.POST.get("do", "").partition(":")
        if action in ("open-door", "close-door"):
            lesson.door_open = action == "open-door"
            leading.set_door(lesson, is_open=lesson.door_open)
        elif action in ("remove", "hide-name") and (player := whole_number(which)):
            (joining.remove if action == "remove" else joining.hide_name)(lesson, player)
        elif action == "drop" and (pupil_id := whole_number(which)):
            joining.take_from_team(lesson, pupil_id)
        elif action == "add":
            added, _colon, team = which.partition(":")
            joining.add_to_team(lesson, whole_number(team) or 0, whole_number(added) or 0)
        if not wants_fragment(request):
            return visit.go_to("people")

    def named(pupil: Pupil) -> tuple[int, str]:
        """A paired remote may be in a pupil's hand, so it gets no real name."""
        return pupil.pk, pupil.both_names if visit.is_teacher else pupil.nickname

    teams: dict[int, list[Pupil]] = defaultdict(list)
    for member in lesson.members.select_related("pupil"):
        teams[member.player_id].append(member.pupil)
    rows = [
        (
            each,
            joining.name_of(each, [pupil.nickname for pupil in teams[each.pk]]),
            list(map(named, teams[each.pk])),
        )
        for each in lookups.players_of_lesson(lesson.pk)
    ]
    absent = lesson.group.pupils.exclude(live_places__lesson=lesson) if lesson.group else ()
    template = "leader/people_list" if wants_fragment(request) else "leader/people"
    return visit.render(template, rows=rows, absent=list(map(named, absent)), most=MOST_IN_A_TEAM)


@with_lesson
def pair(visit: Visit) -> HttpResponse:
    """A link that makes a phone the remote, with no signing in. Only the teacher can pass it on."""
    if not visit.is_teacher:
        return turn_away(visit)
    if visit.request.method == "POST":
        LiveLesson.objects.filter(pk=visit.lesson.pk).update(leader_key=new_key(), remotes="")
        return visit.go_to("pair")
    address = visit.private_link(visit.lesson.leader_key)
    return visit.render(
        "leader/pair",
        address=address,
        qr=qr_picture(address, _("QR code for the remote")),
        remotes=len(visit.lesson.remotes.split()),
    )


@with_lesson
def private_link(visit: Visit, key: str) -> HttpResponse:
    """It works once, since the whole room may have seen it on the projector."""
    lesson = visit.lesson
    if visit.token in lesson.remotes.split():
        return visit.go_to("remote")
    if lesson.has_ended:
        return visit.notice(visit.request, _("This live lesson has ended."), 410)

    def admit() -> None:
        unused = LiveLesson.objects.filter(pk=lesson.pk, leader_key=key)
        unused.update(leader_key=new_key(), remotes=visit.added_to(lesson.remotes))

    return visit.open_private_link(
        key,
        lesson.leader_key,
        ask=lambda: visit.render("leader/take"),
        admit=admit,
        onward="remote",
    )
