"""Who is asking. A teacher reaches only their own classes, and a pupil only their own work."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from games.web.cookies import SignedCookie
from games.web.fragments import go_to, wants_fragment
from heritage.classroom import lookups
from heritage.classroom.models import CLASS_LIFETIME, Assignment, Pupil, SchoolClass, Teacher

COOKIE = SignedCookie("troxua_pupil")
# The pupil's id, which opens nothing. Scripts read it, to close the last pupil's tabs.
PRESENCE_COOKIE = "troxua_present"

View = Callable[..., HttpResponse]


def teacher_of(request: HttpRequest) -> Teacher | None:
    return getattr(request.user, "teacher", None)


def asking_teacher(request: HttpRequest) -> Teacher:
    """For a view that only a teacher can reach."""
    if (teacher := teacher_of(request)) is None:
        raise Http404
    return teacher


def refusal(message: str, status: int = 403) -> HttpResponse:
    """Shown over the page, which keeps whatever was typed in it."""
    return HttpResponse(message, content_type="text/plain; charset=utf-8", status=status)


def next_address(request: HttpRequest) -> str:
    """Where the teacher was going before they had to make an account or a class, if anywhere."""
    address = request.GET.get("next", "")
    is_ours = address.startswith("/") and url_has_allowed_host_and_scheme(address, None)
    return address if is_ours else ""


def browser_of(request: HttpRequest) -> str:
    """Tells one browser from another, with no cookie of its own."""
    get_token(request)
    return salted_hmac("browser", request.META["CSRF_COOKIE"], algorithm="sha256").hexdigest()


def signed_in_teacher(view: View) -> View:
    @never_cache
    @wraps(view)
    def checked(request: HttpRequest, **route: Any) -> HttpResponse:
        if teacher := teacher_of(request):
            try:
                return view(request, teacher, **route)
            except Http404:
                if not wants_fragment(request):
                    raise
                return refusal(_("This has been deleted. Go back to the teacher’s desk."), 404)
        if wants_fragment(request):
            return refusal(
                _("You are signed out. Sign in on another tab, and this page will work again.")
            )
        return redirect_to_login(request.get_full_path(), reverse("teach:sign-in"))

    return checked


def own_class(view: View) -> View:
    """For its owner and co-teachers. Times on the page, and typed into it, are the class's."""

    @signed_in_teacher
    @wraps(view)
    def checked(
        request: HttpRequest, teacher: Teacher, class_id: int, **route: Any
    ) -> HttpResponse:
        if not (found := lookups.classes_of_teacher(teacher.pk, class_id, timezone.now())):
            raise Http404
        group = found[0]
        if not teacher.may_teach:
            return needs_approval(request)
        with timezone.override(group.zone):
            return view(request, group, **route)

    return checked


def is_owner(request: HttpRequest, group: SchoolClass) -> bool:
    return group.teacher_id == asking_teacher(request).pk


def owners_class(view: View) -> View:
    """For what a co-teacher may not do."""

    @own_class
    @wraps(view)
    def checked(request: HttpRequest, group: SchoolClass, **route: Any) -> HttpResponse:
        if not is_owner(request, group):
            page = "classroom/teacher/owner_only.html"
            return render(request, page, {"group": group}, status=403)
        return view(request, group, **route)

    return checked


def needs_approval(request: HttpRequest) -> HttpResponse:
    if wants_fragment(request):
        return refusal(_("Waiting for the museum’s approval"))
    return render(request, "classroom/teacher/unapproved.html", status=403)


def pupil_of(request: HttpRequest) -> Pupil | None:
    code = COOKIE.read(request)
    return pupil_with(code) if code else None


def pupil_with(code: str) -> Pupil | None:
    return next(iter(lookups.pupils_with_code(code, timezone.now())), None)


def assignment_or_404(group: SchoolClass, assignment_id: int) -> Assignment:
    for assignment in lookups.assignments_with_id(group.pk, assignment_id):
        assignment.group = group
        return assignment
    raise Http404


def assignments_for(pupil: Pupil) -> list[Assignment]:
    """All that the pupil may see now, newest first."""
    assignments = lookups.assignments_of_class(pupil.group_id)
    for assignment in assignments:
        assignment.group = pupil.group
    return [each for each in assignments if each.reaches(pupil)]


def pupils_assignment_or_404(pupil: Pupil, assignment_id: int) -> Assignment:
    assignment = assignment_or_404(pupil.group, assignment_id)
    if not assignment.reaches(pupil):
        raise Http404
    return assignment


def admit(request: HttpRequest, response: HttpResponse, pupil: Pupil) -> HttpResponse:
    """The cookie holds the personal code, so resetting that signs every device out."""
    COOKIE.write(request, response, pupil.code)
    return tell_tabs(request, response, pupil)


def tell_tabs(request: HttpRequest, response: HttpResponse, pupil: Pupil | None) -> HttpResponse:
    """Says who is using this browser now, if that has changed."""
    present = request.COOKIES.get(PRESENCE_COOKIE)
    if pupil and present != str(pupil.pk):
        response.set_cookie(
            PRESENCE_COOKIE,
            str(pupil.pk),
            max_age=CLASS_LIFETIME,
            secure=request.is_secure(),
            samesite="Lax",
        )
    elif present and not pupil:
        response.delete_cookie(PRESENCE_COOKIE)
    return response


def joined_pupil(view: View) -> View:
    @never_cache
    @wraps(view)
    def checked(request: HttpRequest, **route: Any) -> HttpResponse:
        pupil = pupil_of(request)
        if pupil is None or not _is_page_of(request, pupil):
            return _turn_away(request, pupil)
        with timezone.override(pupil.group.zone):
            try:
                response = view(request, pupil, **route)
            except Http404:
                response = _work_is_gone(request, pupil)
        return tell_tabs(request, response, pupil)

    return checked


def _is_page_of(request: HttpRequest, pupil: Pupil) -> bool:
    """On a shared phone, a page left open by one pupil must not answer or poll for the next."""
    if request.method == "POST":
        return request.POST.get("pupil") == str(pupil.pk)
    return request.GET.get("pupil") in (None, str(pupil.pk))


def _turn_away(request: HttpRequest, present: Pupil | None) -> HttpResponse:
    if request.method != "POST":
        return tell_tabs(request, go_to(request, reverse("pupil:door")), present)
    context = {}
    if present and _was_last_years_page(request, present):
        cause = _("Your class has moved on to a new school year, and this page is last year’s.")
        context["words"] = _typed(request)
    elif present:
        cause = _("Another pupil is using this phone now. Enter your personal code again.")
    elif COOKIE.read(request):
        cause = _(
            "Your personal code no longer works: your teacher has changed or removed it, or the "
            "class has been deleted. Ask your teacher."
        )
        context["words"] = _typed(request)
    else:
        cause = _("You have left the class on this phone. Enter your personal code again.")
    return _explain(request, cause, 403, context)


def _was_last_years_page(request: HttpRequest, pupil: Pupil) -> bool:
    earlier = Pupil.objects.filter(group=pupil.group.last_year_id, nickname=pupil.nickname)
    return any(request.POST.get("pupil") == str(pk) for pk in earlier.values_list("pk", flat=True))


def _work_is_gone(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    cause = _("This work is not here any more. Your teacher has deleted or hidden it.")
    return _explain(request, cause, 404, {"pupil": pupil, "words": _typed(request)})


def _typed(request: HttpRequest) -> str:
    """A written answer, to copy. Only its form says that it is one, since the step may be gone."""
    return request.POST.get("answer", "") if "written" in request.POST else ""


def _explain(
    request: HttpRequest, cause: str, status: int, context: dict[str, Any]
) -> HttpResponse:
    if request.method == "POST":
        cause = f"{_('Nothing was saved.')} {cause}"
    if wants_fragment(request):
        return refusal(cause, status)
    page = "classroom/pupil/refused.html"
    return render(request, page, context | {"cause": cause}, status=status)
