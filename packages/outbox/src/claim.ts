import type { Event } from '@runlore/contracts'
import { batched, eventColumns, type Sql } from '@runlore/log'

export interface ClaimRequest {
  eventId: string
  handler: string
  claimId: string
  /** A row that has been on more crashed workers than this is reported, but not claimed. */
  maxCrashes: number
}

export interface Claim {
  handler: string
  held: boolean
  fence: number
  failures: number
  crashes: number
  /** The handler's completion event exists: this is a replay of finished work. */
  completed: boolean
  generation: number
  streamId: string
  event: Event
}

type Row = Omit<Claim, 'event'> & Event & { claimId: string }

/** Resolves to undefined if the row is not pending and due. */
export function createClaimer(
  sql: Sql,
  workerId: string,
): (request: ClaimRequest) => Promise<Claim | undefined> {
  return batched(async (requests: ClaimRequest[]) => {
    const rows = await sql<Row[]>`
      select
        o.handler, o.claim_id, o.status = 'running' as held, o.fence, o.failures, o.crashes,
        o.fence > 1 and (
          select true from runlore.events where cause_id = o.event_id and completes = o.handler
        ) is not null as completed,
        (select coalesce(max(seq), 0) from runlore.definitions where app = o.app) as generation,
        e.*
      from runlore.claim(${workerId}, ${JSON.stringify(requests)}::text::jsonb) o
      cross join lateral (
        select e.stream_id, ${eventColumns(sql)}
        from runlore.readable_events e join runlore.streams s on s.id = e.stream_id
        where e.id = o.event_id limit 1
      ) e`
    const byEvent = Map.groupBy(rows, (row) => row.id)
    return requests.map((request) => {
      const row = byEvent
        .get(request.eventId)
        ?.find((each) => (each.held ? each.claimId === request.claimId : isFor(each, request)))
      if (!row) return undefined
      const {
        handler,
        claimId: _,
        held,
        fence,
        failures,
        crashes,
        completed,
        generation,
        streamId,
        ...event
      } = row
      return { handler, held, fence, failures, crashes, completed, generation, streamId, event }
    })
  })
}

function isFor(row: Row, request: ClaimRequest): boolean {
  return row.handler === request.handler
}
