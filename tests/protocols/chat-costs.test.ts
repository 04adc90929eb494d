import type { Log } from '@runlore/log'
import { hasRealPostgres } from '@runlore/testing'
import { expect, test } from 'vitest'
import { followChat } from '../../packages/runs/src/index.ts'
import { listSessions } from '../../packages/sessions/src/index.ts'
import { startWorld, type World } from '../support/world.ts'
import { IN_CHAT, replyAsPerson, SESSION, shop, USER } from './support.ts'

/** How many rows of Runlore's tables the work reads. */
async function rowsRead({ sql, log }: World, work: (log: Log) => Promise<void>): Promise<number> {
  await sql`analyze`
  return sql.begin(async (own) => {
    const count = async () => {
      const [row] = await own`
        select sum(seq_tup_read + coalesce(idx_tup_fetch, 0))::integer as rows
        from pg_stat_xact_user_tables where schemaname = 'runlore'`
      return Number(row!['rows'])
    }
    const before = await count()
    await work({ ...log, sql: own as unknown as Log['sql'] })
    return (await count()) - before
  })
}

test.runIf(hasRealPostgres)('an update does not read the rest of a long chat', async () => {
  const world = await startWorld({ ...shop().config, agents: { shop: { memory: false } } })
  const messages = Array.from({ length: 1000 }, () => ({ role: 'user', content: 'Old' }))
  for (let times = 0; times < 3; times++)
    await world.post(`${SESSION}/messages`, { messages, memory: 'none' })
  await world.run(IN_CHAT)
  await replyAsPerson(world, 'New')

  const token = { userId: USER, agents: ['shop'], context: {} }
  const chat = { app: 'default', userId: USER, sessionId: 'c1', token }
  const rows = await rowsRead(world, async (log) => {
    const signal = new AbortController().signal
    for await (const changes of followChat(log, chat, { after: 3000, signal })) {
      if (changes.length === 0) continue
      expect(changes.map(({ kind }) => kind)).toEqual(['said', 'replied', 'said'])
      break
    }
  })
  expect(rows).toBeGreaterThan(0)
  expect(rows).toBeLessThan(200)
})

test.runIf(hasRealPostgres).for(['human', 'agent'] as const)(
  'a page of the sessions answered by %s does not read the whole app',
  async (answeredBy) => {
    const world = await startWorld({}, { worker: false })
    await world.sql`
      insert into runlore.streams (id, app, kind, user_name, session_name, created_at, updated_at)
      select gen_random_uuid(), 'default', 'session', 'ann', n::text, at, at
      from generate_series(1, 5000) n, lateral (select now() - n * interval '1 minute' as at) times`
    await world.sql`select runlore.fold_session_counts()`
    await world.ok('PATCH', '/v1/users/ann/sessions/4000', { answeredBy: 'human' })

    const rows = await rowsRead(world, async (log) => {
      const query = { answeredBy, order: 'desc', offset: 0, limit: 10 } as const
      const { total } = await listSessions(log, 'default', query)
      expect(total).toBe(answeredBy === 'human' ? 1 : 4999)
    })
    expect(rows).toBeLessThan(200)
  },
)
