import { type Delta, toStorableJson } from '@runlore/contracts'
import { batched, type Log, perLog } from '@runlore/log'
import { RUN_HANDLER } from '../ending.ts'
import type { ClaimedRun } from './claimed-run.ts'

/** Tokens are gathered for this long, so a stream costs a few writes a second, not one a token. */
const COALESCE_MS = 25

interface Piece {
  runId: string
  streamId: string
  fence: number
  afterSeq: number
  delta: Delta
}

const storePiece = perLog(({ sql, wakeups }) =>
  batched(async (pieces: Piece[]) => {
    await sql`
      insert into runlore.deltas (event_id, after_seq, delta)
      select o.event_id, (piece->>'afterSeq')::integer, piece->'delta'
      from json_array_elements(${toStorableJson(pieces)}::text::json)
        with ordinality p (piece, place)
      cross join lateral (
        select event_id from runlore.outbox
        where event_id = (piece->>'runId')::uuid and handler = ${RUN_HANDLER}
          and fence = (piece->>'fence')::integer and status = 'running'
        limit 1
      ) o
      order by place`
    wakeups.announce(pieces.map(({ streamId }) => `stream ${streamId}`))
    return []
  }),
)

/** One timer for all streams, so that their pieces share a statement and their readers another. */
const atNextFlush = perLog(() => {
  const due = new Set<() => void>()
  function flushAll(): void {
    const flushes = Array.from(due)
    due.clear()
    for (const flush of flushes) flush()
  }
  return (flush: () => void): void => {
    if (due.size === 0) setTimeout(flushAll, COALESCE_MS)
    due.add(flush)
  }
})

export interface DeltaWriter {
  begin(attempt: number): void
  add: (kind: Delta['kind'], text: string, call?: { id: string; name: string }) => void
  /** Nothing is written after this resolves, so the step's commit can clear the buffer for good. */
  close(): Promise<void>
}

export function createDeltaWriter(log: Log, run: ClaimedRun, step: number): DeltaWriter {
  const { streamId, attempt: fence } = run.delivery
  const origin = { runId: run.id, streamId, fence, afterSeq: 0 }
  let unsent: Delta[] = []
  let lengths = new Map<Delta['kind'], number>()
  let attempt = 0
  let writing: Promise<unknown> = Promise.resolve()
  let closed = false

  async function store(piece: Delta): Promise<void> {
    // Deltas are a convenience. The step's event has the whole text.
    await storePiece(log)({ ...origin, delta: piece }).catch(() => {})
  }

  function flush(): void {
    if (closed) return
    const pieces = unsent.splice(0)
    const last = pieces.at(-1)
    // Half of a character waits for its other half.
    if (last && /[\ud800-\udbff]$/.test(last.text)) {
      unsent.push({
        ...last,
        offset: last.offset + last.text.length - 1,
        text: last.text.slice(-1),
      })
      last.text = last.text.slice(0, -1)
    }
    writing = Promise.all([writing, ...pieces.filter((piece) => piece.text).map(store)])
  }

  return {
    begin(next) {
      attempt = next
      origin.afterSeq = run.progress.version
      unsent = []
      lengths = new Map()
    },
    add(kind, text, call) {
      if (closed) return
      const offset = lengths.get(kind) ?? 0
      lengths.set(kind, offset + text.length)
      const last = unsent.at(-1)
      if (last?.kind === kind && last.toolCallId === call?.id) last.text += text
      else
        unsent.push({ step, attempt, kind, offset, text, toolCallId: call?.id, tool: call?.name })
      atNextFlush(log)(flush)
    },
    async close() {
      closed = true
      await writing
    },
  }
}
