import json
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError
from django.utils import translation

from heritage.own_lessons.quiz_text import MOST_CHARACTERS, read_quiz
from heritage.spreadsheets.reading import text_of

MOST_BYTES = 4 * MOST_CHARACTERS  # Any more hold too many characters, in any encoding.


class Command(BaseCommand):
    help = "Read a quiz from a text file, and print each question as a JSON line."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a text file, or - for standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        with translation.override("en"):
            try:
                quiz = read_quiz(self._text(file))
            except ValidationError as error:
                raise CommandError(error.messages[0]) from error
        if quiz.title:
            self.stderr.write(f"Taken as the title: {quiz.title}")
        for problem in quiz.problems:
            self.stderr.write(f"Line {problem.line}: {problem.reason} {problem.text}")
        keyed = [each for each in quiz.questions if each.answer is not None]
        for each in keyed:
            fields = {"question": each.question, "options": each.options, "answer": each.answer}
            self.stdout.write(json.dumps(fields))
        if not keyed:
            raise CommandError(f"{file} holds no question with options and a key.")

    def _text(self, file: str) -> str:
        try:
            with sys.stdin.buffer if file == "-" else open(file, "rb") as opened:
                content = opened.read(MOST_BYTES + 1)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        if len(content) > MOST_BYTES:
            raise CommandError(
                f"{file} is too long: a quiz has up to {MOST_CHARACTERS:,} characters."
            )
        text = text_of(content)
        if text is None:
            raise CommandError(
                f"{file} is not plain text. In Word, save it as Plain Text, in UTF-8."
            )
        return text
