import type { OutboxStats } from '@runlore/client'
import { useQueryClient } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { type Live, useLive } from '../../data.ts'
import { clock, count, duration, shortId } from '../../format.ts'
import { Chart } from '../../ui/chart.tsx'
import { Card, Loaded } from '../../ui/layout.tsx'
import { Table } from '../../ui/table.tsx'
import { Ago, Badge } from '../../ui/values.tsx'

const SAMPLES = 60
const SINCE_OPENED = <span className="muted">while this page is open</span>

type Sample = OutboxStats & { at: number }

/** The database knows only the backlog of the moment, so its history starts when this page opens. */
export function useBacklog(isAdmin: boolean): Live<Sample[]> {
  const queries = useQueryClient()
  return useLive(['backlog'], async (client) => {
    if (!isAdmin) return []
    const earlier = queries.getQueryData<Sample[]>(['backlog']) ?? []
    return [...earlier, { ...(await client.outbox.stats()), at: Date.now() }].slice(-SAMPLES)
  })
}

export function Fleet({ backlog }: { backlog: Live<Sample[]> }): ReactNode {
  const workers = useLive(['workers'], (client) => client.workers())
  return (
    <>
      <div className="columns">
        <Card title="Backlog depth" aside={SINCE_OPENED}>
          <Loaded query={backlog}>
            {(samples) => (
              <Sampled
                samples={samples}
                name="Rows due"
                of={(each) => each.pending}
                format={count}
              />
            )}
          </Loaded>
        </Card>
        <Card title="Backlog age" aside={SINCE_OPENED}>
          <Loaded query={backlog}>
            {(samples) => (
              <Sampled
                samples={samples}
                name="Oldest row"
                of={(each) => each.oldestPendingSeconds}
                format={(value) => duration(value * 1000)}
              />
            )}
          </Loaded>
        </Card>
      </div>
      <Card title="Workers">
        <Loaded query={workers}>
          {({ data }) => (
            <Table
              label="Workers"
              rows={data}
              keyOf={({ id }) => id}
              empty="None has signed on."
              columns={[
                { title: 'Worker', cell: ({ id }) => <span className="mono">{shortId(id)}</span> },
                {
                  title: 'Host',
                  kind: 'wide',
                  cell: ({ hostname, pid }) => `${hostname}, process ${pid}`,
                },
                {
                  title: 'State',
                  cell: (worker) => (
                    <Badge of={!worker.alive ? 'silent' : worker.draining ? 'draining' : 'alive'} />
                  ),
                },
                {
                  title: 'Serves runs',
                  cell: ({ handlers }) => (handlers.includes('run.execute') ? 'yes' : 'no'),
                },
                { title: 'Version', cell: ({ version }) => version },
                { title: 'Started', cell: ({ startedAt }) => <Ago time={startedAt} /> },
                { title: 'At work on', kind: 'end', cell: ({ running }) => count(running) },
                { title: 'Run slots', kind: 'end', cell: ({ concurrency }) => count(concurrency) },
              ]}
            />
          )}
        </Loaded>
      </Card>
    </>
  )
}

function Sampled({
  samples,
  name,
  of,
  format,
}: {
  samples: Sample[]
  name: string
  of: (sample: Sample) => number
  format: (value: number) => string
}): ReactNode {
  // One sample is drawn twice, so that there is a line from the start.
  const drawn = samples.length === 1 ? [...samples, ...samples] : samples
  const labels = drawn.map(({ at }) => clock(at))
  return (
    <Chart
      kind="lines"
      labels={labels}
      format={format}
      series={[{ name, tone: 'accent', values: drawn.map(of) }]}
    />
  )
}
