import type { RunStats } from '@runlore/contracts'
import type { Log } from '@runlore/log'

const BUCKETS = 60

/** The runs created in the last so many minutes, over time, and those that are open now. */
export async function runStats({ sql }: Log, app: string, minutes: number): Promise<RunStats> {
  const bucketSeconds = (minutes * 60) / BUCKETS
  const [buckets, [open]] = await Promise.all([
    sql<RunStats['buckets']>`
      with span as (
        select
          step, date_bin(step, runlore.now(), '2000-01-01Z') - ${BUCKETS - 1}::integer * step as first
        from (select ${bucketSeconds}::float8 * interval '1 s' as step) size
      ),
      counted as (
        select
          date_bin(step, created_at, '2000-01-01Z') as at, count(*) as accepted,
          count(*) filter (where status = 'succeeded') as succeeded,
          count(*) filter (where status = 'failed') as failed,
          percentile_cont(array[0.5, 0.95]) within group (
            order by date_part('epoch', finished_at - due_at) * 1000
          ) filter (where status = 'succeeded') as ms
        from runlore.runs, span where app = ${app} and created_at >= span.first and fork is null group by 1
      )
      select
        at, coalesce(accepted, 0) as accepted, coalesce(succeeded, 0) as succeeded,
        coalesce(failed, 0) as failed, ms[1] as p50_ms, ms[2] as p95_ms
      from span, generate_series(first, runlore.now(), step) at left join counted using (at)
      order by at`,
    sql<[RunStats['open']]>`
      select
        count(*) filter (where status = 'queued') as queued,
        count(*) filter (where status = 'running') as running,
        count(*) filter (where status = 'waiting') as waiting
      from runlore.runs where app = ${app} and status in ('queued', 'running', 'waiting') and fork is null`,
  ])
  return { bucketSeconds, buckets, open }
}
