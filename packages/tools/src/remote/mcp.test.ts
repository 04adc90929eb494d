import { randomUUID } from 'node:crypto'
import {
  createMcpHandler,
  McpServer,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { KEY, KEY_HEADER, reach, register, serve } from './test-support.ts'

type Handle = (request: Request) => Promise<Response>
type Wait = (signal: AbortSignal) => void

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] })

function createServer(onWait: Wait): McpServer {
  const server = new McpServer({ name: 'test', version: '1' })
  server.registerTool(
    'math.add',
    {
      description: 'Adds',
      inputSchema: z.object({ a: z.number(), b: z.number() }),
      annotations: { readOnlyHint: true },
    },
    ({ a, b }) => ({ ...say(String(a + b)), structuredContent: { sum: a + b } }),
  )
  server.registerTool('echo', { description: `For ${KEY}` }, () => say(`You are ${KEY}`))
  server.registerTool('fail', {}, () => ({ ...say(`Bad key ${KEY}`), isError: true }))
  server.registerTool('flood', {}, () => say('a'.repeat(5_000_000)))
  server.registerTool('wait', {}, (context) => {
    onWait(context.mcpReq.signal)
    return new Promise<never>(() => {})
  })
  return server
}

function stateless(onWait: Wait): Handle {
  const handler = createMcpHandler(() => createServer(onWait))
  return (request) => handler.fetch(request)
}

function withSessions(onWait: Wait): Handle {
  const sessions = new Map<string, WebStandardStreamableHTTPServerTransport>()
  return async (request) => {
    const known = sessions.get(request.headers.get('mcp-session-id') ?? '')
    if (known) return known.handleRequest(request)
    const transport: WebStandardStreamableHTTPServerTransport =
      new WebStandardStreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        onsessioninitialized: (id) => void sessions.set(id, transport),
      })
    await createServer(onWait).connect(transport)
    return transport.handleRequest(request)
  }
}

async function start(handle: Handle) {
  const { url, received } = await serve(async (response, { method, headers, body }) => {
    const gone = new AbortController()
    response.on('close', () => response.writableEnded || gone.abort())
    const init = { method, headers: headers as Record<string, string>, signal: gone.signal }
    const reply = await handle(new Request(url, { ...init, body: body || null }))
    response.writeHead(reply.status, Object.fromEntries(reply.headers))
    for await (const chunk of reply.body ?? []) response.write(chunk)
    response.end()
  })
  return { received, definition: { kind: 'mcp', url, headers: KEY_HEADER } as const }
}

describe.each([stateless, withSessions].map((each) => [each.name, each] as const))(
  'a server of the official SDK, %s',
  (_, create) => {
    test('lists its tools and is called, with its secret hidden', async () => {
      const { definition, received } = await start(create(() => {}))
      const { operations, call } = await register(definition)
      expect(operations.slice(0, 2)).toMatchObject([
        { name: 'api_math_add', description: 'Adds', idempotent: true },
        { name: 'api_echo', description: 'For [redacted]', idempotent: false },
      ])
      expect(await call('api_math_add', { a: 2, b: 3 })).toEqual({ sum: 5 })
      expect(await call('api_echo')).toBe('You are [redacted]')
      await expect(call('api_math_add', { a: 2 })).rejects.toThrow('Invalid input')
      await expect(call('api_fail')).rejects.toThrow(/^Bad key \[redacted\]$/)
      expect(received.every(({ headers }) => headers['x-api-key'] === KEY)).toBe(true)
      const opened = received.filter(({ body }) => body.includes('"initialize"'))
      expect(received.filter(({ method }) => method === 'DELETE')).toHaveLength(opened.length)
    })

    test('may answer with as much as the limit on results allows', async () => {
      const { definition } = await start(create(() => {}))
      expect(await (await register(definition)).call('api_flood')).toHaveLength(5_000_000)
      const { call } = await register(definition, reach({ resultBytes: 100 }))
      expect(await call('api_math_add', { a: 2, b: 3 })).toEqual({ sum: 5 })
      await expect(call('api_flood')).rejects.toThrow('answered 200, but with more than')
    })

    test('is told when a call is aborted', async () => {
      const controller = new AbortController()
      let onServer: AbortSignal | undefined
      const { definition } = await start(
        create((signal) => {
          onServer = signal
          controller.abort(new Error('Cancelled'))
        }),
      )
      const { call } = await register(definition)
      const waiting = call('api_wait', {}, { abortSignal: controller.signal })
      await expect(waiting).rejects.toThrow(/^Cancelled$/)
      await expect.poll(() => onServer?.aborted, { timeout: 10_000 }).toBe(true)
    })
  },
)

test.each(['end', 'destroy'] as const)('a stream cut by %s fails the call', async (cut) => {
  const { definition } = await start(stateless(() => {}))
  const { url } = await serve((response, { body }) => {
    if (!body.includes('tools/call')) response.writeHead(307, { location: definition.url }).end()
    else
      response.setHeader('content-type', 'text/event-stream').write(':\n\n', () => response[cut]())
  })
  const { call } = await register({ ...definition, url })
  await expect(call('api_echo')).rejects.toThrow(/broke off|ended|closed/)
})

test('keeps the listed tools, and refuses a name that the server lacks', async () => {
  const { definition } = await start(stateless(() => {}))
  const { operations } = await register({ ...definition, tools: ['math.add'] })
  expect(operations).toMatchObject([{ name: 'api_math_add' }])
  await expect(register({ ...definition, tools: ['x'] })).rejects.toThrow('tools: there is no "x"')
})

test('a redirect to another origin goes without the secret, and only if allowed', async () => {
  const { definition, received } = await start(stateless(() => {}))
  const { url } = await serve((response) => {
    response.writeHead(307, { location: definition.url }).end()
  })
  const moved = { ...definition, url }
  await expect(register(moved, reach({ only: url }))).rejects.toThrow('RUNLORE_ALLOW_HOSTS')
  expect(received).toEqual([])
  await register(moved)
  expect(received.some(({ headers }) => 'x-api-key' in headers)).toBe(false)
})

test('says why a server cannot be listed', async () => {
  const { url } = await serve((response) => response.writeHead(401).end(`Unknown key ${KEY}`))
  const definition = { kind: 'mcp', url, headers: KEY_HEADER } as const
  await expect(register(definition)).rejects.toThrow(/^url: .*401: Unknown key \[redacted\]$/)
  await expect(register(definition, reach({ env: {} }))).rejects.toThrow('RUNLORE_SECRET_KEY')
})
