import { expect, test } from 'vitest'
import { BODY_EXAMPLES } from '../../apps/api/src/openapi/examples.ts'
import { routes } from '../../apps/api/src/routes/index.ts'
import { startWorld } from '../support/world.ts'

test('each route that needs a body has an example, which its schema accepts', () => {
  const bodies = new Map(routes.map(({ method, path, body }) => [`${method} ${path}`, body]))
  for (const [name, example] of Object.entries(BODY_EXAMPLES))
    expect.soft(bodies.get(name)?.safeParse(example), name).toMatchObject({ success: true })
  const lacking = Array.from(bodies).filter(
    ([name, body]) => body && !body.safeParse({}).success && !(name in BODY_EXAMPLES),
  )
  expect(lacking.map(([name]) => name)).toEqual([])
})

test('the document has the headers, the optional fields and the errors of a request', async () => {
  const world = await startWorld({}, { worker: false })
  const { paths } = await world.get('/openapi.json')
  expect(paths['/v1/chat/{agent}'].post.parameters).toContainEqual(
    expect.objectContaining({ name: 'Runlore-User', in: 'header' }),
  )
  const required = paths['/v1/runs'].get.parameters.filter(
    (each: { required?: boolean }) => each.required,
  )
  expect(required).toEqual([])
  const { schema } =
    paths['/v1/users/{userId}/sessions/{sessionId}/messages'].post.requestBody.content[
      'application/json'
    ]
  expect(schema.required).toEqual(['messages'])

  const { responses } = paths['/v1/runs'].post
  for (const options of [
    { key: 'wrong' },
    { body: '{' },
    { body: {} },
    { body: { agent: 'nobody', input: 'Hi' } },
  ]) {
    const { status, body } = await world.call('POST', '/v1/runs', options)
    expect(responses[status].content['application/problem+json'].examples).toHaveProperty(body.code)
  }
})
