import {
  callerIdSchema,
  ifBusySchema,
  invalidField,
  jsonObjectSchema,
  jsonSchema,
  roleSchema,
} from '@runlore/contracts'
import { type Answers, type ChatRequest, type ClientMessage, runOfReply } from '@runlore/runs'
import { z } from 'zod'
import { type InputPart, storedFileAt, toInput } from '../content.ts'
import type { Held } from './chunks.ts'

// Loose, because the AI SDK and its users add parts and fields of their own.
const partSchema = z.looseObject({
  type: z.string(),
  text: z.string().optional(),
  url: z.string().optional(),
  mediaType: z.string().optional(),
  filename: z.string().optional(),
  fileId: z.string().optional(),
  toolCallId: z.string().optional(),
  state: z.string().optional(),
  output: jsonSchema.optional(),
  errorText: z.string().optional(),
  approval: z
    .looseObject({
      id: z.string(),
      approved: z.boolean().optional(),
      reason: z.string().max(4000).optional(),
    })
    .optional(),
})
export type UiPart = z.infer<typeof partSchema>

export const uiMessageSchema = z.looseObject({
  id: callerIdSchema,
  role: roleSchema.exclude(['tool']),
  parts: z.array(partSchema),
})
export type UiMessage = z.infer<typeof uiMessageSchema>

export const chatBodySchema = z
  .strictObject({
    id: callerIdSchema,
    messages: z.array(uiMessageSchema).optional(),
    message: uiMessageSchema.optional().describe('The last message alone, instead of `messages`'),
    trigger: z.enum(['submit-message', 'regenerate-message']).default('submit-message'),
    messageId: callerIdSchema.optional(),
    context: jsonObjectSchema.optional(),
    metadata: jsonObjectSchema.optional(),
    ifBusy: ifBusySchema.optional(),
  })
  .refine(({ messages, message }) => !(messages && message), {
    path: ['message'],
    error: 'cannot be sent together with messages',
  })
export type ChatBody = z.infer<typeof chatBodySchema>

export function toChatRequest(
  body: ChatBody,
  messages: UiMessage[],
  { agent, traceparent }: { agent: string; traceparent: string | null },
): ChatRequest {
  const last = messages.at(-1)
  if (!last) throw invalidField('messages', 'must hold a message, unless `message` is given')
  // A person's message may have come in after the reply that is being answered.
  const named = namedReply(body, messages)
  const replies = messages.filter(({ role }) => role === 'assistant')
  const answered = named ?? replies.findLast(({ id }) => runOfReply(id)) ?? replies.at(-1)
  const answers = answersIn(answered?.parts ?? [])
  if (last.role !== 'user') return { answers, continues: runOfReply((named ?? last).id) }

  const input = contentOf(last)
  if (input.length === 0) throw invalidField('messages', 'the last one has no text and no file')
  const { trigger, messageId, context, metadata, ifBusy } = body
  return {
    answers,
    turn: {
      run: { agent, context, metadata, ifBusy },
      earlier: messages.slice(0, -1).map(toClientMessage),
      message: { id: last.id, input },
      replaces: trigger === 'submit-message' ? messageId : undefined,
      regenerates: () => trigger === 'regenerate-message' || messageId === last.id,
      traceparent,
    },
  }
}

/** The reply that the client says it is going on with, which need not be its last message. */
export function namedReply({ messageId }: ChatBody, messages: UiMessage[]): UiMessage | undefined {
  return messages.find(({ id }) => id === messageId && runOfReply(id))
}

/** What the client has of the reply that it asks us to go on with. */
export function heldIn(parts: UiPart[]): Held {
  const whole = parts.filter(({ state }) => state !== 'input-streaming')
  const calls = whole.flatMap(({ toolCallId, state }) =>
    toolCallId && state ? [[toolCallId, state] as const] : [],
  )
  const starts = whole.flatMap(({ type }, index) => (type === 'step-start' ? index : []))
  const isDelegated = (start: number): boolean =>
    runOfReply(whole[start + 1]?.toolCallId ?? '') !== undefined
  const lastStart = starts.at(-1) ?? -1
  return {
    steps: starts.filter((start) => !isDelegated(start)).length,
    lastIsWhole: whole.slice(lastStart).some((part) => part.toolCallId),
    calls: new Map(calls),
    endsDelegated: isDelegated(lastStart),
  }
}

function answersIn(parts: UiPart[]): Answers {
  const answers: Answers = { approvals: [], results: [] }
  for (const { toolCallId, state, approval, output = null, errorText = 'It failed.' } of parts) {
    if (toolCallId === undefined) continue
    if (state === 'approval-responded' && approval?.approved !== undefined) {
      const { id, approved, reason } = approval
      answers.approvals.push({ id, approved, reason })
    }
    if (state === 'output-available') answers.results.push({ toolCallId, output })
    if (state === 'output-error') {
      answers.results.push({ toolCallId, output: errorText, isError: true })
    }
  }
  return answers
}

function toClientMessage(message: UiMessage): ClientMessage {
  return { id: message.id, role: message.role, content: contentOf(message) }
}

function contentOf({ parts }: UiMessage): ReturnType<typeof toInput> {
  return toInput(
    parts.flatMap(({ type, text = '', url = '', mediaType, filename, fileId }): InputPart[] => {
      if (type === 'text') return [{ type, text }]
      if (type !== 'file') return []
      const stored = fileId && !url ? { type: 'file' as const, fileId } : storedFileAt(url)
      if (stored) return [stored]
      // A browser gives a file of a kind that it does not know an empty type.
      return [{ type, data: url, mediaType: mediaType || 'application/octet-stream', filename }]
    }),
  )
}
