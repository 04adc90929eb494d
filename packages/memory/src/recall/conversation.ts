import type { Candidate, Corpus } from './candidates.ts'
import { type OwnScores, sum } from './own-scores.ts'

/** What a turn gets of the scores of those around it. Two turns away is the same speaker. */
const NEIGHBOURS = [
  { offset: -2, terms: 0.5, vector: 0 },
  { offset: -1, terms: 0.7, vector: 0.3 },
  { offset: 1, terms: 0.4, vector: 0.15 },
  { offset: 2, terms: 0.2, vector: 0 },
]
/** A turn is lent mostly what it lacks: a word that it has gains little from being said nearby. */
const ECHO = 0.2
/** What a turn gets of its session's best score for each term, and of its best vector's. */
const SESSION = 0.4

/** How much more of its terms a reply shares with the turn before than with a distant one. */
const OVERLAP_LEAD = { notes: 0.01, conversation: 0.04 }
const REPLIES_TO_JUDGE = 12

/**
 * How far a user's neighbouring messages belong together, from 0 (a list of notes) to 1 (a
 * conversation). Until there is evidence, an exchange between two speakers is a conversation.
 */
export function cohesionOf({ replies, nearOverlap, farOverlap }: Corpus): number {
  const lead = (nearOverlap - farOverlap) / (replies || 1)
  const measured = (lead - OVERLAP_LEAD.notes) / (OVERLAP_LEAD.conversation - OVERLAP_LEAD.notes)
  const confidence = Math.min(replies / REPLIES_TO_JUDGE, 1)
  return confidence * Math.min(Math.max(measured, 0), 1) + (1 - confidence)
}

/** An answer seldom repeats its question's words, so a turn shares in those around it. */
export function surroundings(
  candidates: Candidate[],
  { terms: byTerm, vector: byVector }: Pick<OwnScores, 'terms' | 'vector'>,
): (candidate: Candidate) => number {
  const messages = candidates.filter(({ place }) => place !== null)
  const dialogues = new Map(
    Array.from(Map.groupBy(messages, ({ sessionId }) => sessionId))
      .filter(([, turns]) => new Set(turns.map(({ speaker }) => speaker)).size > 1)
      .map(([id, turns]) => {
        const bestByTerm = byTerm(undefined).map((_, term) =>
          Math.max(...turns.map((turn) => byTerm(turn)[term] ?? 0)),
        )
        const score = sum(bestByTerm) + Math.max(...turns.map(byVector))
        return [id, { score, byPlace: new Map(turns.map((turn) => [turn.place, turn])) }]
      }),
  )

  return (candidate) => {
    const { place, sessionId } = candidate
    const session = dialogues.get(sessionId)
    if (place === null || !session) return 0
    const near = NEIGHBOURS.map(({ offset, ...shares }) => ({
      turn: session.byPlace.get(place + offset),
      ...shares,
    }))
    const lent = byTerm(candidate).map((own, term) => {
      const offered = Math.max(...near.map(({ turn, terms }) => terms * (byTerm(turn)[term] ?? 0)))
      return Math.max(offered - own, ECHO * offered)
    })
    const local = sum(lent) + sum(near.map(({ turn, vector }) => vector * byVector(turn)))
    const matches = local + sum(byTerm(candidate)) + byVector(candidate) > 0
    return matches ? local + SESSION * session.score : 0
  }
}
