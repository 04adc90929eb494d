import { gzipSync } from 'node:zlib'
import { type HttpToolDefinition, httpToolSchema, type JsonObject } from '@runlore/contracts'
import { Webhook } from 'standardwebhooks'
import { expect, test } from 'vitest'
import { KEY, KEY_HEADER, reach, register, serve } from './test-support.ts'

function tool(url: string, more: Partial<HttpToolDefinition> = {}): HttpToolDefinition {
  return { kind: 'http', description: 'Test', inputSchema: { type: 'object' }, url, ...more }
}

test('posts the input, signed, with the key, the user and the run', async () => {
  const { url, received } = await serve()
  const secret = `whsec_${btoa('a key for signing')}`
  const headers = { Authorization: { env: 'RUNLORE_SECRET_KEY', prefix: 'Bearer ' }, Team: 'a' }
  const { call } = await register(
    httpToolSchema.parse(tool(url, { headers, secret: { env: 'RUNLORE_SECRET_SIGN' } })),
    reach({ env: { RUNLORE_SECRET_KEY: KEY, RUNLORE_SECRET_SIGN: secret } }),
  )
  expect(received).toEqual([])
  expect(await call('api', { city: 'Tromsø' })).toEqual({ ok: true })
  const [request] = received
  expect(request?.headers).toMatchObject({
    authorization: `Bearer ${KEY}`,
    team: 'a',
    'idempotency-key': 'key-1',
    'runlore-user': '%C3%A5sa%2F1',
    'runlore-run': 'run-1',
  })
  const signed = request?.headers as Record<string, string>
  expect(new Webhook(secret).verify(request?.body ?? '', signed)).toEqual({ city: 'Tromsø' })
})

test.each([
  [{ Authorization: 'abc' }, 'never stored'],
  [{ cookie: 'a=b' }, 'never stored'],
  [{ 'X-API-Key': 'abc' }, 'never stored'],
  [{ 'Private-Token': 'abc' }, 'never stored'],
  [{ 'X-Custom': 'Bearer abc' }, 'never stored'],
  [{ 'Runlore-User': 'root' }, 'set by Runlore'],
  [{ 'a b': 'c' }, 'not a header name'],
  [{ Team: 'a\r\nb: c' }, 'ASCII'],
  [{ Team: { env: 'DATABASE_URL' } }, 'RUNLORE_SECRET_'],
])('refuses the headers %j', (headers, message) => {
  const parsed = httpToolSchema.safeParse(tool('https://example.test', { headers }))
  expect(parsed.error?.message).toContain(message)
})

test.each<[JsonObject, string]>([
  [{ type: 'string' }, '"type": "object"'],
  [{ required: 'a' }, '"required" must be a list'],
  [{ properties: { a: { type: 'text' } } }, '"type" must be among'],
  [{ properties: { a: 'string' } }, 'is not a schema'],
  [{ properties: { a: { pattern: '(' } } }, 'regular expression'],
  [{ properties: { a: { $ref: '#/$defs/none' } } }, 'is not in the schema'],
  [{ $ref: '#' }, 'leads only to itself'],
])('refuses the input schema %j', async (schema, message) => {
  const { url } = await serve()
  const inputSchema = { type: 'object', ...schema }
  await expect(register(tool(url, { inputSchema }))).rejects.toMatchObject({
    errors: [{ field: 'inputSchema', message: expect.stringContaining(message) }],
  })
})

test.each([
  [{}, 'RUNLORE_SECRET_KEY is not set'],
  [{ RUNLORE_SECRET_KEY: 'a\nb' }, 'RUNLORE_SECRET_KEY holds a character'],
])('names the variable at fault in %j, and sends nothing', async (env, message) => {
  const { url, received } = await serve()
  const { call } = await register(tool(url, { headers: KEY_HEADER }), reach({ env }))
  await expect(call('api')).rejects.toThrow(message)
  expect(received).toEqual([])
})

test('hides a secret that the server echoes, in a result and in an error', async () => {
  const echo = JSON.stringify({ [KEY]: [KEY, encodeURIComponent(KEY), btoa(KEY)] })
  const { url } = await serve((response, { body }) => {
    response.writeHead(body === '{}' ? 200 : 401).end(echo.replaceAll('/', '\\/'))
  })
  const { call } = await register(tool(url, { headers: KEY_HEADER }))
  const hidden = { '[redacted]': ['[redacted]', '[redacted]', '[redacted]=='] }
  expect(await call('api')).toEqual(hidden)
  await expect(call('api', { a: 1 })).rejects.toThrow(`answered 401: ${JSON.stringify(hidden)}`)
})

test('leaves no start of a secret where an error is cut', async () => {
  const { url } = await serve((response) => response.writeHead(500).end('-'.repeat(1995) + KEY))
  const { call } = await register(tool(url, { headers: KEY_HEADER }))
  await expect(call('api')).rejects.toThrow(/-\[reda$/)
})

test('secret headers follow a redirect within the origin, and not out of it', async () => {
  const other = await serve()
  const own = await serve((response, { url }) => {
    response.writeHead(307, { location: url === '/' ? '/moved' : other.url }).end()
  })
  const secret = { env: 'RUNLORE_SECRET_KEY' }
  const { call } = await register(tool(own.url, { headers: KEY_HEADER, secret }))
  await call('api', { a: 1 })
  expect(own.received[1]?.headers['x-api-key']).toBe(KEY)
  expect(other.received).toMatchObject([{ method: 'POST', body: '{"a":1}' }])
  expect(other.received[0]?.headers).not.toHaveProperty('x-api-key')
  expect(other.received[0]?.headers).not.toHaveProperty('webhook-signature')
})

test('a 303 is fetched with GET, and a loop of redirects ends', async () => {
  const { url, received } = await serve((response) => {
    response.writeHead(303, { location: '/again' }).end()
  })
  const { call } = await register(tool(url))
  await expect(call('api')).rejects.toThrow('redirected more than 5 times')
  expect(received[1]).toMatchObject({ method: 'GET', body: '' })
})

test('a host that is not allowed is refused, also behind a redirect', async () => {
  const other = await serve()
  const own = await serve((response) => response.writeHead(307, { location: other.url }).end())
  const via = reach({ only: own.url })
  await expect(register(tool(other.url), via)).rejects.toThrow(/^url: .*RUNLORE_ALLOW_HOSTS/)
  const { call } = await register(tool(own.url), via)
  await expect(call('api')).rejects.toThrow('RUNLORE_ALLOW_HOSTS')
  expect(other.received).toEqual([])
})

test.each([
  [undefined, 10 * 2 ** 20, '10 MB'],
  [100, 100, '100 bytes'],
])('with a limit of %s, a reply may unpack to %i bytes', async (resultBytes, most, said) => {
  let [status, size] = [200, most]
  const { url } = await serve((response) => {
    response.writeHead(status, { 'content-encoding': 'gzip' }).end(gzipSync('a'.repeat(size)))
  })
  const { call } = await register(tool(url), reach({ resultBytes }))
  expect(await call('api')).toHaveLength(most)
  size++
  await expect(call('api')).rejects.toThrow(`answered 200, but with more than ${said}`)
  ;[status, size] = [404, 1000]
  await expect(call('api')).rejects.toThrow('answered 404: aaa')
})

test.each([
  ['text/plain', '42', '42'],
  ['application/json', '{"id":9007199254740993}', { id: '9007199254740993' }],
  ['application/json', '{broken', '{broken'],
  ['application/json', '', { status: 200 }],
  ['image/png', 'png', '[3 bytes of image/png, not shown]'],
])('reads %s %j', async (type, body, result) => {
  const { url } = await serve((response) => response.setHeader('content-type', type).end(body))
  const { call } = await register(tool(url))
  expect(await call('api')).toEqual(result)
})

test('an abort ends the call and closes its connection', async () => {
  const controller = new AbortController()
  let closed = false
  const { url } = await serve((response) => {
    response.on('close', () => (closed = true))
    response.write('[', () => controller.abort(new Error('Cancelled')))
  })
  const { call } = await register(tool(url))
  await expect(call('api', {}, { abortSignal: controller.signal })).rejects.toThrow(/^Cancelled$/)
  await expect.poll(() => closed, { timeout: 10_000 }).toBe(true)
})
