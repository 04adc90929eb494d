import { hasRealPostgres } from '@runlore/testing'
import { expect, test } from 'vitest'
import { selectMessages } from '../../packages/sessions/src/message-rows.ts'
import { startWorld } from '../support/world.ts'

const COUNT = 300

test.runIf(hasRealPostgres)(
  'messages are read by their keys, also when the statistics call the tables empty',
  async () => {
    const world = await startWorld({}, { worker: false })
    const messages = Array.from({ length: COUNT }, () => ({ role: 'user', content: 'Hello' }))
    for (const session of ['a', 'b', 'c']) {
      await world.post(`/v1/users/ann/sessions/${session}/messages`, { messages, memory: 'none' })
    }
    const rows = await world.sql`select event_id as id from runlore.messages limit ${COUNT}`

    await world.log.sql.begin(async (sql) => {
      // What ANALYZE leaves if the rows were all in open transactions when it came by.
      await sql`
        update pg_class set reltuples = 0, relpages = 1
        where relnamespace = 'runlore'::regnamespace and relname ~ '^(events|messages|streams)'`
      const tuplesRead = async () => {
        const [{ sum }] = await sql<[{ sum: number }]>`
          select sum(seq_tup_read + idx_tup_fetch)::integer from pg_stat_xact_user_tables`
        return sum
      }
      const before = await tuplesRead()
      const ids = rows.map(({ id }) => id)
      const found = await sql`${selectMessages(sql)} and m.event_id = any (${ids}::uuid[])`
      expect(found).toHaveLength(COUNT)
      expect((await tuplesRead()) - before).toBeLessThan(20 * COUNT)
    })
  },
)
