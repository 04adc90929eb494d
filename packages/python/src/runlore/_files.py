from . import types as t
from ._binding import Resource, Transport, endpoint
from ._calls import Call, fields, route


class Files(Resource[Transport]):
    @endpoint
    def upload(
        self,
        data: bytes,
        *,
        name: str | None = None,
        media_type: str | None = None,
        user_id: str | None = None,
        idempotency_key: str | None = None,
    ) -> Call[t.File]:
        """Without a `media_type`, the name's extension decides."""
        query = fields(name=name, user_id=user_id)
        return Call("POST", "/v1/files", data, query, idempotency_key, media_type)

    @endpoint
    def get(self, file_id: str) -> Call[t.File]:
        return Call("GET", route("/v1/files/{}", file_id))

    @endpoint
    def download(self, file_id: str) -> Call[bytes]:
        return Call("GET", route("/v1/files/{}/content", file_id))

    @endpoint
    def erase(self, file_id: str, *, dry_run: bool = False) -> Call[t.Erasure]:
        return Call("DELETE", route("/v1/files/{}", file_id), query=fields(dry_run=dry_run))
