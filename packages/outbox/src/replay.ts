import { createHash } from 'node:crypto'
import { type Matched, MAX_NAMED, type ReplayRequest } from '@runlore/contracts'
import { allOf, type Draft, draft, type Fragment, keyReused, type Log } from '@runlore/log'
import { rowConditions } from './rows.ts'

const CHUNK = 500

export interface OperatorAction {
  app: string
  /** Who asked, for the audit event: a key's id, or "cli". */
  by: string
  idempotencyKey?: string | undefined
  onProgress?: (done: number, total: number) => void
}

export interface ReplayRules {
  /** Handlers whose finished rows are safe to replay. Those of others must be asked for by name. */
  idempotent: string[]
  /** For handlers whose dead rows are not simply made due again. False if the row cannot be. */
  revive: Record<string, (app: string, eventId: string) => Promise<boolean>>
}

export interface RowKey {
  eventId: string
  handler: string
}

export async function replayOutbox(
  log: Log,
  request: ReplayRequest,
  action: OperatorAction,
  rules: ReplayRules,
): Promise<Matched> {
  const { sql } = log
  const unnamed = request.status === 'done' && request.handler === undefined
  const where = allOf(sql, [
    rowConditions(sql, action.app, request),
    unnamed && sql`o.handler = any (${rules.idempotent}::text[])`,
  ])
  return actOnRows(log, { type: 'outbox.replayed', request, where, ...action }, async (rows) => {
    const reviverOf = ({ handler }: RowKey): ReplayRules['revive'][string] | undefined =>
      request.status === 'dead' && Object.hasOwn(rules.revive, handler)
        ? rules.revive[handler]
        : undefined
    const revived = await Promise.all(
      rows.map(async (row) => reviverOf(row)?.(action.app, row.eventId)),
    )
    const plain = JSON.stringify(rows.filter((row) => !reviverOf(row)))
    const [{ count }] = await sql<[{ count: number }]>`
      select runlore.reopen_rows(${plain}::text::jsonb, ${request.status}) as count`
    return count + revived.filter(Boolean).length
  })
}

export async function discardOutbox(
  log: Log,
  request: ReplayRequest,
  action: OperatorAction,
): Promise<Matched> {
  const { sql } = log
  const where = rowConditions(sql, action.app, request)
  return actOnRows(log, { type: 'outbox.discarded', request, where, ...action }, async (rows) => {
    const { count } = await sql`
      update runlore.outbox o set status = 'discarded', finished_at = runlore.now()
      from jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)
        as k ("eventId" uuid, handler text)
      where o.event_id = k."eventId" and o.handler = k.handler and o.status = ${request.status}`
    return count
  })
}

/** Commits the audit event. If the request is a repeat, returns what the first one recorded. */
export async function recordAction(
  log: Log,
  { app, idempotencyKey: key }: OperatorAction,
  audit: Draft<'outbox.replayed' | 'outbox.discarded' | 'outbox.backfilled'>,
): Promise<{ matched: number; at: string } | undefined> {
  const request = [audit.type, audit.data.filter]
  const idempotency = key === undefined ? undefined : { app, key, request }
  const result = await log.commit({ stream: { app }, events: [audit], idempotency })
  if (result.status === 'refused') throw keyReused()
  if (result.id === audit.id) return undefined
  const [first] = await log.sql<{ matched: number; at: string }[]>`
    select (data->>'matched')::integer as matched, at from runlore.events where id = ${result.id}`
  return first
}

interface Job extends OperatorAction {
  type: 'outbox.replayed' | 'outbox.discarded'
  request: ReplayRequest
  where: Fragment
}

/** In chunks, so that no transaction is long. The audit event comes first, so none is missed. */
async function actOnRows(
  log: Log,
  { type, request, where: matches, ...action }: Job,
  act: (rows: RowKey[]) => Promise<number>,
): Promise<Matched> {
  const { sql } = log
  const { dryRun, only, ...conditions } = request
  const rowName = sql`o.event_id || '/' || o.handler`
  const where = allOf(sql, [matches, only && sql`${rowName} in (select unnest(${only}::text[]))`])
  if (dryRun === 'list') {
    const rows = await sql<{ name: string; total: number }[]>`
      select ${rowName} as name, count(*) over () as total from runlore.outbox o where ${where}
      order by o.event_id, o.handler limit ${MAX_NAMED}`
    return { matched: rows[0]?.total ?? 0, only: rows.map(({ name }) => name) }
  }
  const [{ total, newest }] = await sql<[{ total: number; newest: string | null }]>`
    select count(*) as total, max(o.event_id::text collate "C") as newest
    from runlore.outbox o where ${where}`
  if (dryRun) return { matched: total }

  // An audit event is kept for ever, so it has a digest in place of thousands of names.
  const digest = only && createHash('sha256').update(only.join()).digest('hex').slice(0, 16)
  const filter = { ...conditions, ...(digest && { only: digest }) }
  const audit = draft(type, { filter, matched: total, by: action.by }, null)
  const earlier = await recordAction(log, action, audit)

  let matched = 0
  let seen = 0
  for (let last: RowKey | undefined; ;) {
    const rows: RowKey[] = await sql<RowKey[]>`
      select o.event_id, o.handler from runlore.outbox o
      where ${allOf(sql, [
        where,
        sql`o.event_id <= ${newest}::uuid`,
        // A repeat finishes what the first request left, and leaves alone what it has done.
        earlier && sql`o.finished_at <= ${earlier.at}`,
        last && sql`(o.event_id, o.handler) > (${last.eventId}::uuid, ${last.handler})`,
      ])}
      order by o.event_id, o.handler limit ${CHUNK}`
    if (rows.length === 0) return { matched: earlier?.matched ?? matched }
    matched += await act(rows)
    seen += rows.length
    action.onProgress?.(seen, total)
    last = rows.at(-1)
  }
}
