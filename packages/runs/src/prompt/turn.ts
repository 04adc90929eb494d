import { type Event, type Input, textOf } from '@runlore/contracts'
import { isReference } from '@runlore/files'
import { type StoredMessage, type StoredPart, toUserParts } from '@runlore/models'

const SYSTEM_LABEL = '[system message]'

export type InputEvent = Event<'run.accepted' | 'run.steered'>

/** A step's messages, or those of a summary of steps. */
export interface Stretch {
  /** The inputs up to this seq had been read when it was written. */
  readUpTo: number
  messages: StoredMessage[]
}

export function isInput(event: Event): event is InputEvent {
  return event.type === 'run.accepted' || event.type === 'run.steered'
}

/**
 * One run's messages. An input stands where the model first read it, which for one that arrived
 * during a call is after that step. `recalled` has the text that goes with an input, by its id.
 */
export function turnMessages(
  events: Event[],
  stretches: Stretch[],
  recalled?: Map<string, string>,
): StoredMessage[] {
  const inputs = events.filter(isInput)
  const readBy = (seq: number): StoredMessage[] => {
    const later = inputs.findIndex((input) => input.seq > seq)
    const read = inputs.splice(0, later === -1 ? inputs.length : later)
    return read.flatMap((input) => inputMessage(input, recalled?.get(input.id)))
  }
  const told = stretches.flatMap(({ readUpTo, messages }) => [...readBy(readUpTo), ...messages])
  return [...told, ...readBy(Infinity)]
}

/** Providers have no place for a system message in the middle of a conversation, so it is labelled. */
function inputMessage(
  { data, content }: InputEvent,
  recalled: string | undefined,
): StoredMessage[] {
  if (!content) return []
  const memory: StoredPart[] = recalled ? [{ type: 'text', text: recalled }] : []
  const parts = inputParts(content.input)
  return [{ role: 'user', content: [...memory, ...(data.inputRole ? labelled(parts) : parts)] }]
}

function labelled(parts: StoredPart[]): StoredPart[] {
  const [first, ...rest] = parts
  return first?.type === 'text'
    ? [{ ...first, text: `${SYSTEM_LABEL} ${first.text}` }, ...rest]
    : [{ type: 'text', text: SYSTEM_LABEL }, ...parts]
}

// Checking a file decodes all of it, and every step of the run sends it again.
const converted = new WeakMap<object, StoredPart[]>()

function inputParts(input: Input): StoredPart[] {
  if (typeof input === 'string') return toUserParts(input)
  const parts = converted.get(input) ?? checkedParts(input)
  converted.set(input, parts)
  return parts
}

/** Input that came through SQL has not had its files checked. */
function checkedParts(input: Exclude<Input, string>): StoredPart[] {
  try {
    return input.flatMap((part) =>
      isReference(part) ? (part as unknown as StoredPart) : toUserParts([part]),
    )
  } catch {
    return [{ type: 'text', text: `${textOf(input)}\n[An attached file could not be read.]` }]
  }
}
