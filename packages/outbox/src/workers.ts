import type { Log } from '@runlore/log'

/** Whether some worker that is not shutting down could run this agent now. */
export async function hasLiveWorker({ sql }: Log, agent: string): Promise<boolean> {
  const workers = await sql`
    select from runlore.workers
    where scope = '' and now() - heartbeat_at < interval '2 s' and heartbeat_at > pg_postmaster_start_time()
      and details @> ${JSON.stringify({ agents: [agent], handlers: ['run.execute'], draining: false })}::text::jsonb`
  return workers.length > 0
}
