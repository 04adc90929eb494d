import { expect, test } from 'vitest'
import { createVocabulary } from '../facts/vocabulary.ts'
import { tokenize } from '../indexing/tokenize.ts'
import { matchKeys } from './keys.ts'

const vocabulary = createVocabulary({ vocabulary: {}, vocabularyMode: 'extend' })
const match = (query: string) => Object.fromEntries(matchKeys(vocabulary, query, tokenize(query)))

test("a query finds keys by their descriptions' words", () => {
  expect(Object.keys(match('Where do I live?'))).toEqual(['profile:city', 'profile:country'])
  expect(match('What am I allergic to?')).toEqual({ 'constraint:allergy': 1 })
})

test('a key that is spelt out matches fully, however long the query', () => {
  expect(match('please tell everything under profile:pets today')['profile:pets']).toBe(1)
})

test('one word of a long query matches weakly, and a word of many keys not at all', () => {
  expect(match('find cheap flights Rome hotel budget')['constraint:budget']).toBeLessThan(0.5)
  expect(match('user profile')).toEqual({})
})
