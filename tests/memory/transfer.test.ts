import { expect, test } from 'vitest'
import { exported, imported } from '../transfer/files.ts'
import { ANN, EMBEDDER, expectCleanRebuild, startMemory, tablesWith } from './support.ts'

const pair = () => Promise.all([startMemory(), startMemory({}, { env: EMBEDDER })])

test.for(['new', 'older'])('kept memories move to a target that is %s', async (state) => {
  const [source, target] = await pair()
  await source.say('chat', [{ id: 'a', content: 'I like figs, I like gum', payload: 'Private' }])
  await source.say('chat', [{ id: 'b', content: 'I live in Zanzibar', payload: 'Private' }])
  await source.say('chat', ['Private'], { memory: 'none' })
  const earlier = await exported(source)
  if (state !== 'new') await imported(target, earlier)
  // Its message is then no longer in memory, and is not kept. The other fact from it is.
  await source.erase(`/memories/${(await source.facts('ann'))[1].id}`)
  await source.chat('chat', 'The kayak is red', { metadata: { note: 'Private' } })
  await source.erase('/sessions/chat?keepMemories=true')

  const file = await exported(source, 'ann')
  expect(file).not.toMatch(/Private|"chat"/)
  for (const each of [file, file, earlier]) await imported(target, each)
  expect(await target.values()).toEqual(['figs', 'Zanzibar'])
  expect(await target.facts('ann')).toEqual(await source.facts('ann'))
  expect(await target.found('Zanzibar', { kinds: ['message'] })).toContain('I live in Zanzibar')
  expect(await target.found('kayak')).toContain('The kayak is red')
  expect((await target.call('GET', `${ANN}/sessions/chat`)).status).toBe(404)
  expect(await tablesWith(target, 'Private')).toEqual([])
  await expectCleanRebuild(target)

  await target.erase('')
  await imported(target, file)
  expect(await tablesWith(target, 'Zanzibar')).toEqual([])
})

test.for(['/sessions/chat/messages/a', '/sessions/chat'])(
  'an imported erasure of %s also takes what the target made of it',
  async (path) => {
    const [source, target] = await pair()
    await source.say('chat', [{ id: 'a', content: 'I live in Zanzibar' }], { memory: 'index' })
    await imported(target, await exported(source))
    await target.remember('chat')
    expect(await target.values()).toEqual(['Zanzibar'])

    await source.erase(path)
    await imported(target, await exported(source))
    expect([await target.values(), await target.found('Zanzibar')]).toEqual([[], []])
    await target.drained()
    expect(await tablesWith(target, 'Zanzibar')).toEqual([])
    for (const table of ['memory_items', 'postings', 'vectors']) {
      expect(await target.sql.unsafe(`select from runlore.${table}`), table).toHaveLength(0)
    }
    await expectCleanRebuild(target)
  },
)

test('the hash of a request goes with any of its messages, and the rest still moves', async () => {
  const [source, target] = await pair()
  const messages = ['a', 'b'].map((id) => ({ id, role: 'user', content: `Note ${id}` }))
  const options = { body: { messages }, headers: { 'idempotency-key': 'k' } }
  await source.call('POST', `${ANN}/sessions/chat/messages`, options)
  expect(await exported(source)).toContain('requestHash')
  await source.erase('/sessions/chat/messages/b')
  const file = await exported(source)
  expect(file).not.toContain('requestHash')
  await imported(target, file)
  expect(await target.found('note')).toEqual(['Note a'])
})

test('an export under way holds no text or name in the database', async () => {
  const world = await startMemory({}, { worker: false })
  await world.post('/v1/users/Zanzibar/sessions/Zanzibar/messages', {
    messages: [{ id: 'Zanzibar', role: 'user', content: 'Zanzibar' }],
  })
  await world.sql`select runlore.cut_export(runlore.new_id(), 'default', 'Zanzibar')`
  expect(await world.sql`select from runlore.export_cuts`).not.toHaveLength(0)
  await world.ok('DELETE', '/v1/users/Zanzibar')
  await world.runlore.startWorker()
  await world.drained()
  expect(await tablesWith(world, 'Zanzibar')).toEqual([])
})
