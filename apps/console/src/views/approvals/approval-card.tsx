import type { Approval } from '@runlore/client'
import { type ReactNode, useState } from 'react'
import { useAction } from '../../actions/use-action.ts'
import { hasStatus } from '../../connection.ts'
import { useLive } from '../../data.ts'
import { moment, roughly } from '../../format.ts'
import { signatureOf, useOperator } from '../../operator.ts'
import { Facets } from '../../ui/layout.tsx'
import { NeverShrinks } from '../../ui/steady.tsx'
import { Badge, Data, RunLink, UserLink } from '../../ui/values.tsx'

/** It keeps its place and its height whoever answers it, so the cards below stay where they are. */
export function ApprovalCard({
  listed,
  isListed,
}: {
  listed: Approval
  isListed: boolean
}): ReactNode {
  const since = useLive(
    ['approval', listed.id, isListed],
    async (client) => (isListed ? null : client.approvals.get(listed.id)),
    !isListed && 30_000,
  )
  return (
    <NeverShrinks>
      {hasStatus(since.error, 404) ? (
        <p className="card muted">This call has been erased.</p>
      ) : (
        <Call approval={since.data ?? listed} isListed={isListed} />
      )}
    </NeverShrinks>
  )
}

function Call({ approval: read, isListed }: { approval: Approval; isListed: boolean }): ReactNode {
  const decidedBy = signatureOf(useOperator())
  const [wasPending] = useState(read.status === 'pending')
  const [reason, setReason] = useState('')
  const [own, setOwn] = useState<{ approval: Approval; tooLate?: string }>()
  const approval = own?.approval ?? read
  const { id, tool, status, expiresAt, context, forkOf } = approval

  const answer = useAction(async (client, approved: boolean) => {
    try {
      const request = { approved, reason: reason || undefined, decidedBy }
      setOwn({ approval: await client.approvals.answer(id, request) })
    } catch (error) {
      if (!hasStatus(error as Error, 409)) throw error
      setOwn({
        approval: await client.approvals.get(id),
        tooLate: approved ? 'approval' : 'denial',
      })
    }
  }, `answer the call of ${tool}`)
  const isClosed = answer.isPending || !isListed
  const timeLeft = expiresAt
    ? `${roughly(Date.parse(expiresAt) - Date.now())} left`
    : 'does not expire'

  return (
    <section
      className={`card stack ${status === 'pending' ? 'asks' : ''}`}
      aria-label={`Approval of ${tool}`}
    >
      <div className="approval-head">
        <b>
          <code>{tool}</code>
        </b>
        <Badge of={status}>{status === 'pending' ? timeLeft : status}</Badge>
      </div>
      <p className="muted name">
        {approval.agent}
        {approval.userId && (
          <>
            {' '}
            for <UserLink id={approval.userId} />
          </>
        )}
        , run <RunLink id={approval.runId} />, {moment(approval.createdAt)}
      </p>
      {forkOf && (
        <p className="failure">
          <b>A fork asks for this.</b> Its origin, run <RunLink id={forkOf} />, may have made the
          call already. Approving makes the call for real.
        </p>
      )}
      <Facets
        of={{
          Arguments: <Data value={approval.input} />,
          Context: Object.keys(context).length > 0 && <Data value={context} />,
        }}
      />
      {status === 'pending' ? (
        <div className="answer row">
          <input
            className="grows"
            aria-label="Reason"
            placeholder="Reason (optional)"
            maxLength={4000}
            value={reason}
            onChange={(event) => setReason(event.target.value)}
          />
          <button className="risky" disabled={isClosed} onClick={() => answer.start(false)}>
            Deny
          </button>
          <button
            className="primary guarded"
            disabled={isClosed}
            onClick={() => answer.start(true)}
          >
            Approve
          </button>
        </div>
      ) : (
        <p
          className={wasPending ? 'answer name' : 'name'}
          role="status"
          tabIndex={wasPending ? 0 : undefined}
        >
          {own?.tooLate && <b className="bad">Your {own.tooLate} came too late. </b>}
          {decisionOf(approval)}
        </p>
      )}
    </section>
  )
}

function decisionOf({ status, decidedBy, decidedAt, reason }: Approval): string {
  if (status === 'expired') return 'It expired unanswered, and the call was not made.'
  if (status === 'cancelled') return 'Its run ended first, and the call was not made.'
  const verb = status === 'approved' ? 'Approved' : 'Denied'
  const when = decidedAt ? `, ${moment(decidedAt)}` : ''
  return `${verb} by ${decidedBy ?? 'a caller who gave no name'}${when}${reason ? `: ${reason}` : '.'}`
}
