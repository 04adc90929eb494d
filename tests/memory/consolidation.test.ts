import { expect, test } from 'vitest'
import { flushUses } from '../../packages/memory/src/index.ts'
import { startNode } from '../support/world.ts'
import {
  ANN,
  DAY,
  EMBEDDER,
  expectCleanRebuild,
  type Memory,
  startMemory,
  tablesWith,
  upkeepOf,
} from './support.ts'

const ago = (days: number) => new Date(Date.now() - days * DAY * 1000).toISOString()
const like = (world: Memory, value: string, days = 0, importance = 'medium') =>
  world.post(`${ANN}/memories`, {
    key: 'preference:likes',
    value,
    importance,
    validFrom: ago(days),
  })

async function dormant(world: Memory) {
  const facts: { value: string; dormant: boolean }[] = await world.facts('ann')
  return facts.flatMap((fact) => (fact.dormant ? fact.value : [])).sort()
}

async function use(world: Memory, query: string, times = 1) {
  for (let n = 0; n < times; n++) await world.search(query, { limit: 1 })
  await flushUses(world.log)
}

test('weight is importance, times a bonus for use, times decay', async () => {
  const world = await startMemory()
  await like(world, 'kites', 400, 'core')
  await like(world, 'figs', 0, 'high')
  await like(world, 'jazz', 50)
  await like(world, 'gum', 50, 'low')
  await like(world, 'tea', 50)
  await use(world, 'tea', 2)
  const weights = [1 + Math.log(3), 1.3, 1.1, Math.exp(-0.5), Math.exp(-1.5)]
  await expect
    .poll(() => world.search(''), { timeout: 30_000 })
    .toMatchObject(weights.map((weight) => ({ score: expect.closeTo(weight, 2) })))
})

test('weight decides a near tie, and does not bury a better match', async () => {
  const world = await startMemory()
  await like(world, 'green tea', 0, 'low')
  await like(world, 'black tea', 0, 'core')
  await like(world, 'smoked oolong tea', 300, 'low')
  expect((await world.found('tea'))[0]).toContain('black')
  expect((await world.found('smoked oolong tea'))[0]).toContain('oolong')
})

test('the faded turn dormant, and wake at a strong match or a new mention', async () => {
  const world = await startMemory()
  for (const value of ['jazz', 'figs', 'chess']) await like(world, value, 200)
  await like(world, 'kites', 200, 'core')
  await like(world, 'gum', 50, 'low')
  await like(world, 'tea', 50)
  await like(world, 'rain', 6, 'low')
  const report = await world.consolidate()
  expect(report).toMatchObject({ tiers: { recent: 1, middle: 2, old: 4 }, faded: 4 })
  expect(report.report).toMatch(/Turned dormant: 4\n(.*\n)*.*chess/)
  expect(await dormant(world)).toEqual(['chess', 'figs', 'gum', 'jazz'])
  await world.chat('chat', 'Hello')
  expect(world.calls('agent')[0]!.lastUserText).toContain('kites')
  expect(world.calls('agent')[0]!.lastUserText).not.toContain('jazz')

  await use(world, 'jazz')
  await world.say('chat', ['I like figs'])
  await expect.poll(() => dormant(world), { timeout: 30_000 }).toEqual(['chess', 'gum'])
  expect((await world.consolidate()).faded).toBe(0)
  await expectCleanRebuild(world)
})

test('what is used often is promoted', async () => {
  const world = await startMemory()
  await like(world, 'jazz', 20)
  await like(world, 'figs', 10)
  await use(world, 'jazz', 6)
  expect((await world.consolidate()).promoted).toBe(1)
  expect(await world.facts('ann')).toMatchObject([{ importance: 'high' }, { importance: 'medium' }])
  await expectCleanRebuild(world)
})

test('spellings of one value are merged for good, and are erased together', async () => {
  const world = await startMemory()
  await like(world, 'crêpes', 1)
  await like(world, 'crepe', 3)
  await like(world, 'nuts')
  await like(world, 'peanuts')
  expect((await world.consolidate()).merged).toBe(1)
  const { id } = await like(world, 'the crepes', 2)
  expect((await world.consolidate()).merged).toBe(1)
  expect(await world.values()).toEqual(['crepe', 'nuts', 'peanuts'])
  expect((await world.consolidate()).merged).toBe(0)
  await expectCleanRebuild(world)
  await world.erase(`/memories/${id}`)
  expect(await tablesWith(world, 'cr_pe')).toEqual([])
  await expectCleanRebuild(world)
})

test.for([{}, EMBEDDER])('recall follows a link, until one end is erased (%o)', async (env) => {
  const world = await startMemory({}, { env })
  const words = 'wooden sailing boat needs fresh varnish before spring launch'
  await world.say('old', [{ id: 'a', content: `Zanzibar ${words}`, createdAt: ago(100) }])
  await world.say('new', [`Kestrel ${words}`])
  const linked = async () =>
    (await world.search('Kestrel')).find(({ content }) => content.includes('Zanzibar'))
  const before = (await linked())?.score ?? 0
  const report = await world.consolidate()
  expect([report.linked, report.report]).toEqual([1, expect.stringContaining('Zanzibar')])
  expect((await linked())?.score).toBeGreaterThan(before + 0.01)
  expect((await world.consolidate()).linked).toBe(0)

  await world.erase('/sessions/old/messages/a')
  expect(await linked()).toBeUndefined()
  expect(JSON.stringify(await world.get(`${ANN}/consolidations`))).not.toContain('Zanzibar')
  await expectCleanRebuild(world)
})

test('two workers consolidate an active user once a night, an idle one never', async () => {
  const world = await startMemory()
  const other = await startNode(world.env)
  async function nextNight() {
    await world.advanceClock(DAY)
    await Promise.all([upkeepOf(world), upkeepOf(other)])
    await world.drained()
    return (await world.get(`${ANN}/consolidations`)).data
  }
  await world.say('chat', ['Hello there, you'], { memory: 'index' })
  expect(await nextNight()).toMatchObject([{ status: 'done' }])
  expect(await nextNight()).toHaveLength(1)
  await world.say('chat', ['Back again'], { memory: 'index' })
  expect(await nextNight()).toHaveLength(2)
})

test('with consolidation off nothing is scheduled, fades or is merged', async () => {
  const world = await startMemory({ memory: { consolidation: false } })
  for (const value of ['fig', 'figs']) await like(world, value, 300)
  await world.drained()
  await world.advanceClock(2 * DAY)
  await world.upkeep()
  expect((await world.get(`${ANN}/consolidations`)).data).toEqual([])
  expect(await world.consolidate()).toMatchObject({ faded: 0, merged: 0 })
  expect([await dormant(world), await world.values()]).toEqual([[], ['fig', 'figs']])
})
