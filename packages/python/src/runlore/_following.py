"""Streams that have no end of their own: a session's events, and a chat's updates."""

import asyncio
import json
import re
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing, closing
from typing import Any
from urllib.parse import quote

import httpx

from . import types as t
from ._calls import Call, route
from ._resources import Sessions
from ._stream import SILENCE
from ._transport import AsyncTransport, Settings, SyncTransport

CUT_SHORT = "The stream keeps ending before it has sent anything."


class Feed:
    """How far a reader has come, across connections. It does no I/O."""

    def __init__(self, path: str, after: int, headers: dict[str, str], *, named: bool) -> None:
        self.failures = 0
        self._path = path
        self._headers = {**headers, "accept": "text/event-stream", "last-event-id": str(after)}
        self._named = named
        self._pending = b""

    def connect(self, settings: Settings) -> httpx.Request:
        self._pending = b""
        request = settings.build(Call("GET", self._path))
        request.headers.update(self._headers)
        request.extensions["timeout"] = SILENCE.as_dict()
        return request

    def feed(self, chunk: bytes) -> Iterator[Any]:
        # As bytes, since splitting text into lines would also split at a U+2028 in the JSON.
        *frames, self._pending = re.split(rb"\r?\n\r?\n", self._pending + chunk)
        for frame in frames:
            self.failures = 0
            lines = (line.partition(b":") for line in frame.splitlines())
            field = {name: value.strip() for name, _, value in lines}
            if b"id" in field:
                self._headers["last-event-id"] = field[b"id"].decode()
            if b"data" in field:
                data = json.loads(field[b"data"])
                yield {"type": field[b"event"].decode(), "data": data} if self._named else data


def _events(user_id: str, session_id: str, after: int) -> Feed:
    path = route("/v1/users/{}/sessions/{}/events", user_id, session_id)
    return Feed(path, after, {}, named=False)


def _updates(user_id: str, session_id: str, agent: str) -> Feed:
    path = route("/v1/chat/{}/{}/updates", agent, session_id)
    return Feed(path, 0, {"runlore-user": quote(user_id, safe="")}, named=True)


class SyncSessions(Sessions[SyncTransport]):
    def stream(self, user_id: str, session_id: str, *, after: int = 0) -> Iterator[t.Event]:
        """Follows a session's events. It reconnects by itself, and repeats none."""
        return self._follow(_events(user_id, session_id, after))

    def chat_updates(self, user_id: str, session_id: str, agent: str) -> Iterator[t.ChatUpdate]:
        """A chat's UI messages, and then each one that is new or has changed."""
        return self._follow(_updates(user_id, session_id, agent))

    def _follow(self, feed: Feed) -> Iterator[Any]:
        settings = self._transport.settings
        while True:
            failure: httpx.Response | Exception = httpx.ReadError(CUT_SHORT)
            try:
                request = feed.connect(settings)
                with closing(self._transport.http.send(request, stream=True)) as response:
                    if response.is_success:
                        for chunk in response.iter_bytes():
                            yield from feed.feed(chunk)
                    else:
                        response.read()
                        failure = response
            except httpx.TransportError as error:
                failure = error
            time.sleep(settings.delay("GET", feed.failures, failure))
            feed.failures += 1


class AsyncSessions(Sessions[AsyncTransport]):
    def stream(self, user_id: str, session_id: str, *, after: int = 0) -> AsyncIterator[t.Event]:
        """Follows a session's events. It reconnects by itself, and repeats none."""
        return self._follow(_events(user_id, session_id, after))

    def chat_updates(
        self, user_id: str, session_id: str, agent: str
    ) -> AsyncIterator[t.ChatUpdate]:
        """A chat's UI messages, and then each one that is new or has changed."""
        return self._follow(_updates(user_id, session_id, agent))

    async def _follow(self, feed: Feed) -> AsyncIterator[Any]:
        settings = self._transport.settings
        while True:
            failure: httpx.Response | Exception = httpx.ReadError(CUT_SHORT)
            try:
                http, request = self._transport.pools.current(), feed.connect(settings)
                async with aclosing(await http.send(request, stream=True)) as response:
                    if response.is_success:
                        async for chunk in response.aiter_bytes():
                            for update in feed.feed(chunk):
                                yield update
                    else:
                        await response.aread()
                        failure = response
            except httpx.TransportError as error:
                failure = error
            await asyncio.sleep(settings.delay("GET", feed.failures, failure))
            feed.failures += 1
