import { randomUUID } from 'node:crypto'
import type {
  LanguageModelV4FunctionTool,
  LanguageModelV4Text,
  LanguageModelV4ToolCall,
} from '@ai-sdk/provider'
import { findStatements, isQuestion, sentencesOf } from './facts.ts'
import { DEMO_LABEL } from './label.ts'
import type { Turn } from './turn.ts'

const TIME_TOOL = 'current_time'
const ASKS_THE_TIME =
  /\bwhat (time|day|date)\b|\b(what['’]?s|what is|tell me|give me|know|have) (the|today['’]?s) (time|date)\b|\bcurrent (time|date)\b|^\W*(time|date)\W*$/i
const WORD = /[\p{L}\p{N}-]+/gu
const ISO_TIME = /\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)/

export function chat(
  turn: Turn,
  tools: LanguageModelV4FunctionTool[],
): LanguageModelV4Text | LanguageModelV4ToolCall {
  const hasAnswered = (name: string): boolean => turn.results.some((each) => each.toolName === name)
  const next = wantedCalls(turn.words, tools).find(({ toolName }) => !hasAnswered(toolName))
  if (next) return { type: 'tool-call', toolCallId: `call_${randomUUID().slice(-12)}`, ...next }

  const [passage] = turn.passages
  const lines = [
    DEMO_LABEL,
    acknowledge(turn.words),
    ...turn.results.map(report),
    passage && `The documents say: ${passage}`,
    recall(turn),
  ]
  return { type: 'text', text: lines.filter(Boolean).join(' ') }
}

/**
 * A sentence that starts with a tool's name calls it, and each required argument is given the
 * sentence's last word. So "Refund order 1042" calls `refund` with `{"orderId": "1042"}`.
 */
function wantedCalls(
  text: string,
  tools: LanguageModelV4FunctionTool[],
): Pick<LanguageModelV4ToolCall, 'toolName' | 'input'>[] {
  const sentences = sentencesOf(text).map((sentence) => sentence.match(WORD) ?? [])
  return tools.flatMap(({ name, inputSchema }) => {
    if (name === TIME_TOOL) return ASKS_THE_TIME.test(text) ? [{ toolName: name, input: '{}' }] : []
    const start = `${name.replaceAll('_', ' ')} `.toLowerCase()
    const words = sentences.find((each) => `${each.join(' ')} `.toLowerCase().startsWith(start))
    if (!words) return []
    const input = Object.fromEntries((inputSchema.required ?? []).map((key) => [key, words.at(-1)]))
    return [{ toolName: name, input: JSON.stringify(input) }]
  })
}

function acknowledge(words: string): string | undefined {
  const stated = findStatements(words).map(({ key, value }) => `${key} = ${value}`)
  if (stated.length > 0) return `Noted: ${stated.join('; ')}.`
  return sentencesOf(words).some(isQuestion) || ASKS_THE_TIME.test(words) ? undefined : 'Noted.'
}

function report({ toolName, output }: Turn['results'][number]): string {
  if (toolName !== TIME_TOOL) {
    return `${toolName} gave ${JSON.stringify('value' in output ? output.value : output)}.`
  }
  const succeeded = output.type === 'json' || output.type === 'text'
  const now = succeeded ? ISO_TIME.exec(JSON.stringify(output.value))?.[0] : undefined
  return now ? `The time is ${now}.` : 'I could not get the time.'
}

function recall({ facts }: Turn): string {
  return facts.length > 0 ? `I remember: ${facts.join('; ')}` : 'I remember nothing yet.'
}
