"""An ADK event is one message: its words for memory, and the whole event as its payload."""

import json
from datetime import UTC, datetime

from google.adk.events import Event
from google.genai.types import Content, Part

from ..types import Message, NewMessage, Role
from ._state import to_state

# The event is JSON text, which Runlore neither rounds nor repairs.
PAYLOAD = "adkPython"


def to_time(timestamp: float) -> str:
    return datetime.fromtimestamp(timestamp, UTC).isoformat(timespec="milliseconds")


def from_time(time: str) -> float:
    return datetime.fromisoformat(time).timestamp()


def text_of(content: Content | None) -> str:
    parts = (content.parts if content else None) or []
    return "\n".join(part.text for part in parts if part.text and not part.thought)


def to_words(event: Event) -> NewMessage:
    role: Role = "user" if event.author == "user" else "assistant"
    text = text_of(event.content)
    message: NewMessage = {
        "role": "tool" if not text and event.get_function_responses() else role,
        "content": text or None,
        "author": event.author[:128] or None,
        "createdAt": to_time(event.timestamp),
    }
    if event.id:
        message["id"] = event.id
    return message


def to_message(event: Event) -> NewMessage:
    message = to_words(event)
    message["payload"] = {PAYLOAD: json.dumps(event.model_dump(mode="json", exclude_none=True))}
    message["stateDelta"] = to_state(event.actions.state_delta)
    return message


def stored_event(message: Message | None) -> str | None:
    payload = message["payload"] if message else None
    return payload.get(PAYLOAD) if isinstance(payload, dict) else None


def time_of(message: Message) -> float:
    stored = stored_event(message)
    return float(json.loads(stored)["timestamp"]) if stored else from_time(message["createdAt"])


def to_event(message: Message) -> Event:
    if stored := stored_event(message):
        return Event.model_validate(json.loads(stored))
    # A run's message, or one recorded by another program, is shown as its text.
    text = message["content"] or ""
    if not isinstance(text, str):
        text = "\n".join(part.get("text", "") for part in text if part["type"] == "text")
    is_user = message["role"] == "user"
    content = Content(role="user" if is_user else "model", parts=[Part(text=text)])
    return Event(
        id=message["id"],
        invocation_id=message["runId"] or "",
        author="user" if is_user else message["author"] or message["role"],
        timestamp=from_time(message["createdAt"]),
        content=content if text else None,
    )
