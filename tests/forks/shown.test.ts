import { expect, test } from 'vitest'
import { named, upload } from '../files/support.ts'
import { expectCleanRebuild, tablesWith } from '../memory/support.ts'
import { ANN, startShop } from './support.ts'

type Shop = Awaited<ReturnType<typeof startShop>>

const DOCUMENT = '/v1/spaces/help/documents/a'
const INPUT = 'do:. Which city do I live in?'

const document = (world: Shop) =>
  world.ok('PUT', DOCUMENT, { text: 'Which city do I live in? The one with a harbour.' })

async function fileInHistory(world: Shop) {
  const file = await upload(world, 'A lease')
  await world.run({ ...ANN, input: [{ type: 'text', text: 'do:' }, named(file)] })
  return `/v1/files/${file.id}`
}

/** Each makes something that Ann's next run is shown, and gives the path that erases it. */
const SHOWN: Record<string, (world: Shop) => Promise<string>> = {
  async 'a fact'(world) {
    const fact = await world.post('/v1/users/ann/memories', { key: 'profile:city', value: 'Oslo' })
    return `/v1/users/ann/memories/${fact.id}`
  },
  async 'another session'(world) {
    await world.run({ ...ANN, sessionId: 'other', input: 'do:. The city I live in has a harbour' })
    return '/v1/users/ann/sessions/other'
  },
  'an earlier turn': async (world) => `/v1/runs/${(await world.run({ ...ANN, input: 'do:' })).id}`,
  'a file of an earlier turn': fileInHistory,
  'a document': (world) => document(world).then(() => DOCUMENT),
  'a space': (world) => document(world).then(() => '/v1/spaces/help'),
}

test.for(Object.keys(SHOWN))('erasing %s takes the forks that were shown it', async (kind) => {
  const world = await startShop()
  const earlier = await world.fork(await world.run({ ...ANN, input: 'do:' }))
  const path = await SHOWN[kind]!(world)
  await world.drained()
  const run = await world.run({ ...ANN, input: INPUT })
  const fork = await world.fork(run, { overrides: { instructions: 'qzfork' } })
  const ofFork = await world.fork(fork, { keepSteps: 1 })

  const receipt = await world.ok('DELETE', path)
  const statuses = [earlier, run, fork, ofFork].map(
    async ({ id }) => (await world.call('GET', `/v1/runs/${id}`)).status,
  )
  expect(await Promise.all(statuses)).toEqual([200, 200, 404, 404])
  expect(receipt.runs.filter((id: string) => id !== run.id)).toEqual([])
  await world.drained()
  expect(await tablesWith(world, 'qzfork')).toEqual([])
  await expectCleanRebuild(world)
})

test('erasing a file takes the forks of a run without a user that was given it', async () => {
  const world = await startShop()
  const file = await upload(world, 'A lease', {})
  const run = await world.run({
    agent: 'shop',
    input: [{ type: 'text', text: 'do:' }, named(file)],
  })
  await world.fork(run, { overrides: { instructions: 'qzfork' } })
  await world.ok('DELETE', `/v1/files/${file.id}`)
  await world.drained()
  expect(await tablesWith(world, 'qzfork')).toEqual([])
})

test('a new version of a document takes no fork', async () => {
  const world = await startShop()
  await document(world)
  const fork = await world.fork(await world.run({ ...ANN, input: INPUT }))
  await world.ok('PUT', DOCUMENT, { text: 'Nothing of that.' })
  await world.drained()
  expect((await world.get(`/v1/runs/${fork.id}`)).output).toBe(fork.output)
})
