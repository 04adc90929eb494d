import { setTimeout as sleep } from 'node:timers/promises'
import { Problem } from '@runlore/contracts'
import { draft } from './commit.ts'
import type { Fragment } from './connection.ts'
import type { Log } from './log.ts'
import { throughOutage } from './outage.ts'

// A chunk's streams take no commits while it is rebuilt, so it is kept small.
const CHUNK_STREAMS = 200
const CHUNK_EVENTS = 1000
const PATIENCE_MS = 60_000

export interface RebuildRequest {
  /** Every app, if none is given. */
  app?: string | undefined
  check?: boolean | undefined
  /** Who asked, for the audit event. */
  by: string
  onProgress?: (done: number, total: number) => void
}

export interface Difference {
  table: string
  streamId: string
  /** The stream does not exist. */
  orphan?: true
}

export interface RebuildReport {
  streams: number
  events: number
  /** Where the tables were not what the log gives. Unless it was only a check, they now are. */
  differences: Difference[]
}

/** Makes the projections anew from the log, a few streams at a time, while the fleet works on. */
export async function rebuild(log: Log, request: RebuildRequest): Promise<RebuildReport> {
  const { sql } = log
  const { app, check = false, by, onProgress } = request
  const ofApp = app === undefined ? sql`true` : sql`app = ${app}`
  const apps = await sql<{ app: string; streams: number; scratch: boolean }[]>`
    select app, count(*) as streams, runlore.scope_of(app) <> '' as scratch
    from runlore.streams where ${ofApp} group by app`
  const total = apps.reduce((sum, { streams }) => sum + streams, 0)

  // The audit event comes first, so that an interrupted rebuild is on record too.
  for (const each of check ? [] : apps.filter(({ scratch }) => !scratch)) {
    const audit = draft('projections.rebuilt', { streams: each.streams, by }, null)
    await log.commit({ stream: { app: each.app }, events: [audit] })
  }

  // An orphan belongs to no app. It goes first, as it may hold the key of a row that is to be made.
  const orphans =
    app === undefined
      ? await sql<Difference[]>`select *, true as orphan from runlore.orphan_rows(${check})`
      : []
  const report: RebuildReport = { streams: 0, events: 0, differences: [...orphans] }
  for await (const { ids, events } of chunks(log, ofApp)) {
    report.differences.push(...(await rebuildChunk(log, ids, check)))
    report.streams += ids.length
    report.events += events
    onProgress?.(report.streams, Math.max(total, report.streams))
  }
  return report
}

/** Streams made after it begins are left out, or it might never catch up with a busy fleet. */
async function* chunks(
  { sql }: Log,
  where: Fragment,
): AsyncGenerator<{ ids: string[]; events: number }> {
  const [{ began }] = await sql<[{ began: string }]>`select runlore.now() as began`
  for (let after: string | undefined; ;) {
    const streams = await throughOutage(
      AbortSignal.timeout(PATIENCE_MS),
      () => sql<{ id: string; lastSeq: number }[]>`
        select id, last_seq from runlore.streams
        where ${where} and created_at <= ${began} ${after ? sql`and id > ${after}` : sql``}
        order by id limit ${CHUNK_STREAMS}`,
    )
    if (streams.length === 0) return
    const chunk = { ids: [] as string[], events: 0 }
    for (const { id, lastSeq } of streams) {
      if (chunk.ids.length > 0 && chunk.events + lastSeq > CHUNK_EVENTS) break
      chunk.ids.push(id)
      chunk.events += lastSeq
      after = id
    }
    yield chunk
  }
}

async function rebuildChunk({ sql }: Log, ids: string[], check: boolean): Promise<Difference[]> {
  const patience = AbortSignal.timeout(PATIENCE_MS)
  const differences: Difference[] = []
  for (let left = ids, attempt = 0; left.length > 0; attempt++) {
    if (attempt > 1 && patience.aborted) {
      const reason = `An open transaction holds the stream ${left[0]}. End it, and try again.`
      throw new Problem('unavailable', reason)
    }
    if (attempt > 0) await sleep(Math.min(2 ** attempt, 250))
    const [{ result }] = await throughOutage(
      patience,
      () => sql<[{ result: { busy: string[]; differences: Difference[] } }]>`
        select runlore.rebuild(${left}::uuid[], ${check}) as result`,
    )
    differences.push(...result.differences)
    left = result.busy
  }
  return differences
}
