import { type StoredEvent, upgradeEvent } from '@runlore/contracts'
import postgres from 'postgres'
import { forDriver } from './database-url.ts'

export type Sql = postgres.Sql
export type Transaction = postgres.TransactionSql
export type Queryable = Sql | Transaction
export type Fragment = postgres.Fragment

export type DatabaseAddress =
  | { url: string; directUrl?: string | undefined }
  | { socket: { host: string; port: number; user: string; database: string } }

const TIMESTAMPTZ = 1184
const BIGINT = 20

export interface PoolOptions {
  max: number
  /** The deadline of each statement, its wait for a connection included. 0 is none. */
  seconds: number
  /** How long Postgres then has to confirm the cancellation, before the connection is closed. */
  graceSeconds?: number
  idleSeconds?: number
  /** What pg_stat_activity shows as the application's name. */
  name?: string
}

export type DriverOptions = Pick<postgres.Options<never>, 'host' | 'port' | 'onclose' | 'onnotice'>
export type Notice = postgres.Notice

/** Rows come back as the API shows them: camelCase columns, RFC 3339 times, counts as numbers. */
export function connect(
  address: DatabaseAddress,
  pool: PoolOptions,
  more: DriverOptions = {},
): Sql {
  const options = {
    onnotice: false as const,
    ...more,
    max: pool.max,
    idle_timeout: pool.idleSeconds,
    connect_timeout: 5,
    keep_alive: 10,
    backoff: (attempts: number) => Math.min(0.05 * 2 ** attempts, 1),
    connection: {
      application_name: pool.name ?? 'runlore',
      TimeZone: 'UTC',
      DateStyle: 'ISO, MDY',
    },
    transform: { column: { from: postgres.toCamel }, row: { from: withCurrentEvent } },
    types: {
      time: { from: [TIMESTAMPTZ], parse: parseTime },
      count: { from: [BIGINT], parse: Number },
    },
  }
  // The embedded database cannot cancel a statement, and has no network to lose one in.
  if ('socket' in address) return postgres({ ...address.socket, ssl: false, ...options })
  return postgres(forDriver(address.url), {
    ...options,
    query_timeout: pool.seconds,
    cancel_timeout: pool.graceSeconds ?? 2,
    // A pooler in transaction mode is the reason to have a direct URL, and forgets named statements.
    prepare: address.directUrl === undefined,
  })
}

/** Every query that reads events passes here, so no other code meets an old version of one. */
function withCurrentEvent(row: postgres.Row): postgres.Row {
  return 'version' in row && 'type' in row && 'data' in row ? upgradeEvent(row as StoredEvent) : row
}

/** LISTEN and session locks need a connection that no pooler shares. */
export function direct(address: DatabaseAddress): DatabaseAddress {
  return 'url' in address ? { url: address.directUrl ?? address.url } : address
}

function parseTime(text: string): string {
  return new Date(text.replace(' ', 'T').replace(/([+-]\d\d)$/, '$1:00')).toISOString()
}

/** Joins the conditions that are given, for a `where` clause with optional filters. */
export function allOf(sql: Queryable, conditions: (Fragment | false | '' | undefined)[]): Fragment {
  return conditions.reduce<Fragment>(
    (all, condition) => (condition ? sql`${all} and ${condition}` : all),
    sql`true`,
  )
}
