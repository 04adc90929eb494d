"""A route is described once, with no I/O, and either transport carries it out."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Generic, TypeVar
from urllib.parse import quote

T = TypeVar("T")


@dataclass(frozen=True)
class Call(Generic[T]):
    method: str
    path: str
    body: Any = None
    query: Mapping[str, Any] = field(default_factory=dict)
    idempotency_key: str | None = None
    # Of a body that is bytes. Any other is sent as JSON.
    media_type: str | None = None


@dataclass(frozen=True)
class Listing(Generic[T]):
    path: str
    query: Mapping[str, Any] = field(default_factory=dict)


def route(template: str, *ids: str) -> str:
    """Fills a path with ids, which may hold any character."""
    for each in ids:
        # A URL resolves these away, so the request would reach another route.
        if each in ("", ".", ".."):
            raise ValueError(f'"{each}" cannot be an id.')
    return template.format(*(quote(each, safe="") for each in ids))


def fields(**given: Any) -> dict[str, Any]:
    """Keyword arguments under the API's names. `None` leaves a field out."""
    return {_camel_case(name): value for name, value in given.items() if value is not None}


def encode_body(body: Any) -> bytes:
    if isinstance(body, bytes):
        return body
    return json.dumps(body, default=_time, allow_nan=False, separators=(",", ":")).encode()


def encode_query(query: Mapping[str, Any]) -> dict[str, str]:
    flat: dict[str, str] = {}
    for name, value in query.items():
        if isinstance(value, Mapping):
            flat |= encode_query({f"{name}.{key}": inner for key, inner in value.items()})
        elif isinstance(value, datetime):
            flat[name] = _time(value)
        elif isinstance(value, list):
            flat[name] = ",".join(value)
        elif value is not None:
            flat[name] = value if isinstance(value, str) else json.dumps(value)
    return flat


def _time(value: object) -> str:
    if isinstance(value, datetime):
        return value.isoformat()
    raise TypeError(f"A {type(value).__name__} cannot be sent as JSON.")


def _camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.title() for word in rest)
