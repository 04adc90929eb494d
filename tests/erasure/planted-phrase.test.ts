import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { rebuild } from '@runlore/log'
import { expect, test } from 'vitest'
import { type Client, createClient, userPath } from '../support/client.ts'
import { spawnRunlore, tempFolder } from '../support/process.ts'
import { startWorld } from '../support/world.ts'
import { exported, imported } from '../transfer/files.ts'
import { EMBEDDER, expectCleanRebuild, memoryModel, tablesWith } from '../memory/support.ts'
import { dump } from './dump.ts'

const PHRASE = 'Xylotheque'

const CONFIG = `export default {
  agents: { clerk: { instructions: 'For {{context.note}}', tools: ['echo', 'broken'] } },
  tools: {
    echo: { inputSchema: { type: 'object' }, execute: (input) => input },
    broken: {
      inputSchema: { type: 'object' },
      execute: (input) => { throw new Error('Cannot ' + input.note) },
    },
  },
  handlers: {
    crm: {
      on: ['run.failed'],
      maxAttempts: 1,
      handle: (event) => { throw new Error(JSON.stringify(event)) },
    },
  },
}`

/** Puts the phrase everywhere that a caller, a model or a tool can. Returns the messages' ids. */
async function plant(api: Client, userId: string, sessionId: string) {
  const session = `${userPath(userId)}/sessions/${sessionId}`
  const note = { note: PHRASE, [PHRASE]: 1 }
  const recorded = [`I live in ${PHRASE}`, `Refuse ${PHRASE}`].map((content, n) => ({
    id: `${PHRASE}-${n}`,
    role: 'user',
    content,
    author: PHRASE,
    payload: note,
    stateDelta: note,
  }))
  const ids = recorded.map(({ id }) => id)
  for (const message of recorded) {
    const headers = { 'idempotency-key': message.id }
    await api.call('POST', `${session}/messages`, { body: { messages: [message] }, headers })
    await api.drained()
  }
  for (const input of [`I like ${PHRASE}`, `Fail on ${PHRASE}`]) {
    const run = await api.run({
      agent: 'clerk',
      userId,
      sessionId,
      input,
      context: note,
      metadata: note,
    })
    expect(run.status).toBe(input.startsWith('Fail') ? 'failed' : 'succeeded')
    ids.push(run.inputMessageId)
  }
  await api.post(`${session}/remember`)
  await api.drained()
  await api.post(`${userPath(userId)}/memories/search`, { query: PHRASE })
  await api.call('POST', `${session}/messages`, { body: note })
  await api.post(`${userPath(userId)}/consolidations`)
  await api.drained()
  return ids
}

test.for(['message', 'session', 'user'])('a planted phrase goes with its %s', async (kind) => {
  const world = await startWorld({}, { worker: false, env: EMBEDDER })
  world.model.script = (request) => {
    const { schemaName, lastUserText, toolResults } = request
    const refusal = { status: 400, message: `Cannot take ${PHRASE}` }
    if (schemaName === 'facts' && /newMessages.*Refuse/.test(lastUserText)) return refusal
    if (schemaName) return memoryModel(request)
    if (lastUserText.includes('Fail on')) return refusal
    if (toolResults.length > 0) return { text: `So, ${PHRASE}.`, reasoning: PHRASE }
    const names = ['echo', 'broken', PHRASE]
    return {
      toolCalls: names.map((name) => ({ name, id: PHRASE + name, input: { note: PHRASE } })),
    }
  }
  const cwd = tempFolder()
  writeFileSync(join(cwd, 'runlore.config.mjs'), CONFIG)
  const server = spawnRunlore(['start'], { cwd, env: { ...world.env, LOG_LEVEL: 'trace' } })
  const api = createClient((await server.printed(/http:\/\/127\.0\.0\.1:\d+/))[0])

  const userId = kind === 'user' ? PHRASE : 'ann'
  const sessionId = kind === 'message' ? 'chat' : PHRASE
  const [user, session] = [userPath(userId), `${userPath(userId)}/sessions/${sessionId}`]
  const ids = await plant(api, userId, sessionId)
  if (kind === 'user') {
    await api.ok('PATCH', `${user}/state`, { delta: { note: PHRASE } })
    await api.post(`${user}/memories`, { key: 'profile:name', value: PHRASE })
    await api.drained()
  }
  expect(await tablesWith(world, PHRASE)).toEqual(
    expect.arrayContaining(
      ['contents', 'runs', 'state', 'outbox_failures'].map((t) => `runlore.${t}`),
    ),
  )
  const earlier = await exported(world)

  const paths = {
    user: [user],
    session: [session],
    message: ids.map((id) => `${session}/messages/${id}`),
  }
  for (const path of paths[kind as 'user']) await api.ok('DELETE', path)
  async function expectGone() {
    await api.drained()
    expect(await tablesWith(world, PHRASE)).toEqual([])
    for (const table of ['memory_items', 'postings', 'vectors', 'index_queue']) {
      expect(await world.sql.unsafe(`select from runlore.${table}`), table).toHaveLength(0)
    }
    await expectCleanRebuild(world)
  }
  await expectGone()

  const modelCalls = world.model.requests.length
  await world.sql`truncate runlore.facts, runlore.messages, runlore.state, runlore.episodes`
  await rebuild(world.log, { by: 'test' })
  for (const status of ['dead', 'done']) {
    expect((await api.post('/v1/outbox/replay', { status })).matched).toBeGreaterThan(0)
    await expectGone()
  }
  await imported(world, earlier)
  await expectGone()
  expect(world.model.requests).toHaveLength(modelCalls)
  expect(await dump(world)).not.toMatch(new RegExp(PHRASE, 'i'))
  expect(server.output.stderr).toContain('dead letter')
  expect(server.output.stdout + server.output.stderr).not.toMatch(new RegExp(PHRASE, 'i'))
})
