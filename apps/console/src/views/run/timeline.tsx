import type { Event, Run } from '@runlore/client'
import { type ReactNode, useMemo } from 'react'
import { between, duration, moment, plural, shortId, words } from '../../format.ts'
import { Badge, Data, ERASED, Text } from '../../ui/values.tsx'
import type { Entry } from './entry.ts'
import { compactionEntry, failureEntry, modelEntry, Reply } from './model-entries.tsx'
import { Recalled } from './recalled.tsx'
import { refusedEntry, toolEntry } from './tool-entries.tsx'
import { useDraft } from './use-draft.ts'
import { operationEntry, type Outcome } from './workflow-entries.tsx'

export function Timeline({ run, events }: { run: Run; events: Event[] }): ReactNode {
  const draft = useDraft(run)
  // A draft changes with every word, and a run may have thousands of events.
  const items = useMemo(
    () =>
      events.map((event, place) => {
        const entry = entryOf(event, { run, events, place })
        const offset = `+${duration(between(run.createdAt, event.at))}`
        return entry && <Item key={event.id} entry={entry} offset={offset} />
      }),
    [run, events],
  )
  const steps = events.findLast((event) => event.type === 'model.completed')?.data.step ?? 0
  return (
    <ol className="timeline">
      {items}
      {draft && draft.step > steps && (
        <Item
          entry={{ title: 'The model is answering', tone: 'accent', body: <Reply {...draft} /> }}
        />
      )}
    </ol>
  )
}

function Item({
  entry: { title, tone, note, body },
  offset,
}: {
  entry: Entry
  offset?: string
}): ReactNode {
  return (
    <li data-tone={tone}>
      <div className="entry-head">
        <b>{title}</b>
        <span className="muted">{note}</span>
        <span className="muted offset">{offset}</span>
      </div>
      {body}
    </li>
  )
}

interface Surroundings {
  run: Run
  events: Event[]
  place: number
}

const isOutcome = (event: Event): event is Outcome =>
  event.type === 'operation.completed' || event.type === 'operation.failed'

function entryOf(event: Event, { run, events, place }: Surroundings): Entry | undefined {
  switch (event.type) {
    case 'run.accepted':
      return {
        title: 'Input',
        note: event.data.runAt && `scheduled for ${moment(event.data.runAt)}`,
        tone: 'accent',
        body: event.content ? (
          <>
            {event.data.workflow ? (
              <Data value={event.content.input} />
            ) : (
              <Text>{words(event.content.input)}</Text>
            )}
            {event.content.context && <Data value={event.content.context} />}
          </>
        ) : (
          ERASED
        ),
      }
    case 'run.steered':
      return {
        title: 'Steered',
        tone: 'accent',
        body: event.content ? <Text>{words(event.content.input)}</Text> : ERASED,
      }
    case 'operation.started': {
      const outcome = events.findLast(
        (each): each is Outcome => isOutcome(each) && each.data.start === event.id,
      )
      return operationEntry(run, event, outcome)
    }
    case 'operation.completed':
    case 'operation.failed':
      return event.data.start ? undefined : operationEntry(run, undefined, event)
    case 'signal.received':
      return {
        title: `Signal ${event.content?.name ?? ''}`,
        tone: 'accent',
        body: event.content?.payload !== undefined && <Data value={event.content.payload} />,
      }
    case 'context.compacted':
      return compactionEntry(event)
    case 'knowledge.recalled':
      return { title: `Given ${plural(event.data.items.length, 'passage')}` }
    case 'session.handed_over':
      return {
        title: 'Handed over to a person',
        tone: 'warn',
        body: event.content?.reason && <Text>{event.content.reason}</Text>,
      }
    case 'run.started':
      return { title: 'Started', note: `on worker ${shortId(event.data.worker)}` }
    case 'run.resumed': {
      const before = events.slice(0, place).findLast(({ type }) => type.startsWith('run.'))
      const waited =
        before?.type === 'run.waiting' ||
        before?.type === 'run.woken' ||
        before?.type === 'run.steered'
      return {
        title: waited ? 'Resumed' : 'Taken over',
        tone: waited ? undefined : 'warn',
        note: `${waited ? 'on' : 'by'} worker ${shortId(event.data.worker)}`,
      }
    }
    case 'run.waiting':
      // The request for the approval, or the workflow's operation, has said so.
      if (['approval', 'signal', 'timer'].includes(event.data.waitingFor)) return undefined
      return { title: `Waiting for ${event.data.waitingFor}`, tone: 'warn' }
    case 'run.routed':
      return { title: `Routed to ${event.data.agent}`, note: `intent ${event.data.intent}` }
    case 'run.retried':
      return { title: 'Retried', tone: 'warn' }
    case 'run.loop_detected':
      return {
        title: 'Loop',
        tone: 'bad',
        note: `${event.data.tool ?? 'a tool'} repeated in steps ${event.data.steps.join(', ')}`,
      }
    case 'memory.recalled':
      return recallEntry(event, events.slice(0, place))
    case 'model.completed':
      return modelEntry(event)
    case 'model.failed':
      return failureEntry(event)
    case 'tool.started':
      return toolEntry(event, events)
    case 'tool.completed':
      return refusedEntry(event, events)
    case 'approval.requested':
      return {
        title: `Asked to approve ${event.data.tool}`,
        tone: 'warn',
        body: event.content ? <Data value={event.content.input} /> : ERASED,
      }
    case 'approval.resolved':
      return {
        title: (
          <>
            Approval <Badge of={event.data.status} />
          </>
        ),
        note: [event.content?.decidedBy, event.content?.reason].filter(Boolean).join(': '),
      }
    case 'run.succeeded':
      // An agent's output is its last step's reply.
      return {
        title: 'Succeeded',
        tone: 'good',
        body: run.steps === 0 && event.content && <Data value={event.content.output} />,
      }
    case 'run.failed':
      return { title: 'Failed', tone: 'bad', note: event.data.code }
    case 'run.cancelled':
      return { title: 'Cancelled', note: event.data.reason.replace('_', ' ') }
    default:
      return undefined
  }
}

/** A run recalls again each time it resumes, and mostly finds the same. */
function recallEntry(event: Event<'memory.recalled'>, earlier: Event[]): Entry | undefined {
  const idsOf = ({ data }: typeof event): string[] => data.items.map(({ id }) => id)
  const ids = idsOf(event)
  const last = earlier.findLast((each) => each.type === 'memory.recalled')
  if (last && idsOf(last).sort().join() === ids.toSorted().join()) return undefined
  return {
    title: `Recalled ${plural(ids.length, 'item')}`,
    body: event.userId && ids.length > 0 && <Recalled userId={event.userId} ids={ids} />,
  }
}
