import { cutText, type ItemKind, toStorableJson } from '@runlore/contracts'
import { eventColumns, type Log, perLog } from '@runlore/log'
import type { UserAddress } from '@runlore/sessions'
import { createTurns } from '../turns.ts'
import { authorOf, type ItemEvent, itemText } from './item-text.ts'
import { countTerms, tokenize } from './tokenize.ts'

const BATCH = 200
/** A longer text is found by its beginning. */
const MAX_INDEXED_CHARS = 100_000
/** Tokenising blocks the process, so a batch of long texts is cut short. */
const MAX_BATCH_CHARS = 500_000

interface IndexEntry {
  id: string
  kind: ItemKind
  at: string
  sessionId?: string
  runId?: string | null
  speaker?: string
  inEpisodes?: boolean
  authorTerms: string[]
  terms: string[]
  counts: number[]
  length: number
}

type Queued = ItemEvent & {
  queuedId: string
  streamId: string
  role: string | null
  saidAt: string | null
  mode: string | null
}

const turns = perLog(createTurns)

/** Indexes what is queued for the user, oldest first, up to a limit. */
export async function indexUser(log: Log, user: UserAddress, limit = Infinity): Promise<void> {
  for (let indexed = 0; indexed < limit;) {
    const count = await turns(log)(JSON.stringify([user.app, user.userId]), () =>
      indexBatch(log, user),
    )
    if (count === 0) return
    indexed += count
  }
}

async function indexBatch({ sql }: Log, { app, userId }: UserAddress): Promise<number> {
  const queued = await sql<Queued[]>`
    select q.event_id as queued_id, item.*
    from (
      select event_id, id from runlore.index_queue
      where user_key = runlore.user_key(${app}, ${userId}) order by id limit ${BATCH}
    ) q
    left join lateral (
      select ${eventColumns(sql)}, e.stream_id, m.role, m.said_at, m.memory as mode
      from runlore.readable_events e
      join runlore.streams s on s.id = e.stream_id
      left join runlore.messages m on m.event_id = e.id
      where e.id = q.event_id and s.app = ${app} and s.user_name = ${userId} limit 1
    ) item on true
    order by q.id`
  if (queued.length === 0) return 0

  const entries: IndexEntry[] = []
  const done: string[] = []
  let chars = 0
  for (const item of queued) {
    const text = cutText(itemText(item), MAX_INDEXED_CHARS)
    if (text.trim()) entries.push(toEntry(item, text))
    done.push(item.queuedId)
    if ((chars += text.length) > MAX_BATCH_CHARS) break
  }
  await sql`
    select runlore.index_items(${app}, ${userId},
      ${toStorableJson(entries)}::text::jsonb, ${done}::uuid[])`
  return done.length
}

function toEntry(item: Queued, text: string): IndexEntry {
  const author = authorOf(item)
  const authorTerms = tokenize(author ?? '')
  const all = [...authorTerms, ...tokenize(text)]
  const counts = countTerms(all)
  const entry = {
    id: item.id,
    // One Chinese character is too little to tell that a query names someone.
    authorTerms: authorTerms.filter((term) => term.length > 1 || authorTerms.length === 1),
    terms: Array.from(counts.keys()),
    counts: Array.from(counts.values(), (count) => Math.min(count, 1000)),
    length: all.length,
  }
  if (item.type === 'memory.stated') return { ...entry, kind: 'fact', at: item.data.saidAt }
  if (item.type === 'memory.summarized') {
    return { ...entry, kind: 'episode', at: item.data.endedAt, sessionId: item.data.session }
  }
  return {
    ...entry,
    kind: 'message',
    at: item.saidAt ?? item.at,
    sessionId: item.streamId,
    runId: item.runId,
    speaker: `${item.role} ${author ?? ''}`,
    inEpisodes: item.mode === 'extract',
  }
}
