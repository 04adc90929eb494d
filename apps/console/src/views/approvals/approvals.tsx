import type { Approval } from '@runlore/client'
import { type ReactNode, useState } from 'react'
import { useLive } from '../../data.ts'
import { Choice } from '../../ui/controls.tsx'
import { Empty, Loaded, Page } from '../../ui/layout.tsx'
import { useSteady } from '../../ui/steady.tsx'
import { UrlPager } from '../../ui/table.tsx'
import { setParams, useParams } from '../../url.ts'
import { ApprovalCard } from './approval-card.tsx'

const STATUSES: [string, string][] = [
  ['pending', 'Pending'],
  ['approved', 'Approved'],
  ['denied', 'Denied'],
  ['expired', 'Expired'],
  ['cancelled', 'Cancelled'],
]

export function Approvals(): ReactNode {
  const { status = 'pending', cursor } = useParams()
  const [clearings, setClearings] = useState(0)
  return (
    <Page
      title="Approvals"
      aside={
        <>
          <button
            className="quiet"
            disabled={status !== 'pending'}
            onClick={() => setClearings(clearings + 1)}
          >
            Clear answered
          </button>
          <Choice
            label="Status"
            options={STATUSES}
            value={status}
            onChange={(value) => setParams({ status: value, cursor: undefined })}
          />
        </>
      }
    >
      <Cards
        key={`${status} ${cursor} ${clearings}`}
        status={status as Approval['status']}
        cursor={cursor}
      />
    </Page>
  )
}

function Cards(filter: { status: Approval['status']; cursor: string | undefined }): ReactNode {
  // Of those that wait, the oldest matters most. Of those that are settled, the newest does.
  const order = filter.status === 'pending' ? 'asc' : 'desc'
  const approvals = useLive(['approvals', filter], (client) =>
    client.approvals.list({ ...filter, order, limit: 25 }),
  )
  const steady = useSteady(approvals.data?.data, ({ id }) => id)
  // Only cards with buttons have to keep their places.
  const cards = order === 'asc' ? steady : steady.toSorted((a, b) => b.key.localeCompare(a.key))
  return (
    <>
      {cards.map(({ key, row, isListed }) => (
        <ApprovalCard key={key} listed={row} isListed={isListed} />
      ))}
      <Loaded query={approvals}>
        {({ data, nextCursor }) => (
          <>
            {data.length === 0 && (
              <div className="card">
                <Empty>
                  No {filter.status} approvals. Calls of tools with <code>needsApproval</code> wait
                  here.
                </Empty>
              </div>
            )}
            <UrlPager next={nextCursor} />
          </>
        )}
      </Loaded>
    </>
  )
}
