import { readdirSync } from 'node:fs'
import { freePort, hasRealPostgres } from '@runlore/testing'
import { expect, test } from 'vitest'
import { runlore, tempFolder } from '../support/process.ts'
import { createSetting, startWorld } from '../support/world.ts'
import { brittleHandler, rowsWhen } from './support.ts'

async function doctor(env: Record<string, string>, cwd?: string) {
  const { code, stdout } = await runlore(['doctor', '--json'], { env, cwd })
  const checks: { name: string; status: string; fix?: string }[] = JSON.parse(stdout).checks
  const troubles = checks.filter(({ status }) => status !== 'ok')
  for (const { fix } of troubles) expect(fix).toBeTruthy()
  const said = Object.fromEntries(troubles.map((check) => [check.name, JSON.stringify(check)]))
  return { code, names: checks.map(({ name }) => name), said, stdout }
}

test('a healthy installation passes every check, and no model is called', async () => {
  const world = await startWorld()
  const { code, names, said } = await doctor(world.env)
  expect({ code, said }).toEqual({ code: 0, said: {} })
  expect(names.join()).toBe(
    'config,database,pgvector,schema,listen,workers,handlers,dead letters,models,sandbox',
  )
  expect(world.model.requests).toEqual([])
})

test('it reports dead letters, a handler without a worker and a missing key', async () => {
  const world = await startWorld(brittleHandler().config, { worker: false })
  const worker = await world.runlore.startWorker()
  await world.run({})
  await rowsWhen(world, 'status=dead', 1)
  await worker.stop()
  expect((await doctor(world.env)).said['workers']).toMatch(/runlore worker/)

  await world.runlore.startWorker({ only: ['run', 'memory'] })
  const { code, said } = await doctor({
    ...world.env,
    RUNLORE_MODEL: 'openai:gpt',
    OPENAI_API_KEY: '',
  })
  expect(code).toBe(1)
  expect(said['dead letters']).toMatch(/outbox list --status dead --app default/)
  expect(said['handlers']).toMatch(/No live worker serves crm\..*outbox unsubscribe crm/)
  expect(said['models']).toMatch(/OPENAI_API_KEY/)
})

test.runIf(hasRealPostgres)('it leaves an empty database empty', async () => {
  const { env } = await createSetting({}, 'empty')
  for (let times = 0; times < 2; times++) {
    expect((await doctor(env)).said['schema']).toMatch(/not installed.*runlore migrate/)
  }
})

test('it leaves an outdated schema as it is', async () => {
  const world = await startWorld({}, { worker: false })
  await world.sql`update runlore.migrations set functions_hash = 'older'`
  expect((await doctor(world.env)).said['schema']).toMatch(/another version.*runlore migrate/)
  expect(await world.sql`select from runlore.migrations where functions_hash <> 'older'`).toEqual(
    [],
  )
})

test('it creates no embedded database', async () => {
  const folder = tempFolder()
  expect((await doctor({}, folder)).said['database']).toMatch(/runlore start/)
  expect(readdirSync(folder)).toEqual([])
})

test('a database that is down fails without showing the password', async () => {
  const url = `postgres://me:hunter2@127.0.0.1:${await freePort()}/none`
  const { code, said, names, stdout } = await doctor({ DATABASE_URL: url })
  expect(code).toBe(1)
  expect(said['database']).toMatch(/cannot be reached.*DATABASE_URL/)
  expect(names).toContain('models')
  expect(stdout).not.toContain('hunter2')
})

test('a bad setting is a failed check', async () => {
  const { said } = await doctor({ RUNLORE_ALLOW_HOSTS: '10.0.0.0/8' })
  expect(said['config']).toMatch(/RUNLORE_ALLOW_HOSTS: must list hosts/)
})
