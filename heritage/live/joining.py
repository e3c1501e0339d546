"""Who takes part: a class's pupils, alone or in teams, and visitors who type a name."""

from collections import defaultdict
from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from games.tables.changes import announce
from heritage.classroom.models import LONGEST_NICKNAME, Pupil
from heritage.live.lookups import Refused, locked, players_at_browser
from heritage.live.models import MOST_IN_A_TEAM, MOST_PLAYERS, LiveLesson, Member, Player
from heritage.spreadsheets.reading import tidy_text


def join(
    lesson: LiveLesson, *, name: str = "", browser: str = "", pupils: Sequence[Pupil] = ()
) -> Player:
    """A visitor has a `name` and a `browser`. Of `pupils`, the first holds the phone.

    Whoever has joined already gets their player back, even through a closed door.
    """
    name = tidy_text(name)
    with transaction.atomic():
        lesson = locked(lesson)
        if known := _known(lesson, browser, pupils):
            return known
        others = list(lesson.players.values_list("number", "name"))
        _check_door(lesson, len(others))
        _check_team(lesson, pupils)
        if name or not pupils:
            _check_name(name, [each for _number, each in others])
        player = lesson.players.create(
            name=name,
            number=max((number for number, _name in others), default=0) + 1,
            browser="" if pupils else browser,
        )
        Member.objects.bulk_create(
            Member(lesson=lesson, player=player, pupil=pupil) for pupil in pupils
        )
        announce(lesson.leader_topic)
    return player


def leave(lesson: LiveLesson, player: Player, pupil: Pupil | None) -> None:
    """Only until a question has been revealed, or a pupil could shed a wrong answer."""
    with transaction.atomic():
        if locked(lesson).has_ended or lesson.steps.exclude(revealed_at=None).exists():
            raise Refused(_("The lesson has begun, so ask your teacher to take you out."))
        if pupil:
            lesson.members.filter(pupil=pupil).delete()
        else:
            player.delete()
        announce(lesson.leader_topic)


def why_nobody_joins(lesson: LiveLesson) -> str:
    if lesson.has_ended:
        return _("This live lesson has ended.")
    if lesson.mode == LiveLesson.Mode.HANDS:
        return _("This lesson needs no phone. Look at the big screen, and raise your hand.")
    return ""


def remove(lesson: LiveLesson, player_id: int) -> None:
    """With their answers. They can join again while the door is open."""
    with transaction.atomic():
        if not locked(lesson).has_ended:
            lesson.players.filter(pk=player_id).delete()
            announce(lesson.leader_topic)


def add_to_team(lesson: LiveLesson, player_id: int, pupil_id: int) -> None:
    """The team's answers so far become theirs too."""
    with transaction.atomic():
        lesson = locked(lesson)
        if lesson.has_ended or not lesson.has_teams_of_pupils:
            return
        free = Pupil.objects.filter(group=lesson.group_id).exclude(live_places__lesson=lesson)
        size = lesson.members.filter(player=player_id).count()
        if 0 < size < MOST_IN_A_TEAM and free.filter(pk=pupil_id).exists():
            lesson.members.create(player_id=player_id, pupil_id=pupil_id)
            announce(lesson.leader_topic)


def take_from_team(lesson: LiveLesson, pupil_id: int) -> None:
    """The team keeps its answers, unless nobody is left in it."""
    with transaction.atomic():
        if not locked(lesson).has_ended:
            lesson.members.filter(pupil=pupil_id).delete()
            announce(lesson.leader_topic)


def hide_name(lesson: LiveLesson, player_id: int) -> None:
    """They play on, under a number."""
    with transaction.atomic():
        lesson.players.filter(pk=player_id).update(name="", is_nameless=True)
        announce(lesson.leader_topic)


def nicknames_by_player(lesson: LiveLesson) -> dict[int, list[str]]:
    found = defaultdict(list)
    if lesson.group_id:
        for player_id, nickname in lesson.members.values_list("player", "pupil__nickname"):
            found[player_id].append(nickname)
    return dict(found)


def name_of(player: Player, nicknames: Sequence[str]) -> str:
    """What the room may see, which is never a real name."""
    if player.name or player.is_nameless or not nicknames:
        return str(player)
    return ", ".join(nicknames)


def _known(lesson: LiveLesson, browser: str, pupils: Sequence[Pupil]) -> Player | None:
    if pupils:
        return lesson.players.filter(members__pupil=pupils[0]).first()
    return next(iter(players_at_browser(lesson.pk, browser)), None) if browser else None


def _check_door(lesson: LiveLesson, players: int) -> None:
    if shut := why_nobody_joins(lesson):
        raise Refused(shut)
    if not lesson.door_open:
        raise Refused(_("The door is closed. Ask your teacher to open it."))
    if players >= MOST_PLAYERS:
        raise Refused(_("A live lesson can have up to %(most)d phones.") % {"most": MOST_PLAYERS})


def _check_team(lesson: LiveLesson, pupils: Sequence[Pupil]) -> None:
    if any(pupil.group_id != lesson.group_id for pupil in pupils):
        raise Refused(_("This lesson is for another class."))
    if len(pupils) > (MOST_IN_A_TEAM if lesson.mode == LiveLesson.Mode.TEAMS else 1):
        raise Refused(_("A team can have up to %(most)d pupils.") % {"most": MOST_IN_A_TEAM})
    if len(pupils) > 1 and (taken := lesson.members.filter(pupil__in=pupils).first()):
        raise Refused(_("%(name)s has just joined another team.") % {"name": taken})


def _check_name(name: str, taken: list[str]) -> None:
    if not name:
        raise Refused(_("Type a name first."))
    if len(name) > LONGEST_NICKNAME:
        raise Refused(_("A name can have up to %(most)d characters.") % {"most": LONGEST_NICKNAME})
    if name.casefold() in map(str.casefold, taken):
        raise Refused(_("Someone here already has that name. Add a letter or a number."))
