"""A live lesson, reached only through its pages."""

from django.test import Client

from heritage.classroom.models import Teacher
from heritage.lessons.items import Item
from heritage.live import answering, leading, lookups
from heritage.live.models import LiveLesson
from tests.helpers import HTMX, ok, soup_of

CHOICE = Item(
    {
        "kind": "choice",
        "title": "Faces",
        "question": "Which face counts?",
        "explanation": "Only the four is counted.",
        "options": [
            {"text": "Four", "correct": True, "why": ""},
            {"text": "One", "correct": False, "why": "It is red, but wins nothing."},
            {"text": "Six", "correct": False, "why": "More spots are no better."},
        ],
    }
)
NUMBER = Item(
    {
        "kind": "number",
        "title": "Odds",
        "question": "?",
        "answer": "1/6",
        "explanation": "Six faces.",
    }
)
WRITTEN = Item({"kind": "written", "title": "Why", "question": "Why?", "explanation": "A model."})


class Room:
    def __init__(self, school, items, *, approved=True, for_class=False, **options):
        if approved:
            school.approve()
        teacher = Teacher.objects.get(pk=school.group.teacher_id)
        group = school.group if for_class else None
        self._enter(
            school, leading.start(teacher, "Bài", items, language="en", group=group, **options)
        )

    @classmethod
    def at(cls, school, lesson):
        room = cls.__new__(cls)
        room._enter(school, lesson)
        return room

    def _enter(self, school, lesson):
        self.teacher, self.code = school.teacher, lesson.code
        self.url = f"/en/join/live/{lesson.code}/"

    @property
    def lesson(self):
        return LiveLesson.objects.get(code=self.code)

    @property
    def step(self):
        return lookups.present_step(self.lesson)

    @property
    def exercise(self):
        return answering.attempt_at(self.step).exercise

    def option(self, label):
        return next(each.value for each in self.exercise.options() if each.label == label)

    def page(self, name):
        return f"/en/teach/live/{self.code}/{name}/"

    def look(self, screen="projector"):
        return ok(self.teacher.get(self.page(screen), headers=HTMX))

    def do(self, action, screen="projector", **form):
        form = {"do": action, "version": self.lesson.version} | form
        return self.teacher.post(self.page(screen), form, headers=HTMX)

    def shared(self):
        lesson = self.lesson
        return ok(Client().get(f"/en/join/live/screen/{lesson.screen_key}/{lesson.version}/"))

    def visitor(self, name):
        return Phone(self, Client(), name=name)

    def pupil(self, child, **form):
        return Phone(self, child, pupil=child.pupil.pk, **form)


class Phone:
    def __init__(self, room, client, **form):
        self.room, self.client = room, client
        self.entry = client.post(room.url + "door/", form)
        if self.entry.status_code == 303:
            self.handle = soup_of(ok(client.get(room.url))).select_one("#screen")["data-phone"]

    def look(self):
        return ok(self.client.get(self.room.url, headers=HTMX))

    def send(self, **form):
        form = {"phone": self.handle, "step": getattr(self.room.step, "pk", "")} | form
        return self.client.post(self.room.url, form, headers=HTMX)

    def choose(self, label):
        return self.send(answer=self.room.option(label))
