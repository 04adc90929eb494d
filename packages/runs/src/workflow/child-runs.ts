import type { ChildResult, RunStatus } from '@runlore/contracts'
import { batchedRead, type Log } from '@runlore/log'
import type { Entry, Journal } from './journal.ts'
import type { WorkflowContext } from './operation.ts'

const NO_ID = '00000000-0000-0000-0000-000000000000'

export interface Child {
  id: string
  place: number
  streamId: string
  status: RunStatus
  lastSeq: number
  finishedAt: string | null
  /** It was cancelled because its parent had ended, and that has been retried since. */
  wasAbandoned: boolean
  isErased: boolean
  workflow: boolean | null
}

/** For each place, the latest run that has had it. */
export const readChildren = batchedRead(
  async (sql, calls: { parentId: string; callId: string }[]) => {
    const rows = await sql<(Child & { callId: string })[]>`
    select child.* from json_to_recordset(${JSON.stringify(calls)}::text::json)
      as wanted ("parentId" uuid, "callId" uuid)
    cross join lateral (
      select distinct on (place)
        id, call_id, place, stream_id, status, last_seq, finished_at, workflow,
        status = 'cancelled' and (
          select data->>'reason' = 'parent_ended' from runlore.events where id = r.end_event_id
        ) as was_abandoned,
        status in ('failed', 'cancelled') and (
          (select erased from runlore.readable_events where id = r.id)
          or (select erased from runlore.streams where id = r.stream_id)
        ) as is_erased
      from runlore.runs r where parent_run_id = wanted."parentId" and call_id = wanted."callId"
      order by place, created_at desc
    ) child`
    const byCall = Map.groupBy(rows, ({ callId }) => callId)
    return calls.map(({ callId }): Child[] => byCall.get(callId) ?? [])
  },
)

type Placed = ChildResult & { callId: string; place: number }

const resultsRead = new WeakMap<Journal, Map<string, Placed[]>>()

/**
 * The results of an operation that has completed. They are not copied into the parent's events, so that
 * erasing a child leaves nothing of it there. A replay asks for all, so all are read at once.
 */
export async function resultsOf(
  { run, services }: WorkflowContext,
  journal: Journal,
  { start, outcome }: Entry,
): Promise<ChildResult[]> {
  const known = resultsRead.get(journal) ?? new Map<string, Placed[]>()
  resultsRead.set(journal, known)
  const callId = start?.id ?? ''
  if (!known.has(callId)) {
    const calls = Array.from(journal.entries.values())
      .flatMap((entry) =>
        entry.outcome && entry.start?.data.children !== undefined ? entry.start.id : [],
      )
      .filter((id) => !known.has(id))
    const rows = await run.delivery.read(() => readResults(services.log, run.id, calls))
    for (const id of calls) known.set(id, [])
    for (const row of rows) known.get(row.callId)?.push(row)
  }

  const byPlace = new Map(known.get(callId)?.map((row) => [row.place, row]))
  const expired: ChildResult =
    outcome?.type === 'operation.completed' && outcome.data.failed === 0
      ? { id: NO_ID, status: 'succeeded', output: null, error: null }
      : { id: NO_ID, status: 'failed', output: null, error: { code: 'erased', message: 'Erased.' } }
  return Array.from({ length: start?.data.children ?? 0 }, (_, place) => {
    const { id, status, output, error } = byPlace.get(place) ?? expired
    return { id, status, output, error }
  })
}

function readResults({ sql }: Log, parentId: string, callIds: string[]): Promise<Placed[]> {
  return sql<Placed[]>`
    select distinct on (r.call_id, r.place)
      r.call_id, r.place, r.id, r.status, ending.content->'output' as output,
      case when r.error_code is not null then json_build_object(
        'code', r.error_code, 'message', coalesce(ending.content->>'message', 'Erased.')
      ) end as error
    from runlore.runs r
    left join lateral (
      select content from runlore.readable_events where id = r.end_event_id limit 1
    ) ending on true
    where r.parent_run_id = ${parentId} and r.call_id = any (${callIds}::uuid[])
    order by r.call_id, r.place, r.created_at desc`
}

/** The sessions whose turns these runs hold. */
export function readSessions(
  { sql }: Log,
  runIds: string[],
): Promise<{ userId: string; sessionId: string }[]> {
  return sql<{ userId: string; sessionId: string }[]>`
    select distinct s.user_name as user_id, s.session_name as session_id
    from runlore.runs r join runlore.streams s on s.id = r.stream_id
    where r.id = any (${runIds}::uuid[]) and runlore.is_turn(r)`
}
