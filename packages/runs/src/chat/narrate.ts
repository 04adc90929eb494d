import { type Delta, type Event, hasEnded, Problem, type RunError } from '@runlore/contracts'
import { type Log, throughOutage } from '@runlore/log'
import { followRun } from '../follow.ts'
import { type Progress, progressOf } from '../progress.ts'
import { readRunEvents, type RunRef } from '../read.ts'

export type Voice = 'reasoning' | 'text'

/** A run as a chat shows it. Each step's words come exactly once, however much was streamed. */
export type Beat =
  | { kind: 'step'; step: number }
  | { kind: 'words'; step: number; attempt: number; voice: Voice; text: string }
  /** The step's words so far are taken back. */
  | { kind: 'retract' }
  /** `settled`: it is about a tool call that had its result before the reader came. */
  | { kind: 'event'; event: Event; settled: boolean }
  | { kind: 'end'; stop: Stop }

export type Stop =
  | { reason: 'succeeded' | 'cancelled' }
  | { reason: 'failed'; error: RunError }
  | { reason: 'paused'; approvals: Event<'approval.requested'>[]; toolCallIds: string[] }

const CUT_OFF = {
  code: 'unavailable',
  message: 'The server is shutting down. The run goes on: reconnect to follow it.',
}

/** From the run's start until it ends, or waits for an approval or the client. Ends with `end`. */
export async function* narrateRun(
  log: Log,
  ref: RunRef,
  signal: AbortSignal,
): AsyncGenerator<Beat> {
  const steps = createStepTeller()
  let stop: Stop | undefined
  try {
    const events = await throughOutage(signal, () => readRunEvents(log, ref.id))
    const settled = new Set(events.filter(({ type }) => type === 'tool.completed').map(callKey))
    const tell = (event: Event): Beat[] => [
      ...steps.ofEvent(event),
      { kind: 'event', event, settled: settled.has(callKey(event)) },
    ]
    for (const event of events) yield* tell(event)

    // Not from the last event, since following needs to see where the current step began.
    const told = events.at(-1)?.seq ?? 0
    const after =
      (events.findLast(({ type }) => /^(model\.|run\.resumed)/.test(type))?.seq ?? 1) - 1
    for await (const update of followRun(log, ref, { after, signal })) {
      if (update.kind === 'delta') yield* steps.ofDelta(update.delta)
      else if (update.kind === 'idle') stop = pauseOf(progressOf(events))
      else if (update.event.seq > told) {
        events.push(update.event)
        yield* tell(update.event)
      }
      if (stop) break
    }
    stop ??= endOf(events)
  } catch (error) {
    if (error instanceof Problem) {
      stop = { reason: 'failed', error: { code: error.code, message: error.message } }
    } else if (!signal.aborted) throw error
  }
  yield* steps.retract()
  yield { kind: 'end', stop: stop ?? { reason: 'failed', error: CUT_OFF } }
}

/** What a finished step says. A reply that was rejected, or erased, says nothing. */
export function wordsOf({ data, content }: Event<'model.completed'>, voice: Voice): string {
  const parts = data.rejected ? [] : (content?.parts ?? [])
  return parts.map((part) => (part['type'] === voice ? (part['text'] as string) : '')).join('')
}

const VOICES = ['reasoning', 'text'] as const

interface StepTeller {
  ofDelta(delta: Delta): Beat[]
  ofEvent(event: Event): Beat[]
  retract(): Beat[]
}

function createStepTeller(): StepTeller {
  let open: { step: number; attempt: number } | undefined
  let finished = -1
  let said = { reasoning: '', text: '' }

  function retract(): Beat[] {
    const hasSpoken = said.reasoning !== '' || said.text !== ''
    said = { reasoning: '', text: '' }
    return hasSpoken ? [{ kind: 'retract' }] : []
  }

  function enter(step: number, attempt: number): Beat[] {
    const was = open
    open = { step, attempt }
    if (was?.step !== step) return [{ kind: 'step', step }]
    return was.attempt === attempt ? [] : retract()
  }

  function say(voice: Voice, text: string): Beat[] {
    said[voice] += text
    return open && text ? [{ kind: 'words', ...open, voice, text }] : []
  }

  return {
    retract,
    ofDelta({ step, attempt, kind, offset, text }) {
      // Pieces of a tool's input do not say which call they belong to.
      if (kind === 'tool-input' || step <= finished) return []
      const beats = enter(step, attempt)
      return offset === said[kind].length ? [...beats, ...say(kind, text)] : beats
    },
    ofEvent(event) {
      if (event.type === 'model.failed') return retract()
      if (event.type !== 'model.completed') return []
      const beats = enter(event.data.step, event.data.attempt)
      if (!VOICES.every((voice) => wordsOf(event, voice).startsWith(said[voice]))) {
        beats.push(...retract())
      }
      for (const voice of VOICES) {
        beats.push(...say(voice, wordsOf(event, voice).slice(said[voice].length)))
      }
      finished = event.data.step
      said = { reasoning: '', text: '' }
      return beats
    },
  }
}

function callKey({ data }: Event): string {
  return 'index' in data ? `${data.step} ${data.index}` : ''
}

function pauseOf({ waitingFor, approvals, calls }: Progress): Stop | undefined {
  if (waitingFor !== 'approval' && waitingFor !== 'client') return undefined
  const toolCallIds = calls.filter(({ state }) => state === 'withClient').map(({ id }) => id)
  return { reason: 'paused', approvals, toolCallIds }
}

function endOf(events: Event[]): Stop | undefined {
  const { status } = progressOf(events)
  if (!hasEnded(status)) return undefined
  if (status === 'succeeded' || status === 'cancelled') return { reason: status }
  const failure = events.findLast((event) => event.type === 'run.failed')
  const error = { code: failure?.data.code ?? '', message: failure?.content?.message ?? 'Erased.' }
  return { reason: 'failed', error }
}
