"""Sessions, users, memory and approvals. In a list, `limit` is the size of each page."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from . import types as t
from ._binding import Resource, Transport, endpoint, paged
from ._calls import Call, Listing, fields, route

Time = datetime | str


def _user(user_id: str) -> str:
    return route("/v1/users/{}", user_id)


def _session(user_id: str, session_id: str) -> str:
    return _user(user_id) + route("/sessions/{}", session_id)


class Sessions(Resource[Transport]):
    @endpoint
    def create(
        self, user_id: str, session_id: str | None = None, *, state: t.Json | None = None
    ) -> Call[t.Session]:
        return Call("POST", f"{_user(user_id)}/sessions", fields(id=session_id, state=state))

    @endpoint
    def get(
        self, user_id: str, session_id: str, *, last_message: bool | None = None
    ) -> Call[t.Session]:
        return Call("GET", _session(user_id, session_id), query=fields(last_message=last_message))

    @paged
    def list(
        self,
        user_id: str | None = None,
        *,
        answered_by: t.AnsweredBy | None = None,
        order: Literal["asc", "desc"] | None = None,
        last_message: bool | None = None,
        limit: int | None = None,
    ) -> Listing[t.Session]:
        query = fields(
            user_id=user_id,
            answered_by=answered_by,
            order=order,
            last_message=last_message,
            limit=limit,
        )
        return Listing("/v1/sessions", query)

    @endpoint
    def change(
        self,
        user_id: str,
        session_id: str,
        *,
        answered_by: t.AnsweredBy,
        reason: str | None = None,
        expected_version: int | None = None,
    ) -> Call[t.Session]:
        """Hands it over to a person, or back to the agent."""
        body = fields(answered_by=answered_by, reason=reason, expected_version=expected_version)
        return Call("PATCH", _session(user_id, session_id), body)

    @endpoint
    def change_state(
        self, user_id: str, session_id: str, delta: t.Json, *, expected_version: int | None = None
    ) -> Call[t.Session]:
        body = fields(delta=delta, expected_version=expected_version)
        return Call("PATCH", f"{_session(user_id, session_id)}/state", body)

    @endpoint
    def record(
        self,
        user_id: str,
        session_id: str,
        messages: Sequence[t.NewMessage],
        *,
        expected_version: int | None = None,
        if_exists: Literal["ignore", "replace"] | None = None,
        memory: t.MemoryMode | None = None,
        idempotency_key: str | None = None,
    ) -> Call[t.Recorded]:
        """Records a conversation that was held elsewhere."""
        body = fields(
            messages=messages, expected_version=expected_version, if_exists=if_exists, memory=memory
        )
        path = f"{_session(user_id, session_id)}/messages"
        return Call("POST", path, body, idempotency_key=idempotency_key)

    @paged
    def messages(
        self,
        user_id: str,
        session_id: str,
        *,
        since: Time | None = None,
        until: Time | None = None,
        last: int | None = None,
        limit: int | None = None,
    ) -> Listing[t.Message]:
        query = fields(since=since, until=until, last=last, limit=limit)
        return Listing(f"{_session(user_id, session_id)}/messages", query)

    @endpoint
    def remember(
        self, user_id: str, session_id: str, *, message_ids: Sequence[str] | None = None
    ) -> Call[t.Remembered]:
        path = f"{_session(user_id, session_id)}/remember"
        return Call("POST", path, fields(message_ids=message_ids))

    @endpoint
    def erase(
        self,
        user_id: str,
        session_id: str,
        *,
        keep_memories: bool = False,
        dry_run: t.DryRun = False,
    ) -> Call[t.Erasure]:
        query = fields(keep_memories=keep_memories, dry_run=dry_run)
        return Call("DELETE", _session(user_id, session_id), query=query)


class Users(Resource[Transport]):
    @paged
    def list(
        self,
        *,
        prefix: str | None = None,
        ignore_case: bool | None = None,
        limit: int | None = None,
    ) -> Listing[t.Json]:
        return Listing("/v1/users", fields(prefix=prefix, ignore_case=ignore_case, limit=limit))

    @endpoint
    def state(self, user_id: str) -> Call[t.ScopeState]:
        return Call("GET", f"{_user(user_id)}/state")

    @endpoint
    def change_state(
        self, user_id: str, delta: t.Json, *, expected_version: int | None = None
    ) -> Call[t.ScopeState]:
        body = fields(delta=delta, expected_version=expected_version)
        return Call("PATCH", f"{_user(user_id)}/state", body)

    @endpoint
    def create_token(
        self,
        user_id: str,
        agents: Sequence[str],
        *,
        context: t.Json | None = None,
        expires_in_seconds: float | None = None,
    ) -> Call[t.IssuedToken]:
        """A token with which the user's browser can chat."""
        body = fields(agents=agents, context=context, expires_in_seconds=expires_in_seconds)
        return Call("POST", f"{_user(user_id)}/tokens", body)

    @endpoint
    def export_readable(self, user_id: str) -> Call[t.ReadableExport]:
        """What is held about the user, as one document for them to read."""
        return Call("GET", f"{_user(user_id)}/export", query=fields(format="readable"))

    @endpoint
    def erase(self, user_id: str, *, dry_run: t.DryRun = False) -> Call[t.Erasure]:
        return Call("DELETE", _user(user_id), query=fields(dry_run=dry_run))


class Memory(Resource[Transport]):
    @paged
    def facts(
        self,
        user_id: str,
        *,
        key: str | None = None,
        status: str | None = None,
        as_of: Time | None = None,
        limit: int | None = None,
    ) -> Listing[t.Fact]:
        query = fields(key=key, status=status, as_of=as_of, limit=limit)
        return Listing(f"{_user(user_id)}/memories", query)

    @endpoint
    def write(
        self,
        user_id: str,
        key: str,
        value: str,
        *,
        importance: t.Importance | None = None,
        valid_from: Time | None = None,
        replaces: str | None = None,
    ) -> Call[t.Fact]:
        """Writes or corrects a fact. A note may name the id of the note that it `replaces`."""
        body = fields(
            key=key, value=value, importance=importance, valid_from=valid_from, replaces=replaces
        )
        return Call("POST", f"{_user(user_id)}/memories", body)

    @endpoint
    def retract(self, user_id: str, fact_id: str) -> Call[t.Fact]:
        """Ends a fact, and keeps its history."""
        return Call("POST", _user(user_id) + route("/memories/{}/retract", fact_id))

    @endpoint
    def search(
        self,
        user_id: str,
        query: str | None = None,
        *,
        kinds: Sequence[t.ItemKind] | None = None,
        limit: int | None = None,
        as_of: Time | None = None,
    ) -> Call[t.SearchResult]:
        body = fields(query=query, kinds=kinds, limit=limit, as_of=as_of)
        return Call("POST", f"{_user(user_id)}/memories/search", body)

    @paged
    def runs(self, user_id: str, memory_id: str) -> Listing[t.Run]:
        """The runs that were given an item."""
        return Listing(_user(user_id) + route("/memories/{}/runs", memory_id), {})

    @endpoint
    def status(self, user_id: str) -> Call[t.Json]:
        return Call("GET", f"{_user(user_id)}/memories/status")

    @endpoint
    def erase(self, user_id: str, memory_id: str, *, dry_run: t.DryRun = False) -> Call[t.Erasure]:
        """Takes a fact's id, or any search result's `memoryId`."""
        path = _user(user_id) + route("/memories/{}", memory_id)
        return Call("DELETE", path, query=fields(dry_run=dry_run))


class Approvals(Resource[Transport]):
    @paged
    def list(
        self,
        *,
        run_id: str | None = None,
        user_id: str | None = None,
        status: str | None = None,
        order: Literal["asc", "desc"] | None = None,
    ) -> Listing[t.Approval]:
        query = fields(run_id=run_id, user_id=user_id, status=status, order=order)
        return Listing("/v1/approvals", query)

    @endpoint
    def answer(
        self,
        approval_id: str,
        *,
        approved: bool,
        reason: str | None = None,
        decided_by: str | None = None,
    ) -> Call[t.Approval]:
        body = fields(approved=approved, reason=reason, decided_by=decided_by)
        return Call("POST", route("/v1/approvals/{}", approval_id), body)
