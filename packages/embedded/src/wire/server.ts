// A Postgres wire server over PGlite's single session. It pools by transaction, as PgBouncer does,
// so SET, temporary tables and session locks are shared between clients.
import { once } from 'node:events'
import { createServer, type Socket } from 'node:net'
import type { PGlite } from '@electric-sql/pglite'
import { Client } from './client.ts'
import { buildGreeting, classifyOpening, NO_ENCRYPTION } from './handshake.ts'
import { MessageReader } from './message-reader.ts'
import { Frontend, typeOf } from './messages.ts'
import { SharedSession } from './shared-session.ts'
import { TurnQueue } from './turn-queue.ts'

const KNOWN_TYPES = new Set<string>(Object.values(Frontend))

export interface WireServer {
  /** Disconnects every client and rolls back the open transaction. */
  stop(): Promise<void>
}

export async function startWireServer(
  pglite: PGlite,
  path: string,
  idleInTransactionMs: number,
): Promise<WireServer> {
  const greeting = await buildGreeting(pglite)
  const session = new SharedSession(pglite)
  const turns = new TurnQueue(session, idleInTransactionMs)
  const connected = new Set<Client>()
  let lastId = 0

  function disconnect(client: Client): void {
    client.gone = true
    if (connected.delete(client)) turns.request(client)
  }

  const server = createServer((socket) => {
    const client = new Client(++lastId, socket)
    connected.add(client)
    session.join(client)
    fillInbox(socket, client, greeting, () => turns.request(client))
    // 'close' follows every error.
    socket.on('error', () => {})
    socket.on('close', () => disconnect(client))
  })
  await once(server.listen(path), 'listening')

  return {
    async stop() {
      server.close()
      for (const client of connected) {
        client.expel('57P01', 'The embedded database is shutting down.')
        disconnect(client)
      }
      await turns.drained()
    },
  }
}

function fillInbox(socket: Socket, client: Client, greeting: Buffer, onFilled: () => void): void {
  const reader = new MessageReader()
  let greeted = false

  function open(packet: Buffer): void {
    const kind = classifyOpening(packet)
    greeted = kind === 'startup'
    if (kind === 'other') socket.destroy()
    else client.send(greeted ? greeting : NO_ENCRYPTION)
  }

  function accept(message: Buffer): void {
    const type = typeOf(message)
    // Postgres ends the session over an unknown message, and here that session is everyone's.
    if (!KNOWN_TYPES.has(type)) throw new Error(`unsupported message type ${message[0]}`)
    if (type === Frontend.terminate) socket.end()
    else client.inbox.push(message)
  }

  socket.on('data', (chunk: Buffer) => {
    reader.push(chunk)
    try {
      for (let message; (message = greeted ? reader.next() : reader.nextUntyped());) {
        if (greeted) accept(message)
        else open(message)
      }
    } catch (error) {
      client.expel('08P01', (error as Error).message)
    }
    if (client.inbox.length > 0) onFilled()
  })
}
