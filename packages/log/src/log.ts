import { unlessAborted } from '@runlore/contracts'
import type { Logger } from '@runlore/telemetry'
import { batched } from './batched.ts'
import { type Commit, type CommitResult, encodeCommit } from './commit.ts'
import { type DatabaseAddress, direct, type Sql } from './connection.ts'
import { createPools, isReadOnly, type Pools, type Trouble } from './pools.ts'
import { createWakeups, type Wakeups } from './wakeups.ts'
import { createWriter, type Write } from './writer.ts'

/** A process's handle on the database. */
export interface Log {
  address: DatabaseAddress
  /** A statement that passes its deadline is cancelled, and counts as an outage. */
  sql: Sql
  /** The same log, on a few connections of its own, for statements that may take minutes. */
  patient: Log
  pools: Pools
  commit: Write
  /** Tells a listener of each commit that this process makes. It must only take note. */
  onCommit(listener: (commit: Commit) => void): void
  wakeups: Wakeups
  logger: Logger
  close(): Promise<void>
}

export interface LogOptions {
  poolSize?: number
  /** For a command that a person waits for, and can interrupt. Its statements may take long. */
  isCommand?: boolean | undefined
}

const STATEMENT_SECONDS = 10
/** A connection that had gone silent while idle would hang for the whole deadline, so none is kept. */
const PATIENT = { max: 4, seconds: 900, idleSeconds: 1 }
const LAST_WAKEUPS_MS = 250
const COMMAND_SECONDS = 86_400

export function openLog(address: DatabaseAddress, logger: Logger, options: LogOptions = {}): Log {
  const { poolSize = 10, isCommand } = options
  const pools = createPools(logger)
  const seconds = isCommand ? COMMAND_SECONDS : STATEMENT_SECONDS
  const sql = pools.open(address, { max: poolSize, seconds })
  const patientSql = isCommand ? sql : pools.open(address, PATIENT)
  const unpooled = pools.open(direct(address), { max: 1, seconds: 2, graceSeconds: 1 })
  if (!isCommand && 'url' in address) pools.watch(unpooled)

  const wakeups = createWakeups({ sql, unpooled }, pools, logger)
  const write = createWriter({ sql, patientSql, pools, wakeups })
  const told: ((commit: Commit) => void)[] = []
  const log: Log = {
    address,
    sql,
    get patient() {
      return patient
    },
    pools,
    async commit(commit, signal) {
      const result = await write(commit, signal)
      if (result.status === 'committed') for (const tell of told) tell(commit)
      return result
    },
    onCommit: (tell) => void told.push(tell),
    wakeups,
    logger,
    async close() {
      await unlessAborted(wakeups.sent(), AbortSignal.timeout(LAST_WAKEUPS_MS)).catch(() => {})
      await pools.close()
    },
  }
  const patient: Log = isCommand ? log : (Object.create(log, { sql: { value: patientSql } }) as Log)
  return log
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

const HEALTH_TIMEOUT_MS = 2000

/** Why this process cannot write to the database, if it cannot. */
export async function troubleOf({ sql, pools }: Log): Promise<Trouble | undefined> {
  try {
    if (await unlessAborted(isReadOnly(sql), AbortSignal.timeout(HEALTH_TIMEOUT_MS))) {
      pools.report({ code: '25006' })
    }
    return pools.trouble()
  } catch {
    return 'database_unreachable'
  }
}

/** For a commit that is derived from another stream, and must not slip past an erasure of that. */
export async function commitAfter(
  { sql }: Log,
  streamId: string,
  commit: Commit,
): Promise<CommitResult> {
  for (;;) {
    const [{ result }] = await sql<[{ result: CommitResult | { status: 'busy' } }]>`
      select runlore.commit_after(${streamId}, ${encodeCommit(commit)}::text::jsonb) as result`
    if (result.status !== 'busy') return result
  }
}
