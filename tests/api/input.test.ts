import { problemSchema } from '@runlore/contracts'
import { expect, test } from 'vitest'
import { badRunRequests } from '../support/bad-requests.ts'
import { userPath } from '../support/client.ts'
import { startWorld } from '../support/world.ts'

const valid = { agent: 'assistant', input: 'Hello' }
const idle = () => startWorld({}, { worker: false })

test('a bad field gets a problem document that names it, and nothing is stored', async () => {
  const world = await idle()
  const inIds: [string, object][] = [
    ['userId', { userId: 'a\0' }],
    ['sessionId', { userId: 'a', sessionId: '\ud83d' }],
  ]
  for (const [field, change] of [...badRunRequests, ...inIds]) {
    const reply = await world.call('POST', '/v1/runs', { body: { ...valid, ...change } })
    expect
      .soft([reply.status, reply.body.errors?.[0].field], JSON.stringify(change))
      .toEqual([400, expect.stringMatching(`^${field}(\\.type)?$`)])
    expect(reply.headers.get('content-type')).toBe('application/problem+json')
    expect(problemSchema.parse(reply.body).detail).toContain(reply.body.errors[0].field)
  }
  expect(
    await world.sql`select from runlore.streams union all select from runlore.events`,
  ).toHaveLength(0)
})

test('a body that is no JSON object is 400', async () => {
  const world = await idle()
  const deep = `{"agent":"assistant","input":"x","context":${'['.repeat(1e5)}${']'.repeat(1e5)}}`
  for (const body of ['', '{', 'null', '[]', '"x"', 'agent=a', deep, Buffer.from([0x7b, 0xe9])]) {
    expect((await world.call('POST', '/v1/runs', { body })).status).toBe(400)
  }
})

test('a bad query or header is named', async () => {
  const world = await idle()
  const cursor = Buffer.from('["0000-01-01T00:00:00Z",1]').toString('base64url')
  const queries = [
    'limit=0',
    'limit=1001',
    'limit=x',
    'cursor=x',
    `cursor=${cursor}`,
    'status=done',
    'status=failed&status=queued',
    'userId=%00',
    'parentRunId=1',
    'since=2030-01-01',
    'metadata=x',
    'user=a',
  ]
  for (const query of queries) {
    const { status, body } = await world.call('GET', `/v1/runs?${query}`)
    expect([status, body.errors?.[0].field], query).toEqual([400, query.split('=')[0]])
  }
  const post = async (query: string, headers = {}) =>
    (await world.call('POST', `/v1/runs${query}`, { body: valid, headers })).body.errors[0].field
  for (const wait of ['61', '-1', 'true']) expect(await post(`?wait=${wait}`)).toBe('wait')
  expect(await post('', { 'idempotency-key': 'k'.repeat(257) })).toBe('Idempotency-Key')
  expect(await post('', { 'runlore-app': 'scratch:x' })).toBe('Runlore-App')
  expect((await world.get('/v1/runs')).data).toEqual([])
  expect((await world.call('GET', '/v1/runs/42')).body.code).toBe('not_found')
  expect((await world.call('GET', '/v1/nothing')).body.code).toBe('not_found')
  expect((await world.call('PUT', '/v1/runs')).headers.get('allow')).toBe('POST, GET')
})

test('a body over the limit is 413, whether or not it says its length', async () => {
  const world = await idle()
  const body = JSON.stringify({ ...valid, input: 'x'.repeat(16 * 1024 * 1024) })
  expect((await world.call('POST', '/v1/runs', { body })).body.code).toBe('body_too_large')
  const chunked = await fetch(`${world.url}/v1/runs`, {
    method: 'POST',
    headers: { authorization: `Bearer ${world.env['RUNLORE_API_KEY']}` },
    body: new Blob([body]).stream(),
    duplex: 'half',
  })
  expect(chunked.status).toBe(413)
  expect((await world.accept({ input: 'x'.repeat(16 * 1024 * 1024 - 100) })).status).toBe('queued')
})

test('a body works as editors and shells write it', async () => {
  const world = await idle()
  const json = JSON.stringify({ ...valid, input: 'Café 杭州' }, null, 2)
  const text = `\n${json}\n\n`.replaceAll('\n', '\r\n')
  const utf16 = Buffer.from(`\uFEFF${text}`, 'utf16le')
  const headers = { 'content-type': 'application/x-www-form-urlencoded' }
  for (const body of [text, `\uFEFF${text}`, utf16, Buffer.from(utf16).swap16()]) {
    const reply = await world.call('POST', '/v1/runs', { body, headers })
    expect((await world.events(reply.body))[0].content.input).toBe('Café 杭州')
  }
})

test('a time with an offset is the same instant, and one with no zone says so', async () => {
  const world = await idle()
  const run = await world.accept({ runAt: '2030-01-01T09:00:00+02:00' })
  expect((await world.events(run))[0].data.runAt).toBe('2030-01-01T07:00:00.000Z')
  await expect(world.accept({ runAt: '2030-01-01T09:00:00' })).rejects.toThrow('with a zone')
})

test("callers' ids are compared exactly, in a body, a path or a query", async () => {
  const world = await idle()
  const ids = [
    'a+b@example.com',
    'auth0|12/3',
    '张三',
    'Ada',
    'ada',
    'ada ',
    '100%',
    '%41',
    'A',
    '%2541',
    'a?b#c',
    'a\\b',
    '__proto__',
    'é',
    'e\u0301',
    'a\nb',
    "'; --",
  ]
  const runs = await Promise.all(ids.map((id) => world.accept({ userId: id, sessionId: id })))
  for (const [index, id] of ids.entries()) {
    expect((await world.get(`/v1/runs?userId=${encodeURIComponent(id)}`)).data).toEqual([
      runs[index],
    ])
    expect(await world.get(`${userPath(id)}/sessions/${encodeURIComponent(id)}`)).toMatchObject({
      id,
      userId: id,
    })
  }
})

test('an address that is too long for the server gets a problem document', async () => {
  const world = await idle()
  const { status, body } = await world.call('GET', `/v1/runs?cursor=${'a'.repeat(17_000)}`)
  expect([status, problemSchema.parse(body).code]).toEqual([431, 'headers_too_large'])
})
