import { expect, test } from 'vitest'
import { toJson } from './to-json.ts'

class Money {
  #cents = 250
  get cents() {
    return this.#cents
  }
}

const circular = { id: 7, lines: [] as object[] }
circular.lines.push({ order: circular })
const shared = { a: 1 }

test.each<[string, unknown, unknown]>([
  ['plain JSON', { a: [1, 'b', null, true], c: {} }, { a: [1, 'b', null, true], c: {} }],
  ['nothing', undefined, null],
  ['missing values', { a: undefined, b: [undefined] }, { b: [null] }],
  ['a circle', circular, { id: 7, lines: [{ order: '[Circular]' }] }],
  ['a part that is used twice', [shared, shared], [shared, shared]],
  ['numbers that JSON lacks', [NaN, -Infinity, 10n], ['NaN', '-Infinity', '10']],
  ['a Map', new Map([['a', new Set([1])]]), { a: [1] }],
  ['a Map with other keys', new Map([[1, 'a']]), [[1, 'a']]],
  [
    'repeated parameters',
    new URLSearchParams('a=1&a=2'),
    [
      ['a', '1'],
      ['a', '2'],
    ],
  ],
  ['dates', [new Date(0), new Date(NaN)], ['1970-01-01T00:00:00.000Z', 'Invalid Date']],
  ['a pattern and a symbol', [/a+/g, Symbol('s')], ['/a+/g', 'Symbol(s)']],
  ['bytes', [new Uint8Array([1, 2]), new Uint8Array([1, 2]).buffer], [[1, 2], { base64: 'AQI=' }]],
  ['private fields', new Money(), { cents: 250 }],
  ['a function', { next: function more() {} }, { next: '[Function: more]' }],
  [
    'a promise that was not awaited',
    { id: Promise.resolve(7) },
    { id: expect.stringContaining('7') },
  ],
  [
    'an error',
    Object.assign(new TypeError('No', { cause: 'why' }), { code: 5 }),
    { name: 'TypeError', message: 'No', code: 5, cause: 'why' },
  ],
  [
    'a getter that throws',
    {
      ok: 1,
      get bad() {
        throw new Error('Closed')
      },
    },
    { ok: 1, bad: '[Unreadable: Closed]' },
  ],
  ['a key named __proto__', JSON.parse('{"__proto__": 1}'), JSON.parse('{"__proto__": 1}')],
])('%s', (_, value, json) => {
  expect(toJson(value)).toEqual(json)
})

test('what is nested too deeply to store becomes text from there on', () => {
  const deep = JSON.parse(`${'['.repeat(500)}"core"${']'.repeat(500)}`)
  const json = JSON.stringify(toJson(deep))
  expect(json).toMatch(/^\[{100,200}"\[+\\"core/)
})

test('objects that all refer to each other do not unfold without end', () => {
  const nodes = Array.from({ length: 30 }, (_, id) => ({ id, others: [] as object[] }))
  for (const node of nodes) node.others.push(...nodes)
  expect(JSON.stringify(toJson(nodes[0]))).toContain('[Repeated]')
})
