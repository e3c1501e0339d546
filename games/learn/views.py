"""Tutorials and drills. They store nothing on the server."""

from random import SystemRandom
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from games.learn import course, drills
from games.learn.attempt import Attempt
from games.learn.curriculum import curricula
from games.learn.progress import COOKIE, Progress, progress_forgotten
from games.learn.stages import Stage, Step
from games.registry import all_games
from games.web.cookies import SignedCookie
from games.web.fragments import wants_fragment
from games.web.public import public_view

random = SystemRandom()


@public_view
@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    done, stages = Progress.of(request).done, course.stages()
    games = [
        (game, [_outline(stage, done) for stage in stages if stage.game == key])
        for key, game in all_games().items()
        if game.curriculum and (game.curriculum.tutorials or game.curriculum.drills)
    ]
    begun = any(cookie.read(request) for cookie in _progress_cookies())
    return render(request, "games/learn/index.html", {"games": games, "begun": begun})


# No CSRF token, so that an article can hold a step and stay the same for everyone.
# A forged request could do no more than change the learner's own progress.
@csrf_exempt
@never_cache
def step(request: HttpRequest, stage_key: str, step_key: str) -> HttpResponse:
    stage = _stage(stage_key)
    keys = [each.key for each in stage.steps]
    if step_key not in keys:
        raise Http404
    place = keys.index(step_key)
    onward = (
        reverse("learn:step", args=[stage.key, keys[place + 1]])
        if place + 1 < len(keys)
        else reverse("learn:stage-end", args=[stage.key])
    )
    context = {"stage": stage, "heading": f"{stage.game_title} · {stage.title}", "onward": onward}
    return _work_on(request, stage.steps[place], context)


@csrf_exempt
@never_cache
def lone_step(request: HttpRequest, step_key: str) -> HttpResponse:
    """Where a step in an article sends its answers."""
    if (found := course.all_steps().get(step_key)) is None:
        raise Http404
    return _work_on(request, found, {"heading": _("Try it yourself")})


@require_safe
@never_cache
def stage_end(request: HttpRequest, stage_key: str) -> HttpResponse:
    stage, done = _stage(stage_key), Progress.of(request).done
    siblings = [each for each in course.stages() if each.game == stage.game]
    following = [_outline(each, done) for each in siblings[siblings.index(stage) + 1 :]]
    outline = _outline(stage, done)
    context = {
        "outline": outline,
        "ready": outline["finished"] and (stage.quick or not following),
        "following": following[:1],
        "curriculum": curricula()[stage.game],
        "banner": all_games()[stage.game].banner,
        "done": done,
    }
    return render(request, "games/learn/stage_end.html", context)


@require_safe
@never_cache
def next_question(request: HttpRequest, game: str) -> HttpResponse:
    if game not in drills.drills_by_game():
        raise Http404
    topic = drills.choose_topic(game, Progress.of(request).misses, random)
    return redirect("learn:question", game, topic, random.randrange(10**9))


@csrf_exempt
@never_cache
def question(request: HttpRequest, game: str, topic: str, seed: int) -> HttpResponse:
    if topic not in drills.drills_by_game().get(game, ()):
        raise Http404
    progress = Progress.of(request)
    repeat = topic in progress.misses and request.method != "POST"
    position = drills.question(game, topic, seed)
    attempt = read_attempt(request, Step("drill", position, _("Practice")))
    _count_in_drill(progress, attempt, topic, f"{game} {topic} {seed}")
    context = {
        "heading": all_games()[game].title,
        "onward": reverse("learn:drill", args=[game]),
        "streak": progress.streak,
        "repeat": _("You missed one like this before.") if repeat else "",
    }
    return _respond(request, attempt, progress, context)


@csrf_exempt
@require_POST
def forget(request: HttpRequest) -> HttpResponse:
    progress_forgotten.send(None, request=request)
    response = HttpResponseRedirect(reverse("learn:index"), status=303)
    for cookie in _progress_cookies():
        cookie.delete(response)
    return response


def _progress_cookies() -> list[SignedCookie]:
    return [COOKIE, *(cookie for each in curricula().values() for cookie in each.progress_cookies)]


def _count_in_drill(progress: Progress, attempt: Attempt, topic: str, name: str) -> None:
    """A question counts once, at its first hint or answer, however often its page is reloaded."""
    if not (attempt.judgement or attempt.hints_shown) or attempt.tried or not progress.meet(name):
        return
    if attempt.hints_shown:
        progress.streak = 0
    else:
        progress.record(topic, attempt.solved)


def _stage(key: str) -> Stage:
    for stage in course.stages():
        if stage.key == key:
            return stage
    raise Http404


def _outline(stage: Stage, done: list[str]) -> dict[str, Any]:
    left = [each for each in stage.steps if each.key not in done]
    return {
        "stage": stage,
        "done": len(stage.steps) - len(left),
        "finished": not left,
        "url": reverse("learn:step", args=[stage.key, (left or stage.steps)[0].key]),
    }


def read_attempt(request: HttpRequest, step: Step) -> Attempt:
    attempt = Attempt.at(step)
    return attempt.read(request.POST) if request.method == "POST" else attempt


def _work_on(request: HttpRequest, step: Step, context: dict[str, Any]) -> HttpResponse:
    attempt, progress = read_attempt(request, step), Progress.of(request)
    if attempt.solved:
        progress.finish(step.key)
    return _respond(request, attempt, progress, context | {"done": progress.done})


def _respond(
    request: HttpRequest, attempt: Attempt, progress: Progress, context: dict[str, Any]
) -> HttpResponse:
    response = show_attempt(request, attempt, context)
    if attempt.judgement or attempt.hints_shown:
        progress.save(request, response)
    return response


def show_attempt(request: HttpRequest, attempt: Attempt, context: dict[str, Any]) -> HttpResponse:
    template = "form" if request.method == "POST" and wants_fragment(request) else "step"
    context = {
        "home": reverse("learn:index"),
        "attempt": attempt,
        "action": request.get_full_path(),
    } | context
    status = 400 if attempt.error else 200
    return render(request, f"games/learn/{template}.html", context, status=status)
