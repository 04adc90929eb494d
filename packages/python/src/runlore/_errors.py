import httpx


class RunloreError(Exception):
    """The API refused a request. `code` is stable, and `errors` names the fields at fault."""

    def __init__(
        self, status: int, code: str, detail: str, errors: list[dict[str, str]] | None = None
    ) -> None:
        # With all its arguments here, the error can be pickled and so cross processes.
        super().__init__(status, code, detail, errors)
        self.status = status
        self.code = code
        self.detail = detail
        self.errors = errors or []

    def __str__(self) -> str:
        return self.detail


def error_from(response: httpx.Response) -> RunloreError:
    try:
        problem = response.json()
    except ValueError:
        problem = None
    # A proxy in front of the API answers with something other than a problem document.
    if not isinstance(problem, dict):
        problem = {}
    return RunloreError(
        response.status_code,
        problem.get("code", "http_error"),
        problem.get("detail", f"The server answered {response.status_code}."),
        problem.get("errors"),
    )
