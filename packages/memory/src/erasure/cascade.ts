import type { EventData } from '@runlore/contracts'
import { type Draft, draft, type Log } from '@runlore/log'
import { defineHandler, type Handler } from '@runlore/outbox'
import type { MemoryServices } from '../services.ts'

export const CASCADE_HANDLER = 'memory.cascade'

export function cascadeHandler(services: MemoryServices): Handler {
  const { log } = services
  return defineHandler({
    name: CASCADE_HANDLER,
    on: ['erasure.requested'],
    // Not behind extraction: an erasure must not wait for a slow model.
    lane: 'database',
    // A promise to a user, so it is never given up.
    retry: { maxAttempts: Infinity, maxDelayMs: 60_000 },
    async handle(delivery) {
      const { id, data } = delivery.event
      // First, so that no run adds a content behind the deletion.
      await delivery.read(() => cancelErasedRuns(services, id))
      for (let finished = false; !finished; delivery.signal.throwIfAborted()) {
        const [row] = await delivery.read(
          () =>
            log.patient.sql<
              [{ finished: boolean }]
            >`select runlore.cascade_erasure(${id}) as finished`,
        )
        finished = row.finished
      }

      const { kind, counts, by } = data
      const options = { scope: 'app' as const, causeId: id, completes: CASCADE_HANDLER }
      const audit = draft('erasure.completed', { erasureId: id, kind, counts, by }, null, options)
      const redone = kind === 'message' || kind === 'fact' || kind === 'session'
      const summaries = redone ? await delivery.read(() => newSummaries(log, id, data.targets)) : []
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

export async function cancelErasedRuns(
  { log, cancelRun }: MemoryServices,
  erasureId: string,
): Promise<void> {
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
  for (const run of live) await cancelRun(run)
}

/** An erased episode is summarised anew from those of its messages that remain. */
async function newSummaries({ sql }: Log, causeId: string, targets: string[]): Promise<Draft[]> {
  const episodes = await sql<{ data: EventData<'memory.summarized'>; remaining: string[] }[]>`
    select e.data, array(
      select source from jsonb_array_elements_text(e.data->'sources') source
      where runlore.may_recall(source::uuid)
    ) as remaining
    from runlore.episodes p join runlore.events e on e.id = p.id
    where p.id = any (${targets}::uuid[])`
  return episodes
    .filter(({ remaining }) => remaining.length > 0)
    .map(({ data: { session, agent }, remaining }) =>
      draft('memory.episode_requested', { session, messageIds: remaining, agent }, null, {
        causeId,
      }),
    )
}
