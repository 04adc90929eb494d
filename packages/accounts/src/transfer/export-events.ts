import type { EventType, JsonObject } from '@runlore/contracts'
import type { Log } from '@runlore/log'

const MAX_EVENTS = 1000
const MAX_BYTES = 2_000_000

/** The events of a stream that are still to be read: after one seq, and up to another. */
export interface Range {
  streamId: string
  after: number
  upTo: number
}

export interface EventRow {
  streamId: string
  /** Null if it has been erased since the export began. */
  stream: JsonObject | null
  id: string
  seq: number
  type: EventType
  version: number
  runId: string | null
  causeId: string | null
  completes: string | null
  at: string
  data: JsonObject
  content: JsonObject | null
  erasedBy: string | null
}

/** In pages that are bounded in both events and bytes. It uses up `ranges`. */
export async function* eventPages(log: Log, ranges: Range[]): AsyncGenerator<EventRow[]> {
  for (let limit = MAX_EVENTS / 8; ranges.length > 0;) {
    const asked = firstOf(ranges, limit)
    const rows = await readRanges(log, asked)
    // Retention leaves gaps, so there may be nothing in all that was asked for.
    const last = rows.at(-1)
    const end = last ? { streamId: last.streamId, upTo: last.seq } : (asked.at(-1) as Range)
    while (ranges[0] && ranges[0].streamId !== end.streamId) ranges.shift()
    if (ranges[0]) ranges[0].after = end.upTo
    if (ranges[0]?.upTo === end.upTo) ranges.shift()
    // Large events that did not fit were measured for nothing.
    limit = last ? Math.min(rows.length * 2, MAX_EVENTS) : MAX_EVENTS
    yield rows
  }
}

function firstOf(ranges: Range[], events: number): Range[] {
  const taken: Range[] = []
  let left = events
  for (const range of ranges) {
    if (left === 0) break
    const count = Math.min(range.upTo - range.after, left)
    taken.push({ ...range, upTo: range.after + count })
    left -= count
  }
  return taken
}

function readRanges({ sql }: Log, ranges: Range[]): Promise<EventRow[]> {
  return sql<EventRow[]>`
    select
      stream_id, stream, id, seq, type, version, run_id, cause_id, completes, at, data, content,
      case when erased then runlore.erasure_of(array[id]) end as erased_by
    from (
      select
        e.*, r.place,
        (
          select json_build_object(
            'id', s.id, 'type', s.kind, 'userId', nullif(s.user_name, ''),
            'sessionId', nullif(s.session_name, ''), 'createdAt', runlore.rfc3339(s.created_at),
            'closed', nullif(s.erased, false), 'space', s.space_name,
            'fork', nullif(s.fork_scope is not null, false)
          )
          from runlore.streams s
          where s.id = e.stream_id and (not s.erased or s.user_name is not null)
        ) as stream,
        sum(octet_length(e.content::text)) over (
          order by r.place, e.seq rows between unbounded preceding and 1 preceding
        ) as bytes_before
      from rows from (
        json_to_recordset(${JSON.stringify(ranges)}::text::json)
          as ("streamId" uuid, after integer, "upTo" integer)
      ) with ordinality r (stream_id, after, up_to, place)
      cross join lateral (
        select * from runlore.readable_events
        where stream_id = r.stream_id and seq > r.after and seq <= r.up_to
        offset 0
      ) e
    ) page
    where coalesce(bytes_before, 0) < ${MAX_BYTES}
    order by place, seq`
}
