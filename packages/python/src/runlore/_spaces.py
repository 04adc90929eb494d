from . import types as t
from ._binding import Resource, Transport, endpoint, paged
from ._calls import Call, Listing, fields, route


class Spaces(Resource[Transport]):
    @paged
    def list(self, *, limit: int | None = None) -> Listing[t.Space]:
        return Listing("/v1/spaces", fields(limit=limit))

    @endpoint
    def get(self, space: str) -> Call[t.Space]:
        return Call("GET", route("/v1/spaces/{}", space))

    @endpoint
    def search(
        self, space: str, query: str, *, limit: int | None = None, metadata: t.Json | None = None
    ) -> Call[t.Passages]:
        body = fields(query=query, limit=limit, metadata=metadata)
        return Call("POST", route("/v1/spaces/{}/search", space), body)

    @endpoint
    def erase(self, space: str, *, dry_run: bool = False) -> Call[t.Erasure]:
        return Call("DELETE", route("/v1/spaces/{}", space), query=fields(dry_run=dry_run))


class Documents(Resource[Transport]):
    @endpoint
    def put(
        self,
        space: str,
        document_id: str,
        *,
        text: str | None = None,
        file_id: str | None = None,
        media_type: str | None = None,
        title: str | None = None,
        url: str | None = None,
        metadata: t.Json | None = None,
    ) -> Call[t.Document]:
        """Adds or replaces it, and returns once search finds it. A missing space is created."""
        body = fields(
            text=text,
            file_id=file_id,
            media_type=media_type,
            title=title,
            url=url,
            metadata=metadata,
        )
        return Call("PUT", _document(space, document_id), body)

    @endpoint
    def get(self, space: str, document_id: str) -> Call[t.Document]:
        return Call("GET", _document(space, document_id))

    @paged
    def list(
        self, space: str, *, prefix: str | None = None, limit: int | None = None
    ) -> Listing[t.Document]:
        return Listing(route("/v1/spaces/{}/documents", space), fields(prefix=prefix, limit=limit))

    @endpoint
    def erase(self, space: str, document_id: str, *, dry_run: bool = False) -> Call[t.Erasure]:
        return Call("DELETE", _document(space, document_id), query=fields(dry_run=dry_run))


def _document(space: str, document_id: str) -> str:
    return route("/v1/spaces/{}/documents/{}", space, document_id)
