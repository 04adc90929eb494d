import { cutText, type Event, isJsonObject, type Json } from '@runlore/contracts'
import type { StoredMessage, StoredPart } from '@runlore/models'
import { callsOf } from '../progress.ts'
import { asText, cutOutput, outputOf, outputText } from './outputs.ts'

/** A stub keeps this much of a long result or argument. */
const STUB_CHARS = 200
/** What is no longer than this would gain nothing from a stub and its note. */
export const SHORT_CHARS = 2 * STUB_CHARS

/** A reply that has not been erased, and the results of its calls by their place in it. */
export interface Step {
  reply: Event<'model.completed'>
  results: Map<number, Event<'tool.completed'>>
}

export function stepsOf(events: Event[]): Step[] {
  const steps = new Map<number, Step>()
  for (const event of events) {
    if (event.type === 'model.completed' && event.content) {
      steps.set(event.data.step, { reply: event, results: new Map() })
    } else if (event.type === 'tool.completed') {
      // A call that a retry has made again has two results. The later one counts.
      steps.get(event.data.step)?.results.set(event.data.index, event)
    }
  }
  return Array.from(steps.values())
}

/** Results follow their calls, in the order they were asked for. */
export function stepMessages({ reply, results }: Step, resultChars?: number): StoredMessage[] {
  const { parts = [], problem } = reply.content ?? {}
  const isTooLong = (part: StoredPart): boolean =>
    resultChars !== undefined &&
    part.type === 'tool-call' &&
    asText(part.input as Json).length > resultChars
  const spoken = (parts as unknown as StoredPart[]).map((part) =>
    isTooLong(part) ? stubCall(part) : part,
  )
  const said: StoredMessage = { role: 'assistant', content: spoken }
  if (problem) {
    const text =
      `That does not match the required JSON schema (${problem}). ` +
      `Answer again, with the JSON alone.`
    return [said, { role: 'user', content: [{ type: 'text', text }] }]
  }
  const content = callsOf(reply).map(({ id, tool, index }): StoredPart => {
    const whole = outputOf(results.get(index))
    const output = resultChars === undefined ? whole : cutOutput(whole, id, resultChars)
    return { type: 'tool-result', toolCallId: id, toolName: tool, output }
  })
  return content.length > 0 ? [said, { role: 'tool', content }] : [said]
}

// Every later prompt of the run has the stub again, and making it reads all that it leaves out.
const stubs = new WeakMap<Event, StoredMessage[]>()

/** A finished step, with a stub for each long result and argument. */
export function stubMessages(step: Step): StoredMessage[] {
  const known = stubs.get(step.reply)
  if (known) return known
  const messages = stepMessages(step).map((message): StoredMessage => {
    if (message.role === 'assistant') return { ...message, content: message.content.map(stubCall) }
    return message.role === 'tool'
      ? { ...message, content: message.content.map(stubResult) }
      : message
  })
  stubs.set(step.reply, messages)
  return messages
}

function stubResult(part: StoredPart): StoredPart {
  if (part.type !== 'tool-result') return part
  const chars = outputText(part.output).length <= SHORT_CHARS ? SHORT_CHARS : STUB_CHARS
  return { ...part, output: cutOutput(part.output, part.toolCallId, chars) }
}

function stubCall(part: StoredPart): StoredPart {
  // What a provider has run itself goes back in that provider's own format, which a stub is not.
  if (part.type !== 'tool-call' || part.providerExecuted) return part
  return { ...part, input: stubInput(part.input as Json, part.toolCallId) }
}

/** It keeps the arguments' names where it can, since models copy the form of their earlier calls. */
function stubInput(input: Json, toolCallId: string): Json {
  const stub = (value: Json): Json => {
    const text = asText(value)
    if (text.length <= SHORT_CHARS) return value
    const note = `[Shortened. read_result has all of it: ${JSON.stringify({ toolCallId })}]`
    return `${cutText(text, STUB_CHARS)}\n${note}`
  }
  if (!isJsonObject(input)) return input
  const named = Object.fromEntries(
    Object.entries(input).map(([name, value]) => [name, stub(value)]),
  )
  return asText(named).length <= 5 * SHORT_CHARS ? named : { arguments: stub(input) }
}
