"""Deciding who answers a request."""

import asyncio
import os
import re
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from django.conf import settings
from django.middleware.gzip import re_accepts_gzip
from django.urls import reverse

from games.web.public import is_shared
from heritage.core.copies import Copy, Visit, copies
from heritage.front import back_office, requests
from heritage.front.busy import busy_reply
from heritage.front.database import ContentVersion
from heritage.front.lanes import Busy, Lane, Lanes, view_at
from heritage.front.protocol import Receive, Scope, Send, send_whole
from heritage.front.replies import Application, Reply, send_reply, take_reply
from heritage.front.shared_replies import SharedReplies
from heritage.front.static_files import StaticFiles
from heritage.front.streams import Streams
from heritage.usage.counting import count

STREAM_ADDRESS = re.compile(r"/[\w-]+/play/changes/([^/]+)/")
# Any other middleware above the page cache expects to see every request.
USUAL_FIRST_MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "heritage.core.page_cache.middleware",
]
ASKS_FOR_LESS = frozenset([b"range", b"if-none-match", b"if-modified-since"])


class Front:
    def __init__(self, django: Application) -> None:
        self._django = django
        self._admin = back_office.pass_on if back_office.ADDRESS_VARIABLE in os.environ else django
        self._admin_path = reverse("wagtailadmin_home")
        self._may_keep = list(settings.MIDDLEWARE[:3]) == USUAL_FIRST_MIDDLEWARE
        self._lanes, self._streams = Lanes(), Streams()
        self._static, self._version = StaticFiles(), ContentVersion()
        self._shared = SharedReplies()
        self._hears_signals = False
        self._making: set[asyncio.Task[Reply]] = set()  # The loop itself would let them go.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        if scope["method"] == "GET" and (stream := STREAM_ADDRESS.fullmatch(scope["path"])):
            self._end_streams_on_stopping()
            return await self._streams.serve(stream[1], receive, send)
        headers = dict(scope["headers"])
        visit = _visit(scope, headers) if self._may_keep and scope["method"] == "GET" else None
        if visit and visit.path.startswith(settings.STATIC_URL) and not settings.DEBUG:
            if not (reply := self._static.find(visit)):
                self._static.keep(visit, reply := await self._ask_django(scope, receive))
        elif visit and (copy := await self._current_copy(visit)):
            if copy.uses:
                count(copy.uses, headers)
            return await send_whole(send, 200, copy.encoded_headers, copy.body)
        elif visit and b"content-length" not in headers and is_shared(view_at(visit.path[:300])):
            reply = await self._shared.get(visit, partial(self._ask_django, scope, receive))
        else:
            reply = await self._ask_django(scope, receive)
        await send_reply(reply, receive, send)

    async def _current_copy(self, visit: Visit) -> Copy | None:
        copy = copies.find(visit)
        return copy if copy and copy.version == await self._version.current() else None

    async def _ask_django(self, scope: Scope, receive: Receive) -> Reply:
        environ, path = requests.environ_of(scope), scope["path"]
        application = self._admin if path.startswith(self._admin_path) else self._django
        if (size := requests.body_size(environ)) > requests.LARGEST_SMALL_BODY:
            lane, body = self._lanes.uploads, requests.large_body(receive)
        else:
            try:
                lane, body = self._lane_for(path), await requests.small_body(receive, size)
            except OSError:
                return Reply(408, [(b"connection", b"close")])
        work = partial(take_reply, application, requests.with_body(environ, body))
        try:
            return await (self._as_it_is_made(work) if lane is self._lanes.long else lane.run(work))
        except Busy:
            return busy_reply(environ)

    async def _as_it_is_made(self, work: Callable[..., Reply]) -> Reply:
        """A long download starts at once. Its thread goes on writing, and waits for no reader."""
        loop = asyncio.get_running_loop()
        begun: asyncio.Future[Reply] = loop.create_future()

        def tell(reply: Reply) -> None:
            loop.call_soon_threadsafe(begun.set_result, reply)

        whole = asyncio.create_task(self._lanes.long.run(partial(work, tell)))
        self._making.add(whole)
        whole.add_done_callback(self._making.discard)
        await asyncio.wait([begun, whole], return_when=asyncio.FIRST_COMPLETED)
        return begun.result() if begun.done() else whole.result()

    def _lane_for(self, path: str) -> Lane:
        if path.startswith(self._admin_path):
            return self._lanes.staff
        return self._lanes.for_path(path)

    def _end_streams_on_stopping(self) -> None:
        """ASGI tells of a shutdown only after the last reply. The server's handlers still run."""
        if self._hears_signals:
            return
        self._hears_signals = True
        loop = asyncio.get_running_loop()
        for number in signal.SIGINT, signal.SIGTERM:
            if callable(earlier := signal.getsignal(number)):

                def stop(*details: Any, earlier: Any = earlier) -> None:
                    loop.call_soon_threadsafe(self._streams.end)
                    earlier(*details)

                with suppress(ValueError):  # This is not the main thread.
                    signal.signal(number, stop)


def _visit(scope: Scope, headers: dict[bytes, bytes]) -> Visit | None:
    if len(headers) < len(scope["headers"]) or not ASKS_FOR_LESS.isdisjoint(headers):
        return None
    return Visit(
        f"{scope['scheme']}://{headers.get(b'host', b'').decode('latin-1')}",
        scope["path"],
        scope["query_string"].decode("latin-1"),
        headers.get(b"cookie", b"").decode("latin-1"),
        bool(re_accepts_gzip.search(headers.get(b"accept-encoding", b"").decode("latin-1"))),
    )
