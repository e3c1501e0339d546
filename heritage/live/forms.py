from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.play.xamhuong.wording.combinations import NAMINGS
from games.xamhuong.combinations import Combination
from heritage.classroom.models import SchoolClass
from heritage.live.models import LiveLesson

TIMERS = (10, 20, 30, 60, 120)


def _combinations() -> list[tuple[str, str]]:
    return [(each.value, NAMINGS[each].name) for each in reversed(Combination)]


def _timers() -> list[tuple[int, str]]:
    lengths = [(each, _("%(seconds)d seconds") % {"seconds": each}) for each in TIMERS]
    return [(0, _("No timer")), *lengths]


class ChartForm(forms.Form):
    combination = forms.TypedChoiceField(
        label=gettext_lazy("The throw to watch"),
        choices=_combinations,
        coerce=Combination,
        initial=Combination.NHI_HUONG.value,
        empty_value=Combination.NHI_HUONG,
        required=False,
    )


class SetUpForm(ChartForm):
    group = forms.ModelChoiceField(
        SchoolClass.objects.none(),
        label=gettext_lazy("Who is it for?"),
        empty_label=gettext_lazy("Whoever scans the code: no class, and no marks"),
        required=False,
    )
    mode = forms.ChoiceField(
        label=gettext_lazy("How do they answer?"),
        choices=LiveLesson.Mode.choices,
        initial=LiveLesson.Mode.ALONE,
        widget=forms.RadioSelect,
    )
    seconds = forms.TypedChoiceField(
        label=gettext_lazy("Time for each question"), choices=_timers, coerce=int
    )
    ranking = forms.ChoiceField(
        label=gettext_lazy("Leaderboard"), choices=LiveLesson.Ranking.choices
    )
    throw = forms.BooleanField(
        label=gettext_lazy("Begin with a throw by the whole class"), required=False
    )
    chart = forms.BooleanField(
        label=gettext_lazy("Finish with a chart of everyone’s throws, beside the exact odds"),
        required=False,
    )

    def __init__(self, *args: Any, classes: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["group"].queryset = classes  # type: ignore[attr-defined]
