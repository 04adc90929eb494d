import {
  canStartPostgres,
  execute,
  hasRealPostgres,
  startPostgres,
  startPostgresProxy,
  waitFor,
} from '@runlore/testing'
import { describe, expect, onTestFinished, test } from 'vitest'
import { EMBEDDER } from '../memory/support.ts'
import { runlore } from '../support/process.ts'
import { createSetting, startNode } from '../support/world.ts'
import { cliJson } from './support.ts'

describe.runIf(hasRealPostgres)('a hosted Postgres works', () => {
  test("with pgvector off the search_path, another DateStyle, and other clients' parameters", async () => {
    const { env } = await createSetting(EMBEDDER, 'empty')
    const url = env['DATABASE_URL']!
    const name = new URL(url).pathname.slice(1)
    await execute(
      url,
      `create schema extensions; create extension vector schema extensions;
       alter database ${name} set datestyle = 'SQL, DMY'`,
    )
    const DATABASE_URL = `${url}?pgbouncer=true&schema=public&connection_limit=1&application_name=shop`
    const api = await startNode({ ...env, DATABASE_URL })
    const [named] = await api.log.sql`select current_setting('application_name') as name`
    expect(named!['name']).toMatch(/^runlore /)

    const run = await api.run({ userId: 'ada', sessionId: 's', input: 'I keep bees in Oslo.' })
    await api.drained()

    expect(Math.abs(Date.parse(run.createdAt) - Date.now())).toBeLessThan(3_600_000)
    const [stored] = await api.sql`select count(*) from runlore.vectors`
    expect(stored!['count']).toBeGreaterThan(0)
    const found = await api.post('/v1/users/ada/memories/search', { query: 'bees' })
    expect(JSON.stringify(found.data)).toContain('I keep bees')
    await api.ok('DELETE', '/v1/users/ada')
    expect(await api.drained()).toMatchObject({ dead: 0 })
  })

  test('behind a proxy that makes up backend ids, which is no pooler', async () => {
    const { env } = await createSetting()
    const proxy = await startPostgresProxy(env['DATABASE_URL']!)
    onTestFinished(() => proxy.close())
    proxy.makesUpIds = true
    await startNode(env)

    const { checks } = await cliJson({ ...env, DATABASE_URL: proxy.url }, 'doctor')

    expect(checks).toContainEqual(expect.objectContaining({ name: 'listen', status: 'ok' }))
  })
})

test('a missing certificate file is named', async () => {
  const DATABASE_URL = 'postgres://u:secret@127.0.0.1:1/db?sslmode=verify-full&sslrootcert=no.pem'
  const { code, stderr } = await runlore(['migrate'], { env: { DATABASE_URL } })
  expect([code, stderr]).toEqual([1, expect.stringContaining('certificate file no.pem')])
  expect(stderr).not.toContain('secret')
})

test.runIf(await canStartPostgres())('so is a server that demands TLS', async () => {
  const postgres = await startPostgres()
  onTestFinished(() => postgres.destroy())
  const [file] = await execute(postgres.url, 'show hba_file')
  const rules = "values ('hostssl all all all scram-sha-256'), ('local all all trust')"
  await execute(postgres.url, `copy (${rules}) to '${file!['hba_file']}'; select pg_reload_conf()`)
  await waitFor(() => execute(postgres.url, 'select').then(() => false, Boolean))

  const { stderr } = await runlore(['migrate'], { env: { DATABASE_URL: postgres.url } })

  expect(stderr).toContain('Add sslmode=require')
})
