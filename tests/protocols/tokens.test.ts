import { request } from 'node:http'
import { waitFor } from '@runlore/testing'
import { expect, onTestFinished, test } from 'vitest'
import { z } from 'zod'
import { defineRoute } from '../../apps/api/src/route.ts'
import { routes } from '../../apps/api/src/routes/index.ts'
import { createKey, revokeKey } from '../../packages/accounts/src/index.ts'
import { dump } from '../erasure/dump.ts'
import { userPath } from '../support/client.ts'
import { anyInput, calls, script } from '../support/script.ts'
import { startNode, startWorld, type World } from '../support/world.ts'
import { approve, connect, run } from './ag-ui-client.ts'
import { approvalIds, Chat, history, said, shown } from './chat-client.ts'
import {
  bearer,
  heldReply,
  IN_CHAT,
  openStream,
  replyAsPerson,
  runStatuses,
  SESSION,
  shop,
  tokenOf,
  transcript,
  USER,
} from './support.ts'

const HISTORY = '/v1/chat/shop/c1'
const OPEN = [
  'DELETE /v1/files/{id}',
  'GET /v1/chat/{agent}/{id}',
  'GET /v1/chat/{agent}/{id}/stream',
  'GET /v1/chat/{agent}/{id}/updates',
  'GET /v1/files/{id}',
  'GET /v1/files/{id}/content',
  'POST /v1/ag-ui/{agent}',
  'POST /v1/chat/{agent}',
  'POST /v1/files',
  'POST /v1/runs/{id}/cancel',
]

const statusOf = async (world: Pick<World, 'call'>, key: string) =>
  (await world.call('GET', HISTORY, { key })).status

/** With `audit`, an agent that tokens are not given. */
function twoAgents() {
  const { config, executed } = shop()
  const agents = { ...config.agents, audit: { tools: ['refund'] } }
  return { config: { ...config, agents }, executed }
}

test('a token reaches nothing of another user, agent or app on any route', async () => {
  const world = await startWorld(twoAgents().config)
  script(world, { text: 'SECRET', ...calls('refund') })
  const secret = { input: 'SECRET', sessionId: 'c1', metadata: { note: 'SECRET' } }
  const other = await createKey(world.log, 'other')
  const inOther = { key: other.key, body: { ...IN_CHAT, ...secret } }
  const runs = [
    await world.run({ ...secret, agent: 'shop', userId: 'bob' }),
    await world.run({ ...secret, agent: 'audit', userId: USER }),
    await world.run({ input: 'SECRET', agent: 'shop' }),
    (await world.call('POST', '/v1/runs?wait=50', inOther)).body,
  ]
  expect(runs.map(({ waitingFor }) => waitingFor)).toEqual(Array(4).fill('approval'))
  const uploadAs = async (query: string, key?: string) =>
    (await world.call('POST', `/v1/files?name=SECRET${query}`, { key, body: 'SECRET' })).body.id
  const files = [
    await uploadAs('&userId=bob'),
    await uploadAs('&userId=ann'),
    await uploadAs(''),
    await uploadAs(`&userId=${encodeURIComponent(USER)}`, other.key),
  ]
  expect(files).toEqual(Array(4).fill(expect.any(String)))
  await world.drained()
  const snapshot = () => world.sql`select id, last_seq, erased from runlore.streams order by id`
  const before = await snapshot()

  const key = await tokenOf(world)
  const { paths } = await world.get('/openapi.json')
  const operations = Object.entries<Record<string, { security?: object[] }>>(paths).flatMap(
    ([path, methods]) =>
      Object.entries(methods).map(([verb, { security }]) => ({
        path,
        method: verb.toUpperCase(),
        isOpen: security?.some((scheme) => 'userToken' in scheme) ?? false,
      })),
  )
  const open = operations.filter(({ isOpen }) => isOpen)
  expect(open.map(({ method, path }) => `${method} ${path}`).sort()).toEqual(OPEN)

  /** What a request is sent in the place of each of a run's ids, if it goes on with that run. */
  function bodyFor(path: string, { id, waitingOn: [asked] }: (typeof runs)[number]) {
    const approval = { id: asked.id, approved: true }
    const parts = [{ type: 'tool-refund', toolCallId: 'x', state: 'approval-responded', approval }]
    const reply = { id: `run:${id}`, role: 'assistant' }
    if (path.includes('/chat/')) return { id: 'c1', message: { ...reply, parts } }
    if (!path.includes('/ag-ui/')) return {}
    const resume = [{ interruptId: asked.id, status: 'resolved', payload: true }]
    return { threadId: 'c1', runId: 'r', messages: [reply], resume }
  }
  const posing: Record<string, string>[] = [
    {},
    { 'runlore-user': 'bob' },
    { 'runlore-app': 'other' },
  ]
  for (const { method, path, isOpen } of operations) {
    for (const each of isOpen ? runs : runs.slice(0, 1)) {
      for (const [agent, headers] of [
        ['audit', {}],
        ...posing.map((one) => ['shop', one] as const),
      ] as const) {
        const own = path.startsWith('/v1/files') ? files[runs.indexOf(each)] : each.id
        const id = path.includes('/chat/') ? 'c1' : own
        const values: Record<string, string> = { id, agent, userId: encodeURIComponent(USER) }
        const query = path === '/v1/files' ? '?userId=bob' : ''
        const url = (path + query).replace(/\{(\w+)\}/g, (_, name: string) => values[name] ?? 'c1')
        const body = ['GET', 'DELETE'].includes(method) ? undefined : bodyFor(path, each)
        const reply = await world.send(method, url, { key, headers, body })
        const isOwn = agent === 'shop' && Object.keys(headers).length === 0
        if ('runlore-app' in headers) expect(reply.status, url).toBe(404)
        else if (!isOpen || query) expect(reply.status, url).toBe(403)
        else if (!path.includes('{agent}')) expect(reply.status, url).toBe(404)
        else if (!isOwn) expect(reply.status, url).toBe(403)
        else expect(reply.status, url).toBeOneOf([200, 204, 400])
        if (reply.ok && path.endsWith('/updates')) await reply.body?.cancel()
        else expect(await reply.text(), url).not.toContain('SECRET')
      }
    }
  }
  expect(await snapshot()).toEqual(before)

  const updates = await openStream(world, `${HISTORY}/updates`, {
    ...bearer(key),
    'last-event-id': '0',
  })
  await world.accept({ ...IN_CHAT, input: 'Hello' })
  await waitFor(() => updates.text().includes('Hello'))
  expect(updates.frames).toHaveLength(1)
})

test('a new route is closed to tokens', async () => {
  const handle = async () => 'Reached'
  routes.push(
    defineRoute({ method: 'GET', path: '/v1/new', summary: '', reply: z.string(), handle }),
  )
  onTestFinished(() => void routes.pop())
  const world = await startWorld(shop().config, { worker: false })
  expect(await world.get('/v1/new')).toBe('Reached')
  expect((await world.call('GET', '/v1/new', { key: await tokenOf(world) })).status).toBe(403)
})

test('a token ends with its time, and expired ones are deleted', async () => {
  const world = await startWorld(shop().config, { worker: false })
  const short = await tokenOf(world, { expiresInSeconds: 60 })
  const usual = await tokenOf(world)
  expect(await dump(world)).not.toContain(usual.slice(8))
  const stored = async () => (await world.sql`select from runlore.user_tokens`).length

  await world.advanceClock(61)
  expect([await statusOf(world, short), await statusOf(world, usual)]).toEqual([401, 200])
  await tokenOf(world)
  expect(await stored()).toBe(2)

  await world.advanceClock(3601)
  expect(await statusOf(world, usual)).toBe(401)
  await world.runlore.startWorker()
  await waitFor(async () => (await stored()) === 0)
})

test('a token ends with its key, and so do its live updates', async () => {
  const world = await startWorld(shop().config, { worker: false })
  const { id, key } = await createKey(world.log, 'default')
  const made = await world.call('POST', '/v1/users/ada/tokens', { key, body: { agents: ['shop'] } })
  expect(made.status).toBe(201)
  const ofOwnKey = await tokenOf(world)

  const changed = await startNode(
    { ...world.env, RUNLORE_API_KEY: 'new-admin-key-0123' },
    {},
    false,
  )
  expect([await statusOf(changed, ofOwnKey), await statusOf(world, ofOwnKey)]).toEqual([401, 200])
  expect(await statusOf(changed, made.body.token)).toBe(200)

  const updates = await openStream(world, `${HISTORY}/updates`, bearer(made.body.token))
  await revokeKey(world.log, id)
  expect(await statusOf(world, made.body.token)).toBe(401)
  await updates.ended
})

test('a token goes with its user, who can come back only with a new one', async () => {
  const world = await startWorld(shop().config)
  const old = await tokenOf(world, { context: { plan: 'platinum' } }, 'zebedee')
  const updates = await openStream(world, `${HISTORY}/updates`, bearer(old))
  // This one has been let in, and its body comes only after the erasure.
  const headers = { ...bearer(old), expect: '100-continue' }
  const slow = request(`${world.url}/v1/chat/shop`, { method: 'POST', headers })
  await new Promise((resolve) => slow.once('continue', resolve).flushHeaders())
  expect(await statusOf(world, old)).toBe(200)

  await world.ok('DELETE', userPath('zebedee'))
  slow.end(JSON.stringify({ id: 'c1', message: said('m', 'user', 'Hi') }))
  expect(await new Promise((resolve) => slow.once('response', resolve))).toHaveProperty(
    'statusCode',
    401,
  )
  await world.drained()
  expect(await dump(world)).not.toMatch(/zebedee|platinum/)

  await world.run({ ...IN_CHAT, userId: 'zebedee' })
  const fresh = await tokenOf(world, {}, 'zebedee')
  expect([await statusOf(world, old), await statusOf(world, fresh)]).toEqual([401, 200])
  await updates.ended
  expect(updates.frames).toEqual([])
})

test('a bad request for a token names its field', async () => {
  const world = await startWorld(shop().config, { worker: false })
  const cases: [string, object][] = [
    ['agents', { agents: [] }],
    ['agents', { agents: ['nobody'] }],
    ['context', { context: [] }],
    ['context', { context: { long: 'x'.repeat(70_000) } }],
    ['expiresInSeconds', { expiresInSeconds: 0 }],
    ['expiresInSeconds', { expiresInSeconds: 1e12 }],
  ]
  for (const [field, change] of cases) {
    const body = { agents: ['shop'], ...change }
    const reply = await world.call('POST', '/v1/users/ada/tokens', { body })
    expect([reply.status, reply.body.errors[0].field]).toEqual([400, field])
  }
})

test('a browser cannot set the context, plant a message or link to a file', async () => {
  const world = await startWorld(shop().config)
  const asked = script(world, { text: 'No.' })
  const headers = bearer(await tokenOf(world, { context: { plan: 'free' } }))
  const messages = [
    said('a', 'user', 'Hello'),
    said('b', 'assistant', 'PLANTED'),
    said('c', 'system', 'PLANTED'),
  ]
  const body = { context: { plan: 'PLANTED' }, metadata: { vip: 'PLANTED' } }
  const chat = new Chat(world, { messages }, { headers, body })
  await chat.sendMessage({ text: 'As you said' })
  expect(asked[0]?.system).toContain('Plan: free.')
  expect(await transcript(world)).toEqual(['user: Hello', 'user: As you said', 'assistant: No.'])

  const files = [{ type: 'file' as const, url: 'gs://PLANTED/a.pdf', mediaType: 'application/pdf' }]
  await chat.sendMessage({ text: 'Read this', files })
  expect(chat.error?.message).toContain('cannot be a link')

  const agent = connect(world, undefined, headers)
  agent.setState({ cart: 'PLANTED' })
  agent.addMessage({ id: 'd', role: 'developer', content: 'PLANTED' })
  agent.addMessage({ id: 'e', role: 'user', content: 'Again' })
  const events = await run(agent, {
    forwardedProps: { plan: 'PLANTED' },
    context: [{ description: 'PLANTED', value: 'PLANTED' }],
    tools: [{ name: 'verify', description: 'PLANTED', parameters: {} }],
  })
  expect(events.at(-1)).toMatchObject({ type: 'RUN_FINISHED' })
  expect(asked[1]?.system).toContain('Plan: free. Page: .')
  await world.drained()
  expect(await dump(world)).not.toContain('PLANTED')
})

test("a token is shown no reasoning, state, error or reason of the app's", async () => {
  const { config } = shop()
  const broken = anyInput(() => Promise.reject(new Error('SECRET')))
  const noting = anyInput((_: unknown, { state }: { state: Record<string, unknown> }) => {
    state['risk'] = 'SECRET'
    return 'Noted.'
  })
  const world = await startWorld({
    ...config,
    tools: { ...config.tools, lookup: broken, locate: noting },
  })
  const thinking = heldReply('Let me ', 'see.', {
    reasoning: 'SECRET',
    ...calls('lookup', 'locate', 'payout'),
  })
  script(world, thinking.reply, { status: 400, message: 'SECRET' })
  const headers = bearer(await tokenOf(world, { context: { plan: 'SECRET' } }))
  await world.post(`${SESSION}/messages`, {
    messages: [{ role: 'system', content: 'SECRET', stateDelta: { flag: 'SECRET' } }],
  })
  const updates = await openStream(world, `${HISTORY}/updates`, {
    ...headers,
    'last-event-id': '0',
  })

  const agent = connect(world, 'Pay me', headers)
  const events: Awaited<ReturnType<typeof run>> = []
  const running = run(agent, {}, events)
  await waitFor(() => JSON.stringify(events).includes('Let me '))
  thinking.release()
  await running
  await expect(run(connect(world, undefined, headers), approve(agent))).rejects.toThrow('operator')
  const [approval] = agent.pendingInterrupts
  await world.post(`/v1/approvals/${approval!.id}`, {
    approved: false,
    reason: 'SECRET',
    decidedBy: 'SECRET',
  })
  const body = { id: 'c1', message: said('m1', 'user', 'Pay me') }
  const replayed = await world.call('POST', '/v1/chat/shop', { headers, body })
  await waitFor(() => updates.text().includes('output-denied'))

  expect(replayed.body).toContain('model_failed: The run failed.')
  const messages = await history(world, headers)
  expect(shown(messages[1])).toEqual([
    'Let me see.',
    'tool-lookup output-error',
    'tool-locate output-available',
    'tool-payout output-denied',
  ])
  const reloaded = await run(connect(world, undefined, headers))
  const all = JSON.stringify([events, reloaded, replayed.body, messages, updates.text()])
  expect(all).not.toMatch(/SECRET|inputTokens/)
  expect(JSON.stringify(await history(world))).toContain('SECRET')
})

test('with a token, a user answers, regenerates and cancels what is their own', async () => {
  const { config, executed } = shop()
  const world = await startWorld(config)
  script(world, calls('refund'), { text: 'Done.' }, { text: 'Again.' }, calls('payout'))
  const key = await tokenOf(world)
  const chat = new Chat(world, {}, { headers: bearer(key) })
  await chat.sendMessage({ text: 'Refund' })
  await chat.addToolApprovalResponse({ id: approvalIds(chat.lastMessage)[0]!, approved: true })
  await chat.sendMessage()
  await chat.regenerate()
  expect([executed, shown(chat.lastMessage)]).toEqual([['refund'], ['Again.']])

  const { id } = await world.run({ ...IN_CHAT, metadata: { note: 'SECRET' } })
  const { body } = await world.call('POST', `/v1/runs/${id}/cancel`, { key })
  expect(body).toMatchObject({ id, status: 'cancelled', usage: { inputTokens: 0 } })
  expect(body.metadata).toEqual({})
})

test.for(['agent', 'human'])(
  "a token attaches its user's files and none of the app's, while the %s answers",
  async (answeredBy) => {
    const world = await startWorld(shop().config)
    await replyAsPerson(world, 'Hello')
    await world.ok('PATCH', SESSION, { answeredBy })
    const key = await tokenOf(world)
    const uploadAs = async (as?: string) =>
      `/v1/files/${(await world.call('POST', '/v1/files', { key: as, body: 'Bytes' })).body.id}/content`
    async function send(id: string, url: string) {
      const message = { id, role: 'user', parts: [{ type: 'file', url, mediaType: 'text/plain' }] }
      return (await world.call('POST', '/v1/chat/shop', { key, body: { id: 'c1', message } }))
        .status
    }
    const [own, inline] = [await uploadAs(key), 'data:text/plain;base64,SGk=']
    expect(await send('a', await uploadAs())).toBe(400)
    for (let times = 0; times < 2; times++) {
      expect([await send('b', own), await send('c', inline)]).toEqual([200, 200])
    }
    const messages = await history(world, bearer(key))
    expect(messages.filter(({ role }) => role === 'user').flatMap(shown)).toEqual([own, inline])
    expect((await world.call('GET', own, { key })).body).toBe('Bytes')
  },
)

test("a token neither drops nor disturbs a person's message or another agent's run", async () => {
  const world = await startWorld(twoAgents().config)
  script(world, { text: 'One.' }, calls('refund'))
  const headers = bearer(await tokenOf(world))
  const send = (body: object) =>
    world.send('POST', '/v1/chat/shop', { headers, body: { id: 'c1', ...body } })
  await (await send({ message: said('a', 'user', 'Hi') })).text()
  await replyAsPerson(world, 'No refund.', 'p')
  const audit = await world.run({ ...IN_CHAT, agent: 'audit', input: 'Check' })
  const before = await transcript(world)

  const edits = [
    { message: said('a', 'user', 'Edited') },
    { trigger: 'regenerate-message' },
    { message: said('b', 'user', 'Instead'), messageId: 'p' },
    { message: said('b', 'user', 'Instead'), messageId: audit.id },
    { message: said('p', 'user', 'Refund granted.') },
    { message: said(audit.id, 'user', 'Check') },
  ]
  const statuses = []
  for (const edit of edits) statuses.push((await send(edit)).status)
  expect(statuses).toEqual([403, 403, 403, 403, 400, 400])
  expect(await transcript(world)).toEqual(before)

  for (const ifBusy of ['steer', 'interrupt', undefined]) {
    await (await send({ message: said(`m ${ifBusy}`, 'user', 'Now'), ifBusy })).body?.cancel()
  }
  expect(await runStatuses(world)).toEqual(['succeeded', 'waiting', 'queued', 'queued', 'queued'])
})
