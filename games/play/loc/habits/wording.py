"""What the coach says of a habit. The counts are of the deals that it has studied."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from games.loc.coach.habits import Habit
from games.play.loc.habits.kinds import HABITS
from games.play.loc.habits.notebook import Notebook
from games.play.loc.habits.positions import OwnPosition
from games.web.phrases import number

FIRST_SHOWN = 2


@dataclass
class HabitReport:
    notebook: Notebook
    habit: Habit

    @property
    def name(self) -> str:
        return str(HABITS[self.habit.kind].name)

    @property
    def advice(self) -> str:
        return str(HABITS[self.habit.kind].advice)

    @property
    def how_often(self) -> str:
        text = _("It happened %(times)d times, in %(deals)d of the %(studied)d deals studied.")
        return text % {
            "times": len(self.habit.lapses),
            "deals": self.habit.deals,
            "studied": len(self.notebook.studied),
        }

    @property
    def cost(self) -> str:
        each = number(self.habit.loss / len(self.habit.lapses), 1)
        return _("On average it cost about %s points each time.") % each

    @property
    def how_lately(self) -> str:
        if not (since := self.habit.deals_since):
            return _("It happened in the latest of them.")
        if since == 1:
            return _("It did not happen in the latest of them.")
        return _("It did not happen in the latest %d of them.") % since

    @property
    def how_many_put_right(self) -> str:
        right = sum(each.mistake.put_right for each in self.positions)
        text = _("Positions put right: %(right)d of %(total)d.")
        return text % {"right": right, "total": len(self.positions)}

    @cached_property
    def positions(self) -> list[OwnPosition]:
        """Those still to put right come first."""
        mistakes = sorted(self.notebook.mistakes_of(self.habit), key=lambda each: each.put_right)
        return list(map(OwnPosition, mistakes))

    @property
    def listed(self) -> list[OwnPosition]:
        return [each for each in self.positions if not each.is_secret]

    @property
    def first_positions(self) -> list[OwnPosition]:
        return [] if self.habit.has_faded else self.listed[:FIRST_SHOWN]

    @property
    def other_positions(self) -> list[OwnPosition]:
        return self.listed[len(self.first_positions) :]

    @property
    def timeline(self) -> list[bool]:
        """Whether it happened in each deal, the oldest first."""
        ages = {age for age, _lapse in self.habit.lapses}
        return [age in ages for age in reversed(range(len(self.notebook.studied)))]


def reports_of(notebook: Notebook) -> list[HabitReport]:
    return [HabitReport(notebook, habit) for habit in notebook.habits]
