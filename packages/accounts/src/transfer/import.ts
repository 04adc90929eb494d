import { isId, type Json, messageOf, Problem, toStorableJson } from '@runlore/contracts'
import { endUploads } from '@runlore/files'
import { errorCode, type Log, throughOutage } from '@runlore/log'
import { badLine, type Kind, type Numbered } from './format.ts'
import { readFile } from './read-file.ts'

// A batch's streams take no other commits while it is written.
const BATCH_RECORDS = 500
const BATCH_BYTES = 2_000_000
const PATIENCE_MS = 60_000
const REFUSED_LINE = 'RL002'

export interface ImportOptions {
  /** The app that the file names, if none is given. */
  app?: string | undefined
  onProgress?: (report: ImportReport) => void
}

export interface ImportReport {
  /** Events that were written. */
  added: number
  /** Events that were here already. */
  present: number
  /** Events of streams that have been erased here. */
  withheld: number
  /** Outbox rows of unfinished work, which workers now go on with. */
  resumed: number
}

/** Events that follow one another in one stream. */
interface Piece {
  stream: Numbered<'stream'> & { firstEventId?: string }
  events: Numbered<'event'>[]
}

interface Batch {
  app: string
  pieces: Piece[]
  records: Numbered[]
  bytes: number
}

/**
 * Adds what the database lacks of an export. It is written as it is read, so a failure leaves the
 * earlier lines imported, and importing the file again carries on from there.
 */
export async function importData(
  log: Log,
  input: AsyncIterable<Uint8Array>,
  { app, onProgress }: ImportOptions = {},
): Promise<ImportReport> {
  const report = { added: 0, present: 0, withheld: 0, resumed: 0 }
  for await (const batch of batches(input, app)) {
    try {
      await writeBatch(log, batch, report)
    } catch (error) {
      throw explain(error, batch)
    }
    onProgress?.(report)
  }
  return report
}

async function* batches(input: AsyncIterable<Uint8Array>, app?: string): AsyncGenerator<Batch> {
  let batch: Batch = { app: '', pieces: [], records: [], bytes: 0 }
  let stream: Piece['stream'] | undefined
  for await (const { record, bytes } of readFile(input)) {
    if (record.kind === 'header') batch.app = app ?? record.app
    if (record.kind === 'stream') stream = record
    if (record.kind === 'event' && stream) {
      stream.firstEventId ??= record.id
      const piece = batch.pieces.at(-1)
      if (piece?.stream === stream) piece.events.push(record)
      else batch.pieces.push({ stream, events: [record] })
    }
    batch.records.push(record)
    batch.bytes += bytes
    const full = batch.records.length >= BATCH_RECORDS || batch.bytes >= BATCH_BYTES
    if (!full && record.kind !== 'end') continue
    yield batch
    batch = { app: batch.app, pieces: [], records: [], bytes: 0 }
  }
}

/** Each statement is safe to repeat. Work comes last, when all that it needs is there. */
async function writeBatch(log: Log, batch: Batch, report: ImportReport): Promise<void> {
  const { sql } = log
  const { app } = batch
  const patiently = <T>(work: () => Promise<T>): Promise<T> =>
    throughOutage(AbortSignal.timeout(PATIENCE_MS), work)
  const ofKind = <K extends Kind>(kind: K): Numbered<K>[] =>
    batch.records.filter((record): record is Numbered<K> => record.kind === kind)

  refuseRepeatedIds(ofKind('event'))
  for (const { hash, definition } of ofKind('definition')) {
    await patiently(
      () =>
        sql`select runlore.import_definition(${hash}, ${toStorableJson(definition)}::text::json)`,
    )
  }

  for (const { eventId, place, base64 } of ofKind('chunk')) {
    await patiently(
      () =>
        sql`select runlore.import_chunk(${app}, ${eventId}, ${place}, decode(${base64}, 'base64'))`,
    )
  }

  const pieces = toStorableJson(
    batch.pieces.map(({ stream, events }) => ({ stream, events: events.map(toDraft) })),
  )
  const results = await patiently(
    () => sql<{ counts: Omit<ImportReport, 'resumed'> }[]>`
      select runlore.import_stream(${app}, piece->'stream', piece->'events') as counts
      from jsonb_array_elements(${pieces}::text::jsonb) piece`,
  )
  for (const { counts } of results) {
    report.added += counts.added
    report.present += counts.present
    report.withheld += counts.withheld
  }

  const files = ofKind('event').flatMap(({ id, type }) => (type === 'file.stored' ? id : []))
  if (files.length > 0) await patiently(() => endUploads(log, files))

  for (const { id, hash, prefix, createdAt, revokedAt = null, line } of ofKind('apiKey')) {
    // A key that was revoked on either side stays revoked.
    const { count } = await patiently(
      () => sql`
        insert into runlore.api_keys as k (id, hash, prefix, app, created_at, revoked_at)
        values (${id}, decode(${hash}, 'hex'), ${prefix}, ${app}, ${createdAt}, ${revokedAt})
        on conflict (hash) do update set revoked_at = coalesce(k.revoked_at, excluded.revoked_at)
        where k.app = excluded.app`,
    )
    if (count === 0) {
      throw badLine(
        line,
        'this API key is already in another app. One database holds it only once.',
      )
    }
  }

  const keys = ofKind('idempotencyKey')
  if (keys.length > 0) {
    await patiently(
      () => sql`select runlore.import_keys(${app}, ${JSON.stringify(keys)}::text::json)`,
    )
  }

  const work = ofKind('work')
  if (work.length > 0) {
    const [{ resumed }] = await patiently(
      () => sql<[{ resumed: number }]>`
        select runlore.import_work(${app}, ${toStorableJson(work)}::text::jsonb) as resumed`,
    )
    report.resumed += resumed
  }
}

/** Within a batch. Against earlier ones, the database does it. */
function refuseRepeatedIds(events: Numbered<'event'>[]): void {
  const seen = new Set<string>()
  for (const { id, line } of events) {
    if (seen.has(id)) throw badLine(line, `the event id ${id} is taken by another.`)
    seen.add(id)
  }
}

/** As runlore.commit reads an event. If anything that it stands on is erased here, so is it. */
function toDraft({ content, ...event }: Numbered<'event'>): object {
  const { sources, replaces } = event.data
  const owner = event.type === 'file.stored' ? event.causeId : undefined
  const standsOn = [event.id, event.runId, owner, replaces, sources]
    .flat()
    .filter((id: Json | undefined) => typeof id === 'string' && isId(id))
  return { ...event, standsOn, content: content ? toStorableJson(content) : undefined }
}

function explain(error: unknown, { records }: Batch): unknown {
  const code = errorCode(error)
  if (code === REFUSED_LINE) return new Problem('conflict', messageOf(error))
  // A value that Postgres cannot hold, or that breaks a constraint.
  if (!/^2[123]...$/.test(code)) return error
  const lines = `${records[0]?.line} to ${records.at(-1)?.line}`
  return new Problem('invalid_request', `Lines ${lines}: Postgres says: ${messageOf(error)}`)
}
