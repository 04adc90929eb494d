import { messageOf, unlessAborted } from '@runlore/contracts'
import { waitFor } from '@runlore/testing'
import type { Client } from './client.ts'
import { dealFaults, type FaultName, FAULTS } from './faults.ts'
import { driveFlow, FLOW_INVARIANTS, type FlowHistory, readFlow } from './flows.ts'
import { describeRecovery, readLedger, readHistories } from './histories.ts'
import { INVARIANTS } from './invariants.ts'
import { chunks, driveSession, type Order, RUNS_PER_SESSION } from './load.ts'
import { seeded } from './random.ts'
import { removeFence } from './remove-fence.ts'
import { clientOf, type Targets, withTargets } from './targets.ts'
import { checkTicks, startTicks } from './ticks.ts'

const RUNS_PER_FAULT = 60
/** The load waits for the fleet once this many sessions are open, however slow the machine is. */
const MAX_OPEN_SESSIONS = 40
const STALL_MS = 120_000

export interface CrashOptions {
  seed: number
  runs: number
  withoutFence?: boolean | undefined
  /** These faults, instead of those that the seed deals. */
  faults?: FaultName[]
  /** Ends the probe early, and cleanly. */
  signal?: AbortSignal
  say: (line: string) => void
}

export interface Verdict {
  invariant: string
  /** None is a pass. */
  violations: string[]
}

export function runCrashProbe(options: CrashOptions): Promise<Verdict[]> {
  return withTargets({ RUNLORE_HEARTBEAT_TIMEOUT_SECONDS: '3' }, async (targets) => {
    const { fleet, model, database, ledger } = targets
    if (options.withoutFence) await removeFence(database.url)
    await fleet.start()
    const orders: Order[] = []
    const flowIds: string[] = []
    await startTicks(clientOf(targets, AbortSignal.timeout(STALL_MS)))
    const stalled = await violationsOf(torment(targets, { orders, flowIds }, options))
    options.signal?.throwIfAborted()

    const client = clientOf(targets, AbortSignal.timeout(5 * STALL_MS))
    const ticks = await violationsOf(
      checkTicks(client, database.url).then((count) => options.say(`${count} ticks`)),
    )
    const backlog = await violationsOf(outboxDrained(client))
    const calls = await readLedger(ledger)
    const histories = await readHistories(client, orders, { modelCalls: model.calls, calls })
    const flows: FlowHistory[] = []
    for (const ids of chunks(flowIds, 10)) {
      flows.push(...(await Promise.all(ids.map((id) => readFlow(client, id)))))
    }
    options.say(describeRecovery(histories, flows))
    return [
      ...Object.entries(INVARIANTS).map(([invariant, check]) => ({
        invariant,
        violations: histories.flatMap((history) => {
          const wrong = check(history, fleet.callers)
          return wrong ? `run ${history.id}: ${wrong}` : []
        }),
      })),
      ...Object.entries(FLOW_INVARIANTS).map(([invariant, check]) => ({
        invariant,
        violations: flows.flatMap((flow) => {
          const wrong = check(flow, calls)
          return wrong ? `run ${flow.id}: ${wrong}` : []
        }),
      })),
      { invariant: 'each tick starts one run', violations: ticks },
      {
        invariant: 'rebuild --check is clean',
        violations: await violationsOf(fleet.command('rebuild', '--check')),
      },
      {
        invariant: 'the fleet recovers unaided, and leaves no dead letter',
        violations: [...fleet.exits, ...stalled, ...backlog],
      },
    ]
  })
}

/** Each fault strikes its own batch of runs, and what is still recovering from earlier faults. */
async function torment(
  targets: Targets,
  { orders, flowIds }: { orders: Order[]; flowIds: string[] },
  options: CrashOptions,
): Promise<void> {
  const random = seeded(options.seed)
  const numbers = Array.from({ length: options.runs }, (_, index) => index + 1)
  const sessions = chunks(numbers, RUNS_PER_SESSION)
  const count = Math.max(Object.keys(FAULTS).length, Math.ceil(options.runs / RUNS_PER_FAULT))
  const faults = options.faults ?? dealFaults(Math.min(count, sessions.length), random)

  const stop = new AbortController()
  const signal = AbortSignal.any([stop.signal, ...(options.signal ? [options.signal] : [])])
  const watchdog = setTimeout(
    () => stop.abort(new Error('No session has ended for 2 minutes.')),
    STALL_MS,
  )
  const client = clientOf(targets, signal)
  let open = 0
  function start(session: number[]): void {
    open++
    Promise.all([
      driveSession(client, session, orders),
      driveFlow(client, session[0] ?? 0, flowIds),
    ]).then(
      () => {
        open--
        watchdog.refresh()
      },
      (error: unknown) => stop.abort(error),
    )
  }
  async function until(condition: () => boolean): Promise<void> {
    await waitFor(() => signal.aborted || condition(), { timeoutMs: Infinity })
    signal.throwIfAborted()
  }

  try {
    for (const [index, name] of faults.entries()) {
      await until(() => open <= MAX_OPEN_SESSIONS)
      options.say(`fault ${index + 1} of ${faults.length}: ${name}`)
      const batch = sessions.filter((_, at) => at % faults.length === index)
      await unlessAborted(
        FAULTS[name](targets, random, () => batch.forEach(start)),
        signal,
      )
    }
    await until(() => open === 0)
  } finally {
    clearTimeout(watchdog)
    stop.abort()
    for (const worker of targets.fleet.workers) worker.signal('SIGCONT')
  }
}

async function outboxDrained(client: Client): Promise<void> {
  const unfinished = async (): Promise<boolean> => {
    const stats =
      await client.get<Record<'pending' | 'running' | 'parked' | 'dead', number>>(
        '/v1/outbox/stats',
      )
    if (stats.dead > 0) throw new Error(`There are ${stats.dead} dead letters.`)
    return stats.pending + stats.running + stats.parked > 0
  }
  await waitFor(async () => !(await unfinished()), { what: 'an empty outbox', timeoutMs: STALL_MS })
}

function violationsOf(work: Promise<unknown>): Promise<string[]> {
  return work.then(
    () => [],
    (error: unknown) => [messageOf(error)],
  )
}
