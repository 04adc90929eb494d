import { randomBytes } from 'node:crypto'
import { retentionSchema, type ToolCall } from '@runlore/contracts'
import { applyRetention } from '@runlore/erasure'
import { expect, test } from 'vitest'
import { exportData } from '../../packages/accounts/src/index.ts'
import { DAY, expectCleanRebuild, tablesWith } from '../memory/support.ts'
import { anyInput, calls, script } from '../support/script.ts'
import { startWorld, type World } from '../support/world.ts'
import { exported, imported, linesOf, logOf } from '../transfer/files.ts'
import { ANN, download, inline, named, SESSION, statusOf, storedBytes, upload } from './support.ts'

const config = {
  agents: { assistant: { tools: ['write'] } },
  tools: { write: anyInput((_: unknown, { files }: ToolCall) => files.write('made.txt', 'Made')) },
}

type Files = Record<string, { id: string }>

/** A turn of Ann's with a file of each kind, and two uploads that it does not own. */
async function withFiles(world: World) {
  const own = await upload(world, 'Own', { userId: 'ann', name: 'own.pdf' })
  const shared = await upload(world, 'Shared', {})
  const unused = await upload(world, 'Unused', { userId: 'ann', name: 'unused.pdf' })
  script(world, calls('write'), { text: 'Done.' })
  const input = [{ type: 'text', text: 'See' }, named(own), named(shared), inline('Attached')]
  const run = await world.run({ ...ANN, input })
  await world.drained()
  const [, , attached, made] = (await world.get(`/v1/runs/${run.id}/files`)).data
  return { run, files: { own, shared, unused, attached, made } as Files }
}

async function readable(world: World, files: Files) {
  const names = Object.keys(files)
  const statuses = await Promise.all(names.map((name) => statusOf(world, files[name]!)))
  return names.filter((_, place) => statuses[place] === 200)
}

const apply = (world: World, policy: object) =>
  applyRetention(world.log, retentionSchema.parse(policy), { by: 'test' })

test.for<[string, string[]]>([
  [`${SESSION}/messages/STEP`, ['own', 'shared', 'unused', 'attached']],
  [`${SESSION}/messages/RUN`, ['shared', 'unused']],
  ['/v1/runs/RUN', ['shared', 'unused']],
  [SESSION, ['shared', 'unused']],
  [`${SESSION}?keepMemories=true`, ['shared', 'unused']],
  ['/v1/users/ann', ['shared']],
])('erasing %s leaves %j, and no import brings the others back', async ([path, left]) => {
  const world = await startWorld(config)
  const { run, files } = await withFiles(world)
  const before = await exported(world)
  const step = (await world.get(`${SESSION}/messages`)).data[1]
  await world.ok('DELETE', path.replace('RUN', run.id).replace('STEP', step.id))
  expect(await readable(world, files)).toEqual(left)

  await world.drained()
  await imported(world, before)
  expect(await readable(world, files)).toEqual(left)
  expect(await storedBytes(world)).toBe(left.join('').length)
  await expectCleanRebuild(world)
})

test('an upload goes with the last message that names it, with no worker running', async () => {
  const world = await startWorld({}, { worker: false })
  const file = await upload(world, 'Twice')
  const messages = [{ id: 'm', role: 'user', content: [named(file)] }]
  await world.post(`${SESSION}/messages`, { messages })
  await world.post(`${SESSION}2/messages`, { messages })
  await world.ok('DELETE', `${SESSION}?keepMemories=true`)
  expect(await statusOf(world, file)).toBe(200)
  await world.ok('DELETE', `${SESSION}2/messages/m`)
  expect(await statusOf(world, file)).toBe(404)
})

test.for([true, false])(
  'retention takes files with their owner: keepMemories %s',
  async (keepMemories) => {
    const world = await startWorld(config)
    const { files } = await withFiles(world)
    files['reused'] = await upload(world, 'Reused')
    const policy = { idleSessionsDays: 10, runsDays: 10, keepMemories }
    await apply(world, policy)
    expect(await readable(world, files)).toEqual(Object.keys(files))

    await world.advanceClock(11 * DAY)
    await world.run({ userId: 'ann', input: [named(files['reused'])] })
    files['fresh'] = await upload(world, 'Fresh')
    await world.drained()
    await apply(world, policy)
    expect(await readable(world, files)).toEqual(['shared', 'reused', 'fresh'])
    await apply(world, policy)
    expect(await readable(world, files)).toEqual(['reused', 'fresh'])
    expect(await storedBytes(world)).toBe('ReusedFresh'.length)
    expect(await world.sql`select from runlore.events where type = 'file.stored'`).toHaveLength(2)
    await expectCleanRebuild(world)

    const target = await startWorld(config, { worker: false })
    await imported(target, await exported(world))
    expect(await readable(target, files)).toEqual(['reused', 'fresh'])
  },
)

test('an export carries files in short pieces, and an import needs all of them', async () => {
  const source = await startWorld(config)
  const { files } = await withFiles(source)
  const bytes = randomBytes(3_000_000)
  files['large'] = await upload(source, bytes)
  files['empty'] = await upload(source, '')
  const pieces = await Array.fromAsync(exportData(source.log, { app: 'default' }))
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(400_000)

  const target = await startWorld(config, { worker: false })
  const whole = pieces.join('')
  const lacking = linesOf(whole).filter((line) => !line.includes('"place":3,'))
  await expect(
    imported(
      target,
      lacking.slice(0, -1).join('\n') + `\n{"kind":"end","records":${lacking.length - 1}}`,
    ),
  ).rejects.toThrow('the whole file')
  for (let time = 0; time < 2; time++) await imported(target, whole)
  expect(await logOf(target)).toEqual(await logOf(source))
  expect(await readable(target, files)).toEqual(Object.keys(files))
  expect((await download(target, files['large'])).equals(bytes)).toBe(true)
  expect(await storedBytes(target)).toBe(await storedBytes(source))

  await source.ok('DELETE', `/v1/files/${files['large'].id}`)
  await source.ok('DELETE', `/v1/files/${files['shared']!.id}`)
  await imported(target, await exported(source))
  expect(await storedBytes(target)).toBe('OwnUnusedAttachedMade'.length)
})

test('a file that is deleted during an export is erased in it', async () => {
  const source = await startWorld({}, { worker: false })
  const file = await upload(source, randomBytes(600_000))
  let text = ''
  for await (const piece of exportData(source.log, { app: 'default' })) {
    if (piece.includes('"place":0')) await source.ok('DELETE', `/v1/files/${file.id}`)
    text += piece
  }
  const target = await startWorld({}, { worker: false })
  expect((await imported(target, text)).added).toBe(1)
  expect([await statusOf(target, file), await storedBytes(target)]).toEqual([404, 0])
})

test('the readable export names them all', async () => {
  const world = await startWorld(config)
  await withFiles(world)
  const { conversations, files } = JSON.parse(
    await world.get('/v1/users/ann/export?format=readable'),
  )
  const names = (list: { name: string }[]) => list.map(({ name }) => name)
  expect(names(files)).toEqual(['own.pdf', 'unused.pdf'])
  expect(names(conversations[0].messages[0].attachments)).toEqual(['own.pdf', null, 'a.pdf'])
  expect(conversations[0].files).toEqual(['made.txt'])
})

test('retention keeps an upload for as long as a schedule names it', async () => {
  const world = await startWorld(config)
  const file = await upload(world, 'Policy', {})
  const define = (input: unknown) =>
    world.ok('PUT', '/v1/schedules/s', { cron: '0 0 29 2 *', run: { agent: 'assistant', input } })
  const expire = () =>
    applyRetention(world.log, retentionSchema.parse({ runsDays: 10 }), { by: 'test' })
  await define([named(file)])
  await world.advanceClock(11 * DAY)
  await expire()
  expect(await statusOf(world, file)).toBe(200)
  await define('No file')
  await expire()
  expect(await statusOf(world, file)).toBe(404)
})

test("a deleted file's name goes too from a message that has repeated it", async () => {
  const world = await startWorld()
  const file = await upload(world, 'Own', { userId: 'ann', name: 'Walrus.pdf' })
  const request = {
    ...ANN,
    agent: 'assistant',
    input: [{ ...named(file), filename: 'Walrus.pdf' }],
  }
  await world.run(request)
  await world.sql`select runlore.enqueue_run(${JSON.stringify(request)}::text::jsonb)`
  await world.drained()
  await world.ok('DELETE', `/v1/files/${file.id}`)
  await world.drained()
  expect(await tablesWith(world, 'Walrus')).toEqual([])
})
