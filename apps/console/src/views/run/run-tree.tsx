import type { Run } from '@runlore/client'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useLive } from '../../data.ts'
import { between, duration } from '../../format.ts'
import { RunStatus } from '../../ui/values.tsx'

export function RunTree({ run }: { run: Run }): ReactNode {
  return (
    <ul className="tree">
      <Branch run={run} />
    </ul>
  )
}

function Branch({ run }: { run: Run }): ReactNode {
  const children = useLive(
    ['runs', 'children', run.id, run.finishedAt],
    (client) => client.runs.list({ parentRunId: run.id }),
    run.finishedAt ? false : 1000,
  )
  const runs = children.data?.data.toReversed() ?? []
  return (
    <li>
      <Link className="ticket" href={`/runs/${run.id}`}>
        <b>{run.agent}</b> <RunStatus run={run} />
        {run.finishedAt && (
          <span className="muted">{duration(between(run.startedAt, run.finishedAt))}</span>
        )}
      </Link>
      {runs.length > 0 && (
        <ul>
          {runs.map((child) => (
            <Branch key={child.id} run={child} />
          ))}
        </ul>
      )}
    </li>
  )
}
