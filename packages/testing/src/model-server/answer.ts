import { randomUUID } from 'node:crypto'
import type { ModelRequest, ReplyContent } from './script.ts'

export interface InputTokens {
  input: number
  /** Those of them that were read from the cache, and those that were written to it. */
  cached: number
  written: number
}

/** A scripted reply with its defaults filled in, ready for a wire format. */
export interface Answer {
  reasoning: string | undefined
  commentary: string | undefined
  text: AsyncIterable<string> | undefined
  toolCalls: { id: string; name: string; json: string; chunks?: AsyncIterable<string> }[]
  usage: InputTokens & { output: number; reasoning: number }
  finishReason: string
}

/** Thrown where the text of a reply that breaks off ends, so no format needs to know of it. */
export class BreakOff extends Error {}

export const REASONING_SIGNATURE = 'scripted-signature'

export function toAnswer(reply: ReplyContent, request: ModelRequest): Answer {
  const toolCalls = (reply.toolCalls ?? []).map(({ id, name, input, chunks }) => ({
    chunks,
    id: id ?? newId('call'),
    name,
    json: typeof input === 'string' ? input : JSON.stringify(input ?? {}),
  }))
  const hasText = reply.text !== undefined || reply.chunks || reply.breakOff
  const output = countTokens([reply.text, reply.toolCalls])
  return {
    reasoning: reply.reasoning,
    text: hasText ? textOf(reply) : undefined,
    toolCalls,
    commentary: reply.commentary,
    usage: {
      ...request.tokens,
      ...(reply.usage && { cached: 0, written: 0 }),
      reasoning: 0,
      output,
      ...reply.usage,
    },
    finishReason: reply.finishReason ?? (toolCalls.length > 0 ? 'tool-calls' : 'stop'),
  }
}

async function* textOf(reply: ReplyContent): AsyncIterable<string> {
  yield* inPieces(reply.text ?? (reply.chunks ? '' : 'A partial answer'))
  if (reply.chunks) yield* reply.chunks
  if (reply.breakOff) throw new BreakOff('The scripted reply broke off.')
}

export async function* argumentsOf({
  json,
  chunks,
}: Answer['toolCalls'][number]): AsyncIterable<string> {
  yield* inPieces(json)
  if (chunks) yield* chunks
}

export async function wholeText(answer: Answer): Promise<string | undefined> {
  return answer.text && (await Array.fromAsync(answer.text)).join('')
}

export function inPieces(text: string): string[] {
  return text.match(/.{1,12}/gsu) ?? []
}

export function newId(prefix: string): string {
  return `${prefix}_${randomUUID().slice(-12)}`
}

export function countTokens(value: unknown): number {
  return Math.ceil(JSON.stringify(value).length / 4)
}
