import { EventEmitter } from 'node:events'
import type { Queryable } from '@runlore/log'
import type { RunnerOptions } from 'graphile-worker'

export type Pool = NonNullable<RunnerOptions['pgPool']>

export interface Query {
  name?: string
  text: string
  values?: unknown[]
}

type Run = (query: Query) => Promise<unknown[]>

/**
 * graphile-worker asks for a `pg` pool. This one borrows our connections, so that there is a single
 * reading of DATABASE_URL and a single pool to size. Its LISTEN goes nowhere: we do the nudging.
 */
export function asPgPool(run: Run): Pool {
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

export function send(sql: Queryable, { text, values }: Query): Promise<unknown[]> {
  if (!values) return sql.unsafe(text).simple().transform(false)
  return sql.unsafe(text, values as never[], { prepare: true }).transform(false)
}
