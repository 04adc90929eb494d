import { expect, test } from 'vitest'
import { findIn, pageOf } from './pages.ts'

test.each([
  ['abcdef', 0, 6, 'abcdef'],
  ['abcdef', 2, 3, 'cde\n[Of 6 characters. Next offset: 5]'],
  ['a😀b😀c', 0, 2, 'a\n[Of 7 characters. Next offset: 1]'],
  ['a😀b😀c', 2, 9, '😀b😀c'],
  ['abc', 3, 9, '[There is nothing at offset 3. The result has 3 characters.]'],
  ['', 0, 9, ''],
])('the page of %j at %i', (text, offset, chars, page) => {
  expect(pageOf(text, offset, chars)).toBe(page)
})

test('a search is for text, not for a pattern', () => {
  expect(findIn('cost (a+b)*2', '(A+B)*', 0, 1000)).toBe('[At offset 0]\ncost (a+b)*2')
  expect(findIn('abc', '.', 0, 1000)).toContain('No match')
})

test('following the next offset of a search finds every match', () => {
  const text = Array.from({ length: 50 }, (_, n) => `id-${n};`.padEnd(1000)).join('')
  let found = ''
  for (let offset: string | undefined = '0'; offset;) {
    const page = findIn(text, 'id-', Number(offset), 2000)
    expect(page.length).toBeLessThan(2080)
    found += page
    offset = /Next offset: (\d+)/.exec(page)?.[1]
  }
  expect(found.match(/id-\d+/g)).toEqual(text.match(/id-\d+/g))
})
