import type { EventData } from '@runlore/contracts'
import { type Draft, draft, type Log } from '@runlore/log'

/** An erased episode is summarised anew from those of its messages that remain. */
export async function requestsForNewSummaries(
  { sql }: Log,
  causeId: string,
  targets: string[],
): Promise<Draft[]> {
  const episodes = await sql<{ data: EventData<'memory.summarized'>; remaining: string[] }[]>`
    select e.data, array(
      select source from jsonb_array_elements_text(e.data->'sources') source
      where runlore.may_recall(source::uuid)
    ) as remaining
    from runlore.episodes p join runlore.events e on e.id = p.id
    where p.id = any (${targets}::uuid[])`
  return episodes
    .filter(({ remaining }) => remaining.length > 0)
    .map(({ data: { session, agent }, remaining }) =>
      draft('memory.episode_requested', { session, messageIds: remaining, agent }, null, {
        causeId,
      }),
    )
}
