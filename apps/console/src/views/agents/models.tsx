import type { ModelLoad } from '@runlore/client'
import type { ReactNode } from 'react'
import { useLive } from '../../data.ts'
import { count, NONE, roughly } from '../../format.ts'
import { Card, Loaded } from '../../ui/layout.tsx'
import { Table } from '../../ui/table.tsx'
import { Badge } from '../../ui/values.tsx'

const against = (used: number | null, limit: number | null): string =>
  used === null ? NONE : limit === null ? count(used) : `${count(used)} of ${count(limit)}`

function stateOf({ coolingUntil, waiting }: ModelLoad): ReactNode {
  if (coolingUntil)
    return (
      <Badge of="failed">cooling down for {roughly(Date.parse(coolingUntil) - Date.now())}</Badge>
    )
  return waiting > 0 ? (
    <Badge of="waiting">at its quota</Badge>
  ) : (
    <Badge of="active">available</Badge>
  )
}

export function Models(): ReactNode {
  const models = useLive(['models'], (client) => client.models(), 5000)
  return (
    <Card
      title="Models and quotas"
      aside={<span className="muted">The last minute, in all apps</span>}
    >
      <Loaded query={models}>
        {({ data }) => (
          <Table
            label="Models"
            rows={data}
            keyOf={({ model }) => model}
            empty={
              <>
                No model has been called in the last minute, and none has a quota under{' '}
                <code>models</code> in the config.
              </>
            }
            columns={[
              { title: 'Model', kind: 'wide', cell: ({ model }) => model },
              { title: 'State', cell: stateOf },
              {
                title: 'Requests',
                kind: 'end',
                cell: (load) => against(load.lastMinute.requests, load.requestsPerMinute),
              },
              {
                title: 'Tokens',
                kind: 'end',
                cell: (load) => against(load.lastMinute.tokens, load.tokensPerMinute),
              },
              {
                title: 'In flight',
                kind: 'end',
                cell: (load) => against(load.inFlight, load.maxConcurrent),
              },
              { title: 'In line', kind: 'end', cell: ({ waiting }) => count(waiting) },
            ]}
          />
        )}
      </Loaded>
    </Card>
  )
}
