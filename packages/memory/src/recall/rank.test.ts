import { expect, test } from 'vitest'
import { traitsOf } from '../indexing/traits.ts'
import type { Candidate, Question } from './candidates.ts'
import type { Corpus } from './corpus.ts'
import { cohesionOf } from './conversation.ts'
import { rank } from './rank.ts'

const NOTES: Corpus = {
  streamId: 'user',
  now: '2024-01-01T00:00:00Z',
  lastOrd: 100,
  items: 100,
  totalLength: 2000,
  replies: 90,
  nearOverlap: 2,
  farOverlap: 2,
  spaces: [],
}
const CONVERSATION = { ...NOTES, nearOverlap: 9 }

type Items = Record<string, Partial<Candidate>>
type Options = Partial<Question> & { corpus?: Corpus; trustVectors?: boolean }

/** The items are the turns of one session, by two speakers. */
function ranked(items: Items, { corpus = NOTES, trustVectors = true, ...asked }: Options = {}) {
  const candidates = Object.entries(items).map(([id, item], index): Candidate => ({
    ord: index + 1,
    id,
    kind: 'message',
    key: null,
    at: 0,
    sessionId: 'session',
    place: index + 1,
    speaker: String(index % 2),
    length: 20,
    weight: 1,
    dormant: false,
    counts: null,
    authorHits: null,
    similarity: null,
    sources: null,
    noteOf: null,
    traits: null,
    links: null,
    wanted: true,
    ...item,
  }))
  const question = { text: '', terms: ['red', 'kayak'], keys: new Map(), periods: [] }
  const found = { candidates, frequencies: [20, 3], trustVectors, isWhole: true, degraded: [] }
  return rank(corpus, { ...question, ...asked }, found)
}

const order = (items: Items, options?: Options) =>
  ranked(items, options).map(({ candidate }) => candidate.id)

test('weight reorders a near tie', () => {
  const items = { short: { counts: [1, 1] }, long: { counts: [1, 1], length: 21 } }
  expect(order(items)).toEqual(['short', 'long'])
  expect(
    order({ short: { ...items.short, weight: 0.5 }, long: { ...items.long, weight: 2 } }),
  ).toEqual(['long', 'short'])
})

test('no weight buries a clearly better match', () => {
  const better = { counts: [1, 1], weight: 1e-9 }
  expect(order({ heavy: { counts: [0, 1], weight: 1e9 }, better })).toEqual(['better', 'heavy'])
})

test('a match by vector alone is found, ahead of a poor match by terms', () => {
  const items = {
    exact: { counts: [1, 1], similarity: 0.7 },
    poor: { counts: [1, 0], similarity: 0.1 },
    paraphrase: { similarity: 0.7 },
    unrelated: { similarity: 0.1 },
  }
  expect(order(items)).toEqual(['exact', 'paraphrase', 'poor'])
  expect(order(items, { trustVectors: false })).toEqual(['exact', 'poor', 'paraphrase'])
})

test('every channel can contribute, and they add up to the score', () => {
  const all = {
    counts: [1, 1],
    similarity: 0.8,
    key: 'a:b',
    authorHits: [true, false],
    weight: 2,
    traits: traitsOf('I got 2 today.'),
  }
  const keys = new Map([['a:b', 0.5]])
  const results = ranked(
    { other: { counts: [0, 1] }, all },
    { corpus: CONVERSATION, keys, periods: [{ from: 0, to: 1 }] },
  )
  expect(Math.min(...Object.values(results[0]!.channels))).toBeGreaterThan(0)
  for (const { channels, score } of results)
    expect(Object.values(channels).reduce((sum, each) => sum + each)).toBeCloseTo(score, 10)
})

test('the reply to a match is found in a conversation, and not among notes', () => {
  const items = { question: { counts: [1, 1] }, reply: {} }
  expect(order(items, { corpus: CONVERSATION })).toEqual(['question', 'reply'])
  expect(order(items)).toEqual(['question'])
})

test('for a query in characters, neighbours come after the three best direct matches', () => {
  const weak = { counts: [1, 0], sessionId: 'other' }
  const items = { best: { counts: [1, 1] }, reply: {}, a: weak, b: { ...weak, sessionId: 'last' } }
  const corpus = CONVERSATION
  expect(order(items, { corpus })).toEqual(['best', 'reply', 'a', 'b'])
  expect(order(items, { corpus, terms: ['红', '船'] })).toEqual(['best', 'a', 'b', 'reply'])
})

test('a dormant item needs a strong match', () => {
  const dormant = true
  const items = { strong: { counts: [1, 1], dormant }, weak: { counts: [1, 0], dormant } }
  expect(order(items)).toEqual(['strong'])
})

test('a chance lead in overlap among a few notes is not taken for a conversation', () => {
  expect(cohesionOf({ ...NOTES, replies: 20, nearOverlap: 0.4, farOverlap: 0.25 })).toBe(0)
  expect(cohesionOf(CONVERSATION)).toBe(1)
})

test('a question lends to all the messages of its answer, and they to each other', () => {
  const answer = { a: { speaker: 'b' }, b: { speaker: 'b' }, c: { speaker: 'b' } }
  const items = {
    question: { counts: [1, 1] },
    ...answer,
    again: { speaker: '0' },
    far: { speaker: 'b' },
  }
  expect(order(items, { corpus: CONVERSATION })).toEqual(['question', 'a', 'b', 'c', 'again'])
})

test('of equal matches in a conversation, one that tells comes before one that asks', () => {
  const said = (text: string, place: number) => ({ counts: [1, 1], traits: traitsOf(text), place })
  const items = {
    asks: said('Is the kayak red?', 10),
    plain: said('A red kayak.', 20),
    mine: said('I bought a red kayak, a Dagger Axis, for 900.', 30),
    dated: said('The red kayak came last week.', 40),
  }
  const corpus = CONVERSATION
  expect(order(items, { corpus })).toEqual(['mine', 'dated', 'plain', 'asks'])
  expect(order(items, { corpus, text: 'When did the red kayak come?' })[0]).toBe('dated')
  expect(new Set(ranked(items).map(({ score }) => score)).size).toBe(1)
})
