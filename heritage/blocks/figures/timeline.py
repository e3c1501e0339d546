"""Dated events, each drawn at its place on one scale of years."""

from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from wagtail import blocks
from wagtail.blocks.list_block import ListBlockValidationError

from heritage.blocks.figures.base import FigureBlock
from heritage.blocks.figures.years import Axis, Span, may_be_misplaced, needs_its_years, span_in


class Event(blocks.StructValue):
    @property
    def span(self) -> Span | None:
        first, last = self.get("first_year"), self.get("last_year")
        if first is None:
            return span_in(self["when"] or "")
        return first, first if last is None else max(first, last)


class EventBlock(blocks.StructBlock):
    when = blocks.CharBlock(
        label=_("When"),
        max_length=40,
        help_text=_("Such as 1847, 1864–1867, 7 December 2017 or 19th century."),
    )
    what = blocks.TextBlock(label=_("What happened"))
    first_year = blocks.IntegerBlock(
        label=_("First year on the scale"),
        help_text=_("Only if “When” has no year, or is placed wrongly. For 111 BCE, type -111."),
        required=False,
        min_value=-9999,
        max_value=9999,
    )
    last_year = blocks.IntegerBlock(
        label=_("Last year on the scale"), required=False, min_value=-9999, max_value=9999
    )

    class Meta:
        icon = "date"
        label = _("Event")
        label_format = "{when}"
        value_class = Event

    def clean(self, value: Any) -> Any:
        event = super().clean(value)
        first, last = event["first_year"], event["last_year"]
        if last is not None and (first is None or first > last):
            error = ValidationError(_("Give a first year that is not after the last."))
            raise blocks.StructBlockValidationError({"first_year": error})
        if first is None and needs_its_years(event["when"]):
            raise _asking_for_years()
        return event


def _asking_for_years() -> ValidationError:
    error = ValidationError(_("That date cannot be placed on the scale. Give its years."))
    of_the_event: ValidationError = blocks.StructBlockValidationError({"first_year": error})
    return of_the_event


class TimelineBlock(FigureBlock):
    events = blocks.ListBlock(EventBlock(), label=_("Events"))

    class Meta:
        icon = "date"
        label = pgettext_lazy("block", "Timeline")
        description = _("Dated events, each drawn at its place on a scale of years.")
        help_text = _("A year is drawn as a dot, and a period as a bar. Events keep your order.")
        template = "articles/blocks/timeline.html"
        preview_value = {
            "events": [
                {"when": "1847–1883", "what": "Tự Đức"},
                {"when": "1885–1889", "what": "Đồng Khánh"},
            ]
        }

    def clean(self, value: Any) -> Any:
        """With no scale, as for “Day 1” and “Day 2”, nothing can be misplaced."""
        timeline = super().clean(value)
        errors = {
            index: _asking_for_years()
            for index, event in enumerate(timeline["events"])
            if event["first_year"] is None and may_be_misplaced(event["when"])
        }
        if errors and Axis.over([event.span for event in timeline["events"] if event.span]):
            raise blocks.StructBlockValidationError({"events": ListBlockValidationError(errors)})
        return timeline

    def get_context(self, value: Any, parent_context: Any = None) -> dict[str, Any]:
        spans = [event.span for event in value["events"]]
        axis = Axis.over([span for span in spans if span])
        marks = [axis and span and [axis.at(year) for year in span] for span in spans]
        context: dict[str, Any] = super().get_context(value, parent_context)
        return context | {"axis": axis, "events": list(zip(value["events"], marks, strict=True))}
