import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4GenerateResult,
  LanguageModelV4Prompt,
  LanguageModelV4StreamPart,
  LanguageModelV4Text,
  LanguageModelV4ToolCall,
} from '@ai-sdk/provider'
import { messageOf, parseInput } from '@runlore/contracts'
import { FinalFailure } from '@runlore/models'
import { z } from 'zod'
import { orSetupError } from '../settings.ts'

/** With a status it is treated as a provider's would be, so a 429 or a 503 is tried again. */
export type ScriptedError = string | Error | { status: number; message?: string }

export interface ScriptedReply {
  text?: string
  toolCalls?: readonly { name: string; input?: unknown; id?: string }[]
  error?: ScriptedError
  /** None by default, so a reply costs nothing. */
  usage?: { inputTokens?: number; outputTokens?: number }
}

export type Script =
  | readonly ScriptedReply[]
  | ((
      prompt: LanguageModelV4Prompt,
      call: LanguageModelV4CallOptions,
    ) => ScriptedReply | Promise<ScriptedReply>)

export interface ScriptedModel extends LanguageModelV4 {
  /** What it has been sent, in order. Each is a list of messages, with the instructions first. */
  prompts: LanguageModelV4Prompt[]
}

const replySchema = z
  .strictObject({
    text: z.string().optional(),
    toolCalls: z
      .array(
        z.strictObject({
          name: z.string(),
          input: z.unknown().optional(),
          id: z.string().optional(),
        }),
      )
      .optional(),
    error: z
      .custom<ScriptedError>(
        (error) =>
          typeof error === 'string' || ['message', 'status'].some((key) => key in Object(error)),
        'must be a message, an Error or {status}',
      )
      .optional(),
    usage: z
      .strictObject({
        inputTokens: z.int().min(0).optional(),
        outputTokens: z.int().min(0).optional(),
      })
      .optional(),
  })
  .refine(({ text, toolCalls, error }) => (text ?? toolCalls ?? error) !== undefined, {
    path: ['text'],
    error: 'is required, or else toolCalls or error',
  })

type Said = LanguageModelV4Text | LanguageModelV4ToolCall
type Result = Omit<LanguageModelV4GenerateResult, 'content'> & { content: Said[] }

/** An AI SDK model that gives these replies in turn, or what this function makes of each prompt. */
export function scriptedModel(script: Script): ScriptedModel {
  if (typeof script !== 'function' && !Array.isArray(script)) {
    throw new TypeError('scriptedModel takes a list of replies, or a function of the prompt.')
  }
  if (typeof script !== 'function') script.forEach((reply, index) => checked(reply, index + 1))
  const prompts: LanguageModelV4Prompt[] = []

  async function replyTo(call: LanguageModelV4CallOptions, number: number): Promise<ScriptedReply> {
    if (typeof script === 'function') return checked(await script(call.prompt, call), number)
    const reply = script[number - 1]
    if (reply) return reply
    const replies = script.length === 1 ? '1 reply' : `${script.length} replies`
    throw new Error(`its script has run out: it has ${replies}, and this is call ${number}`)
  }

  async function generate(call: LanguageModelV4CallOptions): Promise<Result> {
    const number = prompts.push(call.prompt)
    // A fault of the script itself must end the run, and not be tried again with another prompt.
    const reply = await replyTo(call, number).catch((error: unknown) => {
      throw new FinalFailure(messageOf(error), { cause: error })
    })
    if (reply.error !== undefined) throw errorOf(reply.error)
    return resultOf(reply, number)
  }

  return {
    specificationVersion: 'v4',
    provider: 'scripted',
    modelId: 'scripted',
    // So that nothing is downloaded on its behalf.
    supportedUrls: { '*/*': [/^/] },
    prompts,
    doGenerate: generate,
    async doStream(call) {
      const { content, finishReason, usage } = await generate(call)
      const parts = [
        ...content.flatMap(streamParts),
        { type: 'finish' as const, finishReason, usage },
      ]
      return {
        stream: new ReadableStream({
          start(controller) {
            for (const part of parts) controller.enqueue(part)
            controller.close()
          },
        }),
      }
    },
  }
}

function checked(reply: ScriptedReply, number: number): ScriptedReply {
  const prefix = `Reply ${number} of the script is invalid. `
  orSetupError(prefix, () => parseInput(replySchema, reply, { suggest: true }))
  return reply
}

function errorOf(error: ScriptedError): unknown {
  if (typeof error === 'string') return new FinalFailure(error)
  if ('status' in error) {
    return Object.assign(new Error(error.message ?? 'as scripted'), { statusCode: error.status })
  }
  return 'statusCode' in error || 'isRetryable' in error ? error : new FinalFailure(error.message)
}

function resultOf({ text, toolCalls = [], usage = {} }: ScriptedReply, number: number): Result {
  const calls = toolCalls.map(({ name, input = {}, id }, index): Said => ({
    type: 'tool-call',
    toolCallId: id ?? `call_${number}_${index + 1}`,
    toolName: name,
    input: JSON.stringify(input),
  }))
  const reason = calls.length > 0 ? 'tool-calls' : 'stop'
  const { inputTokens: input = 0, outputTokens: output = 0 } = usage
  return {
    content: text === undefined ? calls : [{ type: 'text', text }, ...calls],
    finishReason: { unified: reason, raw: reason },
    usage: {
      inputTokens: { total: input, noCache: input, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: output, text: output, reasoning: 0 },
    },
    warnings: [],
  }
}

function streamParts(said: Said): LanguageModelV4StreamPart[] {
  if (said.type === 'tool-call') return [said]
  const id = 'text'
  return [
    { type: 'text-start', id },
    { type: 'text-delta', id, delta: said.text },
    { type: 'text-end', id },
  ]
}
