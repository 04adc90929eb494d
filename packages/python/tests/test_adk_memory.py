import asyncio

import pytest
from google.adk.agents import LlmAgent
from google.adk.events import Event, EventActions
from google.adk.memory.memory_entry import MemoryEntry
from google.adk.models import BaseLlm, LlmResponse
from google.adk.runners import Runner
from google.adk.sessions import InMemorySessionService
from google.adk.tools import ToolContext, preload_memory
from google.genai.types import Content, Part

from runlore.adk import RunloreMemoryService, RunloreSessionService

WORDS = "I live in Oslo"


def words(text):
    return Content(role="user", parts=[Part(text=text)])


def said(text, **rest):
    return Event(author="user", content=words(text), **rest)


@pytest.fixture
def ada(app):
    return {"app_name": app, "user_id": "ada"}


@pytest.fixture
def recall(memory, ada):
    async def recall(query):
        found = await memory.search_memory(**ada, query=query)
        return [entry.content.parts[0].text for entry in found.memories]

    return recall


class Scripted(BaseLlm):
    replies: list[Part]
    prompts: list[str]

    async def generate_content_async(self, llm_request, stream=False):
        self.prompts.append(f"{llm_request.config.system_instruction} {llm_request.contents}")
        yield LlmResponse(content=Content(role="model", parts=[self.replies.pop(0)]))


def add_to_list(item: str, tool_context: ToolContext) -> dict:
    """Adds an item to the shopping list."""
    tool_context.state["user:list"] = [*tool_context.state.get("user:list", []), item]
    tool_context.state["added"] = 1
    return {"ok": True}


async def remember(callback_context):
    await callback_context.add_session_to_memory()


async def test_state_survives_a_restart_and_a_second_session_recalls_the_first(server, app):
    async def say(session_id, text, *replies):
        model = Scripted(model="scripted", replies=list(replies), prompts=[])
        agent = LlmAgent(
            name="shopper",
            model=model,
            instruction="List: {user:list?}. Added here: {added?}.",
            tools=[add_to_list, preload_memory],
            after_agent_callback=remember,
        )
        async with (
            RunloreSessionService(server.url, server.key) as sessions,
            RunloreMemoryService(server.url, server.key) as memory,
        ):
            services = {"session_service": sessions, "memory_service": memory}
            runner = Runner(app_name=app, agent=agent, auto_create_session=True, **services)
            turn = runner.run_async(user_id="ada", session_id=session_id, new_message=words(text))
            assert [event async for event in turn][-1].content.parts == [replies[-1]]
        return model.prompts[0]

    call = Part.from_function_call(name="add_to_list", args={"item": "oat milk"})
    await say("monday", "I am allergic to hazelnuts", call, Part(text="Added."))
    server.restart()

    prompt = await say("tuesday", "What am I allergic to?", Part(text="Hazelnuts."))
    assert "List: ['oat milk']. Added here: ." in prompt
    assert "I am allergic to hazelnuts" in prompt
    prompt = await say("monday", "Thanks", Part(text="Bye."))
    assert "Added here: 1." in prompt
    assert "add_to_list" in prompt


@pytest.mark.parametrize("kept_in", ["runlore", "elsewhere"])
async def test_a_session_enters_memory_once_and_stays(
    kept_in, sessions, memory, recall, ada, client
):
    service = sessions if kept_in == "runlore" else InMemorySessionService()
    session = await service.create_session(**ada)
    await service.append_event(session, said(WORDS))
    assert await recall("Oslo") == []

    await memory.add_session_to_memory(session)
    await memory.add_session_to_memory(session)
    async with asyncio.timeout(60):
        while not list(client.memory.facts("ada")):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    # Memory's work has not made this copy stale.
    await service.append_event(session, said("My kayak is red"))
    await service.delete_session(**ada, session_id=session.id)
    assert (await recall("Oslo")).count(WORDS) == 1
    assert await recall("kayak") == []


async def test_only_the_given_events_are_added(sessions, memory, recall, ada):
    session = await sessions.create_session(**ada)
    await sessions.append_event(session, said("kayak one", invocation_id="1"))
    await sessions.append_event(session, said("kayak two", invocation_id="2"))
    events = [session.events[0], said("kayak note")]
    await memory.add_events_to_memory(**ada, session_id=session.id, events=events)
    assert sorted(await recall("kayak")) == ["kayak note", "kayak one"]

    rewind = Event(author="user", actions=EventActions(rewind_before_invocation_id="2"))
    await sessions.append_event(session, rewind)
    await memory.add_session_to_memory(session)
    assert "kayak two" not in await recall("kayak")


async def test_an_entry_is_added_once_and_deleted(memory, ada):
    for _ in range(2):
        await memory.add_memory(**ada, memories=[MemoryEntry(content=words("My kayak is red"))])
    [entry] = (await memory.search_memory(**ada, query="kayak")).memories
    for _ in range(2):
        await memory.delete_memory(**ada, memory_id=entry.id)
    assert (await memory.search_memory(**ada, query="kayak")).memories == []


async def test_options_remember_at_once_and_erase_with_the_session(server, recall, ada):
    options = {"memory": "index", "delete_memories": True}
    async with RunloreSessionService(server.url, server.key, **options) as sessions:
        session = await sessions.create_session(**ada)
        await sessions.append_event(session, said(WORDS))
        assert await recall("Oslo") == [WORDS]
        await sessions.delete_session(**ada, session_id=session.id)
    assert await recall("Oslo") == []
