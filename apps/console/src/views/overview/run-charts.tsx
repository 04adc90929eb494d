import type { RunStats } from '@runlore/client'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { count, duration, roughly } from '../../format.ts'
import { Chart } from '../../ui/chart.tsx'
import { Card, Empty } from '../../ui/layout.tsx'

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' })

export function RunCharts({ stats: { buckets, bucketSeconds } }: { stats: RunStats }): ReactNode {
  if (buckets.every(({ accepted }) => accepted === 0)) {
    return (
      <div className="card">
        <Empty>
          No runs in this time. Start one in <Link href="/chat">Chat</Link>, or with POST /v1/runs.
        </Empty>
      </div>
    )
  }
  const labels = buckets.map(({ at }) => clock.format(new Date(at)))
  return (
    <div className="columns">
      <Card
        title={`Runs accepted per ${bucketSeconds === 60 ? 'minute' : roughly(bucketSeconds * 1000)}`}
      >
        <Chart
          kind="bars"
          labels={labels}
          format={count}
          series={[
            {
              name: 'Succeeded',
              tone: 'accent',
              values: buckets.map(({ succeeded }) => succeeded),
            },
            { name: 'Failed', tone: 'bad', values: buckets.map(({ failed }) => failed) },
            {
              name: 'Open or cancelled',
              tone: 'warn',
              values: buckets.map((each) => each.accepted - each.succeeded - each.failed),
            },
          ]}
        />
      </Card>
      <Card title="Latency">
        <Chart
          kind="lines"
          labels={labels}
          format={duration}
          series={[
            { name: 'Median', tone: 'accent', values: buckets.map(({ p50Ms }) => p50Ms) },
            { name: '95th percentile', tone: 'warn', values: buckets.map(({ p95Ms }) => p95Ms) },
          ]}
        />
      </Card>
    </div>
  )
}
