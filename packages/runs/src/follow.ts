import { type Delta, type Event, hasEnded } from '@runlore/contracts'
import { type Log, readEvents, throughOutage } from '@runlore/log'
import { eventsOf, findRun, POLL_MS, type RunRef } from './read.ts'

/** Small, because an event can be megabytes and a page is held until the reader has taken it. */
const PAGE = 25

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
      const run = await read(() => findRun(log, ref))
      const query = { ...eventsOf(run), after: Math.max(after, run.firstSeq - 1), limit: PAGE }
      const events = after < run.lastSeq ? await read(() => readEvents(log.sql, query)) : []
      for (const event of events) {
        for (const delta of restOfStep(event, sent)) yield { kind: 'delta', delta }
        // Ids of deltas start again if the database has crashed, which a new step outlives.
        if (/^(model\.|run\.resumed)/.test(event.type))
          [sent, lastDelta, stepFrom] = [[], 0, event.seq]
        yield { kind: 'event', event }
        after = event.seq
      }
      if (events.length === PAGE) continue
      if (hasEnded(run.status)) return

      const rows = await read(
        () => log.sql<{ id: number; delta: Delta }[]>`
          select id, delta from runlore.deltas
          where event_id = ${run.id} and id > ${lastDelta}
            and after_seq between ${stepFrom} and ${after}
          order by id limit ${PAGE}`,
      )
      for (const { id, delta } of rows) {
        lastDelta = id
        // A crash of the database loses pieces. The step's end then brings all that is missing.
        if (delta.offset !== nextOffset(sent, delta)) continue
        sent = [...sent.filter((each) => each.kind !== delta.kind), delta]
        yield { kind: 'delta', delta }
      }
      if (rows.length === PAGE) continue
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
