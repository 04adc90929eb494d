import { waitingForSchema } from '@runlore/contracts'
import type { Log } from '@runlore/log'

export const WAIT_CAUSES = ['queue', ...waitingForSchema.options]

export interface Waits {
  cause: string
  runs: number
  oldestSeconds: number
}

/**
 * Of all apps but scratch ones. A wait is as old as the last thing that the run got done: a run that
 * tries a model again every few seconds has still been waiting since its first try.
 */
export function countWaitingRuns({ sql }: Log): Promise<Waits[]> {
  return sql<Waits[]>`
    select
      coalesce(r.waiting_for, 'queue') as cause, count(*) as runs,
      greatest(0, extract(epoch from runlore.now() - min(greatest(r.due_at, done.at))))::float8
        as oldest_seconds
    from runlore.outbox o
    join runlore.runs r on r.id = o.event_id
    left join lateral (
      select at from runlore.events
      where stream_id = r.stream_id and seq between r.first_seq and r.last_seq and run_id = r.id
        and r.last_seq > r.first_seq
        and (
          type in ('model.completed', 'tool.completed', 'context.compacted', 'run.retried')
          or type = 'run.started' and r.steps = 0 and r.status = 'waiting'
        )
      order by seq desc limit 1
    ) done on true
    where o.status not in ('done', 'discarded') and o.handler = 'run.execute'
      and runlore.scope_of(o.app) = ''
      and r.status in ('queued', 'waiting') and r.due_at <= runlore.now() and r.fork is null
    group by 1`
}

/** A worker ends a run at its timeout. One that it holds for longer is stuck, and nothing else says so. */
export async function countOverdueRuns({ sql }: Log): Promise<number> {
  const [{ runs }] = await sql<[{ runs: number }]>`
    select count(*) as runs
    from runlore.outbox o
    join runlore.runs r on r.id = o.event_id and r.status = 'running'
    cross join lateral (
      select max(at) as at, (array_agg(data->>'definition' order by seq desc)
        filter (where type = 'run.started'))[1] as definition
      from runlore.events
      where stream_id = r.stream_id and seq between r.first_seq and r.last_seq and run_id = r.id
        and type in ('run.started', 'run.resumed', 'run.woken')
    ) claimed
    join runlore.agent_definitions agent on agent.hash = claimed.definition
    where o.status = 'running' and o.handler = 'run.execute' and runlore.scope_of(o.app) = ''
      and extract(epoch from runlore.now() - claimed.at)
        > (agent.definition->>'timeoutSeconds')::float8 + 1`
  return runs
}
