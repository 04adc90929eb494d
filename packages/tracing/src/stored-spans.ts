import type { Span } from '@runlore/contracts'
import { allOf, type Log } from '@runlore/log'
import { findRun, type RunRef } from '@runlore/runs'
import { readRunSpans, readWorkSpans, type Work } from './read-spans.ts'
import { attributesOf, type LogSpan, type Owner } from './span.ts'

const PRUNE_BATCH = 5000

export interface SpanRow extends Span, Pick<Owner, 'app' | 'rootId' | 'traceId'> {}

export function toSpan(span: LogSpan, owner: Owner): Span {
  return {
    spanId: span.spanId,
    parentSpanId: span.parentSpanId ?? null,
    name: span.name,
    startTime: new Date(span.start).toISOString(),
    endTime: span.end === undefined ? null : new Date(span.end).toISOString(),
    attributes: attributesOf(span, owner),
  }
}

export async function storeSpans({ sql }: Log, rows: SpanRow[]): Promise<void> {
  await sql`
    insert into runlore.spans (
      root_id, span_id, parent_span_id, trace_id, app, name, start_time, end_time, attributes
    )
    select * from json_to_recordset(${JSON.stringify(rows)}::text::json) as given (
      "rootId" uuid, "spanId" text, "parentSpanId" text, "traceId" text, app text, name text,
      "startTime" timestamptz, "endTime" timestamptz, attributes json
    )
    on conflict do nothing`
}

/**
 * The whole tree that a run is part of, in order of time. What is not stored, because it is still
 * open, is not flushed yet or was lost with its process, is made again from the log.
 */
export async function readTrace(log: Log, ref: RunRef): Promise<Span[]> {
  const { sql } = log
  const { id } = await findRun(log, ref)
  const [{ rootId }] = await sql<[{ rootId: string }]>`
    select coalesce(ancestors[1], id) as root_id from runlore.runs where id = ${id}`
  // Children before parents: whatever one read finds, the next finds its parent.
  const stored = await sql<Span[]>`
    select span_id, parent_span_id, name, start_time, end_time, attributes
    from runlore.spans where root_id = ${rootId}`
  const tree = await sql<{ id: string }[]>`
    select id from runlore.tree_of(${rootId}) order by created_at, first_seq`
  const runIds = tree.map((run) => run.id)
  const made = [
    ...(await readRunSpans(sql, runIds)),
    ...(await readWorkSpans(sql, await workOfRun(log, rootId))),
  ].flatMap(({ owner, spans }) => spans.map((span) => toSpan(span, owner)))

  const byId = new Map([...made, ...stored].map((span) => [span.spanId, span]))
  return Array.from(byId.values()).sort((a, b) => Date.parse(a.startTime) - Date.parse(b.startTime))
}

/** The rows of the run's request for extraction, and of the statements that came of it. */
function workOfRun({ sql }: Log, runId: string): Promise<Work[]> {
  return sql<Work[]>`
    with request as (
      select e.id from runlore.runs r
      join runlore.events e
        on e.stream_id = r.stream_id and e.seq between r.first_seq and r.last_seq
      where r.id = ${runId} and e.run_id = r.id and e.type = 'memory.extraction_requested'
    )
    select event_id, handler from runlore.outbox
    where handler like 'memory.%' and event_id = any (array(
      select id from request
      union all
      select stated.id from request
      join runlore.events done on done.cause_id = request.id and done.completes = 'memory.extract'
      -- They are in the same commit, with at most one other event between.
      join runlore.events stated on stated.stream_id = done.stream_id
        and stated.seq between done.seq - (done.data->>'stated')::integer - 1 and done.seq
      where stated.cause_id = request.id
    ))
    order by event_id, handler`
}

/** Deletes the spans that ended before a time, and returns how many. */
export async function pruneSpans(
  { sql }: Log,
  { before, app, dryRun }: { before: string; app?: string | undefined; dryRun?: boolean },
): Promise<number> {
  const old = sql`
    from runlore.spans where ${allOf(sql, [sql`end_time < ${before}`, app && sql`app = ${app}`])}`
  if (dryRun) {
    const [{ count }] = await sql<[{ count: number }]>`select count(*) ${old}`
    return count
  }
  // Root ids begin with a time, so the primary key has the old spans first.
  for (let deleted = 0; ;) {
    const { count } = await sql`
      delete from runlore.spans where (root_id, span_id) in (
        select root_id, span_id ${old} order by root_id limit ${PRUNE_BATCH}
      )`
    deleted += count
    if (count < PRUNE_BATCH) return deleted
  }
}
