"""A teacher with a class, and pupils who reach it only through its pages."""

from copy import copy
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from django.test import Client

from heritage.classroom.models import Assignment, Pupil, SchoolClass, Teacher
from heritage.classroom.work import Work
from tests.helpers import HTMX, soup_of, starter_page

PASSWORD = "sáu-hột-một-tô"
ASKS_TWO = {"kind": "number", "question": "1 + 1?", "answers": "2"}


def typed_time(**from_now):
    """As a teacher in Huế types it."""
    moment = datetime.now(ZoneInfo("Asia/Ho_Chi_Minh")) + timedelta(**from_now)
    return f"{moment:%Y-%m-%dT%H:%M}"


class School:
    def __init__(self, email="co.lan@example.org"):
        self.teacher = Client()
        self.teacher.post(
            "/en/teach/sign-up/", {"name": "Lan", "email": email, "password": PASSWORD}
        )
        self.url = self.teacher.post("/en/teach/", {"name": "6/1"}).url
        self.group = SchoolClass.objects.get(pk=self.url.split("/")[-2])

    def approve(self):
        Teacher.objects.filter(pk=self.group.teacher_id).update(approved=True)

    def invitation(self):
        page = self.teacher.post(f"{self.url}teachers/invite/", follow=True)
        return soup_of(page).select_one("#invitation")["value"]

    def share_with(self, colleague):
        colleague.teacher.post(self.invitation())
        return self.group.co_teachers.get(teacher=colleague.group.teacher)

    def another_class(self, name="6/2", **options):
        """The same teacher's."""
        other = copy(self)
        other.url = self.teacher.post("/en/teach/", {"name": name, **options}).url
        other.group = SchoolClass.objects.get(pk=other.url.split("/")[-2])
        return other

    def assign_url(self, slug):
        return f"{self.url}assign/{starter_page(slug).translation_key}/"

    def assignment_form(self, slug, steps=None, own=(), **terms):
        """`steps` are the lesson's, counting from 1, in the teacher's order."""
        lesson = starter_page(slug)
        form = {
            "title": lesson.title,
            "attempts": 2,
            "form-INITIAL_FORMS": 0,
            "form-TOTAL_FORMS": len(own),
        }
        for place, number in enumerate(range(1, len(lesson.steps) + 1) if steps is None else steps):
            key = lesson.steps[number - 1].id
            form |= {f"use-{key}": "on", f"place-{key}": place + 1}
        for row, question in enumerate(own):
            form |= {f"form-{row}-{name}": value for name, value in question.items()}
        return form | terms

    def assign(self, slug="reading-an-object", **choices):
        response = self.teacher.post(self.assign_url(slug), self.assignment_form(slug, **choices))
        assert response.status_code == 302, soup_of(response).select(".error")
        return Assignment.objects.get(pk=response.url.split("/")[-2])

    def quiz(self, title="Quiz", questions=2, **terms):
        """Every answer is 2."""
        return self.assign(steps=[], own=[ASKS_TWO] * questions, title=title, **terms)

    def live(self, assignment):
        return self.teacher.get(f"{self.url}work/{assignment.pk}/")

    def join(self, nickname):
        return Child(self.group, nickname)


class Child(Client):
    def __init__(self, group, nickname):
        super().__init__()
        self.post(f"/en/join/class/{group.code}/", {"nickname": nickname})
        self.pupil = Pupil.objects.get(group=group, nickname=nickname)

    def answer(self, assignment, number, values=(), attempt=None, **more):
        made = assignment.answers.filter(pupil=self.pupil, item=number - 1).count()
        form = {"pupil": self.pupil.pk, "try": attempt or made + 1, "answer": values, **more}
        return self.post(f"/en/join/work/{assignment.pk}/{number}/", form, headers=HTMX)

    def solve(self, assignment, number):
        work = Work(assignment, self.pupil, list(assignment.answers.filter(pupil=self.pupil)))
        attempt = assignment.items[number - 1].attempt(
            work.seed(number - 1, len(work.tries[number - 1]) + 1)
        )
        return self.answer(
            assignment, number, attempt.exercise.solution() or ["Em nghĩ…"] if attempt else []
        )

    def finish(self, assignment):
        for number in range(1, len(assignment.items) + 1):
            self.solve(assignment, number)
