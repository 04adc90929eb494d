import { type ItemKind, toStorableJson } from '@runlore/contracts'
import { batched, type Log, perLog, type Queryable } from '@runlore/log'
import type { UserAddress } from '@runlore/sessions'
import type { Owner } from '../user.ts'

export interface IndexEntry {
  id: string
  kind: ItemKind | 'passage'
  at: string
  sessionId?: string
  runId?: string | null
  speaker?: string
  inEpisodes?: boolean
  traits?: number
  documentId?: string | null
  authorTerms: string[]
  terms: string[]
  counts: number[]
  length: number
}

export interface IndexBatch {
  entries: IndexEntry[]
  /** What is to be taken off the queue. */
  done: string[]
}

/** More would hold the other users' streams for too long. */
const SHARED_UP_TO = { items: 20, terms: 2000 }

const storeTogether = perLog(({ sql }) =>
  batched(
    async (batches: (UserAddress & IndexBatch)[]) => {
      const [{ stored }] = await sql<[{ stored: boolean[] }]>`
        select runlore.index_for_users(${toStorableJson(batches)}::text::jsonb) as stored`
      return stored
    },
    { maxItems: 25 },
  ),
)

/** False for a batch that is too large, a user whom somebody else holds, and a statement that has failed. */
export async function storeShared(log: Log, owner: Owner, batch: IndexBatch): Promise<boolean> {
  const terms = batch.entries.reduce((sum, entry) => sum + entry.terms.length, 0)
  const isSmall = batch.done.length <= SHARED_UP_TO.items && terms <= SHARED_UP_TO.terms
  if (!isSmall || !('userId' in owner)) return false
  return storeTogether(log)({ ...owner, ...batch }).catch(() => false)
}

export async function storeAlone(
  sql: Queryable,
  owner: Owner,
  { entries, done }: IndexBatch,
): Promise<void> {
  const batch = sql`${toStorableJson(entries)}::text::jsonb, ${done}::uuid[]`
  if ('spaceId' in owner) await sql`select runlore.index_passages(${owner.spaceId}, ${batch})`
  else await sql`select runlore.index_items(${owner.app}, ${owner.userId}, ${batch})`
}
