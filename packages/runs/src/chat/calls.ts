import type { Event } from '@runlore/contracts'
import { eventColumns, type Queryable } from '@runlore/log'
import { type Call, callsOf } from '../progress.ts'
import { replyId } from './reply-id.ts'

export const CALL_EVENTS = [
  'approval.requested',
  'approval.resolved',
  'tool.started',
  'tool.completed',
] as const

export type CallEvent = Event<(typeof CALL_EVENTS)[number]>

/** A tool call as a chat shows it. A descendant's is shown in the step that it was started by. */
export type ShownCall = Pick<Call, 'id' | 'tool' | 'input' | 'step'> & { isDelegated: boolean }

export function isCallEvent(event: Event): event is CallEvent {
  return (CALL_EVENTS as readonly string[]).includes(event.type)
}

export function callKey({ runId, data }: Pick<CallEvent, 'runId' | 'data'>): string {
  return `${runId} ${data.step} ${data.index}`
}

/** Ids are unique only within a run, so a descendant's has that run's id before it. */
export function delegatedId(runId: string, toolCallId: string): string {
  return replyId(runId, toolCallId)
}

/** Given a run's events in order, with its descendants' among them, it names the call of each. */
export function createCallFinder(runId: string): (event: Event) => ShownCall | undefined {
  const calls = new Map<string, ShownCall>()
  let step = 0
  return (event) => {
    if (event.type === 'model.completed') {
      step = event.data.step
      for (const { id, tool, input, index } of callsOf(event)) {
        calls.set(callKey({ runId, data: { step, index } }), {
          id,
          tool,
          input,
          step,
          isDelegated: false,
        })
      }
    }
    if (!isCallEvent(event)) return undefined
    const asked = isQuestion(event) && (event as Event<'tool.started'>).content
    if (asked && event.runId && event.runId !== runId) {
      const id = delegatedId(event.runId, asked.toolCallId)
      calls.set(callKey(event), {
        id,
        tool: asked.tool,
        input: asked.input,
        step,
        isDelegated: true,
      })
    }
    return calls.get(callKey(event))
  }
}

function isQuestion({ type, data }: Pick<CallEvent, 'type' | 'data'>): boolean {
  return type === 'approval.requested' || (type === 'tool.started' && 'client' in data)
}

/**
 * Reads, each time from where it left off, the events of those calls of a run's descendants that
 * need an approval or the client. Their other calls stay out of the chat.
 */
export function createQuestionReader(sql: Queryable, runId: string): () => Promise<CallEvent[]> {
  const asked = new Set<string>()
  let after = 0
  return async () => {
    const all = await sql<Pick<CallEvent, 'id' | 'seq' | 'type' | 'runId' | 'data'>[]>`
      select e.id, e.seq, e.type, e.run_id, e.data
      from runlore.runs root
      join runlore.runs r on r.stream_id = root.stream_id
        and r.first_seq between root.first_seq and coalesce(
          case when root.finished_at is not null then root.last_seq end, 2147483647)
      join runlore.events e on e.stream_id = r.stream_id and e.run_id = r.id
        and e.seq between greatest(r.first_seq, ${after + 1}::integer) and r.last_seq
      where root.id = ${runId} and root.id = any (r.ancestors)
        and e.type = any (${[...CALL_EVENTS]}::text[])
      order by e.seq`
    for (const event of all) if (isQuestion(event)) asked.add(callKey(event))
    const ids = all.filter((event) => asked.has(callKey(event))).map(({ id }) => id)
    const events =
      ids.length === 0
        ? []
        : await sql<CallEvent[]>`
          select ${eventColumns(sql)} from runlore.readable_events e
          join runlore.streams s on s.id = e.stream_id
          where e.id = any (${ids}::uuid[]) order by e.seq`
    after = all.at(-1)?.seq ?? after
    return events
  }
}

export function hasChildren(events: Event[]): boolean {
  return events.some((event) => event.type === 'tool.started' && event.data.childRunId)
}

export function inOrder(...lists: Event[][]): Event[] {
  return lists.flat().sort((a, b) => a.seq - b.seq)
}

/** Without the errors that failed the run before a retry, which makes those calls again. */
export function withoutRetriedResults(events: Event[]): Event[] {
  const retried = events.findLast(({ type }) => type === 'run.retried')?.seq ?? 0
  return events.filter(
    (event) => !(event.type === 'tool.completed' && event.data.failRun && event.seq < retried),
  )
}
