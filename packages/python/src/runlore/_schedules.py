from . import types as t
from ._binding import Resource, Transport, endpoint, paged
from ._calls import Call, Listing, fields, route
from ._resources import Time


class Schedules(Resource[Transport]):
    @endpoint
    def put(
        self,
        name: str,
        *,
        cron: str,
        run: t.Json,
        timezone: str | None = None,
        if_missed: t.IfMissed | None = None,
        if_running: t.IfRunning | None = None,
        paused: bool | None = None,
    ) -> Call[t.Schedule]:
        """`run` is the body of `POST /v1/runs`, with the API's names, such as `userId`."""
        body = fields(
            cron=cron,
            run=run,
            timezone=timezone,
            if_missed=if_missed,
            if_running=if_running,
            paused=paused,
        )
        return Call("PUT", route("/v1/schedules/{}", name), body)

    @endpoint
    def get(self, name: str, *, after: Time | None = None) -> Call[t.Schedule]:
        """Its `next` times are those after `after`: now by default."""
        return Call("GET", route("/v1/schedules/{}", name), query=fields(after=after))

    @paged
    def list(self, *, after: Time | None = None, limit: int | None = None) -> Listing[t.Schedule]:
        return Listing("/v1/schedules", fields(after=after, limit=limit))

    @endpoint
    def delete(self, name: str) -> Call[None]:
        return Call("DELETE", route("/v1/schedules/{}", name))

    @endpoint
    def trigger(self, name: str, *, idempotency_key: str | None = None) -> Call[t.Run]:
        """Starts its run now, and returns once that is accepted."""
        path = route("/v1/schedules/{}/trigger", name)
        return Call("POST", path, idempotency_key=idempotency_key)
