import copy
from typing import Any, Self

import httpx

from ._binding import Resource, Transport, endpoint, paged
from ._calls import Call, Listing, fields, route
from ._evals import Evals
from ._files import Files
from ._following import AsyncSessions, SyncSessions
from ._resources import Approvals, Memory, Users
from ._runs import AsyncRuns, SyncRuns
from ._schedules import Schedules
from ._spaces import Documents, Spaces
from ._transport import AsyncTransport, LoopPools, Settings, SyncTransport
from .types import Json


class _OwnRoutes(Resource[Transport]):
    @endpoint
    def whoami(self) -> Call[Json]:
        """Which key this is, and which app it acts in."""
        return Call("GET", "/v1/whoami")

    @paged
    def apps(self) -> Listing[Json]:
        return Listing("/v1/apps")

    @paged
    def models(self) -> Listing[Json]:
        """Their quotas, and the fleet's use of each."""
        return Listing("/v1/models")

    @endpoint
    def budget_accounts(self, name: str, *, limit: int | None = None) -> Call[Json]:
        """Who has spent the most of a budget in this period."""
        return Call("GET", route("/v1/budgets/{}/accounts", name), query=fields(limit=limit))

    @endpoint
    def request(
        self,
        method: str,
        path: str,
        *,
        body: Any = None,
        query: Json | None = None,
        idempotency_key: str | None = None,
    ) -> Call[Any]:
        """Any route, with the same retries and errors."""
        return Call(method.upper(), path, body, query or {}, idempotency_key)

    @paged
    def iterate(self, path: str, *, query: Json | None = None) -> Listing[Any]:
        """Every item of any list."""
        return Listing(path, query or {})


class Client(_OwnRoutes[SyncTransport]):
    """`url` and `api_key` default to RUNLORE_URL and RUNLORE_API_KEY. An admin key acts in `app`.

    A request is sent again, up to `max_retries` times, after a network error, a 429, or a 502 to
    504. A POST carries an idempotency key, so that a retry cannot do its work twice.
    """

    def __init__(
        self,
        url: str | None = None,
        api_key: str | None = None,
        *,
        app: str | None = None,
        max_retries: int = 5,
        http: httpx.Client | None = None,
    ) -> None:
        transport = SyncTransport(Settings(url, api_key, app, max_retries), http)
        super().__init__(transport)
        self.runs = SyncRuns(transport)
        self.approvals = Approvals(transport)
        self.schedules = Schedules(transport)
        self.evals = Evals(transport)
        self.spaces = Spaces(transport)
        self.documents = Documents(transport)
        self.sessions = SyncSessions(transport)
        self.users = Users(transport)
        self.files = Files(transport)
        self.memory = Memory(transport)

    def close(self) -> None:
        self._transport.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncClient(_OwnRoutes[AsyncTransport]):
    """The same as `Client`, for asyncio."""

    def __init__(
        self,
        url: str | None = None,
        api_key: str | None = None,
        *,
        app: str | None = None,
        max_retries: int = 5,
        http: httpx.AsyncClient | None = None,
    ) -> None:
        self._use(AsyncTransport(Settings(url, api_key, app, max_retries), LoopPools(http)))

    def _use(self, transport: AsyncTransport) -> None:
        self._transport = transport
        self.runs = AsyncRuns(transport)
        self.approvals = Approvals(transport)
        self.schedules = Schedules(transport)
        self.evals = Evals(transport)
        self.spaces = Spaces(transport)
        self.documents = Documents(transport)
        self.sessions = AsyncSessions(transport)
        self.users = Users(transport)
        self.files = Files(transport)
        self.memory = Memory(transport)

    def _with_app(self, app: str) -> Self:
        """A client for another app, on the same connections."""
        other, settings = copy.copy(self), copy.copy(self._transport.settings)
        settings.app = app
        other._use(AsyncTransport(settings, self._transport.pools))
        return other

    async def close(self) -> None:
        await self._transport.pools.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
