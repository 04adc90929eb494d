import {
  type Fact,
  invalidField,
  NOTE,
  notFound,
  toStorableText,
  type WriteFact,
} from '@runlore/contracts'
import { type Commit, draft, keyReused, type Log, newId } from '@runlore/log'
import { RowLost } from '@runlore/outbox'
import type { UserAddress } from '@runlore/sessions'
import { normalize } from '../normalize.ts'
import type { MemoryServices } from '../services.ts'
import { userStream } from '../user.ts'
import { allowedValue, maxCharsOf } from './check-statement.ts'
import { supersededWith } from './notes.ts'
import { getFact } from './read.ts'
import { isOpen } from './vocabulary.ts'

export interface WriteOptions {
  idempotencyKey?: string | undefined
  /** The statement's id, for a writer that may repeat itself. */
  id?: string
  /** The messages that it may come from. It goes with any of them. */
  sources?: string[]
  /** The outbox row of the run that writes it, which its worker must still hold. */
  row?: Commit['row']
}

/** Later than any message said in the same millisecond. */
export const AFTER_ANY_SEQ = 2 ** 31 - 1

/**
 * Writes or corrects a fact. It is a statement like any other, so the latest one said still wins.
 */
export async function writeFact(
  { log, vocabulary }: MemoryServices,
  user: UserAddress,
  request: WriteFact,
  { idempotencyKey, id = newId(), sources = [], row }: WriteOptions = {},
): Promise<Fact> {
  const { key, importance = 'medium' } = request
  const entry = vocabulary.get(key)
  if (!entry) {
    throw invalidField(
      'key',
      `is not in the vocabulary, which has: ${Array.from(vocabulary.keys()).join(', ')}`,
    )
  }
  const value = allowedValue(entry, toStorableText(request.value))
  if (value === undefined) {
    const allowed = entry.values
      ? `one of ${entry.values.join(', ')}`
      : `at most ${maxCharsOf(entry)} characters`
    throw invalidField('value', `must be ${allowed}`)
  }

  const { replaces } = request
  const supersedes =
    replaces && isOpen(entry) ? await supersededWith(log, user, replaces) : undefined
  if (replaces && !supersedes) {
    throw invalidField(
      'replaces',
      "is only for a note, and must be the id of one of this user's notes",
    )
  }

  const saidAt = request.validFrom ?? (await databaseTime(log))
  const { after, respells } = await whatItCorrects(log, user, { key, value, saidAt, supersedes })
  const result = await log.commit({
    stream: user,
    row,
    guard: { recallable: sources },
    events: [
      draft(
        'memory.stated',
        {
          op: 'assert',
          key,
          holds: entry.holds,
          importance,
          saidAt,
          order: [AFTER_ANY_SEQ, 0],
          sources,
          supersedes,
          ...(request.validFrom === undefined && after && { after }),
          // A model spells a value as it comes.
          ...(sources.length === 0 && respells && { respells }),
        },
        { value, normalized: normalize(value) },
        { id },
      ),
    ],
    idempotency:
      idempotencyKey === undefined
        ? undefined
        : { app: user.app, key: idempotencyKey, request: [user, request] },
  })
  if (result.status === 'committed') return getFact(log, user, result.id)
  if (result.reason === 'fenced') throw new RowLost('The run has ended, or has a new worker.')
  throw result.reason === 'key_reused' ? keyReused() : notFound('source message')
}

async function whatItCorrects(
  { sql }: Log,
  user: UserAddress,
  {
    key,
    value,
    saidAt,
    supersedes = [],
  }: { key: string; value: string; saidAt: string; supersedes?: string[] },
): Promise<{ after: string[] | null; respells: true | null }> {
  const isSame = sql`e.content->>'normalized' = ${normalize(value)}`
  const own = userStream(sql, user)
  const isReplaced = sql`e.id = any (${supersedes}::uuid[])`
  const concerned =
    key === NOTE
      ? sql`s.event_id = any (${supersedes}::uuid[] || array(
          select event_id from runlore.note_links
          where stream_id = ${own} and link = runlore.value_link(${own}, ${normalize(value)})))`
      : sql`s.stream_id = ${own} and s.key = ${key}`
  const [found] = await sql<[{ after: string[] | null; respells: true | null }]>`
    select
      json_agg(e.id order by e.seq) filter (
        where (e.data->>'saidAt')::timestamptz > ${saidAt}
          and (e.data->>'holds' = 'one' or ${isSame} or ${isReplaced})
      ) as after,
      bool_or(true) filter (
        where f.status = 'active' and ${isSame} and e.content->>'value' <> ${value}
      ) as respells
    from runlore.statements s
    join runlore.readable_events e on e.id = s.event_id
    left join runlore.facts f on f.id = e.id
    where ${concerned} and not e.erased`
  return found
}

export async function databaseTime({ sql }: Log): Promise<string> {
  const [{ now }] = await sql<[{ now: string }]>`select runlore.now() as now`
  return now
}
