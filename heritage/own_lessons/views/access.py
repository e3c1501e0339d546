from functools import wraps
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from heritage.classroom.access import View, needs_approval, signed_in_teacher
from heritage.classroom.models import Teacher


def may_teach(view: View) -> View:
    @signed_in_teacher
    @wraps(view)
    def checked(request: HttpRequest, teacher: Teacher, **route: Any) -> HttpResponse:
        return view(request, teacher, **route) if teacher.may_teach else needs_approval(request)

    return checked


def own_lesson(view: View) -> View:
    @may_teach
    @wraps(view)
    def checked(request: HttpRequest, teacher: Teacher, key: UUID, **route: Any) -> HttpResponse:
        return view(request, get_object_or_404(teacher.own_lessons, key=key), **route)

    return checked
