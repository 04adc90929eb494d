import { type Log, perLog } from '@runlore/log'

const FLUSH_MS = 250

interface Use {
  stream: string
  id: string
}

const buffers = perLog(() => [] as Use[])

/**
 * Counted a moment later and together, so that no search waits for a write. A crash loses a few.
 */
export function noteUses(log: Log, streamId: string, ids: string[]): void {
  const buffer = buffers(log)
  if (ids.length === 0) return
  if (buffer.length === 0) setTimeout(() => void flushUses(log), FLUSH_MS).unref()
  buffer.push(...ids.map((id) => ({ stream: streamId, id })))
}

export async function flushUses(log: Log): Promise<void> {
  const uses = buffers(log).splice(0)
  if (uses.length === 0) return
  // The second update is rare on purpose: the indexer holds that row while it works.
  await log.sql`
    with used as (
      select stream, id, count(*) as uses
      from json_to_recordset(${JSON.stringify(uses)}::text::json) as used (stream uuid, id uuid)
      where exists (select from runlore.memory_items where event_id = used.id)
      group by 1, 2
    ),
    counted as (
      insert into runlore.memory_uses as u (stream_id, memory_id, uses, used_at)
      select stream, id, uses, runlore.now() from used order by 1, 2
      on conflict (stream_id, memory_id) do update
      set uses = u.uses + excluded.uses, used_at = excluded.used_at
    )
    update runlore.memory_users set active_at = runlore.now()
    where stream_id in (select stream from used) and active_at < consolidated_at`.catch(
    (error: unknown) => log.logger.debug({ error }, 'some uses of memories were not counted'),
  )
}
