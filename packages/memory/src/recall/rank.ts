import type { Channels } from '@runlore/contracts'
import type { Candidate, Corpus, Found, Question } from './candidates.ts'
import { nearness } from './period.ts'

export interface Ranked {
  candidate: Candidate
  score: number
  channels: Channels
}

/** BM25's saturation of repeated terms. */
const K1 = 1.2
/** BM25's penalty for length. */
const B_IN_CONVERSATION = 0.3
/** What a speaker's name counts for as a term. */
const NAME = 0.2
/** Shares of the term scores of the turns around. */
const PREVIOUS = 0.6
const NEXT = 0.35
const SECOND_PREVIOUS = 0.3
const SECOND_NEXT = 0.15
/** The share of the session's score. */
const SESSION = 0.4
/** The gain of a message whose author the query names. */
const AUTHOR = 0.5
/** The gain of an item in the period that the query names, and what it gets regardless. */
const DATE = 1
const DATE_ALONE = 0.2
/** The score of the nearest vector, and the shares of those around. */
const VECTOR = 0.6
const PREVIOUS_VECTOR = 0.3
const NEXT_VECTOR = 0.15
/** A similarity that means nothing. */
const UNRELATED = 0.15
/** The share of a lent term that a turn has itself. */
const ECHO = 0.2
const KEY = 1
const FROM_SOURCE = 0.8
const FROM_LINK = 0.5
/** Vectors that cannot be trusted only order what the terms did not find. */
const UNTRUSTED_VECTOR = 0.001
/** The most that weight can add or take away, so it settles near ties and nothing else. */
const WEIGHT = 0.025
/** A dormant item must match at least this well, against the best match and against the query. */
const WAKES_DORMANT = { ofBest: 0.5, ofQuery: 0.3, similarity: 0.5 }

/**
 * How far a user's neighbouring messages belong together, from 0 (a list of notes) to 1 (a
 * conversation). Until there is evidence, an exchange between two speakers is a conversation.
 */
export function cohesionOf({ replies, nearOverlap, farOverlap }: Corpus): number {
  const measured = Math.min(Math.max(((nearOverlap + 0.1) / (farOverlap + 0.1) - 1.25) / 0.4, 0), 1)
  const confidence = Math.min(replies / 12, 1)
  return confidence * measured + (1 - confidence)
}

/** Best first, one for each item. Scores are relative: the best match by terms alone gets 1. */
export function rank(corpus: Corpus, question: Question, found: Found): Ranked[] {
  const { candidates } = found
  const cohesion = cohesionOf(corpus)
  const byTerm = termScores(corpus, found, corpus.replies > 0 ? cohesion : 0)
  const byVector = vectorScores(found)
  const around = surroundings(candidates, byTerm.of, byVector, cohesion)

  const direct = candidates.map((candidate): Ranked => {
    const channels: Channels = {
      terms: sum(byTerm.of(candidate)),
      vector: byVector(candidate),
      key: KEY * (question.keys.get(candidate.key ?? '') ?? 0),
      context: around(candidate),
      author: 0,
      date: 0,
      weight: 0,
    }
    if (candidate.authorHits) channels.author = AUTHOR * cohesion * total(channels)
    if (question.period)
      channels.date =
        nearness(candidate.at, question.period) * (DATE * total(channels) + DATE_ALONE)
    return { candidate, channels, score: total(channels) }
  })

  const ranked = inherit(direct).filter(({ candidate, score }) => candidate.wanted && score > 1e-6)
  const best = ranked.reduce((most, { score }) => Math.max(most, score), 0)
  const wakes = ({ candidate, channels, score }: Ranked): boolean =>
    score >= WAKES_DORMANT.ofBest * best &&
    (byTerm.coverage(candidate) >= WAKES_DORMANT.ofQuery ||
      channels.key >= WAKES_DORMANT.ofQuery ||
      (found.trustVectors && (candidate.similarity ?? 0) >= WAKES_DORMANT.similarity))

  const weighed = ranked
    .filter((each) => !each.candidate.dormant || wakes(each))
    .map(({ candidate, channels, score }) => {
      const weight = score * WEIGHT * Math.tanh(Math.log(candidate.weight))
      return { candidate, channels: { ...channels, weight }, score: score + weight }
    })
    .sort(
      (a, b) =>
        b.score - a.score || b.candidate.at - a.candidate.at || a.candidate.ord - b.candidate.ord,
    )
  const seen = new Set<string>()
  return weighed.filter(({ candidate }) => !seen.has(candidate.id) && seen.add(candidate.id))
}

interface TermScores {
  /** BM25, term by term. */
  of: (candidate: Candidate | undefined) => number[]
  /** The share of the query's information that the item has. */
  coverage: (candidate: Candidate) => number
}

function termScores(
  corpus: Corpus,
  { candidates, frequencies }: Found,
  cohesion: number,
): TermScores {
  const idfs = frequencies.map((frequency, term) => {
    const idf = Math.log(1 + (Math.max(corpus.items - frequency, 0) + 0.5) / (frequency + 0.5))
    // In a conversation a name is mostly a form of address, and says little about the topic.
    const isName = candidates.some(({ authorHits }) => authorHits?.[term])
    return isName ? idf * (1 - (1 - NAME) * cohesion) : idf
  })
  // A long turn of a conversation says more than a short one, where a long note is only longer.
  const b = 0.75 - (0.75 - B_IN_CONVERSATION) * cohesion
  const meanLength = corpus.totalLength / corpus.items || 1
  const raw = new Map(
    candidates.map((candidate) => {
      const saturation = K1 * (1 - b + (b * candidate.length) / meanLength)
      const scores = idfs.map((idf, term) => {
        const count = candidate.counts?.[term] ?? 0
        return (idf * count) / (count + saturation)
      })
      return [candidate, scores]
    }),
  )
  const best = Array.from(raw.values(), sum).reduce((most, score) => Math.max(most, score), 0) || 1
  const scaled = new Map(
    Array.from(raw, ([candidate, scores]) => [candidate, scores.map((score) => score / best)]),
  )
  const none = idfs.map(() => 0)
  return {
    of: (candidate) => (candidate && scaled.get(candidate)) ?? none,
    coverage: ({ counts }) =>
      sum(idfs.filter((_, term) => counts?.[term])) /
      (sum(idfs.filter((_, term) => frequencies[term])) || 1),
  }
}

/** Models differ in how similar they find unrelated texts, so only the lead over the rest counts. */
function vectorScores({
  candidates,
  trustVectors,
}: Found): (candidate: Candidate | undefined) => number {
  const similarities = candidates
    .flatMap(({ similarity }) => similarity ?? [])
    .sort((a, b) => b - a)
  const best = similarities[0] ?? 0
  const baseline = Math.max(
    similarities[60] ?? Math.min(similarities.at(-1) ?? 0, best - 0.2),
    UNRELATED,
  )
  const scale = (trustVectors ? VECTOR : UNTRUSTED_VECTOR) / Math.max(best - baseline, 0.1)
  return (candidate) => scale * Math.max((candidate?.similarity ?? 0) - baseline, 0)
}

/** An answer seldom repeats its question's words, so a turn shares in those around it. */
function surroundings(
  candidates: Candidate[],
  byTerm: TermScores['of'],
  byVector: (candidate: Candidate | undefined) => number,
  cohesion: number,
): (candidate: Candidate) => number {
  const messages = candidates.filter(({ place }) => place !== null)
  const sessions = new Map(
    Array.from(
      Map.groupBy(messages, ({ sessionId }) => sessionId),
      ([id, turns]) => {
        const bestByTerm = byTerm(undefined).map((_, term) =>
          Math.max(...turns.map((turn) => byTerm(turn)[term] ?? 0)),
        )
        const score = sum(bestByTerm) + Math.max(...turns.map(byVector))
        const isDialogue = new Set(turns.map(({ speaker }) => speaker)).size > 1
        return [
          id,
          { score, isDialogue, byPlace: new Map(turns.map((turn) => [turn.place, turn])) },
        ]
      },
    ),
  )
  const shares: [offset: number, terms: number, vector: number][] = [
    [-1, PREVIOUS, PREVIOUS_VECTOR],
    [1, NEXT, NEXT_VECTOR],
    [-2, SECOND_PREVIOUS, 0],
    [2, SECOND_NEXT, 0],
  ]

  return (candidate) => {
    const session = candidate.place === null ? undefined : sessions.get(candidate.sessionId)
    if (!session?.isDialogue) return 0
    const near = shares.map(([offset, terms, vector]) => ({
      turn: session.byPlace.get((candidate.place ?? 0) + offset),
      terms,
      vector,
    }))
    const lent = byTerm(candidate).map((own, term) => {
      const offered = Math.max(...near.map(({ turn, terms }) => terms * (byTerm(turn)[term] ?? 0)))
      // Mostly what it lacks: a word that it has itself gains little from being said nearby.
      return Math.max(offered - own, ECHO * offered)
    })
    const local = sum(lent) + sum(near.map(({ turn, vector }) => vector * byVector(turn)))
    const matches = local + sum(byTerm(candidate)) + byVector(candidate) > 0
    return cohesion * (local + (matches ? SESSION * session.score : 0))
  }
}

/** A fact is as relevant as the message that it came from, nearly; a linked item, half as much. */
function inherit(direct: Ranked[]): Ranked[] {
  const ownMatch = new Map(
    direct.map(({ candidate, channels }) => [candidate.id, channels.terms + channels.vector]),
  )
  const linked = new Map<string, number>()
  for (const { candidate, score } of direct) {
    for (const [id, similarity] of Object.entries(candidate.links ?? {})) {
      linked.set(id, Math.max(linked.get(id) ?? 0, FROM_LINK * similarity * score))
    }
  }
  return direct.map(({ candidate, channels, score }) => {
    const fromSources = (candidate.sources ?? []).map((id) => FROM_SOURCE * (ownMatch.get(id) ?? 0))
    const gain = Math.max(score, linked.get(candidate.id) ?? 0, ...fromSources) - score
    return {
      candidate,
      channels: { ...channels, context: channels.context + gain },
      score: score + gain,
    }
  })
}

function sum(values: number[]): number {
  return values.reduce((all, value) => all + value, 0)
}

function total(channels: Channels): number {
  return sum(Object.values(channels))
}
