import type { Event } from '@runlore/client'
import type { ReactNode } from 'react'
import { between, count, dollars, duration, plural, shortId, words } from '../../format.ts'
import { Badge, Data, RunLink, Text } from '../../ui/values.tsx'
import { Recalled } from './recalled.tsx'
import type { RunStream } from './use-run-stream.ts'

interface Entry {
  title: ReactNode
  tone?: 'accent' | 'good' | 'bad' | 'warn'
  note?: string
  body?: ReactNode
}

const ERASED = <p className="muted">Erased.</p>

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
        tone: 'accent',
        body: event.content ? (
          <>
            <Text>{words(event.content.input)}</Text>
            {event.content.context && <Data value={event.content.context} />}
          </>
        ) : (
          ERASED
        ),
      }
    case 'run.started':
      return { title: 'Started', note: `on worker ${shortId(event.data.worker)}` }
    case 'run.resumed': {
      const before = events.slice(0, place).findLast(({ type }) => type.startsWith('run.'))
      const waited = before?.type === 'run.waiting' || before?.type === 'run.woken'
      return {
        title: waited ? 'Resumed' : 'Handed over',
        tone: waited ? undefined : 'warn',
        note: `${waited ? 'on' : 'to'} worker ${shortId(event.data.worker)}`,
      }
    }
    case 'run.waiting':
      return { title: `Waiting for ${event.data.waitingFor}`, tone: 'warn' }
    case 'run.routed':
      return { title: `Routed to ${event.data.agent}`, note: `intent ${event.data.intent}` }
    case 'run.retried':
      return { title: 'Retried', tone: 'warn' }
    case 'run.loop_detected':
      return {
        title: 'Loop',
        tone: 'bad',
        note: `${event.data.tool ?? 'a tool'} gave the same result for the same input in steps ${event.data.steps.join(', ')}`,
      }
    case 'memory.recalled':
      return {
        title: `Recalled ${plural(event.data.items.length, 'item')}`,
        body: event.userId && (
          <Recalled userId={event.userId} ids={event.data.items.map(({ id }) => id)} />
        ),
      }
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
    case 'approval.requested':
      return { title: `Asked to approve ${event.data.tool}`, tone: 'warn' }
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

function toolEntry({ data, content }: Event<'tool.started'>, events: Event[]): Entry {
  const result = events.find(
    (each): each is Event<'tool.completed'> =>
      each.type === 'tool.completed' &&
      each.data.step === data.step &&
      each.data.index === data.index,
  )
  return {
    title: (
      <>
        <code>{content?.tool ?? data.tool}</code>{' '}
        {data.childRunId && <RunLink id={data.childRunId} />}
      </>
    ),
    tone: result?.data.errorCode ? 'bad' : undefined,
    note: result
      ? [result.data.errorCode, result.data.ms !== undefined && duration(result.data.ms)]
          .filter(Boolean)
          .join(' · ')
      : 'no result yet',
    body: content ? (
      <dl className="call">
        <dt>Arguments</dt>
        <dd>
          <Data value={content.input} />
        </dd>
        {result && (
          <>
            <dt>Result</dt>
            <dd>{result.content ? <Data value={result.content.output} /> : ERASED}</dd>
          </>
        )}
      </dl>
    ) : (
      ERASED
    ),
  }
}
