import { setTimeout as sleep } from 'node:timers/promises'
import { createChores, type Log } from '@runlore/log'

const FOLD_MS = 5000

/** A user's sessions are counted. An app's are added up from the changes that triggers note. */
export async function countSessions({ sql }: Log, app: string, userId?: string): Promise<number> {
  const [{ total }] = await (userId === undefined
    ? sql<[{ total: number }]>`
        select coalesce(sum(change), 0)::bigint as total from runlore.session_counts
        where app = ${app}`
    : sql<[{ total: number }]>`
        select count(*) as total from runlore.streams
        where app = ${app} and user_name = ${userId} and session_name <> ''`)
  return total
}

/** Keeps those changes few. Every worker runs it until it drains. */
export async function keepSessionCountsFolded(log: Log, signal: AbortSignal): Promise<void> {
  const doChore = createChores(log.logger)
  while (!signal.aborted) {
    await doChore('counting sessions', () => log.sql`select runlore.fold_session_counts()`)
    await sleep(FOLD_MS, undefined, { signal }).catch(() => {})
  }
}
