import {
  idSchema,
  notFound,
  type OutboxFilter,
  type OutboxRow,
  type OutboxRowDetail,
  type Page,
  type PageRequest,
  readCursor,
  toPage,
  handlerNameSchema,
} from '@runlore/contracts'
import { allOf, type Fragment, type Log, type Queryable } from '@runlore/log'
import { z } from 'zod'

/** Conditions on `runlore.outbox o`. `since` and `until` are about when the event was written. */
export function rowConditions(sql: Queryable, app: string, filter: OutboxFilter): Fragment {
  const { status, handler, eventId, runId, since, until } = filter
  return allOf(sql, [
    sql`o.app = ${app}`,
    status && sql`o.status = ${status}`,
    // Spelt out, so that the planner sees that the index of open rows will do.
    status &&
      status !== 'done' &&
      status !== 'discarded' &&
      sql`o.status not in ('done', 'discarded')`,
    handler && sql`${handler} in (o.handler, split_part(o.handler, ':', 1))`,
    eventId && sql`o.event_id = ${eventId}`,
    filter.cause &&
      sql`runlore.cause_of(runlore.last_error(o.event_id, o.handler)) = ${filter.cause}`,
    runId && sql`o.run_id = ${runId}`,
    since && sql`o.created_at >= ${since}`,
    until && sql`o.created_at < ${until}`,
  ])
}

function selectRows(sql: Queryable): Fragment {
  return sql`
    select
      o.event_id, o.handler, e.type as event_type, o.app, o.run_id, o.status, o.failures, o.crashes,
      case when o.status = 'running' then o.worker_id end as worker_id,
      case when not e.erased then runlore.last_error(o.event_id, o.handler) end as last_error,
      o.run_at, o.created_at, o.finished_at
    from runlore.outbox o join runlore.readable_events e on e.id = o.event_id`
}

/** Newest first. */
export async function listOutbox(
  { sql }: Log,
  app: string,
  query: OutboxFilter & PageRequest,
): Promise<Page<OutboxRow>> {
  const before = readCursor(query.cursor, z.tuple([idSchema, handlerNameSchema]))
  const rows = await sql<OutboxRow[]>`
    ${selectRows(sql)}
    where ${allOf(sql, [
      rowConditions(sql, app, query),
      before && sql`(o.event_id, o.handler) < (${before[0]}::uuid, ${before[1]})`,
    ])}
    order by o.event_id desc, o.handler desc limit ${query.limit + 1}`
  return toPage(rows, query.limit, (row) => [row.eventId, row.handler])
}

export async function getOutboxRow(
  { sql }: Log,
  app: string,
  { eventId, handler }: { eventId: string; handler: string },
): Promise<OutboxRowDetail> {
  const [row] = await sql<OutboxRow[]>`
    ${selectRows(sql)} where o.app = ${app} and o.event_id = ${eventId} and o.handler = ${handler}`
  if (!row) throw notFound('outbox row')
  const attempts = await sql<OutboxRowDetail['attempts']>`
    select
      f.fence as attempt, f.kind, f.worker_id,
      case when not e.erased then f.error end as error, f.at
    from runlore.outbox_failures f join runlore.readable_events e on e.id = f.event_id
    where f.event_id = ${eventId} and f.handler = ${handler} order by f.fence`
  return { ...row, attempts }
}
