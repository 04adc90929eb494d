import { EventEmitter } from 'node:events'
import { type Log, type Queryable, throughOutage, type Transaction } from '@runlore/log'
import type { Pool } from 'pg'
import type { Heartbeat } from './heartbeat.ts'

interface Query {
  name?: string
  text: string
  values?: unknown[]
}

type Run = (query: Query) => Promise<unknown[]>

/**
 * graphile-worker asks for a `pg` pool. This one borrows our connections, so that there is a single
 * reading of DATABASE_URL and a single pool to size. Its LISTEN goes nowhere: we do the nudging.
 */
function asPgPool(run: Run): Pool {
  const client = (send: Run): EventEmitter =>
    Object.assign(new EventEmitter().setMaxListeners(0), {
      release() {},
      async query(query: string | Query, values?: unknown[]) {
        return { rows: await send(typeof query === 'string' ? { text: query, values } : query) }
      },
    })
  const worker = client(run)
  const deaf = client(async () => [])
  const pool = Object.assign(new EventEmitter(), {
    async connect(listen?: (error: undefined, client: unknown, release: () => void) => void) {
      // As from a real pool, the client arrives after graphile-worker has finished setting up.
      if (listen) queueMicrotask(() => listen(undefined, deaf, () => {}))
      return worker
    },
  })
  // It warns about a pool without these.
  pool.on('error', () => {}).on('connect', () => {})
  return pool as unknown as Pool
}

function send(sql: Queryable, { text, values }: Query): Promise<unknown[]> {
  if (!values) return sql.unsafe(text).simple().transform(false)
  return sql.unsafe(text, values as never[], { prepare: true }).transform(false)
}

const TAKE_JOBS = 'select * from runlore.take_jobs($1, $2, $3, $4)'

export interface JobPool {
  pool: Pool
  /** By the id of a lane's pool, the app whose job it has started last. The next app is served next. */
  lastApps: Map<string, string>
}

/** Swaps graphile-worker's statements, known by their names, for db/functions/outbox/jobs.sql. */
function ownVersion(query: Query, lastApps: Map<string, string>): Query {
  const { name = '', values = [] } = query
  const [, verb, count] = /^(get|return|complete)_jobs?(\d*)\//.exec(name) ?? []
  if (verb === 'get') {
    const lastApp = lastApps.get(values[0] as string) ?? ''
    return { text: TAKE_JOBS, values: [...values, count || 1, lastApp] }
  }
  if (verb === 'return') return { text: 'select from runlore.return_jobs($1, $2)', values }
  if (verb === 'complete') {
    return { text: 'select from runlore.finish_jobs($1)', values: [values.flat()] }
  }
  return query
}

/**
 * As it comes, graphile-worker dies or stops silently when the database does, so its queries wait
 * out the outage. One of them may have locked jobs without our hearing of it: hence `noteOutage`.
 */
export function createJobPool(
  { sql, logger, pools }: Log,
  abandoned: AbortSignal,
  { noteOutage, isFresh }: Pick<Heartbeat, 'noteOutage' | 'isFresh'>,
): JobPool {
  const lastApps = new Map<string, string>()
  const pool = asPgPool(async (query) => {
    let attempts = 0
    try {
      return await throughOutage(abandoned, async () => {
        attempts++
        const own = ownVersion(query, lastApps)
        if (own.text === TAKE_JOBS && !isFresh()) return []
        return send(sql, own).catch((error: unknown) => {
          pools.report(error)
          throw error
        })
      })
    } catch (error) {
      if (!abandoned.aborted) logger.error({ error }, 'a query of the job queue failed')
      // No rows is always a safe answer: the reaper mends whatever was left locked or lost.
      attempts++
      return []
    } finally {
      if (attempts > 1) noteOutage()
    }
  })
  return { pool, lastApps }
}

/** For graphile-worker's migrations, inside our transaction instead of its own. */
export function createMigrationPool(transaction: Transaction): Pool {
  return asPgPool(async (query) => {
    if (/^(begin|commit|rollback)$/.test(query.text)) return []
    // It finds out that it is not installed by failing to read its own table.
    return transaction.savepoint((savepoint) => send(savepoint, query))
  })
}
