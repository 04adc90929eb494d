import { draft } from '@runlore/log'
import { loadAgent, loadLatestAgent, type PinnedAgent } from '../agents.ts'
import { interruptEarlierRuns } from '../cancel.ts'
import { failed } from '../ending.ts'
import { withOverrides } from '../fork/origin.ts'
import { timeLeftMs } from '../progress.ts'
import { waitOf } from '../waits.ts'
import { type ClaimedRun, timedOut } from './claimed-run.ts'
import type { RunServices } from './services.ts'
import { findAgent } from './toolbox.ts'

const OTHER_WORKER_DELAY_MS = 500

/** Starts or resumes the run and returns its agent, unless the run has to wait after all. */
export async function admit(
  run: ClaimedRun,
  services: RunServices,
): Promise<PinnedAgent | undefined> {
  const { delivery } = run
  const {
    app,
    data: { ifBusy, ancestors, ownTurn, workflow, fork },
  } = delivery.event
  if (fork && fork.eval !== services.evalId) {
    // An import has brought it here, or its eval has ended.
    await run.end({ status: 'cancelled', reason: 'requested' })
    return undefined
  }
  if (ifBusy === 'interrupt' && run.progress.turn === undefined) {
    await delivery.read(() => interruptEarlierRuns(services.log, run.id))
  }

  const name = run.progress.agent
  const found = await findAgent(run, services, name)
  // A deploy may have given the name to an agent, which could not read a workflow's input.
  const current = workflow && !found?.run ? undefined : found
  const pinned = run.progress.started?.data.definition
  const agent =
    pinned === undefined || pinned === current?.hash
      ? current
      : ((await delivery.read(() => loadAgent(services.log, pinned))) ?? current)
  const isDeleted = !current && (await delivery.read(() => services.catalog(app))).deleted.has(name)
  if (isDeleted && !agent) {
    await run.end(failed('unknown_agent', `The agent "${name}" has been deleted.`))
    return undefined
  }
  if (fork?.eval && !agent) {
    await run.end(failed('unknown_agent', `The eval's config has no agent "${name}".`))
    return undefined
  }
  if (!(current || isDeleted) || !agent?.configTools.every((tool) => services.tools.has(tool))) {
    await waitForOtherWorker(run, agent, services)
    return undefined
  }

  // Limits are the operator's, and today's apply whatever the run has pinned.
  const { maxConcurrent, maxConcurrentPerUser, paused } = current ?? agent
  const admission = { maxConcurrent, maxConcurrentPerUser, ...(paused && { paused }) }
  // Whether the input is remembered is up to the agent that answers it.
  const memory = agent.memory && !agent.routes && (!ancestors || ownTurn === true) && !fork
  const worker = delivery.workerId
  run.resumption = () => ({
    drafts: [
      run.progress.started
        ? draft('run.resumed', { worker }, null)
        : draft('run.started', { definition: agent.hash, worker, memory }, null),
    ],
    guard: isUnlimited(run) ? {} : { admission },
  })
  const isAdmitted = waitOf(run.progress)?.wokenBy === 'poll' || (await run.resume())
  return isAdmitted ? withOverrides(agent, delivery.event) : undefined
}

/**
 * An agent's child is outside the limits: its parent may hold the last slot that it would wait for.
 * So is a fork, whose config must not set the fleet's.
 */
function isUnlimited({ progress: { accepted } }: ClaimedRun): boolean {
  const { fork, ancestors, place } = accepted.data
  return fork !== undefined || (ancestors !== undefined && place === undefined)
}

/** During a deploy, only the newer workers have a new agent or tool. */
async function waitForOtherWorker(
  run: ClaimedRun,
  known: PinnedAgent | undefined,
  { log }: RunServices,
): Promise<void> {
  const { app } = run.delivery.event
  const agent =
    known ?? (await run.delivery.read(() => loadLatestAgent(log, app, run.progress.agent)))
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
    guard: isUnlimited(run) ? {} : { admission: {} },
  }))
}
