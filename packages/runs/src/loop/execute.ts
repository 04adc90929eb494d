import { setMaxListeners } from 'node:events'
import { batched, type Draft } from '@runlore/log'
import { defineHandler, DeliveryError, type Handler, MAX_CRASHES } from '@runlore/outbox'
import { sweepReservations } from '@runlore/usage'
import { applyLimits, type PinnedAgent } from '../agents.ts'
import { failed, RUN_HANDLER } from '../ending.ts'
import { cancelOrphanedForks } from '../fork/orphans.ts'
import { timeLeftMs } from '../progress.ts'
import { runWorkflow } from '../workflow/drive.ts'
import { admit } from './admit.ts'
import { createBackground } from './background.ts'
import { type ClaimedRun, openRun, timedOut } from './claimed-run.ts'
import { withConsequences } from './consequences.ts'
import { catchUp, interpret } from './interpret.ts'
import type { RunServices } from './services.ts'
import type { StepContext } from './step.ts'

export function runHandler(services: RunServices): Handler {
  return defineHandler({
    name: RUN_HANDLER,
    on: ['run.accepted'],
    lane: 'runs',
    scheduled: true,
    retry: { maxAttempts: 5 },
    async handle(delivery) {
      const run = await openRun(delivery, services.log)
      if (!delivery.event.content) return run.end({ status: 'cancelled', reason: 'erased' })
      const agent = await admit(run, services)
      if (!agent) return
      refuseKiller(run)
      // A run pins its limits, but a workflow's code is always that of the worker.
      const workflow = services.agents.get(run.progress.agent)
      await withinTimeout(run, agent, (signal) =>
        workflow?.run
          ? runWorkflow({ run, services, signal }, workflow)
          : execute(run, agent, services, signal),
      )
    },
    sweeps: {
      "applying agents' limits": () =>
        applyLimits(services.log, services.scope, Array.from(services.agents.values())),
      'cancelling the forks of evals that have died': () => cancelOrphanedForks(services.log),
      'settling reservations': () => sweepReservations(services.log),
    },
    async onDead(delivery, outcome) {
      const run = await openRun(delivery, services.log)
      await run.end(failed('dead_letter', `The run was given up. ${outcome.error}`), outcome)
    },
  })
}

/**
 * The outbox forgets a row's crashes whenever it makes progress. A model that is told
 * `outcome_unknown` and asks for the tool again does make progress, and then kills the next worker.
 */
function refuseKiller({ progress: { deaths } }: ClaimedRun): void {
  if (deaths.length < MAX_CRASHES) return
  const tools = Array.from(new Set(deaths.flat())).join(', ')
  const message = `Its worker died ${deaths.length} times while calling ${tools}.`
  throw new DeliveryError(message, { permanent: true })
}

async function execute(
  run: ClaimedRun,
  agent: PinnedAgent,
  services: RunServices,
  signal: AbortSignal,
): Promise<void> {
  const step: StepContext = {
    run,
    agent,
    services,
    signal,
    background: createBackground(run, agent, services, signal),
    temporary: {},
    planAfter: (results) => withConsequences(step, results),
    // Results that arrive while a commit is in flight share the next one.
    record: batched(async (results: Draft[][]) => {
      await run.commit(() => step.planAfter(results.flat()))
      return []
    }),
  }
  while (run.held) {
    signal.throwIfAborted()
    const move = interpret(step, run.progress)
    // Children may have ended and approvals expired, so a release is planned again at its commit.
    await ('work' in move ? move.work() : catchUp(step))
  }
}

async function withinTimeout(
  run: ClaimedRun,
  { timeoutSeconds }: PinnedAgent,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const leftMs = timeLeftMs(run.progress, timeoutSeconds, run.now())
  if (leftMs <= 0) return run.end(timedOut(timeoutSeconds))

  const stop = new AbortController()
  // Every tool call of a step listens to it.
  setMaxListeners(0, stop.signal)
  const lost = run.delivery.signal
  lost.addEventListener('abort', () => stop.abort(lost.reason))
  lost.throwIfAborted()
  const timer = setTimeout(() => stop.abort(new DOMException('Timed out', 'TimeoutError')), leftMs)
  try {
    await work(stop.signal)
  } catch (error) {
    if (lost.aborted || !stop.signal.aborted) throw error
    await run.end(timedOut(timeoutSeconds))
  } finally {
    clearTimeout(timer)
  }
}
