"""The list of a teacher's lessons, and the ways to begin another."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.cache import patch_cache_control
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.web.slow_views import slow_view
from heritage.classroom.models import Teacher
from heritage.classroom.offers import offers_for
from heritage.lessons.models import find_lesson
from heritage.library.sending import send_file
from heritage.own_lessons import arranging, copying, pictures
from heritage.own_lessons.forms import NewLessonForm
from heritage.own_lessons.models import MOST_LESSONS, OwnLesson, Picture, Submission
from heritage.own_lessons.pasting import PasteForm
from heritage.own_lessons.views.access import may_teach


@may_teach
def library(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    form = NewLessonForm(
        request.POST if request.method == "POST" else None,
        instance=OwnLesson(teacher=teacher, language=get_language()),
    )
    if form.is_valid():
        try:
            return redirect(arranging.create(form.instance, []))
        except ValidationError as error:
            form.add_error(None, error)
    lessons = teacher.own_lessons.annotate(length=Count("steps", filter=Q(steps__cut_at=None)))
    offered = Submission.objects.filter(lesson__teacher=teacher).only("lesson", "status")
    latest = {each.lesson_id: each for each in offered.reverse()}
    context = {
        "form": form,
        "lessons": [(each, latest.get(each.pk)) for each in lessons.order_by("-changed_at")],
        "museums": offers_for(None, get_language()),
        "most_lessons": MOST_LESSONS,
        "used": pictures.usage_of(teacher),
        "limits": pictures.limits(),
    }
    return render(request, "own_lessons/library.html", context, status=400 if form.errors else 200)


@may_teach
def copy(request: HttpRequest, teacher: Teacher, key: UUID) -> HttpResponse:
    """Of the museum's lesson or the teacher's own. A public page has no form, so it links here."""
    page = find_lesson(key)
    original = page or get_object_or_404(teacher.own_lessons, key=key)
    error = ""
    if request.method == "POST":
        try:
            lesson = (
                copying.copy_page(teacher, page) if page else copying.copy_lesson(teacher, original)
            )
        except ValidationError as refusal:
            error = refusal.messages[0]
        else:
            messages.success(request, _("This is your own copy. Change it as you like."))
            return redirect(lesson)
    context = {"title": original.title, "error": error}
    return render(request, "own_lessons/copy.html", context, status=400 if error else 200)


@slow_view
@may_teach
def paste(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    """It saves only the very text that was previewed."""
    data = request.POST if request.method == "POST" else None
    form = PasteForm(data, teacher, request.GET.get("lesson", ""))
    is_saving = form.is_valid() and "save" in request.POST
    if is_saving and form.was_previewed:
        try:
            lesson, count = form.save()
        except ValidationError as error:
            form.add_error(None, error)
        else:
            messages.success(request, _("Questions added: %(count)d.") % {"count": count})
            return redirect(lesson)
    context = {"form": form, "text_changed": is_saving and not form.was_previewed}
    return render(request, "own_lessons/paste.html", context, status=400 if form.errors else 200)


@require_safe
def picture(request: HttpRequest, key: UUID) -> HttpResponseBase:
    found = get_object_or_404(Picture, key=key)
    if not pictures.may_see(request, found):
        raise Http404
    response = send_file(request, found.file.name)
    patch_cache_control(response, private=True, no_cache=True)  # The phone may be shared.
    return response
