import { type JsonObject, Problem, type ProblemCode, problemStatus } from '@runlore/contracts'
import { problemDocument } from '../problem.ts'
import type { Route } from '../route.ts'

interface Cause {
  detail: string
  /** Whether a route can answer with it. */
  on: (route: Route) => boolean
}

const always = (): boolean => true
const hasBody = ({ body, consumes }: Route): boolean => Boolean(body ?? consumes)
const startsRuns = ({ method, path }: Route): boolean =>
  method === 'POST' && /^\/v1\/(runs|(chat|ag-ui)\/\{agent\}|.*\/trigger)$/.test(path)

/** The other codes can meet any request, and are under `default`. */
const CAUSES: Partial<Record<ProblemCode, Cause>> = {
  invalid_request: { detail: 'limit: must be at most 1000', on: always },
  invalid_json: { detail: 'body: is not valid JSON', on: ({ body }) => Boolean(body) },
  unknown_agent: { detail: 'There is no agent "suport".', on: startsRuns },
  unauthorized: { detail: 'This API key is unknown, or has been revoked.', on: always },
  forbidden: { detail: 'This key or token may not do this.', on: always },
  not_found: { detail: 'There is no such resource.', on: ({ params }) => Boolean(params) },
  conflict: {
    detail: 'It is no longer in a state that allows this.',
    on: ({ method, params }) => method !== 'GET' && Boolean(params),
  },
  session_busy: { detail: 'The session has an unfinished run.', on: startsRuns },
  already_exists: {
    detail: 'This session exists already.',
    on: ({ method, path }) => method === 'POST' && path.endsWith('/sessions'),
  },
  version_conflict: {
    detail: 'It has changed since expectedVersion.',
    on: ({ method, path }) =>
      method === 'PATCH' || (method === 'POST' && path.endsWith('/messages')),
  },
  body_too_large: { detail: 'body: is larger than the limit', on: hasBody },
  idempotency_key_reused: {
    detail: 'This Idempotency-Key was used for a different request.',
    on: ({ method, userHeader }) => method === 'POST' && !userHeader,
  },
  queue_full: { detail: "The app's queue is full.", on: startsRuns },
  unavailable: { detail: 'The database cannot be reached.', on: always },
}

const RETRY_AFTER = {
  'Retry-After': { description: 'Seconds to wait', schema: { type: 'integer' } },
}

/** By status, with an example of each code. `others` are the media types of a protocol's own errors. */
export function errorResponses(route: Route, schema: JsonObject, others: JsonObject): JsonObject {
  const problems = Object.entries(CAUSES)
    .filter(([, { on }]) => on(route))
    .map(([code, { detail }]) => new Problem(code as ProblemCode, detail))
  const byStatus = Map.groupBy(problems, ({ code }) => problemStatus[code])
  const responses = Array.from(byStatus, ([status, group]) => {
    const examples = Object.fromEntries(
      group.map((problem) => [problem.code, { value: JSON.parse(problemDocument(problem)) }]),
    )
    return [
      status,
      {
        description: group.map(({ code }) => `\`${code}\``).join(', '),
        ...((status === 429 || status === 503) && { headers: RETRY_AFTER }),
        content: { 'application/problem+json': { schema, examples }, ...others },
      },
    ]
  })
  const content = { 'application/problem+json': { schema }, ...others }
  return { ...Object.fromEntries(responses), default: { description: 'Another problem', content } }
}
