import { expect, test } from 'vitest'
import { checkStatement } from './check-statement.ts'
import { createVocabulary } from './vocabulary.ts'

const vocabulary = createVocabulary({ vocabulary: {}, vocabularyMode: 'extend' })
const check = (text: string, key: string, value: string, quote = text) =>
  checkStatement({ key, value, quote }, vocabulary, [{ text }])

test.each([
  ["I'm very cautious, what should I buy?", 'preference:risk_level', 'low'],
  ['我上周搬到了杭州', 'profile:city', 'Hangzhou'],
  ['yes, that one', 'profile:city', 'Bergen'],
  ['I am', 'constraint:diet', 'vegetarian'],
  ['Royal Bank of Scotland', 'profile:employer', 'Royal Bank of Scotland'],
  ['I enjoy I Love Lucy', 'preference:likes', 'I Love Lucy'],
  ['What can I cook with my nut allergy?', 'constraint:allergy', 'nuts'],
])('"%s" can state %s as "%s"', (text, key, value) => {
  expect(check(text, key, value)).toMatchObject([{ key, value }])
})

test.each([
  ['a description', 'My name is Ingrid.', "The user's name", undefined],
  ['a key', 'My name is Ingrid.', 'profile:name', undefined],
  ['a placeholder', 'My name is Ingrid.', '...', undefined],
  ['a sentence never said', 'I live in Oslo.', 'My name is...', undefined],
  ['a whole sentence', 'Hello. My name is Ingrid.', 'My name is Ingrid', undefined],
  ['a whole Chinese sentence', '我上周搬到了杭州。', '我上周搬到了杭州', undefined],
  ['from a general question', 'Who wrote Emma?', 'Emma', 'wrote Emma'],
  ['invented for a scrap of a quote', 'I live in Oslo.', 'John Doe', 'I'],
])('a value that is %s is dropped, though its quote is real', (_, text, value, quote) => {
  expect(check(text, 'profile:name', value, quote)).toBe('unsupported')
})
