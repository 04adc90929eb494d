import type { Client } from './client.ts'
import type { SharedSession } from './shared-session.ts'

/** Lends the session to one client at a time, for one transaction, in order of arrival. */
export class TurnQueue {
  readonly #session: SharedSession
  readonly #idleLimitMs: number
  /** The first is the one whose turn it is. */
  readonly #waiting = new Set<Client>()
  #wakeHolder: { client: Client; wake(): void } | undefined
  #serving: Promise<void> | undefined

  constructor(session: SharedSession, idleLimitMs: number) {
    this.#session = session
    this.#idleLimitMs = idleLimitMs
  }

  /** Call when a client has new messages, or has gone. */
  request(client: Client): void {
    this.#waiting.add(client)
    if (this.#wakeHolder?.client === client) this.#wakeHolder.wake()
    // A rejection means that PGlite is broken. It is left unhandled, to end the thread.
    this.#serving ??= this.#serve()
  }

  async drained(): Promise<void> {
    await this.#serving
  }

  async #serve(): Promise<void> {
    // Iterating a set also visits what is added meanwhile.
    for (const client of this.#waiting) {
      const left = (await this.#takeTurn(client)) === 'left'
      this.#waiting.delete(client)
      if (!left && (client.inbox.length > 0 || client.gone)) this.#waiting.add(client)
    }
    this.#serving = undefined
  }

  async #takeTurn(client: Client): Promise<'finished' | 'left'> {
    for (;;) {
      const message = client.inbox.shift()
      if (message) {
        if (await this.#session.run(client, message)) return 'finished'
      } else if (client.gone) {
        await this.#session.leave(client)
        return 'left'
      } else {
        await this.#waitForHolder(client)
      }
    }
  }

  // Everyone waits with us, and the holder may itself be waiting for one of them.
  async #waitForHolder(client: Client): Promise<void> {
    const { promise: woken, resolve: wake } = Promise.withResolvers<void>()
    this.#wakeHolder = { client, wake }
    const cutOff = setTimeout(() => {
      client.expel(
        '25P03',
        `The embedded database ended a transaction that was idle for ${this.#idleLimitMs / 1000} s. ` +
          'It runs one at a time: do not wait for the network or a second connection inside one.',
      )
      wake()
    }, this.#idleLimitMs)
    await woken
    clearTimeout(cutOff)
    this.#wakeHolder = undefined
  }
}
