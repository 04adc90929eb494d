import type { Trouble } from '@runlore/contracts'
import type { Fragment, Log, Queryable } from '@runlore/log'
import { RUN_HANDLER } from './ending.ts'

/** A shorter wait for a free worker, a slot, a budget or a quota is ordinary. */
const PATIENCE = '30 s'

/** What holds an app's open runs up, then why runs have failed in the last so many minutes. */
export async function listTroubles({ sql }: Log, app: string, minutes: number): Promise<Trouble[]> {
  return sql<Trouble[]>`
    select cause, agent, code, runs, since, newest[1]::uuid as run_id, (
      select content->>'message' from runlore.readable_events where id = newest[2]::uuid
    ) as message
    from (
      select
        cause, agent, code, count(*) as runs, min(since) as since,
        max(array[id::text, error_id::text] collate "C") as newest
      from (${heldUp(sql, app)} union all ${failed(sql, app, minutes)}) each_run
      where cause is not null
      group by 1, 2, 3
    ) grouped
    where cause not in ('queue', 'budget', 'model_line')
      or since < runlore.now() - ${PATIENCE}::text::interval
    order by cause = 'failed', runs desc, cause, agent, code`
}

function failed(sql: Queryable, app: string, minutes: number): Fragment {
  return sql`
    select 'failed', r.agent, r.error_code, r.finished_at, r.id, r.end_event_id
    from runlore.runs r join runlore.streams s on s.id = r.stream_id and not s.erased
    where r.app = ${app} and r.status = 'failed' and r.fork is null
      and r.finished_at >= runlore.now() - ${minutes}::integer * interval '1 min'`
}

/** A run that waits for a person, a timer, its children or its session's turn has no cause. */
function heldUp(sql: Queryable, app: string): Fragment {
  const servesRuns = JSON.stringify({ handlers: [RUN_HANDLER], draining: false })
  return sql`
    select
      case
        when r.status = 'queued' and (
          slot.run_id is not null or o.status = 'pending'
        ) and coalesce(pause.paused, limits.paused) then 'paused'
        when r.waiting_for = 'worker' or o.status <> 'parked' and not exists (
          select from runlore.workers
          where scope = '' and now() - heartbeat_at <= timeout
            and details @> ${servesRuns}::text::jsonb
        ) then 'no_worker'
        when failing.id is not null then 'model_failing'
        when r.waiting_for = 'model' then 'model_line'
        when r.waiting_for = 'budget' then 'budget'
        when r.status = 'queued' and (o.status = 'pending' or not slot.granted) then 'queue'
      end as cause,
      r.agent, failing.code, coalesce(failing.since, greatest(r.due_at, done.at)) as since, r.id,
      failing.id as error_id
    from runlore.runs r
    join runlore.outbox o on o.event_id = r.id and o.handler = ${RUN_HANDLER}
    left join runlore.run_slots slot on slot.run_id = r.id
    left join runlore.agent_pauses pause on (pause.app, pause.agent) = (r.app, r.agent)
    left join runlore.agent_limits limits on (limits.app, limits.agent) = (r.app, r.agent)
    left join lateral (
      select at, seq from runlore.events
      where r.last_seq > r.first_seq and stream_id = r.stream_id and run_id = r.id
        and seq between r.first_seq and r.last_seq and type in (
          'model.completed', 'tool.completed', 'operation.completed', 'context.compacted',
          'run.routed', 'run.retried')
      order by seq desc limit 1
    ) done on true
    -- The calls that have failed since the run last got something done.
    left join lateral (
      select id, data->>'code' as code, min(at) over () as since from runlore.events
      where r.status <> 'queued' and stream_id = r.stream_id and run_id = r.id
        and seq > coalesce(done.seq, r.first_seq) and seq <= r.last_seq and type = 'model.failed'
      order by seq desc limit 1
    ) failing on true
    where r.app = ${app} and r.status in ('queued', 'running', 'waiting')
      and r.fork is null and r.due_at <= runlore.now()`
}
