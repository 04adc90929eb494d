import { STATUS_CODES, type ServerResponse } from 'node:http'
import { BreakOff, toAnswer } from './answer.ts'
import type { ModelRequest, ReplyContent, ReplyError } from './script.ts'
import type { WireFormat } from './wire-format.ts'

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
}

export function sendError(response: ServerResponse, format: WireFormat, error: ReplyError): void {
  for (const [name, value] of Object.entries(error.headers ?? {})) response.setHeader(name, value)
  const message = error.message ?? STATUS_CODES[error.status] ?? 'Scripted failure'
  sendJson(response, error.status, format.error({ ...error, message }))
}

export async function sendReply(
  response: ServerResponse,
  format: WireFormat,
  request: ModelRequest,
  reply: ReplyContent,
): Promise<void> {
  const answer = toAnswer(reply, request)
  try {
    if (!request.stream) return sendJson(response, 200, await format.whole(answer, request))
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders()
    for await (const event of format.events(answer, request)) {
      if (request.signal.aborted) return
      response.write(frame(event))
    }
    response.end()
  } catch (error) {
    if (!(error instanceof BreakOff)) throw error
    const failure = reply.breakOff === 'error' ? { status: 500 } : reply.breakOff
    if (typeof failure === 'object') {
      const told = { message: error.message, ...failure }
      if (!request.stream) return sendError(response, format, told)
      response.write(frame(format.errorEvent?.(told) ?? format.error(told)))
    } else if (!request.stream) {
      response.writeHead(200, { 'content-type': 'application/json' }).write('{"id":')
    }
    // Closing the socket this way still delivers what was written before.
    if (reply.breakOff === 'reset') response.write('\n', () => response.socket?.destroySoon())
    else response.end()
  }
}

function frame(event: object | string): string {
  if (typeof event === 'string') return `data: ${event}\n\n`
  const name = 'type' in event ? `event: ${String(event.type)}\n` : ''
  return `${name}data: ${JSON.stringify(event)}\n\n`
}
