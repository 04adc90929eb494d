import { isJsonObject, type JsonObject, notFound, Problem } from '@runlore/contracts'
import { type Log, newId } from '@runlore/log'
import { eventPages, type EventRow } from './export-events.ts'
import { chunkRecords, hasBytes } from './export-files.ts'
import { FORMAT, FORMAT_VERSION, formatRecord } from './format.ts'

const PAGE = 1000

export interface ExportRequest {
  app: string
  /** The whole app, if none is given. */
  userId?: string | undefined
}

type Records = Parameters<typeof formatRecord>[0][]

interface CutRow {
  streamId: string
  lastSeq: number | null
  work: JsonObject | null
}

/**
 * An app or a user as it stood at one moment, as JSON Lines, some whole lines at a time. Nothing is
 * read before it is asked for, and nothing is held in the database meanwhile. If there is nothing
 * to export, the first piece throws.
 */
export async function* exportData(log: Log, request: ExportRequest): AsyncGenerator<string, void> {
  const { sql } = log
  const { app, userId } = request
  const id = newId()
  try {
    const [{ size, exportedAt }] = await sql<[{ size: number; exportedAt: string }]>`
      select runlore.cut_export(${id}, ${app}, ${userId ?? null}) as size,
        runlore.now() as exported_at`
    if (size === 0 && userId !== undefined) throw notFound('user')
    const keys = userId === undefined ? await apiKeys(log, app) : []
    if (size + keys.length === 0) throw notFound(`app as "${app}"`)

    let records = 0
    const format = (page: Records): string => {
      records += page.length
      return page.map(formatRecord).join('')
    }
    const header = { format: FORMAT, version: FORMAT_VERSION, app, userId, exportedAt }
    yield format([{ kind: 'header', ...header }, ...keys])
    for await (const page of cutRecords(log, { id, size }, userId === undefined)) yield format(page)
    if (userId === undefined) for await (const page of idempotencyKeys(log, app)) yield format(page)
    yield formatRecord({ kind: 'end', records })
  } finally {
    // If the database is away, a later export does it.
    await sql`delete from runlore.export_cuts where export_id = ${id}`.catch(() => {})
  }
}

/** Streams with their events, and then the unfinished work. */
async function* cutRecords(
  log: Log,
  cut: { id: string; size: number },
  withDefinitions: boolean,
): AsyncGenerator<Records> {
  const pinned = new Set<unknown>()
  const eventRecords = createEventRecords()
  for (let place = 0; place < cut.size; place += PAGE) {
    const rows = await log.sql<CutRow[]>`
      select stream_id, last_seq, work from runlore.export_cuts
      where export_id = ${cut.id} and place > ${place} and place <= ${place + PAGE} order by place`
    if (rows.length === 0) {
      throw new Problem('unavailable', 'The database restarted during the export. Start it again.')
    }
    const ranges = rows.flatMap(({ streamId, lastSeq }) =>
      lastSeq === null ? [] : { streamId, after: 0, upTo: lastSeq },
    )
    for await (const events of eventPages(log, ranges)) {
      if (withDefinitions) yield await definitions(log, events, pinned)
      let page: Records = []
      for (let event of events) {
        if (hasBytes(event)) {
          yield page
          page = []
          event = yield* chunkRecords(log, event)
        }
        page.push(...eventRecords(event))
      }
      yield page
    }
    yield rows.flatMap(({ work }) => (work ? { kind: 'work' as const, ...work } : []))
  }
}

/** The first event of each stream comes with the stream's own record. */
function createEventRecords(): (row: EventRow) => Records {
  let opened: string | undefined
  return ({ streamId, stream, ...event }) => {
    if (!stream) return []
    const opening: Records = streamId === opened ? [] : [{ kind: 'stream', ...stream }]
    opened = streamId
    return [...opening, { kind: 'event', ...event }]
  }
}

/** The definitions of agents and of their tools that these events pin, unless they are in `seen`. */
async function definitions({ sql }: Log, events: EventRow[], seen: Set<unknown>): Promise<Records> {
  const hashes = events.flatMap(({ type, data: { definition, prompt } }) => {
    const hash = type === 'run.started' ? definition : isJsonObject(prompt) && prompt['tools']
    if (typeof hash !== 'string' || seen.has(hash)) return []
    seen.add(hash)
    return hash
  })
  if (hashes.length === 0) return []
  return sql<Records>`
    select 'definition' as kind, hash, definition from runlore.agent_definitions
    where hash = any (${hashes}::text[]) order by hash`
}

function apiKeys({ sql }: Log, app: string): Promise<Records> {
  return sql<Records>`
    select 'apiKey' as kind, id, encode(hash, 'hex') as hash, prefix, created_at, revoked_at
    from runlore.api_keys where app = ${app} order by id`
}

/** So that a client which repeats a request across the move gets its first result. */
async function* idempotencyKeys({ sql }: Log, app: string): AsyncGenerator<Records> {
  for (let after = ''; ;) {
    const keys = await sql<{ kind: 'idempotencyKey'; keyHash: string }[]>`
      select 'idempotencyKey' as kind, encode(k.key_hash, 'hex') as key_hash,
        encode(request_hash, 'hex') as request_hash, event_id
      from runlore.idempotency_keys k
      where app = ${app} and k.key_hash > decode(${after}, 'hex') and request_hash <> ''
        and (select not erased from runlore.readable_events where id = k.event_id)
      order by k.key_hash limit ${PAGE}`
    const last = keys.at(-1)
    if (!last) return
    yield keys
    after = last.keyHash
  }
}
