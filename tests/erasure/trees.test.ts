import { expect, test } from 'vitest'
import { script } from '../support/script.ts'
import { startWorld, type World } from '../support/world.ts'
import { stored } from '../transfer/files.ts'
import { expectCleanRebuild, noting, pending } from '../tools/support.ts'

const PHRASE = 'purple-walrus'
const session = { userId: 'ada', sessionId: 's' }
const MESSAGES = '/v1/users/ada/sessions/s/messages'

const config = {
  agents: {
    assistant: { agents: ['helper'] },
    helper: { agents: ['clerk'] },
    clerk: { tools: ['refund'] },
    asker: { agents: ['finder'], memory: false },
    finder: { tools: ['search_memory'] },
  },
  tools: { refund: noting([], 'refund', { needsApproval: true }) },
}

/** Each agent hands the phrase to its first tool, and repeats the result. */
async function startChain(worker?: { only: string[] }) {
  const world = await startWorld(config, { worker })
  script(world, ({ tools: [name = ''], toolResults }) => {
    if (toolResults.length > 0) return { text: toolResults.join() }
    const input = name === 'search_memory' ? { query: PHRASE } : { input: PHRASE }
    return { toolCalls: [{ name, input }] }
  })
  return world
}

async function eraseFirst(world: World, role: string) {
  const { data } = await world.get(MESSAGES)
  const { id } = data.find((message: { role: string }) => message.role === role)
  await world.ok('DELETE', `${MESSAGES}/${id}`)
}

async function expectAllCancelled(world: World, count: number) {
  expect(await world.drained()).toMatchObject({ parked: 0, dead: 0 })
  expect((await world.get('/v1/runs?status=cancelled')).data).toHaveLength(count)
  expect(await stored(world, PHRASE)).toBe(0)
  await expectCleanRebuild(world)
}

test("erasing a run's input hides and cancels its descendants at once", async () => {
  const world = await startChain({ only: ['run.execute'] })
  const run = await world.accept({ ...session, input: PHRASE, metadata: { note: PHRASE } })
  await pending(world, run)
  await eraseFirst(world, 'user')

  const { data: runs } = await world.get('/v1/runs')
  const reads = [runs, await world.get('/v1/approvals'), await Promise.all(runs.map(world.events))]
  expect(JSON.stringify(reads)).not.toContain(PHRASE)
  await world.runlore.startWorker()
  await expectAllCancelled(world, 3)
})

test.each([
  ['clerk', 1],
  ['assistant', 3],
])('erasing a step of %s takes its approvals and children', async (agent, runs) => {
  const world = await startChain()
  await pending(world, await world.accept({ ...session, agent }))
  await eraseFirst(world, 'assistant')
  await expectAllCancelled(world, runs)
})

test("what a child recalled counts for its root's reply", async () => {
  const world = await startChain()
  await world.post(MESSAGES, { messages: [{ role: 'user', content: `My pet is a ${PHRASE}` }] })
  const run = await world.run({ agent: 'asker', userId: 'ada', sessionId: 'later' })
  expect(run.output).toContain('My pet')
  await world.drained()

  await eraseFirst(world, 'user')
  await world.drained()
  const withheld = await world.sql`
      select from runlore.withheld join runlore.messages on event_id = message_id
      where run_id = ${run.id} and role = 'assistant'`
  expect(withheld.length).toBeGreaterThan(0)
})
