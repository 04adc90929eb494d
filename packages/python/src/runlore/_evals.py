from . import types as t
from ._binding import Resource, Transport, endpoint, paged
from ._calls import Call, Listing, fields, route


class Evals(Resource[Transport]):
    """`runlore eval` makes them."""

    @paged
    def list(self, *, limit: int | None = None) -> Listing[t.EvalListing]:
        return Listing("/v1/evals", fields(limit=limit))

    @endpoint
    def get(self, eval_id: str) -> Call[t.Eval]:
        return Call("GET", route("/v1/evals/{}", eval_id))
