import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing, closing
from typing import Any, Literal, TypedDict, Unpack

import httpx

from . import types as t
from ._binding import Resource, Transport, endpoint, paged
from ._calls import Call, Listing, fields, route
from ._resources import Time
from ._stream import RunStream
from ._transport import AsyncTransport, SyncTransport

# Under the time after which proxies commonly give up on a request.
WAIT_SECONDS = 25
CUT_SHORT = "The run's stream keeps ending before the run does."


class RunOptions(TypedDict, total=False):
    input_role: Literal["user", "system"] | None
    user_id: str | None
    session_id: str | None
    context: t.Json | None
    metadata: t.Json | None
    if_busy: Literal["enqueue", "reject", "interrupt", "steer"] | None
    run_at: Time | None
    priority: Literal["high", "normal", "low"] | None
    idempotency_key: str | None


class RunFilter(TypedDict, total=False):
    status: t.RunStatus
    waiting_for: str
    short_id: str
    ancestor_id: str
    parent_call_id: str
    turn: bool
    agent: str
    user_id: str
    session_id: str
    parent_run_id: str
    schedule: str
    fork_of: str
    error_code: str
    metadata: t.Json
    since: Time
    until: Time
    limit: int


# An agent takes text or a list of parts, and a workflow any JSON.
Input = t.JsonValue


class Runs(Resource[Transport]):
    @endpoint
    def create(self, agent: str, input: Input, **options: Unpack[RunOptions]) -> Call[t.Run]:
        """Returns once the run is accepted."""
        key = options.pop("idempotency_key", None)
        body = {"agent": agent, "input": input, **fields(**options)}
        return Call("POST", "/v1/runs", body, idempotency_key=key)

    @endpoint
    def get(self, run_id: str, *, wait: int | None = None) -> Call[t.Run]:
        return Call("GET", route("/v1/runs/{}", run_id), query=fields(wait=wait))

    @paged
    def list(self, **filter: Unpack[RunFilter]) -> Listing[t.Run]:
        return Listing("/v1/runs", fields(**filter))

    @endpoint
    def troubles(self, *, minutes: int | None = None) -> Call[t.Json]:
        """What holds open runs up, and why runs have failed in the last `minutes`."""
        return Call("GET", "/v1/runs/troubles", query=fields(minutes=minutes))

    @paged
    def events(self, run_id: str, *, after: int | None = None) -> Listing[t.Event]:
        return Listing(route("/v1/runs/{}/events", run_id), fields(after=after))

    @paged
    def files(self, run_id: str) -> Listing[t.RunFile]:
        """Those of its inputs, and those that it has written."""
        return Listing(route("/v1/runs/{}/files", run_id))

    @endpoint
    def prompt(self, run_id: str, *, step: int | None = None) -> Call[t.Prompt]:
        """What a step was sent: the latest by default."""
        return Call("GET", route("/v1/runs/{}/prompt", run_id), query=fields(step=step))

    @endpoint
    def cancel(self, run_id: str) -> Call[t.Run]:
        return Call("POST", route("/v1/runs/{}/cancel", run_id))

    @endpoint
    def retry(self, run_id: str) -> Call[t.Run]:
        return Call("POST", route("/v1/runs/{}/retry", run_id))

    @endpoint
    def fork(
        self,
        run_id: str,
        *,
        keep_steps: int | None = None,
        overrides: t.Json | None = None,
        tools: Literal["recorded", "live"] | None = None,
        idempotency_key: str | None = None,
    ) -> Call[t.Run]:
        """Makes the run again outside its session, and returns once that is accepted."""
        body = fields(keep_steps=keep_steps, overrides=overrides, tools=tools)
        return Call("POST", route("/v1/runs/{}/fork", run_id), body, {}, idempotency_key)

    @endpoint
    def erase(self, run_id: str, *, dry_run: t.DryRun = False) -> Call[t.Erasure]:
        """Erases a run and its descendants, whether or not it has a user."""
        return Call("DELETE", route("/v1/runs/{}", run_id), query=fields(dry_run=dry_run))

    @endpoint
    def give_tool_result(self, run_id: str, tool_call_id: str, output: Any) -> Call[t.Run]:
        body = {"toolCallId": tool_call_id, "output": output}
        return Call("POST", route("/v1/runs/{}/tool-results", run_id), body)

    @endpoint
    def signal(
        self,
        run_id: str,
        name: str,
        payload: t.JsonValue = None,
        *,
        idempotency_key: str | None = None,
    ) -> Call[t.Run]:
        """The workflow's next `waitFor` of this name takes it, now or later."""
        path, body = route("/v1/runs/{}/signals", run_id), fields(name=name, payload=payload)
        return Call("POST", path, body, idempotency_key=idempotency_key)


def _is_settled(run: t.Run) -> bool:
    if run["waitingFor"] == "children":
        return bool(run["waitingOn"])
    return run["finishedAt"] is not None or run["waitingFor"] in ("approval", "client", "signal")


class SyncRuns(Runs[SyncTransport]):
    def run(self, agent: str, input: Input, **options: Unpack[RunOptions]) -> t.Run:
        """Accepts a run, and waits for it."""
        return self.wait(self.create(agent, input, **options)["id"])

    def wait(self, run_id: str) -> t.Run:
        """Returns once the run has ended, or needs an answer: see `waitingOn`."""
        while True:
            if _is_settled(run := self.get(run_id, wait=WAIT_SECONDS)):
                return run

    def stream(self, run_id: str, *, after: int = 0) -> Iterator[t.Event | t.Delta]:
        """Follows a run to its end. It reconnects by itself, and repeats no event and no text."""
        stream, settings = RunStream(run_id, after), self._transport.settings
        finished = False
        while True:
            failure: httpx.Response | Exception = httpx.ReadError(CUT_SHORT)
            try:
                request = stream.connect(settings)
                with closing(self._transport.http.send(request, stream=True)) as response:
                    if response.is_success:
                        for chunk in response.iter_bytes():
                            yield from stream.feed(chunk)
                    else:
                        response.read()
                        failure = response
                if response.is_success and not stream.had_events:
                    # The caller may have had the last event already.
                    stream.ended |= finished
                    finished = self.get(run_id)["finishedAt"] is not None
                if response.is_success and stream.ended:
                    return
            except httpx.TransportError as error:
                failure = error
            time.sleep(settings.delay("GET", stream.failures, failure))
            stream.failures += 1


class AsyncRuns(Runs[AsyncTransport]):
    async def run(self, agent: str, input: Input, **options: Unpack[RunOptions]) -> t.Run:
        """Accepts a run, and waits for it."""
        return await self.wait((await self.create(agent, input, **options))["id"])

    async def wait(self, run_id: str) -> t.Run:
        """Returns once the run has ended, or needs an answer: see `waitingOn`."""
        while True:
            if _is_settled(run := await self.get(run_id, wait=WAIT_SECONDS)):
                return run

    async def stream(self, run_id: str, *, after: int = 0) -> AsyncIterator[t.Event | t.Delta]:
        """Follows a run to its end. It reconnects by itself, and repeats no event and no text."""
        stream, settings = RunStream(run_id, after), self._transport.settings
        finished = False
        while True:
            failure: httpx.Response | Exception = httpx.ReadError(CUT_SHORT)
            try:
                http, request = self._transport.pools.current(), stream.connect(settings)
                async with aclosing(await http.send(request, stream=True)) as response:
                    if response.is_success:
                        async for chunk in response.aiter_bytes():
                            for update in stream.feed(chunk):
                                yield update
                    else:
                        await response.aread()
                        failure = response
                if response.is_success and not stream.had_events:
                    # The caller may have had the last event already.
                    stream.ended |= finished
                    finished = (await self.get(run_id))["finishedAt"] is not None
                if response.is_success and stream.ended:
                    return
            except httpx.TransportError as error:
                failure = error
            await asyncio.sleep(settings.delay("GET", stream.failures, failure))
            stream.failures += 1
