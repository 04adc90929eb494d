import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import type { RemoteDefinition, ToolCall } from '@runlore/contracts'
import { onTestFinished } from 'vitest'
import { createOutbound } from '../outbound/index.ts'
import { fromJsonSchema } from '../validator.ts'
import { callOperation, discoverOperations, type Operation, type Reach } from './index.ts'

export const KEY = 'sk/7Hq+"x9Lm2&Zt'
export const KEY_HEADER = { 'X-API-Key': { env: 'RUNLORE_SECRET_KEY' } }

export interface Received {
  method: string
  url: string
  headers: IncomingHttpHeaders
  body: string
}

type Answer = (response: ServerResponse, request: Received) => unknown

/** A loopback server for one test. */
export async function serve(
  answer: Answer = (response) => response.end('{"ok":true}'),
): Promise<{ url: string; received: Received[] }> {
  const received: Received[] = []
  const server = createServer((incoming, response) => {
    const { method = '', url = '', headers } = incoming
    text(incoming)
      .then((body) => {
        const request = { method, url, headers, body }
        received.push(request)
        return answer(response, request)
      })
      .catch(() => response.destroy())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, received }
}

export function reach(
  options: { env?: Reach['env']; only?: string; resultBytes?: number } = {},
): Reach {
  const port = options.only && new URL(options.only).port
  const outbound = createOutbound([{ host: '127.0.0.1', port }])
  onTestFinished(() => outbound.close())
  return {
    outbound,
    env: options.env ?? { RUNLORE_SECRET_KEY: KEY },
    resultBytes: options.resultBytes,
  }
}

export interface Registered {
  operations: Operation[]
  call: (name: string, input?: unknown, call?: Partial<ToolCall>) => Promise<unknown>
}

/** Does as the registry does: stores the operations as JSON, and validates before a call. */
export async function register(definition: RemoteDefinition, via = reach()): Promise<Registered> {
  const found = await discoverOperations('api', definition, via)
  const operations = JSON.parse(JSON.stringify(found)) as Operation[]
  return {
    operations,
    async call(name, input = {}, overrides = {}) {
      const operation = operations.find((each) => each.name === name)
      if (!operation) throw new Error(`No operation ${name}`)
      const checked = await fromJsonSchema(operation.inputSchema).validate(input)
      if (!checked.ok) throw new Error(`Invalid input: ${checked.message}`)
      const call: ToolCall = {
        idempotencyKey: 'key-1',
        toolCallId: 'call-1',
        files: {} as ToolCall['files'],
        abortSignal: new AbortController().signal,
        app: 'default',
        userId: 'åsa/1',
        sessionId: undefined,
        runId: 'run-1',
        context: {},
        state: {},
        ...overrides,
      }
      return callOperation(definition, operation, input, call, via)
    },
  }
}
