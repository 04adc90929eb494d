import { TRAITS } from '../indexing/traits.ts'
import type { Candidate } from './candidates.ts'

/** How much more often a message with each trait is what a search is after. */
const BY_TRAIT = [
  [TRAITS.asks, 0.9],
  [TRAITS.onlyAsks, 0.75],
  [TRAITS.tellsWhen, 1.1],
  [TRAITS.aboutSelf, 1.15],
  [TRAITS.names, 1.15],
] as const
/** On top of that, if the query asks when. */
const TELLS_WHEN = 1.5
/** People open with their news. */
const OPENS_SESSION = 1.15
const ANSWERS = 1.1
/** Of an ordinary message that says something, so that it ranks beside facts and episodes as it is. */
const TYPICAL = 1.25

const ASKS_WHEN = /\b(when|how long|(what|which) (year|month|day|date))\b/i

/** A factor for a message's score, from what kind of thing it says and not from what about. */
export function priorFor(
  query: string,
  followsQuestion: (candidate: Candidate) => boolean,
): (candidate: Candidate) => number {
  const asksWhen = ASKS_WHEN.test(query)
  return (candidate) => {
    const { traits, place } = candidate
    if (traits === null) return 1
    let prior = 1 / TYPICAL
    for (const [trait, factor] of BY_TRAIT) if (traits & trait) prior *= factor
    if (asksWhen && traits & TRAITS.tellsWhen) prior *= TELLS_WHEN
    if (place === 1) prior *= OPENS_SESSION
    return followsQuestion(candidate) ? prior * ANSWERS : prior
  }
}
