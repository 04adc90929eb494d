import { hasRealPostgres, waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { startMemory } from './support.ts'

test.runIf(hasRealPostgres)('a bulk import leaves most connections to the runs', async () => {
  const world = await startMemory()
  const messages = Array.from({ length: 30 }, (_, index) => ({ role: 'user', content: `${index}` }))
  const indexing = async () => {
    const held = await world.sql`
      select from pg_stat_activity
      where datname = current_database() and wait_event_type = 'Lock' and query ~ 'index_items\\('`
    return held.length
  }

  const blocker = await world.log.patient.sql.reserve()
  try {
    await blocker`begin`
    await blocker`lock table runlore.postings in share mode`
    for (let user = 0; user < 12; user++) {
      await world.post(`/v1/users/u${user}/sessions/old/messages`, { messages, memory: 'index' })
    }
    await waitFor(async () => (await world.get('/v1/outbox/stats')).running === 12)
    await waitFor(async () => (await indexing()) >= 4)
    expect((await world.run({})).status).toBe('succeeded')
    expect(await indexing()).toBe(4)
  } finally {
    await blocker`rollback`
    blocker.release()
  }
  await world.drained()
  expect(await world.sql`select from runlore.memory_items`).toHaveLength(12 * 30)
})
