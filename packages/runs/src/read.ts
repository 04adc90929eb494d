import {
  type Event,
  type Fork,
  hasEnded,
  idSchema,
  type Json,
  notFound,
  type Page,
  type PageRequest,
  readCursor,
  type Run,
  type RunFilter,
  type RunQuery,
  timeSchema,
  toPage,
  toStorableText,
} from '@runlore/contracts'
import {
  allOf,
  batchedRead,
  eventColumns,
  type EventQuery,
  type Fragment,
  listEvents,
  type Log,
  type Queryable,
} from '@runlore/log'
import { z } from 'zod'
import { keptEvents } from './fork/kept.ts'
import { needsCaller } from './waits.ts'

export interface RunRef {
  app: string
  id: string
}

/** A run, with where its events are. */
export interface StoredRun extends Run {
  app: string
  streamId: string
  firstSeq: number
  lastSeq: number
}

function selectRuns(sql: Queryable): Fragment {
  return sql`
    select
      r.id, r.agent, s.user_name as user_id, s.session_name as session_id, r.parent_run_id,
      case when r.fork_of is not null then (
        select json_strip_nulls(json_build_object(
          'runId', r.fork_of, 'keepSteps', data->'fork'->'keepSteps',
          'approximate', data->'fork'->'approximate'
        )) from runlore.events where id = r.id
      ) end as forked_from,
      r.schedule, r.status, r.waiting_for,
      case when r.finished_at is null and (r.steps > 0 or r.workflow) then runlore.waiting_on(r)
        else '[]' end as waiting_on,
      case when runlore.is_turn(r) and r.workflow is null then coalesce(
        (select content->>'id' from runlore.readable_events where id = r.id and data ? 'key'),
        r.id::text
      ) end as input_message_id,
      ending.content->'output' as output,
      case when r.error_code is not null then json_build_object(
        'code', r.error_code, 'message', coalesce(ending.content->>'message', 'Erased.')
      ) end as error,
      (
        select data->>'finishReason' from runlore.events
        where r.workflow is null and stream_id = r.stream_id and run_id = r.id
          and seq between r.first_seq and r.last_seq and data ? 'finishReason' and not data ? 'compaction'
        order by seq desc limit 1
      ) as finish_reason,
      case when r.passages is null then '[]' else runlore.cite(r.passages) end as sources,
      r.steps,
      runlore.usage_of(r) as usage,
      coalesce(r.metadata, '{}') as metadata,
      coalesce(r.trace_id, replace(coalesce(r.ancestors[1], r.id)::text, '-', '')) as trace_id,
      r.created_at, r.started_at, r.finished_at,
      r.app, r.stream_id, r.first_seq, r.last_seq
    from runlore.runs r
    join runlore.streams s on s.id = r.stream_id and not s.erased
      -- An erased fork leaves no mark in a transcript, so nothing of it need be shown.
      and (r.fork is null or not exists (select from runlore.tombstones where target = r.stream_id))
    left join lateral (
      select content from runlore.readable_events where id = r.end_event_id limit 1
    ) ending on true`
}

const readRun = batchedRead(async (sql, ids: string[]) => {
  const runs = await sql<StoredRun[]>`
    select run.* from unnest(${ids}::uuid[]) wanted (id)
    cross join lateral (${selectRuns(sql)} where r.id = wanted.id limit 1) run`
  const byId = new Map(runs.map((run) => [run.id, run]))
  return ids.map((id) => byId.get(id.toLowerCase()))
})

export async function findRun(log: Log, { app, id }: RunRef): Promise<StoredRun> {
  const run = await readRun(log, id)
  if (run?.app !== app) throw notFound('run')
  return run
}

export function toRun(stored: StoredRun): Run {
  const { app: _app, streamId: _stream, firstSeq: _first, lastSeq: _last, ...run } = stored
  return run
}

export async function getRun(log: Log, ref: RunRef): Promise<Run> {
  return toRun(await findRun(log, ref))
}

/** Whether waiting longer is of no use to a caller: it has ended, or its tree needs an answer. */
export function isSettled(run: Run): boolean {
  return hasEnded(run.status) || needsCaller(run, run.waitingOn.length)
}

export const POLL_MS = 1000

export async function waitForRun(
  log: Log,
  ref: RunRef,
  seconds: number,
  signal?: AbortSignal,
): Promise<Run> {
  const deadline = Date.now() + seconds * 1000
  const watch = log.wakeups.watch('stopped', ref.id.toLowerCase())
  try {
    for (;;) {
      const run = await findRun(log, ref)
      const left = deadline - Date.now()
      if (isSettled(run) || left <= 0 || signal?.aborted) return toRun(run)
      await watch.changed(Math.min(left, POLL_MS), signal)
    }
  } finally {
    watch.stop()
  }
}

/** Conditions on `runlore.runs r` and `runlore.streams s`. */
export function runConditions(
  sql: Queryable,
  app: string,
  filter: RunFilter & Partial<RunQuery>,
): Fragment {
  const { status, agent, userId, sessionId, parentRunId, errorCode, since, until } = filter
  return allOf(sql, [
    sql`r.app = ${app}`,
    status && sql`r.status = ${status}`,
    // Spelt out, so that the planner sees which partial indexes will do.
    ((status && status !== 'succeeded') || errorCode) && sql`r.status <> 'succeeded'`,
    (userId ?? sessionId) && sql`r.in_session and s.app = ${app} and s.user_name is not null`,
    filter.waitingFor && sql`r.status = 'waiting' and r.waiting_for = ${filter.waitingFor}`,
    agent && sql`r.agent = ${agent}`,
    userId && sql`s.user_name = ${userId}`,
    sessionId && sql`s.session_name = ${sessionId}`,
    parentRunId && sql`r.parent_run_id = ${parentRunId}`,
    filter.forkOf && sql`r.fork_of = ${filter.forkOf}`,
    !(filter.forkOf ?? parentRunId ?? filter.ancestorId ?? filter.shortId) && sql`r.fork is null`,
    filter.schedule && sql`r.schedule = ${filter.schedule}`,
    errorCode && sql`r.status = 'failed' and r.error_code = ${errorCode}`,
    since && sql`r.created_at >= ${since}`,
    until && sql`r.created_at < ${until}`,
    ...Object.entries(filter.metadata ?? {}).map(
      ([key, value]) =>
        sql`r.metadata->>${toStorableText(key)}::text = ${toStorableText(textOfValue(value))}`,
    ),
  ])
}

function textOfValue(value: Json): string {
  return typeof value === 'string' ? value : JSON.stringify(value)
}

/** Newest first. */
export async function listRuns(
  { sql }: Log,
  app: string,
  query: RunQuery & { among?: string[] },
): Promise<Page<Run>> {
  const before = readCursor(query.cursor, z.tuple([timeSchema, idSchema]))
  const runs = await sql<StoredRun[]>`
    ${selectRuns(sql)}
    where ${allOf(sql, [
      runConditions(sql, app, query),
      query.shortId &&
        sql`r.id = any (array(
          select id from runlore.events
          where type = 'run.accepted' and right(id::text, 8) = ${query.shortId.toLowerCase()}))`,
      query.ancestorId &&
        sql`r.id = any (array(
          select id from runlore.tree_of(${query.ancestorId}) where id <> ${query.ancestorId}))`,
      query.parentCallId && sql`r.call_id = ${query.parentCallId}`,
      query.turn !== undefined && sql`runlore.is_turn(r) = ${query.turn}`,
      query.among && sql`r.id = any (${query.among}::uuid[])`,
      before && sql`(r.created_at, r.id) < (${before[0]}::timestamptz, ${before[1]}::uuid)`,
    ])}
    order by r.created_at desc, r.id desc limit ${query.limit + 1}`
  return toPage(runs.map(toRun), query.limit, (run) => [run.createdAt, run.id])
}

export function eventsOf(run: StoredRun): EventQuery {
  return { streamId: run.streamId, runId: run.id, after: run.firstSeq - 1, upTo: run.lastSeq }
}

export async function listRunEvents(
  log: Log,
  ref: RunRef,
  page: PageRequest & { after?: number | undefined },
): Promise<Page<Event>> {
  const all = eventsOf(await findRun(log, ref))
  return listEvents(log.sql, { ...all, after: Math.max(all.after ?? 0, page.after ?? 0) }, page)
}

/**
 * With those that a fork has kept of its origin. Without the results that are kept whole, which only
 * read_result needs.
 */
export async function readRunEvents(log: Log, runId: string, after = 0): Promise<Event[]> {
  const events = await readOwnEvents(log, runId, after)
  const fork = events[0]?.type === 'run.accepted' ? events[0].data.fork : undefined
  if (!fork?.of || fork.keepSteps === 0) return events
  return events.toSpliced(1, 0, ...keptEvents(await readOriginEvents(log, fork), fork.keepSteps))
}

/** As they stood when the fork was made. */
export async function readOriginEvents(log: Log, { of, upTo = 0 }: Fork): Promise<Event[]> {
  const events = of === undefined ? [] : await readRunEvents(log, of)
  return events.filter(({ seq }) => Math.floor(seq) <= upTo)
}

function readOwnEvents({ sql }: Log, runId: string, after: number): Promise<Event[]> {
  return sql<Event[]>`
    select ${eventColumns(sql, sql`case when e.type <> 'tool.result_kept' then e.content end`)}
    from runlore.runs r
    join runlore.streams s on s.id = r.stream_id
    cross join lateral (
      select * from runlore.readable_events
      where stream_id = r.stream_id and seq > greatest(r.first_seq - 1, ${after}) and seq <= r.last_seq
        and run_id = r.id
      offset 0
    ) e
    where r.id = ${runId} order by e.seq`
}
