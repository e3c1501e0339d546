"""Editors for the snippets that replace the site's own words, which show the words replaced."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from django.utils import translation
from wagtail.admin.panels import FieldPanel, ObjectList, Panel

from games.learn.models import WORDS
from games.learn.stages import shipped_stages
from games.play.xamhuong.wording.combinations import NAMINGS
from games.web.languages import offered_languages

# For a language: each thing that can be chosen, by its key. Its words are its attributes.
Shipped = Callable[[str], dict[str, Any]]


class ShippedWordsPanel(Panel):
    """Holds the words for every choice and language. Wagtail's `w-rules` shows those chosen."""

    def __init__(self, choice: str, words: Sequence[str], shipped: Shipped, **options: Any) -> None:
        super().__init__(**options)
        self.choice, self.words, self.shipped = choice, words, shipped

    def clone_kwargs(self) -> dict[str, Any]:
        own = {"choice": self.choice, "words": self.words, "shipped": self.shipped}
        return {**super().clone_kwargs(), **own}

    class BoundPanel(Panel.BoundPanel):
        template_name = "core/shipped_words.html"

        def get_context_data(self, parent_context: Any = None) -> dict[str, Any]:
            panel, cards = self.panel, []
            labels = {name: self.form[name].label for name in panel.words}
            for language, _name in offered_languages():
                with translation.override(language):
                    for key, thing in panel.shipped(language).items():
                        rule = json.dumps({panel.choice: key, "language": language})
                        words = [(labels[name], str(getattr(thing, name))) for name in panel.words]
                        cards.append((rule, language, words))
            return {**super().get_context_data(parent_context), "cards": cards}


def combination_text_editor() -> ObjectList:
    return _editor("combination", ("gloss", "note"), _combinations)


def step_text_editor() -> ObjectList:
    return _editor("step", WORDS, _steps)


def _editor(choice: str, words: Sequence[str], shipped: Shipped) -> ObjectList:
    choices = map(FieldPanel, [choice, "language"])
    return ObjectList(
        [*choices, ShippedWordsPanel(choice, words, shipped), *map(FieldPanel, words)]
    )


def _combinations(language: str) -> dict[str, Any]:
    return {combination.value: naming for combination, naming in NAMINGS.items()}


def _steps(language: str) -> dict[str, Any]:
    return {step.key: step for stage in shipped_stages(language) for step in stage.steps}
