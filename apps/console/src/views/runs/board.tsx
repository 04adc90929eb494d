import type { RunStatus } from '@runlore/client'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useLive } from '../../data.ts'
import { shortId, spelt } from '../../format.ts'
import { Empty, Loaded } from '../../ui/layout.tsx'
import { Ago, Badge } from '../../ui/values.tsx'
import { href, type Params } from '../../url.ts'

export const STATUSES: RunStatus[] = [
  'queued',
  'running',
  'waiting',
  'succeeded',
  'failed',
  'cancelled',
]

export function Board({ filter }: { filter: Params }): ReactNode {
  return (
    <div className="board">
      {STATUSES.map((status) => (
        <Lane key={status} filter={{ ...filter, status }} status={status} />
      ))}
    </div>
  )
}

function Lane({ filter, status }: { filter: Params; status: RunStatus }): ReactNode {
  const runs = useLive(['runs', 'lane', filter], (client) =>
    client.runs.list({ ...filter, limit: 8 }),
  )
  return (
    <section className="lane">
      <h2>
        <Badge of={status} />
      </h2>
      <Loaded query={runs}>
        {({ data, nextCursor }) => (
          <>
            {data.length === 0 && <Empty>None</Empty>}
            {data.map((run) => (
              <Link key={run.id} className="ticket" href={`/runs/${run.id}`}>
                <b>{run.agent}</b>
                <span className="two-lines">
                  {run.userId ? spelt(run.userId) : shortId(run.id)}
                </span>
                {run.error && <span className="bad">{run.error.code}</span>}
                {run.waitingFor && <span>for {run.waitingFor}</span>}
                <span className="muted">
                  <Ago time={run.createdAt} />
                </span>
              </Link>
            ))}
            {nextCursor && <Link href={href('/runs', filter)}>All {status} runs</Link>}
          </>
        )}
      </Loaded>
    </section>
  )
}
