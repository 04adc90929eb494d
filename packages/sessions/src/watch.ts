import { setTimeout as sleep } from 'node:timers/promises'
import type { AnsweredBy } from '@runlore/contracts'
import { batchedRead, type Log, throughOutage } from '@runlore/log'
import type { SessionAddress } from './sessions.ts'

const POLL_MS = 1000
/** Shorter, because nothing announces a session that has no stream yet. */
const POLL_MISSING_MS = 400

export interface SessionHead {
  /** Of its stream. */
  id: string
  version: number
  answeredBy: AnsweredBy
}

/** Batched, so that the polls of many open tabs are few statements. */
export const findSessionHead = batchedRead(async (sql, addresses: SessionAddress[]) => {
  const heads = await sql<(SessionHead & { place: number })[]>`
    select wanted.place::integer, s.id, s.last_seq as version,
      runlore.answered_by(s.id) as answered_by
    from unnest(
      ${addresses.map(({ app }) => app)}::text[],
      ${addresses.map(({ userId }) => userId)}::text[],
      ${addresses.map(({ sessionId }) => sessionId)}::text[]
    ) with ordinality wanted (app, user_name, session_name, place)
    cross join lateral (
      select id, last_seq from runlore.streams
      where app = wanted.app and user_name = wanted.user_name and session_name = wanted.session_name
      limit 1
    ) s`
  const byPlace = new Map(heads.map(({ place, ...head }) => [place, head]))
  return addresses.map((_, index) => byPlace.get(index + 1))
})

/** The session as it stands: now, after each commit, and once a second. Undefined while there is none. */
export async function* watchSession(
  log: Log,
  address: SessionAddress,
  signal: AbortSignal,
): AsyncGenerator<SessionHead | undefined> {
  const read = (): Promise<SessionHead | undefined> =>
    throughOutage(signal, () => findSessionHead(log, address))
  while (!signal.aborted) {
    const id = (await read())?.id
    if (id === undefined) {
      yield undefined
      await sleep(POLL_MISSING_MS, undefined, { signal }).catch(() => {})
      continue
    }
    const watch = log.wakeups.watch('stream', id)
    try {
      for (let head = await read(); head?.id === id && !signal.aborted; head = await read()) {
        yield head
        await watch.changed(POLL_MS, signal)
      }
    } finally {
      watch.stop()
    }
  }
}
