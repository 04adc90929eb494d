import type { ReactNode } from 'react'
import { useLive } from '../../data.ts'
import { count, NONE, roughly } from '../../format.ts'
import { Card, Loaded, Page } from '../../ui/layout.tsx'
import { Table } from '../../ui/table.tsx'
import { DeadLetters } from './dead-letters.tsx'

export function Outbox(): ReactNode {
  const stats = useLive(['outbox', 'stats'], (client) => client.outbox.stats())
  return (
    <Page title="Outbox">
      <DeadLetters total={stats.data?.dead} />
      <Card title="Open rows by handler">
        <Loaded query={stats}>
          {({ handlers }) => (
            <Table
              label="Open rows by handler"
              rows={Object.entries(handlers)}
              keyOf={([name]) => name}
              empty="All work is done."
              columns={[
                { title: 'Handler', kind: 'wide', cell: ([name]) => <code>{name}</code> },
                { title: 'Pending', kind: 'end', cell: ([, each]) => count(each.pending) },
                {
                  title: 'Oldest',
                  kind: 'end',
                  cell: ([, each]) =>
                    each.pending > 0 ? roughly(each.oldestPendingSeconds * 1000) : NONE,
                },
                { title: 'Running', kind: 'end', cell: ([, each]) => count(each.running) },
                { title: 'Scheduled', kind: 'end', cell: ([, each]) => count(each.scheduled) },
                { title: 'Parked', kind: 'end', cell: ([, each]) => count(each.parked) },
                { title: 'Dead', kind: 'end', cell: ([, each]) => count(each.dead) },
              ]}
            />
          )}
        </Loaded>
      </Card>
    </Page>
  )
}
