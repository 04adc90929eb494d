import { type Citation, type Event, hasEnded, Problem, type RunError } from '@runlore/contracts'
import { type Log, throughOutage } from '@runlore/log'
import { followRun } from '../follow.ts'
import { advance, type Progress, progressOf } from '../progress.ts'
import { readRunEvents } from '../read.ts'
import { needsCaller } from '../waits.ts'
import { awaitTurn, type QueuedRun, type Waiting } from './await-turn.ts'
import {
  type CallEvent,
  callKey,
  createCallFinder,
  createQuestionReader,
  hasChildren,
  inOrder,
  isCallEvent,
  type ShownCall,
  withoutRetriedResults,
} from './calls.ts'
import { type Chat, shownEvent } from './end-user.ts'
import { createStepTeller, type StepBeat } from './step-teller.ts'
import { readSources } from './turns.ts'

/** A run as a chat shows it. */
export type Beat =
  | StepBeat
  /** `settled`: the call had its result before the reader came. */
  | { kind: 'call'; call: ShownCall; event: CallEvent; settled: boolean }
  | { kind: 'event'; event: Event }
  | { kind: 'waiting'; waiting: Waiting }
  /** Just before the end of a run that has succeeded. */
  | { kind: 'sources'; sources: Citation[] }
  | { kind: 'end'; stop: Stop }

export interface Narrated extends QueuedRun {
  /** Another run had the session's turn when this one was asked for. */
  isBehind?: boolean | undefined
}

export interface OpenApproval {
  event: Event<'approval.requested'>
  toolCallId: string
}

export type Stop =
  | { reason: 'succeeded' | 'cancelled' }
  | { reason: 'failed'; error: RunError }
  | { reason: 'paused'; approvals: OpenApproval[]; toolCallIds: string[] }

const CUT_OFF = {
  code: 'unavailable',
  message: 'The server is shutting down. The run goes on: reconnect to follow it.',
}

/**
 * From the run's start until it ends, or until it or a descendant waits for an approval or the
 * client. Ends with `end`.
 */
export async function* narrateRun(
  log: Log,
  chat: Chat,
  run: Narrated,
  signal: AbortSignal,
): AsyncGenerator<Beat> {
  const { app, token } = chat
  const ref = { app, id: run.runId }
  const read = <T>(query: () => Promise<T>): Promise<T> => throughOutage(signal, query)
  const readQuestions = createQuestionReader(log.sql, ref.id)
  const teller = createTeller(ref.id, token)
  let stop: Stop | undefined
  try {
    if (run.isBehind) {
      for await (const waiting of awaitTurn(log, chat, run, signal))
        yield { kind: 'waiting', waiting }
    }
    const events = await read(() => readRunEvents(log, ref.id))
    let progress = progressOf(events)
    let questions = hasChildren(events) ? await read(readQuestions) : []
    const own = withoutRetriedResults(events)
    teller.noteSettled([...own, ...questions])

    /** Descendants' events are read apart, and wait here until the run's own have caught up. */
    function questionsBefore(seq: number): Event[] {
      const due = questions.filter((event) => event.seq < seq)
      questions = questions.slice(due.length)
      return due
    }
    for (const event of inOrder(own, questionsBefore(progress.version))) yield* teller.tell(event)

    // Not from the last event, since following needs to see where the current step began.
    const after =
      (events.findLast(({ type }) => /^(model\.|run\.resumed)/.test(type))?.seq ?? 1) - 1
    for await (const update of followRun(log, ref, { after, signal })) {
      if (update.kind === 'delta') {
        if (!token || update.delta.kind !== 'reasoning') yield* teller.steps.ofDelta(update.delta)
        continue
      }
      const event = update.kind === 'event' ? update.event : undefined
      if (event && event.seq <= progress.version) continue
      if (progress.children.length > 0) {
        questions.push(...(await read(readQuestions)))
        for (const each of questionsBefore(event?.seq ?? Infinity)) yield* teller.tell(each)
      }
      if (event) {
        events.push(event)
        progress = advance(progress, [event])
        yield* teller.tell(event)
      } else if ((stop = teller.pause(progress))) break
    }
    stop ??= endOf(
      events.map((event) => shownEvent(event, token)),
      progress,
    )
    const sources = await read(() => readSources(log, events))
    if (sources.length > 0) yield { kind: 'sources', sources }
  } catch (error) {
    if (error instanceof Problem) {
      stop = { reason: 'failed', error: { code: error.code, message: error.message } }
    } else if (!signal.aborted) throw error
  }
  yield* teller.steps.retract()
  yield { kind: 'end', stop: stop ?? { reason: 'failed', error: CUT_OFF } }
}

function createTeller(runId: string, token: Chat['token']) {
  const steps = createStepTeller()
  const findCall = createCallFinder(runId)
  const settled = new Set<string>()
  const unfinished = new Map<string, { toolCallId: string; event: CallEvent }>()

  function noteSettled(events: Event[]): void {
    for (const event of events) if (event.type === 'tool.completed') settled.add(callKey(event))
  }

  function tell(stored: Event): Beat[] {
    const event = shownEvent(stored, token)
    const call = findCall(event)
    if (!isCallEvent(event)) return [...steps.ofEvent(event), { kind: 'event', event }]
    if (!call) return []
    const key = callKey(event)
    if (event.type === 'tool.completed') unfinished.delete(key)
    else unfinished.set(key, { toolCallId: call.id, event })
    return [{ kind: 'call', call, event, settled: settled.has(key) }]
  }

  function pause(progress: Progress): Stop | undefined {
    const open = Array.from(unfinished.values())
    const approvals = open.filter(
      (each): each is OpenApproval => each.event.type === 'approval.requested',
    )
    const toolCallIds = open
      .filter(({ event }) => 'client' in event.data)
      .map((each) => each.toolCallId)
    if (!needsCaller(progress, approvals.length + toolCallIds.length)) return undefined
    return { reason: 'paused', approvals, toolCallIds }
  }

  return { steps, noteSettled, tell, pause }
}

function endOf(events: Event[], { status }: Progress): Stop | undefined {
  if (!hasEnded(status)) return undefined
  if (status === 'succeeded' || status === 'cancelled') return { reason: status }
  const failure = events.findLast((event) => event.type === 'run.failed')
  const error = { code: failure?.data.code ?? '', message: failure?.content?.message ?? 'Erased.' }
  return { reason: 'failed', error }
}
