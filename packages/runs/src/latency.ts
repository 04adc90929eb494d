import type { Log } from '@runlore/log'

export const LATENCY_QUANTILES = [0.5, 0.95, 0.99]

const MAX_EVENTS = 20_000

export interface RunLatency {
  agent: string
  runs: number
  failed: number
  /** Seconds from being due to starting, at each of the quantiles. */
  wait: number[]
  /** Seconds from being due to ending. */
  duration: number[]
}

/**
 * Of the runs that succeeded or failed in the last five minutes. Event ids are in order of time, so
 * the end of the primary key holds those endings, and the cost does not grow with the log.
 */
export async function recentRunLatency({ sql }: Log): Promise<RunLatency[]> {
  return sql<RunLatency[]>`
    select
      r.agent, count(*) as runs, count(*) filter (where r.status = 'failed') as failed,
      percentile_cont(${LATENCY_QUANTILES}::float8[]) within group (
        order by greatest(0, extract(epoch from coalesce(r.started_at, r.finished_at) - r.due_at))
      ) as wait,
      percentile_cont(${LATENCY_QUANTILES}::float8[]) within group (
        order by greatest(0, extract(epoch from r.finished_at - r.due_at))
      ) as duration
    from (select id, type, run_id, at from runlore.events order by id desc limit ${MAX_EVENTS}) e
    cross join lateral (
      select * from runlore.runs where id = e.run_id and end_event_id = e.id limit 1
    ) r
    where e.type in ('run.succeeded', 'run.failed') and e.at > runlore.now() - interval '5 min'
      and runlore.scope_of(r.app) = '' and r.fork is null
    group by r.agent`
}
