import type { Run } from '@runlore/client'
import type { ReactNode } from 'react'
import { useLive } from '../../data.ts'
import { count, dollars, plural, shortId, took } from '../../format.ts'
import { Card, Empty, Facets, Loaded, Page } from '../../ui/layout.tsx'
import { Badge, Data, RunLink, RunStatus } from '../../ui/values.tsx'
import { Timeline } from '../run/timeline.tsx'
import { useEvents } from '../run/use-events.ts'

/** A fork beside its origin. */
export function Compare({ id }: { id: string }): ReactNode {
  const pair = useLive(['run', id, 'with origin'], async (client) => {
    const fork = await client.runs.get(id)
    return { fork, origin: fork.forkedFrom && (await client.runs.get(fork.forkedFrom.runId)) }
  })
  const { fork, origin } = pair.data ?? {}
  const isSame =
    fork?.status === origin?.status &&
    JSON.stringify(fork?.output) === JSON.stringify(origin?.output)
  const verdict = origin && fork?.finishedAt && (
    <Badge of={isSame ? 'done' : 'waiting'}>{isSame ? 'same output' : 'other output'}</Badge>
  )
  return (
    <Page title={`Fork ${shortId(id)} and its origin`} status={verdict}>
      <Loaded query={pair}>
        {(both) =>
          both.origin ? (
            <Sides origin={both.origin} fork={both.fork} />
          ) : (
            <Empty>
              Run <RunLink id={id} /> is not a fork of another run.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  )
}

function Sides({ origin, fork }: { origin: Run; fork: Run }): ReactNode {
  const { keepSteps = 0, approximate } = fork.forkedFrom ?? {}
  return (
    <>
      <p className="muted">
        {keepSteps > 0
          ? `The fork goes on after its origin’s first ${plural(keepSteps, 'step')}.`
          : 'The fork starts from the same input.'}{' '}
        {approximate &&
          'The origin’s prompts were not recorded, so what it saw has been worked out.'}
      </p>
      <div className="columns level">
        <Result title="Origin" run={origin} />
        <Result title="Fork" run={fork} />
        <Steps title="What the origin did" run={origin} />
        <Steps title="What the fork did" run={fork} />
      </div>
    </>
  )
}

function Result({ title, run }: { title: string; run: Run }): ReactNode {
  const { inputTokens, outputTokens, costUsd } = run.usage
  return (
    <Card
      title={title}
      aside={
        <>
          <RunLink id={run.id} /> <RunStatus run={run} />
        </>
      }
    >
      <Facets
        of={{
          Took: `${took(run)}, in ${plural(run.steps, 'step')}`,
          Tokens: `${count(inputTokens)} in, ${count(outputTokens)} out`,
          Cost: dollars(costUsd),
          Output: run.output !== null && <Data value={run.output} />,
          Error: run.error && <span className="bad">{run.error.message}</span>,
        }}
      />
    </Card>
  )
}

function Steps({ title, run }: { title: string; run: Run }): ReactNode {
  const events = useEvents(run.id)
  return (
    <Card title={title}>
      <Loaded query={events}>{(all) => <Timeline run={run} events={all} />}</Loaded>
    </Card>
  )
}
