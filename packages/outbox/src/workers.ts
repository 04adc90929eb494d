import type { WorkerInfo } from '@runlore/contracts'
import type { Log } from '@runlore/log'

/** Whether some worker that is not shutting down could run this agent now. */
export async function hasLiveWorker({ sql }: Log, agent: string): Promise<boolean> {
  const able = JSON.stringify({ agents: [agent], handlers: ['run.execute'], draining: false })
  const workers = await sql`
    select from runlore.workers
    where scope = '' and now() - heartbeat_at < interval '2 s'
      and heartbeat_at > pg_postmaster_start_time() and details @> ${able}::text::jsonb`
  return workers.length > 0
}

/** Oldest first. A probe's workers are not part of the fleet. */
export async function listWorkers({ sql }: Log): Promise<WorkerInfo[]> {
  return sql<WorkerInfo[]>`
    select
      w.id, d.*, coalesce(held.running, 0) as running, now() - w.heartbeat_at <= w.timeout as alive,
      w.started_at, w.heartbeat_at
    from runlore.workers w
    cross join jsonb_to_record(w.details) as d (
      hostname text, pid integer, version text, handlers jsonb, agents jsonb,
      concurrency integer, draining boolean
    )
    left join (
      select worker_id, count(*) as running from runlore.outbox where status = 'running' group by 1
    ) held on held.worker_id = w.id
    where w.scope = '' order by w.started_at, w.id`
}
