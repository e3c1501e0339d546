"""Passing a lesson to a colleague, and offering it to the curators."""

from uuid import UUID, uuid4

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from heritage.classroom.models import Teacher
from heritage.own_lessons import arranging, copying
from heritage.own_lessons.forms import SubmissionForm
from heritage.own_lessons.models import OwnLesson, Submission
from heritage.own_lessons.views.access import may_teach, own_lesson

MOST_WAITING = 10


@own_lesson
def share(request: HttpRequest, lesson: OwnLesson) -> HttpResponse:
    if request.method == "POST":
        same = OwnLesson.objects.filter(pk=lesson.pk)
        if "withdraw" in request.POST:
            same.update(link=None)
            messages.success(request, _("The link no longer works."))
        else:
            same.filter(link=None).update(link=uuid4())  # A second tab keeps the first one's link.
        return redirect(request.path)
    path = lesson.link and reverse("own-lessons:shared", args=[lesson.link])
    context = {"lesson": lesson, "address": path and request.build_absolute_uri(path)}
    return render(request, "own_lessons/share.html", context)


@may_teach
def shared(request: HttpRequest, teacher: Teacher, link: UUID) -> HttpResponse:
    original = OwnLesson.objects.filter(link=link).select_related("teacher").first()
    if original is None:
        return render(request, "own_lessons/withdrawn.html", status=404)
    error = ""
    if request.method == "POST":
        try:
            lesson = copying.copy_lesson(teacher, original)
        except ValidationError as refusal:
            error = refusal.messages[0]
        else:
            messages.success(request, _("This is your own copy. Change it as you like."))
            return redirect(lesson)
    context = {
        "title": original.title,
        "sender": original.teacher,
        "steps": original.steps.kept(),
        "error": error,
    }
    return render(request, "own_lessons/copy.html", context, status=400 if error else 200)


@own_lesson
def offer(request: HttpRequest, lesson: OwnLesson) -> HttpResponse:
    if "withdraw" in request.POST:
        lesson.submissions.filter(status=Submission.Status.WAITING).delete()
        return redirect(request.path)
    teacher = lesson.teacher
    form = SubmissionForm(
        request.POST if request.method == "POST" else None,
        initial={"credit": ", ".join(filter(None, [teacher.name, teacher.school]))[:200]},
    )
    if form.is_valid():
        try:
            _submit(lesson, form.instance)
            return redirect(request.path)
        except ValidationError as error:
            form.add_error(None, error)
    context = {"lesson": lesson, "form": form, "submission": lesson.submissions.first()}
    return render(request, "own_lessons/offer.html", context, status=400 if form.errors else 200)


def _submit(lesson: OwnLesson, submission: Submission) -> None:
    with arranging.teachers_turn(lesson.teacher), arranging.changing(lesson):
        waiting = Submission.objects.filter(
            lesson__teacher=lesson.teacher, status=Submission.Status.WAITING
        )
        if waiting.filter(lesson=lesson).exists():
            return
        if waiting.count() >= MOST_WAITING:
            text = _("Up to %(most)d of your lessons can wait for the curators at one time.")
            raise ValidationError(text % {"most": MOST_WAITING})
        submission.contents = lesson.contents()
        if not submission.contents:
            raise ValidationError(_("This lesson has no steps yet."))
        submission.lesson, submission.title = lesson, lesson.title
        submission.language, submission.about_loc = lesson.language, lesson.about_loc
        submission.save()
