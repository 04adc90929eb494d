import type { ReadableExport } from '@runlore/contracts'
import { allOf, type Log } from '@runlore/log'
import type { Lazy } from './json-pieces.ts'
import { inPages, PAGE } from './pages.ts'

type Upload = ReadableExport['files'][number]

/** Oldest first, whether or not a message names them. */
export async function* uploadsOf({ sql }: Log, app: string, userId: string): Lazy<Upload> {
  const uploads = inPages<Upload & { seq: number }>(
    (last) => sql`
      select e.seq, e.content->>'name' as name, e.content->>'mediaType' as media_type
      from runlore.streams s join runlore.readable_events e on e.stream_id = s.id
      where ${allOf(sql, [
        sql`s.app = ${app} and s.user_name = ${userId} and s.session_name = ''`,
        sql`e.type = 'file.stored' and e.data->>'origin' = 'upload' and not e.erased`,
        last && sql`e.seq > ${last.seq}`,
      ])}
      order by e.seq limit ${PAGE}`,
  )
  for await (const { name, mediaType } of uploads) yield { name, mediaType }
}
