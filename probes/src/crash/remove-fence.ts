import { execute } from '@runlore/testing'

// Commits no longer check the fence. The heartbeat also has to stop telling a worker which rows it
// has lost, or the worker would usually drop its work before it came to commit it.
const WITHOUT_FENCE = `
  create or replace function runlore.holds_row(p_row jsonb) returns boolean
  language sql as 'select true';

  alter function runlore.heartbeat rename to honest_heartbeat;
  create function runlore.heartbeat(uuid, text, jsonb, text[], float8)
  returns table (event_id uuid, handler text, fence integer) language sql as $$
    select event_id, handler, fence from runlore.honest_heartbeat($1, $2, $3, $4, $5)
    union all
    select event_id, handler, fence from runlore.outbox_failures
    where worker_id = $1 and kind = 'crashed'
  $$`

/** Breaks the probe's own database on purpose, to show that the probe notices. */
export async function removeFence(url: string): Promise<void> {
  await execute(url, WITHOUT_FENCE)
}
