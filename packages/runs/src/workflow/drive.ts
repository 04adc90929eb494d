import { setImmediate as microtasksDone } from 'node:timers/promises'
import { type Draft, draft, type Outcome } from '@runlore/log'
import type { PinnedAgent } from '../agents.ts'
import { endingDrafts, failed } from '../ending.ts'
import type { Plan } from '../loop/claimed-run.ts'
import { POLL_MS } from '../read.ts'
import { createBell } from './bell.ts'
import { startFunction } from './function.ts'
import { newJournal, note } from './journal.ts'
import type { Need, Record, WorkflowContext } from './operation.ts'
import type { Pending } from './pending.ts'

const STALL_SECONDS = 10
const STALLED = failed(
  'workflow_failed',
  "The workflow's function awaits something that is not one of its operations, and that has not " +
    'come. Put other asynchronous work in run.step, and wait with run.sleep or run.waitFor.',
)

type Work = Extract<Need, { work: unknown }>
type Wait = Extract<Need, { wait: unknown }> & { isAwaited: boolean }

/**
 * Runs a workflow's function from its start, until the run ends or has nothing to do but wait. Then
 * the function's promises are simply left unsettled.
 *
 * The function is given a result before that is in the log, so that the result shares its commit with
 * whatever follows from it. No work starts until then, so nothing outside depends on what a crash loses.
 */
export async function runWorkflow(context: WorkflowContext, workflow: PinnedAgent): Promise<void> {
  const { run, services, signal } = context
  const { delivery } = run
  const journal = newJournal()
  const bell = createBell(signal)
  let unsaved: Draft[] = []
  const ours = new Set<string>()
  let read = 0
  let now = run.now()
  let news = 0
  let hasNews = false
  let working = 0
  let broken: { error: unknown } | undefined
  let stopWatching: (() => void) | undefined

  /** True if others have added to the run's events. */
  function readNewEvents(): boolean {
    const added = run.events.slice(read).filter(({ id }) => !ours.delete(id))
    read = run.events.length
    for (const event of added) note(journal, event)
    return added.length > 0
  }

  readNewEvents()
  const code = startFunction(context, workflow, journal, bell.ring)

  function record(pending: Pending, event: Record | undefined): void {
    if (event) {
      note(journal, event)
      unsaved.push(event)
      ours.add(event.id)
    }
    if (!journal.entries.get(pending.key)?.outcome) return void code.open.add(pending)
    code.open.delete(pending)
    code.noteOutcome(pending)
  }

  /** Asks each open operation what it needs, and records what needs only that. */
  function survey(): { works: Map<Pending, Work>; waits: Wait[]; hasRecorded: boolean } {
    const moment = { journal, now, news, isDraining: delivery.draining.aborted }
    const [works, waits, before] = [new Map<Pending, Work>(), [] as Wait[], unsaved.length]
    for (const pending of code.open) {
      // Steps that the function has left behind are still made, unless it has failed.
      if (code.ending && pending.call.kind !== 'step') continue
      const need = pending.behaviour.need(journal.entries.get(pending.key), moment)
      if ('record' in need) record(pending, need.record)
      else if ('wait' in need) waits.push({ ...need, isAwaited: pending.isAwaited })
      else works.set(pending, need)
    }
    return { works, waits, hasRecorded: unsaved.length > before }
  }

  /** Commits what is unsaved. The run is let go only if nothing has happened to it since the survey. */
  async function save(release?: () => Plan): Promise<void> {
    const drafts = unsaved
    unsaved = []
    // An intent does not reset the crash count, or a step that kills its worker would be tried for ever.
    const progress = drafts.some(({ type }) => type !== 'operation.started') || undefined
    let isOutdated = false
    await run.commit(() => {
      isOutdated = readNewEvents() || run.childrenHaveEnded || isOutdated
      const next: Plan = release && (code.ending || !isOutdated) ? release() : { drafts: [] }
      const outcome: Outcome = next.outcome ?? { status: 'running' }
      return {
        ...next,
        drafts: [...drafts, ...next.drafts],
        outcome: outcome.status === 'done' ? outcome : { ...outcome, progress },
      }
    })
    if (run.childrenHaveEnded) news++
    run.childrenHaveEnded = false
    readNewEvents()
    now = run.now()
  }

  function start(pending: Pending, { work }: Work): void {
    code.open.delete(pending)
    working++
    work()
      .then((event) => record(pending, event))
      .catch((error: unknown) => (broken = { error }))
      .finally(() => {
        working--
        bell.ring()
      })
      .catch(() => {})
  }

  /** While some steps work, the other operations go on too. */
  async function waitBeside(waits: Wait[]): Promise<void> {
    stopWatching ??= services.log.wakeups.on('stream', delivery.streamId, () => {
      hasNews = true
      bell.ring()
    })
    const until = earliest(waits)
    const rung = await bell.next(
      Math.min(POLL_MS, until ? Date.parse(until) - run.now() : Infinity),
    )
    if (rung && !hasNews) return
    hasNews = false
    news++
    await save()
  }

  async function waitForOwnCode(): Promise<void> {
    const rung = await bell.next(STALL_SECONDS * 1000)
    if (!rung || (signal.aborted && !delivery.signal.aborted)) await run.end(STALLED)
  }

  try {
    while (run.held) {
      await microtasksDone()
      signal.throwIfAborted()
      if (broken) throw broken.error
      bell.reset()
      if (await code.giveNext()) continue
      const { works, waits, hasRecorded } = survey()
      if (hasRecorded) continue

      const { ending } = code
      const isDraining = delivery.draining.aborted
      const mayStart = !isDraining && ending?.status !== 'failed'
      const starting = Array.from(works).filter(([, work]) => mayStart || work.isPromised)
      if (starting.length > 0 || (working > 0 && unsaved.length > 0)) {
        if (unsaved.length > 0) await save()
        if (run.held) for (const [pending, work] of starting) start(pending, work)
      } else if (working > 0) {
        await (waits.length > 0 ? waitBeside(waits) : bell.next())
      } else if (ending && (works.size === 0 || ending.status === 'failed')) {
        const last = unsaved
        await save(() => ({
          drafts: endingDrafts(run.preview(last), ending),
          outcome: { status: 'done' },
        }))
      } else if (works.size > 0) {
        await save(() => ({ drafts: [], outcome: { status: 'pending' } }))
      } else if (!code.hasReturned && waits.some(({ isAwaited }) => isAwaited)) {
        await save(() => parking(waits))
      } else if (unsaved.length > 0) {
        await save()
      } else {
        await waitForOwnCode()
      }
    }
  } finally {
    stopWatching?.()
  }
}

/** It says that it waits for what a caller can do something about, if there is any such thing. */
function parking(waits: Wait[]): Plan {
  const startsOf = (kind: Wait['wait']): string[] =>
    waits.flatMap(({ wait, start }) => (wait === kind && start ? start : []))
  const [signals, liveCalls] = [startsOf('signal'), startsOf('children')]
  const waitingFor = signals.length > 0 ? 'signal' : liveCalls.length > 0 ? 'children' : 'timer'
  return {
    drafts: [draft('run.waiting', { waitingFor, ...(signals.length > 0 && { signals }) }, null)],
    outcome: { status: 'parked', wakeAt: earliest(waits) },
    guard: { liveCalls },
  }
}

function earliest(waits: Wait[]): string | undefined {
  return waits.flatMap(({ until }) => until ?? []).sort()[0]
}
