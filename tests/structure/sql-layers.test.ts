import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { breaches, functionsIn, type Layers, reachedFrom, tablesWritten } from './read-sql.ts'

const root = join(import.meta.dirname, '../..')
const read = (path: string) => readFileSync(join(root, path), 'utf8')
const layers: Layers = JSON.parse(read('db/layers.json'))
const order = Object.keys(layers)
const functions = globSync('db/functions/**/*.sql', { cwd: root }).flatMap((path) =>
  functionsIn(path.split('/')[2]!, read(path)),
)
const sources = globSync('{apps,packages}/*/src/**/*.ts', { cwd: root }).filter(
  (path) => !path.endsWith('.test.ts') && !path.startsWith('packages/testing'),
)

test('every table and view has one package, and so has every function', () => {
  const created = read('db/schema.sql').matchAll(
    /^CREATE (?:UNLOGGED )?(?:TABLE|VIEW) runlore\.(\w+)/gm,
  )
  expect(Object.values(layers).flat().sort()).toEqual(
    Array.from(created, ([, name]) => name!).sort(),
  )
  expect(new Set(functions.map(({ owner }) => owner))).toEqual(new Set([...order, 'wiring']))
  expect(new Set(functions.map(({ name }) => name)).size).toBe(functions.length)
})

test("no function writes another package's table, or names anything of a higher one", () => {
  expect(breaches(layers, functions)).toEqual([])
})

test.for([
  ['log', 'insert into runlore.outbox values (1)', 'writes outbox'],
  ['runs', 'UPDATE runlore.messages m set turn = 1', 'writes messages'],
  ['memory', 'with gone as (delete\n from runlore.contents) select', 'writes contents'],
  ['log', 'perform runlore.wake(null, null)', 'names wake'],
  ['sessions', 'select from runlore.runs', 'names runs'],
  ['runs', 'perform runlore.no_such()', 'names no_such'],
])('a function of %s that does "%s" is found', ([owner, body, breach]) => {
  const added = functionsIn(owner!, `create or replace function runlore.added() as $$ ${body} $$;`)
  expect(breaches(layers, [...functions, ...added])).toContain(`${owner}.added ${breach}`)
})

test('all that the TypeScript calls in SQL is there', () => {
  const known = new Set([...functions.map(({ name }) => name), ...Object.values(layers).flat()])
  const missing = sources.flatMap((path) =>
    Array.from(read(path).matchAll(/sql(?:<[^`]*?>)?`[^`]*`/g)).flatMap(([statement]) =>
      Array.from(statement.matchAll(/\brunlore\.(\w+)/g), ([, name]) => name!).filter(
        (name) => !known.has(name),
      ),
    ),
  )
  expect(missing).toEqual([])
})

test('a guard writes nothing', () => {
  const guards = reachedFrom('refusal', functions)
  expect(guards.map(({ name }) => name)).toContain('run_with_turn')
  expect(guards.flatMap(({ text }) => tablesWritten(text))).toEqual([])
})

test('the packages import in the same order, and write only their own tables', () => {
  for (const [place, name] of order.entries()) {
    const { dependencies } = JSON.parse(read(`packages/${name}/package.json`))
    const higher = order.slice(place + 1).filter((other) => `@runlore/${other}` in dependencies)
    expect(higher, name).toEqual([])
  }
  const foreign = sources.flatMap((path) =>
    tablesWritten(read(path))
      .filter((table) => !layers[path.split('/')[1]!]?.includes(table))
      .map((table) => `${path} writes ${table}`),
  )
  expect(foreign).toEqual([])
})
