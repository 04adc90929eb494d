import { type Event, hasEnded, toStorableJson } from '@runlore/contracts'
import type { Draft, Guard, Log, Outcome } from '@runlore/log'
import type { Delivery } from '@runlore/outbox'
import { type Ending, endingDrafts, failed, ofRun } from '../ending.ts'
import { type Home, type Origin, ownHome, readOrigin } from '../fork/origin.ts'
import { advance, type Progress, progressOf } from '../progress.ts'
import { readRunEvents } from '../read.ts'

export interface Plan {
  drafts: Draft[]
  outcome?: Outcome | undefined
  guard?: Pick<Guard, 'admission' | 'liveChildren' | 'liveCalls' | 'sources' | 'state'>
}

/** A run in the hands of a worker: its events so far, and the way to add to them. */
export interface ClaimedRun {
  id: string
  delivery: Delivery<'run.accepted'>
  events: Event[]
  progress: Progress
  /** Of a fork. */
  origin: Origin | undefined
  readonly home: Home
  /** False once its row is parked, due again or settled. */
  held: boolean
  /** It was about to wait for children that have all ended, and must collect their results. */
  childrenHaveEnded: boolean
  /**
   * The commit that resumes it, if that has been put off because it may only go on waiting. Any other
   * commit makes this one first.
   */
  resumption: (() => Plan) | undefined
  /** Makes that commit. False if the run has to wait after all. */
  resume(): Promise<boolean>
  /** The database's time, as near as we know it. */
  now(): number
  /** Where the run would stand after these events. */
  preview(drafts: Draft[]): Progress
  /** Reads all of its events again, which shows what has been erased since. */
  reload(): Promise<void>
  /** If someone else has written to the run meanwhile, `plan` is asked again. Commits take turns. */
  commit(plan: () => Plan): Promise<void>
  /** The same, but false if the plan's guard on the state no longer holds. */
  tryCommit(plan: () => Plan): Promise<boolean>
  end(ending: Ending, outcome?: Outcome): Promise<void>
}

export async function openRun(delivery: Delivery<'run.accepted'>, log: Log): Promise<ClaimedRun> {
  const { id } = delivery.event
  const read = (after = 0): Promise<Event[]> => delivery.read(() => readRunEvents(log, id, after))
  // A first claim has nothing more to read. If it has after all, the version guard says so.
  const { fork } = delivery.event.data
  const events = delivery.attempt === 1 && !fork ? [delivery.event] : await read()
  const origin = fork && (await delivery.read(() => readOrigin(log, delivery.event)))
  let clockOffset = 0

  function asEvents(drafts: Draft[], firstSeq: number, at: string): Event[] {
    return drafts
      .filter((each) => !each.scope)
      .map((each, index) => ({ ...delivery.event, ...each, seq: firstSeq + index, at }) as Event)
      .filter((event) => event.runId === id)
  }

  function append(added: Event[]): void {
    run.events.push(...added)
    run.progress = advance(run.progress, added)
  }

  /** A failover has lost steps that this claim has built on. The next goes on from what is left. */
  async function startOver(): Promise<void> {
    log.logger.warn({ runId: id }, "the database has lost some of a run's events")
    await delivery.commit({}, { status: 'pending' })
    run.held = false
  }

  async function resume(): Promise<boolean> {
    const { resumption } = run
    run.resumption = undefined
    if (resumption) await write(resumption)
    return run.held
  }

  let lastCommit: Promise<unknown> = Promise.resolve()

  function tryCommit(plan: () => Plan): Promise<boolean> {
    const committed = lastCommit.then(() => write(plan))
    lastCommit = committed.catch(() => {})
    return committed
  }

  const commit = (plan: () => Plan): Promise<void> => tryCommit(plan).then(() => {})

  const toEnd =
    (ending: Ending, outcome: Outcome = { status: 'done' }) =>
    (): Plan => ({ drafts: endingDrafts(run.progress, ending), outcome })

  async function write(plan: () => Plan): Promise<boolean> {
    if (run.resumption) await resume()
    while (run.held) {
      const { drafts, outcome, guard } = hasEnded(run.progress.status) ? SETTLE : plan()
      const result = await delivery.commit(
        {
          stream: { id: delivery.streamId },
          guard: guardOf(run, drafts, guard),
          events: ofRun(id, drafts),
        },
        outcome,
      )
      if (result.status === 'committed') {
        clockOffset = Date.parse(result.at) - Date.now()
        // As they were stored, so that the next prompt is the one that a resumed run would build.
        const stored = JSON.parse(toStorableJson(drafts.map(withoutBulk))) as Draft[]
        append(asEvents(stored, result.seq, result.at))
        run.held = !outcome || outcome.status === 'running'
        break
      }
      if (result.reason === 'state_changed') return false
      if (result.reason === 'parked') run.held = false
      else if (result.reason === 'children_ended') run.childrenHaveEnded = true
      else if (result.reason === 'lost') await startOver()
      else if (result.reason === 'stale') append(await read(run.progress.version))
      else return write(toEnd({ status: 'cancelled', reason: 'erased' }))
    }
    return true
  }

  const run: ClaimedRun = {
    id,
    delivery,
    events,
    progress: progressOf(events),
    origin,
    get home() {
      return origin?.home ?? ownHome(delivery.event, delivery.streamId, run.progress.turn)
    },
    held: true,
    childrenHaveEnded: false,
    resumption: undefined,
    resume,
    now: () => Date.now() + clockOffset,
    preview(drafts) {
      const at = new Date(run.now()).toISOString()
      return advance(run.progress, asEvents(drafts, run.progress.version + 1, at))
    },
    async reload() {
      run.events = await read()
      run.progress = progressOf(run.events)
    },
    commit,
    tryCommit,
    end: (ending, outcome) => commit(toEnd(ending, outcome)),
  }
  return run
}

const SETTLE: Plan = { drafts: [], outcome: { status: 'done' } }

/** A kept result or a file can be megabytes, and whoever wants it reads it from the database. */
function withoutBulk({ bytes: _, ...stored }: Draft): object {
  return stored.type === 'tool.result_kept' ? { ...stored, content: null } : stored
}

/** Once an input, or the step whose results these are, is erased, all that may still be written for it is its end. */
function guardOf({ id, events, progress }: ClaimedRun, drafts: Draft[], own: Plan['guard']): Guard {
  const { version, steering, reply } = progress
  const guard = { run: { id, version, lastEvent: events.at(-1)?.id }, ...own }
  const ends = drafts.length === 0 || drafts.at(-1)?.type === 'run.cancelled'
  if (ends) return { ...guard, evenIfErased: true }
  const has = (type: string): boolean => drafts.some((each) => each.type === type)
  const step = reply && has('tool.completed') && !has('model.completed') ? [reply] : []
  const sources = [...(own?.sources ?? []), ...[...steering, ...step].map((each) => each.id)]
  return sources.length === 0 ? guard : { ...guard, sources }
}

export function timedOut(timeoutSeconds: number, waitingForWorker = false): Ending {
  const cause = waitingForWorker ? ' No worker has its agent and all of its tools.' : ''
  return failed('timeout', `The run did not end within timeoutSeconds (${timeoutSeconds}).${cause}`)
}
