import { notFound } from '@runlore/contracts'
import type { Log } from '@runlore/log'
import type { UserAddress } from '@runlore/sessions'
import { userStream } from '../user.ts'

/** The ids of the runs that recalled an item, or found it with `search_memory`. */
export async function findRunsGiven(
  { sql }: Log,
  user: UserAddress,
  id: string,
): Promise<string[]> {
  // A fact may have had the id of any of its statements.
  const [item] = await sql<{ runIds: string[] }[]>`
    select to_json(array(
      select distinct run_id from runlore.events_naming(known.ids) where type = 'memory.recalled'
    )) as run_ids
    from (
      select array(select event_id from runlore.statements where fact_id = s.fact_id) as ids
      from runlore.statements s where event_id = ${id} and stream_id = ${userStream(sql, user)}
      union all
      select array[event_id] from runlore.memory_items
      where event_id = ${id} and stream_id = ${userStream(sql, user)} and kind <> 'fact'
    ) known`
  if (!item) throw notFound('memory')
  return item.runIds
}
