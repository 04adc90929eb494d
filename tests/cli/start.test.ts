import { exec } from 'node:child_process'
import { promisify } from 'node:util'
import {
  hasRealPostgres,
  startPostgres,
  freePort,
  canStartPostgres,
  waitFor,
} from '@runlore/testing'
import postgres from 'postgres'
import { expect, onTestFinished, test } from 'vitest'
import { createClient } from '../support/client.ts'
import { runlore, spawnRunlore, tempFolder } from '../support/process.ts'
import { createSetting, startWorld } from '../support/world.ts'

const shell = async (line: string) => JSON.parse((await promisify(exec)(line)).stdout)

test(
  'the printed curl lines work, and what they made outlives kill -9',
  { timeout: 120_000 },
  async () => {
    const options = { env: { PORT: String(await freePort()) }, cwd: tempFolder() }
    const first = spawnRunlore(['start'], options)
    const [, post = '', memories = ''] = await first.printed(/(curl .*)\n +(curl .*)\n/)
    const run = await shell(post)
    expect(run).toMatchObject({ status: 'succeeded', steps: 2 })
    const fact = await waitFor(async () => (await shell(memories)).data[0])
    expect(fact).toMatchObject({ key: 'profile:city', value: 'Oslo' })
    const attached = await runlore(['run', 'demo', 'Where do I live?', '--user', 'ada'], options)
    expect(attached).toMatchObject({ code: 0, stdout: expect.stringContaining('Oslo') })

    first.child.kill('SIGKILL')
    await first.exited
    const second = spawnRunlore(['start'], options)
    await second.printed(/memories/)
    expect((await shell(memories)).data).toMatchObject([{ id: fact.id }])
    expect(await shell(memories.replace('users/ada/memories', `runs/${run.id}`))).toEqual(run)
    second.child.kill('SIGTERM')
    expect((await second.exited).code).toBe(0)
  },
)

async function expectOneLine(env: Record<string, string>, advice: RegExp) {
  const { code, stdout, stderr } = await runlore(['start'], {
    env: { ...env, RUNLORE_CONNECT_SECONDS: '0' },
  })
  expect({ code, stdout, lines: stderr.trimEnd().split('\n') }).toEqual({
    code: 1,
    stdout: '',
    lines: [expect.stringMatching(advice)],
  })
  expect(stderr).not.toContain('hunter2')
}

test('a taken port gets one line', async () => {
  const world = await startWorld({}, { worker: false })
  await expectOneLine({ ...world.env, PORT: new URL(world.url).port }, /in use.*set PORT/)
})

test('a setting that cannot be read gets one line', async () => {
  await expectOneLine({ DATABASE_URL: 'mysql://a:hunter2@127.0.0.1/x' }, /DATABASE_URL.*postgres:/)
  await expectOneLine({ RUNLORE_MODEL: 'gpt-5' }, /RUNLORE_MODEL.*provider:model/)
})

test.runIf(hasRealPostgres && (await canStartPostgres()))(
  'a Postgres that will not do gets one line',
  { timeout: 120_000 },
  async () => {
    const server = await startPostgres()
    onTestFinished(() => server.destroy())
    const as = (change: Partial<URL>) => ({
      DATABASE_URL: Object.assign(new URL(server.url), change).href,
    })
    await expectOneLine(as({ password: 'hunter2' }), /password in DATABASE_URL/)
    await expectOneLine(as({ pathname: 'missing' }), /Create it/)
    await expectOneLine(as({ search: 'sslmode=require' }), /sslmode/)

    const sql = postgres(server.url, { max: 1 })
    onTestFinished(() => sql.end({ timeout: 0 }))
    await sql`create role plain login password 'hunter2'`
    await expectOneLine(as({ username: 'plain', password: 'hunter2' }), /create extension vector/)
    await sql`create extension vector`
    await sql`update pg_extension set extversion = '0.5.1' where extname = 'vector'`
    await expectOneLine(as({}), /lacks pgvector 0.7 or newer. Install it/)
    await server.stop()
    await expectOneLine(as({}), /cannot be reached/)
  },
)

test.runIf(hasRealPostgres)('migrate, api and worker make a fleet', async () => {
  const { env } = await createSetting({}, 'empty')
  const url = Object.assign(new URL(env['DATABASE_URL']!), { search: 'sslmode=prefer' }).href
  env['DATABASE_URL'] = url.replace(/^postgres:/, 'postgresql:')
  expect((await runlore(['migrate'], { env })).stdout).toContain('Applied 0001_log.sql')
  expect(JSON.parse((await runlore(['migrate', '--json'], { env })).stdout).applied).toEqual([])

  const api = spawnRunlore(['api'], { env })
  const client = createClient((await api.printed(/(http:\S+)\n/))[1]!)
  const run = await client.accept({})
  const worker = spawnRunlore(['worker'], { env })
  await worker.printed(/is ready/)
  expect((await client.ended(run)).output).toBe('Hi.')
  for (const { child, exited } of [api, worker]) {
    child.kill('SIGTERM')
    expect((await exited).code).toBe(0)
  }
})

test('only migrate and start change a schema that is in use, and none a newer one', async () => {
  const { sql, env } = await startWorld({}, { worker: false })
  await sql`update runlore.migrations set functions_hash = 'older'`
  expect((await runlore(['api'], { env })).stderr).toContain('Run "runlore migrate"')
  expect((await runlore(['migrate'], { env })).code).toBe(0)
  await sql`insert into runlore.migrations (version, name) values (9999, 'newer')`
  expect((await runlore(['migrate'], { env })).stderr).toContain('Upgrade runlore')
})
