import type { Run } from '@runlore/client'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { toSearch, useAction, useLive } from '../../data.ts'
import { between, count, dollars, duration, moment, shortId, took } from '../../format.ts'
import { Card, Failure, Loaded, Page, Stat } from '../../ui/layout.tsx'
import { Data, RunLink, RunStatus, UserLink } from '../../ui/values.tsx'
import { OpenApprovals } from '../approval-card.tsx'
import { RunTree } from './run-tree.tsx'
import { Timeline } from './timeline.tsx'
import { useRunStream } from './use-run-stream.ts'
import { Waterfall } from './waterfall.tsx'

export function RunPage({ id }: { id: string }): ReactNode {
  const query = useLive(['run', id], (client) => client.runs.get(id), 2000)
  const action = useAction((client, verb: 'cancel' | 'retry') => client.runs[verb](id))
  const run = query.data
  const controls = run && (
    <>
      <RunStatus run={run} />
      {!run.finishedAt && (
        <button
          className="risky"
          disabled={action.isPending}
          onClick={() => action.mutate('cancel')}
        >
          Cancel
        </button>
      )}
      {run.status === 'failed' && !run.parentRunId && (
        <button
          className="primary"
          disabled={action.isPending}
          onClick={() => action.mutate('retry')}
        >
          Retry
        </button>
      )}
    </>
  )
  return (
    <Page title={`Run ${shortId(id)}`} aside={controls}>
      <Failure error={action.error} />
      <Loaded query={query}>{(loaded) => <RunDetail run={loaded} />}</Loaded>
    </Page>
  )
}

function RunDetail({ run }: { run: Run }): ReactNode {
  const isOpen = run.finishedAt === null
  const stream = useRunStream(run)
  const trace = useLive(
    ['trace', run.id],
    (client) => client.runs.trace(run.id),
    isOpen ? 2000 : 10_000,
  )
  const delegates = stream.events.some(
    (event) => event.type === 'tool.started' && event.data.childRunId,
  )
  const loop = stream.events.find((event) => event.type === 'run.loop_detected')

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
      <div className="stats">
        <Stat
          label="Agent"
          value={run.agent}
          note={
            run.userId && (
              <>
                for <UserLink id={run.userId} />
              </>
            )
          }
        />
        <Stat
          label={isOpen ? 'So far' : 'Took'}
          value={took(run)}
          note={run.startedAt && `queued ${duration(between(run.createdAt, run.startedAt))}`}
        />
        <Stat label="Steps" value={run.steps} />
        <Stat
          label="Tokens"
          value={count(run.usage.inputTokens + run.usage.outputTokens)}
          note={`${count(run.usage.inputTokens)} in, ${count(run.usage.outputTokens)} out`}
        />
        <Stat
          label="Cost"
          value={dollars(run.usage.costUsd)}
          note={run.steps > 0 && run.usage.costUsd === null && 'the model has no price'}
        />
      </div>
      {isOpen && <OpenApprovals runId={run.id} />}
      <div className="columns wide-first">
        <Card title="What happened">
          <Failure error={stream.error} />
          <Timeline stream={stream} />
        </Card>
        <div className="stack">
          {delegates && (
            <Card title="Child runs">
              <RunTree run={run} />
            </Card>
          )}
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

function Details({ run }: { run: Run }): ReactNode {
  const { userId, sessionId, parentRunId, metadata } = run
  return (
    <dl className="call">
      <dt>Id</dt>
      <dd className="mono">{run.id}</dd>
      <dt>Created</dt>
      <dd>{moment(run.createdAt)}</dd>
      <dt>User</dt>
      <dd>
        <UserLink id={userId} />
      </dd>
      {userId && sessionId && (
        <>
          <dt>Session</dt>
          <dd>
            <Link href={`/chat?${toSearch({ user: userId, session: sessionId }).toString()}`}>
              {sessionId}
            </Link>
          </dd>
        </>
      )}
      {parentRunId && (
        <>
          <dt>Parent</dt>
          <dd>
            <RunLink id={parentRunId} />
          </dd>
        </>
      )}
      <dt>Trace</dt>
      <dd className="mono">{run.traceId}</dd>
      {Object.keys(metadata).length > 0 && (
        <>
          <dt>Metadata</dt>
          <dd>
            <Data value={metadata} />
          </dd>
        </>
      )}
    </dl>
  )
}
