import { randomUUID } from 'node:crypto'
import { connect, type Sql } from './connection.ts'
import type { Log } from './log.ts'

export interface ServerFacts {
  major: number
  /** Null if the server does not have the extension at all. */
  pgvector: string | null
  /** Whether Runlore's schema has ever been installed. */
  installed: boolean
}

/** Changes nothing, and needs no schema. */
export async function inspectServer(sql: Sql): Promise<ServerFacts> {
  const [facts] = await sql<[ServerFacts]>`
    select
      current_setting('server_version_num')::integer / 10000 as major,
      (
        select coalesce(installed_version, default_version)
        from pg_available_extensions where name = 'vector'
      ) as pgvector,
      exists (
        select from pg_catalog.pg_tables where schemaname = 'runlore' and tablename = 'migrations'
      ) as installed`
  return facts
}

/** Whether clients share the server's connections, as behind a pooler in transaction mode. */
export async function isBehindPooler(url: string): Promise<boolean> {
  const open = (): Sql => connect({ url, directUrl: url }, { max: 1, seconds: 10 })
  const ask = (sql: Sql) => sql<[{ pid: number }]>`select pg_backend_pid() as pid`
  const [one, other] = [open(), open()]
  try {
    // A pooler greets its clients with a process id of its own making. So do proxies that pool nothing.
    const first = await ask(one)
    if (first[0].pid === first.state.pid) return false
    const [ones, others] = [new Set([first[0].pid]), new Set<number>()]
    for (const sql of [one, other, one, other, other]) {
      const seen = sql === one ? ones : others
      seen.add((await ask(sql))[0].pid)
    }
    return ones.size > 1 || others.size > 1 || others.has(first[0].pid)
  } finally {
    await Promise.all([one.end({ timeout: 1 }), other.end({ timeout: 1 })])
  }
}

/** Whether a notification that this process sends comes back to it. */
export async function hearsNotifications({ sql, wakeups }: Log): Promise<boolean> {
  const key = randomUUID()
  let wakes = 0
  const stop = wakeups.on('task', key, () => wakes++)
  const watch = wakeups.watch('task', key)
  try {
    // Starting to listen wakes everyone once, so only a second wake is a notification. One sent
    // sooner could arrive with the reply to LISTEN, even through a pooler that drops all others.
    await watch.changed(3000)
    for (let tries = 0; tries < 12 && wakes < 2; tries++) {
      await sql`select pg_notify('runlore', ${`task ${key}`})`
      await watch.changed(250)
    }
    return wakes >= 2
  } finally {
    stop()
    watch.stop()
  }
}

/** By the database's clock, which is the one that stamped the rows. */
export async function timeAgo({ sql }: Log, ms: number): Promise<string> {
  const [{ time }] = await sql<[{ time: string }]>`
    select runlore.now() - ${ms}::float8 * interval '1 ms' as time`
  return time
}
