import { cutText, type JsonObject } from '@runlore/contracts'
import { eventColumns, type Log, perLog, type Queryable, sharedQuery } from '@runlore/log'
import { createTurns } from '../turns.ts'
import { type Owner, OWNER_FIELDS, wantedKey } from '../user.ts'
import { labelsOf } from './labels.ts'
import { type IndexBatch, type IndexEntry, storeAlone, storeShared } from './store-batch.ts'
import { traitsOf } from './traits.ts'
import { authorOf, type ItemEvent, itemText } from './item-text.ts'
import { countTerms, stopPhrase, tokenize } from './tokenize.ts'

const BATCH = 200
/** A longer text is found by its beginning. */
const MAX_INDEXED_CHARS = 100_000
/** Tokenising blocks the process, so a batch of long texts is cut short. */
const MAX_BATCH_CHARS = 500_000
/** How many of the pool's connections indexing may take in the background. */
const LANES = 4

type Queued = ItemEvent & {
  queuedId: string
  streamId: string
  role: string | null
  saidAt: string | null
  mode: string | null
  causeId: string | null
}

/** Of the documents that have been read. A document is read whole, and may fill hundreds of batches. */
type Labels = Map<string | null, string[]>

const turns = perLog(createTurns)
const lanes = perLog(() => ({ take: createTurns(), next: 0 }))

const readQueued = sharedQuery<Owner, Queued>(
  OWNER_FIELDS,
  (sql) => sql`
    select q.event_id as queued_id, item.*
    from (
      select event_id, id from runlore.index_queue
      where user_key = ${wantedKey(sql)} order by id limit ${BATCH}
    ) q
    left join lateral (
      select ${eventColumns(sql)}, e.stream_id, e.cause_id, m.role, m.said_at, m.memory as mode
      from runlore.readable_events e
      join runlore.streams s on s.id = e.stream_id
      left join runlore.messages m on m.event_id = e.id
      where e.id = q.event_id
        and coalesce(s.id = wanted."spaceId", s.app = wanted.app and s.user_name = wanted."userId")
      limit 1
    ) item on true
    order by q.id`,
)

/** Indexes what is queued for a user or a space, oldest first, up to a limit. */
export async function indexWaiting(log: Log, owner: Owner, limit = Infinity): Promise<void> {
  const labels: Labels = new Map()
  for (let indexed = 0; indexed < limit;) {
    const { count, isAll } = await indexBatch(log, owner, labels)
    if (isAll) return
    indexed += count
  }
}

/** All of it, for callers who are many at once. What cannot share a statement waits for a lane. */
export async function indexInBackground(log: Log, owner: Owner): Promise<void> {
  const labels: Labels = new Map()
  const lane = lanes(log)
  let { isAll } = await indexBatch(log, owner, labels, { onlyShared: true })
  while (!isAll) {
    ;({ isAll } = await lane.take(String(lane.next++ % LANES), () =>
      indexBatch(log, owner, labels),
    ))
  }
}

function indexBatch(
  log: Log,
  owner: Owner,
  labels: Labels,
  { onlyShared = false } = {},
): Promise<{ count: number; isAll: boolean }> {
  const key = 'spaceId' in owner ? owner.spaceId : JSON.stringify([owner.app, owner.userId])
  return turns(log)(key, async () => {
    const queued = await readQueued(log, owner)
    const batch = await toBatch(log.sql, queued, labels)
    if (queued.length > 0 && !(await storeShared(log, owner, batch))) {
      if (onlyShared) return { count: 0, isAll: false }
      await storeAlone(log.sql, owner, batch)
    }
    const count = batch.done.length
    return { count, isAll: count === queued.length && count < BATCH }
  })
}

/** For a space, within the transaction that holds it. */
export async function indexSpace(sql: Queryable, spaceId: string): Promise<void> {
  const labels: Labels = new Map()
  for (let queued; (queued = await readQueued.alone(sql, { spaceId })).length > 0;) {
    await storeAlone(sql, { spaceId }, await toBatch(sql, queued, labels))
  }
}

async function toBatch(sql: Queryable, queued: Queued[], labels: Labels): Promise<IndexBatch> {
  await readLabels(sql, queued, labels)
  const entries: IndexEntry[] = []
  const done: string[] = []
  let chars = 0
  for (const item of queued) {
    const text = cutText(itemText(item), MAX_INDEXED_CHARS)
    if (text.trim()) entries.push(toEntry(item, text, labels.get(item.causeId)))
    done.push(item.queuedId)
    if ((chars += text.length) > MAX_BATCH_CHARS) break
  }
  return { entries, done }
}

/** Adds those of the documents of these passages. */
async function readLabels(sql: Queryable, queued: Queued[], labels: Labels): Promise<void> {
  const ids = queued
    .flatMap(({ type, causeId }) => (type === 'passage.stored' && causeId) || [])
    .filter((id) => !labels.has(id))
  if (ids.length === 0) return
  const documents = await sql<{ id: string; metadata: JsonObject | null }[]>`
    select id, content->'metadata' as metadata from runlore.readable_events
    where id = any (${ids}::uuid[])`
  for (const { id, metadata } of documents) labels.set(id, labelsOf(metadata ?? {}))
}

function phrasesOf(item: Queued): string[] {
  if (item.type !== 'passage.stored' || !item.content) return []
  const { title = '', heading = '', text } = item.content
  return Array.from(new Set([title, ...heading.split(' > '), text].flatMap(stopPhrase)))
}

function toEntry(item: Queued, text: string, labels: string[] = []): IndexEntry {
  const author = authorOf(item)
  const authorTerms = tokenize(author ?? '')
  const all = [...authorTerms, ...tokenize(text), ...phrasesOf(item)]
  const counts = countTerms([...all, ...labels])
  const entry = {
    id: item.id,
    // One Chinese character is too little to tell that a query names someone.
    authorTerms: authorTerms.filter((term) => term.length > 1 || authorTerms.length === 1),
    terms: Array.from(counts.keys()),
    counts: Array.from(counts.values(), (count) => Math.min(count, 1000)),
    length: all.length,
  }
  if (item.type === 'memory.stated') return { ...entry, kind: 'fact', at: item.data.saidAt }
  if (item.type === 'passage.stored') {
    return { ...entry, kind: 'passage', at: item.at, documentId: item.causeId }
  }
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
    traits: traitsOf(text),
  }
}
