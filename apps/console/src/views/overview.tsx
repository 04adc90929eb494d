import type { OutboxStats, RunloreClient, RunStats } from '@runlore/client'
import { useQueryClient } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { hasStatus, type Live, useLive, useParams } from '../data.ts'
import { count, dollars, duration, NONE, plural, roughly, shortId } from '../format.ts'
import { Chart } from '../ui/chart.tsx'
import { Choice } from '../ui/controls.tsx'
import { Card, Empty, Loaded, Page, Stat } from '../ui/layout.tsx'
import { Table } from '../ui/table.tsx'
import { Ago, Badge } from '../ui/values.tsx'

const RANGES: [string, string][] = [
  ['15', '15 min'],
  ['60', '1 hour'],
  ['1440', '24 hours'],
]
const SAMPLES = 60
const SINCE_OPENED = <span className="muted">while this page is open</span>
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' })
const seconds = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' })

type Sample = OutboxStats & { at: number }

export function Overview(): ReactNode {
  const [{ minutes = '60' }, setParams] = useParams()
  const queries = useQueryClient()
  const stats = useLive(
    ['runs', 'stats', minutes],
    (client) => client.runs.stats({ minutes: Number(minutes) }),
    5000,
  )
  const workers = useLive(['workers'], (client) => client.workers())
  const today = useLive(
    ['usage', 'today'],
    (client) => client.usage({ since: `${new Date().toISOString().slice(0, 10)}T00:00:00Z` }),
    15_000,
  )
  // The database knows only the backlog of the moment, so its history starts when this page opens.
  const backlog = useLive(['backlog'], async (client) => {
    const earlier = queries.getQueryData<Sample[]>(['backlog']) ?? []
    return [...earlier, { ...(await client.outbox.stats()), at: Date.now() }].slice(-SAMPLES)
  })
  const isAppKey = hasStatus(backlog.error, 403)
  const now = backlog.data?.at(-1)
  const open = stats.data?.open
  const spent = today.data?.data[0]
  const alive = workers.data?.data.filter((worker) => worker.alive).length
  const total = (field: 'accepted' | 'failed'): number =>
    stats.data?.buckets.reduce((sum, bucket) => sum + bucket[field], 0) ?? 0

  return (
    <Page
      title="Overview"
      aside={
        <Choice
          label="Range"
          options={RANGES}
          value={minutes}
          onChange={(value) => setParams({ minutes: value })}
        />
      }
    >
      {alive === 0 && (
        <p className="failure" role="alert">
          No worker is running, so runs stay queued. Start one with <code>runlore worker</code>.
        </p>
      )}
      <div className="stats">
        <Stat
          label="Runs"
          value={stats.data ? count(total('accepted')) : NONE}
          note={open && `${count(open.queued + open.running + open.waiting)} open now`}
        />
        <Stat
          label="Failed"
          value={stats.data ? count(total('failed')) : NONE}
          alarming={total('failed') > 0}
          note={total('failed') > 0 && <Link href="/runs?status=failed">See why</Link>}
        />
        {!isAppKey && (
          <>
            <Stat
              label="Backlog"
              value={now ? count(now.pending) : NONE}
              note={
                now &&
                (now.pending > 0
                  ? `oldest ${roughly(now.oldestPendingSeconds * 1000)}`
                  : 'nothing is due')
              }
            />
            <Stat
              label="Dead letters"
              value={now ? count(now.dead) : NONE}
              alarming={Boolean(now?.dead)}
              note={<Link href="/outbox">Open the outbox</Link>}
            />
          </>
        )}
        <Stat
          label="Cost today (UTC)"
          value={dollars(spent?.pricedCostUsd)}
          note={
            spent?.unpricedCalls ? (
              `and ${plural(spent.unpricedCalls, 'unpriced call')}`
            ) : (
              <Link href="/cost">By model and user</Link>
            )
          }
        />
      </div>
      <Loaded query={stats}>{(data) => <RunCharts stats={data} />}</Loaded>
      {isAppKey ? (
        <Empty>The backlog, dead letters and workers need an admin key.</Empty>
      ) : (
        <Fleet backlog={backlog} workers={workers} />
      )}
    </Page>
  )
}

function Fleet({
  backlog,
  workers,
}: {
  backlog: Live<Sample[]>
  workers: Live<Awaited<ReturnType<RunloreClient['workers']>>>
}): ReactNode {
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

function RunCharts({ stats: { buckets, bucketSeconds } }: { stats: RunStats }): ReactNode {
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
      <Card title={`Runs per ${bucketSeconds === 60 ? 'minute' : roughly(bucketSeconds * 1000)}`}>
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
  const labels = drawn.map(({ at }) => seconds.format(at))
  return (
    <Chart
      kind="lines"
      labels={labels}
      format={format}
      series={[{ name, tone: 'accent', values: drawn.map(of) }]}
    />
  )
}
