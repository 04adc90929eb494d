import type { Channels } from '@runlore/contracts'
import { isUnspaced } from '../indexing/tokenize.ts'
import type { Candidate, Found, Question } from './candidates.ts'
import type { Corpus } from './corpus.ts'
import { cohesionOf, surroundings } from './conversation.ts'
import { type OwnScores, ownScores, sum } from './own-scores.ts'
import { nearness } from './period.ts'
import { priorFor } from './prior.ts'

export interface Ranked {
  candidate: Candidate
  score: number
  channels: Channels
}

/** The share that a turn gains if the query names its author. */
const AUTHOR = 0.75
/** The share that an item gains if the query names its date. Notes often speak of other days. */
const DATE = { notes: 1, conversation: 2 }
/** What it gets for its date alone. */
const DATE_ALONE = 0.2
/** A fact is as relevant as the message that it came from, nearly; a linked item, half as much. */
const FROM_SOURCE = 0.8
const FROM_LINK = 0.5
/** So many of the best matches cannot be displaced by context, where that is not trusted. */
const KEPT_PLACES = 3
/** The most that weight can add or take away, so it settles near ties and nothing else. */
const WEIGHT = 0.025
/** A dormant item must match at least this well, against the best match and against the query. */
const WAKES_DORMANT = { ofBest: 0.5, ofQuery: 0.3, similarity: 0.5 }

/** Best first, one for each item. Scores are relative: the best match by terms alone gets 1. */
export function rank(corpus: Corpus, question: Question, alone: Found): Ranked[] {
  const found = { ...alone, candidates: withNotes(alone.candidates) }
  const own = ownScores(corpus, question.terms, found, shownCohesion(corpus))
  const ranked = inherit(fuse(corpus, question, found, own)).filter(
    ({ candidate, score }) => candidate.wanted && score > 1e-6,
  )

  const best = ranked.reduce((most, { score }) => Math.max(most, score), 0)
  const wakes = ({ candidate, channels, score }: Ranked): boolean =>
    score >= WAKES_DORMANT.ofBest * best &&
    (own.coverage(candidate) >= WAKES_DORMANT.ofQuery ||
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

/** A note says in full what its message may only hint at, so the message is found by its words too. */
function withNotes(candidates: Candidate[]): Candidate[] {
  const notesOf = Map.groupBy(candidates, ({ noteOf }) => noteOf)
  return candidates.map((candidate) =>
    (notesOf.get(candidate.id) ?? []).reduce(
      (message, { counts, similarity }) => ({
        ...message,
        counts: counts?.map((count, term) => message.counts?.[term] || count) ?? message.counts,
        similarity:
          (similarity ?? -1) > (message.similarity ?? -1) ? similarity : message.similarity,
      }),
      candidate,
    ),
  )
}

/** For what would apply even to a lone speaker's notes, which must not be presumed a conversation. */
function shownCohesion(corpus: Corpus): number {
  return corpus.replies > 0 ? cohesionOf(corpus) : 0
}

function fuse(corpus: Corpus, question: Question, found: Found, own: OwnScores): Ranked[] {
  const cohesion = cohesionOf(corpus)
  const { candidates, trustVectors } = found
  const { terms, keys, periods } = question
  const around = surroundings(candidates, trustVectors ? own : { ...own, vector: () => 0 })

  // Characters match by chance far more often than words, which makes cohesion, and all that rests on
  // it, less sure. There, context only fills the places behind the best direct matches.
  const inCharacters = terms.filter(isUnspaced).length > terms.length / 2
  const priorOf = priorFor(question.text, around.followsQuestion)
  const priorShare = inCharacters ? 0 : shownCohesion(corpus)
  const dateShare = DATE.notes + (DATE.conversation - DATE.notes) * shownCohesion(corpus)

  function scored(candidate: Candidate, context: number): Ranked {
    const channels: Channels = {
      terms: sum(own.terms(candidate)),
      vector: own.vector(candidate),
      key: keys.get(candidate.key ?? '') ?? 0,
      context,
      author: 0,
      date: 0,
      prior: 0,
      weight: 0,
    }
    if (candidate.authorHits) channels.author = AUTHOR * cohesion * total(channels)
    const near = Math.max(0, ...periods.map((period) => nearness(candidate.at, period)))
    channels.date = near * (dateShare * total(channels) + DATE_ALONE)
    channels.prior = priorShare * (priorOf(candidate) - 1) * total(channels) || 0
    return { candidate, channels, score: total(channels) }
  }

  const direct = inCharacters ? candidates.filter(({ wanted }) => wanted) : []
  const last = direct.map((each) => scored(each, 0)).sort((a, b) => b.score - a.score)[
    KEPT_PLACES - 1
  ]
  const ceiling = last?.channels.terms ? last.score : 0

  return candidates.map((candidate) => {
    const context = cohesion * around.lent(candidate)
    const full = scored(candidate, context)
    const alone = ceiling > 0 ? scored(candidate, 0).score : 0
    // Weight is added later, and must not close the gap.
    const room = ceiling * (1 - 2 * WEIGHT) - alone
    if (alone >= ceiling) return full
    if (room <= 0) return scored(candidate, 0)
    // Approaches the ceiling without reaching it, so more context still ranks higher.
    return scored(candidate, (context * room) / (room + full.score - alone))
  })
}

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

function total(channels: Channels): number {
  return sum(Object.values(channels))
}
