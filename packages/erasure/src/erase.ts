import {
  type Config,
  type Erasure,
  type Event,
  type EventData,
  notFound,
  toStorableJson,
} from '@runlore/contracts'
import { type Commit, eventColumns, type Log } from '@runlore/log'
import { requireDocument, requireSpace, userStream } from '@runlore/memory'
import { findRun } from '@runlore/runs'
import { configSchedulesNaming } from '@runlore/schedules'
import { findMessages, requireSession } from '@runlore/sessions'
import { CASCADE_HANDLER, cancelErasedRuns, eraseSomeTurns } from './cascade.ts'
import { rehearse } from './rehearse.ts'

export interface ErasureServices {
  log: Log
  /** The config's own, which the database does not know. */
  tools: Config['tools']
}

/** By the caller's ids. A `memory` is a fact, an episode or a message, by its `memoryId`. */
export type ErasureTarget =
  | { kind: 'user'; userId: string }
  | { kind: 'session'; userId: string; sessionId: string; keepMemories?: boolean | undefined }
  | { kind: 'message'; userId: string; sessionId: string; messageId: string }
  | { kind: 'memory'; userId: string; id: string; alsoWithhold?: string[] }
  | { kind: 'run'; id: string }
  | { kind: 'file'; id: string; userId: string | null }
  | { kind: 'space'; space: string }
  | { kind: 'document'; space: string; id: string }

export interface ErasureRequest {
  app: string
  target: ErasureTarget
  /** Who asked, for the audit record. */
  by: string
  /** The outbox row of the run that asks, which its worker must still hold. */
  row?: Commit['row']
  /** `list` also names the facts that would go or come back. */
  dryRun?: boolean | 'list' | undefined
}

type Plan = EventData<'erasure.requested'>

/** When this resolves, no read returns the target. The cascade then deletes what it hides. */
export async function erase(services: ErasureServices, request: ErasureRequest): Promise<Erasure> {
  const { log } = services
  const { sql } = log.patient
  const { app, row } = request
  const { userId, ...resolved } = await resolve(services, app, request.target)
  const target = toStorableJson({ ...resolved, row })

  if (request.dryRun) {
    // The user may have sessions and no stream of their own yet.
    const stream = userId === null ? sql`null` : userStream(sql, { app, userId })
    const [{ plan }] = await sql<[{ plan: Plan }]>`
      select runlore.plan_erasure(
        json_populate_record(null::runlore.streams, json_build_object(
          'id', ${stream}, 'app', ${app}::text, 'user_name', ${userId}::text
        )),
        ${target}::text::jsonb
      ) as plan`
    const times = { requestedAt: null, finishedAt: null }
    const receipt: Erasure = { id: null, status: 'dry_run', ...summaryOf(plan), ...times }
    if (request.dryRun !== 'list' || plan.kind === 'user') return receipt
    const facts =
      userId === null || plan.keys.length === 0
        ? { erased: [], restored: [] }
        : await rehearse(log, { app, userId, target, keys: plan.keys })
    return { ...receipt, facts }
  }

  const [{ id }] = await sql<[{ id: string | null }]>`
    select runlore.erase(${app}, ${userId}, ${target}::text::jsonb, ${request.by}) as id`
  if (id === null) throw notFound(request.target.kind)
  // The cascade does this too, but a live run should not go on until a worker is free for that.
  await cancelErasedRuns(log, id)
  await eraseSomeTurns(log, id)
  return getErasure(log, app, id)
}

/** To internal ids, as plan_erasure takes them, and the user whose they are. */
async function resolve(
  { log, tools }: ErasureServices,
  app: string,
  target: ErasureTarget,
): Promise<{ userId: string | null; [field: string]: unknown }> {
  const { sql } = log
  if (target.kind === 'run') {
    const { id, userId } = await findRun(log, { app, id: target.id })
    return { kind: 'run', id, userId }
  }
  if (target.kind === 'file') return target
  if (target.kind === 'space') {
    return { kind: 'space', id: await requireSpace(log, { app, ...target }), userId: null }
  }
  if (target.kind === 'document') {
    // The version is looked up again once the space is held, since a PUT may come in between.
    return {
      kind: 'document',
      id: await requireDocument(log, { app, ...target }),
      name: target.id,
      userId: null,
    }
  }

  const { userId } = target
  // Erasing a user who is not there is no error: a deletion request may well be sent twice.
  if (target.kind === 'user') {
    const namedInConfig = Object.entries(tools)
      .filter(([, tool]) => tool.allow?.users?.includes(userId))
      .map(([name]) => ({ kind: 'tool', name }))
    for (const name of await configSchedulesNaming(log, app, userId)) {
      namedInConfig.push({ kind: 'schedule', name })
    }
    return { ...target, namedInConfig }
  }
  if (target.kind === 'memory') {
    const own = userStream(sql, { app, userId })
    const [item] = await sql`
      select 'fact' as kind, event_id as id from runlore.statements
      where event_id = ${target.id} and stream_id = ${own} and fact_id is not null
      union all
      select 'episode', id from runlore.episodes where id = ${target.id} and stream_id = ${own}
      union all
      select 'message', m.event_id from runlore.messages m
      join runlore.streams s on s.id = m.stream_id
      where m.event_id = ${target.id} and s.app = ${app} and s.user_name = ${userId}`
    if (!item) throw notFound('memory')
    return { ...item, userId, alsoWithhold: target.alsoWithhold }
  }

  const session = await requireSession(log, { app, userId, sessionId: target.sessionId })
  if (target.kind === 'session') {
    return { kind: 'session', id: session.id, userId, keepMemories: target.keepMemories }
  }
  const [message] = await findMessages(log, session.id, [target.messageId])
  if (!message) throw notFound('message')
  return { kind: 'message', id: message.eventId, userId }
}

export async function getErasure({ sql }: Log, app: string, id: string): Promise<Erasure> {
  const [request] = await sql<(Event<'erasure.requested'> & { finishedAt: string | null })[]>`
    select ${eventColumns(sql)}, done.at as finished_at
    from runlore.readable_events e
    join runlore.streams s on s.id = e.stream_id
    left join runlore.events done on done.cause_id = e.id and done.completes = ${CASCADE_HANDLER}
    where e.id = ${id} and e.type = 'erasure.requested' and s.app = ${app}`
  if (!request) throw notFound('erasure')
  const { data, at: requestedAt, finishedAt } = request
  const status = finishedAt === null ? 'pending' : 'done'
  return { id: request.id, status, ...summaryOf(data), requestedAt, finishedAt }
}

type Summary = Pick<Erasure, 'kind' | 'counts' | 'runs' | 'stillNamedIn'>

function summaryOf({ kind, counts, runs, stillNamedIn }: Plan): Summary {
  return { kind, counts, runs, stillNamedIn }
}
