import { isDeepStrictEqual } from 'node:util'
import type { Delta, Event } from '@runlore/contracts'
import { callsOf } from '../progress.ts'

export type Voice = 'reasoning' | 'text'

interface Place {
  step: number
  attempt: number
}

/** What a step says. Each piece comes exactly once, however much of the step was streamed. */
export type StepBeat =
  | { kind: 'step'; step: number }
  | ({ kind: 'words'; voice: Voice; text: string } & Place)
  /** Once the step has ended, a call's pieces are its arguments as JSON. A call may have none. */
  | ({ kind: 'arguments'; toolCallId: string; tool: string; text: string } & Place)
  /** The step's words and arguments so far are taken back. */
  | { kind: 'retract' }

/** What a finished step says. A reply that was rejected, or erased, says nothing. */
export function wordsOf({ data, content }: Event<'model.completed'>, voice: Voice): string {
  const parts = data.rejected ? [] : (content?.parts ?? [])
  return parts.map((part) => (part['type'] === voice ? (part['text'] as string) : '')).join('')
}

const VOICES = ['reasoning', 'text'] as const
const NOTHING_SAID = { reasoning: '', text: '', 'tool-input': '' }

export interface StepTeller {
  ofDelta(delta: Delta): StepBeat[]
  ofEvent(event: Event): StepBeat[]
  retract(): StepBeat[]
}

export function createStepTeller(): StepTeller {
  let open: Place = { step: -1, attempt: 0 }
  let finished = -1
  let said = { ...NOTHING_SAID }
  const begun = new Map<string, { tool: string; text: string }>()

  function forget(): void {
    said = { ...NOTHING_SAID }
    begun.clear()
  }

  function retract(): StepBeat[] {
    const hasSpoken = Object.values(said).some(Boolean)
    forget()
    return hasSpoken ? [{ kind: 'retract' }] : []
  }

  function enter(step: number, attempt: number): StepBeat[] {
    const was = open
    open = { step, attempt }
    if (was.step !== step) return [{ kind: 'step', step }]
    return was.attempt === attempt ? [] : retract()
  }

  function say(voice: Voice, text: string): StepBeat[] {
    said[voice] += text
    return text ? [{ kind: 'words', ...open, voice, text }] : []
  }

  function argue(toolCallId: string, tool: string, text: string): StepBeat[] {
    said['tool-input'] += text
    begun.set(toolCallId, { tool, text: (begun.get(toolCallId)?.text ?? '') + text })
    return text ? [{ kind: 'arguments', ...open, toolCallId, tool, text }] : []
  }

  /** The step's commit clears its last pieces unread. Undefined if what was told is not its start. */
  function restOfArguments(event: Event<'model.completed'>): StepBeat[] | undefined {
    const calls = new Map(callsOf(event).map((call) => [call.id, call]))
    const beats: StepBeat[] = []
    for (const [toolCallId, { tool, text: told }] of begun) {
      const call = calls.get(toolCallId)
      const text = call?.tool === tool ? restOfJson(told, call.input) : undefined
      if (text === undefined) return undefined
      if (text) beats.push({ kind: 'arguments', ...open, toolCallId, tool, text })
    }
    return beats
  }

  return {
    retract,
    ofDelta({ step, attempt, kind, offset, text, toolCallId, tool }) {
      if (step <= finished) return []
      const beats = enter(step, attempt)
      if (offset !== said[kind].length) return beats
      if (kind !== 'tool-input') return [...beats, ...say(kind, text)]
      return toolCallId && tool !== undefined ? [...beats, ...argue(toolCallId, tool, text)] : beats
    },
    ofEvent(event) {
      if (event.type === 'model.failed') return retract()
      if (event.type !== 'model.completed') return []
      const beats = enter(event.data.step, event.data.attempt)
      const holds = VOICES.every((voice) => wordsOf(event, voice).startsWith(said[voice]))
      beats.push(...((holds ? restOfArguments(event) : undefined) ?? retract()))
      for (const voice of VOICES) {
        beats.push(...say(voice, wordsOf(event, voice).slice(said[voice].length)))
      }
      finished = event.data.step
      forget()
      return beats
    },
  }
}

/** A string, perhaps unfinished, or the space between two tokens. */
const STRING_OR_SPACE = /("[^"\\]*(?:\\.?[^"\\]*)*"?)|\s+/gs

/** What completes the JSON that a model has begun, in its own spacing, to this value. */
function restOfJson(begun: string, value: unknown): string | undefined {
  const start = begun.replace(STRING_OR_SPACE, '$1')
  const whole = JSON.stringify(value)
  if (whole.startsWith(start)) return whole.slice(start.length)
  try {
    return isDeepStrictEqual(JSON.parse(begun), value) ? '' : undefined
  } catch {
    return undefined
  }
}
