import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useLive } from '../../data.ts'
import { count, NONE, roughly } from '../../format.ts'
import { useOperator } from '../../operator.ts'
import { Choice } from '../../ui/controls.tsx'
import { Empty, Loaded, Page, Stat } from '../../ui/layout.tsx'
import { setParams, useParams } from '../../url.ts'
import { costOf, lastDays, omissionsOf } from '../cost/spend.tsx'
import { Fleet, useBacklog } from './fleet.tsx'
import { RunCharts } from './run-charts.tsx'
import { Troubles, useTroubles } from './troubles.tsx'

const RANGES: [string, string][] = [
  ['15', '15 min'],
  ['60', '1 hour'],
  ['1440', '24 hours'],
]

export function Overview(): ReactNode {
  const { minutes = '60' } = useParams()
  const { admin } = useOperator()
  const stats = useLive(
    ['runs', 'stats', minutes],
    (client) => client.runs.stats({ minutes: Number(minutes) }),
    5000,
  )
  const troubles = useTroubles(Number(minutes))
  const backlog = useBacklog(admin)
  const { since } = lastDays(1)
  const today = useLive(['usage', since], (client) => client.usage({ since }), 15_000).data?.data

  const now = backlog.data?.at(-1)
  const open = stats.data?.open
  const accepted = stats.data?.buckets.reduce((sum, bucket) => sum + bucket.accepted, 0)
  // By when they failed. The charts go by when a run was accepted, which may be long ago.
  const failed = troubles.data?.ofRuns.reduce(
    (sum, { cause, runs }) => sum + (cause === 'failed' ? runs : 0),
    0,
  )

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
      <Loaded query={troubles}>
        {(found) => <Troubles found={found} dead={now?.dead ?? 0} />}
      </Loaded>
      <div className="stats">
        <Stat
          label="Runs"
          value={accepted === undefined ? NONE : count(accepted)}
          note={open && `${count(open.queued + open.running + open.waiting)} open now`}
        />
        <Stat
          label="Failed"
          value={failed === undefined ? NONE : count(failed)}
          alarming={Boolean(failed)}
          note={Boolean(failed) && <Link href="/runs?status=failed">See why</Link>}
        />
        {admin && (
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
          value={today ? costOf(today) : NONE}
          note={(today && omissionsOf(today)) ?? <Link href="/cost">By model and user</Link>}
        />
      </div>
      <Loaded query={stats}>{(data) => <RunCharts stats={data} />}</Loaded>
      {admin ? (
        <Fleet backlog={backlog} />
      ) : (
        <Empty>The backlog, dead letters and workers need an admin key.</Empty>
      )}
    </Page>
  )
}
