import { NOTE } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import type { UserAddress } from '@runlore/sessions'
import { spelling } from '../consolidation/duplicates.ts'
import { indexWaiting } from '../indexing/index-waiting.ts'
import { fold, isUnspaced, tokenize } from '../indexing/tokenize.ts'
import { readQuery } from '../recall/queries.ts'
import { userStream } from '../user.ts'
import { mayHoldFact } from './gate.ts'
import type { ActiveFact } from './read.ts'

export const MAX_NOTE_CHARS = 400
/** The extractor is shown so many of the latest notes, and so many more that share words with a message. */
export const NOTES_SHOWN = 15
const MAX_SUPERSEDED = 100

type Note = Pick<ActiveFact, 'id' | 'key' | 'value'>

/** The active notes that have most in common with these texts. */
export async function relatedNotes(log: Log, user: UserAddress, texts: string[]): Promise<Note[]> {
  const { sql } = log
  await indexWaiting(log, user)
  const found = new Map<string, Note>()
  for (const { terms } of texts.map(readQuery).filter(({ terms }) => terms.length > 0)) {
    const notes = await sql<Note[]>`
      select f.id, f.key, e.content->>'value' as value
      from (select ${userStream(sql, user)} as id) own,
        runlore.match_terms(own.id, ${terms}::text[], '{"kinds": ["fact"], "narrow": true}', 100) hits,
        unnest(hits.ords) with ordinality hit (ord, place)
      cross join lateral (
        select fact_id from runlore.memory_items join runlore.statements using (event_id, stream_id)
        where stream_id = own.id and ord = hit.ord limit 1
      ) said
      cross join lateral (select * from runlore.facts where id = said.fact_id limit 1) f
      cross join lateral (select * from runlore.readable_events where id = f.id limit 1) e
      where f.key = ${NOTE} and f.status = 'active' and not e.erased
      order by place limit ${Math.max(3, Math.ceil(NOTES_SHOWN / texts.length))}`
    for (const note of notes) found.set(note.id, note)
  }
  return Array.from(found.values())
}

/**
 * What a note that replaces this one supersedes. That includes what this one had superseded, which would
 * else hold again once this one is erased. Undefined if the user has no such note.
 */
export async function supersededWith(
  { sql }: Log,
  user: UserAddress,
  id: string,
): Promise<string[] | undefined> {
  const statements = await sql<{ id: string; supersedes: string[] | null }[]>`
    select e.id, e.data->'supersedes' as supersedes
    from runlore.statements named
    join runlore.statements s on s.fact_id = named.fact_id
    join runlore.events e on e.id = s.event_id
    where named.event_id = ${id} and named.stream_id = ${userStream(sql, user)} and named.key = ${NOTE}
    order by e.seq desc`
  const ids = [
    ...statements.map((each) => each.id),
    ...statements.flatMap((each) => each.supersedes ?? []),
  ]
  return ids.length > 0 ? Array.from(new Set(ids)).slice(0, MAX_SUPERSEDED) : undefined
}

/** Whether two notes differ only in case, accents, punctuation, articles or plurals. */
export function isSameNote(a: string, b: string): boolean {
  const words = (note: string): string =>
    spelling(
      fold(note)
        .replace(/\b(an?|the)\b|[,;!。，！"“”]|\.(?!\d)/g, ' ')
        .trim(),
    )
  return words(a) === words(b)
}

/** Words that a note has whatever it says. */
const FRAME = new Set(tokenize('user said says 用户'))

/**
 * A note is the user's own if it has something of their message. One that has nothing of it may be a
 * translation, unless it has something of the turns before: then it is what somebody else said.
 */
export function isOwnNote(
  note: string,
  quote: string,
  message: string,
  earlier: string[],
): boolean {
  if (!mayHoldFact(quote) || !/[\p{L}\p{N}]/u.test(note)) return false
  const terms = new Set(tokenize(note).filter((term) => !FRAME.has(term)))
  const own = new Set(tokenize(message))
  const others = new Set(earlier.flatMap(tokenize))
  const fromUser = terms.intersection(own).size
  const fromOthers = terms.intersection(others).difference(own).size
  return tokenize(quote).length > 0 && fromOthers <= 3 * fromUser
}

const NAME = /(?<![\p{L}\p{N}])(\p{Lu}[\p{L}\p{M}\p{N}]+|\p{L}+\p{N}[\p{L}\p{N}]*)/gu
/** A day or a year, which the extractor works out from the time of the message. */
const DATE_PART = /^(\d\d?|20\d\d)$/
const CALENDAR = new Set(
  tokenize(`january february march april may june july august september october november december
    monday tuesday wednesday thursday friday saturday sunday`),
)

export interface Lender {
  id: string
  text: string
}

/** What the extractor was shown beside a note's message. */
export interface Shown {
  /** The turns around it, the facts under other keys, and the note that it replaces. */
  near: Lender[]
  notes: Lender[]
}

/**
 * What a note has taken words from, as "Mia" for "she". It is erased with them. Notes about
 * other things share ordinary words by chance, so only a name counts there, and where a script has no
 * capitals, any pair of characters may be one. Of the notes with a name, the first has brought it in:
 * were all of them to count, erasing one note about Mia would take every later one.
 */
export function lendersOf(note: string, message: string, { near, notes }: Shown): Lender[] {
  const isWord = (term: string): boolean => !isUnspaced(term) || term.length > 1
  const words = new Set(tokenize(note).filter((term) => isWord(term) && !DATE_PART.test(term)))
  const lent = words.difference(new Set([...tokenize(message), ...FRAME, ...CALENDAR]))
  const capitalised = new Set((note.match(NAME) ?? []).flatMap(tokenize))
  const names = Array.from(lent).filter((term) => isUnspaced(term) || capitalised.has(term))
  const having = (lenders: Lender[], terms: string[]): Lender[] =>
    lenders.filter(({ text }) => tokenize(text).some((term) => terms.includes(term)))
  const oldestFirst = notes.toSorted((a, b) => a.id.localeCompare(b.id))
  return [
    ...having(near, Array.from(lent)),
    ...names.flatMap((name) => having(oldestFirst, [name]).slice(0, 1)),
  ]
}
