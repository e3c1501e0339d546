"""Django limits a form's text, but would write anybody's file of any size to disk."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from heritage.library.access import is_staff

LARGEST_FROM_A_TEACHER = 8 * 1024**2  # A form with one photograph. nginx allows as much.

View = Callable[[HttpRequest], HttpResponse]


def limit_request_size(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            size = int(request.META.get("CONTENT_LENGTH") or 0)
        except ValueError:
            size = 0  # Django reads nothing of such a body.
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if size > limit and request.content_type == "multipart/form-data":
            if is_staff(request):
                limit += settings.WAGTAILDOCS_MAX_UPLOAD_SIZE
            elif hasattr(request.user, "teacher"):
                limit = max(limit, LARGEST_FROM_A_TEACHER)
        if size > limit:
            return too_large(request, limit)
        return get_response(request)

    return middleware


def too_large(request: HttpRequest, limit: int) -> HttpResponse:
    return render(request, "upkeep/too_large.html", {"megabytes": limit // 1024**2}, status=413)
