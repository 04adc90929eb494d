import type { Event } from '@runlore/client'
import type { ReactNode } from 'react'
import { between, count, dollars, duration, moment, plural, shortId, words } from '../../format.ts'
import { Badge, Data, ERASED, Text } from '../../ui/values.tsx'
import type { Entry } from './entry.ts'
import { Recalled } from './recalled.tsx'
import { refusedEntry, toolEntry } from './tool-entries.tsx'
import type { RunStream } from './use-run-stream.ts'

export function Timeline({ stream: { events, draft } }: { stream: RunStream }): ReactNode {
  const start = events[0]?.at ?? null
  return (
    <ol className="timeline">
      {events.map((event, place) => {
        const entry = entryOf(event, events, place)
        return (
          entry && (
            <Item key={event.id} entry={entry} offset={`+${duration(between(start, event.at))}`} />
          )
        )
      })}
      {(draft.text ?? draft.reasoning) && (
        <Item
          entry={{
            title: 'The model is answering',
            tone: 'accent',
            body: <Reply reasoning={draft.reasoning} text={draft.text} />,
          }}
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

function Reply({
  reasoning,
  text,
}: {
  reasoning: string | undefined
  text: string | undefined
}): ReactNode {
  return (
    <>
      {reasoning && (
        <div className="reasoning">
          <Text>{reasoning}</Text>
        </div>
      )}
      {text && <Text>{text}</Text>}
    </>
  )
}

function entryOf(event: Event, events: Event[], place: number): Entry | undefined {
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
    case 'operation.started':
      return {
        title: `${event.data.kind} ${event.content?.name ?? ''}`,
        note: event.data.wakeAt ? `until ${moment(event.data.wakeAt)}` : 'started',
      }
    case 'operation.completed':
      return {
        title: `${event.data.kind} ${event.content?.name ?? ''}`,
        note: event.data.failed ? `${event.data.failed} did not succeed` : 'done',
        tone: event.data.failed ? 'bad' : undefined,
        body: event.content?.output !== undefined && <Data value={event.content.output} />,
      }
    case 'operation.failed':
      return {
        title: `${event.data.kind} ${event.content?.name ?? ''}`,
        note: event.data.retryAt ? `tried again at ${moment(event.data.retryAt)}` : event.data.code,
        tone: 'bad',
        body: event.content ? <Text>{event.content.message}</Text> : ERASED,
      }
    case 'signal.received':
      return {
        title: `Signal ${event.content?.name ?? ''}`,
        tone: 'accent',
        body: event.content?.payload !== undefined && <Data value={event.content.payload} />,
      }
    case 'context.compacted':
      return {
        title: 'Compacted',
        note: `from ${event.data.tokensBefore} to ${event.data.tokensAfter} tokens`,
        body: event.content?.summary && <Text>{event.content.summary}</Text>,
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
        title: waited ? 'Resumed' : 'Handed over',
        tone: waited ? undefined : 'warn',
        note: `${waited ? 'on' : 'to'} worker ${shortId(event.data.worker)}`,
      }
    }
    case 'run.waiting':
      // The request for the approval has said so.
      if (event.data.waitingFor === 'approval') return undefined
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
      return {
        title: `Step ${event.data.step} failed`,
        tone: 'bad',
        note: event.data.retryable ? 'it can be tried again' : event.data.code,
        body: event.content ? <Text>{event.content.message}</Text> : ERASED,
      }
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
      return { title: 'Succeeded', tone: 'good' }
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

function modelEntry({ data, content }: Event<'model.completed'>): Entry {
  const textOf = (type: string): string =>
    (content?.parts ?? [])
      .map((part) => (part['type'] === type ? (part['text'] as string) : ''))
      .join('')
  const cost = data.spend?.at(-1)?.costUsd
  const notes = [
    data.model,
    `${count(data.usage.inputTokens)} in, ${count(data.usage.outputTokens)} out`,
    cost && dollars(Number(cost)),
    duration(data.ms),
    data.attempt > 1 && `attempt ${data.attempt}`,
  ]
  return {
    title: `Step ${data.step}`,
    tone: 'accent',
    note: notes.filter(Boolean).join(' · '),
    body: content ? (
      <>
        <Reply reasoning={textOf('reasoning')} text={textOf('text')} />
        {content.problem && <p className="failure">Rejected: {content.problem}</p>}
      </>
    ) : (
      ERASED
    ),
  }
}
