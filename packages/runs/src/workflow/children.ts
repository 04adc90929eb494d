import { hasEnded, type Input, inputSchema, type RunRequest } from '@runlore/contracts'
import { attach, fileIdsIn, type FilesById, findFiles, usableBy } from '@runlore/files'
import { type Draft, draft, newId } from '@runlore/log'
import type { Change } from '@runlore/outbox'
import { loadLatestAgent } from '../agents.ts'
import { ofRun, RUN_HANDLER } from '../ending.ts'
import { findAgent } from '../loop/toolbox.ts'
import { type Child, readChildren, readSessions, resultsOf } from './child-runs.ts'
import { type Entry, keyOf, type Start } from './journal.ts'
import {
  type Behaviour,
  type Call,
  describe,
  OperationError,
  type Record,
  recordOf,
  type WorkflowContext,
} from './operation.ts'

const AT_ONCE = 200

export interface ChildrenOptions {
  concurrency?: number | undefined
  onError: 'throw' | 'return'
}

/** `run.agent` is a map of one. The children are accepted at once, and wait their turn in the database. */
export function childrenBehaviour(
  context: WorkflowContext,
  call: Call,
  requests: RunRequest[],
  { concurrency, onError }: ChildrenOptions,
): Behaviour {
  const { run, services } = context
  const { delivery } = run
  const { log } = services
  let lookedAt: number | undefined

  async function begin(): Promise<Record> {
    const refusal = await whyNot(context, requests)
    if (!refusal) return recordOf('operation.started', call, { children: requests.length })
    const message = `${describe(call)} cannot start: ${refusal.message}`
    return recordOf('operation.failed', call, { code: refusal.code }, { message })
  }

  /** Starts those that are missing or are to be tried again. Gives the outcome once all have ended. */
  async function tend(
    start: Start,
    wereAccepted: boolean,
    retriedAt: string | undefined,
  ): Promise<Record | undefined> {
    const children = await delivery.read(() =>
      readChildren(log, { parentId: run.id, callId: start.id }),
    )
    const again = children.filter(
      ({ status, finishedAt, wasAbandoned, isErased }) =>
        finishedAt &&
        status !== 'succeeded' &&
        !isErased &&
        (wasAbandoned || (retriedAt !== undefined && finishedAt <= retriedAt)),
    )
    // One that was accepted and is gone has expired or been erased, and must not come back.
    const places = Array.from({ length: start.data.children ?? 0 }, (_, place) => place)
    const kept = new Set(wereAccepted ? places : children.map(({ place }) => place))
    await inTurns(again, async (child) => {
      if (!(await retryChild(context, child))) kept.delete(child.place)
    })
    // A deploy may have changed the list. What the operation began with is what it has.
    const missing = Array.from(requests.slice(0, start.data.children).entries()).filter(
      ([place]) => !kept.has(place),
    )
    await acceptChildren(context, start, missing, concurrency)

    const isOver =
      again.length + missing.length === 0 && children.every(({ status }) => hasEnded(status))
    if (!isOver) return undefined
    const failed = places.length - children.filter(({ status }) => status === 'succeeded').length
    return recordOf('operation.completed', call, { start: start.id, failed })
  }

  return {
    need(entry, { journal, news }) {
      const start = entry?.start
      if (!start) return { work: begin }
      if (lookedAt === news) return { wait: 'children', start: start.id }
      return {
        work() {
          lookedAt = news
          return tend(start, !journal.underWay.has(start.id), journal.retriedAt)
        },
      }
    },
    async value(_outcome, journal) {
      const entry = journal.entries.get(keyOf(call.name, call.repeat)) as Entry
      const results = await resultsOf(context, journal, entry)
      const failures = results.filter(({ status }) => status !== 'succeeded')
      const [first] = failures
      if (!first || onError === 'return') return call.kind === 'map' ? results : results[0]?.output
      const who =
        call.kind === 'map'
          ? `${failures.length} of the ${results.length} children of ${describe(call)} failed. The first`
          : `The child of ${describe(call)}`
      const how = first.error
        ? `failed with ${first.error.code}: ${first.error.message}`
        : 'was cancelled.'
      const error = new OperationError(
        call,
        `child_${first.status}`,
        `${who}, the run ${first.id}, ${how}`,
      )
      throw Object.assign(error, { results })
    },
  }
}

async function kindsOf(
  { run, services }: WorkflowContext,
  requests: RunRequest[],
): Promise<Map<string, 'agent' | 'workflow' | undefined>> {
  const { delivery } = run
  const kinds = new Map<string, 'agent' | 'workflow' | undefined>()
  for (const name of new Set(requests.map(({ agent }) => agent))) {
    const agent =
      (await findAgent(run, services, name)) ??
      (await delivery.read(() => loadLatestAgent(services.log, delivery.event.app, name)))
    kinds.set(name, agent && (agent.kind ?? 'agent'))
  }
  return kinds
}

async function whyNot(
  context: WorkflowContext,
  requests: RunRequest[],
): Promise<{ code: string; message: string } | undefined> {
  const { delivery } = context.run
  const { id, data } = delivery.event
  const { delegationDepth } = context.services.limits
  if ((data.ancestors?.length ?? 0) >= delegationDepth) {
    const message = `runs may be nested only limits.delegationDepth (${delegationDepth}) deep.`
    return { code: 'delegation_too_deep', message }
  }
  const held = requests.some(({ sessionId }) => sessionId !== undefined)
    ? await delivery.read(() => readSessions(context.services.log, [...(data.ancestors ?? []), id]))
    : []
  const isHeld = (child: RunRequest): boolean =>
    held.some(({ userId, sessionId }) => child.userId === userId && child.sessionId === sessionId)
  if (requests.some(isHeld)) {
    const message =
      "a turn in the workflow's own session, or in that of a run above it, would wait for ever. " +
      'Leave out userId and sessionId, or name another session.'
    return { code: 'session_busy', message }
  }
  const kinds = await kindsOf(context, requests)
  for (const [name, kind] of kinds) {
    if (!kind) return { code: 'unknown_agent', message: `there is no agent "${name}".` }
  }
  const forAgents = requests.filter(({ agent }) => kinds.get(agent) === 'agent')
  const usableFor = await readNamedFiles(context, forAgents)
  for (const request of forAgents) {
    const id = filesNamedBy(request).find((each) => !usableFor(request).has(each))
    const message = `there is no file ${id}, or it is another user's.`
    if (id) return { code: 'invalid_request', message }
  }
  return undefined
}

function filesNamedBy({ input }: RunRequest): string[] {
  return Array.isArray(input) ? fileIdsIn(asInput(input)) : []
}

/** Gives, for each child, those of its files that it may use. */
async function readNamedFiles(
  { run: { delivery }, services }: WorkflowContext,
  requests: RunRequest[],
): Promise<(request: RunRequest) => FilesById> {
  const { app, userId } = delivery.event
  const ids = requests.flatMap(filesNamedBy)
  const files = await delivery.read(() => findFiles(services.log, app, ids))
  return (request) => {
    const own = filesNamedBy(request).flatMap((id) => files.get(id) ?? [])
    const byId = new Map(own.map((file) => [file.id, file]))
    return usableBy({ app, userId: request.userId ?? userId }, byId)
  }
}

/**
 * A child has a stream of its own, so that thousands can commit at once. In a session it shares the
 * workflow's instead, as an agent's child does, and so acts for the same user and goes with them.
 */
async function acceptChildren(
  context: WorkflowContext,
  start: Start,
  children: [place: number, request: RunRequest][],
  concurrency: number | undefined,
): Promise<void> {
  if (children.length === 0) return
  const { delivery } = context.run
  const { id: parentId, app, sessionId: parentSession, data, content } = delivery.event
  const requests = children.map(([, request]) => request)
  const kinds = await kindsOf(context, requests)
  const usableFor = await readNamedFiles(context, requests)
  const shared = {
    ancestors: [...(data.ancestors ?? []), parentId],
    parentCallId: start.id,
    traceparent: data.traceparent,
    concurrency,
  }

  function changeOf([place, request]: [number, RunRequest]): Change {
    const { agent, userId, priority = data.priority } = request
    const id = newId()
    const workflow = kinds.get(agent) === 'workflow' || undefined
    const attached = workflow
      ? undefined
      : attach(asInput(request.input), { usable: usableFor(request) })
    const input = attached?.content ?? (request.input as Input)
    const ownTurn = userId !== undefined || undefined
    const accepted: Draft = draft(
      'run.accepted',
      { agent, ...shared, place, priority, workflow, ownTurn, ...attached?.data },
      {
        input,
        context: request.context ?? content?.context,
        metadata: request.metadata ?? content?.metadata,
      },
      { id, runId: id, causeId: parentId },
    )
    const apart = parentSession === null ? { app, ownRun: id } : { id: delivery.streamId }
    const stream = ownTurn ? { app, userId, sessionId: request.sessionId ?? id } : apart
    return {
      stream,
      events: [accepted, ...ofRun(id, attached?.stored ?? [])],
      guard: { sources: [start.id] },
    }
  }

  await inTurns(children, async (child) => {
    const result = await delivery.commit(changeOf(child))
    // The cascade of that erasure cancels the workflow, and with it this claim.
    if (result.status === 'refused') throw new Error('The workflow has been erased.')
  })
}

/** An agent reads text, so any other value is given to it as JSON. */
function asInput(input: unknown): Input {
  return inputSchema.safeParse(input).data ?? JSON.stringify(input)
}

/** It goes on from its last finished step. False if its conversation has moved on, and it must start anew. */
async function retryChild({ run, services }: WorkflowContext, child: Child): Promise<boolean> {
  const { delivery } = run
  const { sql } = services.log
  // The row of a cancelled run may have been pruned, or left out of an export.
  await delivery.read(
    () =>
      sql`select runlore.add_past_rows(array[${child.id}::uuid], ${RUN_HANDLER}, ${delivery.event.app})`,
  )
  const result = await services.log.commit(
    {
      stream: { id: child.streamId },
      guard: {
        run: { id: child.id, version: child.lastSeq },
        // A workflow's input is no message, so later turns do not outdate it.
        ...(!child.workflow && { latestInSession: true }),
        sources: [child.id],
      },
      events: ofRun(child.id, [draft('run.retried', {}, null)]),
      row: { eventId: child.id, handler: RUN_HANDLER },
      outcome: { status: 'pending', delayMs: 0, progress: true },
    },
    delivery.signal,
  )
  return result.status === 'committed' || result.reason !== 'overtaken'
}

async function inTurns<T>(items: T[], work: (item: T) => Promise<void>): Promise<void> {
  for (let from = 0; from < items.length; from += AT_ONCE) {
    await Promise.all(items.slice(from, from + AT_ONCE).map(work))
  }
}
