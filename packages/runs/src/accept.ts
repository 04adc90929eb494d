import {
  type EventContent,
  type Input,
  invalidField,
  Problem,
  readTraceparent,
  type Run,
  type RunRequest,
  toStorableJson,
  traceIdOf,
} from '@runlore/contracts'
import { attach, type Attached, type EarlierFile, fileIdsIn, findUsableFiles } from '@runlore/files'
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
import { messageKey } from '@runlore/sessions'
import { loadLatestAgent, type PinnedAgent } from './agents.ts'
import { interruptEarlierRuns } from './cancel.ts'
import { checkForWorkflow, inputForAgent, unknownAgent } from './check-request.ts'
import { reserveQueuePlace } from './queue-limit.ts'
import { getRun } from './read.ts'

export interface AcceptOptions {
  app: string
  idempotencyKey?: string | undefined
  maxQueued: number
  /** This process's own agents and workflows, which saves asking the database what a name is. */
  agents?: Map<string, PinnedAgent>
  schedule?: string
  /** The request's header of that name, valid or not. */
  traceparent?: string | null | undefined
  /** Tools that the caller offers for this run, and will answer. */
  clientTools?: EventContent<'run.accepted'>['clientTools']
  /** The input may name only its user's own files, and none of the app's. */
  ownFilesOnly?: boolean | undefined
  /** What an earlier version of the input has stored. */
  earlierFiles?: EarlierFile[]
  /** The caller's id for the input, and what must be committed with it. */
  message?: { id: string; streamId: string; guard: Guard; before: Draft[] }
}

/** Writes the run's event, content, outbox row and job. enqueue_run does the same in SQL. */
export async function acceptRun(
  log: Log,
  request: RunRequest,
  options: AcceptOptions,
): Promise<Run> {
  const own = options.agents?.get(request.agent)
  if (own?.kind === 'workflow') return acceptForWorkflow(log, request, own, options)
  try {
    const accepted = await accept(log, { ...request, input: inputForAgent(request.input) }, options)
    if (accepted) return accepted
  } catch (error) {
    if (own || !(error instanceof Problem) || error.code !== 'invalid_request') throw error
    const other = await loadLatestAgent(log, options.app, request.agent)
    if (other?.kind !== 'workflow') throw error
  }
  // Only the config of another process has it.
  const workflow = await loadLatestAgent(log, options.app, request.agent)
  return acceptForWorkflow(log, request, workflow as PinnedAgent, options)
}

async function acceptForWorkflow(
  log: Log,
  request: RunRequest,
  workflow: PinnedAgent,
  options: AcceptOptions,
): Promise<Run> {
  if (options.message) {
    throw invalidField('agent', "is a workflow, which cannot chat. Name it in an agent's `agents`")
  }
  await checkForWorkflow(request, workflow)
  return (await accept(log, request, { ...options, isWorkflow: true })) as Run
}

type Accepting = AcceptOptions & { isWorkflow?: true }

/** Undefined if it was taken for an agent's, and the name is a workflow's. */
async function accept(log: Log, request: RunRequest, options: Accepting): Promise<Run | undefined> {
  const { app, idempotencyKey: key, message, isWorkflow } = options
  const { agent, userId, ifBusy, runAt } = request

  const id = newId()
  const sessionId = request.sessionId ?? id
  const idempotency = key === undefined ? undefined : { app, key, request }
  const steers = ifBusy === 'steer' ? await findRunToSteer(log, app, request) : undefined
  if (!steers?.runId && !(await reserveQueuePlace(log, app, options.maxQueued))) {
    return acceptedEarlier(log, idempotency, options)
  }

  const attached = isWorkflow ? undefined : await attachInput(log, request, options)
  const input = inputDraft({ id, joins: steers?.runId, attached }, request, options)
  const files = attached?.stored.map((file) => ({ ...file, runId: input.runId, causeId: id }))
  const events = [...(message?.before ?? []), input, ...(files ?? [])]
  const session = { app, userId, sessionId, ...(message && { newId: message.streamId }) }
  const result = await log.commit({
    stream: userId === undefined ? { app, ownRun: id } : session,
    guard: {
      ...message?.guard,
      agent,
      notWorkflow: isWorkflow ? undefined : true,
      steers,
      ...(ifBusy === 'reject' && { sessionIdle: true }),
    },
    events,
    idempotency,
  })
  if (result.status === 'refused') {
    if (result.reason === 'turn_passed') return accept(log, request, options)
    if (result.reason === 'is_workflow') return undefined
    throw await explainRefusal(log, result.reason, app, agent)
  }
  if (result.id !== events[0]?.id) return runOfInput(log, app, result.id)
  if (input.type === 'run.steered') return runOfInput(log, app, id)

  // The worker does this too, but may have no slot free until the interrupted run gives one up.
  if (ifBusy === 'interrupt' && !runAt) await interruptEarlierRuns(log, id)
  const run = queuedRun(input, result.at, request)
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

export async function attachInput(
  log: Log,
  { userId, input }: Pick<RunRequest, 'userId' | 'input'>,
  {
    app,
    ownFilesOnly: ownOnly,
    earlierFiles: earlier,
  }: Pick<AcceptOptions, 'app' | 'ownFilesOnly' | 'earlierFiles'>,
): Promise<Attached<Input>> {
  const usable = await findUsableFiles(log, { app, userId, ownOnly }, fileIdsIn(input as Input))
  return attach(input as Input, { usable, earlier, field: 'input' })
}

function inputDraft(
  {
    id,
    joins,
    attached,
  }: { id: string; joins: string | undefined; attached: Attached<Input> | undefined },
  { agent, input, inputRole: role, context, metadata, ifBusy, runAt, priority }: RunRequest,
  { message, clientTools, traceparent: header, schedule, isWorkflow: workflow }: Accepting,
): Draft<'run.accepted'> | Draft<'run.steered'> {
  const { tokens, files } = attached?.data ?? {}
  const key = message && messageKey(message.streamId, message.id)
  const said = { id: message?.id, input: attached?.content ?? (input as Input), context, metadata }
  const inputRole = role === 'system' ? role : undefined
  if (joins)
    return draft('run.steered', { tokens, files, key, inputRole }, said, { id, runId: joins })
  const traceparent = readTraceparent(header)
  const data = {
    agent,
    priority,
    runAt,
    ifBusy,
    inputRole,
    traceparent,
    tokens,
    files,
    key,
    workflow,
    schedule,
  }
  return draft('run.accepted', data, { ...said, clientTools }, { id, runId: id })
}

async function runOfInput(log: Log, app: string, eventId: string): Promise<Run> {
  const [{ id }] = await log.sql<[{ id: string }]>`
    select run_id as id from runlore.events where id = ${eventId}`
  return getRun(log, { app, id })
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

export async function explainRefusal(
  log: Log,
  reason: Refusal,
  app: string,
  agent: string,
): Promise<Problem> {
  if (reason === 'key_reused') return keyReused()
  if (reason === 'session_busy') {
    return new Problem('session_busy', 'The session has a run that has not ended.')
  }
  if (reason !== 'unknown_agent') {
    return new Problem('version_conflict', 'The session has changed meanwhile. Try again.')
  }
  return unknownAgent(log, app, agent)
}

/** Saves reading back what was just written. */
function queuedRun(
  { id, data }: Draft<'run.accepted'>,
  createdAt: string,
  request: RunRequest,
): Run {
  const inSession = request.userId !== undefined
  return {
    id,
    agent: request.agent,
    userId: request.userId ?? null,
    sessionId: inSession ? (request.sessionId ?? id) : null,
    parentRunId: null,
    schedule: data.schedule ?? null,
    forkedFrom: null,
    status: 'queued',
    waitingFor: null,
    waitingOn: [],
    inputMessageId: inSession && !data.workflow ? id : null,
    output: null,
    error: null,
    finishReason: null,
    sources: [],
    steps: 0,
    usage: { inputTokens: 0, outputTokens: 0, costUsd: null },
    metadata: JSON.parse(toStorableJson(request.metadata ?? {})) as Run['metadata'],
    traceId: traceIdOf(id, data),
    createdAt,
    startedAt: null,
    finishedAt: null,
  }
}
