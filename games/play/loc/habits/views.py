"""A browser's habits, found by its seat cookie alone. Only `study` makes the coach think."""

from time import monotonic
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.loc.coach.habits import DEALS_REMEMBERED, FADES_AFTER
from games.play.loc.habits.notebook import Notebook
from games.play.loc.habits.wording import reports_of
from games.play.loc.puzzle_record import HABITS_COOKIE
from games.web.fragments import wants_fragment
from games.web.once import repeats_safely
from games.web.slow_views import long_view
from games.web.thinking import thinking_view
from games.web.thinking_pool import Busy

# With one last wait for the thinking process, this stays under the 15 s at which a page gives up.
SECONDS_A_REQUEST = 4.0


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    notebook = Notebook.of(request)
    return _show(request, notebook, "page", _overview(notebook))


@require_safe
@never_cache
def mention(request: HttpRequest) -> HttpResponse:
    """What the coach says on other pages, which is often nothing."""
    if not wants_fragment(request):
        return redirect("games:habits")
    notebook = Notebook.of(request)
    return _show(request, notebook, "remark", _remark(notebook, request.GET.get("deal", "")))


@long_view
@thinking_view
@repeats_safely
@require_POST
@never_cache
def study(request: HttpRequest) -> HttpResponse:
    """A page's script has one deal studied, shows the progress, and asks for the next."""
    notebook, busy, deadline = Notebook.of(request), False, monotonic() + SECONDS_A_REQUEST
    try:
        for finished in notebook.waiting[: 1 if wants_fragment(request) else None]:
            notebook.study(finished, deadline)
    except Busy:  # Nobody asked for this, so it waits its turn with no alarm.
        busy = True
    if not wants_fragment(request):
        return HttpResponseRedirect(reverse("games:habits"), status=303)
    notebook = Notebook.of(request)
    if "deal" in request.GET:
        remark = _remark(notebook, request.GET.get("deal", ""))
        return _show(request, notebook, "remark", remark | {"busy": busy})
    return _show(request, notebook, "overview", _overview(notebook) | {"busy": busy})


@require_POST
def forget(request: HttpRequest) -> HttpResponse:
    Notebook.of(request).forget()
    response = HttpResponseRedirect(reverse("games:habits"), status=303)
    HABITS_COOKIE.delete(response)
    return response


def _overview(notebook: Notebook) -> dict[str, Any]:
    reports = [] if notebook.waiting else reports_of(notebook)
    secret = [each for report in reports for each in report.positions if each.is_secret]
    return {
        "undecided": sorted(secret, key=lambda each: each.mistake.pk),
        "going_on": [each for each in reports if not each.habit.has_faded],
        "faded": [each for each in reports if each.habit.has_faded],
        "following": notebook.next_to_try(),
        "remembered": DEALS_REMEMBERED,
    }


def _remark(notebook: Notebook, key: str) -> dict[str, Any]:
    """After a deal, the coach speaks only of a habit that it showed, or that has just faded."""
    context: dict[str, Any] = {"deal_key": key, "is_remark": True}
    if notebook.waiting:
        return context
    reports = reports_of(notebook)
    if not key:
        return context | {"report": next(iter(reports), None)}
    for report in reports:
        here = [each for each in report.positions if each.mistake.studied.key == key]
        if here and not report.habit.has_faded:
            return context | {"report": report, "position": here[0]}
    ended = (each for each in reports if each.habit.deals_since == FADES_AFTER)
    return context | {"report": next((e for e in ended if notebook.studied[0].key == key), None)}


def _show(
    request: HttpRequest, notebook: Notebook, template: str, context: dict[str, Any]
) -> HttpResponse:
    context = context | {"notebook": notebook}
    response = render(request, f"games/loc/habits/{template}.html", context)
    if (notebook.studied or notebook.waiting) and not HABITS_COOKIE.read(request):
        HABITS_COOKIE.write(request, response, "kept")
    return response
