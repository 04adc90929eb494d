import type { Run } from '@runlore/client'
import type { ReactNode } from 'react'
import { useLive } from '../../data.ts'
import { useSteady } from '../../ui/steady.tsx'
import { ApprovalCard } from './approval-card.tsx'

/** What a run and its descendants have asked while this was in view. */
export function RunApprovals({ run }: { run: Run }): ReactNode {
  const isOpen = run.finishedAt === null
  const approvals = useLive(
    ['approvals', run.id, isOpen],
    async (client) =>
      isOpen ? (await client.approvals.list({ runId: run.id, status: 'pending' })).data : [],
    isOpen && 3000,
  )
  return useSteady(approvals.data, ({ id }) => id).map(({ key, row, isListed }) => (
    <ApprovalCard key={key} listed={row} isListed={isListed} />
  ))
}
