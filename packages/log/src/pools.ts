import { randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Logger } from '@runlore/telemetry'
import {
  connect,
  type DatabaseAddress,
  type DriverOptions,
  type Notice,
  type PoolOptions,
  type Sql,
} from './connection.ts'
import { errorCode, isOutage } from './outage.ts'

/** Why the database cannot be used, if it cannot. */
export type Trouble = 'database_unreachable' | 'database_read_only' | 'database_full'

/**
 * All of a process's connections. After a failover they are all silent, or all lead to a server that
 * is now read-only, and finding that out for each in turn would take minutes. So the first sign of
 * either replaces them all.
 */
export interface Pools {
  /** The result stays the same object when its connections are replaced. */
  open(address: DatabaseAddress, options: PoolOptions): Sql
  /** Closes one of them for good. */
  end(sql: Sql): Promise<void>
  /** To be told why a write has failed. */
  report(error: unknown): void
  /** What has kept a write from succeeding in the last few seconds. */
  trouble(): Trouble | undefined
  onRenewal(listener: () => void): void
  /** There is one such listener. */
  onNotice(listener: (notice: Notice) => void): void
  /** Asks the server how it is, again and again, until the pools are closed. */
  watch(sql: Sql): void
  close(): Promise<void>
}

const WATCH_MS = 1000
const TROUBLE_MS = 3000

export function createPools(logger: Logger): Pools {
  const members = new Map<Sql, { current: Sql; reopen: () => Sql }>()
  const listeners: (() => void)[] = []
  const closing = new AbortController()
  // runlore.announce knows our connections by this name.
  const prefix = `runlore ${randomBytes(6).toString('hex')}.`
  let hear: ((notice: Notice) => void) | undefined
  let renewals = 0
  let renewedAt = 0
  let readOnlyHosts = 0
  let last: { trouble: Trouble; at: number } | undefined

  function renew(why: Trouble): void {
    if (closing.signal.aborted || Date.now() - renewedAt < WATCH_MS) return
    if (trouble() !== why) logger.warn({ why }, 'replacing all connections to the database')
    renewals++
    renewedAt = Date.now()
    if (why === 'database_read_only') readOnlyHosts++
    for (const member of members.values()) {
      const old = member.current
      member.current = member.reopen()
      // Whatever is in flight fails as an outage, and is repeated or answered with 503.
      void old.end({ timeout: 0 }).catch(() => {})
      // On each, since the server may have room for only one more.
      void endLeftovers(member.current, renewals)
    }
    for (const listener of listeners) listener()
  }

  /** A server that never heard of their closing would keep them for hours, until it had no more. */
  async function endLeftovers(sql: Sql, generation: number): Promise<void> {
    while (generation === renewals && !closing.signal.aborted) {
      const left = await sql`
        select case when wait_event_type = 'Client' then pg_terminate_backend(pid) end
        from pg_stat_activity
        where application_name = any (
          select ${prefix}::text || earlier from generate_series(0, ${generation - 1}::integer) earlier
        )`.catch((error: unknown) => (isOutage(error) ? [error] : []))
      if (left.length === 0) return
      await sleep(WATCH_MS, undefined, { ref: false })
    }
  }

  function open(address: DatabaseAddress, options: PoolOptions): Sql {
    function create(hosts?: DriverOptions): Sql {
      const generation = renewals
      const named = { ...options, name: prefix + generation }
      return connect(address, named, {
        ...hosts,
        onnotice: (notice) => hear?.(notice),
        onclose(_: number, error?: Error) {
          const wasSilent = errorCode(error?.cause) === 'CANCEL_UNANSWERED'
          // Later, since the driver is in the middle of closing that one.
          if (wasSilent && generation === renewals) setImmediate(renew, 'database_unreachable')
        },
      })
    }
    const first = create()
    const { host, port } = first.options
    // A former primary that is merely set to read-only still passes for one, so the next host leads.
    const rotated = <T>(list: T[]): T[] =>
      list.map((_, index) => list[(index + readOnlyHosts) % list.length] as T)
    const hosts = (): object =>
      host.length > 1 ? { host: rotated(host), port: rotated(port) } : {}
    const member = { current: first, reopen: () => create(hosts()) }
    const sql = new Proxy(first, {
      apply: (_, self, args): unknown => Reflect.apply(member.current, self, args),
      get: (_, name): unknown => Reflect.get(member.current, name),
    })
    members.set(sql, member)
    return sql
  }

  function report(error: unknown): void {
    if (!isOutage(error)) return
    const code = errorCode(error)
    // Our own closing of a connection says nothing about the server.
    if (code === 'CONNECTION_DESTROYED' && Date.now() - renewedAt < WATCH_MS) return
    if (code === '25006') renew('database_read_only')
    if (code === '53100' && trouble() !== 'database_full')
      logger.warn("the database's disk is full")
    const found = code === '25006' ? 'database_read_only' : 'database_unreachable'
    last = { trouble: code === '53100' ? 'database_full' : found, at: Date.now() }
  }

  function trouble(): Trouble | undefined {
    return last && Date.now() - last.at < TROUBLE_MS ? last.trouble : undefined
  }

  async function watch(sql: Sql): Promise<void> {
    while (!closing.signal.aborted) {
      try {
        if (await isReadOnly(sql)) report({ code: '25006' })
      } catch (error) {
        // A statement that waits for a connection which never comes would use up its whole deadline.
        if (errorCode(error) === 'CONNECT_TIMEOUT') renew('database_unreachable')
      }
      await sleep(WATCH_MS, undefined, { signal: closing.signal, ref: false }).catch(() => {})
    }
  }

  return {
    open,
    async end(sql) {
      members.delete(sql)
      await sql.end({ timeout: 1 })
    },
    report,
    trouble,
    onRenewal: (listener) => void listeners.push(listener),
    onNotice: (listener) => void (hear = listener),
    watch: (sql) => void watch(sql),
    async close() {
      closing.abort()
      await Promise.all(Array.from(members.values(), ({ current }) => current.end({ timeout: 2 })))
    },
  }
}

export async function isReadOnly(sql: Sql): Promise<boolean> {
  const [server] = await sql<[{ readOnly: boolean }]>`
    select current_setting('transaction_read_only')::boolean as read_only`
  return server.readOnly
}
