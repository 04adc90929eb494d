"""A session service and a memory service for Google's ADK. They need the extra `adk`."""

from importlib.util import find_spec

if find_spec("google") is None or find_spec("google.adk") is None:
    raise ImportError("runlore.adk needs google-adk. Install runlore with its extra: runlore[adk]")

from ._memory import RunloreMemoryService
from ._service import runlore_app
from ._sessions import RunloreSessionService

__all__ = ["RunloreMemoryService", "RunloreSessionService", "runlore_app"]
