import type { RunFilter } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { runConditions } from '@runlore/runs'

/** The latest ended runs that match and can be forked. Cancelled ones have no outcome to compare with. */
export async function chooseRuns(
  { sql }: Log,
  app: string,
  filter: RunFilter,
  { limit, isRouter }: { limit: number; isRouter: boolean },
): Promise<{ runIds: string[]; hasMore: boolean }> {
  // A routed run is listed under the agent that has answered it.
  const { agent = '', ...others } = filter
  const matches = isRouter
    ? sql`${runConditions(sql, app, others)}
        and (select data->>'agent' from runlore.events where id = r.id) = ${agent}`
    : runConditions(sql, app, filter)
  const runs = await sql<{ id: string }[]>`
    select r.id from runlore.runs r join runlore.streams s on s.id = r.stream_id and not s.erased
    where ${matches} and r.started_at is not null and r.finished_at is not null
      and r.workflow is null
      and (r.status <> 'cancelled' or ${filter.status === 'cancelled'})
      and not exists (select from runlore.tombstones where target = r.id)
    order by r.created_at desc, r.id desc limit ${limit + 1}`
  return { runIds: runs.slice(0, limit).map(({ id }) => id), hasMore: runs.length > limit }
}
