import { cutText, type Event, type Input, textOf } from '@runlore/contracts'
import { type StoredMessage, type StoredPart, toUserParts } from '@runlore/models'
import { contentOf, type MessageRow } from '@runlore/sessions'
import { callsOf } from '../progress.ts'

/** Earlier turns of the session, as the model is shown them. */
export function historyMessages(turns: MessageRow[][], tokens: number): StoredMessage[] {
  return turns.flatMap((turn) => {
    const size = turn.reduce((sum, message) => sum + message.tokens, 0)
    const answered = turn.some((message) => message.type === 'model.completed')
    // An input that was never answered may hold the very file that the provider refused.
    if (answered && size <= tokens) return runMessages(turn, Infinity)
    const spoken = turn.filter((message) => message.type !== 'tool.completed')
    return spoken.flatMap((message) => asText(message, Math.floor((tokens * 2) / spoken.length)))
  })
}

/** Only the words. A tool call recorded elsewhere has no result that a provider would accept. */
function asText(message: MessageRow, maxChars: number): StoredMessage[] {
  const text = shorten(textOf(contentOf(message)), maxChars)
  if (!text) return []
  const { role } = message
  if (role === 'user' || role === 'assistant') return [{ role, content: [{ type: 'text', text }] }]
  return [{ role: 'user', content: [{ type: 'text', text: `[${role} message] ${text}` }] }]
}

/** One run's events as messages. Results follow their calls, in the order they were asked for. */
export function runMessages(events: Event[], maxResultChars: number): StoredMessage[] {
  const results = new Map(
    events.flatMap((event) =>
      event.type === 'tool.completed'
        ? [[`${event.data.step} ${event.data.index}`, event] as const]
        : [],
    ),
  )
  return events.flatMap((event): StoredMessage[] => {
    if (event.type === 'run.accepted' && event.content) {
      return [{ role: 'user', content: inputParts(event.content.input) }]
    }
    if (event.type !== 'model.completed' || !event.content) return []

    const { parts, problem } = event.content
    const reply: StoredMessage = { role: 'assistant', content: parts as unknown as StoredPart[] }
    if (problem) {
      const text =
        `That does not match the required JSON schema (${problem}). ` +
        `Answer again, with the JSON alone.`
      return [reply, { role: 'user', content: [{ type: 'text', text }] }]
    }
    const content = callsOf(event).map((call): StoredPart => ({
      type: 'tool-result',
      toolCallId: call.id,
      toolName: call.tool,
      output: outputOf(results.get(`${call.step} ${call.index}`), maxResultChars),
    }))
    return content.length > 0 ? [reply, { role: 'tool', content }] : [reply]
  })
}

/** Input that came through SQL has not had its files checked. */
function inputParts(input: Input): StoredPart[] {
  try {
    return toUserParts(input)
  } catch {
    return [{ type: 'text', text: `${textOf(input)}\n[An attached file could not be read.]` }]
  }
}

type Output = Extract<StoredPart, { type: 'tool-result' }>['output']

function outputOf(result: Event<'tool.completed'> | undefined, maxChars: number): Output {
  if (!result?.content) return { type: 'error-text', value: 'This result is no longer available.' }
  const { output, modelOutput } = result.content
  if (result.data.errorCode) return { type: 'error-json', value: output }
  if (maxChars !== Infinity) {
    const text =
      typeof output === 'string' && !modelOutput ? output : JSON.stringify(modelOutput ?? output)
    if (text.length > maxChars) return { type: 'text', value: shorten(text, maxChars) }
  }
  if (modelOutput) return modelOutput as unknown as Output
  return typeof output === 'string'
    ? { type: 'text', value: output }
    : { type: 'json', value: output }
}

function shorten(text: string, maxChars: number): string {
  return text.length <= maxChars ? text : `${cutText(text, maxChars)}\n[The rest is truncated.]`
}
