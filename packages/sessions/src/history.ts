import type { Log } from '@runlore/log'
import { abridge, MAX_MESSAGES, shareOf, type Size } from './abridge.ts'
import { type MessageRow, selectVersions } from './message-rows.ts'

/** See `steadyStart`. */
const SHORTEST_STRIDE = 64

export interface History {
  /** Oldest first. Long ones are abridged. */
  turns: MessageRow[][]
  /** The turn before which all were left out, or 0. */
  fromTurn: number
}

export interface HistoryRequest {
  streamId: string
  /** A run's turn. Messages are read as they stood when it began, unless they have been erased. */
  beforeTurn: number
  tokens: number
  /** To read the same history again. */
  fromTurn?: number | undefined
}

/** The latest turns that fit the budget. The last one is given even if it does not fit. */
export async function readHistory(log: Log, request: HistoryRequest): Promise<History> {
  if (request.tokens === 0) return { turns: [], fromTurn: request.beforeTurn }
  const { fromTurn, messages } = await chooseMessages(log, request)
  if (messages.length === 0) return { turns: [], fromTurn }
  const rows = await log.sql<MessageRow[]>`
    ${selectVersions(log.sql)} and m.event_id = any (${messages.map(({ id }) => id)}::uuid[])
    order by m.turn, m.seq`
  return { turns: Array.from(Map.groupBy(rows, (row) => row.turn).values()), fromTurn }
}

async function chooseMessages(
  log: Log,
  request: HistoryRequest,
): Promise<{ fromTurn: number; messages: Size[] }> {
  const messages: Size[] = []
  for await (const [turn, sizes] of turnsNewestFirst(log, request)) {
    const latest = messages[0]?.turn
    messages.push(...abridge(sizes, request.tokens, latest === undefined))
    if (request.fromTurn !== undefined || latest === undefined) continue
    if (shareOf(messages, request.tokens) <= 1) continue
    const fromTurn = steadyStart(turn + 1, latest)
    return { fromTurn, messages: messages.filter((message) => message.turn >= fromTurn) }
  }
  return { fromTurn: request.fromTurn ?? 0, messages }
}

/** Whole turns, read in pages of at least MAX_MESSAGES. */
async function* turnsNewestFirst(
  { sql }: Log,
  { streamId, beforeTurn, fromTurn = 0 }: HistoryRequest,
): AsyncGenerator<[turn: number, Size[]]> {
  for (let before = beforeTurn; ;) {
    const standing = sql`
      from runlore.messages
      where stream_id = ${streamId} and turn >= ${fromTurn} and turn < ${before}
        and (replaced_seq is null or replaced_seq > ${beforeTurn})`
    const rows = await sql<(Size & { seq: number })[]>`
      select event_id as id, turn, seq, role, tokens ${standing} and turn >= coalesce((
        select turn ${standing} order by turn desc, seq desc offset ${MAX_MESSAGES} limit 1
      ), 0)
      order by turn desc, seq, replaced_seq`
    // A message's versions share its seq. The first of them is the one that stood at the time.
    const versions = rows.filter((row, index) => row.seq !== rows[index - 1]?.seq)
    yield* Map.groupBy(versions, (row) => row.turn)
    if (rows.length <= MAX_MESSAGES) return
    before = rows.at(-1)?.turn ?? 0
  }
}

// A window that slid with every turn would change the prompt's start each time, and so defeat the
// provider's prompt cache. It moves in the longest stride that costs at most half of it.
function steadyStart(earliest: number, latest: number): number {
  let start = earliest
  for (let stride = SHORTEST_STRIDE; ; stride *= 2) {
    const aligned = Math.ceil(earliest / stride) * stride
    if (aligned - earliest > (latest - earliest) / 2) return start
    start = aligned
  }
}
