import { type Erasure, type EventData, notFound, toStorableJson } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { findMessages, requireSession, type UserAddress } from '@runlore/sessions'
import type { MemoryServices } from '../services.ts'
import { userStream } from '../user.ts'
import { CASCADE_HANDLER, cancelErasedRuns } from './cascade.ts'

/** By the caller's ids. A `memory` is a fact, an episode or a message, by its `memoryId`. */
export type ErasureTarget =
  | { kind: 'user' }
  | { kind: 'session'; sessionId: string; keepMemories?: boolean | undefined }
  | { kind: 'message'; sessionId: string; messageId: string }
  | { kind: 'memory'; id: string; alsoWithhold?: string[] }

export interface ErasureRequest {
  target: ErasureTarget
  /** Who asked, for the audit record. */
  by: string
  dryRun?: boolean | undefined
}

type Plan = EventData<'erasure.requested'>

/** When this resolves, no read returns the target. The cascade then deletes what it hides. */
export async function erase(
  services: MemoryServices,
  user: UserAddress,
  request: ErasureRequest,
): Promise<Erasure> {
  const { log } = services
  const { sql } = log.patient
  const { app, userId } = user
  const target = toStorableJson(await resolve(log, user, request.target))

  if (request.dryRun) {
    // The user may have sessions and no stream of their own yet.
    const [{ plan }] = await sql<[{ plan: Plan }]>`
      select runlore.plan_erasure(
        json_populate_record(null::runlore.streams, json_build_object(
          'id', ${userStream(sql, user)}, 'app', ${app}::text, 'user_name', ${userId}::text
        )),
        ${target}::text::jsonb
      ) as plan`
    const { kind, counts, runs } = plan
    return { id: null, kind, status: 'dry_run', counts, runs, requestedAt: null, finishedAt: null }
  }

  const [{ id }] = await sql<[{ id: string | null }]>`
    select runlore.erase(${app}, ${userId}, ${target}::text::jsonb, ${request.by}) as id`
  if (id === null) throw notFound(request.target.kind)
  // The cascade does this too, but a live run should not go on until a worker is free for that.
  await cancelErasedRuns(services, id)
  return getErasure(log, app, id)
}

/** To internal ids, as plan_erasure takes them. */
async function resolve(log: Log, user: UserAddress, target: ErasureTarget): Promise<object> {
  const { sql } = log
  // Erasing a user who is not there is no error: a deletion request may well be sent twice.
  if (target.kind === 'user') return target
  if (target.kind === 'memory') {
    const [item] = await sql`
      select 'fact' as kind, event_id as id from runlore.statements
      where event_id = ${target.id} and stream_id = ${userStream(sql, user)} and fact_id is not null
      union all
      select 'episode', id from runlore.episodes
      where id = ${target.id} and stream_id = ${userStream(sql, user)}
      union all
      select 'message', m.event_id from runlore.messages m
      join runlore.streams s on s.id = m.stream_id
      where m.event_id = ${target.id} and s.app = ${user.app} and s.user_name = ${user.userId}`
    if (!item) throw notFound('memory')
    return { ...item, alsoWithhold: target.alsoWithhold }
  }

  const session = await requireSession(log, { ...user, sessionId: target.sessionId })
  if (target.kind === 'session')
    return { kind: 'session', id: session.id, keepMemories: target.keepMemories }
  const [message] = await findMessages(log, session.id, [target.messageId])
  if (!message) throw notFound('message')
  return { kind: 'message', id: message.eventId }
}

export async function getErasure({ sql }: Log, app: string, id: string): Promise<Erasure> {
  const [erasure] = await sql<Erasure[]>`
    select
      e.id, e.data->>'kind' as kind, e.data->'counts' as counts, e.data->'runs' as runs,
      case when done.id is null then 'pending' else 'done' end as status,
      e.at as requested_at, done.at as finished_at
    from runlore.events e
    join runlore.streams s on s.id = e.stream_id
    left join runlore.events done on done.cause_id = e.id and done.completes = ${CASCADE_HANDLER}
    where e.id = ${id} and e.type = 'erasure.requested' and s.app = ${app}`
  if (!erasure) throw notFound('erasure')
  return erasure
}
