"""Binds a route to its resource's transport, so that one definition is typed for both clients."""

from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, overload

from ._calls import Call, Listing
from ._transport import AsyncTransport, SyncTransport

P = ParamSpec("P")
T = TypeVar("T")
Transport = TypeVar("Transport", SyncTransport, AsyncTransport)


class Resource(Generic[Transport]):
    def __init__(self, transport: Transport) -> None:
        self._transport: Transport = transport


class endpoint(Generic[P, T]):
    def __init__(self, describe: Callable[Concatenate[Any, P], Call[T]]) -> None:
        self._describe = describe

    @overload
    def __get__(self, resource: Resource[SyncTransport], owner: type) -> Callable[P, T]: ...
    @overload
    def __get__(
        self, resource: Resource[AsyncTransport], owner: type
    ) -> Callable[P, Coroutine[Any, Any, T]]: ...
    def __get__(self, resource: Resource[Any] | None, owner: type) -> Any:
        return _bind(self._describe, resource, "call")


class paged(Generic[P, T]):
    def __init__(self, describe: Callable[Concatenate[Any, P], Listing[T]]) -> None:
        self._describe = describe

    @overload
    def __get__(
        self, resource: Resource[SyncTransport], owner: type
    ) -> Callable[P, Iterator[T]]: ...
    @overload
    def __get__(
        self, resource: Resource[AsyncTransport], owner: type
    ) -> Callable[P, AsyncIterator[T]]: ...
    def __get__(self, resource: Resource[Any] | None, owner: type) -> Any:
        return _bind(self._describe, resource, "iterate")


def _bind(describe: Callable[..., Any], resource: Resource[Any] | None, verb: str) -> Any:
    if resource is None:
        return describe
    method = describe.__get__(resource)
    perform = getattr(resource._transport, verb)
    return wraps(method)(lambda *args, **kwargs: perform(method(*args, **kwargs)))
