import { type EventData, traceIdOf } from '@runlore/contracts'
import type { Fragment, Sql } from '@runlore/log'
import { modelAttributes, type ModelData } from './model-attributes.ts'
import { walkOn } from './run-spans.ts'
import { type LogSpan, type Owner, requestSpanId, spanIdOf } from './span.ts'
import type { RunEvent } from './walk.ts'

export interface OwnedSpans {
  owner: Owner
  spans: LogSpan[]
}

/** An outbox row. */
export interface Work {
  eventId: string
  handler: string
}

type StreamColumns = Pick<Owner, 'app' | 'userAlias' | 'sessionStream' | 'userId' | 'sessionId'>

/** From `runlore.streams s`. Once a stream is erased, it names nobody. */
function streamColumns(sql: Sql): Fragment {
  return sql`
    s.app, nullif(s.user_name, '') as user_id, nullif(s.session_name, '') as session_id,
    case when s.kind = 'session' then s.id end as session_stream,
    left(encode(runlore.hash(
      (select salt from runlore.trace_salt) || s.app || ' ' || nullif(s.user_name, '')
    ), 'hex'), 32) as user_alias`
}

interface WantedRun {
  id: string
  /** Reads only as far as the last of these. */
  eventIds?: string[]
  /** Reads only what follows, unless one of `eventIds` does not: then it reads from the start. */
  afterSeq?: number | undefined
}

interface RunRow extends StreamColumns {
  id: string
  rootAgent: string | null
  throughSeq: number
  events: RunEvent[] | null
}

/** Without their contents, and without the lists of ids that grow with a prompt. */
export function readRunEvents(sql: Sql, runs: WantedRun[]): Promise<RunRow[]> {
  return sql<RunRow[]>`
    select run.* from json_to_recordset(${JSON.stringify(runs)}::text::json)
      as wanted (id uuid, "eventIds" uuid[], "afterSeq" integer)
    cross join lateral (
      select
        r.id, ${streamColumns(sql)}, bounds.through_seq,
        (select data->>'agent' from runlore.events where id = r.ancestors[1]) as root_agent,
        (
          select json_agg(json_build_object(
            'id', e.id, 'type', e.type, 'at', round(date_part('epoch', e.at) * 1000),
            'data', e.data - 'prompt' - 'sources'
          ) order by e.seq)
          from runlore.events e
          where e.stream_id = r.stream_id and e.seq between bounds.from_seq and bounds.through_seq
            and e.run_id = r.id
        ) as events
      from runlore.runs r
      join runlore.streams s on s.id = r.stream_id
      cross join lateral (
        select
          case when min(e.seq) > wanted."afterSeq" then wanted."afterSeq" + 1
               else r.first_seq end as from_seq,
          case when wanted."eventIds" is null then r.last_seq else max(e.seq) end as through_seq
        from unnest(wanted."eventIds") named (id)
        -- The limit keeps this a look-up by id, where the planner might read the whole stream.
        cross join lateral (select * from runlore.events where id = named.id limit 1) e
        where e.stream_id = r.stream_id
      ) bounds
      where r.id = wanted.id limit 1
    ) run`
}

/** All the spans of these runs, open ones too. */
export async function readRunSpans(sql: Sql, runIds: string[]): Promise<OwnedSpans[]> {
  const rows = await readRunEvents(
    sql,
    runIds.map((id) => ({ id })),
  )
  return rows.flatMap((row) => {
    const walk = walkOn(undefined, row.events ?? [])
    if (!walk) return []
    return { owner: ownerOf(row, row.id, walk.accepted.data, row.rootAgent), spans: walk.spans }
  })
}

export function ownerOf(
  stream: StreamColumns,
  runId: string,
  accepted: EventData<'run.accepted'>,
  rootAgent?: string | null,
): Owner {
  const { app, userAlias, sessionStream, userId, sessionId } = stream
  const { traceparent, agent } = accepted
  return {
    app,
    userAlias,
    sessionStream,
    userId,
    sessionId,
    runId,
    traceparent,
    traceId: traceIdOf(runId, accepted),
    traceName: rootAgent ?? agent,
  }
}

interface WorkRow extends StreamColumns, Work {
  status: string
  attempts: number
  createdAt: string
  finishedAt: string | null
  run: { id: string; accepted: EventData<'run.accepted'> } | null
  /** The data of the event that completed it. */
  report: (ModelData & { stated?: number }) | null
}

/** One span for each row of a memory handler, from when it was asked for until it was settled. */
export async function readWorkSpans(
  sql: Sql,
  work: Work[],
  { withEarlierCall = false } = {},
): Promise<OwnedSpans[]> {
  const rows = await sql<WorkRow[]>`
    select work.* from json_to_recordset(${JSON.stringify(work)}::text::json)
      as wanted ("eventId" uuid, handler text)
    cross join lateral (
      select
        o.event_id, o.handler, o.status, o.fence as attempts, o.created_at, o.finished_at,
        ${streamColumns(sql)},
        (
          select json_build_object('id', id, 'accepted', data) from runlore.events
          where id = origin.run_id and type = 'run.accepted'
        ) as run,
        (
          -- A replay calls no model, and must not export the first call's cost again.
          select data from runlore.events
          where cause_id = e.id and completes = o.handler and (at >= o.run_at or ${withEarlierCall})
        ) as report
      from runlore.outbox o
      join runlore.events e on e.id = o.event_id
      -- A statement is in its user's stream. The request that caused it is the run's.
      join runlore.events origin
        on origin.id = case when e.type = 'memory.stated' then coalesce(e.cause_id, e.id)
                            else e.id end
      join runlore.streams s on s.id = origin.stream_id
      where o.event_id = wanted."eventId" and o.handler = wanted.handler limit 1
    ) work`
  // Indexing follows every recorded message, and is not worth a trace of its own.
  return rows
    .filter(({ run, report, status }) => run ?? report ?? status === 'dead')
    .map((row) => ({ owner: ownerOfWork(row), spans: [workSpan(row)] }))
}

function ownerOfWork(row: WorkRow): Owner {
  if (row.run) return ownerOf(row, row.run.id, row.run.accepted)
  return { ...ownerOf(row, row.eventId, { agent: row.handler }), runId: null }
}

function workSpan(row: WorkRow): LogSpan {
  const { eventId, handler, run, report, finishedAt } = row
  return {
    // A row that is replayed is settled once more, and no id may be exported twice.
    spanId: spanIdOf(eventId, `${handler} ${row.attempts}`),
    parentSpanId: run ? requestSpanId(run.id) : undefined,
    name: handler,
    kind: report?.model ? 'model' : 'work',
    start: Date.parse(row.createdAt),
    ...(finishedAt && { end: Date.parse(finishedAt), endedBy: eventId }),
    error: row.status === 'dead' ? 'dead_letter' : undefined,
    attributes: {
      ...(report?.model && modelAttributes(report)),
      'runlore.event.id': eventId,
      'runlore.attempt': row.attempts,
      'runlore.memory.stated': report?.stated,
    },
  }
}
