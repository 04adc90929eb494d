import type { Span } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { findRun, type RunRef } from '@runlore/runs'
import { readRunSpans, readWorkSpans, type Work } from './read-spans.ts'
import { attributesOf, type LogSpan, type Owner } from './span.ts'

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

/** The whole tree that a run is part of, in order of time. It is made from the log. */
export async function readTrace(log: Log, ref: RunRef): Promise<Span[]> {
  const { sql } = log
  const { id } = await findRun(log, ref)
  const [{ rootId }] = await sql<[{ rootId: string }]>`
    select coalesce(ancestors[1], id) as root_id from runlore.runs where id = ${id}`
  const tree = await sql<{ id: string }[]>`
    select id from runlore.tree_of(${rootId}) order by created_at, first_seq`
  const runIds = tree.map((run) => run.id)
  const work = await readWorkSpans(sql, await workOfRuns(log, runIds), { withEarlierCall: true })
  return [...(await readRunSpans(sql, runIds)), ...work]
    .flatMap(({ owner, spans }) => spans.map((span) => toSpan(span, owner)))
    .sort((a, b) => Date.parse(a.startTime) - Date.parse(b.startTime))
}

/** The rows of the runs' requests for extraction, and of the statements that came of them. */
function workOfRuns({ sql }: Log, runIds: string[]): Promise<Work[]> {
  return sql<Work[]>`
    with request as (
      select e.id from runlore.runs r
      join runlore.events e
        on e.stream_id = r.stream_id and e.seq between r.first_seq and r.last_seq
      where r.id = any (${runIds}::uuid[]) and runlore.is_turn(r)
        and e.run_id = r.id and e.type = 'memory.extraction_requested'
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
