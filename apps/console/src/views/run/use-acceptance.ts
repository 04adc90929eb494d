import type { Event } from '@runlore/client'
import { useLive } from '../../data.ts'

/** What only a run's first event tells, such as when it is due and whether it is a workflow. */
export function useAcceptance(runId: string): Event<'run.accepted'>['data'] | undefined {
  const events = useLive(
    ['first event', runId],
    (client) => client.runs.events(runId, { limit: 1 }),
    false,
  )
  const first = events.data?.data[0]
  return first?.type === 'run.accepted' ? first.data : undefined
}
