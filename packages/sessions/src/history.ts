import type { Log } from '@runlore/log'
import { type MessageRow, selectMessages } from './messages.ts'

/** Bounds the read itself, so that a turn costs the same however long the session is. */
const MAX_MESSAGES = 200
/** See `steadyStart`. */
const STRIDE = 64

export interface History {
  /** Whole turns, oldest first. */
  turns: MessageRow[][]
  /** If older turns were left out, the turn at which those that were kept begin. */
  cutAt?: number
}

export interface HistoryRequest {
  streamId: string
  beforeTurn: number
  tokens: number
}

interface Size {
  turn: number
  tokens: number
}

/** The latest turns that fit the budget. The last one is given even if it does not fit. */
export async function readHistory({ sql }: Log, request: HistoryRequest): Promise<History> {
  const { streamId, beforeTurn, tokens } = request
  if (tokens === 0) return { turns: [], cutAt: beforeTurn }
  const sizes = await sql<Size[]>`
    select turn, tokens from runlore.messages
    where stream_id = ${streamId} and turn < ${beforeTurn} and not replaced
    order by turn desc, seq desc limit ${MAX_MESSAGES + 1}`
  if (sizes.length === 0) return { turns: [] }

  const cutAt = firstTurnKept(sizes, tokens)
  const rows = await sql<MessageRow[]>`
    ${selectMessages(sql)}
      and m.stream_id = ${streamId} and m.turn >= ${cutAt ?? 0} and m.turn < ${beforeTurn}
    order by m.turn, m.seq`
  return { turns: Array.from(Map.groupBy(rows, (row) => row.turn).values()), cutAt }
}

function firstTurnKept(newestFirst: Size[], budget: number): number | undefined {
  let spent = 0
  const overflow = newestFirst.find(
    (size, index) => (spent += size.tokens) > budget || index === MAX_MESSAGES,
  )
  const latest = newestFirst[0]
  if (!overflow || !latest) return undefined
  return Math.min(steadyStart(overflow.turn + 1, latest.turn), latest.turn)
}

// A window that slid with every turn would change the prompt's start each time, and so defeat the
// provider's prompt cache. It moves in strides instead, where that costs at most half of it.
function steadyStart(earliest: number, latest: number): number {
  const aligned = Math.ceil(earliest / STRIDE) * STRIDE
  return aligned - earliest <= (latest - earliest) / 2 ? aligned : earliest
}
