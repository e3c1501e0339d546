from dataclasses import dataclass, field

from heritage.spreadsheets.reading import tidy_text


@dataclass(frozen=True)
class Line:
    number: int
    text: str  # With its tabs and runs of spaces, which show where an option begins.


@dataclass(frozen=True)
class Question:
    question: str
    options: list[str]
    answer: int | None  # None if the key is missing or in doubt. A problem then says which.
    explanation: str
    line: int
    statement: str = ""  # What is true or false, if that is the question. It ends `question`.


@dataclass(frozen=True, order=True)
class Problem:
    line: int
    text: str
    reason: str

    @classmethod
    def at(cls, line: Line, reason: str) -> "Problem":
        return cls(line.number, tidy_text(line.text), reason)


@dataclass(frozen=True)
class Quiz:
    title: str
    questions: list[Question]
    problems: list[Problem]
    # Those with no options. Each has a problem too, since its options may only have been lost.
    written: list[Question] = field(default_factory=list)
    # Each is to be read before the questions that follow it. Its lines have problems too.
    passages: list[list[Line]] = field(default_factory=list)
