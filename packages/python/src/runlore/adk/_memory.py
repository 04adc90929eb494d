import hashlib
from collections.abc import Mapping, Sequence

import httpx
from google.adk.events import Event, get_active_events
from google.adk.memory import BaseMemoryService
from google.adk.memory.base_memory_service import SearchMemoryResponse
from google.adk.memory.memory_entry import MemoryEntry
from google.adk.sessions import Session
from google.genai.types import Content, Part

from .. import types as t
from .._client import AsyncClient
from .._errors import RunloreError
from ._events import from_time, stored_event, text_of, to_time, to_words
from ._service import Service, is_id, is_missing

# Every memory has a source message. This session holds those that belong to no other.
LOOSE = "adk-memory"
BATCH = 100
UNSTORED = "__adk_internal_unstored_event"


class RunloreMemoryService(Service, BaseMemoryService):
    """ADK's memory on Runlore's facts, messages and episodes. It works with any session service.

    Args:
        app: The Runlore app of all memories, whatever their `app_name`.
        limit: The most memories that a search returns.
        kinds: The kinds of item that a search returns. The default is all.
    """

    def __init__(
        self,
        url: str | None = None,
        api_key: str | None = None,
        *,
        app: str | None = None,
        limit: int = 10,
        kinds: Sequence[t.ItemKind] | None = None,
        max_retries: int = 5,
        http: httpx.AsyncClient | None = None,
    ) -> None:
        super().__init__(url, api_key, app, max_retries, http)
        self._limit = limit
        self._kinds = kinds

    async def add_session_to_memory(self, session: Session) -> None:
        await self.add_events_to_memory(
            app_name=session.app_name,
            user_id=session.user_id,
            session_id=session.id,
            events=session.events,
        )

    async def add_events_to_memory(
        self,
        *,
        app_name: str,
        user_id: str,
        events: Sequence[Event],
        session_id: str | None = None,
        custom_metadata: Mapping[str, object] | None = None,
    ) -> None:
        messages = [
            to_words(event)
            for event in get_active_events(list(events))
            if not event.partial and UNSTORED not in (event.custom_metadata or {})
        ]
        with self._in_app(app_name) as client:
            await _add(client, user_id, session_id or LOOSE, messages)

    async def add_memory(
        self,
        *,
        app_name: str,
        user_id: str,
        memories: Sequence[MemoryEntry],
        custom_metadata: Mapping[str, object] | None = None,
    ) -> None:
        with self._in_app(app_name) as client:
            await _add(client, user_id, LOOSE, [_from_entry(entry) for entry in memories])

    async def search_memory(
        self, *, app_name: str, user_id: str, query: str
    ) -> SearchMemoryResponse:
        if not query.strip() or not is_id(user_id):
            return SearchMemoryResponse()
        with self._in_app(app_name) as client:
            found = await client.memory.search(user_id, query, kinds=self._kinds, limit=self._limit)
        return SearchMemoryResponse(memories=[_to_entry(item) for item in found["data"]])

    async def delete_memory(
        self, *, app_name: str, user_id: str, memory_id: str | None = None
    ) -> None:
        if not memory_id:
            raise ValueError("memory_id is required: it is the id of an entry of search_memory.")
        try:
            with self._in_app(app_name) as client:
                await client.memory.erase(user_id, memory_id)
        except RunloreError as error:
            # Deleting twice is no error, but a key for another app is.
            if error.code != "not_found" or isinstance(error.__cause__, RunloreError):
                raise


async def _add(
    client: AsyncClient, user_id: str, session_id: str, messages: list[t.NewMessage]
) -> None:
    """Remembers what the session has of these messages, and records the others first."""
    by_id = {m.get("id") or _hash(m): m for m in messages if m.get("content")}
    if not by_id:
        return
    try:
        known = await client.sessions.remember(user_id, session_id, message_ids=list(by_id))
        missing = known["unknown"]
        if not missing:
            return
        # Writing to a session of the session service would make the Runner's copy of it stale.
        session = await client.sessions.get(user_id, session_id, last_message=True)
        if stored_event(session["lastMessage"]):
            session_id = LOOSE
    except RunloreError as error:
        if not is_missing(error):
            raise
        missing = list(by_id)
    for start in range(0, len(missing), BATCH):
        batch: list[t.NewMessage] = [{**by_id[i], "id": i} for i in missing[start : start + BATCH]]
        await client.sessions.record(user_id, session_id, batch, memory="none")
    await client.sessions.remember(user_id, session_id, message_ids=missing)


def _hash(message: t.NewMessage) -> str:
    return hashlib.sha256(ascii(sorted(message.items())).encode()).hexdigest()


def _from_entry(entry: MemoryEntry) -> t.NewMessage:
    is_user = entry.author in (None, "user") and entry.content.role != "model"
    message: t.NewMessage = {
        "role": "user" if is_user else "assistant",
        "content": text_of(entry.content),
        "author": entry.author,
    }
    if entry.id:
        message["id"] = entry.id
    if entry.timestamp:
        message["createdAt"] = to_time(from_time(entry.timestamp))
    return message


def _to_entry(item: t.Item) -> MemoryEntry:
    role = "model" if item.get("role") == "assistant" else "user"
    return MemoryEntry(
        id=item["memoryId"],
        content=Content(role=role, parts=[Part(text=item["content"])]),
        author=item.get("author") or item.get("role"),
        timestamp=item["at"],
        custom_metadata={"kind": item["kind"], "score": item["score"], "sources": item["sources"]},
    )
