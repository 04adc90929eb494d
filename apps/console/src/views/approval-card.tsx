import type { Approval } from '@runlore/client'
import { type ReactNode, useState } from 'react'
import { useAction, useLive } from '../data.ts'
import { roughly } from '../format.ts'
import { Failure } from '../ui/layout.tsx'
import { Ago, Badge, Data, RunLink, UserLink } from '../ui/values.tsx'

export function OpenApprovals({ runId }: { runId: string }): ReactNode {
  const approvals = useLive(['approvals', runId], (client) =>
    client.approvals.list({ runId, status: 'pending' }),
  )
  return approvals.data?.data.map((approval) => (
    <ApprovalCard key={approval.id} approval={approval} />
  ))
}

export function ApprovalCard({ approval }: { approval: Approval }): ReactNode {
  const { id, tool, status, expiresAt, context } = approval
  const [reason, setReason] = useState('')
  const answer = useAction((client, approved: boolean) =>
    client.approvals.answer(id, { approved, reason: reason || undefined, decidedBy: 'console' }),
  )
  const isBusy = answer.isPending || answer.isSuccess

  return (
    <section
      className={`card stack ${status === 'pending' ? 'asks' : ''}`}
      aria-label={`Approval of ${tool}`}
    >
      <div className="entry-head">
        <b>
          <code>{tool}</code>
        </b>
        <span className="muted">
          {approval.agent}
          {approval.userId && (
            <>
              {' '}
              for <UserLink id={approval.userId} />
            </>
          )}
          , run <RunLink id={approval.runId} />, <Ago time={approval.createdAt} />
        </span>
        <span className="offset">
          <Badge of={status}>
            {status !== 'pending'
              ? status
              : expiresAt
                ? `${roughly(Date.parse(expiresAt) - Date.now())} left`
                : 'does not expire'}
          </Badge>
        </span>
      </div>
      <dl className="call">
        <dt>Arguments</dt>
        <dd>
          <Data value={approval.input} />
        </dd>
        {Object.keys(context).length > 0 && (
          <>
            <dt>Context</dt>
            <dd>
              <Data value={context} />
            </dd>
          </>
        )}
        {approval.decidedBy && (
          <>
            <dt>Decided by</dt>
            <dd>{approval.decidedBy}</dd>
          </>
        )}
        {approval.reason && (
          <>
            <dt>Reason</dt>
            <dd>{approval.reason}</dd>
          </>
        )}
      </dl>
      <Failure error={answer.error} />
      {status === 'pending' && (
        <div className="row">
          <input
            className="grows"
            aria-label="Reason"
            placeholder="Reason (optional)"
            value={reason}
            onChange={(event) => setReason(event.target.value)}
          />
          <button className="risky" disabled={isBusy} onClick={() => answer.mutate(false)}>
            Deny
          </button>
          <button className="primary" disabled={isBusy} onClick={() => answer.mutate(true)}>
            Approve
          </button>
        </div>
      )}
    </section>
  )
}
