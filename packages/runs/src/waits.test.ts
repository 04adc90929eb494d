import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Run, WaitingFor } from '@runlore/contracts'
import { expect, test } from 'vitest'
import { isSettled } from './read.ts'
import { WAITS } from './waits.ts'

const QUESTION = { for: 'approval', id: 'a', runId: 'child' }

test.for<[Run['status'], WaitingFor | null, unasked: boolean, asked: boolean]>([
  ['queued', null, false, false],
  ['running', null, false, false],
  ['waiting', 'approval', true, true],
  ['waiting', 'client', true, true],
  ['waiting', 'children', false, true],
  ['waiting', 'signal', true, true],
  ['waiting', 'timer', false, false],
  ['waiting', 'budget', false, false],
  ['waiting', 'model', false, false],
  ['waiting', 'worker', false, false],
  ['succeeded', null, true, true],
  ['failed', null, true, true],
  ['cancelled', null, true, true],
])('?wait returns for a run that is %s (%s): %s, and with a question open: %s', (row) => {
  const [status, waitingFor, ...expected] = row
  const runs = [[], [QUESTION]].map((waitingOn) => ({ status, waitingFor, waitingOn }) as Run)
  expect(runs.map(isSettled)).toEqual(expected)
})

test('SQL tells the ancestors of a run about the waits that always need its caller', () => {
  const folder = join(import.meta.dirname, '../../../db/functions')
  const sql = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.sql'))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('\n')
  const lists = Array.from(sql.matchAll(/'waitingFor' in \((.*?)\)/g), ([, list = '']) =>
    list.match(/\w+/g)?.sort(),
  )
  const always = Object.entries(WAITS).filter(([, wait]) => wait.needsCaller === 'always')
  expect(lists).toEqual([always.map(([name]) => name).sort()])
})
