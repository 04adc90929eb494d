import asyncio
import os
import random
import threading
import time
import uuid
from collections.abc import AsyncIterator, Iterator
from typing import Any, TypeVar, cast

import httpx

from ._calls import Call, Listing, encode_body, encode_query
from ._errors import RunloreError, error_from

T = TypeVar("T")

RETRIED_STATUSES = frozenset({429, 502, 503, 504})
MAX_DELAY_SECONDS = 30.0
# Longer than the 60 s for which the API may hold a reply.
TIMEOUT = httpx.Timeout(70, connect=10)


class Settings:
    """What both transports share: how a request is built, and when it is sent again."""

    def __init__(
        self, url: str | None, api_key: str | None, app: str | None, max_retries: int
    ) -> None:
        api_key = api_key or os.environ.get("RUNLORE_API_KEY")
        if not api_key:
            raise ValueError("Pass api_key, or set RUNLORE_API_KEY.")
        self.url = (url or os.environ.get("RUNLORE_URL") or "http://127.0.0.1:7411").rstrip("/")
        self.api_key = api_key
        self.app = app
        self.max_retries = max_retries

    def build(self, call: Call[Any]) -> httpx.Request:
        headers = httpx.Headers({"authorization": f"Bearer {self.api_key}"}, encoding="utf-8")
        if self.app is not None:
            headers["runlore-app"] = self.app
        if call.media_type is not None:
            headers["content-type"] = call.media_type
        elif call.body is not None and not isinstance(call.body, bytes):
            headers["content-type"] = "application/json"
        if call.method == "POST":
            headers["idempotency-key"] = call.idempotency_key or str(uuid.uuid4())
        return httpx.Request(
            call.method,
            # Merged, since `params` would replace a query that is in the path.
            httpx.URL(self.url + call.path).copy_merge_params(encode_query(call.query)),
            headers=headers,
            content=None if call.body is None else encode_body(call.body),
            extensions={"timeout": TIMEOUT.as_dict()},
        )

    def delay(self, method: str, retries: int, failure: httpx.Response | Exception) -> float:
        """How long to wait before the next try. Raises the failure if there is to be none."""
        error = error_from(failure) if isinstance(failure, httpx.Response) else failure
        refused = isinstance(error, RunloreError) and error.status not in RETRIED_STATUSES
        # A PATCH has no key. If its reply is lost, sending it again could undo a later change.
        may_repeat = method != "PATCH" or isinstance(error, httpx.ConnectError)
        if refused or not may_repeat or retries >= self.max_retries:
            raise error
        asked = (
            failure.headers.get("retry-after", "") if isinstance(failure, httpx.Response) else ""
        )
        backoff = 0.2 * 2.0 ** min(retries, 10) * random.uniform(0.5, 1)
        return min(max(backoff, int(asked) if asked.isdecimal() else 0), MAX_DELAY_SECONDS)


class SyncTransport:
    def __init__(self, settings: Settings, http: httpx.Client | None) -> None:
        self.settings = settings
        self.http = http or httpx.Client()
        self._owned = http is None

    def call(self, call: Call[T]) -> T:
        request = self.settings.build(call)
        retries = 0
        while True:
            outcome: httpx.Response | Exception
            try:
                outcome = self.http.send(request)
            except httpx.TransportError as error:
                outcome = error
            else:
                if outcome.is_success:
                    return cast(T, _read(outcome))
            time.sleep(self.settings.delay(call.method, retries, outcome))
            retries += 1

    def iterate(self, listing: Listing[T]) -> Iterator[T]:
        page: dict[str, Any] = {}
        while True:
            page = self.call(_next_page(listing, page))
            yield from page["data"]
            if page.get("nextCursor") is None:
                return

    def close(self) -> None:
        if self._owned:
            self.http.close()


class LoopPools:
    """A connection belongs to the event loop that opened it, and programs such as ADK's
    `Runner.run` start a loop for each call. So each loop has a pool of its own."""

    def __init__(self, given: httpx.AsyncClient | None) -> None:
        self._given = given
        self._pools: dict[asyncio.AbstractEventLoop, httpx.AsyncClient] = {}
        self._lock = threading.Lock()

    def current(self) -> httpx.AsyncClient:
        if self._given:
            return self._given
        loop = asyncio.get_running_loop()
        with self._lock:
            if loop not in self._pools:
                self._pools = {key: old for key, old in self._pools.items() if not key.is_closed()}
                self._pools[loop] = httpx.AsyncClient()
            return self._pools[loop]

    async def close(self) -> None:
        with self._lock:
            pool = self._pools.pop(asyncio.get_running_loop(), None)
        if pool:
            await pool.aclose()


class AsyncTransport:
    def __init__(self, settings: Settings, pools: LoopPools) -> None:
        self.settings = settings
        self.pools = pools

    async def call(self, call: Call[T]) -> T:
        request = self.settings.build(call)
        retries = 0
        while True:
            outcome: httpx.Response | Exception
            try:
                outcome = await self.pools.current().send(request)
            except httpx.TransportError as error:
                outcome = error
            else:
                if outcome.is_success:
                    return cast(T, _read(outcome))
            await asyncio.sleep(self.settings.delay(call.method, retries, outcome))
            retries += 1

    async def iterate(self, listing: Listing[T]) -> AsyncIterator[T]:
        page: dict[str, Any] = {}
        while True:
            page = await self.call(_next_page(listing, page))
            for item in page["data"]:
                yield item
            if page.get("nextCursor") is None:
                return


def _next_page(listing: Listing[Any], page: dict[str, Any]) -> Call[dict[str, Any]]:
    return Call("GET", listing.path, query={**listing.query, "cursor": page.get("nextCursor")})


def _read(response: httpx.Response) -> Any:
    if response.status_code == 204:
        return None
    if "content-disposition" in response.headers:
        return response.content
    media_type = response.headers.get("content-type", "").partition(";")[0]
    return response.json() if media_type == "application/json" else response.text
