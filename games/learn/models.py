"""Curators' words for the tutorials' steps, and steps of their own."""

from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from games.learn.curriculum import curricula
from games.learn.exercise import Position
from games.learn.kinds import check_solvable, exercise_kinds
from games.learn.stages import Step, shipped_stages
from games.registry import all_switches
from games.web.languages import active_language, all_languages
from games.web.translated_fields import TranslatedFields

WORDS = ("title", "lesson", "first_hint", "second_hint")


def step_choices() -> list[tuple[str, list[tuple[str, str]]]]:
    return [
        (f"{stage.game_title}: {stage.title}", [(step.key, step.title) for step in stage.steps])
        for stage in shipped_stages(active_language())
    ]


def stage_choices() -> list[tuple[str, str]]:
    stages = shipped_stages(active_language())
    return [(stage.key, f"{stage.game_title}: {stage.title}") for stage in stages]


def kind_choices() -> list[tuple[str, Any]]:
    return [(key, kind.title) for key, kind in exercise_kinds().items()]


def goal_choices() -> list[tuple[str, Any]]:
    return [goal for curriculum in curricula().values() for goal in curriculum.goals.items()]


def switch_choices() -> list[tuple[str, Any]]:
    return [(switch.name, switch.label) for switch in all_switches()]


class StepText(models.Model):
    """An empty field keeps the shipped words."""

    step = models.CharField(_("step"), max_length=40, choices=step_choices)
    language = models.CharField(_("language"), max_length=8, choices=all_languages)
    title = models.CharField(
        _("title"),
        max_length=80,
        blank=True,
        help_text=_("Any field left empty keeps the site’s own text."),
    )
    lesson = models.TextField(_("lesson"), blank=True, help_text=_("Type ◆ after a house ruling."))
    first_hint = models.TextField(_("first hint"), blank=True)
    second_hint = models.TextField(_("second hint"), blank=True)

    class Meta:
        verbose_name = _("reworded step")
        verbose_name_plural = _("reworded steps")
        constraints = [
            models.UniqueConstraint(fields=["step", "language"], name="troxua_one_step_text")
        ]

    def __str__(self) -> str:
        return f"{self.get_step_display()} ({self.get_language_display()})"

    def changes(self) -> dict[str, Any]:
        return {name: words for name in WORDS if (words := getattr(self, name))}


class OwnStep(TranslatedFields):
    translated_fields = {
        "title": _("title"),
        "lesson": _("lesson"),
        "first_hint": _("first hint"),
        "second_hint": _("second hint"),
    }

    kind = models.CharField(_("kind of exercise"), max_length=24, choices=kind_choices)
    shown = models.CharField(_("shown"), max_length=255)
    against = models.CharField(_("against"), max_length=255, blank=True)
    goal = models.CharField(_("goal"), max_length=32, choices=goal_choices, blank=True)
    switch = models.CharField(_("rule switch"), max_length=24, choices=switch_choices, blank=True)
    stage = models.CharField(
        _("stage"),
        max_length=40,
        choices=stage_choices,
        blank=True,
        help_text=_(
            "It is added at the end. Leave this empty for an exercise that is only in articles."
        ),
    )
    title_vi = models.CharField(_("title in Vietnamese"), max_length=80)
    lesson_vi = models.TextField(_("lesson in Vietnamese"), blank=True)
    first_hint_vi = models.TextField(
        _("first hint in Vietnamese"),
        blank=True,
        help_text=_("Hints left empty are worked out from the position."),
    )
    second_hint_vi = models.TextField(_("second hint in Vietnamese"), blank=True)
    title_en = models.CharField(_("title in English"), max_length=80)
    lesson_en = models.TextField(_("lesson in English"), blank=True)
    first_hint_en = models.TextField(_("first hint in English"), blank=True)
    second_hint_en = models.TextField(_("second hint in English"), blank=True)

    class Meta:
        ordering = ["pk"]
        verbose_name = _("exercise")
        verbose_name_plural = _("exercises")

    def __str__(self) -> str:
        return self.as_step().title

    def clean(self) -> None:
        if self.kind in exercise_kinds():
            check_solvable(self.as_step().position)

    def as_step(self) -> Step:
        position = Position(self.kind, self.shown, self.against, self.goal, self.switch)
        return Step(f"own-{self.pk}", position, **self.localized_words())
