import { Problem, type UserToken } from '@runlore/contracts'
import { type Draft, draft, type Log } from '@runlore/log'
import { endRun } from '../cancel.ts'

/**
 * Cancels the runs from a message on, and gives the event that drops their turns from the
 * transcript. A run that is scheduled for later is no reply to anything, and stays.
 */
export async function rewindTo(
  log: Log,
  streamId: string,
  eventId: string,
  token: UserToken | undefined,
): Promise<Draft> {
  const { sql } = log
  // Latest first, so that the end of one run does not start another that is about to be cancelled.
  const turns = await sql<{ id: string; open: boolean }[]>`
    select coalesce(r.id, m.event_id) as id, r.id is not null and r.finished_at is null as open
    from runlore.messages first
    join runlore.messages m
      on m.stream_id = first.stream_id and (m.turn, m.seq) >= (first.turn, first.seq)
    left join runlore.runs r on r.id = m.run_id
    where first.event_id = ${eventId} and not m.replaced and (
      m.event_id = first.event_id
      or coalesce(m.run_id, m.event_id) = m.event_id and (r.id is null or r.due_at <= runlore.now())
    )
    order by m.turn desc, m.seq desc`
  const ids = turns.map(({ id }) => id)
  if (token && (await hasOthersWords(log, { streamId, eventId, turns: ids }, token))) {
    const why = "This would take a message that is not the user's own out of the chat."
    throw new Problem('forbidden', `${why} Send a new message instead.`)
  }
  for (const { id, open } of turns) {
    if (open) await endRun(log, { id, streamId }, { status: 'cancelled', reason: 'interrupted' })
  }

  // Read only now, because a run's end gives its open calls their results.
  const messages = await sql<{ id: string }[]>`
    select m.event_id as id from runlore.messages m, runlore.events first
    where first.id = ${eventId} and m.stream_id = ${streamId}
      and coalesce(m.run_id, m.event_id) = any (${ids}::uuid[])
      -- If the message has steered a run, the steps that had not read it stay, with their results.
      and not (first.type = 'run.steered' and coalesce(m.run_id = first.run_id, false) and (
        m.seq < first.seq or m.role not in ('user', 'system') and m.seq < coalesce((
          select min(seq) from runlore.events_after(first, null)
          where type = 'model.completed' and (data->'prompt'->>'upTo')::integer >= first.seq
        ), 2147483647)
      ))`
  return draft('messages.dropped', { messageIds: messages.map(({ id }) => id) }, null)
}

/** The app's prompts, a person's messages and other agents' turns, from the message on. */
async function hasOthersWords(
  { sql }: Log,
  { streamId, eventId, turns }: { streamId: string; eventId: string; turns: string[] },
  { agents }: UserToken,
): Promise<boolean> {
  const others = await sql`
    select from runlore.messages first
    join runlore.messages m
      on m.stream_id = ${streamId} and (m.turn, m.seq) >= (first.turn, first.seq)
    join runlore.readable_events e on e.id = m.event_id
    where first.event_id = ${eventId} and not m.replaced
      and coalesce(m.run_id, m.event_id) = any (${turns}::uuid[])
      and case when m.run_id is null then m.role <> 'user' or e.content->>'author' is not null
        else m.role = 'system' or m.event_id = first.event_id and m.role <> 'user'
          or (select data->>'agent' from runlore.events where id = m.run_id) <> all (${agents}::text[])
      end
    limit 1`
  return others.length > 0
}
