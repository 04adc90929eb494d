import type { AnsweredBy, Event, EventType } from '@runlore/contracts'
import { type Log, throughOutage } from '@runlore/log'
import { type MessageRow, selectVersions, toMessage, watchSession } from '@runlore/sessions'
import { CALL_EVENTS } from './calls.ts'
import { type Chat, shownMessages } from './end-user.ts'
import { replyId } from './reply-id.ts'
import { readTurns, type Turn } from './turns.ts'

const PAGE = 100

const SAYS: EventType[] = ['message.recorded', 'run.accepted', 'run.steered', 'run.started']
const REPLIES: EventType[] = ['model.completed', 'run.retried', ...CALL_EVENTS]
/** A run that ends without having started gets its place in the transcript only then. */
const ENDS: EventType[] = ['run.failed', 'run.cancelled']
const TYPES: EventType[] = [...SAYS, ...REPLIES, ...ENDS, 'messages.dropped', 'session.handed_over']

/** `seq` is that of the last event behind it. A reader who has had it has had all of lower seqs. */
export type ChatChange = { seq: number } & (
  | { kind: 'said' | 'replied'; turn: Turn }
  | { kind: 'removed'; id: string }
  | { kind: 'handed_over'; answeredBy: AnsweredBy }
  /** The session has been erased. Its id may be used again, and then seqs start anew. */
  | { kind: 'reset' }
)

type Happening = Event & { ancestors: string[] | null; hasStarted: boolean }

/**
 * What has changed in a chat after a seq, for ever. It reads only the turns that new events are
 * about, as they stand now. It also yields an empty list about once a second.
 */
export async function* followChat(
  log: Log,
  chat: Chat,
  { after, signal }: { after: number; signal: AbortSignal },
): AsyncGenerator<ChatChange[]> {
  let streamId: string | undefined
  for await (const head of watchSession(log, chat, signal)) {
    const isAnother = streamId !== undefined && streamId !== head?.id
    const isReset = isAnother || after > (head?.version ?? 0)
    if (isReset) after = 0
    streamId = head?.id
    yield isReset ? [{ kind: 'reset', seq: 0 }] : []

    while (head && after < head.version && !signal.aborted) {
      const range = { streamId: head.id, after, upTo: head.version }
      const events = await throughOutage(signal, () => readHappenings(log, range))
      yield await throughOutage(signal, () => changesOf(log, chat, head.id, events))
      after = events[PAGE - 1]?.seq ?? head.version
    }
  }
}

function readHappenings(
  { sql }: Log,
  { streamId, after, upTo }: { streamId: string; after: number; upTo: number },
): Promise<Happening[]> {
  return sql<Happening[]>`
    select e.id, e.seq, e.type, e.run_id, e.data, to_json(r.ancestors) as ancestors,
      r.started_at is not null as has_started
    from runlore.events e left join runlore.runs r on r.id = e.run_id
    where e.stream_id = ${streamId} and e.seq > ${after} and e.seq <= ${upTo}
      and e.type = any (${TYPES}::text[])
    order by e.seq limit ${PAGE}`
}

async function changesOf(
  log: Log,
  chat: Chat,
  streamId: string,
  events: Happening[],
): Promise<ChatChange[]> {
  const changes: ChatChange[] = []
  // By the id of a turn's first message, the last seq that has touched either half of the turn.
  const said = new Map<string, number>()
  const replied = new Map<string, number>()
  for (const event of events) {
    const { seq, type, runId } = event
    const own = runId ?? event.id
    if (event.type === 'messages.dropped') {
      for (const row of await readDropped(log, chat, event.data.messageIds)) {
        const isReply = row.type === 'model.completed' && row.runId !== null
        const id = isReply ? replyId(row.runId as string) : toMessage(row).id
        if (!changes.some((each) => 'id' in each && each.id === id && each.seq === seq)) {
          changes.push({ kind: 'removed', id, seq })
        }
        // Dropping a message that has steered a run leaves the steps before it.
        if (isReply) replied.set(row.runId as string, seq)
      }
    } else if (SAYS.includes(type) || (ENDS.includes(type) && !event.hasStarted)) {
      said.set(own, seq)
    } else if (REPLIES.includes(type)) {
      const above = type === 'model.completed' ? [] : (event.ancestors ?? [])
      for (const id of [own, ...above]) replied.set(id, seq)
    }
  }

  const handOver = events.findLast((event) => event.type === 'session.handed_over')
  if (handOver) changes.push({ kind: 'handed_over', ...handOver.data, seq: handOver.seq })

  for (const turn of await readTurns(log, chat, streamId, [...said.keys(), ...replied.keys()])) {
    const [saidAt, repliedAt] = [said.get(turn.id), replied.get(turn.id)]
    if (saidAt) changes.push({ kind: 'said', turn, seq: saidAt })
    if (repliedAt) changes.push({ kind: 'replied', turn, seq: Math.max(repliedAt, saidAt ?? 0) })
  }
  return changes.sort((a, b) => a.seq - b.seq)
}

/** But for those that go on under the same id, as an edited message does. */
function readDropped({ sql }: Log, chat: Chat, ids: string[]): Promise<MessageRow[]> {
  return sql<MessageRow[]>`
    ${selectVersions(sql)} and m.event_id = any (${ids}::uuid[]) and ${shownMessages(sql, chat)}
      and m.role <> 'tool' and not e.data ? 'inputRole'
      and not exists (
        select from runlore.messages latest
        where latest.stream_id = m.stream_id and latest.key = runlore.message_key(m)
          and not latest.replaced)
    order by m.turn, m.seq`
}
