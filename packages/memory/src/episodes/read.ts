import {
  type Episode,
  idSchema,
  type Page,
  type PageRequest,
  readCursor,
  timeSchema,
  toPage,
} from '@runlore/contracts'
import { allOf, type Fragment, type Log, type Queryable } from '@runlore/log'
import type { UserAddress } from '@runlore/sessions'
import { z } from 'zod'
import { sourceJson } from '../sources.ts'
import { userStream } from '../user.ts'

/** Conditions on `p` may follow, after `and`. */
export function selectEpisodes(sql: Queryable, user: UserAddress): Fragment {
  return sql`
    select
      p.id, session.session_name as session_id, e.content->>'title' as title,
      e.content->>'summary' as summary, p.started_at, p.ended_at,
      (
        select json_agg(${sourceJson(sql)} order by source.place)
        from jsonb_array_elements_text(e.data->'sources') with ordinality source (id, place)
        join runlore.readable_events message on message.id = source.id::uuid
      ) as sources
    from runlore.episodes p
    join runlore.readable_events e on e.id = p.id and not e.erased
    join runlore.streams session on session.id = p.session_id
    where p.stream_id = ${userStream(sql, user)}`
}

/** Oldest first. */
export async function listEpisodes(
  { sql }: Log,
  user: UserAddress,
  { limit, cursor }: PageRequest,
): Promise<Page<Episode>> {
  const after = readCursor(cursor, z.tuple([timeSchema, idSchema]))
  const episodes = await sql<Episode[]>`
    ${selectEpisodes(sql, user)} and ${allOf(sql, [
      after && sql`(p.ended_at, p.id) > (${after[0]}::timestamptz, ${after[1]}::uuid)`,
    ])}
    order by p.ended_at, p.id limit ${limit + 1}`
  return toPage(episodes, limit, (episode) => [episode.endedAt, episode.id])
}
