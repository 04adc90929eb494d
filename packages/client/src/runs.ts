import type {
  Approval,
  ApprovalAnswer,
  ApprovalFilter,
  BulkRunRequest,
  ClientToolResult,
  Erasure,
  Event,
  ForkRequest,
  Json,
  Matched,
  Prompt,
  Run,
  RunFile,
  RunQuery,
  RunRequest,
  RunStats,
  Score,
  ScoreRequest,
  Span,
  Trouble,
} from '@runlore/contracts'
import { type List, list, type Paging } from './paging.ts'
import { eraseAt, type EraseOptions } from './sessions.ts'
import { type RunUpdate, type StreamOptions, streamRun } from './stream.ts'
import { type CallOptions, route, type Transport } from './transport.ts'

export interface Runs {
  /** Resolves once the run is accepted. */
  create(request: RunRequest, options?: CallOptions): Promise<Run>
  /** Accepts a run, and resolves once it has ended or needs an answer: see `waitingOn`. */
  run(request: RunRequest, options?: CallOptions): Promise<Run>
  wait(id: string, options?: CallOptions): Promise<Run>
  get(id: string, options?: CallOptions): Promise<Run>
  list(filter?: Partial<RunQuery>, options?: CallOptions): List<Run>
  stats(query?: { minutes?: number }, options?: CallOptions): Promise<RunStats>
  /** What holds open runs up, and why runs have failed in the last `minutes`. */
  troubles(query?: { minutes?: number }, options?: CallOptions): Promise<{ data: Trouble[] }>
  events(
    id: string,
    paging?: Paging & { after?: number | undefined },
    options?: CallOptions,
  ): List<Event>
  stream(id: string, options?: StreamOptions): AsyncGenerator<RunUpdate>
  /** What a step was sent: the latest by default. */
  prompt(id: string, query?: { step?: number }, options?: CallOptions): Promise<Prompt>
  /** Those of its inputs, and those that it has written. */
  files(id: string, paging?: Paging, options?: CallOptions): List<RunFile>
  trace(id: string, options?: CallOptions): Promise<{ data: Span[] }>
  scores(id: string, paging?: Paging, options?: CallOptions): List<Score>
  score(id: string, score: ScoreRequest, options?: CallOptions): Promise<Score>
  cancel(id: string, options?: CallOptions): Promise<Run>
  retry(id: string, options?: CallOptions): Promise<Run>
  /** Makes the run again outside its session, and resolves once that is accepted. */
  fork(id: string, request?: ForkRequest, options?: CallOptions): Promise<Run>
  /** Erases a run and its descendants, whether or not it has a user. */
  erase(id: string, options?: EraseOptions): Promise<Erasure>
  cancelAll(filter: BulkRunRequest, options?: CallOptions): Promise<Matched>
  retryAll(filter: BulkRunRequest, options?: CallOptions): Promise<Matched>
  giveToolResult(id: string, result: ClientToolResult, options?: CallOptions): Promise<Run>
  /** The workflow's next `waitFor` of this name takes it, now or later. */
  signal(id: string, signal: { name: string; payload?: Json }, options?: CallOptions): Promise<Run>
}

/** Under the time after which proxies commonly give up on a request. */
const WAIT_SECONDS = 25
const ANSWERED_BY_CALLER: Run['waitingFor'][] = ['approval', 'client', 'signal']

export function createRuns(http: Transport): Runs {
  const isSettled = ({ finishedAt, waitingFor, waitingOn }: Run): boolean =>
    waitingFor === 'children'
      ? waitingOn.length > 0
      : finishedAt !== null || ANSWERED_BY_CALLER.includes(waitingFor)
  const query = { wait: WAIT_SECONDS }

  async function wait(id: string, options?: CallOptions): Promise<Run> {
    for (;;) {
      const run = await http.request<Run>('GET', route`/v1/runs/${id}`, { ...options, query })
      if (isSettled(run)) return run
    }
  }

  return {
    create: (body, options) => http.request('POST', '/v1/runs', { ...options, body }),
    async run(body, options) {
      const run = await http.request<Run>('POST', '/v1/runs', { ...options, body, query })
      return isSettled(run) ? run : wait(run.id, options)
    },
    wait,
    get: (id, options) => http.request('GET', route`/v1/runs/${id}`, options),
    list: (filter, options) => list(http, '/v1/runs', filter, options),
    stats: (range, options) => http.request('GET', '/v1/runs/stats', { ...options, query: range }),
    troubles: (range, options) =>
      http.request('GET', '/v1/runs/troubles', { ...options, query: range }),
    events: (id, paging, options) => list(http, route`/v1/runs/${id}/events`, paging, options),
    stream: (id, options) => streamRun(http, id, options),
    prompt: (id, step, options) =>
      http.request('GET', route`/v1/runs/${id}/prompt`, { ...options, query: step }),
    files: (id, paging, options) => list(http, route`/v1/runs/${id}/files`, paging, options),
    trace: (id, options) => http.request('GET', route`/v1/runs/${id}/trace`, options),
    scores: (id, paging, options) => list(http, route`/v1/runs/${id}/scores`, paging, options),
    score: (id, body, options) =>
      http.request('POST', route`/v1/runs/${id}/scores`, { ...options, body }),
    cancel: (id, options) => http.request('POST', route`/v1/runs/${id}/cancel`, options),
    retry: (id, options) => http.request('POST', route`/v1/runs/${id}/retry`, options),
    fork: (id, body = {}, options) =>
      http.request('POST', route`/v1/runs/${id}/fork`, { ...options, body }),
    erase: (id, options) => eraseAt(http, route`/v1/runs/${id}`, options),
    cancelAll: (body, options) => http.request('POST', '/v1/runs/cancel', { ...options, body }),
    retryAll: (body, options) => http.request('POST', '/v1/runs/retry', { ...options, body }),
    giveToolResult: (id, body, options) =>
      http.request('POST', route`/v1/runs/${id}/tool-results`, { ...options, body }),
    signal: (id, body, options) =>
      http.request('POST', route`/v1/runs/${id}/signals`, { ...options, body }),
  }
}

export interface Approvals {
  list(filter?: ApprovalFilter & Paging, options?: CallOptions): List<Approval>
  get(id: string, options?: CallOptions): Promise<Approval>
  answer(id: string, answer: ApprovalAnswer, options?: CallOptions): Promise<Approval>
}

export function createApprovals(http: Transport): Approvals {
  return {
    list: (filter, options) => list(http, '/v1/approvals', filter, options),
    get: (id, options) => http.request('GET', route`/v1/approvals/${id}`, options),
    answer: (id, body, options) =>
      http.request('POST', route`/v1/approvals/${id}`, { ...options, body }),
  }
}
