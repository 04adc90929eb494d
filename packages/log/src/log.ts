import type { Logger } from '@runlore/telemetry'
import { batched } from './batched.ts'
import type { Commit } from './commit.ts'
import { connect, type DatabaseAddress, direct, type Sql } from './connection.ts'
import { createWakeups, type Wakeups } from './wakeups.ts'
import { createWriter, type Write } from './writer.ts'

/** A process's handle on the database. */
export interface Log {
  address: DatabaseAddress
  sql: Sql
  commit: Write
  /** Tells a listener of each commit that this process makes. It must only take note. */
  onCommit(listener: (commit: Commit) => void): void
  wakeups: Wakeups
  logger: Logger
  close(): Promise<void>
}

export function openLog(address: DatabaseAddress, logger: Logger, poolSize = 10): Log {
  const sql = connect(address, poolSize)
  const listener = connect(direct(address), 1)
  const write = createWriter(sql)
  const told: ((commit: Commit) => void)[] = []
  return {
    address,
    sql,
    async commit(commit, signal) {
      const result = await write(commit, signal)
      if (result.status === 'committed') for (const tell of told) tell(commit)
      return result
    },
    onCommit: (tell) => void told.push(tell),
    wakeups: createWakeups(listener, logger),
    logger,
    async close() {
      await Promise.all([sql.end({ timeout: 2 }), listener.end({ timeout: 2 })])
    },
  }
}

/** Makes something once for each log, such as a cache. */
export function perLog<T>(make: (log: Log) => T): (log: Log) => T {
  const made = new WeakMap<Log, T>()
  return (log) => {
    const value = made.get(log) ?? make(log)
    made.set(log, value)
    return value
  }
}

/** A read on the path of every run: concurrent callers share one statement. */
export function batchedRead<Key, Result>(
  read: (sql: Sql, keys: Key[]) => Promise<Result[]>,
): (log: Log, key: Key) => Promise<Result> {
  const reader = perLog(({ sql }) => batched((keys: Key[]) => read(sql, keys)))
  return (log, key) => reader(log)(key)
}

export async function ping({ sql }: Log): Promise<void> {
  await sql`select runlore.now()`
}
