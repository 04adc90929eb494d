import type { Socket } from 'node:net'
import { fatalError } from './messages.ts'

/** One connection, and what it would own in a session of its own. */
export class Client {
  readonly id: number
  /** Messages that wait for the client's turn. */
  readonly inbox: Buffer[] = []
  /** Its prepared statements, by their names in the shared session. */
  readonly statements = new Set<string>()
  readonly channels = new Set<string>()
  /** Nothing more will be added to the inbox. */
  gone = false
  readonly #socket: Socket

  constructor(id: number, socket: Socket) {
    this.id = id
    this.#socket = socket
  }

  send(bytes: Buffer): void {
    if (bytes.length > 0 && this.#socket.writable) this.#socket.write(bytes)
  }

  /** Does not wait for the other side to read the error: it may be stuck. */
  expel(code: string, reason: string): void {
    this.send(fatalError(code, reason))
    this.inbox.length = 0
    this.gone = true
    this.#socket.destroy()
  }
}
