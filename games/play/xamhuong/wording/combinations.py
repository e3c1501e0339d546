"""What each xăm hường combination is called, and the words that curators may replace."""

from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from games.play.xamhuong.wording.han import beside_han
from games.xamhuong.combinations import Combination as C


@dataclass(frozen=True)
class Naming:
    name: str
    gloss: str | Promise
    pattern: str | Promise
    han: str = ""  # Only as carved on Tự Đức's tallies.
    alias: str = ""
    note: str | Promise = ""

    @property
    def opening_a_sentence(self) -> str:
        return beside_han(self.name, self.han)

    @property
    def in_a_sentence(self) -> str:
        return beside_han(self.name.lower(), self.han)


_SEAL = _("Đái ấn means “bearing the seal”: the red 1 looks like a red seal stamped on paper.")
_CAP = _(
    "Cáp, or hợp xảo, means “a neat fit”: the other two dice add up to the repeated number. "
    "A sum of 11 counts as 1, and 12 counts as 2."
)

NAMINGS = {
    C.LUC_PHU_HUONG: Naming(
        "Lục phú hường",
        _("Six reds"),
        _("Six 4s"),
        han="六紅",
        note=_(
            "No throw is luckier, but in Huế it brings more worry than joy: after the best "
            "luck, worse must follow. People worry most if they throw it at Tết, the lunar "
            "New Year, when they are testing their luck for the year."
        ),
    ),
    C.LUC_PHU: Naming(
        "Lục phú", _("Six of a kind"), _("Six alike, other than 4s"), han="六合", alias="lục hợp"
    ),
    C.NGU_HUONG_DAI_AN: Naming(
        "Ngũ hường đái ấn", _("Five reds bearing the seal"), _("Five 4s and a 1"), note=_SEAL
    ),
    C.NGU_HUONG: Naming(
        "Ngũ hường",
        _("Five reds"),
        _("Five 4s"),
        han="五紅",
        note=_("This throw wins the three highest tallies. Together they are called tam khôi."),
    ),
    C.NGU_TU_DAI_AN: Naming(
        "Ngũ tử đái ấn", _("Five of a kind bearing the seal"), _("Five alike and a 1"), note=_SEAL
    ),
    C.NGU_TU: Naming("Ngũ tử", _("Five of a kind"), _("Five alike, other than 4s"), han="五子"),
    C.TU_HUONG_CAP_CHINH: Naming(
        "Tứ hường cáp chính",
        _("Four reds, with an even fit"),
        _("Four 4s and two 2s"),
        han="四紅合巧",
        alias="tứ hường hợp xảo",
        note=_CAP,
    ),
    C.TU_HUONG_CAP_XIEN: Naming(
        "Tứ hường cáp xiên",
        _("Four reds, with an uneven fit"),
        _("Four 4s, a 3 and a 1"),
        han="四紅合巧",
        alias="tứ hường hợp xảo",
        note=_CAP,
    ),
    C.TU_HUONG: Naming("Tứ hường", _("Four reds"), _("Four 4s"), han="四紅"),
    C.TU_TU_CAP_CHINH: Naming(
        "Tứ tự cáp chính",
        _("Four of a kind, with an even fit"),
        _("Four alike, and a pair that adds up to their number"),
        han="四序合巧",
        alias="tứ tự hợp xảo",
        note=_CAP,
    ),
    C.TU_TU_CAP_XIEN: Naming(
        "Tứ tự cáp xiên",
        _("Four of a kind, with an uneven fit"),
        _("Four alike, and two different dice that add up to their number"),
        han="四序合巧",
        alias="tứ tự hợp xảo",
        note=_CAP,
    ),
    C.TU_TU_NHI_HUONG: Naming(
        "Tứ tự nhị hường", _("Four of a kind and two reds"), _("Four alike and two 4s")
    ),
    C.TU_TU_NHAT_HUONG: Naming(
        "Tứ tự nhất hường", _("Four of a kind and one red"), _("Four alike and one 4")
    ),
    C.TU_TU: Naming("Tứ tự", _("Four of a kind"), _("Four alike, other than 4s"), han="四序"),
    C.PHAN_SONG_TAM_HUONG: Naming(
        "Phân song tam hường", _("Split in two, with three reds"), _("Three alike and three 4s")
    ),
    C.PHAN_SONG: Naming("Phân song", _("Split in two"), _("Two sets of three alike"), han="分雙"),
    C.THUONG_MA: Naming(
        "Thượng mã", _("Mounting the horse"), _("Pairs of 4s, 5s and 6s"), han="上馬"
    ),
    C.HA_MA: Naming("Hạ mã", _("Dismounting"), _("Pairs of 1s, 2s and 3s"), han="下馬"),
    C.LUC_THUAN: Naming(
        "Lục thuận", _("Six in order"), _("Every number from 1 to 6"), han="六順", alias="suốt"
    ),
    C.TAM_HUONG: Naming("Tam hường", _("Three reds"), _("Three 4s"), han="三紅"),
    C.NHI_HUONG: Naming("Nhị hường", _("Two reds"), _("Two 4s"), han="二紅"),
    C.NHAT_HUONG: Naming("Nhất hường", _("One red"), _("One 4"), han="一紅"),
    C.KHONG: Naming("Không", _("An empty throw"), _("No 4 and no pattern")),
}


def title_of(combination: C) -> str:
    """Its name, except that an empty throw's, Không, would be read as the word "no"."""
    return NAMINGS[combination].name if combination.award else str(_("No prize"))


FAMILIES = (
    (
        _("Counting the 4s"),
        _("The most common throws. The 1 is red too, but only 4s count."),
        (C.KHONG, C.NHAT_HUONG, C.NHI_HUONG, C.TAM_HUONG),
    ),
    (
        _("Four of a kind"),
        _("Four dice with the same number, but not 4. The other two dice decide the prize."),
        (C.TU_TU, C.TU_TU_NHAT_HUONG, C.TU_TU_NHI_HUONG, C.TU_TU_CAP_XIEN, C.TU_TU_CAP_CHINH),
    ),
    (
        _("Patterns of all six dice"),
        _("Each wins a trạng em: Bảng nhãn or Thám hoa, the second and third highest tallies."),
        (C.LUC_THUAN, C.HA_MA, C.THUONG_MA, C.PHAN_SONG, C.PHAN_SONG_TAM_HUONG),
    ),
)
