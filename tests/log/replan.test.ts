import { hasRealPostgres, waitFor } from '@runlore/testing'
import { expect, onTestFinished, test } from 'vitest'
import { startWorld } from '../support/world.ts'

const FIND = `select app from runlore.streams where id = '01900000-0000-7000-8000-000000000000'`

test('a new database does not take its streams for few', async () => {
  const { sql } = await startWorld({}, { worker: false })
  expect(JSON.stringify(await sql.unsafe(`explain ${FIND}`))).toContain('streams_pkey')
})

test.runIf(hasRealPostgres)('a plan for a small table is replaced once it has grown', async () => {
  const { sql } = await startWorld()
  await sql`alter table runlore.streams set (autovacuum_enabled = off)`
  await sql`analyze runlore.streams`
  const connection = await sql.reserve()
  onTestFinished(() => connection.release())
  await connection.unsafe(`prepare find as ${FIND}`)
  const plan = async () => JSON.stringify(await connection`explain execute find`)
  expect(await plan()).toContain('Seq Scan')

  await sql`
    insert into runlore.streams (id, app, kind, created_at, updated_at)
    select runlore.new_id(), 'default', 'run', now(), now() from generate_series(1, 3000)`
  await waitFor(async () => (await plan()).includes('streams_pkey'), { what: 'a new plan' })
})
