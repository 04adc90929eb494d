import type { Event, Run } from '@runlore/client'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useLive } from '../../data.ts'
import { between, count, duration, moment, shortId } from '../../format.ts'
import { Loaded } from '../../ui/layout.tsx'
import { Data, ERASED, Text } from '../../ui/values.tsx'
import { href } from '../../url.ts'
import type { Entry } from './entry.ts'

type Start = Event<'operation.started'>
export type Outcome = Event<'operation.completed' | 'operation.failed'>

const KINDS: Record<string, string> = {
  step: 'Step',
  agent: 'Agent',
  map: 'Fan-out',
  waitFor: 'Wait for',
  sleep: 'Sleep',
}

/** One entry for an operation, with a bar for when it was under way. It has one or both events. */
export function operationEntry(
  run: Run,
  start: Start | undefined,
  outcome: Outcome | undefined,
): Entry {
  const { data, content } = (outcome ?? start) as Start | Outcome
  const to = Date.parse(outcome?.at ?? run.finishedAt ?? '') || Date.now()
  const from = start ? Date.parse(start.at) : to - (outcome?.data.ms ?? 0)
  const hasFailed = outcome?.type === 'operation.failed' || Boolean(outcome?.data.failed)
  const tone = hasFailed ? 'bad' : outcome ? 'good' : 'warn'
  return {
    title: (
      <>
        {KINDS[data.kind] ?? data.kind} <code>{content?.name}</code>
        {data.repeat ? ` (${data.repeat + 1})` : ''}
      </>
    ),
    tone,
    note: [stateOf(run, start, outcome), outcome && duration(to - from)]
      .filter(Boolean)
      .join(' · '),
    body: (
      <>
        <Span run={run} from={from} to={to} />
        {start?.data.children ? <FanOut runId={run.id} start={start} isOpen={!outcome} /> : null}
        {outcome && resultOf(outcome)}
      </>
    ),
  }
}

function stateOf(run: Run, start: Start | undefined, outcome: Outcome | undefined): string {
  if (!outcome) {
    if (run.finishedAt) return 'unfinished'
    return start?.data.wakeAt ? `until ${moment(start.data.wakeAt)}` : 'under way'
  }
  if (outcome.type === 'operation.failed') {
    const { retryAt, code } = outcome.data
    return retryAt ? `failed, with another attempt at ${moment(retryAt)}` : code
  }
  if (outcome.data.failed) return `${outcome.data.failed} did not succeed`
  if (outcome.data.kind === 'waitFor') return outcome.data.signal ? 'signalled' : 'timed out'
  return 'done'
}

function resultOf(outcome: Outcome): ReactNode {
  if (!outcome.content) return ERASED
  if (outcome.type === 'operation.failed') return <Text>{outcome.content.message}</Text>
  return outcome.content.output !== undefined && <Data value={outcome.content.output} />
}

/** Against the whole of the run, so that what ran side by side can be seen to overlap. */
function Span({ run, from, to }: { run: Run; from: number; to: number }): ReactNode {
  const begin = run.startedAt ?? run.createdAt
  const whole = between(begin, run.finishedAt ?? new Date().toISOString()) || 1
  const share = (ms: number): string => `${Math.min(Math.max(ms / whole, 0), 0.995) * 100}%`
  return (
    <div className="track span" aria-hidden="true">
      <span style={{ left: share(from - Date.parse(begin)), width: share(to - from) }} />
    </div>
  )
}

const CHILDREN_SHOWN = 200

function FanOut({
  runId,
  start,
  isOpen,
}: {
  runId: string
  start: Start
  isOpen: boolean
}): ReactNode {
  const children = useLive(
    ['runs', 'fan-out', start.id, isOpen],
    (client) =>
      client.runs.list({ parentRunId: runId, parentCallId: start.id, limit: CHILDREN_SHOWN }),
    isOpen ? 3000 : 60_000,
  )
  return (
    <Loaded query={children}>
      {({ data, nextCursor }) => (
        <>
          <div className="fan-out">
            {data.toReversed().map(({ id, agent, status }) => (
              <Link
                key={id}
                href={`/runs/${id}`}
                data-status={status}
                title={`${agent} ${shortId(id)}: ${status}`}
              />
            ))}
          </div>
          <p className="muted">
            {nextCursor && `Of the last ${CHILDREN_SHOWN} of ${count(start.data.children ?? 0)}: `}
            {Array.from(
              Map.groupBy(data, ({ status }) => status),
              ([status, runs]) => `${runs.length} ${status}`,
            ).join(', ')}
            .{' '}
            {nextCursor && (
              <Link href={href('/runs', { parentRunId: runId })}>List all children</Link>
            )}
          </p>
        </>
      )}
    </Loaded>
  )
}
