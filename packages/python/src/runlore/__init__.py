"""A client for Runlore's HTTP API. The services for Google's ADK are in `runlore.adk`."""

from ._client import AsyncClient, Client
from ._errors import RunloreError

__all__ = ["AsyncClient", "Client", "RunloreError"]
