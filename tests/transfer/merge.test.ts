import { rebuild } from '@runlore/log'
import { expect, test } from 'vitest'
import { config, populate, script } from '../rebuild/populate.ts'
import { userPath } from '../support/client.ts'
import { startWorld } from '../support/world.ts'
import { eraseStream, eraseText, exported, imported, linesOf, logOf, say, stored } from './files.ts'

const ANN = userPath('ann')
const pair = () => Promise.all([startWorld(config), startWorld(config)])

test('a repeated, concurrent, resumed or later import adds nothing twice', async () => {
  const [source, target] = await pair()
  await populate(source)
  await say(
    source,
    'long',
    Array.from({ length: 700 }, (_, n) => ({ content: `${n}` })),
  )
  const earlier = await exported(source)
  const cut = linesOf(earlier).slice(0, 600).join('\n')
  await expect(imported(target, cut)).rejects.toThrow('Line 600: the file is cut short')
  expect((await logOf(target)).length).toBeGreaterThan(400)
  await Promise.all([imported(target, earlier), imported(target, earlier)])
  expect(await logOf(target)).toEqual(await logOf(source))

  await source.run({ userId: 'ann', sessionId: 'chat', input: 'I live in Tromso' })
  await source.drained()
  await imported(target, await exported(source))
  expect(await imported(target, earlier)).toMatchObject({ added: 0 })
  expect(await logOf(target)).toEqual(await logOf(source))
  expect(await target.facts('ann')).toMatchObject([{ value: 'Tromso' }])
})

test('a user and an app that the target already has are appended to', async () => {
  const [source, target] = await pair()
  await populate(source)
  await say(target, 'own', [{ stateDelta: { 'user:mine': 1, 'app:mine': 1, 'user:b': 0 } }])
  const file = await exported(source)
  await imported(target, file)
  expect(await imported(target, file)).toMatchObject({ added: 0 })
  expect((await target.get(`${ANN}/sessions/own`)).state).toEqual({
    'user:mine': 1,
    'app:mine': 1,
    'user:b': 2,
    'app:c': 3,
    'app:noted': true,
  })
  expect(await target.facts('ann')).toEqual(await source.facts('ann'))
  expect((await rebuild(target.log, { check: true, by: 'test' })).differences).toEqual([])

  await eraseStream(target, '')
  await source.ok('PATCH', `${ANN}/state`, { delta: { later: 'Revenant' } })
  await imported(target, await exported(source))
  expect(await stored(target, 'Revenant')).toBe(0)
})

test('what cannot be merged is refused by its line, and nothing is lost', async () => {
  const [source, target] = await pair()
  await say(source, 'chat', [{ content: 'There' }])
  await say(target, 'chat', [{ content: 'Here' }])
  const file = await exported(source)
  const before = await logOf(target)
  await expect(imported(target, file)).rejects.toThrow(/^Line 2: .*another session with this id/)
  await expect(imported(source, file, 'copy')).rejects.toThrow(/^Line 2: .*in the app "default"/)

  const [header, stream = '', event = '', end] = linesOf(file)
  const [own] = (await target.get(`${ANN}/sessions/chat/events`)).data
  const taken = JSON.stringify({ ...JSON.parse(event), id: own.id })
  const renamed = stream.replace('"chat"', '"other"')
  await expect(imported(target, [header, renamed, taken, end].join('\n'))).rejects.toThrow(
    `Line 3: the event id ${own.id} is taken`,
  )
  expect(await logOf(target)).toEqual(before)

  await eraseStream(target, 'chat')
  await imported(target, file)
  for (const world of [source, target]) await say(world, 'chat', [{ content: 'Apart' }])
  await expect(imported(target, await exported(source))).rejects.toThrow(/^Line 4: .*gone on both/)
})

test('what was erased at the source is not exported, and is erased in the target', async () => {
  const [source, target] = await pair()
  await say(source, 'chat', [{ id: 'a', content: 'Secret one' }, { content: 'Plain' }])
  await imported(target, await exported(source))
  await say(source, 'chat', [{ id: 'b', content: 'Secret two' }])
  await say(source, 'gone', [{ content: 'Hidden' }])
  await eraseText(source, 'Secret')
  await eraseStream(source, 'gone')

  const file = await exported(source)
  expect(file).not.toMatch(/Secret|Hidden|gone/)
  await imported(target, file)
  await say(target, 'chat', [
    { id: 'a', content: 'Secret one' },
    { id: 'b', content: 'Secret two' },
  ])
  expect(await stored(target, 'Secret')).toBe(0)
  const { data } = await target.get(`${ANN}/sessions/chat/messages`)
  expect(data).toMatchObject([{ content: 'Plain' }])
})

test('an import brings back nothing erased in the target, nor what is made from it', async () => {
  const [source, target] = await pair()
  source.model.script = script
  await say(source, 'chat', [{ content: 'I live in Oslo' }, { id: 'a', content: 'Secret' }])
  await say(source, 'gone', [{ content: 'Hidden' }])
  await imported(target, await exported(source))
  await eraseText(target, 'Secret')
  await eraseStream(target, 'gone')

  await say(source, 'chat', [{ id: 'a', content: 'Secret again' }], { ifExists: 'replace' })
  await say(source, 'gone', [{ content: 'I live in Bergen' }], { memory: 'extract' })
  await source.drained()
  expect(await source.facts('ann')).toMatchObject([{ value: 'Bergen' }])

  const report = await imported(target, await exported(source))
  expect(report.withheld).toBeGreaterThanOrEqual(3)
  for (const text of ['Secret', 'Hidden', 'Bergen']) expect(await stored(target, text)).toBe(0)
  expect(await target.facts('ann')).toEqual([])
  expect((await target.call('GET', `${ANN}/sessions/gone`)).status).toBe(404)
})
