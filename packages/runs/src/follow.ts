import { type Delta, type Event, hasEnded, notFound, type RunStatus } from '@runlore/contracts'
import { eventColumns, type Log, sharedQuery, throughOutage } from '@runlore/log'
import { findRun, POLL_MS, type RunRef } from './read.ts'

/** Small, because an event can be megabytes and a page is held until the reader has taken it. */
const PAGE = 25

interface News {
  status: RunStatus
  lastSeq: number
  deltas: { id: number; afterSeq: number; delta: Delta }[]
}

const readNews = sharedQuery<{ id: string; lastDelta: number; stepFrom: number }, News>(
  'id uuid, "lastDelta" bigint, "stepFrom" integer',
  (sql) => sql`
    select r.status, r.last_seq, (
      select coalesce(json_agg(piece), '[]') from (
        select id, after_seq as "afterSeq", delta from runlore.deltas
        where event_id = r.id and id > wanted."lastDelta" and after_seq >= wanted."stepFrom"
        order by id limit ${PAGE}
      ) piece
    ) as deltas
    from runlore.runs r join runlore.streams s on s.id = r.stream_id and not s.erased
    where r.id = wanted.id
      and (r.fork is null or not exists (select from runlore.tombstones where target = r.stream_id))`,
)

const readPage = sharedQuery<{ id: string; after: number; upTo: number }, Event>(
  'id uuid, after integer, "upTo" integer',
  (sql) => sql`
    select ${eventColumns(sql)}
    from runlore.runs r join runlore.streams s on s.id = r.stream_id
    cross join lateral (
      select * from runlore.readable_events
      where stream_id = r.stream_id and run_id = r.id
        and seq > greatest(wanted.after, r.first_seq - 1) and seq <= wanted."upTo"
      order by seq limit ${PAGE}
    ) e
    where r.id = wanted.id`,
)

/** `idle` says that the reader has caught up. */
export type RunUpdate =
  | { kind: 'event'; event: Event }
  | { kind: 'delta'; delta: Delta }
  | { kind: 'idle' }

/**
 * The run's events after a seq, and its deltas, until it ends. Nothing is read before the consumer
 * asks, so a slow reader falls behind in the database and not in our memory.
 */
export async function* followRun(
  log: Log,
  ref: RunRef,
  { after, signal }: { after: number; signal: AbortSignal },
): AsyncGenerator<RunUpdate> {
  const read = <T>(query: () => Promise<T>): Promise<T> => throughOutage(signal, query)
  const { streamId } = await read(() => findRun(log, ref))
  const watch = log.wakeups.watch('stream', streamId)
  let sent: Delta[] = []
  let lastDelta = 0
  let stepFrom = 0
  try {
    while (!signal.aborted) {
      const [news] = await read(() => readNews(log, { id: ref.id, lastDelta, stepFrom }))
      if (!news) throw notFound('run')
      const query = { id: ref.id, after, upTo: news.lastSeq }
      const events = after < news.lastSeq ? await read(() => readPage(log, query)) : []
      for (const event of events) {
        for (const delta of restOfStep(event, sent)) yield { kind: 'delta', delta }
        // Ids of deltas start again if the database has crashed, which a new step outlives.
        if (/^(model\.|run\.resumed)/.test(event.type))
          [sent, lastDelta, stepFrom] = [[], 0, event.seq]
        yield { kind: 'event', event }
        after = event.seq
      }
      if (events.length === PAGE) continue
      if (hasEnded(news.status)) return

      // Those that were read before a step's end are in its event.
      const rows = news.deltas.filter(({ afterSeq }) => afterSeq >= stepFrom && afterSeq <= after)
      for (const { id, delta } of rows) {
        lastDelta = id
        // A crash of the database loses pieces. The step's end then brings all that is missing.
        if (delta.offset !== nextOffset(sent, delta)) continue
        sent = [...sent.filter((each) => each.kind !== delta.kind), delta]
        yield { kind: 'delta', delta }
      }
      if (news.deltas.length === PAGE && events.length + rows.length > 0) continue
      yield { kind: 'idle' }
      await watch.changed(POLL_MS, signal)
    }
  } finally {
    watch.stop()
  }
}

function nextOffset(lastSent: Delta[], { kind, attempt }: Pick<Delta, 'kind' | 'attempt'>): number {
  const last = lastSent.find((each) => each.kind === kind && each.attempt === attempt)
  return last ? last.offset + last.text.length : 0
}

/** The step's commit clears its last pieces unread. A reader who had the first gets the rest. */
function restOfStep(event: Event, lastSent: Delta[]): Delta[] {
  if (event.type !== 'model.completed' || lastSent.length === 0) return []
  const { step, attempt } = event.data
  return (['reasoning', 'text'] as const).flatMap((kind) => {
    const offset = nextOffset(lastSent, { kind, attempt })
    const parts = (event.content?.parts ?? []).filter((part) => part['type'] === kind)
    const text = parts
      .map((part) => part['text'] as string)
      .join('')
      .slice(offset)
    return text ? [{ step, attempt, kind, offset, text }] : []
  })
}
