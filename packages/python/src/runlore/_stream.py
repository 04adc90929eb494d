import json
import re
from collections.abc import Iterator
from typing import Final

import httpx

from ._calls import Call, route
from ._transport import Settings
from .types import Delta, Event

ENDINGS = frozenset({"run.succeeded", "run.failed", "run.cancelled"})
WORDS: Final = ("reasoning", "text")
# The server sends a keep-alive every 10 s, so this much silence is a dead connection.
SILENCE = httpx.Timeout(45, connect=10)


class RunStream:
    """How far a reader has come in a run, across connections. It does no I/O."""

    def __init__(self, run_id: str, after: int) -> None:
        self.ended = False
        self.had_events = False
        self.failures = 0
        self._path = route("/v1/runs/{}/events", run_id)
        self._after = after
        self._seen: dict[tuple[int, int, str], int] = {}
        self._pending = b""

    def connect(self, settings: Settings) -> httpx.Request:
        self._pending = b""
        self.had_events = False
        request = settings.build(Call("GET", self._path))
        request.headers.update({"accept": "text/event-stream", "last-event-id": str(self._after)})
        request.extensions["timeout"] = SILENCE.as_dict()
        return request

    def feed(self, chunk: bytes) -> Iterator[Event | Delta]:
        # As bytes, since splitting text into lines would also split at a U+2028 in the JSON.
        *frames, self._pending = re.split(rb"\r?\n\r?\n", self._pending + chunk)
        for frame in frames:
            self.failures = 0
            lines = [line.partition(b":") for line in frame.splitlines()]
            data = b"\n".join(value for name, _, value in lines if name == b"data")
            if not data.strip():
                continue
            update = json.loads(data)
            if any(name == b"event" and value.strip() == b"delta" for name, _, value in lines):
                update["type"] = "delta"
                yield from self._unseen_part(update, update.pop("offset"))
            else:
                if update["type"] == "model.completed":
                    yield from self._rest_of_step(update)
                self._after = update["seq"]
                self.had_events = True
                # A run that failed and was retried goes on, so only the stream's end settles it.
                self.ended = update["type"] in ENDINGS
                yield update

    def _rest_of_step(self, event: Event) -> Iterator[Delta]:
        """A step that ends between two connections has no deltas left. Its event has the rest."""
        step, attempt = event["data"]["step"], event["data"]["attempt"]
        if not any((step, attempt, kind) in self._seen for kind in WORDS):
            return
        parts = (event["content"] or {}).get("parts", [])
        for kind in WORDS:
            text = "".join(part["text"] for part in parts if part["type"] == kind)
            whole = Delta(type="delta", step=step, attempt=attempt, kind=kind, text=text)
            yield from self._unseen_part(whole, 0)

    def _unseen_part(self, delta: Delta, offset: int) -> Iterator[Delta]:
        """A new connection sends the step's text from its beginning. Offsets count UTF-16 units."""
        key = (delta["step"], delta["attempt"], delta["kind"])
        units = delta["text"].encode("utf-16-le", "surrogatepass")
        seen = max(self._seen.get(key, 0), offset)
        self._seen[key] = max(seen, offset + len(units) // 2)
        if text := units[2 * (seen - offset) :].decode("utf-16-le", "surrogatepass"):
            yield {**delta, "text": text}
