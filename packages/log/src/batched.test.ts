import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { batched } from './batched.ts'

test('a second call starts once enough items wait, and never a third', async () => {
  const calls: { items: number[]; finish: () => void }[] = []
  const double = batched(
    (items: number[]) =>
      new Promise<number[]>((resolve) => {
        calls.push({ items, finish: () => resolve(items.map((item) => 2 * item)) })
      }),
    { secondFrom: 2 },
  )
  const results: Promise<number>[] = []
  const callsAfter = async (...items: number[]) => {
    results.push(...items.map(double))
    await nextTurn()
    await nextTurn()
    return calls.map((call) => call.items)
  }

  expect(await callsAfter(1)).toEqual([[1]])
  expect(await callsAfter(2)).toEqual([[1]])
  expect(await callsAfter(3)).toEqual([[1], [2, 3]])
  expect(await callsAfter(4, 5, 6)).toEqual([[1], [2, 3]])
  calls[1]!.finish()
  expect(await callsAfter()).toEqual([[1], [2, 3], [4, 5, 6]])
  for (const call of calls) call.finish()
  expect(await Promise.all(results)).toEqual([2, 4, 6, 8, 10, 12])
})

test('a call that does not end holds up no later item for ever', async () => {
  const stuck = Promise.withResolvers<number[]>()
  const echo = batched(async (items: number[]) => (items[0] === 1 ? stuck.promise : items), {
    secondAfterMs: 1,
  })
  const first = echo(1)
  await nextTurn()
  expect(await Promise.all([echo(2), echo(3)])).toEqual([2, 3])
  expect(await echo(4)).toBe(4)
  stuck.resolve([1])
  expect(await first).toBe(1)
})
