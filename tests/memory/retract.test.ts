import { createClient } from '@runlore/client'
import { expect, test } from 'vitest'
import { ADMIN_KEY, userPath } from '../support/client.ts'
import { exported, imported } from '../transfer/files.ts'
import { ANN, expectCleanRebuild, type Memory, startMemory, tablesWith } from './support.ts'

const CITY = 'profile:city'
const LIKES = 'preference:likes'
const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString()
const write = (world: Memory, key: string, value: string, validFrom?: string) =>
  world.post(`${ANN}/memories`, { key, value, validFrom })
const retract = (world: Memory, { id }: { id: string }, key?: string) =>
  world.call('POST', `${ANN}/memories/${id}/retract`, {
    headers: key ? { 'idempotency-key': key } : {},
  })

test('a retracted fact is history, the key keeps its other values, and it can hold again', async () => {
  const world = await startMemory()
  await world.say('old', [{ content: 'I like tea. I like jazz.', createdAt: inHours(-2) }])
  const jazz = (await world.facts('ann')).find(({ value }: { value: string }) => value === 'jazz')
  const { memory } = createClient({ url: world.url, apiKey: ADMIN_KEY })

  const ended = await memory.retract('ann', jazz.id)

  expect(ended).toEqual({ ...jazz, status: 'retracted', validTo: expect.any(String) })
  expect(await world.values()).toEqual(['tea'])
  expect(await world.facts('ann', '?status=all')).toContainEqual(ended)
  expect(await world.facts('ann', `?asOf=${inHours(-1)}`)).toContainEqual(ended)
  expect(await world.found('jazz', { kinds: ['fact'] })).not.toContain(`${LIKES}: jazz`)
  expect(await world.found('jazz', { asOf: inHours(-1) })).toContain(`${LIKES}: jazz`)
  await world.chat('new', 'Is there any jazz tonight?')
  const prompt = world.calls('agent')[0]!.lastUserText
  expect(prompt).toContain('"value":"tea"')
  expect(prompt).not.toContain('"value":"jazz"')

  await world.say('new', ['I like jazz'])
  expect(await world.values()).toEqual(['tea', 'jazz'])
  expect((await retract(world, jazz)).body).toEqual(ended)
  expect(await world.values()).toEqual(['tea', 'jazz'])
})

test('a fact that is dated in the future ends now, also after a rebuild and an import', async () => {
  const world = await startMemory()
  await write(world, CITY, 'Oslo', inHours(-1))
  await write(world, CITY, 'Paris', inHours(1))
  const bergen = await write(world, CITY, 'Bergen', inHours(2))
  const tea = await write(world, LIKES, 'tea', inHours(-1))
  await write(world, LIKES, 'tea', inHours(3))
  const jazz = await write(world, LIKES, 'jazz', inHours(3))

  for (const fact of [bergen, tea]) {
    const { body } = await retract(world, fact)
    expect(body).toMatchObject({ id: fact.id, status: 'retracted' })
    expect(body.validFrom <= body.validTo && body.validTo < inHours(0.5)).toBe(true)
  }
  expect(await world.facts('ann')).toEqual([jazz])
  expect(await world.values(`?asOf=${inHours(1.5)}`)).toEqual([])

  await world.say('chat', ['I moved to Bergen. I like tea.'])
  expect((await world.values()).toSorted()).toEqual(['Bergen', 'jazz', 'tea'])
  await expectCleanRebuild(world)
  const target = await startMemory()
  await imported(target, await exported(world))
  expect(await target.facts('ann', '?status=all')).toEqual(await world.facts('ann', '?status=all'))
})

test('merged values end together, and erasing their messages leaves nothing of them', async () => {
  const world = await startMemory()
  await world.say('chat', [{ id: 'a', content: "I'm allergic to walnuts" }])
  await world.say('chat', [{ id: 'b', content: "I'm allergic to walnut" }])
  const [, merged] = await world.facts('ann')
  expect(await world.consolidate()).toMatchObject({ merged: 1 })

  expect((await retract(world, merged)).body).toMatchObject({
    value: 'walnuts',
    status: 'retracted',
  })
  expect(await world.values()).toEqual([])

  await world.erase('/sessions/chat/messages/a')
  expect(await world.values('?status=retracted')).toEqual(['walnut'])
  await world.erase('/sessions/chat/messages/b')
  expect(await tablesWith(world, 'walnut')).toEqual([])
  await expectCleanRebuild(world)
})

test('asking again changes nothing, and a key serves one fact', async () => {
  const world = await startMemory()
  const [tea, jazz] = [await write(world, LIKES, 'tea'), await write(world, LIKES, 'jazz')]
  const [first, second] = await Promise.all([retract(world, tea, 'k'), retract(world, tea, 'k')])
  expect(first).toMatchObject({ status: 200, body: { status: 'retracted' } })
  expect(second.body).toEqual(first.body)
  const { version } = await world.get(`${ANN}/state`)

  expect((await retract(world, tea)).body).toEqual(first.body)
  expect((await retract(world, jazz, 'k')).body).toMatchObject({ code: 'idempotency_key_reused' })
  expect(await world.get(`${ANN}/state`)).toMatchObject({ version })
  expect(await world.values()).toEqual(['jazz'])
})

test("what is not one of the user's current facts is refused, with the reason", async () => {
  const world = await startMemory()
  await world.say('chat', ['I live in Oslo', 'I moved to Bergen', 'I like tea'])
  await world.remember('chat')
  const all = await world.facts('ann', '?status=all')
  const [oslo, bergen, tea] = ['Oslo', 'Bergen', 'tea'].map((wanted) =>
    all.find(({ value }: { value: string }) => value === wanted),
  )
  const [episode] = await world.episodes()
  const [message] = await world.search('Oslo', { kinds: ['message'] })

  for (const id of [episode.id, message!.memoryId]) {
    expect((await retract(world, { id })).body).toMatchObject({
      status: 404,
      detail: expect.stringContaining('only erased'),
    })
  }
  const asBob = await world.call('POST', `${userPath('bob')}/memories/${bergen.id}/retract`)
  expect(asBob.status).toBe(404)
  expect((await retract(world, oslo)).body).toMatchObject({
    status: 409,
    detail: `This fact has already been superseded, by ${bergen.id}.`,
  })
  await world.erase(`/memories/${tea.id}`)
  expect((await retract(world, tea)).body).toMatchObject({
    status: 409,
    detail: 'This fact has been erased.',
  })
  expect(await world.values()).toEqual(['Bergen'])
  expect((await world.get('/v1/users')).data).toEqual([{ id: 'ann' }])
})
