import json
import re
from typing import Any

from google.adk.events import EventActions

from ..types import Json

# Runlore reads numbers as 64-bit floats and repairs text. A value that this would change is kept
# as its JSON text, under this key.
EXACT = "adk:json"


def to_state(delta: Json) -> Json:
    stored = {key: value for key, value in delta.items() if not key.startswith("temp:")}
    # ADK's own serialiser decides what becomes of dates, models, bytes and callables.
    plain = EventActions(state_delta=stored).model_dump(mode="json")["state_delta"]
    return {key: v if _is_safe(v) else {EXACT: json.dumps(v)} for key, v in plain.items()}


def from_state(state: Json) -> Json:
    restored: Json = {}
    for key, value in state.items():
        if not (isinstance(value, dict) and value.keys() == {EXACT}):
            restored[key] = value
        elif value[EXACT]:  # Empty is TypeScript's `undefined`.
            restored[key] = json.loads(value[EXACT])
    return restored


def _is_safe(value: Any) -> bool:
    if isinstance(value, dict):
        return EXACT not in value and _is_safe([*value, *value.values()])
    if isinstance(value, list):
        return all(_is_safe(each) for each in value)
    if isinstance(value, str):
        return not re.search(r"[\0\ud800-\udfff]", value)
    if isinstance(value, int | float):
        return abs(value) < 2**53
    return True
