import { expect, test } from 'vitest'
import { tokenize } from './tokenize.ts'

test.each([
  ['Café', 'cafe'],
  ['ＡＢＣ', 'abc'],
  ['Straße', 'strasse'],
  ['painted', 'paintings'],
  ['bought', 'buying'],
  ["Ann's children", 'ann child'],
  ["I won't swim", 'swam'],
  ['МОСКВА', 'москва'],
])('%s and %s have the same terms', (one, other) => {
  expect(tokenize(one)).toEqual(tokenize(other))
  expect(tokenize(one)).not.toEqual([])
})

test('unspaced text gives its characters and pairs, which stop at words and punctuation', () => {
  expect(tokenize('杭州，用iPhone拍照')).toEqual('杭 州 杭州 用 iphon 拍 照 拍照'.split(' '))
  expect(tokenize('서울에서')).toContain('서울')
})

test('stop words, question words and punctuation give no terms', () => {
  expect(tokenize("What is it? ' & ! :* 为什么？")).toEqual([])
  expect(tokenize('猫叫什么')).toEqual(tokenize('猫叫'))
})

test('C, C++ and C# differ, and marks that are letters stay', () => {
  expect(tokenize('C, C++ and C#')).toEqual(['c', 'c++', 'c#'])
  expect(tokenize('दिल')).not.toEqual(tokenize('दाल'))
})

test('an endless word is cut', () => {
  expect(tokenize('x'.repeat(10_000))).toEqual(['x'.repeat(64)])
})
