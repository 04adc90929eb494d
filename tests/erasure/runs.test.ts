import type { ToolCall } from '@runlore/contracts'
import { hasRealPostgres } from '@runlore/testing'
import { expect, test } from 'vitest'
import { ANN, createGate, expectCleanRebuild, startMemory, tablesWith } from '../memory/support.ts'
import { anyInput, script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'
import { childrenOf, noting, pending } from '../tools/support.ts'
import { exported, imported } from '../transfer/files.ts'

const team = {
  agents: { lead: { agents: ['clerk'] }, clerk: { tools: ['refund'] } },
  tools: { refund: noting([], 'refund', { needsApproval: true }) },
}
const call = (name: string, input: object = {}) => ({ toolCalls: [{ name, input }] })

test('a run without a user is erased with its descendants, and stays so in an export', async () => {
  const world = await startWorld(team)
  script(world, call('clerk', { input: 'Walrus' }), call('refund', { of: 'Walrus' }))
  const run = await world.accept({ agent: 'lead', input: 'Walrus', metadata: { a: 'Walrus' } })
  await pending(world, run)
  const target = await startWorld(team, { worker: false })
  await imported(target, await exported(world))
  const path = `/v1/runs/${run.id}`

  expect((await world.call('DELETE', path, { headers: { 'runlore-app': 'other' } })).status).toBe(
    404,
  )
  expect(await world.ok('DELETE', `${path}?dryRun=true`)).toMatchObject({ kind: 'run', id: null })
  expect(await world.get(path)).toMatchObject({ status: 'waiting' })
  const { status, body: receipt } = await world.call('DELETE', path)
  expect([status, receipt.kind, receipt.stillNamedIn]).toEqual([202, 'run', []])
  expect((await world.get('/v1/runs')).data).toMatchObject([
    { status: 'cancelled', metadata: {} },
    { status: 'cancelled', metadata: {} },
  ])

  await world.drained()
  expect(await world.get(`/v1/erasures/${receipt.id}`)).toMatchObject({ status: 'done' })
  expect(await tablesWith(world, 'Walrus')).toEqual([])
  expect((await world.call('DELETE', path)).status).toBe(202)
  await world.drained()
  await expectCleanRebuild(world)
  await imported(target, await exported(world))
  expect(await tablesWith(target, 'Walrus')).toEqual([])
})

test('a run in a session takes its facts, and leaves the other turns', async () => {
  const world = await startMemory()
  await world.chat('chat', 'I like tea')
  const run = await world.chat('chat', 'I live in Oslo')
  const receipt = await world.ok('DELETE', `/v1/runs/${run.id}`)
  expect(receipt.counts).toMatchObject({ messages: 2, facts: 1 })
  expect(await world.values()).toEqual(['tea'])
  expect((await world.get(`${ANN}/sessions/chat/messages`)).data).toHaveLength(2)
})

test('the parent of an erased child goes on without it', async () => {
  const world = await startWorld(team)
  script(world, call('clerk', { input: 'Go' }), call('refund', { of: 'Walrus' }), { text: 'Done.' })
  const run = await world.accept({ agent: 'lead' })
  await pending(world, run)
  const [child] = await childrenOf(world, run)
  await world.ok('DELETE', `/v1/runs/${child.id}`)
  expect(await world.ended(run)).toMatchObject({ status: 'succeeded', output: 'Done.' })
  await world.drained()
  expect(await tablesWith(world, 'Walrus')).toEqual([])
})

const keys = ['cart', 'user:cart', 'app:cart']

async function startShop(gate?: ReturnType<typeof createGate>) {
  const put = anyInput(async (_input: unknown, { state }: ToolCall) => {
    await gate?.pass()
    for (const key of keys) state[key] = 'Walrus'
    return 'Added.'
  })
  const world = await startWorld(
    { agents: { assistant: { tools: ['put'] } }, tools: { put } },
    { worker: { only: ['run'] } },
  )
  script(world, call('put'), { text: 'Done.' })
  const stateDelta = Object.fromEntries(keys.map((key) => [key, 'Empty']))
  await world.post(`${ANN}/sessions/s/messages`, {
    messages: [{ role: 'user', content: 'Hi', stateDelta }],
  })
  const run = await world.accept({ userId: 'ann', sessionId: 's' })
  const stepOf = async () =>
    (await world.events(run)).find(({ type }: { type: string }) => type === 'model.completed').id
  const state = async () => Object.values((await world.get(`${ANN}/sessions/s`)).state)
  return { world, run, stepOf, state }
}

test('the state that an erased step wrote is at once what it was before, in every scope', async () => {
  const { world, run, stepOf, state } = await startShop()
  await world.ended(run)
  expect(await state()).toEqual(['Walrus', 'Walrus', 'Walrus'])
  await world.ok('DELETE', `${ANN}/sessions/s/messages/${await stepOf()}`)
  expect(await state()).toEqual(['Empty', 'Empty', 'Empty'])
  await expectCleanRebuild(world)
})

test('a result that comes between its erasure and the cancellation is not stored', async () => {
  const gate = createGate()
  const { world, run, stepOf } = await startShop(gate)
  await gate.reached
  const target = JSON.stringify({ kind: 'message', id: await stepOf() })
  await world.sql`select runlore.erase('default', 'ann', ${target}::text::jsonb, 'test')`
  gate.open()
  expect(await world.ended(run)).toMatchObject({ status: 'cancelled' })
  expect(await tablesWith(world, 'Walrus')).toEqual([])
})

test("a user's receipt names the definitions that still hold the id, until they no longer do", async () => {
  const world = await startWorld({
    tools: { vault: noting([], 'vault', { allow: { users: ['walrus'] } }) },
  })
  const tool = { kind: 'client', inputSchema: { type: 'object' } }
  await world.ok('PUT', '/v1/tools/door', { ...tool, allow: { users: ['walrus', 'bob'] } })
  await world.ok('PUT', '/v1/tools/other', { ...tool, allow: { users: ['bob'] } })
  const budget = { per: 'app', period: 'day', limitTokens: 10 }
  await world.ok('PUT', '/v1/budgets/team', { ...budget, match: { metadata: { boss: 'walrus' } } })
  await world.ok('PUT', '/v1/budgets/own', { ...budget, match: { userId: 'walrus' } })

  const inConfig = { kind: 'tool', name: 'vault' }
  const named = [inConfig, { kind: 'budget', name: 'team' }, { kind: 'tool', name: 'door' }]
  expect((await world.ok('DELETE', '/v1/users/walrus?dryRun=true')).stillNamedIn).toEqual(named)
  const { id } = await world.ok('DELETE', '/v1/users/walrus')
  expect((await world.get(`/v1/erasures/${id}`)).stillNamedIn).toEqual(named)
  expect((await world.get('/v1/tools/door')).allow.users).toEqual(['walrus', 'bob'])

  await world.ok('PUT', '/v1/tools/door', { ...tool, allow: { users: ['bob'] } })
  await world.ok('DELETE', '/v1/budgets/team')
  expect((await world.ok('DELETE', '/v1/users/walrus')).stillNamedIn).toEqual([inConfig])
  await world.drained()
  expect(await tablesWith(world, 'walrus')).toEqual([])
  expect((await world.get('/v1/tools/door')).version).toBe(2)
  await expectCleanRebuild(world)
})

test.runIf(hasRealPostgres)(
  'erasing a message reads no more in a long session than in a short one',
  async () => {
    const world = await startWorld({}, { worker: false })
    async function rowsRead(sessionId: string, thousands: number) {
      const path = `/v1/users/${sessionId}/sessions/s/messages`
      const batch = (length: number) =>
        Array.from({ length }, (_, n) => ({
          role: 'user',
          content: `Line ${n}`,
          stateDelta: { n },
        }))
      const { data } = await world.post(path, { messages: batch(5) })
      for (let count = 0; count < thousands; count++)
        await world.post(path, { messages: batch(1000) })
      const target = JSON.stringify({ kind: 'message', id: data[2].id })
      return world.sql.begin(async (sql) => {
        const read = async () => {
          const [row] = await sql`
          select sum(pg_stat_get_xact_tuples_returned(oid)) as rows from pg_class
          where relnamespace = 'runlore'::regnamespace`
          return Number(row!['rows'])
        }
        const before = await read()
        await sql`select runlore.cascade_erasure(runlore.erase('default', ${sessionId}, ${target}::text::jsonb, 'test'))`
        return (await read()) - before
      })
    }
    const short = await rowsRead('short', 0)
    expect(short).toBeGreaterThan(0)
    expect(await rowsRead('long', 3)).toBeLessThan(short + 100)
  },
)
