import { expect, test } from 'vitest'
import { ANN, documentOf, expectCleanRebuild, type Memory, startMemory } from './support.ts'

const write = (world: Memory, key: string, value: string) =>
  world.post(`${ANN}/memories`, { key, value })
const hits = async (world: Memory, query: string, more: object = {}) =>
  (await world.post(`${ANN}/memories/search`, { query, ...more })).data.map(
    (hit: { content: string; outdatedBy?: string }) => [hit.content, hit.outdatedBy],
  )
const lastLines = (world: Memory) =>
  world
    .calls('agent')
    .at(-1)!
    .lastUserText.split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line))

test('a correction comes first, in search and in runs, and the words that it corrects are marked', async () => {
  const world = await startMemory()
  world.scripts.agent = () => ({ text: 'Olso is a fine place to live.' })
  await world.chat('old', 'I live in Olso')
  await world.remember('old')
  const [{ validFrom: before }] = await world.facts('ann')
  const { id } = await write(world, 'profile:city', 'Bergen')

  const [first, ...others] = await hits(world, 'Where do I live?')
  expect(first).toEqual(['profile:city: Bergen', undefined])
  expect(others).toEqual(Array(3).fill([expect.stringContaining('Olso'), id]))
  expect((await hits(world, 'Olso'))[0]).toEqual(first)
  expect(await hits(world, 'Olso', { kinds: ['episode'] })).toEqual([[expect.any(String), id]])
  expect(await hits(world, 'Olso', { asOf: before })).toContainEqual(['I live in Olso', undefined])

  const run = await world.chat('new', 'Where do I live?')
  const [fact, ...lines] = lastLines(world)
  expect([fact.value, ...lines.map(({ outdated }) => outdated)]).toEqual([
    'Bergen',
    true,
    true,
    true,
  ])

  await write(world, 'profile:city', 'olso')
  expect(await hits(world, 'Olso')).toContainEqual(['I live in Olso', undefined])
  const prompt = JSON.stringify(await world.get(`/v1/runs/${run.id}/prompt`))
  expect(prompt.match(/outdated/g)).toHaveLength(3)
})

test('a retraction marks its message, but neither other words nor an episode that has the change', async () => {
  const world = await startMemory()
  const reply = { role: 'assistant', content: 'A good drink.' }
  await world.say('s', ['I like tea', reply, 'I like jazz', 'I no longer like tea'])
  const [tea] = await world.facts('ann', '?status=retracted')
  const found = await hits(world, 'like tea drink', { kinds: ['message'] })
  expect(found.filter(([, by]: string[]) => by)).toEqual([['I like tea', tea.id]])
  expect(found).toHaveLength(4)

  await world.say('move', ['I live in Oslo', 'I moved to Bergen'])
  await world.remember('move')
  expect(await hits(world, 'Oslo', { kinds: ['episode'] })).toEqual([
    [expect.any(String), undefined],
  ])
})

test.for(['profile:name', 'profile:family'])(
  'a correction of the spelling holds: %s',
  async (key) => {
    const world = await startMemory()
    await world.post(`${ANN}/memories`, { key, value: 'bob smith', importance: 'core' })
    const corrected = await write(world, key, 'Bob Smith')
    expect(corrected).toMatchObject({ value: 'Bob Smith', status: 'active', importance: 'core' })
    expect((await write(world, key, 'Bob Smith')).id).toBe(corrected.id)
    expect(await world.values()).toEqual(['Bob Smith'])
    await expectCleanRebuild(world)
  },
)

test('a correction holds against a message that is dated ahead, and a later message against it', async () => {
  const world = await startMemory()
  const createdAt = new Date(Date.now() + 3_600_000).toISOString()
  await world.say('s', [{ content: 'I live in Oslo', createdAt }])
  expect((await write(world, 'profile:city', 'Bergen')).status).toBe('active')
  expect(await world.values()).toEqual(['Bergen'])
  await world.say('s', ['I moved to Bodo'])
  expect(await world.values()).toEqual(['Bodo'])
  await expectCleanRebuild(world)
})

test("the extractor is shown the speaker's own day, also after a replacement", async () => {
  const world = await startMemory()
  const createdAt = '2026-03-02T07:30:00+09:00'
  await world.say('s', [{ id: 'a', content: 'My birthday is today', createdAt }])
  await world.say('s', [{ id: 'a', content: 'My name day is today' }], { ifExists: 'replace' })
  const shown = world.calls('facts').map((call) => documentOf(call).newMessages[0].at)
  expect(shown).toEqual([createdAt, createdAt])
})

test('a question at the end of a long input recalls what it would alone', async () => {
  const world = await startMemory()
  await world.say('old', ['The spare key is under the flowerpot'])
  await world.say(
    'other',
    Array.from({ length: 12 }, (_, n) => `Clause ${n} of the lease binds the tenant`),
  )
  const pasted = Array.from({ length: 200 }, (_, n) => `Clause ${n} binds the tenant.`).join(' ')
  const input = `${pasted}\nWhere is the spare key? Thanks!`
  expect(await world.found(input, { limit: 2 })).toEqual([
    expect.stringContaining('flowerpot'),
    expect.stringContaining('lease'),
  ])
  await world.chat('new', input)
  expect(lastLines(world)[0].text).toContain('flowerpot')
})

test('a date in digits matches by either reading', async () => {
  const world = await startMemory()
  const days = ['2024-01-10', '2024-05-20', '2024-10-01']
  await world.say(
    's',
    days.map((day, n) => ({ content: `Entry ${'abc'[n]}`, createdAt: `${day}T12:00:00Z` })),
  )
  expect((await world.found('10.01.2024')).toSorted()).toEqual(['Entry a', 'Entry c'])
})

test('what a user states in a run that fails is extracted, and once if the run is retried', async () => {
  const world = await startMemory()
  world.scripts.agent = () => ({ status: 400, error: 'No.' })
  const run = await world.chat('s', 'I live in Oslo')
  expect([run.status, await world.values()]).toEqual(['failed', ['Oslo']])
  world.scripts.agent = () => ({ text: 'Noted.' })
  expect((await world.ended(await world.post(`/v1/runs/${run.id}/retry`))).status).toBe('succeeded')
  await world.drained()
  expect(world.calls('facts')).toHaveLength(1)
})

test("an item lists the runs that were given it, and only to its own user's address", async () => {
  const world = await startMemory()
  await world.say('old', ['The spare key is under the flowerpot'])
  const [{ memoryId }] = (await world.post(`${ANN}/memories/search`, { query: 'key' })).data
  const asked = await world.chat('a', 'Which flowerpot?')
  const fact = await write(world, 'profile:city', 'Bergen')
  const [second, third] = [await world.chat('b', 'Hello'), await world.chat('c', 'Good day')]
  const given = async (id: string, query = '') => {
    const { data, nextCursor } = await world.get(`${ANN}/memories/${id}/runs${query}`)
    return { ids: data.map((run: { id: string }) => run.id), nextCursor }
  }
  expect((await given(memoryId)).ids).toEqual([asked.id])
  const page = await given(fact.id, '?limit=1')
  expect(page.ids).toEqual([third.id])
  expect((await given(fact.id, `?cursor=${page.nextCursor}`)).ids).toEqual([second.id])
  expect((await world.call('GET', `/v1/users/bob/memories/${fact.id}/runs`)).status).toBe(404)
})

test.for<[string | object[], boolean]>([
  ['Rome, as you say.', true],
  [[{ type: 'text', text: '你住在ROME吗' }], true],
  ['Jerome uses Chrome.', false],
  [
    [
      { type: 'reasoning', text: 'Rome?' },
      { type: 'text', text: 'Noted.' },
    ],
    false,
  ],
])('whether the reply %j repeats an old value: %s', async ([content, repeats]) => {
  const world = await startMemory()
  const reply = { id: 'r', role: 'assistant', content, payload: { city: 'Rome' } }
  await world.say('s', ['I live in Rome', reply])
  const { id } = await write(world, 'profile:city', 'Bergen')
  const { data } = await world.post(`${ANN}/memories/search`, { kinds: ['message'] })
  expect(data.find((hit: { id: string }) => hit.id === 'r').outdatedBy).toBe(
    repeats ? id : undefined,
  )
})
