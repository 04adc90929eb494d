import type { Run } from '@runlore/client'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useLive } from '../../data.ts'
import { between, duration } from '../../format.ts'
import { Loaded } from '../../ui/layout.tsx'
import { RunStatus } from '../../ui/values.tsx'
import { href } from '../../url.ts'

const SHOWN = 50

/** It is read again after the root has ended too, because descendants end after their parents. */
export function RunTree({ run }: { run: Run }): ReactNode {
  const descendants = useLive(['runs', 'tree', run.id], (client) =>
    client.runs.list({ ancestorId: run.id, limit: SHOWN }),
  )
  return (
    <Loaded query={descendants}>
      {({ data, nextCursor }) => {
        const shown = new Set(data.map(({ id }) => id))
        const byParent = Map.groupBy(data.toReversed(), ({ parentRunId }) =>
          parentRunId && shown.has(parentRunId) ? parentRunId : run.id,
        )
        return (
          <>
            <ul className="tree">
              <Branch run={run} byParent={byParent} />
            </ul>
            {nextCursor && (
              <p className="muted footnote">
                These are the newest {SHOWN}.{' '}
                <Link href={href('/runs', { parentRunId: run.id })}>List all children</Link>
              </p>
            )}
          </>
        )
      }}
    </Loaded>
  )
}

function Branch({ run, byParent }: { run: Run; byParent: Map<string, Run[]> }): ReactNode {
  const children = byParent.get(run.id)
  return (
    <li>
      <Link className="ticket" href={`/runs/${run.id}`}>
        <b>{run.agent}</b> <RunStatus run={run} />
        {run.finishedAt && (
          <span className="muted">{duration(between(run.startedAt, run.finishedAt))}</span>
        )}
      </Link>
      {children && (
        <ul>
          {children.map((child) => (
            <Branch key={child.id} run={child} byParent={byParent} />
          ))}
        </ul>
      )}
    </li>
  )
}
