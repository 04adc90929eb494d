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
import {
  type Commit,
  type Draft,
  draft,
  type Guard,
  keyReused,
  type Log,
  newId,
  type Refusal,
} from '@runlore/log'
import { isFileSource } from '@runlore/models'
import { messageKey } from '@runlore/sessions'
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
  /** The caller's id for the input, and what must be committed with it. */
  message?: { id: string; streamId: string; guard: Guard; before: Draft[] }
}

/** Writes the run's event, content, outbox row and job. enqueue_run does the same in SQL. */
export async function acceptRun(
  log: Log,
  request: RunRequest,
  options: AcceptOptions,
): Promise<Run> {
  const { app, idempotencyKey: key, message } = options
  const { agent, userId, ifBusy, runAt } = request
  checkFiles(request)

  const id = newId()
  const sessionId = request.sessionId ?? id
  const idempotency = key === undefined ? undefined : { app, key, request }
  const steers = ifBusy === 'steer' ? await findRunToSteer(log, app, request) : undefined
  if (!steers?.runId && !(await reserveQueuePlace(log, app, options.maxQueued))) {
    return acceptedEarlier(log, idempotency, options)
  }

  const input = inputDraft(id, steers?.runId, request, options)
  const events = [...(message?.before ?? []), input]
  const session = { app, userId, sessionId, ...(message && { newId: message.streamId }) }
  const result = await log.commit({
    stream: userId === undefined ? { app, ownRun: id } : session,
    guard: { ...message?.guard, agent, steers, ...(ifBusy === 'reject' && { sessionIdle: true }) },
    events,
    idempotency,
  })
  if (result.status === 'refused') {
    if (result.reason === 'turn_passed') return acceptRun(log, request, options)
    throw await explain(log, result.reason, app, agent)
  }
  if (result.id !== events[0]?.id) return runOfInput(log, app, result.id)
  if (input.type === 'run.steered') return runOfInput(log, app, id)

  // The worker does this too, but may have no slot free until the interrupted run gives one up.
  if (ifBusy === 'interrupt' && !runAt) await interruptEarlierRuns(log, id)
  const run = queuedRun(id, result.at, request, traceIdOf(id, input.data))
  return message ? { ...run, inputMessageId: message.id } : run
}

/** The commit checks that the answer still holds, also if it is that there is none. */
async function findRunToSteer(
  { sql }: Log,
  app: string,
  { userId, sessionId }: RunRequest,
): Promise<Guard['steers']> {
  if (userId === undefined || sessionId === undefined) return undefined
  const [session] = await sql<{ runId: string | null }[]>`
    select runlore.run_to_steer(id) as run_id from runlore.streams
    where app = ${app} and user_name = ${userId} and session_name = ${sessionId}`
  return { runId: session?.runId ?? undefined }
}

function inputDraft(
  id: string,
  joins: string | undefined,
  { agent, input, context, metadata, ifBusy, runAt, priority }: RunRequest,
  { message, clientTools, traceparent: header }: AcceptOptions,
): Draft<'run.accepted'> | Draft<'run.steered'> {
  const tokens = estimateInputTokens(input)
  const key = message && messageKey(message.streamId, message.id)
  const said = { id: message?.id, input, context, metadata }
  if (joins) return draft('run.steered', { tokens, key }, said, { id, runId: joins })
  const data = { agent, priority, runAt, ifBusy, traceparent: readTraceparent(header), tokens, key }
  return draft('run.accepted', data, { ...said, clientTools }, { id, runId: id })
}

async function runOfInput(log: Log, app: string, eventId: string): Promise<Run> {
  const [{ id }] = await log.sql<[{ id: string }]>`
    select run_id as id from runlore.events where id = ${eventId}`
  return getRun(log, { app, id })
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
  if (earlier?.id) return runOfInput(log, app, earlier.id)
  throw new Problem('queue_full', `This app already has ${maxQueued} queued runs. Try again later.`)
}

async function explain(log: Log, reason: Refusal, app: string, agent: string): Promise<Problem> {
  if (reason === 'key_reused') return keyReused()
  if (reason === 'session_busy') {
    return new Problem('session_busy', 'The session has a run that has not ended.')
  }
  if (reason !== 'unknown_agent') {
    return new Problem('version_conflict', 'The session has changed meanwhile. Try again.')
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
    waitingOn: [],
    inputMessageId: inSession ? id : null,
    output: null,
    error: null,
    finishReason: null,
    steps: 0,
    usage: { inputTokens: 0, outputTokens: 0, costUsd: null },
    metadata: JSON.parse(toStorableJson(request.metadata ?? {})) as Run['metadata'],
    traceId,
    createdAt,
    startedAt: null,
    finishedAt: null,
  }
}
