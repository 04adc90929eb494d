import type { EventData } from '@runlore/contracts'
import type { ActiveFact } from '../facts/read.ts'
import { fold } from '../indexing/tokenize.ts'

/**
 * Facts of one key that differ only in spelling: accents, an article, a hyphen, a plural. Similar
 * meaning is not enough, since "nuts" and "peanuts" are close and are different allergies.
 */
export function findDuplicates(facts: ActiveFact[]): EventData<'memory.merged'>[] {
  const groups = Map.groupBy(facts, ({ key, value }) => `${key} ${spelling(value)}`)
  return Array.from(groups.values()).flatMap((group) => {
    const [kept, ...others] = group.toSorted((a, b) => a.id.localeCompare(b.id))
    return kept ? others.map(({ id, key }) => ({ key, kept: kept.id, merged: id })) : []
  })
}

export function spelling(value: string): string {
  return fold(value)
    .replace(/^(a|an|the) /, '')
    .replace(/[.!。！]$/, '')
    .split(/\s+|(?<=\p{L})-(?=\p{L})/u)
    .map((word) => word.replace(/(?<=[a-z]{3})ies$/, 'y').replace(/(?<=[a-z]{2}[^su])s$/, ''))
    .join(' ')
}
