import type { Event, Run } from '@runlore/client'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useLive } from '../../data.ts'
import { between, count, dollars, duration, moment, percent, shortId, took } from '../../format.ts'
import { Card, Facets, Loaded, Page, Stat } from '../../ui/layout.tsx'
import { Data, RunLink, RunStatus, SessionLink, UserLink } from '../../ui/values.tsx'
import { href } from '../../url.ts'
import { RunApprovals } from '../approvals/run-approvals.tsx'
import { ForkRun } from '../forks/fork-form.tsx'
import { Forks } from '../forks/forks.tsx'
import { Sources } from '../knowledge/sources.tsx'
import { hasCalledModel } from '../runs/run-table.tsx'
import { CancelRun, EraseRun, RetryRun } from './run-actions.tsx'
import { RunFiles } from './run-files.tsx'
import { RunTree } from './run-tree.tsx'
import { OpenSignals } from './signals.tsx'
import { Timeline } from './timeline.tsx'
import { useEvents } from './use-events.ts'
import { Waterfall } from './waterfall.tsx'

export function RunPage({ id }: { id: string }): ReactNode {
  const query = useLive(['run', id], (client) => client.runs.get(id), 2000)
  const run = query.data
  // Each button is always there, so none can take another's place between two clicks.
  const buttons = run && (
    <>
      <ForkRun run={run} />
      <RetryRun run={run} />
      <CancelRun run={run} verb="Cancel" />
      <EraseRun run={run} />
    </>
  )
  return (
    <Page title={`Run ${shortId(id)}`} status={run && <RunStatus run={run} />} aside={buttons}>
      <Loaded query={query}>{(loaded) => <RunDetail run={loaded} />}</Loaded>
    </Page>
  )
}

function RunDetail({ run }: { run: Run }): ReactNode {
  const query = useEvents(run.id)
  const events = query.data ?? []
  const trace = useLive(
    ['trace', run.id, run.finishedAt],
    (client) => client.runs.trace(run.id),
    run.finishedAt ? 10_000 : 3000,
  )
  const delegates = events.some(({ data }) => 'childRunId' in data || 'children' in data)
  const loop = events.find((event) => event.type === 'run.loop_detected')

  return (
    <>
      {run.error && (
        <p className="failure text">
          <b>{run.error.code}:</b> {run.error.message}
        </p>
      )}
      {loop && (
        <p className="failure">
          <b>Loop:</b> steps {loop.data.steps.join(', ')} called{' '}
          <code>{loop.data.tool ?? 'a tool'}</code> with the same arguments, and got the same
          result.
        </p>
      )}
      {run.forkedFrom && (
        <p className="card">
          This is a fork of run <RunLink id={run.forkedFrom.runId} />.{' '}
          <Link href={`/runs/${run.id}/compare`}>See it beside its origin</Link>
        </p>
      )}
      <Figures run={run} events={events} />
      <RunApprovals run={run} />
      <OpenSignals run={run} />
      <div className="columns wide-first">
        <Card title="What happened">
          <Loaded query={query}>{(all) => <Timeline run={run} events={all} />}</Loaded>
        </Card>
        <div className="stack">
          {delegates && (
            <Card title="Child runs">
              <RunTree run={run} />
            </Card>
          )}
          {run.sources.length > 0 && (
            <Card title="Sources">
              <Sources citations={run.sources} />
            </Card>
          )}
          <RunFiles run={run} />
          <Forks run={run} />
          <Card title="Trace">
            <Loaded query={trace}>{({ data }) => <Waterfall spans={data} />}</Loaded>
          </Card>
          <Card title="Details">
            <Details run={run} />
          </Card>
        </div>
      </div>
    </>
  )
}

function Figures({ run, events }: { run: Run; events: Event[] }): ReactNode {
  const { inputTokens, outputTokens, costUsd } = run.usage
  const steps = events.flatMap((event) =>
    event.type === 'model.completed' ? [event.data.usage] : [],
  )
  const sum = (field: 'inputTokens' | 'cachedInputTokens'): number =>
    steps.reduce((total, usage) => total + usage[field], 0)
  return (
    <div className="stats">
      <Stat
        label="Agent"
        value={run.agent}
        note={
          run.userId && (
            <span className="two-lines">
              for <UserLink id={run.userId} />
            </span>
          )
        }
      />
      <Stat
        label={run.finishedAt ? 'Took' : 'So far'}
        value={took(run)}
        note={run.startedAt && `queued ${duration(between(run.createdAt, run.startedAt))}`}
      />
      <Stat
        label="Steps"
        value={run.steps || events.filter(({ type }) => type === 'operation.completed').length}
        note={
          steps.length > 0 &&
          `${percent(sum('cachedInputTokens'), sum('inputTokens'))} of input cached`
        }
      />
      <Stat
        label="Tokens"
        value={count(inputTokens + outputTokens)}
        note={`${count(inputTokens)} in, ${count(outputTokens)} out`}
      />
      <Stat
        label="Cost"
        value={dollars(costUsd)}
        note={hasCalledModel(run) && costUsd === null && 'the model has no price'}
      />
    </div>
  )
}

function Details({ run }: { run: Run }): ReactNode {
  const { userId, sessionId, parentRunId, schedule, metadata } = run
  return (
    <Facets
      of={{
        Id: <span className="mono">{run.id}</span>,
        Created: moment(run.createdAt),
        User: userId && <UserLink id={userId} />,
        Session: userId && sessionId && (
          <SessionLink userId={userId} sessionId={sessionId} messageId={run.inputMessageId} />
        ),
        Parent: parentRunId && <RunLink id={parentRunId} />,
        Schedule: schedule && <Link href={href('/runs', { schedule })}>{schedule}</Link>,
        'Last reply': run.finishReason && `ended with “${run.finishReason}”`,
        Trace: <span className="mono">{run.traceId}</span>,
        Metadata: Object.keys(metadata).length > 0 && <Data value={metadata} />,
      }}
    />
  )
}
