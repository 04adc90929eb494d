import { type Draft, draft, type Log, newId } from '@runlore/log'
import type { UserAddress } from '@runlore/sessions'
import { normalize } from '../normalize.ts'
import type { Said } from '../said.ts'
import { checkStatement, type Statement } from './check-statement.ts'
import { isSameNote, lendersOf, supersededWith } from './notes.ts'
import { type Claim, mentionsValue, ownWords } from './own-words.ts'
import { isOpen, type Vocabulary } from './vocabulary.ts'

/** What the extractor was shown, and what had been stated from its messages before. */
export interface Known {
  vocabulary: Vocabulary
  said: Said[]
  earlier: Said[]
  facts: Claim[]
  written: (Claim & { sourceId: string })[]
}

type Checked = Statement<Said> & { id: string }

/** The events for what an extractor has answered, and how many of its statements failed each check. */
export async function toStatements(
  log: Log,
  user: UserAddress,
  answer: unknown[],
  known: Known,
): Promise<{ statements: Draft[]; dropped: Record<string, number> }> {
  const { stated, dropped } = check(answer, known)
  const statements: Draft[] = []
  for (const { id: messageId, text } of known.said) {
    const own = stated.filter(({ source }) => source.id === messageId)
    const written = known.written.filter(({ sourceId }) => sourceId === messageId)
    for (const statement of ownWords(text, own, written)) {
      const { id, op, key, holds, importance, value, quote, offset, source, apartFrom } = statement
      const replaced = known.facts.find((fact) => fact.id === statement.replaces)
      const data = {
        op,
        key,
        holds,
        importance,
        saidAt: source.saidAt,
        order: [source.seq, offset] as [number, number],
        sources: [source.id, ...lenders(statement, [...own, ...written], known)],
        supersedes: replaced && (await supersededWith(log, user, replaced.id)),
        ...(apartFrom.length > 0 && { apartFrom }),
      }
      const content = { value, normalized: normalize(value), quote }
      statements.push(draft('memory.stated', data, content, { id }))
    }
  }
  return { statements, dropped }
}

function check(
  answer: unknown[],
  { vocabulary, said, earlier, facts }: Known,
): { stated: Checked[]; dropped: Record<string, number> } {
  const replies = earlier.filter(({ role }) => role !== 'user').map(({ text }) => text)
  const dropped: Record<string, number> = {}
  const kept = new Map<string, Checked>()
  for (const candidate of answer) {
    const checked = checkStatement(candidate, vocabulary, said, replies)
    if (typeof checked === 'string') {
      dropped[checked] = (dropped[checked] ?? 0) + 1
      continue
    }
    for (const statement of checked) {
      const { source, op, key } = statement
      // A note that is said again is one more source of the first, in the first's spelling.
      const notes = isOpen(vocabulary.get(key)) ? [...facts, ...kept.values()] : []
      const { value } =
        notes.find((note) => note.key === key && isSameNote(note.value, statement.value)) ??
        statement
      const identity = JSON.stringify([source.id, op, key, normalize(value)])
      kept.set(identity, { ...statement, value, id: newId() })
    }
  }
  return { stated: Array.from(kept.values()), dropped }
}

/** What else a statement has its words from, and must be erased with. */
function lenders(statement: Checked, siblings: Claim[], known: Known): string[] {
  const { key, value, source, replaces } = statement
  const { vocabulary, said, earlier, facts } = known
  if (!isOpen(vocabulary.get(key))) {
    // After "yes, that one" the value comes from an earlier turn.
    const mentions = ({ text }: Said): boolean => normalize(text).includes(normalize(value))
    return mentions(source) ? [] : earlier.filter(mentions).map(({ id }) => id)
  }
  const texts = facts.map((fact) => ({ ...fact, text: fact.value }))
  const shown = {
    near: [
      ...earlier,
      ...said,
      ...texts.filter((fact) => fact.key !== key || fact.id === replaces),
    ],
    notes: texts.filter((fact) => fact.key === key),
  }
  const repeated = siblings.filter((other) => other.key !== key && mentionsValue(value, other))
  const all = [...lendersOf(value, source.text, shown), ...repeated]
  return Array.from(new Set(all.map(({ id }) => id)))
}
