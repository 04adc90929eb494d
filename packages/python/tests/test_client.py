import asyncio
import pickle
import re
from datetime import UTC, datetime
from pathlib import Path

import httpx
import pytest

from runlore import AsyncClient, Client, RunloreError


def losing(method, times):
    """An HTTP client whose first replies are lost after the server has done the work."""
    sent = []

    def lose(response):
        if response.request.method == method:
            sent.append(response.request)
            if len(sent) <= times:
                raise httpx.ReadError("lost")

    return httpx.Client(event_hooks={"response": [lose]}), sent


class Cut(httpx.SyncByteStream, httpx.AsyncByteStream):
    """A response's body, which breaks after its first delta."""

    def __init__(self, stream):
        self.stream = stream

    def __iter__(self):
        for chunk in self.stream:
            yield chunk
            if b"event: delta" in chunk:
                raise httpx.ReadError("cut")

    async def __aiter__(self):
        async for chunk in self.stream:
            yield chunk
            if b"event: delta" in chunk:
                raise httpx.ReadError("cut")

    def close(self):
        self.stream.close()

    async def aclose(self):
        await self.stream.aclose()


def test_a_post_whose_reply_is_lost_makes_one_run(server, app, client):
    http, sent = losing("POST", 2)
    with http:
        run = Client(server.url + "/", server.key, app=app, http=http).runs.run("assistant", "Hi")
    assert (run["output"], len(sent)) == ("Hi.", 3)
    assert [each["id"] for each in client.runs.list()] == [run["id"]]


def test_an_idempotency_key_may_be_any_text(client):
    first, second = (client.runs.create("demo", "Hi", idempotency_key="订单 1") for _ in range(2))
    assert first["id"] == second["id"]


def test_a_patch_is_not_repeated_and_retries_run_out(server, app):
    http, sent = losing("PATCH", 9)
    with http, pytest.raises(httpx.ReadError):
        Client(server.url, server.key, app=app, http=http).users.change_state("ada", {"a": 1})
    assert len(sent) == 1

    busy = httpx.MockTransport(lambda r: sent.append(r) or httpx.Response(503, text="<html>"))
    with pytest.raises(RunloreError, match="503"):
        Client(server.url, "key", max_retries=1, http=httpx.Client(transport=busy)).runs.get("x")
    assert len(sent) == 3


def test_a_refusal_names_its_code_and_field(client):
    with pytest.raises(RunloreError) as refused:
        client.runs.create("assistant", "")
    error = pickle.loads(pickle.dumps(refused.value))
    assert (error.status, error.code, error.errors[0]["field"]) == (400, "invalid_request", "input")
    with pytest.raises(ValueError, match="cannot be an id"):
        client.sessions.erase("ada", "..")


async def test_lists_go_through_every_page(server, app, client):
    user, texts = "auth0|12/3 张+?", [f"text {n}" for n in range(5)]
    client.sessions.record(user, "s", [{"role": "user", "content": text} for text in texts])
    since = datetime(2020, 1, 1, tzinfo=UTC)
    assert [
        m["content"] for m in client.sessions.messages(user, "s", since=since, limit=2)
    ] == texts
    async with AsyncClient(server.url, server.key, app=app) as other:
        assert [m["content"] async for m in other.sessions.messages(user, "s", limit=2)] == texts


def test_a_filter_in_the_path_holds_for_every_page(client):
    for user in ("ada", "ada", "bob"):
        client.sessions.create(user)
    listed = client.iterate("/v1/sessions?userId=ada&limit=1")
    assert [session["userId"] for session in listed] == ["ada", "ada"]


def test_memory_is_written_found_and_erased(client):
    fact = client.memory.write("ada", "profile:city", "Bergen", importance="core")
    assert client.memory.search("ada", "Bergen", kinds=["fact"])["data"][0]["id"] == fact["id"]
    client.memory.erase("ada", fact["id"], dry_run=True)
    assert [each["value"] for each in client.memory.facts("ada")] == ["Bergen"]
    client.memory.erase("ada", fact["id"])
    assert list(client.memory.facts("ada")) == []


def test_a_user_is_exported_for_reading(client):
    client.sessions.record("ada", "mail", [{"role": "user", "content": "Hei"}], memory="none")
    [conversation] = client.users.export_readable("ada")["conversations"]
    assert conversation["name"] == "mail"
    assert [each["text"] for each in conversation["messages"]] == ["Hei"]


def test_a_run_is_erased_after_a_dry_run(client):
    run = client.runs.run("assistant", "Hello")
    assert client.runs.erase(run["id"], dry_run=True)["status"] == "dry_run"
    assert client.runs.get(run["id"])["output"] is not None
    receipt = client.runs.erase(run["id"])
    assert (receipt["kind"], receipt["stillNamedIn"]) == ("run", [])
    assert client.runs.get(run["id"])["output"] is None


def test_a_retracted_fact_keeps_its_history(client):
    fact = client.memory.write("ada", "profile:city", "Bergen")
    ended = client.memory.retract("ada", fact["id"])
    assert (ended["value"], ended["status"]) == ("Bergen", "retracted")
    assert list(client.memory.facts("ada")) == []
    assert list(client.memory.facts("ada", status="all")) == [ended]
    assert list(client.memory.runs("ada", fact["id"])) == []


@pytest.mark.parametrize("kind", ["sync", "async"])
def test_a_stream_resumes_and_misses_and_repeats_nothing(server, app, client, kind):
    run = client.runs.create("assistant", "hold")
    connections = []

    def on_response(response):
        if response.url.path.endswith("/events"):
            connections.append(response)
            if len(connections) <= 2:
                response.stream = Cut(response.stream)

    def on_request(request):
        # The step ends between the second connection and the third.
        if request.url.path.endswith("/events") and len(connections) == 2:
            client.runs.create("assistant", "release")
            client.runs.wait(run["id"])

    async def on_async_request(request):
        on_request(request)

    async def on_async_response(response):
        on_response(response)

    async def read_async(after):
        hooks = {"request": [on_async_request], "response": [on_async_response]}
        async with httpx.AsyncClient(event_hooks=hooks) as http:
            runs = AsyncClient(server.url, server.key, app=app, http=http).runs
            return [update async for update in runs.stream(run["id"], after=after)]

    def read(after):
        if kind == "async":
            return asyncio.run(read_async(after))
        with httpx.Client(event_hooks={"request": [on_request], "response": [on_response]}) as http:
            runs = Client(server.url, server.key, app=app, http=http).runs
            return list(runs.stream(run["id"], after=after))

    updates = read(0)
    events = [update for update in updates if update["type"] != "delta"]
    text = "".join(update["text"] for update in updates if update["type"] == "delta")
    assert len(connections) == 3
    assert events == list(client.runs.events(run["id"]))
    assert text == "😀\u2028one two"
    assert read(events[-1]["seq"]) == []


def test_one_async_client_serves_one_event_loop_after_another(server, app):
    other = AsyncClient(server.url, server.key, app=app, max_retries=0)
    for _ in range(2):
        assert asyncio.run(other.runs.run("assistant", "Hi"))["output"] == "Hi."


def test_the_readme_runs(server, monkeypatch):
    monkeypatch.setenv("RUNLORE_URL", server.url)
    monkeypatch.setenv("RUNLORE_API_KEY", server.key)
    readme = (Path(__file__).parents[1] / "README.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", readme, re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})


@pytest.mark.parametrize("given", [{"order": 1042}, [1, "two"], 0, None])
def test_a_workflow_takes_any_json_and_waiting_returns_for_a_signal(client, given):
    asked = client.runs.run("decide", given)
    assert (asked["waitingFor"], asked["waitingOn"][0]["for"]) == ("signal", "signal")

    client.runs.signal(asked["id"], "decision", False, idempotency_key="once")
    assert client.runs.wait(asked["id"])["output"] == {"input": given, "decision": False}
    with pytest.raises(RunloreError) as refused:
        client.runs.signal(asked["id"], "decision")
    assert refused.value.status == 409


async def test_a_schedule_is_defined_read_triggered_and_deleted(server, app):
    async with AsyncClient(server.url, server.key, app=app) as client:
        run = {"agent": "assistant", "input": "Report"}
        made = await client.schedules.put(
            "nightly", cron="0 2 * * *", timezone="Europe/Oslo", run=run, paused=True
        )
        assert (made["run"], made["ifMissed"], made["paused"]) == (run, "latest", True)
        read = await client.schedules.get("nightly", after=datetime(2030, 1, 1, tzinfo=UTC))
        assert read["next"][0] == "2030-01-01T01:00:00.000Z"

        started = await client.schedules.trigger("nightly")
        assert started["schedule"] == "nightly"
        await client.runs.create("assistant", "Hello")
        assert [each["id"] async for each in client.runs.list(schedule="nightly")] == [
            started["id"]
        ]

        assert [each["name"] async for each in client.schedules.list()] == ["nightly"]
        await client.schedules.delete("nightly")
        assert [each async for each in client.schedules.list()] == []


def test_a_file_goes_up_once_and_comes_back_as_bytes(server, app):
    http, sent = losing("POST", 1)
    with Client(server.url, server.key, app=app, http=http) as client:
        file = client.files.upload(b'{"a": 1}', name="ä.json", user_id="ada")
        assert file == {
            "id": file["id"],
            "name": "ä.json",
            "mediaType": "application/json",
            "bytes": 8,
        }
        assert len(sent) == 2
        assert client.files.get(file["id"]) == file
        assert client.files.download(file["id"]) == b'{"a": 1}'
        assert client.files.upload(b"\xff", media_type="image/png")["mediaType"] == "image/png"

        run = client.runs.create("demo", [{"type": "file", "fileId": file["id"]}], user_id="ada")
        assert list(client.runs.files(run["id"])) == [{**file, "origin": "upload"}]
        assert client.files.erase(file["id"])["kind"] == "file"
        with pytest.raises(RunloreError, match="no such file"):
            client.files.download(file["id"])


def test_a_token_a_hand_over_and_the_live_streams(server, app, client):
    token = client.users.create_token("ada", ["assistant"], context={"plan": "pro"})["token"]
    with pytest.raises(RunloreError) as refusal, Client(server.url, token) as browser:
        browser.users.state("ada")
    assert refusal.value.status == 403

    client.runs.run("assistant", "Follow up", user_id="ada", session_id="c", input_role="system")
    assert client.sessions.change("ada", "c", answered_by="human")["answeredBy"] == "human"
    assert [each["id"] for each in client.sessions.list(answered_by="human")] == ["c"]
    assert list(client.sessions.list(answered_by="agent")) == []

    updates = client.sessions.chat_updates("ada", "c", "assistant")
    assert next(updates)["data"]["role"] == "assistant"
    assert next(updates) == {"type": "session", "data": {"answeredBy": "human"}}
    version = client.sessions.get("ada", "c")["version"]
    client.sessions.record("ada", "c", [{"role": "assistant", "author": "Maria", "content": "Hi"}])
    assert next(updates)["data"]["metadata"]["author"] == "Maria"
    assert next(client.sessions.stream("ada", "c", after=version))["type"] == "message.recorded"

    async def first_event():
        async with AsyncClient(server.url, server.key, app=app) as waiting:
            async for event in waiting.sessions.stream("ada", "c"):
                return event["type"]

    assert asyncio.run(first_event()) == "run.accepted"


def test_a_document_is_stored_found_and_erased(client):
    stored = client.documents.put(
        "help", "faq/a.md", text="# Refunds\n\nFive days.", metadata={"page_id": 1}
    )
    assert (stored["title"], stored["metadata"]) == ("Refunds", {"page_id": 1})
    assert [each["id"] for each in client.documents.list("help", prefix="faq/")] == ["faq/a.md"]
    found = client.spaces.search("help", "refund", metadata={"page_id": 1})["data"]
    assert [(each["heading"], each["content"]) for each in found] == [("Refunds", "Five days.")]
    assert client.documents.erase("help", "faq/a.md")["counts"]["passages"] == 1
    assert client.spaces.get("help")["documents"] == 0
    client.spaces.erase("help")
    assert list(client.spaces.list()) == []


def test_a_run_is_forked_and_its_forks_are_listed(client):
    origin = client.runs.run("demo", "What time is it?")
    fork = client.runs.wait(client.runs.fork(origin["id"], keep_steps=1)["id"])
    assert fork["forkedFrom"] == {"runId": origin["id"], "keepSteps": 1}
    assert fork["output"] == origin["output"]
    assert [each["id"] for each in client.runs.list(fork_of=origin["id"])] == [fork["id"]]
    assert list(client.evals.list()) == []


def test_what_an_operator_looks_up(client, app):
    run = client.runs.run("demo", "Hello", user_id="Ann.Lee")
    assert client.whoami()["app"] == app
    assert {"name": app} in list(client.apps())
    assert "demo:rules" in [each["model"] for each in client.models()]
    assert list(client.users.list(prefix="ann.", ignore_case=True)) == [{"id": "Ann.Lee"}]
    found = client.runs.list(short_id=run["id"][-8:], turn=True)
    assert [each["id"] for each in found] == [run["id"]]
    assert client.runs.troubles(minutes=5) == {"data": []}
    assert client.runs.erase(run["id"], dry_run="list")["facts"] == {"erased": [], "restored": []}
    budget = {"per": "app", "period": "day", "limitUsd": 1}
    client.request("PUT", "/v1/budgets/all", body=budget)
    assert [each["userId"] for each in client.budget_accounts("all")["data"]] == [None]
