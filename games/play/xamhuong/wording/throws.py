"""A throw, explained."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.play.xamhuong.wording.combinations import NAMINGS, Naming, title_of
from games.play.xamhuong.wording.odds import Odds
from games.play.xamhuong.wording.tallies import award_phrase, introduced_award
from games.web.phrases import Note, comma_list, listing, points, sentences, with_aside
from games.xamhuong.combinations import Combination, classify, counting_dice
from games.xamhuong.dice import FACES, HUONG, Dice, format_dice, largest_group
from games.xamhuong.ladder import RUNGS, SPARE_DIE_ORDER, Claim, claim_of
from games.xamhuong.neighbours import Difference as D
from games.xamhuong.neighbours import Miss, contrast, nearest_miss
from games.xamhuong.odds import example_of, ways, ways_to_steal
from games.xamhuong.rules import HOUSE_RULES, Rules

# Each must make sense alone: an exercise shows it without the question "Why not …?".
_DIFFERENCES = {
    D.ALL_FOURS: gettext_lazy(
        "Any six alike win every tally. These are all 4s, so the points are doubled too."
    ),
    D.NOT_FOURS: gettext_lazy("These are %(face)ds. Only six 4s double the points."),
    D.SPARE_IS_ONE: gettext_lazy(
        "The sixth die is a 1, called the seal (ấn). It adds no points, but it makes "
        "Trạng nguyên harder to steal from you."
    ),
    D.SPARE_IS_NOT_ONE: gettext_lazy(
        "The sixth die is a %(first)d. For %(other)s, it must be a 1."
    ),
    D.FIVE_ONES: gettext_lazy(
        "For %(other)s, the 1 must be alone, beside five dice of another number."
    ),
    D.SPARES_PAIRED: gettext_lazy(
        "The other two dice fit the four %(face)ds (%(sum)s), and they are a pair. "
        "So the fit is even (chính), not uneven (xiên)."
    ),
    D.SPARES_UNPAIRED: gettext_lazy(
        "The other two dice fit the four %(face)ds (%(sum)s), but they are not a pair. "
        "So the fit is uneven (xiên), not even (chính)."
    ),
    D.SPARES_MISS_THE_SUM: gettext_lazy(
        "For a cáp (“fit”) with four %(face)ds, the other two dice must add up to %(wanted)s. "
        "Here, %(plain_sum)s."
    ),
    D.SUM_NOT_LISTED: gettext_lazy(
        "The other two dice do fit the four %(face)ds (%(sum)s). But our source does not "
        "list this throw as a cáp (“fit”), and we follow its list."
    ),
    D.PATTERN_COMES_FIRST: gettext_lazy(
        "If only the 4s counted, this would be %(other)s. But all six dice make a pattern, "
        "and the pattern wins more."
    ),
    D.NO_TRIPLE_OF_FOURS: gettext_lazy("For %(other)s, one of the two sets must be 4s."),
    D.LOW_PAIRS: gettext_lazy(
        "These are the three low pairs. The three high pairs are thượng mã, which wins the same."
    ),
    D.OTHER_PAIRS: gettext_lazy(
        "Three pairs make a pattern only as 1-2-3 or 4-5-6. These pairs are %(faces)s."
    ),
    D.REST_NOT_ALIKE: gettext_lazy(
        "For %(other)s, the three dice that are not 4s must be alike too."
    ),
    D.ONLY_THREE_ALIKE: gettext_lazy(
        "Three %(face)ds win nothing by themselves. For %(other)s, you need four."
    ),
    D.ONES_DO_NOT_COUNT: gettext_lazy("The 1 is painted red as well, but only 4s are counted."),
    D.TOO_FEW_FOURS: gettext_lazy("For %(other)s, you need one more 4."),
}
_CAP_OF_FOUR_ALIKE = (Combination.TU_TU_CAP_CHINH, Combination.TU_TU_CAP_XIEN)


@dataclass(frozen=True)
class Rung:
    name: str
    code: str
    reached: bool
    han: str = ""


@dataclass(frozen=True)
class Throw:
    """Everything that can be said about six dice, worded on demand in the active language."""

    dice: Dice
    rules: Rules = HOUSE_RULES

    @classmethod
    def example(cls, combination: Combination, rules: Rules = HOUSE_RULES) -> "Throw":
        return cls(example_of(combination), rules)

    @cached_property
    def combination(self) -> Combination:
        return classify(self.dice, self.rules)

    @property
    def code(self) -> str:
        return format_dice(self.dice)

    @property
    def naming(self) -> Naming:
        return NAMINGS[self.combination]

    @property
    def title(self) -> str:
        return title_of(self.combination)

    @property
    def pattern(self) -> str:
        """The naming's pattern, made true of a cáp that fits only without its ten."""
        _face, _count, spare = largest_group(self.dice)
        if self.combination in _CAP_OF_FOUR_ALIKE and sum(spare) > 10:
            return with_aside(self.naming.pattern, _fitting_sum(spare))
        return str(self.naming.pattern)

    @property
    def marked(self) -> list[tuple[int, bool]]:
        """Each face as it fell, and whether it counts."""
        return list(zip(self.dice, counting_dice(self.dice, self.rules), strict=True))

    @property
    def grouped(self) -> list[tuple[int, bool]]:
        """The same, with the dice that count first and like faces together."""
        return sorted(self.marked, key=lambda die: (not die[1], -self.dice.count(die[0]), die[0]))

    @property
    def spoken(self) -> str:
        counting = [face for face, counts in self.grouped if counts]
        faces = _("Dice: %(faces)s.") % {"faces": listing(self.dice)}
        if not counting:
            return faces
        return sentences(faces, _("Those that count: %(faces)s.") % {"faces": listing(counting)})

    @property
    def award(self) -> str:
        return award_phrase(self.combination)

    @property
    def points(self) -> str:
        return points(self.combination.points)

    @property
    def sentence(self) -> str:
        return self._win_sentence(introduced_award(self.combination))

    @property
    def short_sentence(self) -> str:
        """Where there is no room to say what the tallies' names mean."""
        return self._win_sentence(self.award)

    @property
    def prize_sentence(self) -> str:
        """For a game in which the prize may no longer be there to win."""
        if not self.combination.award:
            return self.sentence
        facts = self._facts(introduced_award(self.combination))
        return _("%(pattern)s: the prize is %(award)s, worth %(points)s.") % facts

    def _win_sentence(self, award: str) -> str:
        if not self.combination.award:
            return _("No 4 and no pattern, so no tally this time.")
        return _("%(pattern)s: you win %(award)s, worth %(points)s.") % self._facts(award)

    def _facts(self, award: str) -> dict[str, str]:
        return {"pattern": self.pattern, "award": award, "points": self.points}

    @property
    def odds(self) -> Odds:
        return Odds(ways(self.combination, self.rules))

    @property
    def neighbour(self) -> "Throw":
        return Throw.example(contrast(self.dice, self.rules).neighbour)

    @property
    def why(self) -> Note:
        """Why it is not its neighbour."""
        contrasted = contrast(self.dice, self.rules)
        face, _count, spare = largest_group(self.dice)
        fitting = [total for total in (face, face + 10) if 2 <= total <= 12]
        facts = {
            "other": NAMINGS[contrasted.neighbour].in_a_sentence,
            "face": face,
            "first": spare[0] if spare else face,
            "faces": "-".join(str(each) for each in FACES if each in self.dice),
            "wanted": _("%(one)d or %(other)d") % {"one": face, "other": face + 10}
            if len(fitting) > 1
            else fitting[0],
            "plain_sum": _addition(spare),
            "sum": _fitting_sum(spare),
        }
        difference = contrasted.difference
        return Note(_DIFFERENCES[difference] % facts, ruling=difference is D.SUM_NOT_LISTED)

    @cached_property
    def miss(self) -> Miss | None:
        return nearest_miss(self.dice, self.rules)

    @property
    def missed(self) -> "Throw | None":
        return Throw(self.miss.dice, self.rules) if self.miss else None

    @property
    def miss_sentence(self) -> str:
        if self.miss is None:
            return _("No throw is worth more than this one.")
        facts = {
            "turned": listing(self.miss.turned),
            "into": listing(self.miss.into),
            "name": NAMINGS[self.miss.combination].in_a_sentence,
            "points": points(self.miss.combination.points),
            "count": len(self.miss.turned),
        }
        if len(self.miss.into) == 1:
            text = _("With a %(into)s in place of a %(turned)s, it would be %(name)s: %(points)s.")
        else:
            text = _(
                "To win more points, at least %(count)d dice must change. "
                "Then it could be %(name)s: %(points)s."
            )
        return text % facts

    @cached_property
    def claim(self) -> Claim | None:
        return claim_of(self.dice)

    @property
    def ladder(self) -> list[Rung]:
        """Highest first."""
        return [
            Rung(each.title, each.code, each.combination is self.combination, each.naming.han)
            for each in map(Throw.example, reversed(RUNGS))
        ]

    @property
    def ladder_notes(self) -> list[Note]:
        if self.claim is None:
            return []
        _face, _count, spare = largest_group(self.dice)
        place = {"rung": self.claim.rung + 1, "rungs": len(RUNGS)}
        text = _("This throw is on step %(rung)d of %(rungs)d, counting from the lowest.")
        notes = [Note(text % place, ruling=True)]
        if self.combination is Combination.TU_HUONG:
            text = _("On this step, the higher sum of the other two dice wins. Here it is %(sum)d.")
            notes.append(Note(text % {"sum": sum(spare)}))
        elif self.combination in (Combination.NGU_TU, Combination.NGU_HUONG):
            text = _(
                "On this step, the sixth die decides. From low to high, the order is %(order)s. "
                "Here it is a %(spare)d."
            )
            notes.append(Note(text % {"order": self.spare_die_order, "spare": spare[0]}))
        if self.rules.trang == "colours":
            text = _("At this table, a tứ hường and a ngũ tử never steal from each other.")
            notes.append(Note(text, ruling=True))
        steal = Odds(ways_to_steal(self.claim, self.rules))
        text = _(
            "A higher throw steals Trạng nguyên from you (cướp trạng). "
            "The chance of that is %(exact)s, or %(odds)s."
        )
        return [*notes, Note(text % {"exact": steal.fraction, "odds": steal.one_in})]

    @property
    def spare_die_order(self) -> str:
        """Lowest first. Beside five 4s, a sixth would make another throw."""
        five_fours = self.combination is Combination.NGU_HUONG
        return comma_list(face for face in SPARE_DIE_ORDER if face != HUONG or not five_fours)


def _addition(dice: Dice) -> str:
    return f"{' + '.join(map(str, dice))} = {sum(dice)}".replace(" ", "\N{NO-BREAK SPACE}")


def _fitting_sum(spare: Dice) -> str:
    if sum(spare) < 10:
        return _addition(spare)
    return _("%(sum)s, which counts as %(face)d") % {
        "sum": _addition(spare),
        "face": sum(spare) - 10,
    }
