import type { Log } from '@runlore/log'
import { endRun } from '../cancel.ts'

/** No other process executes an eval's forks, so those of one that was killed would wait for ever. */
export async function cancelOrphanedForks(log: Log): Promise<void> {
  const forks = await log.sql<{ id: string; streamId: string; scope: string }[]>`
    select id, stream_id, 'eval:' || eval_id as scope from runlore.runs r
    where eval_id is not null and finished_at is null
      and not exists (select from runlore.workers where scope = 'eval:' || r.eval_id)
    limit 100`
  for (const fork of forks) await endRun(log, fork, { status: 'cancelled', reason: 'requested' })
  for (const scope of new Set(forks.map((fork) => fork.scope))) await dropScope(log, scope)
}

/** Once no worker of an eval is left, nothing would take its jobs. */
export async function dropScope({ sql }: Log, scope: string): Promise<void> {
  await sql`select runlore.drop_scope(${scope})`
}
