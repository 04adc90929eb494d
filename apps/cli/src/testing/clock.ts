import type { Sql } from '@runlore/log'

/** The database's clock, which is the only one that Runlore's waits go by. It runs on by itself too. */
export interface Clock {
  moveBy(ms: number): Promise<void>
}

/** It starts at the real time. The embedded database has one session, so a setting holds for all. */
export async function takeOverClock(sql: Sql): Promise<Clock> {
  let aheadMs = 0
  const set = (): Promise<unknown> =>
    sql`select set_config('test_clock.ahead', ${`${aheadMs} ms`}, false)`
  await set()
  const [isTakenOver] = await sql`
    select from pg_proc where oid = 'runlore.now'::regproc and prosrc like '%test_clock.ahead%'`
  // Replacing it again would throw away the plan of nearly every function.
  if (!isTakenOver) {
    await sql`
      create or replace function runlore.now() returns timestamptz language sql stable as $$
        select date_trunc(
          'milliseconds', statement_timestamp() + current_setting('test_clock.ahead')::interval)
      $$`
  }
  return {
    async moveBy(ms) {
      aheadMs += Math.ceil(ms)
      await set()
      // Their jobs go by the real clock. A second job for a row is harmless.
      await sql`
        select runlore.add_jobs(array(
          select o from runlore.outbox o
          where status = 'pending' and run_at <= runlore.now() + interval '1 min'))`
    },
  }
}
