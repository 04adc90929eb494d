import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

import httpx

from .._client import AsyncClient
from .._errors import RunloreError


def runlore_app(app_name: str) -> str:
    """The Runlore app of an ADK app: its name, or if Runlore refuses that, one made from it."""
    if re.fullmatch(r"[A-Za-z0-9_][A-Za-z0-9_.-]{0,63}", app_name):
        return app_name
    readable = re.sub(r"[^A-Za-z0-9_]+", "_", app_name)[:40] or "_"
    return f"{readable}-{hashlib.sha256(app_name.encode()).hexdigest()[:16]}"


def is_id(text: str) -> bool:
    """Nothing can be stored under any other text."""
    return re.fullmatch(r"(?!\.\.?\Z)[^\0\ud800-\udfff]{1,256}", text) is not None


def is_missing(error: RunloreError) -> bool:
    """A 404 of a wrong URL or another key's app must not pass for a missing session."""
    return error.code == "not_found" and "no such session" in error.detail


class Service:
    """The connection of either service."""

    def __init__(
        self,
        url: str | None,
        api_key: str | None,
        app: str | None,
        max_retries: int,
        http: httpx.AsyncClient | None,
    ) -> None:
        self._client = AsyncClient(url, api_key, max_retries=max_retries, http=http)
        self._app = app

    @contextmanager
    def _in_app(self, app_name: str) -> Iterator[AsyncClient]:
        app = self._app or runlore_app(app_name)
        try:
            yield self._client._with_app(app)
        except RunloreError as error:
            if error.code != "not_found" or "no such app." not in error.detail:
                raise
            raise RunloreError(
                error.status,
                error.code,
                f'This API key is not for the app "{app}". '
                "Pass the key's own app as app=, or use an admin key.",
            ) from error

    async def close(self) -> None:
        await self._client.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
