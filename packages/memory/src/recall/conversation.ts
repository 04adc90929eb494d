import { TRAITS } from '../indexing/traits.ts'
import type { Candidate } from './candidates.ts'
import type { Corpus } from './corpus.ts'
import { type OwnScores, sum } from './own-scores.ts'

/**
 * What a message gets of the scores of the turns around it. A turn is all that one speaker sends in a
 * row, so turn 0 is the rest of its own, and two turns away is the same speaker again.
 */
const TURNS = new Map([
  [-2, { terms: 0.5, vector: 0 }],
  [-1, { terms: 0.7, vector: 0.3 }],
  [0, { terms: 0.4, vector: 0.3 }],
  [1, { terms: 0.4, vector: 0.15 }],
  [2, { terms: 0.2, vector: 0 }],
])
/** In messages, and what is left of a share with each that stands in between. */
const REACH = 4
const FADING = 0.8
/** A turn is lent mostly what it lacks: a word that it has gains little from being said nearby. */
const ECHO = 0.2
/** What a turn gets of its session's best score for each term, and of its best vector's. */
const SESSION = 0.25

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

/** A message near another. `turn` counts the changes of speaker between them, and is negative before. */
interface Neighbour {
  message: Candidate
  turn: number
  /** Less than 1 if others of its turn stand in between. */
  nearness: number
}

export interface Surroundings {
  /** An answer seldom repeats its question's words, so a message shares in those around it. */
  lent: (candidate: Candidate) => number
  followsQuestion: (candidate: Candidate) => boolean
}

export function surroundings(
  candidates: Candidate[],
  { terms: byTerm, vector: byVector }: Pick<OwnScores, 'terms' | 'vector'>,
): Surroundings {
  const messages = candidates.filter(({ place }) => place !== null)
  const known = new Map<Candidate, { near: Neighbour[]; sessionScore: number }>()
  for (const session of Map.groupBy(messages, ({ sessionId }) => sessionId).values()) {
    if (new Set(session.map(({ speaker }) => speaker)).size < 2) continue
    const bestByTerm = byTerm(undefined).map((_, term) =>
      Math.max(...session.map((message) => byTerm(message)[term] ?? 0)),
    )
    const sessionScore = sum(bestByTerm) + Math.max(...session.map(byVector))
    const byPlace = new Map(session.map((message) => [message.place, message]))
    for (const message of session) {
      const near = [-1, 1].flatMap((direction) => neighboursOf(message, byPlace, direction))
      known.set(message, { near, sessionScore })
    }
  }

  return {
    lent(candidate) {
      const { near = [], sessionScore = 0 } = known.get(candidate) ?? {}
      const best = (offer: (neighbour: Neighbour) => number): number =>
        Math.max(0, ...near.map((neighbour) => neighbour.nearness * offer(neighbour)))
      const ofTerms = byTerm(candidate).map((own, term) => {
        const offered = best(
          ({ message, turn }) => sharesOf(turn).terms * (byTerm(message)[term] ?? 0),
        )
        return Math.max(offered - own, ECHO * offered)
      })
      const ofVectors = [-1, 1].map((side) =>
        best(({ message, turn }) => {
          const isOnSide = side * ((message.place ?? 0) - (candidate.place ?? 0)) > 0
          return isOnSide ? sharesOf(turn).vector * byVector(message) : 0
        }),
      )
      const local = sum(ofTerms) + sum(ofVectors)
      const matches = local + sum(byTerm(candidate)) + byVector(candidate) > 0
      return matches ? local + SESSION * sessionScore : 0
    },
    followsQuestion: (candidate) =>
      known
        .get(candidate)
        ?.near.some(({ message, turn }) => turn === -1 && (message.traits ?? 0) & TRAITS.asks) ??
      false,
  }
}

function sharesOf(turn: number): { terms: number; vector: number } {
  return TURNS.get(turn) ?? { terms: 0, vector: 0 }
}

/** A message that is not among the candidates is taken for a turn of its own. */
function neighboursOf(
  from: Candidate,
  byPlace: Map<number | null, Candidate>,
  direction: number,
): Neighbour[] {
  const found: Neighbour[] = []
  let last: Candidate | undefined = from
  for (let distance = 1, turn = 0; distance <= REACH; distance++) {
    const message = byPlace.get((from.place ?? 0) + direction * distance)
    if (!message || message.speaker !== last?.speaker) turn += direction
    if (!TURNS.has(turn)) break
    const nearness = FADING ** (distance - Math.max(Math.abs(turn), 1))
    if (message) found.push({ message, turn, nearness })
    last = message
  }
  return found
}
