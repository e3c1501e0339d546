"""The order of a class's list, which the mark book and every copied column follow."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from heritage.classroom.models import MOST_PUPILS, Pupil
from heritage.core.alphabet import alphabetical_key


def put_in_order(pupils: list[Pupil]) -> None:
    """Give it the whole class, with the class locked."""
    for place, pupil in enumerate(pupils, 1):
        pupil.place = place
    Pupil.objects.bulk_update(pupils, ["place"])


def by_given_name(pupils: list[Pupil]) -> list[Pupil]:
    """As a Vietnamese register is: by the last word of the name, and then by the rest."""

    def key(pupil: Pupil) -> tuple[bytes, bytes]:
        family, _space, given = str(pupil).rpartition(" ")
        if given.isdecimal():  # Pupil 2 comes before Pupil 10.
            return alphabetical_key(family), given.zfill(len(str(MOST_PUPILS))).encode()
        return alphabetical_key(given), alphabetical_key(family)

    return sorted(pupils, key=key)


class OrderForm(forms.Form):
    """A pupil whose number is changed goes to that very row, and the others make room."""

    def __init__(self, data: Any, pupils: list[Pupil]) -> None:
        super().__init__(data)
        if self.is_bound:  # In the order that the page showed, with any newcomer left out.
            by_field = {_field(pupil): pupil for pupil in pupils}
            pupils = [by_field[name] for name in data if name in by_field]
        self.pupils = pupils
        wrong = _("Type a whole number from 1 to %d.") % MOST_PUPILS
        for place, pupil in enumerate(pupils, 1):
            self.fields[_field(pupil)] = forms.IntegerField(
                label=pupil.both_names,
                initial=place,
                min_value=1,
                max_value=MOST_PUPILS,
                show_hidden_initial=f"initial-{_field(pupil)}" in self.data or not self.is_bound,
                error_messages=dict.fromkeys(
                    ("required", "invalid", "min_value", "max_value"), wrong
                ),
            )

    def ordered(self) -> list[Pupil]:
        moved = [each for each in self.pupils if _field(each) in self.changed_data]
        order = [each for each in self.pupils if each not in moved]
        last = -1
        for pupil in sorted(moved, key=lambda each: self.cleaned_data[_field(each)]):
            last = max(self.cleaned_data[_field(pupil)] - 1, last + 1)
            order.insert(last, pupil)
        return order


def _field(pupil: Pupil) -> str:
    return f"place-{pupil.pk}"
