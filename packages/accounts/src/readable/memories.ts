import type { ReadableExport } from '@runlore/contracts'
import { allOf, type Log } from '@runlore/log'
import type { Lazy } from './json-pieces.ts'
import { inPages, PAGE } from './pages.ts'

type Fact = ReadableExport['facts'][number]
type Summary = ReadableExport['summaries'][number]
/** `place` is the time that orders it, as text, which keeps its microseconds. */
type Placed<T> = T & { id: string; place: string }

const MAX_QUOTES = 100

/** By key, and each key's values in the order they held. */
export async function* factsOf({ sql }: Log, userStream: string): Lazy<Fact> {
  const rows = inPages<Placed<Fact>>(
    (last) => sql`
      select
        f.id, f.valid_from::text as place,
        f.key, first.content->>'value' as value, f.status, f.valid_from, f.valid_to,
        (
          select coalesce(
            json_agg(json_build_object('at', runlore.rfc3339(at), 'text', text) order by at), '[]'
          )
          from (
            select distinct (said.data->>'saidAt')::timestamptz as at, text
            from runlore.statements s
            join runlore.readable_events said on said.id = s.event_id and not said.erased
            cross join runlore.quote_of(said.data, said.content) text
            where s.fact_id = f.id and text is not null
            order by 1 desc limit ${MAX_QUOTES}
          ) latest
        ) as quotes
      from runlore.facts f join runlore.readable_events first on first.id = f.id
      where ${allOf(sql, [
        sql`f.stream_id = ${userStream} and not first.erased`,
        last &&
          sql`(f.key, f.valid_from, f.id) > (${last.key}, ${last.place}::text::timestamptz, ${last.id}::uuid)`,
      ])}
      order by f.key, f.valid_from, f.id limit ${PAGE}`,
  )
  for await (const { id: _id, place: _place, ...fact } of rows) yield fact
}

/** Oldest first. */
export async function* summariesOf({ sql }: Log, userStream: string): Lazy<Summary> {
  const rows = inPages<Placed<Summary>>(
    (last) => sql`
      select
        p.id, p.ended_at::text as place,
        e.content->>'title' as title, e.content->>'summary' as summary, p.started_at, p.ended_at
      from runlore.episodes p join runlore.readable_events e on e.id = p.id
      where ${allOf(sql, [
        sql`p.stream_id = ${userStream} and not e.erased`,
        last && sql`(p.ended_at, p.id) > (${last.place}::text::timestamptz, ${last.id}::uuid)`,
      ])}
      order by p.ended_at, p.id limit ${PAGE}`,
  )
  for await (const { id: _id, place: _place, ...summary } of rows) yield summary
}
