import { draft } from '@runlore/log'
import { loadAgent, loadLatestAgent, type PinnedAgent } from '../agents.ts'
import { interruptEarlierRuns } from '../cancel.ts'
import { timeLeftMs } from '../progress.ts'
import { type ClaimedRun, timedOut } from './claimed-run.ts'
import type { RunServices } from './services.ts'

const OTHER_WORKER_DELAY_MS = 500

/** Starts or resumes the run and returns its agent, unless the run has to wait after all. */
export async function admit(
  run: ClaimedRun,
  services: RunServices,
): Promise<PinnedAgent | undefined> {
  const { delivery } = run
  const { agent: name, ifBusy } = delivery.event.data
  if (ifBusy === 'interrupt' && run.progress.turn === undefined) {
    await delivery.read(() => interruptEarlierRuns(services.log, run.id))
  }

  const current = services.agents.get(name)
  const pinned = run.progress.started?.data.definition
  const agent =
    pinned === undefined || pinned === current?.hash
      ? current
      : ((await delivery.read(() => loadAgent(services.log, pinned))) ?? current)
  if (!current || !agent?.tools.every((tool) => services.tools.has(tool))) {
    await waitForOtherWorker(run, agent, services)
    return undefined
  }

  // Limits are the operator's, and today's apply whatever the run has pinned.
  const { maxConcurrent, maxConcurrentPerUser, paused } = current
  const worker = delivery.workerId
  await run.commit(() => ({
    drafts: [
      run.progress.started
        ? draft('run.resumed', { worker }, null)
        : draft('run.started', { definition: agent.hash, worker, memory: agent.memory }, null),
    ],
    admission: { maxConcurrent, maxConcurrentPerUser, ...(paused && { paused }) },
  }))
  return run.held ? agent : undefined
}

/** During a deploy, only the newer workers have a new agent or tool. */
async function waitForOtherWorker(
  run: ClaimedRun,
  known: PinnedAgent | undefined,
  { log }: RunServices,
): Promise<void> {
  const { app, data } = run.delivery.event
  const agent = known ?? (await run.delivery.read(() => loadLatestAgent(log, app, data.agent)))
  const timeoutSeconds = agent?.timeoutSeconds ?? 600
  const waiting = run.progress.waitingFor === 'worker'
  if (waiting) {
    // Only to learn the database's time.
    await run.commit(() => ({ drafts: [] }))
    if (timeLeftMs(run.progress, timeoutSeconds, run.now()) <= 0) {
      return run.end(timedOut(timeoutSeconds, true))
    }
  }
  await run.commit(() => ({
    drafts: waiting ? [] : [draft('run.waiting', { waitingFor: 'worker' }, null)],
    outcome: {
      status: 'pending',
      delayMs: Math.round(OTHER_WORKER_DELAY_MS * (0.5 + Math.random())),
    },
    admission: {},
  }))
}
