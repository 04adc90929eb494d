import { expect, test } from 'vitest'
import { fromJsonSchema } from './validator.ts'

const check = (pattern: string, name: string) =>
  fromJsonSchema({ type: 'object', properties: { name: { type: 'string', pattern } } }).validate({
    name,
  })
const LONG_NAME = 'Hubert Blaine Wolfeschlegelsteinhausenberger Sr.'

test('a pattern that backtracks refuses a near miss, and says which pattern it is', async () => {
  expect(await check('^([A-Za-z]+ ?)*$', LONG_NAME)).toMatchObject({
    ok: false,
    message: expect.stringContaining('the pattern ^([A-Za-z]+ ?)*$'),
  })
  expect((await check('^([A-Za-z]+ ?)*$', LONG_NAME.slice(0, -1))).ok).toBe(true)
})

test('one that also looks ahead is given up on', async () => {
  expect((await check('^(?!x)([A-Za-z]+ ?)*$', LONG_NAME)).ok).toBe(false)
})

test.for([
  String.raw`^\S+\s\S+$`,
  String.raw`^[^\s]+$`,
  String.raw`^[\S]+$`,
  String.raw`^\p{L}+$`,
  String.raw`^\d+$`,
  String.raw`^\w+\b`,
  String.raw`^[\u0041-\u005A]`,
  String.raw`^(?=.*\d).{3,}$`,
  String.raw`(.)\1`,
  String.raw`^(?<letter>a)\k<letter>$`,
  String.raw`^\uD83D\uDE00$`,
  '^.$',
  '^.+$',
  'b$',
])('%s means what it does in JavaScript', async (pattern) => {
  const names = ['', 'a b', 'a\u00a0b', 'a\u3000b', 'Zoë', '١٢', 'a12', 'aa', '😀', 'b\n', 'a\rb']
  for (const name of names) {
    const expected = new RegExp(pattern, 'u').test(name)
    expect([name, (await check(pattern, name)).ok]).toEqual([name, expected])
  }
})

test('a field that is called "pattern" is only a field', async () => {
  const schema = { properties: { pattern: { type: 'string' } }, default: { pattern: '(' } }
  expect((await fromJsonSchema(schema).validate({ pattern: 'x' })).ok).toBe(true)
  expect((await fromJsonSchema(schema).validate({ pattern: 1 })).ok).toBe(false)
})
