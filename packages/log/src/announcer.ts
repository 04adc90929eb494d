import { randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { batched } from './batched.ts'
import type { Sql } from './connection.ts'

/** A message is a topic and its keys, separated by spaces. Listeners also poll, so one may be lost. */
export interface Announcer {
  /** Marks this process's notifications, whose listeners here have been woken already. */
  mark: string
  /** For what has been committed. */
  announce(messages: string[]): void
  /** For what a transaction that may still be open has announced. */
  announceAfter(transactionId: string, message: string): void
  /** Resolves once all so far have been sent. */
  sent(): Promise<unknown>
}

/** A notification holds 8,000 bytes, and no key has over 100. */
const KEYS_AT_ONCE = 75
const LONGEST_PAUSE_MS = 100
/** Every commit announces its stream. Those that follow closely on a notification share the next. */
const STREAMS_EVERY_MS = 20

export function createAnnouncer(sql: Sql, deliver: (message: string) => void): Announcer {
  const mark = `@${randomBytes(6).toString('hex')}`
  const open = new Map<string, Set<string>>()
  let sending: Promise<unknown> = Promise.resolve()
  let watching: Promise<void> | undefined
  let unsent: string[][] = []
  let sentAt = -Infinity
  let timer: NodeJS.Timeout | undefined

  // It writes nothing else, so its commit does not wait for the WAL.
  const send = batched(async (lists: string[][]) => {
    const payloads = merged(lists.flat()).map((message) => `${message} ${mark}`)
    await sql`select pg_notify('runlore', payload) from unnest(${payloads}::text[]) payload`
    return []
  })

  function announce(messages: string[]): void {
    if (messages.length === 0) return
    messages.forEach(deliver)
    unsent.push(messages)
    const waitMs = sentAt + STREAMS_EVERY_MS - performance.now()
    const canWait = waitMs > 0 && messages.every((message) => message.startsWith('stream '))
    if (canWait) timer ??= setTimeout(flush, waitMs)
    else flush()
  }

  function flush(): void {
    if (unsent.length === 0) return
    clearTimeout(timer)
    sending = send(unsent.flat()).catch(() => {})
    unsent = []
    sentAt = performance.now()
    timer = undefined
  }

  async function watch(): Promise<void> {
    for (let pauseMs = 1; open.size > 0; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
      await sleep(pauseMs)
      const asked = Array.from(open.keys())
      const unended = await sql<{ id: string }[]>`
        select id from unnest(${asked}::text[]) id
        where pg_xact_status(id::xid8) = 'in progress'`.catch(() => [])
      for (const id of new Set(asked).difference(new Set(unended.map((row) => row.id)))) {
        announce(Array.from(open.get(id) ?? []))
        open.delete(id)
        pauseMs = 0.5
      }
    }
    watching = undefined
  }

  return {
    mark,
    announce,
    announceAfter(id, message) {
      open.set(id, (open.get(id) ?? new Set<string>()).add(message))
      watching ??= watch()
    },
    async sent() {
      flush()
      await watching
      flush()
      await sending
    },
  }
}

function merged(messages: string[]): string[] {
  const split = messages.map((message) => message.split(' '))
  return Array.from(Map.groupBy(split, ([topic]) => topic)).flatMap(([topic, lists]) => {
    const keys = Array.from(new Set(lists.flatMap((list) => list.slice(1))))
    return Array.from({ length: Math.ceil(keys.length / KEYS_AT_ONCE) }, (_, page) =>
      [topic, ...keys.slice(page * KEYS_AT_ONCE, (page + 1) * KEYS_AT_ONCE)].join(' '),
    )
  })
}
