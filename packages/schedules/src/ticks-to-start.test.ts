import { expect, test } from 'vitest'
import { MAX_PENDING, ticksToStart } from './ticks-to-start.ts'

type Policy = Parameters<typeof ticksToStart>[0]
type Row = [Policy['ifMissed'], Policy['ifRunning'], 'idle' | 'running', ...number[][]]

// After the policy come the pending ticks, the due ones and those to start, in seconds of lateness.
test.for<Row>([
  ['skip', 'skip', 'idle', [], [20], [20]],
  ['skip', 'skip', 'idle', [], [40], []],
  ['skip', 'allow', 'idle', [], [130, 70, 10], [10]],
  ['skip', 'allow', 'idle', [], [2, 1, 0], [2, 1, 0]],
  ['skip', 'allow', 'idle', [40], [], []],
  ['latest', 'allow', 'idle', [], [900, 600, 300], [300]],
  ['latest', 'allow', 'idle', [], [8, 6, 4, 2, 0], [0]],
  ['latest', 'allow', 'running', [], [0], [0]],
  ['latest', 'skip', 'idle', [], [2, 1, 0], [0]],
  ['latest', 'skip', 'idle', [900], [], [900]],
  ['latest', 'skip', 'idle', [900], [0], [0]],
  ['latest', 'skip', 'running', [], [900], []],
  ['all', 'allow', 'running', [900], [600, 0], [900, 600, 0]],
  ['all', 'skip', 'idle', [900], [0], [900, 0]],
  ['all', 'skip', 'running', [], [600, 300, 0], [600, 300, 0]],
  ['all', 'skip', 'running', [900], [0], [900]],
])('%s and %s, when %s, with %j pending and %j due, starts %j', (row) => {
  const [ifMissed, ifRunning, state, ...lateness] = row
  const [pending = [], due = [], expected] = lateness.map((all) => all.map((late) => -late * 1000))
  const situation = { now: 0, pending, due, isRunning: state === 'running' }
  expect(ticksToStart({ ifMissed, ifRunning }, situation)).toEqual(expected)
})

test('the oldest pending tick gives way once there are too many', () => {
  const pending = Array.from({ length: MAX_PENDING }, (_, tick) => tick)
  const situation = { now: 1e6, pending, due: [1e6], isRunning: false }
  expect(ticksToStart({ ifMissed: 'all', ifRunning: 'allow' }, situation)).toEqual([
    ...pending.slice(1),
    1e6,
  ])
})
