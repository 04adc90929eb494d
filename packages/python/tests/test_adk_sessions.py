import asyncio
from datetime import UTC, datetime

import pytest
from google.adk.errors import StaleSessionError
from google.adk.errors.already_exists_error import AlreadyExistsError
from google.adk.events import Event, EventActions
from google.adk.sessions import Session
from google.genai import types

from runlore import RunloreError
from runlore.adk import RunloreSessionService, runlore_app


@pytest.fixture
def key(app):
    return {"app_name": app, "user_id": "auth0|12/3", "session_id": "a/b?c %2F张"}


async def test_events_and_state_come_back_whole_as_independent_copies(sessions, key):
    session = await sessions.create_session(**key)
    odd = {"id": 2**63 + 1, "text": ["a\0b"], "tag": {"adk:json": "1"}, "none": None}
    parts = [
        types.Part(text="a\0b", thought_signature=b"\xff\x00"),
        types.Part.from_bytes(data=b"\x89PNG\xff", mime_type="image/png"),
        types.Part.from_function_call(name="f", args=odd),
    ]
    event = Event(
        author="agent",
        content=types.Content(role="model", parts=parts),
        long_running_tool_ids={"a", "b"},
        actions=EventActions(state_delta=odd, artifact_delta={"file": 0}, escalate=True),
    )
    await sessions.append_event(session, event)

    first = await sessions.get_session(**key)
    assert first == session
    assert first.state == odd
    first.state["text"].append("changed")
    first.events[0].author = "changed"
    assert await sessions.get_session(**key) == session


async def test_state_that_is_not_json_is_stored_as_adk_stores_it(sessions, key):
    state = {"at": datetime(2026, 1, 1, tzinfo=UTC), "call": len, "temp:x": object()}
    session = await sessions.create_session(**key, state=state)
    assert session.state == {"at": "2026-01-01T00:00:00Z", "call": repr(len)}


async def test_of_racing_copies_one_wins_but_one_copy_can_be_shared(server, sessions, key):
    session = await sessions.create_session(**key)
    await asyncio.gather(*(sessions.append_event(session, Event(author="a")) for _ in range(4)))

    async def race():
        async with RunloreSessionService(server.url, server.key) as other:
            return await other.append_event(session.model_copy(deep=True), Event(author="b"))

    results = await asyncio.gather(*(race() for _ in range(4)), return_exceptions=True)
    assert sorted(type(each).__name__ for each in results) == ["Event"] + ["StaleSessionError"] * 3
    assert len((await sessions.get_session(**key)).events) == 5


async def test_a_copy_is_stale_once_its_id_names_a_new_session(sessions, key):
    old = await sessions.create_session(**key)
    await sessions.delete_session(**key)
    await sessions.create_session(**key)
    with pytest.raises(StaleSessionError):
        await sessions.append_event(old, Event(author="a"))


async def test_a_session_from_json_is_checked_by_its_events(sessions, key):
    session = await sessions.create_session(**key)
    current, behind = (Session.model_validate_json(session.model_dump_json()) for _ in range(2))
    event = await sessions.append_event(current, Event(author="a"))
    with pytest.raises(StaleSessionError):
        await sessions.append_event(behind, Event(author="a"))
    with pytest.raises(AlreadyExistsError):
        await sessions.append_event(current, event)
    await sessions.append_event(current, Event(author="a"))


async def test_an_app_key_says_which_app_it_lacks(server):
    # The TypeScript package's tests expect the same name.
    assert runlore_app("my shop 😀") == "my_shop_-1ef4f63b549d6389"
    async with RunloreSessionService(server.url, server.shop_key) as own:
        await own.create_session(app_name="shop", user_id="ada", session_id="s")
        with pytest.raises(RunloreError, match='not for the app "other"'):
            await own.get_session(app_name="other", user_id="ada", session_id="s")
    async with RunloreSessionService(server.url, server.shop_key, app="shop") as pinned:
        session = await pinned.get_session(app_name="other", user_id="ada", session_id="s")
        assert session.app_name == "other"
