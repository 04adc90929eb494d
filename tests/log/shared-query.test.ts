import { sharedQuery } from '@runlore/log'
import { hasRealPostgres } from '@runlore/testing'
import { expect, test } from 'vitest'
import { startWorld } from '../support/world.ts'

const countDown = sharedQuery<{ from: number | string }, { n: number }>(
  '"from" integer',
  (sql) => sql`select n from generate_series(1, wanted."from") n order by n desc`,
)

test('each caller gets its own rows in order, and a bad key fails only its own', async () => {
  const { log } = await startWorld({}, { worker: false })
  const ask = (from: number | string) =>
    countDown(log, { from }).then(
      (rows) => rows.map(({ n }) => n),
      () => 'failed',
    )
  expect(await Promise.all([3, 0, 2].map(ask))).toEqual([[3, 2, 1], [], [2, 1]])
  expect(await Promise.all([3, 'many', 2].map(ask))).toEqual([[3, 2, 1], 'failed', [2, 1]])
})

test.runIf(hasRealPostgres)('a key that passes the deadline fails only its own', async () => {
  const { log } = await startWorld({}, { worker: false })
  const hasty = { ...log, sql: log.pools.open(log.address, { max: 3, seconds: 1 }) }
  const nap = sharedQuery<{ seconds: number }, object>(
    'seconds integer',
    (sql) => sql`select pg_sleep(wanted.seconds) as slept`,
  )
  const results = await Promise.allSettled([0, 600, 0].map((seconds) => nap(hasty, { seconds })))
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled'])
})
