import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { waitFor } from '@runlore/testing'
import { Webhook } from 'standardwebhooks'
import { expect, onTestFinished, test } from 'vitest'
import { startWorld } from '../support/world.ts'
import { afterFailures, audit, cliJson, rows, rowsWhen } from './support.ts'

const SECRET = `whsec_${Buffer.from('twenty-four bytes of key').toString('base64')}`
const PLAIN_SECRET = 'correct horse, ærlig talt'
const HANDLER = 'webhook.deliver:crm'

async function startReceiver() {
  const receiver = {
    port: 0,
    answer: { status: 204, headers: {} as Record<string, string> },
    received: [] as { body: string; headers: Record<string, string> }[],
  }
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      receiver.received.push({ body, headers: request.headers as Record<string, string> })
      response.writeHead(receiver.answer.status, receiver.answer.headers).end()
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  receiver.port = (server.address() as AddressInfo).port
  return receiver
}

async function setUp(env: Record<string, string> = { RUNLORE_ALLOW_HOSTS: '127.0.0.1' }) {
  const receiver = await startReceiver()
  const secrets = { RUNLORE_SECRET_CRM: SECRET, RUNLORE_SECRET_PLAIN: PLAIN_SECRET }
  const world = await startWorld({}, { env: { ...secrets, ...env } })
  const definition = {
    url: `http://127.0.0.1:${receiver.port}/hook`,
    events: ['run.succeeded'],
    secret: { env: 'RUNLORE_SECRET_CRM' },
  }
  const define = (changes: object = {}, name = 'crm') =>
    world.ok('PUT', `/v1/webhooks/${name}`, { ...definition, ...changes })
  const payloads = () => receiver.received.map(({ body }) => JSON.parse(body))
  return { world, receiver, definition, define, payloads }
}

test('a webhook gets the signed event with its run, and none of the words', async () => {
  const { world, receiver, define, payloads } = await setUp()
  await define({ events: ['run.accepted', 'run.succeeded', 'run.failed'] })
  world.model.script = ({ lastUserText }) =>
    lastUserText.includes('fail') ? { status: 400, message: 'private' } : { text: 'private' }
  const run = await world.run({ input: 'private' })
  await world.run({ input: 'private; fail' })
  await world.drained()

  expect(receiver.received).toHaveLength(4)
  for (const { body, headers } of receiver.received) {
    expect(new Webhook(SECRET).verify(body, headers)).toMatchObject({ id: headers['webhook-id'] })
    expect(body).not.toContain('private')
  }
  expect(payloads().find(({ type }) => type === 'run.succeeded')).toMatchObject({
    content: null,
    run: { id: run.id, status: 'succeeded', output: null },
  })
})

test('includeContent adds the words, agents narrows the runs, and any secret signs', async () => {
  const { world, receiver, define, payloads } = await setUp()
  await define({
    includeContent: true,
    agents: ['assistant'],
    secret: { env: 'RUNLORE_SECRET_PLAIN' },
  })
  await world.run({ agent: 'demo' })
  const body = { agent: 'assistant', input: 'Hello' }
  await world.call('POST', '/v1/runs?wait=50', { body, headers: { 'runlore-app': 'other' } })
  await world.run({})
  await world.drained()

  expect(payloads()).toMatchObject([{ content: { output: 'Hi.' }, run: { output: 'Hi.' } }])
  const verifier = new Webhook(Buffer.from(PLAIN_SECRET), { format: 'raw' })
  for (const each of receiver.received) verifier.verify(each.body, each.headers)
})

test('webhooks are listed, replaced, deleted and rebuilt, and store no secret', async () => {
  const { world, definition, define, payloads } = await setUp()
  await define({}, 'gone')
  await define()
  const replaced = await define({ events: ['run.started'] })
  expect(await world.get('/v1/webhooks/crm')).toEqual(replaced)
  const page = await world.get('/v1/webhooks?limit=1')
  expect(page.data).toMatchObject([{ name: 'crm', secret: definition.secret }])
  expect((await world.get(`/v1/webhooks?cursor=${page.nextCursor}`)).data).toHaveLength(1)

  expect((await world.call('DELETE', '/v1/webhooks/gone')).status).toBe(204)
  expect((await world.call('DELETE', '/v1/webhooks/gone')).status).toBe(404)
  await cliJson(world.env, 'rebuild')
  expect((await world.get('/v1/webhooks')).data).toEqual([replaced])
  await world.run({})
  await world.drained()
  expect(payloads()).toMatchObject([{ type: 'run.started' }])
  expect(await audit(world, 'type=webhook.deleted')).toMatchObject([{ data: { name: 'gone' } }])
  const stored = await world.sql`select data, content from runlore.readable_events`
  expect(JSON.stringify(stored)).not.toContain(SECRET.slice(6))
})

test('a bad definition is refused, and the field named', async () => {
  const { world, definition } = await setUp()
  for (const [field, change] of [
    ['secret', { secret: SECRET }],
    ['secret.env', { secret: { env: 'DATABASE_URL' } }],
    ['url', { url: 'not a url' }],
    ['url', { url: definition.url.replace('http', 'ftp') }],
    ['url', { url: definition.url.replace('//', '//me:password@') }],
    ['events.0', { events: ['run.finished'] }],
  ] as const) {
    const reply = await world.call('PUT', '/v1/webhooks/crm', {
      body: { ...definition, ...change },
    })
    expect(reply).toMatchObject({ status: 400, body: { errors: [{ field }] } })
    expect(reply.body.detail).not.toContain(SECRET)
  }
})

test('a private address is refused when defined, and a name for one when called', async () => {
  const { world, receiver, define } = await setUp({})
  await expect(define()).rejects.toThrow(/400.*RUNLORE_ALLOW_HOSTS/)
  await define({ url: `http://localhost:${receiver.port}/` })
  await world.run({})
  const [dead] = await rowsWhen(world, 'status=dead', 1)
  expect(dead.lastError).toMatch(/^localhost is not a public address/)
  expect(receiver.received).toEqual([])
})

test('Retry-After is honoured, and the retry has the same id', async () => {
  const { world, receiver, define } = await setUp()
  await define()
  receiver.answer = { status: 429, headers: { 'retry-after': '900' } }
  await world.run({})
  const row = await afterFailures(world, HANDLER, 1)
  expect(row).toMatchObject({ delayMs: 900_000, lastError: 'The endpoint answered 429.' })

  receiver.answer.status = 200
  await world.advanceClock(900)
  await world.drained()
  const ids = receiver.received.map(({ headers }) => headers['webhook-id'])
  expect(ids).toEqual([row.eventId, row.eventId])
})

test('an endpoint that stays down is tried for a day, and can then be replayed', async () => {
  const { world, receiver, define } = await setUp()
  await define()
  receiver.answer.status = 503
  await world.run({})
  let waitedMs = 0
  for (let failures = 0; ;) {
    const row = await waitFor(async () => {
      const [found] = await rows(world, `handler=${HANDLER}`)
      return found.failures > failures && found.status !== 'running' && found
    })
    if (row.status === 'dead') break
    const waiting = await afterFailures(world, HANDLER, row.failures)
    failures = waiting.failures
    waitedMs += waiting.delayMs
    await world.advanceClock(waiting.delayMs / 1000)
  }
  // The waits are jittered: this is six standard deviations below their mean.
  expect(waitedMs / 3_600_000).toBeGreaterThan(21)

  receiver.answer.status = 200
  await world.post('/v1/outbox/replay', { status: 'dead', handler: 'webhook.deliver' })
  await rowsWhen(world, `handler=${HANDLER}&status=done`, 1)
}, 120_000)

test('a redirect and a missing secret are failures, and 410 is final', async () => {
  const { world, receiver, define, definition } = await setUp()
  await define({ secret: { env: 'RUNLORE_SECRET_UNSET' } }, 'unset')
  await define()
  receiver.answer = { status: 302, headers: { location: definition.url } }
  await world.run({})
  expect((await afterFailures(world, HANDLER, 1)).lastError).toBe('The endpoint answered 302.')
  const unset = await afterFailures(world, 'webhook.deliver:unset', 1)
  expect(unset.lastError).toMatch(/^RUNLORE_SECRET_UNSET is not set/)

  receiver.answer.status = 410
  await rowsWhen(world, `handler=${HANDLER}&status=dead`, 1)
  await world.ok('DELETE', '/v1/webhooks/crm')
  expect(await rows(world, `handler=${HANDLER}`)).toMatchObject([{ status: 'discarded' }])
})

test('a webhook gets past or finished events only when it is named', async () => {
  const { world, receiver, define } = await setUp()
  await world.run({})
  await define()
  const deliveredAfter = async (path: string, body: object) => {
    await world.post(`/v1/outbox/${path}`, body)
    await world.drained()
    return receiver.received.length
  }
  expect(await deliveredAfter('backfill', { handler: HANDLER })).toBe(1)
  expect(await deliveredAfter('replay', { status: 'done' })).toBe(1)
  expect(await deliveredAfter('replay', { status: 'done', handler: HANDLER })).toBe(2)
})
