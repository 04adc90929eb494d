import { type Consolidation, cutText, type EventData, idSchema, notFound } from '@runlore/contracts'
import { type Page, type PageRequest, readCursor, toPage } from '@runlore/contracts'
import { allOf, draft, type Fragment, keyReused, type Log } from '@runlore/log'
import type { UserAddress } from '@runlore/sessions'
import { indexWaiting } from '../indexing/index-waiting.ts'
import { type ItemRef, readItems } from '../recall/items.ts'
import { userStream } from '../user.ts'

const LISTED = 20

type Report = EventData<'memory.consolidated'>

interface Row {
  id: string
  requestedAt: string
  finishedAt: string | null
  data: Report | null
}

export async function requestConsolidation(
  log: Log,
  user: UserAddress,
  key?: string,
): Promise<Consolidation> {
  await indexWaiting(log, user)
  const result = await log.commit({
    stream: user,
    events: [draft('memory.consolidation_requested', {}, null)],
    idempotency:
      key === undefined ? undefined : { app: user.app, key, request: ['consolidate', user] },
  })
  if (result.status === 'refused') throw keyReused()
  return getConsolidation(log, user, result.id)
}

export async function getConsolidation(
  log: Log,
  user: UserAddress,
  id: string,
): Promise<Consolidation> {
  const [consolidation] = await read(log, user, log.sql`c.id = ${id}`, 1)
  if (!consolidation) throw notFound('consolidation')
  return consolidation
}

/** Newest first. */
export async function listConsolidations(
  log: Log,
  user: UserAddress,
  { limit, cursor }: PageRequest,
): Promise<Page<Consolidation>> {
  const before = readCursor(cursor, idSchema)
  const found = await read(
    log,
    user,
    allOf(log.sql, [before && log.sql`c.id < ${before}`]),
    limit + 1,
  )
  return toPage(found, limit, ({ id }) => id)
}

async function read(
  log: Log,
  user: UserAddress,
  where: Fragment,
  limit: number,
): Promise<Consolidation[]> {
  const { sql } = log
  const rows = await sql<Row[]>`
    select c.id, request.at as requested_at, report.at as finished_at, report.data
    from runlore.consolidations c
    join runlore.events request on request.id = c.id
    left join runlore.events report on report.id = c.report_id
    where c.stream_id = ${userStream(sql, user)} and ${where}
    order by c.id desc limit ${limit}`

  // A report is stored as ids and worded on reading, so what is erased is gone from it too.
  const named = rows.flatMap(({ data }) =>
    data ? sections(data).flatMap(([, lines]) => lines.flat()) : [],
  )
  const refs = await sql<ItemRef[]>`
    select kind, memory_id as id from runlore.recallable_items
    where event_id = any (${named}::uuid[])`
  const items = await readItems(log, user, refs)
  const describe = (id: string): string | undefined => {
    const content = items.get(id)?.content
    return content && JSON.stringify(cutText(content, 80))
  }

  return rows.map(({ data, ...row }) => ({
    ...row,
    status: data ? 'done' : 'pending',
    tiers: data?.tiers ?? null,
    promoted: data?.promoted.length ?? 0,
    faded: data?.fadedCount ?? 0,
    merged: data?.merged.length ?? 0,
    linked: data?.links.length ?? 0,
    report: data && word(data, describe),
  }))
}

function sections(report: Report): [heading: string, lines: string[][]][] {
  const all: [string, string[][]][] = [
    [`Promoted for being used often: ${report.promoted.length}`, report.promoted.map((id) => [id])],
    [`Turned dormant: ${report.fadedCount}`, report.faded.map((id) => [id])],
    [`Duplicates merged: ${report.merged.length}`, report.merged.map(({ kept }) => [kept])],
    [`Linked across tiers: ${report.links.length}`, report.links.map(({ from, to }) => [from, to])],
  ]
  return all.map(([heading, lines]) => [heading, lines.slice(0, LISTED)])
}

function word(report: Report, describe: (id: string) => string | undefined): string {
  const { recent, middle, old } = report.tiers
  const body = sections(report).flatMap(([heading, lines]) => [
    heading,
    ...lines
      .map((ids) => ids.map(describe))
      .filter((texts) => texts.every(Boolean))
      .map((texts) => `  ${texts.join(' and ')}`),
  ])
  return [
    `Memories: ${recent} under 7 days old, ${middle} of 7 to 90 days, ${old} older`,
    ...body,
  ].join('\n')
}
