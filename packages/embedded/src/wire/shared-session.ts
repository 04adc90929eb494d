import type { PGlite } from '@electric-sql/pglite'
import { applyListenCommands, listenOnlyTo } from './channels.ts'
import type { Client } from './client.ts'
import { MessageReader } from './message-reader.ts'
import {
  Backend,
  BODY,
  encode,
  Frontend,
  query,
  readString,
  replaceString,
  sqlOffset,
  typeOf,
} from './messages.ts'
import { closeStatement, statementNameOffset } from './statements.ts'

// PGlite cannot wait for more input in the middle of a command, and crashes if asked to.
const COPY_FROM_STDIN = /(?:^|;)\s*copy\s[^;']*\bfrom\s+stdin\b/i
const REFUSE_COPY = `do $$ begin raise exception using errcode = '0A000',
  message = 'The embedded database has no COPY FROM STDIN. Use INSERT.'; end $$`

const SYNC = encode(Frontend.sync)
const READY_AND_IDLE = encode(Backend.ready, 'I')

/** Gives each client its own prepared statements and channels in PGlite's single session. */
export class SharedSession {
  readonly #pglite: PGlite
  readonly #clients = new Set<Client>()
  #channelsChanged = false

  constructor(pglite: PGlite) {
    this.#pglite = pglite
  }

  join(client: Client): void {
    this.#clients.add(client)
  }

  /** Runs one message and answers it. True means that the session is free for another client. */
  async run(client: Client, message: Buffer): Promise<boolean> {
    const scoped = await this.#scopeStatement(client, this.#screenSql(client, message))
    const replies = await this.#execute(scoped)

    // PGlite also reports ready after an error in mid-pipeline, which would confuse the client.
    const answer = replies.filter((reply) => typeOf(reply) !== Backend.ready)
    const asksForReady = typeOf(message) === Frontend.query || typeOf(message) === Frontend.sync
    const ready = asksForReady && replies.findLast((reply) => typeOf(reply) === Backend.ready)
    client.send(Buffer.concat(ready ? [...answer, ready] : answer))

    if (!ready || !ready.equals(READY_AND_IDLE)) return false
    await this.#restoreChannels()
    return true
  }

  /** Undoes whatever a departed client left behind. */
  async leave(client: Client): Promise<void> {
    this.#clients.delete(client)
    // Sync would commit a half-sent pipeline, so a rollback comes first. After an error Postgres
    // skips everything up to a Sync, so another follows.
    for (const step of [query('rollback'), SYNC, query('rollback')]) await this.#execute(step)
    await this.#execute(Buffer.concat([...[...client.statements].map(closeStatement), SYNC]))
    this.#channelsChanged ||= client.channels.size > 0
    await this.#restoreChannels()
  }

  #screenSql(client: Client, message: Buffer): Buffer {
    const offset = sqlOffset(message)
    if (offset === undefined) return message
    const sql = readString(message, offset)
    if (COPY_FROM_STDIN.test(sql)) return replaceString(message, offset, REFUSE_COPY)
    if (applyListenCommands(sql, client.channels)) this.#channelsChanged = true
    return message
  }

  // The unnamed statement gets a name too: another client may run between a Parse and its Bind.
  async #scopeStatement(client: Client, message: Buffer): Promise<Buffer> {
    const offset = statementNameOffset(message)
    if (offset === undefined) return message
    const name = readString(message, offset)
    const scoped = `${client.id}/${name}`
    if (typeOf(message) === Frontend.parse) {
      if (name === '') await this.#execute(closeStatement(scoped))
      client.statements.add(scoped)
    }
    return replaceString(message, offset, scoped)
  }

  // One client's UNLISTEN reaches the session, so the others' channels are put back before
  // anyone else can notify.
  async #restoreChannels(): Promise<void> {
    if (!this.#channelsChanged) return
    this.#channelsChanged = false
    const channels = [...this.#clients].flatMap((client) => [...client.channels])
    await this.#execute(query(listenOnlyTo(channels)))
  }

  /** Returns the replies, except notifications, which go to their listeners. */
  async #execute(message: Buffer): Promise<Buffer[]> {
    const output = new MessageReader()
    await this.#pglite.execProtocolRawStream(message, {
      // The bytes are a view of memory that Postgres reuses.
      onRawData: (bytes) => output.push(Buffer.from(bytes)),
    })
    const replies: Buffer[] = []
    for (let reply = output.next(); reply; reply = output.next()) {
      if (typeOf(reply) === Backend.notification) this.#notify(reply)
      else replies.push(reply)
    }
    return replies
  }

  #notify(notification: Buffer): void {
    const afterProcessId = BODY + 4
    const channel = readString(notification, afterProcessId)
    for (const client of this.#clients) {
      if (client.channels.has(channel)) client.send(notification)
    }
  }
}
