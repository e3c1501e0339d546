"""Finding the live lesson that an address names, and who is asking."""

from collections.abc import Callable
from functools import cached_property, wraps
from typing import Any, Self

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse, translate_url
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from games.tables.changes import versions
from games.tables.gatherings import GatheringVisit
from games.web.fragments import go_to, wants_fragment
from games.web.languages import offered_variant
from heritage.classroom.access import pupil_of, refusal, teacher_of
from heritage.classroom.lookups import classes_of_teacher
from heritage.classroom.models import Pupil
from heritage.live import leading, lookups
from heritage.live.models import LiveLesson, Player
from heritage.live.moment import Moment

VERSION_HEADER = "Live-Version"  # By which a page ignores a reply that another has overtaken.


class Visit(GatheringVisit):
    routes, code_box, model = "live:", "join", LiveLesson
    notice_template = "live/notice.html"

    def __init__(self, request: HttpRequest, lesson: LiveLesson) -> None:
        super().__init__(request, lesson.code)
        self.lesson = lesson

    def qr_description(self) -> str:
        return _("QR code to join the lesson")

    @classmethod
    def to(cls, request: HttpRequest, code: str) -> Self | None:
        return next((cls(request, each) for each in lookups.lessons_with_code(code)), None)

    @classmethod
    def unknown_code(cls) -> str:
        return _("No live lesson has this code. Check it on the big screen.")

    @property
    def belongs(self) -> bool:
        return bool(self.player or self.pupil or self.is_host)

    def up_to_date(self) -> Self:
        self.lesson = leading.catch_up(self.lesson)
        return self

    @cached_property
    def pupil(self) -> Pupil | None:
        """Only one of this lesson's class."""
        pupil = pupil_of(self.request) if self.lesson.group_id else None
        return pupil if pupil and pupil.group_id == self.lesson.group_id else None

    @cached_property
    def player(self) -> Player | None:
        if self.pupil:
            found = lookups.players_with_pupil(self.lesson.pk, self.pupil.pk)
        else:
            found = lookups.players_at_browser(self.lesson.pk, self.token)
        return next(iter(found), None)

    @cached_property
    def is_teacher(self) -> bool:
        teacher, lesson = teacher_of(self.request), self.lesson
        if not (teacher and teacher.may_teach):
            return False
        if lesson.group_id is None:
            return lesson.teacher_id == teacher.pk
        return bool(classes_of_teacher(teacher.pk, lesson.group_id, timezone.now()))

    @cached_property
    def is_host(self) -> bool:  # type: ignore[override]
        return self.token in self.lesson.remotes.split() or self.is_teacher

    def listen(self) -> str:
        """The version for a whole page to listen from. The lesson is then read again, so that the
        page never claims to be newer than it is."""
        heard = versions([self.lesson.phones_topic])[self.lesson.phones_topic]
        self.lesson = next(iter(lookups.lessons_with_id(self.lesson.pk)), self.lesson)
        return heard

    def render(self, template: str, status: int = 200, **context: Any) -> HttpResponse:
        context.setdefault("lesson", self.lesson)
        if "moment" not in context:
            context["moment"] = Moment(self.lesson)
        response = render(self.request, f"live/{template}.html", context, status=status)
        response[VERSION_HEADER] = self.lesson.version
        return response


View = Callable[..., HttpResponse]


def with_lesson(view: View) -> View:
    """A room has one language, so that a number means the same on every phone."""

    @Visit.view
    @wraps(view)
    def in_its_language(visit: Visit, /, **route: Any) -> HttpResponse:
        request, language = visit.request, offered_variant(visit.lesson.language)
        if language and language != translation.get_language():
            return go_to(request, translate_url(request.path, language))
        return view(visit, **route)

    return in_its_language


def for_the_host(view: View) -> View:
    @with_lesson
    @wraps(view)
    def checked(visit: Visit, /, **route: Any) -> HttpResponse:
        return view(visit, **route) if visit.is_host else turn_away(visit)

    return checked


def turn_away(visit: Visit) -> HttpResponse:
    request = visit.request
    if teacher_of(request):
        return visit.notice(request, _("This live lesson is another teacher’s."), 403)
    if wants_fragment(request):
        return refusal(
            _("You are signed out. Sign in on another tab, and this page will work again.")
        )
    return redirect_to_login(request.path, reverse("teach:sign-in"))


def whole_number(text: object) -> int | None:
    typed = str(text).strip()
    return int(typed) if typed.isascii() and typed.isdigit() and len(typed) < 10 else None


def address_for_code(code: str) -> str | None:
    for lesson in lookups.lessons_with_code(code):
        with translation.override(offered_variant(lesson.language)):
            return reverse("live:door", args=[code])
    return None
