import {
  type DeadLetterCause,
  type Page,
  type PageRequest,
  readCursor,
  toPage,
} from '@runlore/contracts'
import type { Log } from '@runlore/log'
import { z } from 'zod'

/** Dead letters by handler and cause, the most numerous first. */
export async function listCauses(
  { sql }: Log,
  app: string,
  { limit, cursor }: PageRequest,
): Promise<Page<DeadLetterCause>> {
  const offset = readCursor(cursor, z.int32().min(0)) ?? 0
  const causes = await sql<DeadLetterCause[]>`
    select
      handler, runlore.cause_of(error) as cause, min(error) filter (where not erased) as error,
      count(*) as count, min(finished_at) as first_at, max(finished_at) as last_at
    from (
      select o.handler, o.finished_at, e.erased, runlore.last_error(o.event_id, o.handler) as error
      from runlore.outbox o join runlore.readable_events e on e.id = o.event_id
      where o.status = 'dead' and o.app = ${app}
      offset 0
    ) dead
    group by 1, 2 order by count desc, 1, 2 limit ${limit + 1} offset ${offset}`
  return toPage(causes, limit, () => offset + limit)
}
