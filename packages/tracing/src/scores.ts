import {
  type Page,
  type PageRequest,
  Problem,
  readCursor,
  type Score,
  type ScoreRequest,
  toPage,
} from '@runlore/contracts'
import { draft, type Fragment, keyReused, type Log, seqSchema, type Sql } from '@runlore/log'
import { findRun, type RunRef } from '@runlore/runs'

type ScoreRow = Score & { seq: number }

export async function recordScore(
  log: Log,
  ref: RunRef,
  request: ScoreRequest,
  key?: string,
): Promise<Score> {
  const { id: runId, app, streamId } = await findRun(log, ref)
  const { name, value, comment } = request
  const [data, label] = typeof value === 'string' ? [{}, value] : [{ value }, undefined]
  const result = await log.commit({
    stream: { id: streamId },
    guard: { sources: [runId] },
    events: [draft('score.recorded', data, { name, label, comment }, { runId, causeId: runId })],
    idempotency: key === undefined ? undefined : { app, key, request: ['score', runId, request] },
  })
  if (result.status === 'refused' && result.reason === 'key_reused') throw keyReused()
  const [row] =
    result.status === 'committed'
      ? await log.sql<ScoreRow[]>`${selectScores(log.sql)} and id = ${result.id}`
      : []
  if (!row) throw new Problem('conflict', "The run's input has been erased.")
  return toScore(row)
}

/** Oldest first. */
export async function listScores(log: Log, ref: RunRef, page: PageRequest): Promise<Page<Score>> {
  const { id } = await findRun(log, ref)
  const after = readCursor(page.cursor, seqSchema) ?? 0
  const rows = await log.sql<ScoreRow[]>`
    ${selectScores(log.sql)} and run_id = ${id} and seq > ${after}
    order by seq limit ${page.limit + 1}`
  const { data, nextCursor } = toPage(rows, page.limit, ({ seq }) => seq)
  return { data: data.map(toScore), nextCursor }
}

function selectScores(sql: Sql): Fragment {
  return sql`
    select
      id, seq, run_id, content->>'name' as name,
      coalesce((data->'value')::json, content->'label') as value,
      content->>'comment' as comment, at as created_at
    from runlore.readable_events where type = 'score.recorded' and not erased`
}

function toScore({ seq: _, ...score }: ScoreRow): Score {
  return score
}
