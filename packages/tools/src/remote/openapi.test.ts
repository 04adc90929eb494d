import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { type Json, type JsonObject, toolNameSchema } from '@runlore/contracts'
import { expect, test } from 'vitest'
import { KEY, KEY_HEADER, reach, register, serve } from './test-support.ts'

const examples = dirname(
  createRequire(import.meta.url).resolve('@readme/oas-examples/package.json'),
)
const example = (path: string): string => readFileSync(join(examples, path), 'utf8')
const jsonBody = (schema: Json): JsonObject => ({ content: { 'application/json': { schema } } })

/** A document with one operation, `api_op`, and the server that it is called on. */
async function oneOperation(path: string, operation: JsonObject, schemas: JsonObject = {}) {
  const { url, received } = await serve()
  const document = {
    openapi: '3.0.3',
    servers: [{ url: `${url}/{version}/`, variables: { version: { default: 'v1' } } }],
    paths: { [path]: { post: { operationId: 'op', ...operation } } },
    components: { schemas },
  }
  return { received, ...(await register({ kind: 'openapi', document, headers: KEY_HEADER })) }
}

test.each(['3.0/json/petstore.json', '3.1/yaml/petstore.yaml'])('calls %s', async (file) => {
  const { url, received } = await serve()
  const { operations, call } = await register({
    kind: 'openapi',
    document: example(file),
    baseUrl: `${url}/v2`,
    headers: { api_key: { env: 'RUNLORE_SECRET_KEY' } },
  })
  expect(await call('api_getPetById', { petId: 7 })).toEqual({ ok: true })
  await call('api_findPetsByStatus', { status: ['sold', 'pending'] })
  await call('api_addPet', { body: { name: 'Rex', photoUrls: [] } })
  await call('api_updatePetWithForm', { petId: 7, body: { name: 'a&b=c' } })
  expect(received).toMatchObject([
    { method: 'GET', url: '/v2/pet/7', headers: { api_key: KEY } },
    { url: '/v2/pet/findByStatus?status=sold&status=pending' },
    { body: '{"name":"Rex","photoUrls":[]}', headers: { 'idempotency-key': 'key-1' } },
    { method: 'POST', url: '/v2/pet/7', body: 'name=a%26b%3Dc' },
  ])
  await expect(call('api_addPet', { body: { name: 'Rex' } })).rejects.toThrow('photoUrls')
  await expect(call('api_deletePet', { petId: 7, api_key: 'x' })).rejects.toThrow('Invalid input')
  const idempotent = operations.filter((each) => each.idempotent).map((each) => each.name)
  expect(idempotent).toContain('api_getPetById')
  expect(idempotent).not.toContain('api_deletePet')
})

test('every public example imports, unless it has nothing to call', async () => {
  const { url } = await serve()
  const files = ['3.0/json', '3.1/json'].flatMap((folder) =>
    readdirSync(join(examples, folder))
      .filter((name) => name.endsWith('.json'))
      .map((name) => `${folder}/${name}`),
  )
  const refused: Record<string, string> = {}
  for (const file of files) {
    try {
      const found = await register({ kind: 'openapi', document: example(file), baseUrl: url })
      const names = found.operations.map(({ name }) => toolNameSchema.parse(name))
      expect(new Set(names).size).toBe(names.length)
    } catch (error) {
      refused[file] = String(error)
    }
  }
  expect(files.length).toBeGreaterThan(50)
  const nothing = expect.stringContaining('has no operation that can be called')
  // These have only multipart and binary bodies, or only webhooks.
  expect(refused).toEqual({
    '3.0/json/file-uploads.json': nothing,
    '3.0/json/schema-encoding-style.json': nothing,
    '3.1/json/schema-encoding-style.json': nothing,
    '3.1/json/webhooks.json': nothing,
  })
})

const list = ['a', 'b,c']
const object = { x: 1, y: 'z' }
test.each<[string, string, boolean, Json, string]>([
  ['path', 'simple', false, list, '/a,b%2Cc'],
  ['path', 'simple', true, object, '/x=1,y=z'],
  ['path', 'label', true, list, '/.a.b%2Cc'],
  ['path', 'matrix', false, object, '/;p=x,1,y,z'],
  ['path', 'matrix', true, list, '/;p=a;p=b%2Cc'],
  ['path', 'simple', false, '../a?b#c\\%2e', '/..%2Fa%3Fb%23c%5C%252e'],
  ['query', 'form', false, list, '/?p=a,b%2Cc'],
  ['query', 'form', true, object, '/?x=1&y=z'],
  ['query', 'form', true, 'a&admin=1#', '/?p=a%26admin%3D1%23'],
  ['query', 'form', true, false, '/?p=false'],
  ['query', 'spaceDelimited', false, list, '/?p=a%20b%2Cc'],
  ['query', 'pipeDelimited', false, list, '/?p=a%7Cb%2Cc'],
  ['query', 'deepObject', true, { a: { b: 1 } }, '/?p%5Ba%5D%5Bb%5D=1'],
])('writes a %s parameter, %s, explode %s: %j', async (place, style, explode, p, expected) => {
  const parameters = [{ name: 'p', in: place, style, explode, schema: {} }]
  const { call, received } = await oneOperation(place === 'path' ? '/{p}' : '/', { parameters })
  await call('api_op', { p })
  expect(received[0]?.url).toBe(`/v1${expected}`)
})

test("a model's text cannot leave its path segment or its header", async () => {
  const parameters = [{ name: 'Note', in: 'header' }]
  const { call, received } = await oneOperation('/users/{id}/notes', { parameters })
  for (const id of ['..', '.', ''])
    await expect(call('api_op', { id })).rejects.toThrow('cannot be')
  await expect(call('api_op', { id: '1', Note: 'a\r\nAdmin: 1' })).rejects.toThrow('one line')
  expect(received).toEqual([])
  await call('api_op', { id: '%2e%2e', Note: 'a: b' })
  expect(received).toMatchObject([{ url: '/v1/users/%252e%252e/notes', headers: { note: 'a: b' } }])
})

test('parameters whose names clash or do not suit a model get keys of their own', async () => {
  const parameters = ['id', 'body', '$top'].map((name) => ({ name, in: 'query' }))
  const { call, received } = await oneOperation('/{id}', { parameters, requestBody: jsonBody({}) })
  await call('api_op', { id: '1', query_id: '2', query_body: '3', top: '4', body: 5 })
  expect(received).toMatchObject([{ url: '/v1/1?id=2&body=3&%24top=4', body: '5' }])
})

test('the model is told which parameter each of several alike is', async () => {
  const names = ['date<', 'date>', 'date', '$date', 'query_date', '日付', '期日', 'x'.repeat(70)]
  const parameters = [
    ...names.map((name) => ({ name, in: 'query', schema: { description: 'A day.' } })),
    { name: 'date', in: 'header' },
    { name: 'limit', in: 'query' },
  ]
  const { operations, call, received } = await oneOperation('/', { parameters })
  const properties = operations[0]!.inputSchema['properties'] as Record<string, JsonObject>
  const keyOf = (description: string) =>
    Object.keys(properties).find((key) => properties[key]!['description'] === description)!
  const keys = names.map((name) => keyOf(`A day.\n\nSent as the query parameter "${name}".`))
  expect(keys[2]).toBe('date')
  // A name that is fit as it is, and like no other, needs no note.
  keys[4] = 'query_date'
  expect(properties['limit']).toEqual({ type: 'string' })
  for (const key of Object.keys(properties)) expect(key).toMatch(/^[\w.-]{1,64}$/)

  const input = Object.fromEntries(keys.map((key, n) => [key, n]))
  await call('api_op', { ...input, [keyOf('Sent as the header parameter "date".')]: 'today' })
  const { url, headers } = received[0]!
  expect([...new URLSearchParams(url.split('?')[1])]).toEqual(
    names.map((name, n) => [name, `${n}`]),
  )
  expect(headers.date).toBe('today')
})

test('validates recursive schemas in the dialect of 3.0', async () => {
  const node = { $ref: '#/components/schemas/Node' }
  const properties = {
    id: { type: 'string', readOnly: true },
    size: { type: 'number', minimum: 0, exclusiveMinimum: true },
    nullable: { type: 'string', enum: ['red'], nullable: true, pattern: '\\_' },
    next: { allOf: [node], nullable: true },
  }
  const { call } = await oneOperation(
    '/',
    { requestBody: jsonBody(node) },
    { Node: { type: 'object', required: ['id', 'size'], properties } },
  )
  const withNext = (next: Json) => call('api_op', { body: { size: 1, next } })
  await withNext({ size: 0.5, nullable: null, next: null })
  await withNext({ size: 1, nullable: 'red' })
  await expect(withNext({ size: 0 })).rejects.toThrow('Invalid input')
  await expect(withNext({ size: null })).rejects.toThrow('Invalid input')
})

test('schemas that share their parts do not multiply', async () => {
  const ref = (n: number) => ({ $ref: `#/components/schemas/S${n}` })
  const levels = Array.from({ length: 40 }, (_, n) => [
    `S${n}`,
    { properties: { a: ref(n + 1), b: ref(n + 1) } },
  ])
  const schemas = { ...Object.fromEntries(levels), S40: {} }
  const { operations } = await oneOperation('/', { requestBody: jsonBody(ref(0)) }, schemas)
  expect(JSON.stringify(operations).length).toBeLessThan(10_000)
})

test('an external $ref is refused and not fetched', async () => {
  const other = await serve()
  const requestBody = jsonBody({ $ref: `${other.url}/pet.json` })
  await expect(oneOperation('/', { requestBody })).rejects.toThrow(/"op".*outside the document/)
  expect(other.received).toEqual([])
})

test('names are valid, unique and independent of order', async () => {
  const { url } = await serve()
  const ids = ['a.b', 'a_b', 'a b', `${'x'.repeat(70)}1`, `${'x'.repeat(70)}2`, '猫', '犬']
  async function names(order: string[]): Promise<string[]> {
    const paths = order.map((operationId, n) => [`/${n}`, { get: { operationId } }])
    const document = { openapi: '3.1.0', paths: Object.fromEntries(paths) }
    const { operations } = await register({ kind: 'openapi', document, baseUrl: url })
    return operations.map(({ name }) => toolNameSchema.parse(name))
  }
  const forwards = await names(ids)
  expect(new Set(forwards).size).toBe(ids.length)
  expect((await names(ids.toReversed())).toReversed()).toEqual(forwards)
})

test("a fetched document gets the headers only on the API's own origin", async () => {
  const document = 'openapi: 3.1.0\nservers: [{url: /v3}]\npaths: {/pets: {get: {}}}'
  const { url, received } = await serve((response) => response.end(document))
  const definition = { kind: 'openapi', url: `${url}/api.yaml`, headers: KEY_HEADER } as const
  await (await register(definition)).call('api_get_pets')
  await register({ ...definition, baseUrl: url })
  expect(received.map((each) => [each.url, each.headers['x-api-key']])).toEqual([
    ['/api.yaml', undefined],
    ['/v3/pets', KEY],
    ['/api.yaml', KEY],
  ])
})

test.each([
  [{}, 'document: give either'],
  [{ document: 'a: [' }, 'document: is neither JSON nor YAML'],
  [{ document: { swagger: '2.0' } }, 'document: is Swagger 2.0'],
  [{ document: '<html>' }, 'document: is not an OpenAPI'],
  [{ document: 'openapi: 3.0.0\na: &a [*a]' }, 'document: is nested too deeply'],
  [{ document: 'openapi: 3.0.0\npaths: {/a: {get: {}}}' }, 'baseUrl: is needed'],
])('refuses %j', async (fields, message) => {
  await expect(register({ kind: 'openapi', ...fields })).rejects.toThrow(message)
})

test('keeps the listed operations, and says why one cannot be had', async () => {
  const [own, other] = [await serve(), await serve()]
  const document = example('3.0/json/petstore.json')
  const via = reach({ only: own.url })
  const keep = (id: string, baseUrl = own.url) =>
    register({ kind: 'openapi', document, baseUrl, operations: [id] }, via)
  expect((await keep('addPet')).operations).toMatchObject([{ name: 'api_addPet' }])
  await expect(keep('addPets')).rejects.toThrow(/^operations: there is no "addPets".*addPet/)
  await expect(keep('uploadFile')).rejects.toThrow('its body is multipart/form-data')
  await expect(keep('addPet', other.url)).rejects.toThrow(/^baseUrl: .*RUNLORE_ALLOW_HOSTS/)
})
