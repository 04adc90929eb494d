import { readFileSync } from 'node:fs'
import { hasRealPostgres, waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { readSchemaFiles } from '../../packages/log/src/schema-files.ts'
import { schemaStamp } from '../../scripts/schema-stamp.ts'
import { loadDump, readFixture } from '../fixtures/dumps.ts'
import { expectCleanRebuild, tablesWith } from '../memory/support.ts'
import { runlore } from '../support/process.ts'
import { createSetting, startNode } from '../support/world.ts'
import { functionsIn } from './read-sql.ts'

test('the functions are those of the newest migration number', () => {
  const schema = readFileSync(new URL('../../db/schema.sql', import.meta.url), 'utf8')
  expect(schema.split('\n', 3), 'Run "./run schema".').toContain(schemaStamp())
})

test('the functions of a released number cannot change', () => {
  const files = readSchemaFiles()
  const unnumbered = { ...files, migrations: files.migrations.slice(0, 11) }
  expect(() => schemaStamp(unnumbered)).toThrow('Add a migration')
})

/** Its processes go on running while the database is upgraded. */
const CALLED_BY_SCHEMA_11 = `add_past_rows agents_of announce budget cascade_erasure cause_of claim
  commit_batch cut_export describe_candidates enqueue_run erase erasure_of finish_jobs grant_slots hash
  heartbeat import_stream import_work index_items last_error lock_budgets match_terms match_vector
  may_recall naming_terms now orphan_rows period_start plan_erasure reap rebuild refresh_accounts
  release_reservation remove_workers reopen_rows reserve restore_lost_jobs return_jobs review_memory
  rfc3339 run_with_turn scope_of settle_reservations state_at store_vectors take_call take_jobs user_key
  wake_due_rows`.split(/\s+/)

test.runIf(hasRealPostgres)(
  'an upgrade drops removed functions, and finishes an erasure of the release',
  async () => {
    const { env } = await createSetting({}, 'empty')
    const withItsOwnFunctions = `
      create view public.mine as select runlore.runs_started_by('{}');
      update runlore.contents
      set content = jsonb_insert(content::jsonb, '{parts, 0}', '{"type": "reasoning", "text": "Pondering"}')
      where event_id in (select event_id from runlore.messages join runlore.streams s on s.id = stream_id
        where session_name = 'chat' and user_name = 'ann' and role = 'assistant' and run_id is not null);
      select runlore.erase('default', 'ann',
        jsonb_build_object('kind', 'session', 'id', id, 'keepMemories', true), 'test')
      from runlore.streams where user_name = 'ann' and session_name = 'chat';`
    await loadDump(env['DATABASE_URL']!, readFixture('schema-11.sql.gz') + withItsOwnFunctions)
    expect(await runlore(['migrate'], { env })).toMatchObject({ code: 0 })

    const node = await startNode(env, {}, { only: ['memory.cascade'] })
    const installed =
      await node.sql`select proname from pg_proc where pronamespace = 'runlore'::regnamespace`
    const names = installed.map(({ proname }) => String(proname)).sort()
    const inFiles = functionsIn('', readSchemaFiles().functions).map(({ name }) => name)
    expect(names).toEqual([...inFiles, 'runs_started_by'].sort())
    expect(names).toEqual(expect.arrayContaining(CALLED_BY_SCHEMA_11))

    const [stored] =
      await node.sql`select id, version from runlore.events where type = 'erasure.requested'`
    expect(stored!['version']).toBe(1)
    expect(await node.get(`/v1/erasures/${stored!['id']}`)).toMatchObject({ stillNamedIn: [] })
    await waitFor(async () => (await node.get(`/v1/erasures/${stored!['id']}`)).status === 'done')
    expect(await tablesWith(node, 'Pondering')).toEqual([])
    await expectCleanRebuild(node)
  },
)
