"""One reply for a whole room: see `games.web.public.shared_view`."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from cachetools import TTLCache

from heritage.core.copies import Visit
from heritage.front.replies import Reply

KEPT_FOR_SECONDS = 1  # So that a countdown in it is never further out.
MOST_KEPT = 200


class SharedReplies:
    def __init__(self) -> None:
        self._asked: TTLCache[object, asyncio.Task[Reply]] = TTLCache(MOST_KEPT, KEPT_FOR_SECONDS)

    async def get(self, visit: Visit, ask: Callable[[], Coroutine[Any, Any, Reply]]) -> Reply:
        """Those who come while the first is being answered wait for its reply."""
        key = visit.origin, visit.path, visit.takes_gzip
        if earlier := self._asked.get(key):
            reply = await asyncio.shield(earlier)
            return reply if _suits_everyone(reply) else await ask()
        task = self._asked[key] = asyncio.create_task(ask())
        reply = await asyncio.shield(task)
        if not _suits_everyone(reply) and self._asked.get(key) is task:
            self._asked.pop(key, None)
        return reply


def _suits_everyone(reply: Reply) -> bool:
    sets_a_cookie = any(name.lower() == b"set-cookie" for name, _value in reply.headers)
    return reply.status == 200 and reply.rest is None and not sets_a_cookie
