import { expect, test } from 'vitest'
import { startNode, startWorld } from '../support/world.ts'

const PAGE = 'https://app.example.com'
const ALLOW = 'access-control-allow-origin'

test('only the configured origins may call from a browser, and none by default', async () => {
  const closed = await startWorld({}, { worker: false })
  const env = { ...closed.env, RUNLORE_CORS_ORIGINS: `http://localhost:3000, ${PAGE}/` }
  const open = await startNode(env, {}, false)

  async function from(origin: string, node: typeof open) {
    const asks = { 'access-control-request-method': 'POST' }
    const preflight = await node.call('OPTIONS', '/v1/chat/assistant', {
      key: null,
      headers: { origin, ...asks, 'access-control-request-headers': 'authorization,runlore-user' },
    })
    const refused = await node.call('GET', '/v1/runs', { key: null, headers: { origin } })
    const accept = 'application/json, text/event-stream'
    const mcp = await node.call('POST', '/v1/mcp', {
      headers: { origin, accept, 'content-type': 'application/json' },
      body: { jsonrpc: '2.0', id: 1, method: 'ping' },
    })
    return [...[preflight, refused, mcp].map(({ headers }) => headers.get(ALLOW)), mcp.status]
  }

  expect(await from(PAGE, open)).toEqual([PAGE, PAGE, PAGE, 200])
  expect(await from('https://other.example.com', open)).toEqual([null, null, null, 403])
  expect(await from(PAGE, closed)).toEqual([null, null, null, 403])

  const withPath = { cors: { origins: [`${PAGE}/chat`] } }
  await expect(startNode(env, withPath, false)).rejects.toThrow(/cors.origins.0: must be an origin/)
})
