import { isBehindPooler } from '@runlore/log'
import type { Settings } from './settings.ts'

export const POOLER_ADVICE =
  'Set RUNLORE_DIRECT_DATABASE_URL to Postgres itself, or to a pooler in session mode.'

/**
 * A pooler in transaction mode forgets prepared statements, and having a direct URL is what turns
 * them off. If the operator gave none, the pooler's own stands in: all works, but by polling.
 */
export async function allowForPooler(settings: Settings, onFound: () => void): Promise<Settings> {
  const { DATABASE_URL: url, RUNLORE_DIRECT_DATABASE_URL: directUrl } = settings
  if (url === undefined || directUrl !== undefined) return settings
  // Whatever goes wrong here goes wrong again on opening the database, which explains it.
  if (!(await isBehindPooler(url).catch(() => false))) return settings
  onFound()
  return { ...settings, RUNLORE_DIRECT_DATABASE_URL: url }
}
