import {
  estimateInputTokens,
  type EventContent,
  invalidField,
  Problem,
  readTraceparent,
  type Run,
  type RunRequest,
  toStorableJson,
  traceIdOf,
} from '@runlore/contracts'
import { type Commit, draft, keyReused, type Log, newId, type Refusal } from '@runlore/log'
import { isFileSource } from '@runlore/models'
import { listAgentNames } from './agents.ts'
import { interruptEarlierRuns } from './cancel.ts'
import { reserveQueuePlace } from './queue-limit.ts'
import { getRun } from './read.ts'

export interface AcceptOptions {
  app: string
  idempotencyKey?: string | undefined
  maxQueued: number
  /** The request's header of that name, valid or not. */
  traceparent?: string | null | undefined
  /** Tools that the caller offers for this run, and will answer. */
  clientTools?: EventContent<'run.accepted'>['clientTools']
}

/** Writes the run's event, content, outbox row and job. enqueue_run does the same in SQL. */
export async function acceptRun(
  log: Log,
  request: RunRequest,
  options: AcceptOptions,
): Promise<Run> {
  const { app, idempotencyKey: key, clientTools } = options
  const { agent, input, userId, context, metadata, ifBusy, runAt, priority } = request
  checkFiles(request)

  const id = newId()
  const sessionId = request.sessionId ?? id
  const idempotency = key === undefined ? undefined : { app, key, request }
  const traceparent = readTraceparent(options.traceparent)
  const data = { agent, priority, runAt, ifBusy, traceparent, tokens: estimateInputTokens(input) }

  if (!(await reserveQueuePlace(log, app, options.maxQueued))) {
    return acceptedEarlier(log, idempotency, options)
  }
  const result = await log.commit({
    stream: userId === undefined ? { app, ownRun: id } : { app, userId, sessionId },
    guard: { agent, ...(ifBusy === 'reject' && { sessionIdle: true }) },
    events: [
      draft('run.accepted', data, { input, context, metadata, clientTools }, { id, runId: id }),
    ],
    idempotency,
  })
  if (result.status === 'refused') throw await explain(log, result.reason, app, agent)
  if (result.id !== id) return getRun(log, { app, id: result.id })

  // The worker does this too, but may have no slot free until the interrupted run gives one up.
  if (ifBusy === 'interrupt' && !runAt) await interruptEarlierRuns(log, id)
  return queuedRun(id, result.at, request, traceIdOf(id, data))
}

function checkFiles({ input }: RunRequest): void {
  if (typeof input === 'string') return
  for (const [index, part] of input.entries()) {
    if (part.type === 'text') continue
    const [field, source] = part.type === 'image' ? ['image', part.image] : ['data', part.data]
    if (!isFileSource(source)) {
      throw invalidField(`input.${index}.${field}`, 'must be a URL, a data URL or base64')
    }
  }
}

/** A full queue refuses new runs, but must still answer a repeated request. */
async function acceptedEarlier(
  log: Log,
  idempotency: Commit['idempotency'],
  { app, maxQueued }: AcceptOptions,
): Promise<Run> {
  const earlier = idempotency && (await log.commit({ idempotency }))
  if (earlier?.status === 'refused') throw keyReused()
  if (earlier?.id) return getRun(log, { app, id: earlier.id })
  throw new Problem('queue_full', `This app already has ${maxQueued} queued runs. Try again later.`)
}

async function explain(log: Log, reason: Refusal, app: string, agent: string): Promise<Problem> {
  if (reason === 'key_reused') return keyReused()
  if (reason === 'session_busy') {
    return new Problem('session_busy', 'The session has a run that has not ended.')
  }
  const known = (await listAgentNames(log, app)).join(', ')
  const message = `no process has registered "${agent}". The agents are: ${known}.`
  return new Problem('unknown_agent', `agent: ${message}`, [{ field: 'agent', message }])
}

/** Saves reading back what was just written. */
function queuedRun(id: string, createdAt: string, request: RunRequest, traceId: string): Run {
  const inSession = request.userId !== undefined
  return {
    id,
    agent: request.agent,
    userId: request.userId ?? null,
    sessionId: inSession ? (request.sessionId ?? id) : null,
    parentRunId: null,
    status: 'queued',
    waitingFor: null,
    inputMessageId: inSession ? id : null,
    output: null,
    error: null,
    steps: 0,
    usage: { inputTokens: 0, outputTokens: 0, costUsd: null },
    metadata: JSON.parse(toStorableJson(request.metadata ?? {})) as Run['metadata'],
    traceId,
    createdAt,
    startedAt: null,
    finishedAt: null,
  }
}
