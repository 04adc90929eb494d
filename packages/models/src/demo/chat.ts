import { randomUUID } from 'node:crypto'
import type { LanguageModelV4Text, LanguageModelV4ToolCall } from '@ai-sdk/provider'
import { findStatements, isQuestion, sentencesOf } from './facts.ts'
import { DEMO_LABEL } from './label.ts'
import type { Turn } from './turn.ts'

const TIME_TOOL = 'current_time'
const ASKS_THE_TIME =
  /\bwhat (time|day|date)\b|\b(what['’]?s|what is|tell me|give me|know|have) (the|today['’]?s) (time|date)\b|\bcurrent (time|date)\b|^\W*(time|date)\W*$/i
const ISO_TIME = /\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)/

export function chat(turn: Turn, tools: string[]): LanguageModelV4Text | LanguageModelV4ToolCall {
  const result = turn.results.findLast(({ toolName }) => toolName === TIME_TOOL)
  if (!result && tools.includes(TIME_TOOL) && ASKS_THE_TIME.test(turn.words)) {
    const toolCallId = `call_${randomUUID().slice(-12)}`
    return { type: 'tool-call', toolCallId, toolName: TIME_TOOL, input: '{}' }
  }
  const lines = [DEMO_LABEL, acknowledge(turn.words), result && reportTime(result), recall(turn)]
  return { type: 'text', text: lines.filter(Boolean).join(' ') }
}

function acknowledge(words: string): string | undefined {
  const stated = findStatements(words).map(({ key, value }) => `${key} = ${value}`)
  if (stated.length > 0) return `Noted: ${stated.join('; ')}.`
  return sentencesOf(words).some(isQuestion) || ASKS_THE_TIME.test(words) ? undefined : 'Noted.'
}

function reportTime({ output }: Turn['results'][number]): string {
  const succeeded = output.type === 'json' || output.type === 'text'
  const now = succeeded ? ISO_TIME.exec(JSON.stringify(output.value))?.[0] : undefined
  return now ? `The time is ${now}.` : 'I could not get the time.'
}

function recall({ facts }: Turn): string {
  return facts.length > 0 ? `I remember: ${facts.join('; ')}` : 'I remember nothing yet.'
}
