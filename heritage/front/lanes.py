"""Each kind of request has its own threads and its own queue, so that none holds up another."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import TypeVar

from django.conf import settings
from django.urls import Resolver404, resolve
from django.utils import translation

from games.web.slow_views import is_long, is_slow
from games.web.thinking import pool

Result = TypeVar("Result")

QUICK_THREADS = 3  # More take more memory, and are slower.
SLOW_THREADS = 2


class Busy(Exception):
    """The work was not begun, so it is safe to ask again."""


class Lane:
    def __init__(self, name: str, threads: int, most_waiting: int, patience_seconds: float) -> None:
        self._threads = ThreadPoolExecutor(threads, name)
        self._room, self._patience = threads + most_waiting, patience_seconds

    async def run(self, work: Callable[[], Result]) -> Result:
        if not self._room:
            raise Busy
        self._room -= 1
        job = self._threads.submit(work)
        # Cancelling does nothing to a job that has begun.
        giving_up = asyncio.get_running_loop().call_later(self._patience, job.cancel)
        try:
            return await asyncio.wrap_future(job)
        except asyncio.CancelledError:
            task = asyncio.current_task()
            if task and task.cancelling():
                raise
            raise Busy from None
        finally:
            giving_up.cancel()
            self._room += 1


class Lanes:
    def __init__(self) -> None:
        # htmx gives up after 15 seconds, and should hear "try again" before that.
        self.quick = Lane("quick", QUICK_THREADS, most_waiting=1000, patience_seconds=8)
        self.slow = Lane("slow", SLOW_THREADS, most_waiting=200, patience_seconds=8)
        self.long = Lane("long", SLOW_THREADS, most_waiting=60, patience_seconds=8)
        self.staff = Lane("staff", 4, most_waiting=100, patience_seconds=60)
        self.uploads = Lane("uploads", 3, most_waiting=30, patience_seconds=240)
        pool.most_waiting = 2 * SLOW_THREADS  # Here, waiting for it takes no quick thread.

    def for_path(self, path: str) -> Lane:
        view = view_at(path[:300])
        if view and is_slow(view):
            return self.long if is_long(view) else self.slow
        return self.quick


@lru_cache(2000)
def view_at(path: str) -> Callable[..., object] | None:
    with translation.override(language_of(path)):
        try:
            return resolve(path).func
        except Resolver404:
            return None


def language_of(path: str) -> str:
    code = path[1:].partition("/")[0]
    return code if code in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
