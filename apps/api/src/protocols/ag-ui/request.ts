import {
  callerIdSchema,
  ifBusySchema,
  type Input,
  invalidField,
  isJsonObject,
  type Json,
  type JsonObject,
  jsonObjectSchema,
  jsonSchema,
  parseInput,
  stateDeltaSchema,
  textOf,
  toolNameSchema,
} from '@runlore/contracts'
import { type Answers, type ChatRequest, type ClientMessage, runOfReply } from '@runlore/runs'
import { z } from 'zod'
import { type InputPart, storedFileAt, toInput } from '../content.ts'

// Loose throughout: AG-UI asks a server to ignore what a newer client adds.
const partSchema = z.looseObject({
  type: z.string(),
  text: z.string().optional(),
  fileId: z.string().optional(),
  source: z
    .looseObject({ type: z.string(), value: z.string(), mimeType: z.string().optional() })
    .optional(),
})

const messageSchema = z.looseObject({
  id: callerIdSchema,
  role: z.string(),
  content: z.union([z.string(), z.array(partSchema), jsonObjectSchema]).nullish(),
  toolCalls: z.array(z.looseObject({ id: z.string() })).nullish(),
  toolCallId: z.string().nullish(),
  error: z.string().nullish(),
})
export type AgUiMessage = z.infer<typeof messageSchema>

const resumeSchema = z.looseObject({
  interruptId: z.string(),
  status: z.enum(['resolved', 'cancelled']),
  payload: jsonSchema.optional(),
})

const toolSchema = z.looseObject({
  name: toolNameSchema,
  description: z.string().optional(),
  parameters: jsonObjectSchema.nullish(),
})

export const runInputSchema = z.looseObject({
  threadId: callerIdSchema,
  runId: callerIdSchema,
  messages: z.array(messageSchema),
  state: jsonSchema.optional(),
  tools: z.array(toolSchema).nullish(),
  context: z.array(z.looseObject({ description: z.string(), value: z.string() })).nullish(),
  forwardedProps: jsonSchema.optional(),
  resume: z.array(resumeSchema).nullish(),
  ifBusy: ifBusySchema.optional().describe('Also read from `forwardedProps`'),
})
export type RunInput = z.infer<typeof runInputSchema>

export const approvalPayloadSchema = z.object({
  approved: z.boolean(),
  reason: z.string().max(4000).optional(),
})

const ROLES = new Map<string, ClientMessage['role']>([
  ['user', 'user'],
  ['assistant', 'assistant'],
  ['system', 'system'],
  ['developer', 'system'],
])

export function toChatRequest(
  input: RunInput,
  { agent, traceparent }: { agent: string; traceparent: string | null },
): ChatRequest {
  const { messages } = input
  const answers = { approvals: approvalsIn(input), results: resultsIn(messages) }
  const state = isJsonObject(input.state)
    ? parseInput(z.object({ state: stateDeltaSchema }), { state: input.state }).state
    : undefined
  const last = messages.findLast(({ role }) => ['user', 'assistant', 'tool'].includes(role))
  if (last?.role !== 'user') {
    const reply = messages.findLast(({ role }) => role === 'assistant')
    return { answers, state, continues: reply && runOfReply(reply.id) }
  }

  const content = contentOf(last)
  if (content.length === 0) throw invalidField('messages', 'the last one has no text and no file')
  const earlier = messages.flatMap((message): ClientMessage[] => {
    const role = message === last ? undefined : ROLES.get(message.role)
    return role ? [{ id: message.id, role, content: contentOf(message) }] : []
  })
  const clientTools = input.tools?.map(({ name, description, parameters }) => ({
    name,
    description,
    inputSchema: { type: 'object', ...parameters },
  }))
  return {
    answers,
    state,
    turn: {
      run: {
        agent,
        context: contextOf(input),
        metadata: { agUiRunId: input.runId },
        ifBusy: ifBusyOf(input),
      },
      earlier,
      message: { id: last.id, input: content },
      // AG-UI has no word for it: a client regenerates by running the same message again.
      regenerates: ({ ended, metadata }) =>
        ended && !input.resume?.length && metadata['agUiRunId'] !== input.runId,
      clientTools,
      traceparent,
    },
  }
}

/** Most clients can add to a request only through `forwardedProps`. */
function ifBusyOf({ ifBusy, forwardedProps }: RunInput): RunInput['ifBusy'] {
  const forwarded = isJsonObject(forwardedProps) ? forwardedProps['ifBusy'] : undefined
  return ifBusy ?? ifBusySchema.safeParse(forwarded).data
}

function contextOf({ context, forwardedProps }: RunInput): JsonObject {
  const lines = (context ?? []).map(({ description, value }) => `${description}: ${value}`)
  return { frontend: lines.join('\n'), ...(isJsonObject(forwardedProps) && forwardedProps) }
}

function approvalsIn({ resume }: RunInput): Answers['approvals'] {
  return (resume ?? []).map(({ interruptId: id, status, payload }, index) => {
    if (status === 'cancelled') return { id, approved: false, dismissed: true }
    const answer = approvalPayloadSchema.safeParse(
      typeof payload === 'boolean' ? { approved: payload } : payload,
    )
    if (answer.success) return { id, ...answer.data }
    throw invalidField(`resume.${index}.payload`, 'must be {"approved": true or false, "reason"?}')
  })
}

/** Only those after the last reply, since a provider may have used a call's id before. */
function resultsIn(messages: AgUiMessage[]): Answers['results'] {
  const recent = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
  return recent.flatMap(({ role, toolCallId, content, error }): Answers['results'] => {
    if (role !== 'tool' || !toolCallId) return []
    if (error) return [{ toolCallId, output: error, isError: true }]
    return [{ toolCallId, output: outputOf(textOf(content)) }]
  })
}

/** AG-UI carries a result as a string, even if the tool gave an object. */
function outputOf(text: string): Json {
  if (!/^\s*[[{]/.test(text)) return text
  try {
    return JSON.parse(text) as Json
  } catch {
    return text
  }
}

function contentOf({ content }: AgUiMessage): Input {
  if (!Array.isArray(content)) return typeof content === 'string' ? content : ''
  return toInput(
    content.flatMap(({ type, text = '', source, fileId }): InputPart[] => {
      if (type === 'text') return [{ type, text }]
      const stored =
        fileId && !source ? { type: 'file' as const, fileId } : storedFileAt(source?.value ?? '')
      if (stored) return [stored]
      if (source?.type !== 'data' && source?.type !== 'url') {
        throw invalidField('messages', 'a file must have a source of type "data" or "url"')
      }
      const { value, mimeType: mediaType } = source
      if (type === 'image') return [{ type, image: value, mediaType }]
      return [{ type: 'file', data: value, mediaType: mediaType ?? 'application/octet-stream' }]
    }),
  )
}
