import type { Run } from '@runlore/client'
import type { ReactNode } from 'react'
import { count, dollars, NONE, took } from '../../format.ts'
import { Table } from '../../ui/table.tsx'
import { Ago, RunLink, RunStatus, UserLink } from '../../ui/values.tsx'

export function RunTable({ runs, empty }: { runs: Run[]; empty: ReactNode }): ReactNode {
  return (
    <Table
      label="Runs"
      rows={runs}
      keyOf={({ id }) => id}
      empty={empty}
      columns={[
        { title: 'Run', cell: ({ id }) => <RunLink id={id} /> },
        {
          title: 'Status',
          cell: (run) => (
            <>
              <RunStatus run={run} /> <span className="muted">{run.error?.code}</span>
            </>
          ),
        },
        { title: 'Agent', kind: 'wide', cell: ({ agent }) => agent },
        { title: 'User', kind: 'wide', cell: ({ userId }) => <UserLink id={userId} /> },
        { title: 'Created', cell: ({ createdAt }) => <Ago time={createdAt} /> },
        {
          title: 'Took',
          kind: 'end',
          cell: took,
        },
        { title: 'Steps', kind: 'end', cell: ({ steps }) => steps },
        {
          title: 'Tokens',
          kind: 'end',
          cell: ({ steps, usage }) =>
            steps > 0 ? count(usage.inputTokens + usage.outputTokens) : NONE,
        },
        {
          title: 'Cost',
          kind: 'end',
          cell: ({ steps, usage }) =>
            usage.costUsd === null && steps > 0 ? 'no price' : dollars(usage.costUsd),
        },
      ]}
    />
  )
}
