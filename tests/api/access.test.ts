import { validate } from '@scalar/openapi-parser'
import { expect, test } from 'vitest'
import { routes } from '../../apps/api/src/routes/index.ts'
import { createKey, revokeKey } from '../../packages/accounts/src/index.ts'
import { startWorld } from '../support/world.ts'

const fill = (path: string, values: Record<string, string>) =>
  path.replace(/\{(\w+)\}/g, (_, name: string) => values[name] ?? 'x')

test('every route refuses a missing, unknown or revoked key', async () => {
  const world = await startWorld({}, { worker: false })
  const revoked = await createKey(world.log, null)
  expect((await world.call('GET', '/v1/runs', { key: revoked.key })).status).toBe(200)
  await revokeKey(world.log, revoked.id)
  for (const { method, path } of routes) {
    for (const key of [null, 'wrong', revoked.key]) {
      const reply = await world.call(method, fill(path, {}), { key })
      expect([reply.status, reply.headers.get('www-authenticate')], path).toEqual([401, 'Bearer'])
    }
  }
  for (const path of ['/healthz', '/readyz', '/openapi.json', '/docs']) {
    expect((await world.call('GET', path, { key: null })).status).toBe(200)
  }
})

test("no route shows or changes one app's data for another app's key", async () => {
  const world = await startWorld()
  const where = { userId: 'ada', sessionId: 's', metadata: { note: 'Oslo' } }
  const run = await world.run({ agent: 'demo', input: 'I live in Oslo.', ...where })
  await world.drained()
  const later = await world.accept({ ...where, runAt: '2999-01-01T00:00:00Z' })
  await world.ok('PATCH', '/v1/users/ada/sessions/s/state', {
    delta: { a: 'Oslo', 'user:a': 'Oslo', 'app:a': 'Oslo' },
  })
  await world.drained()
  const [fact] = await world.facts('ada')
  const snapshot = () =>
    world.sql`select id, last_seq, erased from runlore.streams where app = 'default' order by id`
  const before = await snapshot()

  const { key } = await createKey(world.log, 'other')
  const bodies = [{}, { agent: 'assistant' }, { query: 'live' }, { delta: { a: 1 } }]
  for (const { method, path, admin } of routes) {
    for (const id of [run.id, later.id, fact.id]) {
      const url = fill(path, {
        id,
        eventId: id,
        runId: id,
        memoryId: id,
        messageId: id,
        userId: 'ada',
        sessionId: 's',
      })
      for (const body of method === 'GET' || method === 'DELETE' ? [undefined] : bodies) {
        const reply = await world.call(method, url, { key, body })
        expect(reply.status, url).toBeLessThan(500)
        expect(JSON.stringify(reply.body), url).not.toContain('Oslo')
        if (admin) expect(reply.status, url).toBe(403)
        else if (path.startsWith('/v1/runs/{id}')) expect(reply.status, url).toBeOneOf([400, 404])
      }
    }
    const posing = await world.call(method, fill(path, {}), {
      key,
      headers: { 'runlore-app': 'default' },
    })
    expect(posing.status, path).toBe(404)
  }
  expect(await snapshot()).toEqual(before)

  const own = await world.call('POST', '/v1/runs?wait=50', {
    key,
    body: { agent: 'assistant', input: 'Hi', userId: 'ada', sessionId: 's' },
  })
  expect(own.body.status).toBe('succeeded')
  expect(JSON.stringify(world.model.requests.map(({ body }) => body))).not.toContain('Oslo')
  expect((await world.call('GET', `/v1/runs/${own.body.id}`)).status).toBe(404)
  const asAdmin = await world.call('GET', `/v1/runs/${own.body.id}`, {
    headers: { 'runlore-app': 'other' },
  })
  expect(asAdmin.status).toBe(200)
})

test('a key is stored only as a hash', async () => {
  const world = await startWorld({}, { worker: false })
  const { key } = await createKey(world.log, 'shop')
  const [row] =
    await world.sql`select k::text || encode(hash, 'escape') as all from runlore.api_keys k`
  expect(row!['all']).not.toContain(key.slice(12))
})

test('the OpenAPI document is valid, and describes every route', async () => {
  const world = await startWorld({}, { worker: false })
  const document = await world.get('/openapi.json')
  expect(await validate(structuredClone(document))).toMatchObject({ valid: true, errors: [] })
  const operations = routes.map(({ method, path }) => {
    const operation = document.paths[path][method.toLowerCase()]
    const inPath = operation.parameters.flatMap((each: { in: string; name: string }) =>
      each.in === 'path' ? each.name : [],
    )
    expect(inPath.sort(), path).toEqual((path.match(/(?<=\{)\w+/g) ?? []).sort())
    return operation.operationId
  })
  expect(new Set(operations).size).toBe(routes.length)
  expect(document.components.schemas.RunRequest).toMatchObject({
    required: ['agent', 'input'],
    additionalProperties: false,
  })
})
