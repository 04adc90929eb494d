import type { Log } from '@runlore/log'
import type { StateValue } from './state.ts'

interface Address {
  app: string
  userId: string | null
  sessionId: string | null
}

interface Question {
  at: string
  /** All of them, if not given. */
  keys: string[] | undefined
  /** By key, events that are known to have given the value. */
  named: Record<string, string>
}

/** The state that was seen from an address at a time. Only a key that has changed since is searched for. */
export async function readStateAsOf(
  { sql }: Log,
  { app, userId, sessionId }: Address,
  { at, keys, named }: Question,
): Promise<{ stored: StateValue[]; named: StateValue[] }> {
  const wanted = keys?.filter((key) => !Object.hasOwn(named, key)) ?? null
  const values = await sql<(StateValue & { isNamed: boolean })[]>`
    select now.key, was.value, was.id as event_id, false as is_named
    from runlore.state now
    join runlore.events latest on latest.id = now.event_id
    cross join lateral (
      select now.value, latest.id where latest.at <= ${at}
      union all
      (
        select content->'delta'->now.key, id from runlore.readable_events
        where latest.at > ${at} and stream_id = now.stream_id and seq < latest.seq
          and type = 'state.changed' and at <= ${at} and content->'delta'->now.key is not null
        order by seq desc limit 1
      )
    ) was (value, id)
    where coalesce(now.key = any (${wanted}::text[]), true) and now.stream_id = any (array(
      select (
        select id from runlore.streams s
        where app = ${app} and s.user_name = address.user_name and s.session_name = address.session_name
      )
      from (values ('', ''), (${userId}::text, ''), (${userId}, ${sessionId})) address (user_name, session_name)
    ))
    union all
    select given.key, e.content->'delta'->given.key, e.id, true
    from json_each_text(${JSON.stringify(named)}::text::json) given
    cross join lateral (select * from runlore.readable_events where id = given.value::uuid limit 1) e
    where not e.erased`
  return {
    stored: values.filter(({ isNamed }) => !isNamed),
    named: values.filter(({ isNamed }) => isNamed),
  }
}
