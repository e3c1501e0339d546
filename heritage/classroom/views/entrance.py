"""A pupil's way in and out. A class code only ever makes a new pupil."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from games.tables import finding
from games.web.codes import ALPHABET, read_code
from heritage.classroom import lookups
from heritage.classroom.access import COOKIE, admit, browser_of, pupil_of, pupil_with, tell_tabs
from heritage.classroom.forms import NicknameForm
from heritage.classroom.limits import WRONG_CODES_A_BROWSER, WRONG_CODES_AN_ADDRESS
from heritage.classroom.models import MOST_PUPILS, PERSONAL_CODE_LENGTH, Pupil, SchoolClass
from heritage.classroom.namesakes import may_be_named
from heritage.classroom.tables import tidy_text
from heritage.core.languages import browser_language

DOUBLE_TAP = timedelta(seconds=30)


@never_cache
def short_address(request: HttpRequest, code: str = "") -> HttpResponse:
    """/join/ and /join/CODE/, which have no language of their own."""
    translation.activate(browser_language(request, for_tourists=False))
    return _look_up(request, code, personal=False) if code else door(request)


@never_cache
def door(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _look_up(request, request.POST.get("code", ""), personal=True)
    return _show_door(request)


@never_cache
def nickname(request: HttpRequest, code: str) -> HttpResponse:
    group = None if _throttled(request) else _class_with(read_code(code))
    if group is None:
        return _wrong_code(request, code)
    typed = request.POST.get("nickname", "")[:200]
    if _is_like_a_personal_code(typed):
        return _look_up(request, typed, personal=True)
    pupil, ticket = Pupil(group=group), request.POST.get("ticket", "")[:64] or secrets.token_hex(16)
    form = NicknameForm(request.POST if request.method == "POST" else None, instance=pupil)
    is_known = False
    if form.is_bound and group.joining_open:
        with transaction.atomic():
            group.lock()
            members = lookups.names_in_class(group.pk)
            joined = _first_tap(members, ticket, typed)
            is_known = any(may_be_named(each, typed) for each in members)
            if not joined and (not is_known or request.POST.get("new") == typed):
                joined = _join(form, ticket, len(members))
        if joined:
            return _welcome(request, joined)
    present, has_roster = pupil_of(request), bool(lookups.a_pupil_from_a_roster(group.pk))
    context = {
        "group": group,
        "form": form,
        "ticket": ticket,
        "present": present,
        "known_name": typed if is_known else "",
        "asks_for_code": is_known or has_roster or not group.joining_open,
    }
    page = render(
        request, "classroom/pupil/nickname.html", context, status=400 if form.is_bound else 200
    )
    return tell_tabs(request, page, present)


@require_POST
def leave(request: HttpRequest) -> HttpResponse:
    response = redirect("pupil:door")
    COOKIE.delete(response)
    return tell_tabs(request, response, None)


def address_for_code(code: str) -> str | None:
    """Of a class. A personal code is a key, so only the pupil's own box takes one."""
    if group := _class_with(code):
        with translation.override(group.language):
            return reverse("pupil:nickname", args=[code])
    return None


def _is_like_a_personal_code(typed: str) -> bool:
    """A code typed in the wrong box must not become a nickname."""
    code = read_code(typed)
    return len(code) == PERSONAL_CODE_LENGTH and set(code) <= set(ALPHABET)


def _class_with(code: str) -> SchoolClass | None:
    return next(iter(lookups.classes_with_code(code, timezone.now())), None)


def _first_tap(members: list[Pupil], ticket: str, typed: str) -> Pupil | None:
    """The same form with another name is the next pupil, who must not get the first one's work."""
    since = timezone.now() - DOUBLE_TAP
    recent = (each for each in members if each.ticket == ticket and each.joined_at > since)
    return next((each for each in recent if each.nickname == tidy_text(typed)), None)


def _join(form: NicknameForm, ticket: str, members: int) -> Pupil | None:
    if form.is_valid() and members >= MOST_PUPILS:
        form.add_error(None, _("A class can have up to 500 pupils."))
    form.instance.ticket = ticket
    return form.save() if form.is_valid() else None


def _look_up(request: HttpRequest, typed: str, personal: bool) -> HttpResponse:
    code = read_code(typed)
    if not _throttled(request):
        if personal and (pupil := pupil_with(code)):
            return _welcome(request, pupil)
        if address := address_for_code(code) or finding.address_for_code(code):
            return HttpResponseRedirect(address, status=303)
    return _wrong_code(request, typed)


def _welcome(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    with translation.override(pupil.group.language):
        return admit(request, HttpResponseRedirect(reverse("pupil:home"), status=303), pupil)


def _throttled(request: HttpRequest) -> bool:
    return WRONG_CODES_A_BROWSER.reached(
        request, browser_of(request)
    ) or WRONG_CODES_AN_ADDRESS.reached(request)


def _wrong_code(request: HttpRequest, typed: str) -> HttpResponse:
    if WRONG_CODES_A_BROWSER.spend(request, browser_of(request)) and WRONG_CODES_AN_ADDRESS.spend(
        request
    ):
        # Not 404, which LocaleMiddleware would turn into a redirect.
        return _show_door(
            request, _("That code is not right. Check it, and try again."), typed, 400
        )
    return _show_door(
        request, _("Too many wrong codes. Wait ten minutes, then try again."), typed, 429
    )


def _show_door(
    request: HttpRequest, error: str = "", typed: str = "", status: int = 200
) -> HttpResponse:
    present = pupil_of(request)
    context = {"present": present, "error": error, "typed": typed[:20], "route": "pupil:door"}
    page = render(request, "classroom/pupil/door.html", context, status=status)
    return tell_tabs(request, page, present)
