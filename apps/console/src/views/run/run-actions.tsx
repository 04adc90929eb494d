import type { Run } from '@runlore/client'
import type { ReactNode } from 'react'
import { useAction } from '../../actions/use-action.ts'
import { shortId } from '../../format.ts'
import { RunLink } from '../../ui/values.tsx'
import { Erase } from '../erasure/erase.tsx'

export function RetryRun({ run: { id, status, parentRunId } }: { run: Run }): ReactNode {
  const retry = useAction(
    async (client) => {
      await client.runs.retry(id)
      return (
        <>
          Run <RunLink id={id} /> was retried.
        </>
      )
    },
    `retry run ${shortId(id)}`,
  )
  const isPossible = status === 'failed' && !parentRunId
  return (
    <button
      className="guarded"
      disabled={!isPossible || retry.isPending}
      onClick={() => retry.start()}
    >
      Retry
    </button>
  )
}

export function CancelRun({
  run: { id, finishedAt },
  verb,
}: {
  run: Run
  verb: string
}): ReactNode {
  const cancel = useAction(
    async (client) => {
      await client.runs.cancel(id)
      return (
        <>
          Run <RunLink id={id} /> is cancelled.
        </>
      )
    },
    `cancel run ${shortId(id)}`,
  )
  return (
    <button
      className="risky"
      disabled={finishedAt !== null || cancel.isPending}
      onClick={() => cancel.start()}
    >
      {verb}
    </button>
  )
}

export function EraseRun({ run }: { run: Run }): ReactNode {
  return (
    <Erase
      title={`Erase run ${shortId(run.id)} of ${run.agent}`}
      erase={(client, options) => client.runs.erase(run.id, options)}
    />
  )
}
