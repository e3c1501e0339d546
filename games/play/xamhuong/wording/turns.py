"""A turn in a whole game of xăm hường: what was paid, from where, and why."""

from collections.abc import Sequence

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from games.play.xamhuong.wording.odds import Odds
from games.play.xamhuong.wording.tallies import pile_phrase, tally_name
from games.play.xamhuong.wording.throws import Throw
from games.web.phrases import Note, listing, points, sentences, with_aside
from games.xamhuong.ban_trang import counted_points
from games.xamhuong.combinations import Combination
from games.xamhuong.dice import largest_group
from games.xamhuong.game import Turn
from games.xamhuong.ladder import steals, weakest_steal
from games.xamhuong.odds import ways_to_steal
from games.xamhuong.tallies import TRANG_EM, Pile, Tally, points_of

NO_BREAK = "\N{NO-BREAK SPACE}"


def explain_turn(
    turn: Turn, names: Sequence[str], throw: Throw, held: Throw | None, at_face_value: bool = False
) -> list[Note]:
    """`held` is the throw by which Trạng nguyên was held before this one."""
    who = {"who": names[turn.seat]}
    if not turn.combination.award:
        return [Note(_("No 4 and no pattern, so no tally."))]
    if turn.combination.takes_everything:
        text = _("Six of a kind! All 63 tallies now belong to %(who)s, and the game is over.")
        notes = [Note(text % who)]
        if turn.combination.multiplier > 1:
            notes.append(Note(_("Six 4s double the points.")))
        return notes
    notes = []
    if turn.from_bank:
        text = _("%(who)s took %(tallies)s from the bank.")
        notes.append(Note(capfirst(text % {**who, "tallies": pile_phrase(turn.from_bank)})))
    if turn.combination.takes_either_trang_em and Tally.THAM_HOA in turn.from_bank:
        notes.append(Note(_("Bảng nhãn was already taken, so Thám hoa came next."), ruling=True))
    if turn.seized:
        notes.append(_seizure_note(turn, names))
    if held and throw.claim:
        notes.append(compare_claims(throw, held))
        if turn.outranks and Tally.TRANG_NGUYEN not in turn.won:
            text = _("%(who)s already held Trạng nguyên, and now holds it with this throw.")
            notes.append(Note(capfirst(text % who)))
    notes += _shortfall_notes(turn)
    counted = counted_points(turn.won, len(names))
    if not at_face_value and counted != points_of(turn.won):
        text = _("With %(seats)d players, that counts as %(points)s.")
        notes.append(Note(text % {"seats": len(names), "points": points(counted)}))
    return notes


def _seizure_note(turn: Turn, names: Sequence[str]) -> Note:
    text = _("%(tally)s from %(victim)s")
    seizures = listing(
        text % {"tally": tally_name(each.tally), "victim": names[each.victim]}
        for each in turn.seized
    )
    facts = {"who": names[turn.seat], "seizures": seizures}
    stole = capfirst(_("%(who)s stole %(seizures)s.") % facts)
    if any(each.tally is Tally.TRANG_NGUYEN for each in turn.seized):
        return Note(f"Cướp trạng! {stole}")
    return Note(stole, ruling=True)


def _shortfall_notes(turn: Turn) -> list[Note]:
    if not (turn.change or turn.lost):
        return []
    facts = {
        "missing": pile_phrase(_unpaid(turn)),
        "paid": points(points_of(turn.change)),
        "change": pile_phrase(turn.change),
        "lost": points(turn.lost),
    }
    if not turn.change:
        text = _(
            "The bank had run out of %(missing)s and had no smaller tally left, "
            "so %(lost)s could not be paid."
        )
    else:
        text = _("The bank had run out of %(missing)s, so it paid %(paid)s instead: %(change)s.")
        if turn.lost:
            text = sentences(text, _("It could not pay the rest (%(lost)s)."))
    return [Note(text % facts, ruling=True)]


def _unpaid(turn: Turn) -> Pile:
    """The tallies that would have served as the prize, and that the thrower did not get."""
    wanted, got = set(turn.combination.award), set(turn.won)
    if turn.combination.takes_either_trang_em:
        wanted = wanted | set(TRANG_EM) if got.isdisjoint(TRANG_EM) else wanted - set(TRANG_EM)
    return tuple(tally for tally in Tally if tally in wanted - got)


def compare_claims(throw: Throw, held: Throw) -> Note:
    """Why a throw does or does not outrank the one by which Trạng nguyên is held."""
    assert held.claim is not None
    facts: dict[str, object] = {
        "name": throw.naming.opening_a_sentence,
        "held": held.naming.in_a_sentence,
    }
    if throw.combination.takes_everything:
        return Note(_("Six of a kind takes every tally, whoever holds it."))
    if throw.claim is None:
        return Note(_("Only a throw whose prize includes Trạng nguyên can steal it."))
    if throw.claim == held.claim:
        text = _("The two throws rank the same, so Trạng nguyên stays with its holder.")
        return Note(text, ruling=True)
    if throw.claim > held.claim and not steals(throw.dice, held.claim, throw.rules):
        text = _("At this table, a tứ hường and a ngũ tử never steal from each other.")
        return Note(text, ruling=True)
    if throw.claim.rung != held.claim.rung:
        if throw.claim > held.claim:
            text = _("%(name)s ranks above the holder’s %(held)s.")
        else:
            text = _("%(name)s ranks below the holder’s %(held)s.")
        return Note(text % facts, ruling=True)
    facts["ours"], facts["theirs"] = (sum(largest_group(each.dice)[2]) for each in (throw, held))
    if throw.combination is Combination.TU_HUONG:
        text = _(
            "Between two tứ hường, the higher sum of the other two dice wins: %(ours)d here, "
            "against the holder’s %(theirs)d."
        )
    else:
        facts["order"] = throw.spare_die_order
        text = _(
            "Between two %(held)s, the sixth die decides (from low to high: %(order)s): "
            "a %(ours)d here, against the holder’s %(theirs)d."
        )
    return Note(text % facts)


def steal_needs(held: Throw) -> tuple[Throw, str]:
    """The least throw that takes Trạng nguyên from this one, and the odds of that or better."""
    assert held.claim is not None
    odds = Odds(ways_to_steal(held.claim, held.rules))
    least = Throw(weakest_steal(held.claim, held.rules), held.rules)
    return least, with_aside(odds.one_in, odds.fraction.replace(" ", NO_BREAK))
