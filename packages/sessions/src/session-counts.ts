import { setTimeout as sleep } from 'node:timers/promises'
import type { SessionQuery } from '@runlore/contracts'
import { createChores, type Log } from '@runlore/log'

const FOLD_MS = 5000

/** A user's sessions are counted. An app's are added up from the changes that triggers note. */
export async function countSessions(
  { sql }: Log,
  app: string,
  { userId, answeredBy }: Pick<SessionQuery, 'userId' | 'answeredBy'>,
): Promise<number> {
  const all = sql`(select coalesce(sum(change), 0) from runlore.session_counts where app = ${app})`
  const human = sql`(select count(*) from runlore.hand_overs where app = ${app})`
  const ofApp = { all, human, agent: sql`${all} - ${human}` }[answeredBy ?? 'all']
  const [{ total }] = await (userId === undefined
    ? sql<[{ total: number }]>`select (${ofApp})::bigint as total`
    : sql<[{ total: number }]>`
        select count(*) as total from runlore.streams
        where app = ${app} and user_name = ${userId} and session_name <> ''
          ${answeredBy ? sql`and runlore.answered_by(id) = ${answeredBy}` : sql``}`)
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
