import { expect, test } from 'vitest'
import { mergeChanges } from './state-changes.ts'

const merged = (base: unknown, theirs: unknown, ours: unknown) =>
  mergeChanges({ k: base } as never, { k: theirs } as never, { k: ours } as never)['k']

test.each([
  ['nobody else has changed it', 1, 1, 2, 2],
  ['both add to a list', ['a'], ['a', 'b'], ['a', 'c'], ['a', 'b', 'c']],
  ['both start a list', undefined, ['b'], ['b'], ['b', 'b']],
  ['both set the same position', undefined, [59, 10], [59, 10], [59, 10]],
  ['both set the same text', 'a', 'b', 'b', 'b'],
  ['each changes its own field', { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 1 }, { a: 2 }],
  ['both add inside an object', null, { items: [1] }, { items: [2] }, { items: [1, 2] }],
])('%s', (_, base, theirs, ours, both) => {
  expect(merged(base, theirs, ours)).toEqual(both)
})

test.each([
  ['both add one', 1, 2, 2, '"k"'],
  ['they set different texts', 'a', 'b', 'c', '"k"'],
  ['one adds and one removes', ['a'], ['a', 'b'], [], '"k"'],
  ['one deletes what the other changes', { a: 1 }, null, { a: 2 }, '"k"'],
  ['they set different positions', undefined, [59, 10], [60, 5], '"k"'],
  ['both raise a total', { total: 1 }, { total: 3 }, { total: 4 }, '"k.total"'],
])('it is a conflict if %s', (_, base, theirs, ours, path) => {
  expect(() => merged(base, theirs, ours)).toThrow(path)
})
