import asyncio
from typing import Any
from weakref import WeakValueDictionary

import httpx
from google.adk.errors import StaleSessionError
from google.adk.errors.already_exists_error import AlreadyExistsError
from google.adk.errors.session_not_found_error import SessionNotFoundError
from google.adk.events import Event
from google.adk.sessions import BaseSessionService, Session
from google.adk.sessions.base_session_service import GetSessionConfig, ListSessionsResponse

from .. import types as t
from .._client import AsyncClient
from .._errors import RunloreError
from ._events import from_time, time_of, to_event, to_message, to_time
from ._service import Service, is_id, is_missing
from ._state import from_state, to_state

STALE = (
    "The session has been modified in storage since it was loaded. "
    "Please reload the session before appending more events."
)
PAGE = 1000
MAX_LAST = 1_000_000
LAST_SECOND = 253_402_300_799


class RunloreSessionService(Service, BaseSessionService):
    """Keeps ADK's sessions in Runlore, and behaves as ADK's `DatabaseSessionService` does.

    Args:
        app: The Runlore app of all sessions, whatever their `app_name`.
        memory: With "index" or "extract", events enter memory as they are appended.
        delete_memories: Deleting a session also erases what memory has from it.
    """

    def __init__(
        self,
        url: str | None = None,
        api_key: str | None = None,
        *,
        app: str | None = None,
        memory: t.MemoryMode = "none",
        delete_memories: bool = False,
        max_retries: int = 5,
        http: httpx.AsyncClient | None = None,
    ) -> None:
        super().__init__(url, api_key, app, max_retries, http)
        self._memory = memory
        self._delete_memories = delete_memories
        self._turns: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    async def create_session(
        self,
        *,
        app_name: str,
        user_id: str,
        state: dict[str, Any] | None = None,
        session_id: str | None = None,
    ) -> Session:
        with self._in_app(app_name) as client:
            try:
                stored = await client.sessions.create(
                    user_id, session_id or None, state=to_state(state or {})
                )
            except RunloreError as error:
                if error.code == "already_exists":
                    raise AlreadyExistsError(
                        f"Session with id {session_id} already exists."
                    ) from error
                raise
        return _to_session(app_name, stored, [])

    async def get_session(
        self,
        *,
        app_name: str,
        user_id: str,
        session_id: str,
        config: GetSessionConfig | None = None,
    ) -> Session | None:
        if not (is_id(user_id) and is_id(session_id)):
            return None
        with self._in_app(app_name) as client:
            try:
                # The version is read first, so a write in between leaves this copy marked stale.
                stored = await client.sessions.get(user_id, session_id, last_message=True)
                events = await _read_events(client, stored, config or GetSessionConfig())
            except RunloreError as error:
                if is_missing(error):
                    return None
                raise
        return _to_session(app_name, stored, events)

    async def list_sessions(
        self, *, app_name: str, user_id: str | None = None
    ) -> ListSessionsResponse:
        if user_id is not None and not is_id(user_id):
            return ListSessionsResponse()
        with self._in_app(app_name) as client:
            listed = client.sessions.list(user_id, order="asc", last_message=True, limit=PAGE)
            # A session that is written to meanwhile can come up on two pages.
            found = {(s["userId"], s["id"]): _to_session(app_name, s, []) async for s in listed}
        return ListSessionsResponse(
            sessions=sorted(found.values(), key=lambda s: (s.last_update_time, s.user_id, s.id))
        )

    async def delete_session(self, app_name: str, user_id: str, session_id: str) -> None:
        if not (is_id(user_id) and is_id(session_id)):
            return
        with self._in_app(app_name) as client:
            try:
                keep = not self._delete_memories
                await client.sessions.erase(user_id, session_id, keep_memories=keep)
            except RunloreError as error:
                if not is_missing(error):
                    raise

    async def get_user_state(self, *, app_name: str, user_id: str) -> dict[str, Any]:
        if not is_id(user_id):
            return {}
        with self._in_app(app_name) as client:
            state = from_state((await client.users.state(user_id))["state"])
        return {key.removeprefix("user:"): value for key, value in state.items()}

    async def append_event(self, session: Session, event: Event) -> Event:
        if event.partial:
            return event
        self._apply_temp_state(session, event)
        event = self._trim_temp_delta_state(event)
        # Parallel agents share one session object: each must see the version the last one left.
        turn = (asyncio.get_running_loop(), session.app_name, session.user_id, session.id)
        async with self._turns.setdefault(turn, asyncio.Lock()):
            with self._in_app(session.app_name) as client:
                try:
                    await self._store(client, session, event)
                except RunloreError as error:
                    if is_missing(error):
                        raise SessionNotFoundError(f"Session {session.id} not found.") from error
                    if error.code == "version_conflict":
                        raise StaleSessionError(STALE) from error
                    raise
            return await super().append_event(session, event)

    async def _store(self, client: AsyncClient, session: Session, event: Event) -> None:
        marker = getattr(session, "_storage_update_marker", None)
        before = await client.sessions.get(session.user_id, session.id, last_message=not marker)
        if not (marker == _marker(before) if marker else _seems_current(session, before)):
            raise StaleSessionError(STALE)
        recorded = await client.sessions.record(
            session.user_id,
            session.id,
            [to_message(event)],
            expected_version=before["version"],
            memory=self._memory,
        )
        if recorded["session"]["version"] == before["version"]:
            raise AlreadyExistsError(f"Event with id {event.id} already exists.")
        session._storage_update_marker = _marker(recorded["session"])
        session.last_update_time = event.timestamp


def _marker(stored: t.Session) -> str:
    # The version alone would not tell a session from a later one with the same id.
    return f"{stored['createdAt']}/{stored['version']}"


def _last_update(stored: t.Session) -> float:
    last = stored.get("lastMessage")
    return time_of(last) if last else from_time(stored["createdAt"])


def _seems_current(session: Session, stored: t.Session) -> bool:
    """ADK's rule for a session that was built by hand or from JSON, and so has no marker."""
    if _last_update(stored) <= session.last_update_time:
        return True
    last = stored.get("lastMessage")
    return (last["id"] if last else None) == (session.events[-1].id if session.events else None)


def _to_session(app_name: str, stored: t.Session, events: list[Event]) -> Session:
    session = Session(
        app_name=app_name,
        user_id=stored["userId"],
        id=stored["id"],
        state=from_state(stored["state"]),
        events=events,
        last_update_time=_last_update(stored),
    )
    session._storage_update_marker = _marker(stored)
    return session


async def _read_events(
    client: AsyncClient, stored: t.Session, config: GetSessionConfig
) -> list[Event]:
    count, after = config.num_recent_events, config.after_timestamp
    if count == 0 or not stored.get("lastMessage"):
        return []
    at = (stored["userId"], stored["id"])
    since = to_time(min(after, LAST_SECOND)) if after and after > 0 else None
    if count is not None and count <= MAX_LAST:
        # The latest by timestamp are no older than the oldest of those that were appended last.
        tail = client.sessions.messages(*at, since=since, last=count, limit=PAGE)
        since = min([message["createdAt"] async for message in tail], default=since)
    events = [to_event(m) async for m in client.sessions.messages(*at, since=since, limit=PAGE)]
    events = [event for event in events if after is None or event.timestamp >= after]
    events.sort(key=lambda event: event.timestamp)
    return events[-count:] if count else events
