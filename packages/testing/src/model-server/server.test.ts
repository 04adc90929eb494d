import { expect, onTestFinished, test } from 'vitest'
import { startModelServer } from './index.ts'

async function post(path: string, body: object, headers: Record<string, string> = {}) {
  const server = await startModelServer()
  onTestFinished(() => server.close())
  const request = { method: 'POST', headers, body: JSON.stringify({ model: 'm', ...body }) }
  const response = await fetch(server.url + path, request)
  return { status: response.status, text: await response.text() }
}

test.each([
  ['/responses', { input: [] }],
  ['/messages', { messages: [] }],
  ['/models/m:generateContent', { contents: [] }],
])('%s needs a key', async (path, body) => {
  expect((await post(path, body)).status).toBe(401)
})

const step = [
  { role: 'assistant', content: [{ type: 'tool_use', id: 'a', name: 't', input: {} }] },
  { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a', content: 'done' }] },
]

test.each([
  ['must be unique', [...step, ...step]],
  ['must be non-empty', [{ role: 'user', content: [{ type: 'text', text: '' }] }]],
])('Anthropic objects: %s', async (objection, messages) => {
  expect(await post('/messages', { messages }, { 'x-api-key': 'k' })).toEqual({
    status: 400,
    text: expect.stringContaining(objection),
  })
})
