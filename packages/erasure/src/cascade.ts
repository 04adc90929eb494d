import { endAbandonedUploads } from '@runlore/files'
import { draft, type Log } from '@runlore/log'
import { requestsForNewSummaries } from '@runlore/memory'
import { defineHandler, type Handler } from '@runlore/outbox'
import { endRun } from '@runlore/runs'

export const CASCADE_HANDLER = 'memory.cascade'

/** Deletes what an erasure's tombstones hide. */
export function cascadeHandler(log: Log): Handler {
  return defineHandler({
    name: CASCADE_HANDLER,
    on: ['erasure.requested'],
    // Not behind extraction: an erasure must not wait for a slow model.
    lane: 'database',
    // A promise to a user, so it is never given up.
    retry: { maxAttempts: Infinity, maxDelayMs: 60_000 },
    sweeps: { 'deleting abandoned uploads': () => endAbandonedUploads(log) },
    async handle(delivery) {
      const { id, data } = delivery.event
      // First, so that no run adds a content behind the deletion.
      await delivery.read(() => cancelErasedRuns(log, id))
      while (await delivery.read(() => eraseSomeTurns(log, id))) delivery.signal.throwIfAborted()
      let after: string | null = null
      do {
        after = await delivery.read(() => purgeBatch(log, id, after))
        delivery.signal.throwIfAborted()
      } while (after !== null)

      const { kind, counts, by, targets } = data
      const options = { scope: 'app' as const, causeId: id, completes: CASCADE_HANDLER }
      const audit = draft('erasure.completed', { erasureId: id, kind, counts, by }, null, options)
      const summaries =
        kind === 'user' || kind === 'episode'
          ? []
          : await delivery.read(() => requestsForNewSummaries(log, id, targets))
      await delivery.commit(
        {
          stream: { id: delivery.streamId },
          guard: { evenIfErased: true },
          events: [audit, ...summaries],
        },
        { status: 'done' },
      )
    },
  })
}

async function purgeBatch(log: Log, id: string, after: string | null): Promise<string | null> {
  const [{ last }] = await log.patient.sql<[{ last: string | null }]>`
    select runlore.purge_erasure(${id}, ${after}) as last`
  return last
}

const TURNS_AT_ONCE = 50

/** Each is erased under the lock of its own user. False if none is left. */
export async function eraseSomeTurns(log: Log, erasureId: string): Promise<boolean> {
  const turns = await log.sql<{ id: string; app: string; userName: string; by: string }[]>`
    select turn.id, s.app, s.user_name, e.data->>'by' as by from runlore.events e
    join runlore.readable_events turn on turn.id = any (runlore.ids_in(e.data->'turns'))
    join runlore.streams s on s.id = turn.stream_id
    where e.id = ${erasureId} and not turn.erased limit ${TURNS_AT_ONCE}`
  for (const { id, app, userName, by } of turns) {
    const target = JSON.stringify({ kind: 'run', id })
    const [own] = await log.patient.sql<[{ id: string | null }]>`
      select runlore.erase(${app}, ${userName}, ${target}::text::jsonb, ${by}) as id`
    if (own.id) await cancelErasedRuns(log, own.id)
  }
  return turns.length > 0
}

export async function cancelErasedRuns(log: Log, erasureId: string): Promise<void> {
  const live = await log.sql<{ id: string; streamId: string }[]>`
    with named as (
      select jsonb_array_elements_text(data->'targets' || (data->'closed'))::uuid as id
      from runlore.events where id = ${erasureId}
    )
    select id, stream_id from (
      select r.* from named join runlore.runs r on r.id = named.id
      union
      select r.* from named join runlore.runs r on r.stream_id = named.id and r.in_session
      union
      -- Nobody could answer the open calls of an erased step.
      select r.* from named join runlore.events e using (id) join runlore.runs r on r.id = e.run_id
      where e.type = 'model.completed' and (e.data->>'step')::integer = r.steps
        and e.data->>'toolCalls' <> '0'
      union
      -- Its call in flight may have been sent the erased input.
      select r.* from named join runlore.events e using (id) join runlore.runs r on r.id = e.run_id
      where e.type = 'run.steered'
    ) r
    where finished_at is null
    order by status <> 'queued', first_seq desc`
  for (const run of live) await endRun(log, run, { status: 'cancelled', reason: 'erased' })
}
