import type { Approval } from '@runlore/client'
import type { ReactNode } from 'react'
import { useLive, useParams } from '../data.ts'
import { Choice } from '../ui/controls.tsx'
import { Empty, Loaded, Page } from '../ui/layout.tsx'
import { UrlPager } from '../ui/table.tsx'
import { ApprovalCard } from './approval-card.tsx'

const STATUSES: [string, string][] = [
  ['pending', 'Pending'],
  ['approved', 'Approved'],
  ['denied', 'Denied'],
  ['expired', 'Expired'],
]

export function Approvals(): ReactNode {
  const [{ status = 'pending', cursor }, setParams] = useParams()
  const approvals = useLive(['approvals', status, cursor], (client) =>
    client.approvals.list({ status: status as Approval['status'], cursor, limit: 25 }),
  )
  return (
    <Page
      title="Approvals"
      aside={
        <Choice
          label="Status"
          options={STATUSES}
          value={status}
          onChange={(value) => setParams({ status: value, cursor: undefined })}
        />
      }
    >
      <Loaded query={approvals}>
        {({ data, nextCursor }) => (
          <>
            {data.length === 0 && (
              <div className="card">
                <Empty>
                  No {status} approvals. Calls of tools with <code>needsApproval</code> wait here.
                </Empty>
              </div>
            )}
            {data.map((approval) => (
              <ApprovalCard key={approval.id} approval={approval} />
            ))}
            <UrlPager next={nextCursor} />
          </>
        )}
      </Loaded>
    </Page>
  )
}
