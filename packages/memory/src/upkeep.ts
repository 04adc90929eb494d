import { setTimeout as sleep } from 'node:timers/promises'
import { createChores, draft } from '@runlore/log'
import { readSchedule, requestDueConsolidations } from './consolidation/schedule.ts'
import { closeIdleStretches } from './episodes/close.ts'
import { databaseTime } from './facts/write.ts'
import type { MemoryServices } from './services.ts'
import { userOf } from './user.ts'

const INTERVAL_MS = 5000

/** The work that time, rather than an event, makes due. Every worker runs it until it drains. */
export async function keepUpMemory(
  services: MemoryServices,
  scope: string,
  signal: AbortSignal,
): Promise<void> {
  const upkeep = createUpkeep(services, scope, signal)
  while (!signal.aborted) {
    await upkeep()
    await sleep(INTERVAL_MS, undefined, { signal }).catch(() => {})
  }
}

export function createUpkeep(
  services: MemoryServices,
  scope: string,
  signal: AbortSignal,
): () => Promise<void> {
  const { log, consolidation } = services
  const schedule = consolidation === false ? undefined : readSchedule(consolidation)
  let lastNight = 0

  const doChore = createChores(log.logger)

  async function consolidateIfDue(): Promise<void> {
    const [night] = schedule?.previousRuns(1, await databaseTime(log)) ?? []
    if (!night || night.getTime() === lastNight) return
    await requestDueConsolidations(log.patient, scope, night, signal)
    lastNight = night.getTime()
  }

  return async () => {
    await doChore('closing idle episodes', () => closeIdleStretches(services, scope, signal))
    await doChore('finding unindexed items', () => requestForgottenIndexing(services, scope))
    await doChore('scheduling consolidations', consolidateIfDue)
  }
}

/** An import, or a run that failed, queues items without an event that would have them indexed. */
async function requestForgottenIndexing({ log }: MemoryServices, scope: string): Promise<void> {
  const owners = await log.sql<
    { app: string; userId: string | null; id: string; eventId: string }[]
  >`
    with stale as materialized (
      select oldest.event_id, s.id, s.app, s.user_name as user_id
      from (
        select distinct on (user_key) event_id, queued_at from runlore.index_queue
        order by user_key, id
      ) oldest
      cross join lateral (select * from runlore.readable_events where id = oldest.event_id limit 1) e
      cross join lateral (select * from runlore.streams where id = e.stream_id limit 1) s
      where not e.erased and oldest.queued_at < runlore.now() - interval '30 s'
        and runlore.scope_of(s.app) = ${scope}
        and not exists (select from runlore.runs where id = e.run_id and finished_at is null)
      limit 1000
    ),
    -- Set ahead, so that a busy fleet is not asked again and again.
    taken as (
      update runlore.index_queue set queued_at = runlore.now() + interval '1 hour'
      where event_id = any (array(select event_id from stale)) and queued_at < runlore.now()
      returning event_id
    )
    select * from stale join taken using (event_id)`
  await Promise.all(
    owners.map(({ eventId, id, ...owner }) =>
      log.commit({
        stream: userOf(owner) ?? { id },
        guard: { sources: [eventId] },
        events: [draft('memory.index_requested', { messageIds: [] }, null)],
      }),
    ),
  )
}
