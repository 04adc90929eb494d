import { argumentsOf, inPieces, newId, wholeText, type Answer } from './answer.ts'
import type { ModelMessage } from './script.ts'
import { joinText, jsonOrText, type TextContent, type WireFormat } from './wire-format.ts'

interface Message {
  role: 'system' | 'developer' | ModelMessage['role']
  content: TextContent
  tool_calls?: { id: string; function: { name: string; arguments: string } }[]
  tool_call_id?: string
}

interface Body {
  model: string
  stream?: boolean
  stream_options?: { include_usage?: boolean }
  messages: Message[]
  tools?: { function: { name: string } }[]
  response_format?: { json_schema?: { name: string } }
}

const FINISH_REASONS: Record<string, string> = {
  'tool-calls': 'tool_calls',
  'content-filter': 'content_filter',
}

/** Chat completions as local servers speak them, which is why no key is needed. */
export const openaiChat: WireFormat = {
  provider: 'compatible',
  path: /^\/v1\/chat\/completions$/,

  read(raw) {
    const body = raw as Body
    const system = body.messages.filter(({ role }) => role === 'system' || role === 'developer')
    return {
      model: body.model,
      stream: body.stream === true,
      system: system.map((message) => joinText(message.content)).join('\n'),
      messages: body.messages.flatMap(readMessage),
      tools: (body.tools ?? []).map((tool) => tool.function.name),
      schemaName: body.response_format?.json_schema?.name,
    }
  },

  async whole(answer, { model }) {
    const message = {
      role: 'assistant',
      content: (await wholeText(answer)) ?? null,
      reasoning_content: answer.reasoning,
      tool_calls: answer.toolCalls.map(({ id, name, json }) => ({
        id,
        type: 'function',
        function: { name, arguments: json },
      })),
    }
    return {
      id: newId('chatcmpl'),
      object: 'chat.completion',
      model,
      choices: [{ index: 0, message, finish_reason: finishReason(answer) }],
      usage: usage(answer),
    }
  },

  async *events(answer, { model, body }) {
    const head = { id: newId('chatcmpl'), object: 'chat.completion.chunk', model }
    const chunk = (delta: object, finish_reason: string | null = null): object => ({
      ...head,
      choices: [{ index: 0, delta, finish_reason }],
    })
    yield chunk({ role: 'assistant' })
    for (const piece of inPieces(answer.reasoning ?? '')) yield chunk({ reasoning_content: piece })
    for await (const content of answer.text ?? []) yield chunk({ content })
    for (const [index, call] of answer.toolCalls.entries()) {
      const { id, name } = call
      const opening = { index, id, type: 'function', function: { name, arguments: '' } }
      yield chunk({ tool_calls: [opening] })
      for await (const piece of argumentsOf(call)) {
        yield chunk({ tool_calls: [{ index, function: { arguments: piece } }] })
      }
    }
    yield chunk({}, finishReason(answer))
    if ((body as Partial<Body>).stream_options?.include_usage) {
      yield { ...head, choices: [], usage: usage(answer) }
    }
    yield '[DONE]'
  },

  error: ({ status, message, code = null }) => ({
    error: {
      message,
      type: code ?? (status >= 500 ? 'server_error' : 'invalid_request_error'),
      code,
    },
  }),
}

function readMessage({ role, content, tool_calls, tool_call_id }: Message): ModelMessage[] {
  if (role === 'system' || role === 'developer') return []
  const text = joinText(content)
  if (role === 'tool') return [{ role, text, toolCallId: tool_call_id }]
  const toolCalls = (tool_calls ?? []).map(({ id, function: call }) => ({
    id,
    name: call.name,
    input: jsonOrText(call.arguments),
  }))
  return [{ role, text, ...(toolCalls.length > 0 && { toolCalls }) }]
}

function finishReason(answer: Answer): string {
  return FINISH_REASONS[answer.finishReason] ?? answer.finishReason
}

function usage({ usage: tokens }: Answer): object {
  return {
    prompt_tokens: tokens.input,
    completion_tokens: tokens.output,
    total_tokens: tokens.input + tokens.output,
    prompt_tokens_details: { cached_tokens: tokens.cached },
    completion_tokens_details: { reasoning_tokens: tokens.reasoning },
  }
}
