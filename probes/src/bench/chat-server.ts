// A model over HTTP, in OpenAI's chat format. It shares the cores with what is measured, so unlike the
// tests' stand-ins it checks nothing.
import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'

export const ANSWER = 'It is 4 degrees and raining in Oslo, so take a coat.'

export interface ChatServer {
  env: Record<string, string>
  close(): void
}

const head = { id: 'chat', created: 0, model: 'chat' }
const usage = { prompt_tokens: 200, completion_tokens: 12, total_tokens: 212 }
const frame = (body: object): string => `data: ${JSON.stringify({ ...head, ...body })}\n\n`

function framesOf(deltas: object[], reason: string): string[] {
  const last = frame({ choices: [{ index: 0, delta: {}, finish_reason: reason }], usage })
  return [
    ...deltas.map((delta) => frame({ choices: [{ index: 0, delta }] })),
    `${last}data: [DONE]\n\n`,
  ]
}

const call = {
  index: 0,
  id: 'call',
  type: 'function',
  function: { name: 'weather', arguments: '{"city":' },
}
const CALL = framesOf(
  [{ tool_calls: [call] }, { tool_calls: [{ index: 0, function: { arguments: '"Oslo"}' } }] }],
  'tool_calls',
)
const TEXT = framesOf(
  ANSWER.split(/(?= )/).map((content) => ({ content })),
  'stop',
)
const NO_FACTS = JSON.stringify({
  ...head,
  choices: [
    { index: 0, message: { role: 'assistant', content: '{"facts": []}' }, finish_reason: 'stop' },
  ],
  usage,
})

/** It calls the tool, answers once it has the result, and finds no fact when it is not asked to stream. */
export async function startChatServer(chunkMs = 0): Promise<ChatServer> {
  async function reply(body: string, response: ServerResponse): Promise<void> {
    if (!body.includes('"stream":true')) {
      response.writeHead(200, { 'content-type': 'application/json' }).end(NO_FACTS)
      return
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for (const [place, text] of (body.includes('"role":"tool"') ? TEXT : CALL).entries()) {
      if (place > 0 && chunkMs > 0) await sleep(chunkMs)
      response.write(text)
    }
    response.end()
  }
  const server = createServer((request, response) => {
    const chunks: Buffer[] = []
    request.on('data', (chunk: Buffer) => chunks.push(chunk))
    request.on('end', () => void reply(Buffer.concat(chunks).toString(), response))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`
  return {
    env: { RUNLORE_COMPATIBLE_URL: url, RUNLORE_MODEL: 'compatible:chat' },
    close: () => server.close().closeAllConnections(),
  }
}
