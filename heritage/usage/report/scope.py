"""Which days and languages a report covers."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any

from django import forms
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.web.languages import offered_languages
from heritage.usage.models import today

USUAL_DAYS = 30
MOST_YEARS = 10
EARLIEST = date(2000, 1, 1)
DAY = timedelta(days=1)


@dataclass(frozen=True)
class Scope:
    start: date
    end: date  # It is included.
    language: str = ""  # Or every one.

    @property
    def length(self) -> int:
        return (self.end - self.start).days + 1

    @property
    def days(self) -> list[date]:
        return [self.start + DAY * number for number in range(self.length)]

    @property
    def condition(self) -> Q:
        days = Q(day__range=(self.start, self.end))
        return days & Q(language=self.language) if self.language else days

    def previous(self) -> "Scope":
        """As many days, just before these."""
        return replace(self, start=self.start - DAY * self.length, end=self.start - DAY)


def last_days(count: int) -> Scope:
    return Scope(today() - DAY * (count - 1), today())


def usual_scopes() -> list[tuple[Any, Scope]]:
    now = today()
    last_month, last_year = now.replace(day=1) - DAY, now.replace(month=1, day=1) - DAY
    return [
        (_("Last 7 days"), last_days(7)),
        (_("Last 30 days"), last_days(USUAL_DAYS)),
        (_("Last month"), Scope(last_month.replace(day=1), last_month)),
        (_("This year"), Scope(last_year + DAY, now)),
        (_("Last year"), Scope(last_year.replace(month=1, day=1), last_year)),
    ]


def _day_field(label: Any) -> forms.DateField:
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    return forms.DateField(label=label, required=False, widget=widget)


class ScopeForm(forms.Form):
    start = _day_field(_("First day"))
    end = _day_field(_("Last day"))
    language = forms.ChoiceField(
        label=_("Language"),
        required=False,
        choices=lambda: [("", _("Every language")), *offered_languages()],
    )

    def clean(self) -> None:
        if self.errors:
            return
        start, end = self.cleaned_data["start"], self.cleaned_data["end"]
        if any(day and day < EARLIEST for day in (start, end)):
            message = _("Choose days from the year %(year)d on.")
            raise forms.ValidationError(message % {"year": EARLIEST.year})
        end = end or max(start or EARLIEST, today())
        start, end = sorted([start or min(end, today()) - DAY * (USUAL_DAYS - 1), end])
        if start > today():
            raise forms.ValidationError(_("Those days have not come yet."))
        self.scope = Scope(start, min(end, today()), self.cleaned_data["language"])
        if self.scope.length > MOST_YEARS * 366:
            message = _("A report can cover up to %(years)d years.")
            raise forms.ValidationError(message % {"years": MOST_YEARS})
