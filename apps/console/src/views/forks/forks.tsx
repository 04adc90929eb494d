import type { Run } from '@runlore/client'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useLive } from '../../data.ts'
import { shortId } from '../../format.ts'
import { Card } from '../../ui/layout.tsx'
import { Ago, RunStatus } from '../../ui/values.tsx'
import { href } from '../../url.ts'

export function Forks({ run }: { run: Run }): ReactNode {
  const { data: forks } = useLive(
    ['runs', 'forks', run.id],
    (client) => client.runs.list({ forkOf: run.id, limit: 10 }),
    10_000,
  )
  if (!forks?.data.length) return null
  return (
    <Card
      title="Forks"
      aside={forks.nextCursor && <Link href={href('/runs', { forkOf: run.id })}>All forks</Link>}
    >
      <ul className="plain">
        {forks.data.map((fork) => (
          <li key={fork.id} className="entry-head">
            <Link href={`/runs/${fork.id}/compare`}>Compare with {shortId(fork.id)}</Link>
            <RunStatus run={fork} />
            <span className="muted offset">
              <Ago time={fork.createdAt} />
            </span>
          </li>
        ))}
      </ul>
    </Card>
  )
}
