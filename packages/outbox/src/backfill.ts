import { type BackfillRequest, invalidField, isBuiltInHandler } from '@runlore/contracts'
import { allOf, draft, type Log } from '@runlore/log'
import { type OperatorAction, recordAction } from './replay.ts'

const CHUNK = 1000

/** Delivers to a handler the past events of its types for which it has no row. */
export async function backfillOutbox(
  log: Log,
  request: BackfillRequest,
  action: OperatorAction,
): Promise<{ matched: number }> {
  const { sql } = log
  const { app, by, onProgress } = action
  const { dryRun, ...filter } = request
  const { handler, since, until } = filter
  const types = await subscribedTypes(log, app, handler)
  const missed = sql`
    from runlore.readable_events e join runlore.streams s on s.id = e.stream_id
    where ${allOf(sql, [
      sql`s.app = ${app} and e.type = any (${types}::text[]) and not e.erased and s.fork_scope is null`,
      since && sql`e.at >= ${since}`,
      until && sql`e.at < ${until}`,
      sql`not exists (
        select from runlore.outbox o where o.event_id = e.id and o.handler = ${handler}
      )`,
    ])}`
  const [{ total }] = await sql<[{ total: number }]>`select count(*) as total ${missed}`
  if (dryRun) return { matched: total }

  const audit = draft('outbox.backfilled', { filter, matched: total, by }, null)
  const earlier = await recordAction(log, action, audit)
  let matched = 0
  for (let last: string | undefined; ;) {
    const events: { id: string }[] = await sql<{ id: string }[]>`
      select e.id ${missed} and ${allOf(sql, [last && sql`e.id > ${last}`])}
      order by e.id limit ${CHUNK}`
    if (events.length === 0) return { matched: earlier?.matched ?? matched }
    const ids = events.map(({ id }) => id)
    const [{ added }] = await sql<[{ added: number }]>`
      select runlore.add_past_rows(${ids}::uuid[], ${handler}, ${app}) as added`
    matched += added
    onProgress?.(matched, total)
    last = ids.at(-1)
  }
}

async function subscribedTypes({ sql }: Log, app: string, handler: string): Promise<string[]> {
  if (isBuiltInHandler(handler) && !handler.includes(':')) {
    throw invalidField('handler', 'must be a handler of the config, or webhook.deliver:NAME')
  }
  const rows = await sql<{ eventType: string }[]>`
    select event_type from runlore.subscriptions
    where handler = ${handler} and scope in (${app}, runlore.scope_of(${app}))`
  if (rows.length > 0) return rows.map(({ eventType }) => eventType)
  throw invalidField(
    'handler',
    'is not subscribed. One that is new in the config is, once "runlore migrate" or a worker ' +
      'has started with it.',
  )
}
