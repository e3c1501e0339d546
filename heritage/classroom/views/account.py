"""Signing up, in and out, recovering a password, and leaving for good."""

from typing import Any

from django.conf import settings
from django.contrib.auth import login, logout
from django.contrib.auth import views as auth
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from heritage.classroom.access import next_address, signed_in_teacher
from heritage.classroom.forms import SignInForm, SignUpForm
from heritage.classroom.limits import RESET_MAILS, SIGN_UPS, WRONG_PASSWORDS
from heritage.classroom.models import Teacher

BACKEND = "django.contrib.auth.backends.ModelBackend"


def _too_many(request: HttpRequest) -> HttpResponse:
    return render(request, "classroom/teacher/too_many.html", status=429)


@never_cache
@sensitive_post_parameters()
def sign_up(request: HttpRequest) -> HttpResponse:
    form = SignUpForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        if not SIGN_UPS.spend(request):
            return _too_many(request)
        try:
            login(request, form.create(), BACKEND)
        except IntegrityError:  # A double tap: the first made the account.
            return redirect("teach:sign-in")
        return redirect(next_address(request) or "teach:desk")
    return render(
        request,
        "classroom/teacher/sign_up.html",
        {"form": form},
        status=400 if form.errors else 200,
    )


class SignIn(auth.LoginView):
    """django-axes limits guesses at one account. This also limits guesses across accounts."""

    form_class = SignInForm
    template_name = "classroom/teacher/sign_in.html"
    next_page = "teach:desk"

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return (
            _too_many(request)
            if WRONG_PASSWORDS.reached(request)
            else super().post(request, *args, **kwargs)
        )

    def form_invalid(self, form: Any) -> HttpResponse:
        WRONG_PASSWORDS.spend(self.request)
        return super().form_invalid(form)


class AskForReset(auth.PasswordResetView):
    template_name = "classroom/teacher/forgotten.html"
    email_template_name = "classroom/mail/reset.txt"
    subject_template_name = "classroom/mail/reset_subject.txt"
    success_url = reverse_lazy("teach:forgotten", query={"sent": 1})

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(can_mail=bool(settings.EMAIL_URL), **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        return (
            super().form_valid(form) if RESET_MAILS.spend(self.request) else _too_many(self.request)
        )


class Reset(auth.PasswordResetConfirmView):
    template_name = "classroom/teacher/new_password.html"
    success_url = reverse_lazy("teach:desk")
    post_reset_login = True
    post_reset_login_backend = BACKEND


@signed_in_teacher
def change_password(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    view = auth.PasswordChangeView.as_view(
        template_name="classroom/teacher/new_password.html", success_url=reverse_lazy("teach:desk")
    )
    return view(request)  # type: ignore[return-value]


@signed_in_teacher
def delete(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    if request.method != "POST":
        owned = teacher.current_classes().filter(teacher=teacher)
        context = {
            "passed_on": [(group, heir) for group in owned if (heir := group.heir())],
            "title": _("Delete my account"),
            "warning": _(
                "Your account and your own lessons will be deleted for good. So will every class "
                "that you teach alone, with its pupils and answers."
            ),
            "back": reverse_lazy("teach:desk"),
        }
        return render(request, "classroom/teacher/confirm.html", context)
    user = teacher.user
    logout(request)
    # A teacher who is also museum staff keeps their staff account.
    (teacher if user.has_perm("wagtailadmin.access_admin") else user).delete()
    return redirect("teach:desk")
