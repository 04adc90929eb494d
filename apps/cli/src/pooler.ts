import { explainDatabaseError, isBehindPooler, isOutage, namesPooler } from '@runlore/log'
import type { Settings } from './settings.ts'

export const POOLER_ADVICE =
  'Set RUNLORE_DIRECT_DATABASE_URL to Postgres itself, or to a pooler in session mode.'

/**
 * A pooler in transaction mode forgets prepared statements, and having a direct URL is what turns
 * them off. If the operator gave none, the pooler's own stands in: all works, but by polling.
 */
export async function allowForPooler(settings: Settings, onFound: () => void): Promise<Settings> {
  const { DATABASE_URL: url, RUNLORE_DIRECT_DATABASE_URL: directUrl } = settings
  if (url === undefined) return settings
  if (directUrl === undefined) {
    if (!namesPooler(url) && !(await isBehindPooler(url).catch(unlessAway))) return settings
    onFound()
  }
  // PgBouncer 1.18 hands the server on after the first of two pipelined queries, and the second
  // then hangs or fails.
  const unpipelined = `${url}${url.includes('?') ? '&' : '?'}max_pipeline=1`
  return { ...settings, DATABASE_URL: unpipelined, RUNLORE_DIRECT_DATABASE_URL: directUrl ?? url }
}

/** Any other fault comes again on opening the database, which explains it. An outage may not. */
function unlessAway(error: unknown): false {
  if (isOutage(error)) throw explainDatabaseError(error)
  return false
}
