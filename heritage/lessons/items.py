"""A lesson's steps as plain data, one screen each. An assignment keeps its own copy of them."""

import json
from dataclasses import asdict, dataclass
from functools import reduce
from random import Random
from typing import Any

from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.html import format_html, linebreaks
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from wagtail.blocks import StreamValue
from wagtail.blocks.list_block import ListValue
from wagtail.blocks.struct_block import StructValue

from games.learn import course
from games.learn.attempt import Attempt
from games.learn.curriculum import Task, all_tasks, all_topics, curricula
from games.learn.exercise import Position
from games.learn.questions import QUESTIONS, Choice, Quantity, Question
from games.learn.stages import Step
from games.loc.puzzles.catalogue import NUMBERS, difficulty_of
from games.loc.puzzles.kinds import Theme
from games.loc.records import KEY as LOC
from games.play.loc.exercises.puzzles import puzzle_step
from games.web.caching import cache_until_content_changes
from games.web.phrases import shortened
from heritage.core.footnotes import without_markers
from heritage.lessons.blocks import ReadingBodyBlock

# Of `Item.data`. Raise it with any change that an older copy would not survive, and migrate those.
FORMAT_VERSION = 1
PRACTICE = "practice"  # One step of a tutorial.
NOTE = "note"  # A reading that a teacher wrote, as plain text.
REDRAWN = ("generated", "puzzle")
UNLIKE = "unlike"  # In a redrawn item, the seeds of questions whose answers the class has seen.
MOST_REDRAWS = 20
BODIES_KEPT = 100


@dataclass(frozen=True)
class Item:
    data: dict[str, Any]

    @cached_property
    def kind(self) -> str:
        return str(self.data["kind"])

    @property
    def title(self) -> str:
        return str(self.data["title"])

    @property
    def repeats_its_question(self) -> bool:
        """Its title is only some of the question's words, and so would be a poor heading."""
        question = self.data["question"] if self.is_authored else ""
        parts = question, question.rpartition("\n")[2]
        return self.is_authored and self.title in map(title_from, parts)

    @property
    def question_in_brief(self) -> str:
        """For a list. Questions on one passage differ only in their last lines."""
        opening, _break, last_line = self.data["question"].strip().rpartition("\n")
        ending = shortened(last_line, 110 if opening else 160)
        return f"{shortened(opening, 160 - len(ending))} {ending}" if opening else ending

    @cached_property
    def most_tries(self) -> int | None:
        """Of a teacher's own choice. One more, and only the right answer would be left to try."""
        return len(self.data["options"]) - 1 if self.is_own and self.kind == "choice" else None

    @property
    def is_loc(self) -> bool:
        return bool(self.data.get("loc"))

    @property
    def is_own(self) -> bool:
        """A teacher wrote it, so its key needs no approval from the museum."""
        return bool(self.data.get("own"))

    @cached_property
    def is_written(self) -> bool:
        return self.kind == "written"

    @cached_property
    def is_practice(self) -> bool:
        return self.kind == PRACTICE

    @cached_property
    def is_authored(self) -> bool:
        """Written by a person. Every pupil gets the same one, so its answer is never public."""
        return self.kind in QUESTIONS

    @cached_property
    def is_redrawn(self) -> bool:
        """Each try gets a fresh question, so that the last can be explained in full."""
        return self.kind in REDRAWN

    @cached_property
    def is_marked(self) -> bool:
        return self.is_authored or self.is_redrawn

    @property
    def task(self) -> Task | None:
        return all_tasks().get(self.data.get("place", ""))

    @property
    def body(self) -> SafeString:
        """What stands above the question, if anything: a reading, a teacher's text, a picture."""
        parts = []
        if self.data.get("body"):
            parts.append(_rendered_body(json.dumps(self.data["body"])))
        if self.kind == NOTE and self.data["text"]:
            parts.append(mark_safe(linebreaks(self.data["text"], autoescape=True)))
        if picture := self.data.get("picture"):
            parts.append(
                format_html(
                    '<img class="own-picture" src="{}" alt="{alt}" width="{width}" '
                    'height="{height}">',
                    reverse("own-lessons:picture", args=[picture["key"]]),
                    **picture,
                )
            )
        return mark_safe("".join(parts))

    def attempt(self, seed: str) -> Attempt | None:
        """None for a reading or a task, which has no answer."""
        if self.data.get(UNLIKE):
            return self._unlike_those_seen(seed)
        random, step = Random(seed), Step("item", Position(self.kind), self.title)
        if self.is_authored:
            return Attempt(step, QUESTIONS[self.kind](self.data, random))
        if self.kind == "generated":
            return Attempt(step, all_topics()[self.data["topic"]].make(random))
        if self.kind == "puzzle":
            numbers = [
                each for each in NUMBERS if difficulty_of(each) == int(self.data["difficulty"])
            ]
            return Attempt.at(puzzle_step(Theme(self.data["theme"]), random.choice(numbers)))
        if self.is_practice:
            fields = self.data["step"]
            return Attempt.at(Step(**fields | {"position": Position(**fields["position"])}))
        return None

    def _unlike_those_seen(self, seed: str) -> Attempt | None:
        plain = Item(self.data | {UNLIKE: []})
        seen = [plain.question_drawn_by(each) for each in self.data[UNLIKE]]
        seeds = (f"{seed} {redraw}" for redraw in range(MOST_REDRAWS))
        return plain.attempt(
            next((s for s in seeds if plain.question_drawn_by(s) not in seen), seed)
        )

    def question_drawn_by(self, seed: str) -> tuple[Position, str]:
        """Equal for two seeds that ask the same thing."""
        attempt = self.attempt(seed)
        assert attempt is not None
        return attempt.exercise.position, attempt.exercise.question()


@cache_until_content_changes(BODIES_KEPT)
def _rendered_body(stored: str) -> SafeString:
    blocks = ReadingBodyBlock().to_python(json.loads(stored))
    return mark_safe(without_markers("".join(block.render() for block in blocks)))


def answer_to(attempt: Attempt) -> dict[str, str]:
    """The right answer in words, and why."""
    exercise, solution = attempt.exercise, attempt.exercise.solution()
    if solution is None:
        return {"why": exercise.explanation if isinstance(exercise, Question) else ""}
    why = " ".join(note.text for note in exercise.judge(solution).notes)
    words = [exercise.describe(solution)]
    if isinstance(exercise, Choice):
        right = (each for each in exercise.candidates() if exercise.judge(each).right)
        words = list(map(exercise.describe, right))
    elif isinstance(exercise, Quantity) and exercise.alternative:
        words += map(exercise.describe, exercise.alternative.candidates())
    either = _("%(one)s or %(other)s")
    return {"answer": reduce(lambda a, b: either % {"one": a, "other": b}, words), "why": why}


def key_in_words(item: Item) -> str:
    attempt = item.attempt("key")
    assert attempt is not None
    return answer_to(attempt)["answer"]


def title_from(question: str) -> str:
    """For a question that was given no heading."""
    return shortened(question, 40)


def items_of(step: StreamValue.StreamChild) -> list[Item]:
    return items_from(data_of(step))


def data_of(step: StreamValue.StreamChild) -> dict[str, Any]:
    return {"kind": step.block_type, **_plain(step.value)}


def items_from(data: dict[str, Any]) -> list[Item]:
    if data["kind"] == "tutorial":
        return [
            Item(
                {
                    "kind": PRACTICE,
                    "title": each.title,
                    "step": asdict(each),
                    "loc": stage.game == LOC,
                }
            )
            for stage in course.stages()
            if stage.key == data["stage"]
            for each in stage.steps
        ]
    loc = curricula()[LOC]
    is_loc = bool(
        data["kind"] == "puzzle"
        or data.get("place") in loc.tasks
        or data.get("topic") in loc.topics
        or any(block["type"] == "hand" for block in data.get("body", ()))
    )
    return [Item(data | {"loc": is_loc})]


def _plain(value: Any) -> Any:
    if isinstance(value, StreamValue):
        return value.get_prep_value()
    if isinstance(value, StructValue):
        return {name: _plain(each) for name, each in value.items()}
    return [_plain(each) for each in value] if isinstance(value, ListValue) else value
