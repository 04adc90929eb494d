"""The API's JSON, as it is sent and received."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict

Json = dict[str, Any]
JsonValue = str | int | float | bool | list[Any] | Mapping[str, Any] | None
Role = Literal["user", "assistant", "tool", "system"]
MemoryMode = Literal["extract", "index", "none"]
ItemKind = Literal["fact", "message", "episode"]
Importance = Literal["core", "high", "medium", "low"]
RunStatus = Literal["queued", "running", "waiting", "succeeded", "failed", "cancelled"]
IfMissed = Literal["latest", "all", "skip"]
IfRunning = Literal["skip", "allow"]


class Usage(TypedDict):
    inputTokens: int
    outputTokens: int
    costUsd: float | None


class RunError(TypedDict):
    code: str
    message: str


WaitingOn = TypedDict(
    "WaitingOn", {"for": Literal["approval", "client", "signal"], "id": str, "runId": str}
)


class Citation(TypedDict):
    id: str
    space: str
    documentId: str
    title: str | None
    url: str | None
    heading: str | None
    page: int | None


class ForkedFrom(TypedDict):
    runId: str
    keepSteps: int
    approximate: NotRequired[bool]


class Run(TypedDict):
    id: str
    agent: str
    userId: str | None
    sessionId: str | None
    parentRunId: str | None
    schedule: str | None
    forkedFrom: ForkedFrom | None
    status: RunStatus
    waitingFor: str | None
    waitingOn: list[WaitingOn]
    inputMessageId: str | None
    output: Any
    error: RunError | None
    finishReason: str | None
    sources: list[Citation]
    steps: int
    usage: Usage
    metadata: Json
    traceId: str
    createdAt: str
    startedAt: str | None
    finishedAt: str | None


class ScheduleError(TypedDict):
    code: str
    message: str
    at: str


class Schedule(TypedDict):
    name: str
    source: Literal["config", "api"]
    version: int | None
    updatedAt: str | None
    cron: str
    timezone: str
    run: Json
    ifMissed: IfMissed
    ifRunning: IfRunning
    paused: bool
    next: list[str]
    pendingTicks: int
    error: ScheduleError | None


class Prompt(TypedDict):
    model: str
    instructions: str
    messages: list[Json]
    tools: list[Json]


class Event(TypedDict):
    id: str
    seq: int
    type: str
    version: int
    app: str
    userId: str | None
    sessionId: str | None
    runId: str | None
    at: str
    data: Json
    content: Json | None


class Delta(TypedDict):
    """A piece of the step in progress. A new `attempt` voids the step's earlier pieces."""

    type: Literal["delta"]
    step: int
    attempt: int
    kind: Literal["text", "reasoning", "tool-input"]
    text: str
    toolCallId: NotRequired[str]
    tool: NotRequired[str]


class Approval(TypedDict):
    id: str
    runId: str
    forkOf: str | None
    userId: str | None
    context: Json | None
    tool: str
    input: Any
    status: str
    expiresAt: str | None
    decidedBy: str | None


class NewMessage(TypedDict):
    role: Role
    id: NotRequired[str]
    content: NotRequired[str | list[Json] | None]
    author: NotRequired[str | None]
    createdAt: NotRequired[str]
    stateDelta: NotRequired[Json]
    payload: NotRequired[Any]


class Message(TypedDict):
    id: str
    role: Role
    content: str | list[Json] | None
    author: str | None
    createdAt: str
    payload: Any
    runId: str | None


AnsweredBy = Literal["agent", "human"]


class IssuedToken(TypedDict):
    token: str
    expiresAt: str


class ChatUpdate(TypedDict):
    type: Literal["message", "removed", "session", "reset"]
    data: Json


class Session(TypedDict):
    id: str
    userId: str
    state: Json
    answeredBy: AnsweredBy
    version: int
    createdAt: str
    updatedAt: str
    lastMessage: NotRequired[Message | None]


class Recorded(TypedDict):
    data: list[Message]
    session: Session


class Remembered(TypedDict):
    indexing: int
    extracting: int
    unknown: NotRequired[list[str]]


class ScopeState(TypedDict):
    state: Json
    version: int


class Source(TypedDict):
    sessionId: str | None
    messageId: str | None
    quote: str | None


class Fact(TypedDict):
    id: str
    key: str
    value: str | None
    status: Literal["active", "superseded", "retracted", "invalidated"]
    dormant: bool
    importance: Importance
    validFrom: str
    validTo: str | None
    supersededBy: str | None
    sources: list[Source]


class Item(TypedDict):
    kind: ItemKind
    id: str
    memoryId: str
    content: str
    score: float
    at: str
    role: NotRequired[str]
    author: NotRequired[str]
    outdatedBy: NotRequired[str]
    sources: list[Source]


class SearchResult(TypedDict):
    data: list[Item]
    degraded: list[str]


class File(TypedDict):
    id: str
    name: str | None
    mediaType: str
    bytes: int


class RunFile(File):
    origin: Literal["upload", "inline", "tool", "sandbox"]


class Attachment(TypedDict):
    name: str | None
    mediaType: str | None


class ReadableMessage(TypedDict):
    role: Literal["user", "assistant"]
    author: NotRequired[str]
    at: str
    text: str
    attachments: NotRequired[list[Attachment]]


class ReadableConversation(TypedDict):
    name: str | None
    startedAt: str
    deleted: bool
    messages: list[ReadableMessage]
    files: list[str]


class Quote(TypedDict):
    at: str
    text: str


class ReadableFact(TypedDict):
    key: str
    value: str
    status: Literal["active", "superseded", "retracted"]
    validFrom: str
    validTo: str | None
    quotes: list[Quote]


class ReadableSummary(TypedDict):
    title: str
    summary: str
    startedAt: str
    endedAt: str


class ReadableExport(TypedDict):
    userId: str
    exportedAt: str
    conversations: list[ReadableConversation]
    files: list[Attachment]
    facts: list[ReadableFact]
    summaries: list[ReadableSummary]


class NamedDefinition(TypedDict):
    """A definition, such as a `tool`, an `agent` or a `budget`, that holds an erased user's id."""

    kind: str
    name: str


# "list" also names the facts that would go or come back.
DryRun = bool | Literal["list"]


class Erasure(TypedDict):
    id: str
    kind: str
    status: str
    counts: dict[str, int]
    stillNamedIn: list[NamedDefinition]
    facts: NotRequired[dict[str, list[Json]]]


class Space(TypedDict):
    name: str
    documents: int
    passages: int
    awaitingIndexing: int
    awaitingEmbedding: int
    createdAt: str
    updatedAt: str


class Document(TypedDict):
    id: str
    space: str
    mediaType: str
    title: str | None
    url: str | None
    metadata: Json
    fileId: str | None
    text: NotRequired[str]
    passages: int
    awaitingIndexing: int
    awaitingEmbedding: int
    updatedAt: str


class Passage(Citation):
    kind: Literal["passage"]
    content: str
    score: float


class Passages(TypedDict):
    data: list[Passage]
    degraded: list[str]


class EvalListing(TypedDict):
    id: str
    agent: str
    status: Literal["running", "done", "capped", "interrupted"]
    total: int
    createdAt: str
    finishedAt: str | None


class Eval(EvalListing):
    summary: Json
    results: list[Json]
