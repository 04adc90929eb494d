import { hasRealPostgres, type ModelRequest, type Reply, waitFor } from '@runlore/testing'
import { expect, test } from 'vitest'
import { countOf, QUICK_REAPING, range, runWhere } from '../fleet/support.ts'
import { spawnRunlore } from '../support/process.ts'
import { script } from '../support/script.ts'
import { startWorld } from '../support/world.ts'
import { childrenOf, expectCleanRebuild, noting, pending, untilStatus } from './support.ts'

const usage = { input: 10, output: 1 }
const agents = { assistant: { agents: ['helper'] }, helper: {} }

/** Gives its first tool three tasks, and then repeats the results. With no tool it echoes. */
function fanOut({ tools: [name], toolResults, lastUserText }: ModelRequest): Reply {
  if (!name) return { text: `did ${lastUserText}`, usage }
  if (toolResults.length > 0) return { text: toolResults.join(), usage }
  return { toolCalls: ['a', 'b', 'c'].map((input) => ({ name, input: { input } })), usage }
}

test('a parent waits without a slot, and its usage includes its children', async () => {
  const config = {
    agents: {
      assistant: { agents: ['helper'], maxConcurrent: 1 },
      helper: { instructions: 'On {{context.plan}}' },
    },
  }
  const world = await startWorld(config, { worker: { concurrency: 1 } })
  const requests = script(world, fanOut)
  const body = { userId: 'ada', sessionId: 's', context: { plan: 'pro' } }
  const run = await world.run(body)
  expect(run).toMatchObject({ output: 'did a,did b,did c', usage: { inputTokens: 50 } })
  expect(requests[1]).toMatchObject({ system: 'On pro', messages: [{ role: 'user' }] })
  expect(await childrenOf(world, run)).toMatchObject(
    range(3).map(() => ({ agent: 'helper', userId: 'ada', traceId: run.traceId })),
  )
  const { data } = await world.get('/v1/users/ada/sessions/s/messages')
  expect(data.filter(({ role }: { role: string }) => role === 'user')).toHaveLength(1)
  await expectCleanRebuild(world)
})

test('children run in parallel, and one that fails is a result', async () => {
  const world = await startWorld({ agents })
  const requests = script(world, async (request) => {
    if (request.tools.length === 0) await waitFor(() => requests.length >= 4)
    return request.lastUserText === 'b' ? { status: 400 } : fanOut(request)
  })
  expect((await world.run({})).output).toMatch(/^did a,.*child_failed.*,did c$/)
})

test('children that end while their parent is still busy never leave it waiting', async () => {
  const config = {
    agents: { ...agents, assistant: { agents: ['helper'], tools: ['nap'] } },
    tools: {
      nap: {
        inputSchema: { type: 'object' },
        execute: () => new Promise((resolve) => setTimeout(resolve, Math.random() * 200, 'up')),
      },
    },
  }
  const world = await startWorld(config)
  script(world, (request) => {
    const reply = fanOut(request)
    if ('toolCalls' in reply) reply.toolCalls?.push({ name: 'nap' })
    return reply
  })
  const runs = await Promise.all(range(15).map(() => world.run({})))
  expect(new Set(runs.map(({ output }) => output))).toEqual(new Set(['did a,did b,did c,up']))
})

test('depth and fan-out are bounded', async () => {
  const limits = { delegationDepth: 2, childrenPerRun: 2 }
  const world = await startWorld({ agents: { assistant: { agents: ['assistant'] } }, limits })
  script(world, fanOut)
  const { output } = await world.run({})
  expect(output).toMatch(/delegation_too_deep.*too_many_children/)
  expect((await world.get('/v1/runs')).data).toHaveLength(1 + 2 + 4)
})

test('cancellation reaches grandchildren and their approvals, and never goes up', async () => {
  const world = await startWorld({
    agents: { ...agents, helper: { agents: ['clerk'] }, clerk: { tools: ['refund'] } },
    tools: { refund: noting([], 'refund', { needsApproval: true }) },
    limits: { childrenPerRun: 1 },
  })
  script(world, fanOut)
  const [run, other] = [await world.accept({}), await world.accept({})]
  await Promise.all([pending(world, run, 3), pending(world, other, 3)])
  await runWhere(world, run, 'waitingFor', 'children')

  await world.post(`/v1/runs/${run.id}/cancel`)
  expect((await world.get('/v1/runs?status=cancelled')).data).toHaveLength(3)
  await pending(world, run, 0)

  const [child] = await childrenOf(world, other)
  await world.post(`/v1/runs/${child.id}/cancel`)
  expect((await untilStatus(world, other, 'succeeded')).output).toContain('child_cancelled')
  await expectCleanRebuild(world)
})

test.runIf(hasRealPostgres)('a killed worker leaves each of three children run once', async () => {
  const world = await startWorld({}, { env: QUICK_REAPING, worker: false })
  await world.ok('PUT', '/v1/agents/helper', {})
  await world.ok('PUT', '/v1/agents/lead', { agents: ['helper'] })
  const doomed = spawnRunlore(['worker'], { env: world.env })
  const killed = doomed.exited
  const requests = script(world, async (request) => {
    if (['b', 'c'].includes(request.lastUserText)) await killed
    return fanOut(request)
  })
  const run = await world.accept({ agent: 'lead' })
  await waitFor(async () => (await world.get('/v1/runs?status=succeeded')).data.length === 1)
  await waitFor(() => requests.length === 4)
  doomed.child.kill('SIGKILL')
  await world.runlore.startWorker()

  expect((await world.ended(run)).output).toBe('did a,did b,did c')
  const children = await childrenOf(world, run)
  expect(children).toHaveLength(3)
  for (const child of children)
    expect(countOf(await world.events(child), 'model.completed')).toBe(1)
  expect(requests.filter(({ lastUserText }) => lastUserText === 'a')).toHaveLength(1)
  await expectCleanRebuild(world)
})
