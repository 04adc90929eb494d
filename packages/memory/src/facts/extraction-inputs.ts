import { type Log, sharedQuery } from '@runlore/log'
import { type MessageRow, selectMessages, type UserAddress } from '@runlore/sessions'
import { type Said, withText } from '../said.ts'
import { USER_FIELDS, wantedUser } from '../user.ts'
import type { Known } from './statements.ts'

const EARLIER_TURNS = 4
const INTERRUPTED_INPUTS = 19

const readEarlierRuns = sharedQuery<
  { id: string },
  { inputs: string[]; status: string; counts: boolean }
>(
  'id uuid',
  (sql) => sql`
    select to_json(runlore.inputs_of(r.id)) as inputs, r.status,
      -- A run that never started has not said whether it has memory, but its agent's next one has.
      ending.data->>'reason' = 'interrupted' and coalesce(r.memory, r.agent = this.agent) as counts
    from runlore.runs this
    cross join lateral (
      select * from runlore.runs other
      where stream_id = this.stream_id and first_seq < this.first_seq and runlore.is_turn(other)
      order by first_seq desc limit ${INTERRUPTED_INPUTS}
    ) r
    cross join lateral (select data from runlore.events where id = r.end_event_id limit 1) ending
    where this.id = wanted.id
    order by r.first_seq`,
)

/** The inputs that were interrupted since the last run that succeeded before this one. */
export async function interruptedInputs(log: Log, id: string): Promise<string[]> {
  const earlier = await readEarlierRuns(log, { id })
  const since = earlier.findLastIndex(({ status }) => status === 'succeeded') + 1
  return earlier.slice(since).flatMap(({ inputs, counts }) => (counts ? inputs : []))
}

const readUnextracted = sharedQuery<UserAddress & { ids: string[] }, MessageRow>(
  `${USER_FIELDS}, ids uuid[]`,
  (sql) => sql`
    ${selectMessages(sql)} and m.event_id = any (wanted.ids) and m.role = 'user'
      and runlore.may_recall(m.event_id)
      and (
        select true from runlore.extracted_messages
        where stream_id = ${wantedUser(sql)} and message_id = m.event_id limit 1
      ) is null
    order by m.turn, m.seq`,
)

export async function unextracted(log: Log, user: UserAddress, ids: string[]): Promise<Said[]> {
  return (await readUnextracted(log, { ...user, ids })).map(withText)
}

/** What has been stated from these messages already, as by the `remember` tool. */
export const writtenFrom = sharedQuery<{ messageIds: string[] }, Known['written'][number]>(
  '"messageIds" uuid[]',
  (sql) => sql`
    select e.id, l.source_id, e.data->>'key' as key, e.content->>'value' as value
    from runlore.lineage l join runlore.readable_events e on e.id = l.item_id
    where l.source_id = any (wanted."messageIds") and e.type = 'memory.stated' and not e.erased`,
)

const readEarlierTurns = sharedQuery<
  Pick<Said, 'streamId' | 'turn' | 'place'> & { ids: string[] },
  MessageRow
>(
  '"streamId" uuid, turn integer, place integer, ids uuid[]',
  (sql) => sql`
    ${selectMessages(sql)}
      and m.stream_id = wanted."streamId"
      and (m.turn, m.seq) < (wanted.turn, wanted.place)
      and m.role in ('user', 'assistant')
      and m.event_id <> all (wanted.ids)
      and (
        m.memory <> 'none'
        or exists (select from runlore.index_queue where event_id = m.event_id)
        or exists (select from runlore.memory_items where event_id = m.event_id)
      )
      and runlore.may_recall(m.event_id)
    order by m.turn desc, m.seq desc limit ${EARLIER_TURNS - 1} + cardinality(wanted.ids)`,
)

/** The turns before the first new message, and the replies between the new ones. */
export async function earlierTurns(log: Log, said: Said[]): Promise<Said[]> {
  const { streamId, turn, place } = said.at(-1) as Said
  const rows = await readEarlierTurns(log, { streamId, turn, place, ids: said.map(({ id }) => id) })
  return rows
    .map(withText)
    .filter(({ text }) => text)
    .reverse()
}
