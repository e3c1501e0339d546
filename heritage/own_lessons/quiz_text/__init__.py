"""Reading a quiz as teachers keep it in Word, or in Aiken format."""

from heritage.own_lessons.quiz_text.quiz import Line, Problem, Question, Quiz
from heritage.own_lessons.quiz_text.reader import MOST_CHARACTERS, MOST_QUESTIONS, read_quiz

__all__ = ["MOST_CHARACTERS", "MOST_QUESTIONS", "Line", "Problem", "Question", "Quiz", "read_quiz"]
