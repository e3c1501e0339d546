"""A pasted quiz, from its text to a lesson's steps."""

from collections import Counter
from dataclasses import dataclass, replace
from hashlib import sha256
from string import ascii_uppercase
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.text import Truncator
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from heritage.classroom.models import Teacher
from heritage.lessons.fields import LONGEST_OPTION, LONGEST_QUESTION, LONGEST_REASON, LineField
from heritage.lessons.items import NOTE, title_from
from heritage.own_lessons import arranging
from heritage.own_lessons.lettering import refer_to_each_other
from heritage.own_lessons.models import LONGEST_TITLE, OwnLesson, Step
from heritage.own_lessons.quiz_text import Line, Problem, Question, read_quiz
from heritage.own_lessons.step_forms import LONGEST_TEXT
from heritage.spreadsheets.reading import tidy_text

LEAVE_OUT, WRITTEN = "none", "written"


@dataclass(frozen=True)
class Pasted:
    question: Question
    field: str  # Named by its words, so that a chosen key outlasts a change to other questions.
    chosen: str  # An option's place, `WRITTEN`, `LEAVE_OUT`, or nothing yet.
    is_passage: bool = False  # Then it is chosen as `NOTE`.

    @property
    def options(self) -> list[tuple[str, str, str]]:
        """Each one's value, letter and words."""
        options = self.question.options
        return [(str(at), ascii_uppercase[at], text) for at, text in enumerate(options)]

    @property
    def needs_its_order(self) -> bool:
        options = self.question.options
        return bool(options) and refer_to_each_other(options, [self.question.explanation])

    def as_step(self, in_order: bool) -> Step:
        if self.is_passage:
            heading = gettext("Read this first")
            return Step(
                data={"kind": NOTE, "title": heading, "text": self.question.question, "own": True}
            )
        data: dict[str, Any] = {
            "kind": "written" if self.chosen == WRITTEN else "choice",
            "title": title_from(self.question.statement or self.question.question),
            "question": self.question.question,
            "explanation": self.question.explanation,
            "own": True,
        }
        if self.options:
            data["in_order"] = in_order or self.needs_its_order or bool(self.question.statement)
            data["options"] = [
                {"text": text, "correct": value == self.chosen, "why": ""}
                for value, _letter, text in self.options
            ]
        return Step(data=data)


class PasteForm(forms.Form):
    text = forms.CharField(
        label=_("The quiz"),
        strip=False,  # Its lines keep their numbers.
        widget=forms.Textarea({"rows": 12, "spellcheck": "false"}),
    )
    lesson = forms.ModelChoiceField(
        OwnLesson.objects.none(),
        label=_("Put the questions in"),
        empty_label=_("A new lesson"),
        to_field_name="key",
        required=False,
    )
    title = LineField(label=_("Title of the new lesson"), max_length=LONGEST_TITLE, required=False)
    in_order = forms.BooleanField(
        label=_("Keep every question’s answers in order, with their letters"), required=False
    )

    def __init__(self, data: Any, teacher: Teacher, lesson: str = "") -> None:
        super().__init__(data, initial={"lesson": lesson})
        self.teacher = teacher
        self.fields["lesson"].queryset = teacher.own_lessons.all()  # type: ignore[attr-defined]
        self.questions: list[Pasted] = []
        self.problems: list[Problem] = []
        self.found_title = self.digest = ""

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"]
        quiz = read_quiz(text)
        self.found_title = Truncator(quiz.title).chars(LONGEST_TITLE)
        self.fields["title"].widget.attrs["placeholder"] = self.found_title
        self.digest = _digest("\n".join(text.strip().splitlines()))
        written, seen = {each.line for each in quiz.written}, Counter[str]()
        reason = gettext("This question has no options. Below, you can keep it as a written one.")
        self.problems = [
            replace(each, reason=reason) if each.line in written else each for each in quiz.problems
        ]
        for question in sorted([*quiz.questions, *quiz.written], key=lambda each: each.line):
            if _is_too_long(question):
                self.problems = [each for each in self.problems if each.line != question.line]
                self.problems.append(_too_long(question))
                continue
            name = _digest(repr((question.question, question.options, question.answer)))
            seen[name] += 1
            self.questions.append(self._with_its_key(question, f"key-{name}-{seen[name]}"))
        for passage in quiz.passages:
            self._offer_as_a_reading(passage)
        self.questions.sort(key=lambda each: each.question.line)
        self.problems.sort()
        return text

    def _offer_as_a_reading(self, passage: list[Line]) -> None:
        text = "\n".join(tidy_text(line.text) for line in passage)
        if len(text) <= LONGEST_TEXT:
            numbers, field = {line.number for line in passage}, f"read-{_digest(text)}"
            self.problems = [each for each in self.problems if each.line not in numbers]
            chosen = LEAVE_OUT if self.data.get(field) == LEAVE_OUT else NOTE
            reading = Question(text, [], None, "", min(numbers))
            self.questions.append(Pasted(reading, field, chosen, is_passage=True))

    @property
    def questions_read(self) -> int:
        return sum(not each.is_passage for each in self.questions)

    def _with_its_key(self, question: Question, field: str) -> Pasted:
        if question.options:
            allowed = [LEAVE_OUT, *map(str, range(len(question.options)))]
            found = "" if question.answer is None else str(question.answer)
        else:  # Its options may have been pictures, so it is kept only if the teacher says so.
            allowed, found = [LEAVE_OUT, WRITTEN], LEAVE_OUT
        return Pasted(
            question, field, given if (given := self.data.get(field)) in allowed else found
        )

    @property
    def without_a_key(self) -> list[Pasted]:
        return [each for each in self.questions if not each.chosen]

    @property
    def was_previewed(self) -> bool:
        return bool(self.digest) and self.data.get("previewed") == self.digest

    def save(self) -> tuple[OwnLesson, int]:
        """With how many questions were added. Raises `ValidationError`."""
        given = self.cleaned_data
        if self.without_a_key:
            raise ValidationError(
                gettext("Choose the answer to each question that has no key, or leave it out.")
            )
        chosen = [each for each in self.questions if each.chosen != LEAVE_OUT]
        if not (steps := [each.as_step(given["in_order"]) for each in chosen]):
            raise ValidationError(gettext("There is no question to add."))
        if lesson := given["lesson"]:
            arranging.add(lesson, steps)
        else:
            title = given["title"] or self.found_title or steps[0].data["title"]
            lesson = OwnLesson(teacher=self.teacher, title=title, language=get_language())
            arranging.create(lesson, steps)
        return lesson, sum(not each.is_passage for each in chosen)


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]


def _is_too_long(question: Question) -> bool:
    """For the form in which it will be edited."""
    return (
        len(question.question) > LONGEST_QUESTION
        or len(question.explanation) > LONGEST_REASON
        or any(len(option) > LONGEST_OPTION for option in question.options)
    )


def _too_long(question: Question) -> Problem:
    reason = gettext(
        "This question was left out. A question can have %(question)d characters, an answer "
        "%(option)d, and an explanation %(reason)d."
    )
    most = {"question": LONGEST_QUESTION, "option": LONGEST_OPTION, "reason": LONGEST_REASON}
    return Problem(question.line, title_from(question.question), reason % most)
