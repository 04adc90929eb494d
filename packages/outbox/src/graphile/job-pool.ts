import { type Log, throughOutage } from '@runlore/log'
import type { Heartbeat } from '../heartbeat.ts'
import { ownVersion, REINSTALL, TAKE_JOBS } from './known.ts'
import { asPgPool, type Pool, send } from './pg-pool.ts'

export interface JobPool {
  pool: Pool
  /** By the id of a lane's pool, the app whose job it has started last. The next app is served next. */
  lastApps: Map<string, string>
  hasRefused: () => boolean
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
  let hasRefused = false
  const pool = asPgPool(async (query) => {
    const own = ownVersion(query, lastApps)
    if (!own) {
      const statement = query.name ?? query.text
      const message = `graphile-worker sent an unknown statement, so no more work is taken. ${REINSTALL}`
      if (!hasRefused) logger.error({ statement }, message)
      hasRefused = true
      return []
    }
    let attempts = 0
    try {
      return await throughOutage(abandoned, async () => {
        attempts++
        if (own.text === TAKE_JOBS && (hasRefused || !isFresh())) return []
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
  return { pool, lastApps, hasRefused: () => hasRefused }
}
