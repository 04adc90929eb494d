import type { WaitingFor } from '@runlore/contracts'

interface Wait {
  /**
   * `answer`: whoever answers it also writes `run.woken`, or a signal. A deadline or its last child's end wakes
   * it too. `turn`: it is resumed after a delay, or at its turn in a model's line. `poll`: only
   * trying its step shows whether the wait is over, so `run.resumed` is put off until then.
   */
  wokenBy: 'answer' | 'turn' | 'poll'
  /** Whether its time counts against the agent's timeoutSeconds. */
  timeCounts: boolean
  /**
   * Whether `?wait` returns for it, and a chat's stream pauses. `ifAsked`: only while the run's
   * tree has an open question. runlore.admit_next_runs tells the ancestors of those that `always` do.
   */
  needsCaller: 'always' | 'ifAsked' | 'never'
}

export const WAITS: Record<WaitingFor, Wait> = {
  approval: { wokenBy: 'answer', timeCounts: false, needsCaller: 'always' },
  client: { wokenBy: 'answer', timeCounts: false, needsCaller: 'always' },
  children: { wokenBy: 'answer', timeCounts: false, needsCaller: 'ifAsked' },
  budget: { wokenBy: 'poll', timeCounts: false, needsCaller: 'never' },
  model: { wokenBy: 'turn', timeCounts: false, needsCaller: 'never' },
  signal: { wokenBy: 'answer', timeCounts: false, needsCaller: 'always' },
  timer: { wokenBy: 'turn', timeCounts: false, needsCaller: 'never' },
  worker: { wokenBy: 'turn', timeCounts: true, needsCaller: 'never' },
}

/** Undefined for a run that is not waiting. */
export function waitOf({ waitingFor }: { waitingFor?: WaitingFor | null }): Wait | undefined {
  return waitingFor ? WAITS[waitingFor] : undefined
}

/** `questions` counts the approvals and client tools that the run and its descendants have open. */
export function needsCaller(run: { waitingFor?: WaitingFor | null }, questions: number): boolean {
  const when = waitOf(run)?.needsCaller
  return when === 'always' || (when === 'ifAsked' && questions > 0)
}
