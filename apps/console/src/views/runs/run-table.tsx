import type { Run } from '@runlore/client'
import type { ReactNode } from 'react'
import { count, dollars, NONE, took } from '../../format.ts'
import { Table } from '../../ui/table.tsx'
import { Ago, RunLink, RunStatus, UserLink } from '../../ui/values.tsx'

const tokensOf = ({ usage }: Run): number => usage.inputTokens + usage.outputTokens

/** A workflow has no steps of a model, but its usage includes its children's. */
export const hasCalledModel = (run: Run): boolean => run.steps > 0 || tokensOf(run) > 0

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
          cell: (run) => (hasCalledModel(run) ? count(tokensOf(run)) : NONE),
        },
        {
          title: 'Cost',
          kind: 'end',
          cell: (run) =>
            run.usage.costUsd === null && hasCalledModel(run)
              ? 'no price'
              : dollars(run.usage.costUsd),
        },
      ]}
    />
  )
}
