import type { Json, JsonObject } from '@runlore/contracts'
import { describe, expect, test } from 'vitest'
import { register, serve } from './test-support.ts'

function documentFor(url: string): JsonObject {
  const schema = {
    type: 'object',
    required: ['reason'],
    properties: {
      reason: { type: 'string', enum: ['old'], description: 'Why' },
      tags: { type: 'array', items: { type: 'string' } },
    },
    allOf: [{ minProperties: 1 }],
    dependencies: { tags: { required: ['reason'] } },
  }
  const form = { schema, encoding: { tags: { style: 'form', explode: false } } }
  const operation = {
    operationId: 'purge',
    summary: 'Deletes orders',
    parameters: [
      { name: 'status', in: 'query', required: true, schema: { type: 'string' } },
      {
        name: 'where',
        in: 'query',
        content: { 'application/json': { schema: { type: 'object' } } },
      },
    ],
    requestBody: { required: true, content: { 'application/x-www-form-urlencoded': form } },
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Shop' },
    servers: [{ url: `${url}/{version}`, variables: { version: { default: 'v1' } } }],
    paths: { '/orders': { parameters: [{ name: 'shop', in: 'header' }], delete: operation } },
  }
}

/** The way to every value inside this one. */
function placesIn(value: Json, above: string[]): string[][] {
  const inner = typeof value === 'object' && value !== null ? Object.entries(value) : []
  return [above, ...inner.flatMap(([key, each]) => placesIn(each, [...above, key]))]
}

/** Moves the value at a place to `#/moved`, and leaves a reference there. */
function withReference(document: JsonObject, place: string[], $ref: Json): JsonObject {
  const copy = structuredClone(document)
  const holder = place.slice(0, -1).reduce((at, key) => at[key] as JsonObject, copy)
  const key = place.at(-1)!
  copy['moved'] = holder[key]!
  holder[key] = { $ref }
  return copy
}

const sample = documentFor('')
const places = ['servers', 'paths']
  .flatMap((key) => placesIn(sample[key]!, [key]))
  // An item of these lists is a name or an instance, and never a reference.
  .filter((place) => !['enum', 'required'].includes(place.at(-2) ?? ''))

describe.each(places.map((place) => [place.join(' '), place] as const))('a $ref at %s', (_, at) => {
  test('is refused by name if it leads to another file or to nothing', async () => {
    const document = documentFor((await serve()).url)
    for (const ref of ['./other.yaml#/a', 'other.json', '#/missing', '#/100%']) {
      const refused = register({ kind: 'openapi', document: withReference(document, at, ref) })
      await expect(refused).rejects.toThrow(`the $ref "${ref}"`)
    }
    const unquoted = register({ kind: 'openapi', document: withReference(document, at, null) })
    await expect(unquoted).rejects.toThrow('a $ref is null')
  })

  test('is followed within the document', async () => {
    const document = documentFor((await serve()).url)
    const whole = await register({ kind: 'openapi', document })
    const moved = withReference(document, at, '#/moved')
    const { operations } = await register({ kind: 'openapi', document: moved })
    expect(operations).toEqual(whole.operations)
  })
})

const OPERATION = ['paths', '/orders', 'delete']

test.each([
  [OPERATION, '#/info/title'],
  [OPERATION, '#'],
  [[...OPERATION, 'parameters'], '#/info'],
  [[...OPERATION, 'requestBody'], '#/servers'],
  [[...OPERATION, 'parameters', '0', 'schema'], '#/openapi'],
])('a $ref at %j to %s, which is something else, is refused', async (place, ref) => {
  const document = withReference(documentFor((await serve()).url), place, ref)
  await expect(register({ kind: 'openapi', document })).rejects.toThrow(
    `the $ref "${ref}" does not lead to`,
  )
})

test('a reference that no kept tool is made from does not matter', async () => {
  const elsewhere = { $ref: 'other.yaml' }
  const get = { operationId: 'list', responses: { 200: elsewhere } }
  const document = {
    openapi: '3.0.3',
    servers: elsewhere,
    paths: { '/': { get, delete: elsewhere } },
  }
  const baseUrl = (await serve()).url
  const keep = (id: string) => register({ kind: 'openapi', document, baseUrl, operations: [id] })
  expect((await keep('list')).operations).toMatchObject([{ name: 'api_list' }])
  await expect(keep('purge')).rejects.toThrow('operation "delete /": the $ref "other.yaml"')
  await expect(keep('delete /')).rejects.toThrow('the $ref "other.yaml"')
})

test('a property may be called $ref, and an example may hold one', async () => {
  const schema = { properties: { $ref: { type: 'string' } }, example: { $ref: 'a.json' } }
  const post = { requestBody: { content: { 'application/json': { schema } } } }
  const { url, received } = await serve()
  const document = { openapi: '3.0.3', paths: { '/a': { post } } }
  const { call } = await register({ kind: 'openapi', document, baseUrl: url })
  await call('api_post_a', { body: { $ref: 'b.json' } })
  expect(received[0]?.body).toBe('{"$ref":"b.json"}')
})
