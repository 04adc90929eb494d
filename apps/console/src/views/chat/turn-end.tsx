import type { Run } from '@runlore/client'
import { type ReactNode, useState } from 'react'
import { moment } from '../../format.ts'
import { RunLink, RunStatus } from '../../ui/values.tsx'
import { RunApprovals } from '../approvals/run-approvals.tsx'
import { Sources } from '../knowledge/sources.tsx'
import { CancelRun } from '../run/run-actions.tsx'
import { useAcceptance } from '../run/use-acceptance.ts'
import { useDraft } from '../run/use-draft.ts'

/** What follows a turn's messages: where it stands, or how it ended unless it simply succeeded. */
export function TurnEnd({ run, isActive }: { run: Run; isActive: boolean }): ReactNode {
  const isOpen = run.finishedAt === null
  const [wasOpen, setWasOpen] = useState(isOpen)
  if (isOpen && !wasOpen) setWasOpen(true)
  const draft = useDraft(run, isActive)
  return (
    <>
      {draft?.text && draft.step > run.steps && (
        <div className="bubble text" dir="auto">
          {draft.text}
        </div>
      )}
      {wasOpen && <RunApprovals run={run} />}
      {run.sources.length > 0 && <Sources citations={run.sources} />}
      {run.status !== 'succeeded' && (
        <div className="row" role="group" aria-label={`Turn ${run.id}`}>
          {isOpen && <CancelRun run={run} verb="Stop" />}
          <RunLink id={run.id} /> <RunStatus run={run} />
          {run.status === 'queued' && <Due runId={run.id} />}
          {run.status === 'cancelled' && <span className="muted">This turn was stopped.</span>}
          {run.error && <span className="bad name">{run.error.message}</span>}
        </div>
      )}
    </>
  )
}

function Due({ runId }: { runId: string }): ReactNode {
  const runAt = useAcceptance(runId)?.runAt
  return runAt && <span className="muted">scheduled for {moment(runAt)}</span>
}
