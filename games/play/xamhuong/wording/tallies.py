"""The tallies' names."""

from collections import Counter

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from games.play.xamhuong.wording.han import beside_han
from games.web.phrases import listing
from games.xamhuong.ban_trang import counted_points, multiplied_tallies
from games.xamhuong.combinations import Combination
from games.xamhuong.tallies import FULL_SET, TAM_KHOI, Pile, Tally

NAMES = {
    Tally.TRANG_NGUYEN: "Trạng nguyên",
    Tally.BANG_NHAN: "Bảng nhãn",
    Tally.THAM_HOA: "Thám hoa",
    Tally.HOI_NGUYEN: "Hội nguyên",
    Tally.TIEN_SI: "Tiến sĩ",
    Tally.CU_NHAN: "Cử nhân",
    Tally.TU_TAI: "Tú tài",
}
# As carved on the set at Princess Ngọc Sơn's shrine.
HAN = dict(zip(NAMES, ("狀元", "榜眼", "探花", "會元", "進士", "舉人", "秀才"), strict=True))
_INTRODUCTIONS = {
    Tally.TRANG_NGUYEN: gettext_lazy("the Trạng nguyên tally (“first scholar”)"),
    Tally.BANG_NHAN: gettext_lazy("the Bảng nhãn or Thám hoa tally (“second or third scholar”)"),
    Tally.HOI_NGUYEN: gettext_lazy("a Hội nguyên tally (“best in the national exam”)"),
    Tally.TIEN_SI: gettext_lazy("a Tiến sĩ tally (“doctoral graduate”)"),
    Tally.CU_NHAN: gettext_lazy("a Cử nhân tally (“regional graduate”)"),
    Tally.TU_TAI: gettext_lazy("a Tú tài tally (“junior graduate”)"),
}


def tally_name(tally: Tally) -> str:
    return beside_han(NAMES[tally], HAN[tally])


def _several(name: str, count: int) -> str:
    # Translators: two or more tallies of one kind. Add a measure word, if your language has one.
    text = pgettext("tallies", "%(count)d %(name)s")
    return text.replace(" ", "\N{NO-BREAK SPACE}") % {"count": count, "name": name}


def pile_phrase(pile: Pile) -> str:
    counts = Counter(pile)
    named = [(tally_name(tally), counts[tally]) for tally in Tally if tally in counts]
    parts = [name if count == 1 else _several(name, count) for name, count in named]
    return listing(parts) if parts else _("no tally")


def explain_ban_trang(seats: int) -> str:
    """Empty up to six seats."""
    if not (multiplied := multiplied_tallies(seats)):
        return ""
    value = _("%(tally)s as %(points)d (×%(times)d)")
    values = (
        value % {"tally": tally_name(tally), "points": tally.points * times, "times": times}
        for tally, times in multiplied.items()
    )
    text = _(
        "With %(seats)d players, the set is worth %(total)d points, counting %(values)s. "
        "This is one family’s way with the custom of bán trạng, and comes from no published "
        "account."
    )
    total = counted_points(FULL_SET, seats)
    return text % {"seats": seats, "total": total, "values": listing(values)}


def award_phrase(combination: Combination) -> str:
    if not combination.award:
        return _("no tally")
    if combination.multiplier > 1:
        return _("all 63 tallies, counted twice")
    if combination.takes_everything:
        return _("all 63 tallies")
    return listing(
        _("Bảng nhãn (or Thám hoa)")
        if tally is Tally.BANG_NHAN and combination.takes_either_trang_em
        else tally_name(tally)
        for tally in combination.award
    )


def introduced_award(combination: Combination) -> str:
    """The award for a newcomer, who does not know that these names are tallies."""
    if combination.award == TAM_KHOI:
        return _("the three highest tallies (%s)") % pile_phrase(TAM_KHOI)
    if combination.takes_everything or not combination.award:
        return award_phrase(combination)
    return listing(_INTRODUCTIONS[tally] for tally in combination.award)
