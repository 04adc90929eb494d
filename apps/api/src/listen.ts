import { once } from 'node:events'
import { maxHeaderSize, type Server, STATUS_CODES } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Duplex } from 'node:stream'
import { createAdaptorServer } from '@hono/node-server'
import { messageOf, Problem, problemStatus, SetupError } from '@runlore/contracts'
import { errorCode } from '@runlore/log'
import type { FetchHandler } from './api.ts'
import { problemDocument } from './problem.ts'

export interface Listener {
  url: string
  /** Lets the requests in hand finish, for a while. */
  close(): Promise<void>
}

export interface ListenOptions {
  host: string
  port: number
  /** The variable that sets the port, for the error message. */
  portVariable: string
}

const CLOSE_GRACE_MS = 10_000

export async function listen(fetch: FetchHandler, options: ListenOptions): Promise<Listener> {
  const { host, port, portVariable } = options
  // Tools and providers share this process, and must see the platform's own Request and Response.
  const server = createAdaptorServer({ fetch, overrideGlobalObjects: false }) as Server
  // Longer than a load balancer's usual 60 s, so that it is never us who close an idle connection.
  server.keepAliveTimeout = 65_000
  server.on('clientError', refuseUnreadable)
  try {
    await once(server.listen({ port, host, backlog: 4096 }), 'listening')
  } catch (error) {
    throw new SetupError(
      errorCode(error) === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop what uses it, or set ${portVariable} ` +
            'to another port.'
        : `Cannot listen on ${host}:${port} (${messageOf(error)}). ` +
            `Check RUNLORE_HOST and ${portVariable}.`,
    )
  }

  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host
  const bound = (server.address() as AddressInfo).port
  return {
    url: `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${bound}`,
    async close() {
      const idle = setInterval(() => server.closeIdleConnections(), 50)
      const deadline = setTimeout(() => server.closeAllConnections(), CLOSE_GRACE_MS)
      await new Promise((resolve) => server.close(resolve))
      clearInterval(idle)
      clearTimeout(deadline)
    },
  }
}

/** Node's own refusal has no body, and so names no cause. */
function refuseUnreadable(error: Error, socket: Duplex): void {
  const code = errorCode(error)
  // The parser's errors. After any other, nobody is listening.
  if (socket.writable && code?.startsWith('HPE_')) {
    const problem =
      code === 'HPE_HEADER_OVERFLOW'
        ? new Problem('headers_too_large', `The address and headers pass ${maxHeaderSize} bytes.`)
        : new Problem('invalid_request', `The request is not valid HTTP (${code}).`)
    const body = problemDocument(problem)
    const status = problemStatus[problem.code]
    socket.write(
      `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\n` +
        `content-type: application/problem+json\r\ncontent-length: ${body.length}\r\n\r\n${body}`,
    )
  }
  socket.destroy()
}
