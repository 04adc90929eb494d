import { expect, test } from 'vitest'
import { ownWords } from './own-words.ts'

/** Each value is quoted by the whole text, unless it comes with a quote. */
function cut(text: string, ...values: (string | [string, string])[]) {
  const statements = values.map((each) => {
    const [value, quote] = typeof each === 'string' ? [each, text] : each
    return { id: value, key: 'key', value, quote, offset: text.indexOf(quote) }
  })
  return ownWords(text, statements)
}

test.each([
  ['I like tea. I like jazz.', 'tea', 'jazz', ['I like tea.', 'I like jazz.']],
  ['I like tea and jazz', 'tea', 'jazz', ['I like tea', 'jazz']],
  ["I like Tea, but I'm allergic to nuts", 'tea', 'nuts', ['I like Tea', "I'm allergic to nuts"]],
  ['I am a nurse in Oslo', 'nurse', 'Oslo', ['nurse', 'Oslo']],
  [
    'I live in St. Louis. I like jazz',
    'St. Louis',
    'jazz',
    ['I live in St. Louis.', 'I like jazz'],
  ],
  ['I am a teacher. I like tea.', 'teacher', 'tea', ['I am a teacher.', 'I like tea.']],
  ['I like C++ and rock and roll', 'C++', 'rock and roll', ['I like C++', 'rock and roll']],
  ['我喜欢茶。我住在杭州。', '茶', '杭州', ['我喜欢茶。', '我住在杭州。']],
  ['Jeg liker te og jazz', 'te', 'jazz', ['te', 'jazz']],
])('"%s", quoted whole for %s and for %s, is shared out', (text, first, second, quotes) => {
  expect(cut(text, first, second)).toMatchObject([
    { quote: quotes[0], apartFrom: [second] },
    { quote: quotes[1], apartFrom: [first] },
  ])
})

test('a quote that holds no other fact stays as it is', () => {
  expect(cut('Hello. I like tea, a lot.', 'tea')).toMatchObject([
    { quote: 'Hello. I like tea, a lot.', apartFrom: [] },
  ])
  expect(cut("I like tea. I'm cautious.", ['tea', 'like tea'], ['low', 'cautious'])).toMatchObject([
    { quote: 'like tea', apartFrom: ['low'] },
    { quote: 'cautious', apartFrom: ['tea'] },
  ])
})

test("another fact's value is left out, also where that fact does not quote it", () => {
  const text = 'I like tea with jazz. I like jazz.'
  expect(cut(text, ['tea', 'I like tea with jazz'], ['jazz', 'I like jazz'])).toMatchObject([
    { quote: 'tea', apartFrom: ['jazz'] },
    { quote: 'I like jazz', apartFrom: ['tea'] },
  ])
})

test('words that also give an inferred value are kept for both, and are not apart', () => {
  expect(cut('I live in Oslo', 'Oslo', 'Norway')).toMatchObject([
    { quote: 'I live in Oslo', apartFrom: [] },
    { quote: 'I live in Oslo', apartFrom: [] },
  ])
})
