"""A phone that costs little, so that a thousand can share two cores with the server."""

import asyncio
import gzip
import re
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass
from urllib.parse import urlencode, urlsplit

from benchmarks.load import USER_AGENT

_HIDDEN = re.compile(r'<input type="hidden"\s+name="(\w+)"\s+value="([^"]*)"')


@dataclass(frozen=True)
class Reply:
    status: int
    headers: dict[str, str]  # By lower-case names.
    body: bytes

    @property
    def text(self) -> str:
        packed = self.headers.get("content-encoding") == "gzip"
        return (gzip.decompress(self.body) if packed else self.body).decode()

    @property
    def hidden_fields(self) -> dict[str, str]:
        return dict(_HIDDEN.findall(self.text))

    @property
    def stream_address(self) -> str:
        return str(re.findall(r'data-changes="([^"]+)"', self.text)[0])


class Phone:
    """One connection and its cookies. `seconds` has the time that each request took."""

    def __init__(self, url: str) -> None:
        self.server = urlsplit(url)
        self.cookies: dict[str, str] = {}
        self.more_headers: list[str] = []
        self.seconds: list[float] = []
        self._line: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._turn = asyncio.Lock()

    async def send(
        self, path: str, form: dict[str, str] | None = None, htmx: bool = False
    ) -> Reply:
        """Follows redirects, and raises for a status of 400 or more."""
        reply = await self.exchange(path, form, htmx)
        if reply.status >= 400:
            raise RuntimeError(f"{reply.status} for {path}")
        return await self.send(reply.headers["location"]) if "location" in reply.headers else reply

    async def submit(self, path: str, page: Reply, htmx: bool = False, **fields: str) -> Reply:
        return await self.send(path, page.hidden_fields | fields, htmx)

    async def exchange(
        self, path: str, form: dict[str, str] | None = None, htmx: bool = False
    ) -> Reply:
        started = time.perf_counter()
        async with self._turn:
            if not self._line or self._line[0].at_eof():
                self.close()
                self._line = await self._connect()
            reader, writer = self._line
            writer.write(self._request(path, form, htmx))
            status, headers = await self._read_head(reader)
            if headers.get("transfer-encoding") == "chunked":
                body = b"".join([chunk async for chunk in _chunks(reader)])
            else:
                body = await reader.readexactly(int(headers.get("content-length", 0)))
        self.seconds.append(time.perf_counter() - started)
        return Reply(status, headers, body)

    async def listen(self, address: str) -> AsyncIterator[str]:
        """Each new version on a stream, which has a connection of its own."""
        reader, writer = await self._connect()
        try:
            writer.write(self._request(address))
            if (status := (await self._read_head(reader))[0]) != 200:
                raise RuntimeError(f"{status} for {address}")
            last = None
            async for chunk in _chunks(reader):
                for version in re.findall(r'data: "([\w-]*)"', chunk.decode()):
                    if version != last:
                        yield (last := version)
        finally:
            writer.close()

    def close(self) -> None:
        if self._line:
            self._line[1].close()
        self._line = None

    async def _connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        return await asyncio.open_connection(self.server.hostname, self.server.port)

    def _request(self, path: str, form: dict[str, str] | None = None, htmx: bool = False) -> bytes:
        body = urlencode(form or {})
        lines = [f"{'GET' if form is None else 'POST'} {path} HTTP/1.1"]
        lines += [f"Host: {self.server.netloc}", "Accept-Encoding: gzip", *self.more_headers]
        lines.append(f"User-Agent: {USER_AGENT}")
        if self.cookies:
            lines.append(f"Cookie: {'; '.join(map('='.join, self.cookies.items()))}")
        if htmx:
            lines.append("HX-Request: true")
        if form is not None:
            lines.append("Content-Type: application/x-www-form-urlencoded")
            lines.append(f"Content-Length: {len(body)}")
        return "\r\n".join([*lines, "", body]).encode()

    async def _read_head(self, reader: asyncio.StreamReader) -> tuple[int, dict[str, str]]:
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1").split("\r\n")[:-2]
        headers = {}
        for name, _colon, value in (line.partition(":") for line in lines):
            headers[name.lower()] = value.strip()
            if name.lower() == "set-cookie":
                key, _equals, content = value.strip().partition(";")[0].partition("=")
                self.cookies[key] = content
        return int(first.split()[1]), headers


async def _chunks(reader: asyncio.StreamReader) -> AsyncIterator[bytes]:
    while size := int(await reader.readline(), 16):
        yield (await reader.readexactly(size + 2))[:-2]
    await reader.readline()
