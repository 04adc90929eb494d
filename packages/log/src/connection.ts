import postgres from 'postgres'

export type Sql = postgres.Sql
export type Transaction = postgres.TransactionSql
export type Queryable = Sql | Transaction
export type Fragment = postgres.Fragment

export type DatabaseAddress =
  | { url: string; directUrl?: string | undefined }
  | { socket: { host: string; port: number; user: string; database: string } }

const TIMESTAMPTZ = 1184
const BIGINT = 20

/** Rows come back as the API shows them: camelCase columns, RFC 3339 times, counts as numbers. */
export function connect(address: DatabaseAddress, max: number): Sql {
  const options = {
    max,
    connect_timeout: 10,
    keep_alive: 10,
    backoff: (attempts: number) => Math.min(0.05 * 2 ** attempts, 1),
    onnotice: false as const,
    connection: { application_name: 'runlore', TimeZone: 'UTC' },
    transform: { column: { from: postgres.toCamel } },
    types: {
      time: { from: [TIMESTAMPTZ], parse: parseTime },
      count: { from: [BIGINT], parse: Number },
    },
  }
  if ('socket' in address) return postgres({ ...address.socket, ssl: false, ...options })
  // A pooler in transaction mode is the reason to have a direct URL, and forgets named statements.
  return postgres(address.url, { ...options, prepare: address.directUrl === undefined })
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
