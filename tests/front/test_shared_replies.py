"""A roomful of phones asks for one address, with a stand-in for Django that counts."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.web.thinking import pool
from heritage.front import shared_replies
from heritage.front.application import Front

SHARED, PERSONAL = "/vi/join/live/screen/key/7/", "/vi/join/live/BCGHKM/"


@pytest.mark.parametrize(
    ("path", "status", "headers", "times_asked"),
    [
        (SHARED, "200 OK", [], 1),
        (SHARED, "204 No Content", [], 30),
        (SHARED, "200 OK", [("Set-Cookie", "a=b")], 30),
        (PERSONAL, "200 OK", [], 30),
    ],
)
def test_only_a_reply_that_suits_everyone_is_made_once(
    monkeypatch, path, status, headers, times_asked
):
    monkeypatch.setattr(pool, "most_waiting", pool.most_waiting)
    monkeypatch.setattr(shared_replies, "KEPT_FOR_SECONDS", 600)
    scope = {"type": "http", "http_version": "1.1", "scheme": "http", "method": "GET"}
    scope |= {"path": path, "raw_path": path.encode(), "query_string": b"", "headers": []}
    asked, sent = [], []

    def django(environ, start_response):
        asked.append(environ)
        start_response(status, headers)
        yield b"step"

    async def send(message):
        sent.append(message.get("body"))

    async def run():
        front = Front(django)
        await asyncio.gather(*(front(scope, None, send) for _ in range(30)))

    with ThreadPoolExecutor(1) as thread:  # Playwright may have left a loop on this one.
        thread.submit(asyncio.run, run()).result()
    assert (len(asked), sent.count(b"step")) == (times_asked, 30)
